#include "import/statement/sections.hpp"

#include <algorithm>
#include <set>

#include "base/replaced.hpp"
#include "base/text.hpp"
#include "import/statement/wordings.hpp"

namespace gyre::importing {
namespace {

/// A copy of a KaTeX formula has each superscript on a line of its own. So it has each subscript,
/// with a zero-width space on the line after.
std::string with_scripts_joined(std::string_view text) {
  constexpr std::string_view zero_width = "\u200b";
  const std::vector<std::string_view> lines = lines_of(text);
  std::string joined;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    const auto line = [&](std::size_t ahead) {
      return at + ahead < lines.size() ? lines[at + ahead] : "";
    };
    const bool is_lower = line(2) == zero_width;
    const bool is_upper =
        line(2).starts_with(' ') && !line(1).empty() && line(1).size() < 4 &&
        (line(0).ends_with("10 ") || line(0).ends_with("2 ") || line(0).ends_with("N "));
    std::string_view here = line(0);
    if (joined.ends_with('}') && here.starts_with(' ')) here.remove_prefix(1);
    if (line(0).ends_with(' ') && (is_lower || is_upper)) {
      if (here.ends_with(' ')) here.remove_suffix(1);
      ((joined += here) += is_lower ? "_{" : "^{").append(line(1)) += '}';
      at += is_lower ? 2 : 1;
    } else {
      (joined += here) += '\n';
    }
  }
  return joined;
}

/// What the line is a heading of, or nothing. After "Input:" and the like, the rest is put in
/// `rest`.
std::string heading_of(std::string_view line, std::string_view& rest) {
  constexpr std::size_t longest = 60;
  const std::size_t colon = std::min(line.find(':'), line.size());
  if (colon > longest) return "";
  phrase_finder finder{words_of(trimmed(plainly_spelled(line.substr(0, colon)), " \t#[]<>`-*"))};
  const std::optional<phrase>& found = finder.at("heading", 0);
  if (!found || found->end != finder.words().size()) return "";
  rest = trimmed(line.substr(std::min(colon + 1, line.size())), " \t*");
  return found->meaning;
}

std::string_view without_bullet(std::string_view line) {
  for (const std::string_view bullet : {"- ", "* ", "> ", "• ", "· ", "ㆍ", "※"}) {
    if (line.starts_with(bullet)) return without_bullet(trimmed(line.substr(bullet.size())));
  }
  const std::size_t stop = line.find_first_not_of("0123456789");
  return stop == 1 && line.substr(1).starts_with(". ") ? line.substr(3) : line;
}

/// Whether it explains the sample above it.
bool is_prose(std::string_view line) {
  return std::count(line.begin(), line.end(), ' ') >= 3 && trimmed(line, ".:") != line &&
         line.find_first_of("aeiou\xEB") != std::string_view::npos;
}

class section_cutter {
 public:
  sections cut(std::string_view text) {
    const std::vector<std::string_view> lines = lines_of(text);
    for (std::size_t at = 0; at < lines.size(); ++at) {
      const std::string_view line = trimmed(lines[at]);
      std::string_view rest;
      if (line.starts_with("```")) {
        start(heading_of(line.substr(3), rest));
        is_in_block_ = !is_in_block_;
        // LeetCode puts an example's headings inside its block.
        has_headings_ =
            !is_in_block_ || (at + 1 < lines.size() && heading_of(lines[at + 1], rest) == "input");
        if (!is_in_block_ && is_sample()) part_ = "samples";
        if (!is_in_block_) add("");
      } else if (const std::string heading = has_headings_ ? heading_of(line, rest) : "";
                 !heading.empty()) {
        start(heading);
        if (!rest.empty()) add(rest);
      } else {
        const bool is_marked =
            !is_in_block_ && line.starts_with('#') &&
            line.substr(line.find_first_not_of('#') % line.size()).starts_with(' ');
        if (is_marked && !is_sample() && !seen_.empty()) part_ = "other";
        add(is_marked && !is_sample() ? trimmed(line, "# ") : lines[at]);
      }
    }
    for (answered_sample& one : made_.samples) {
      for (std::string* const half : {&one.input, &one.output}) {
        if (!half->empty()) *half = std::string(trimmed(*half, "\n")) + '\n';
      }
    }
    std::erase_if(made_.samples, [](auto& one) { return one.input.empty(); });
    return std::move(made_);
  }

 private:
  [[nodiscard]] bool is_sample() const { return part_.starts_with("sample-"); }

  void start(const std::string& heading) {
    if (heading.empty()) return;
    // Among the examples, or when it comes again, "Input" heads a sample.
    const bool is_again = (heading == "input" || heading == "output") &&
                          (seen_.contains("samples") || seen_.contains(heading));
    seen_.insert(heading);
    part_ = is_again ? "sample-" + heading : heading;
    if (part_ == "sample-input") made_.samples.emplace_back();
    if (is_sample() && made_.samples.empty()) part_ = "other";
    // Some copies mark the blocks of an explanation as outputs too.
    if (part_ == "sample-output" && !made_.samples.back().output.empty()) part_ = "samples";
  }

  void add_to_sample(std::string_view line) {
    const bool is_output = part_ == "sample-output";
    std::string& text = is_output ? made_.samples.back().output : made_.samples.back().input;
    line = line.substr(0, line.find_last_not_of(" \t\r") + 1);
    const bool is_bare = !is_in_block_ || has_headings_;
    if (is_bare && text.empty() && (line.empty() || line == "Copy" || line == "복사")) return;
    if (is_bare && is_output && !text.empty() && (line.empty() || is_prose(line))) {
      part_ = "samples";
    } else {
      (text += line) += '\n';
    }
  }

  void add_to_table(std::string_view line) {
    std::vector<std::string> cells;
    const bool has_bars = line.starts_with('|');
    for (const std::string_view cell :
         split(has_bars ? trimmed(line, "|") : line, has_bars ? '|' : '\t'))
      cells.emplace_back(trimmed(cell, " `"));
    const bool is_rule = line.find_first_not_of("|-: ") == std::string_view::npos;
    if (cells.size() > 1 && !is_rule &&
        (made_.table.empty() || cells.size() == made_.table[0].size()))
      made_.table.push_back(std::move(cells));
  }

  void add(std::string_view raw) {
    if (is_sample()) return add_to_sample(raw);
    const std::string_view line = trimmed(raw);
    if (part_ == "samples") add_to_table(line);
    if (line == ">") return;
    const statement_line plain{
        std::string(trimmed(plainly_spelled(is_in_block_ ? line : without_bullet(line)))),
        is_in_block_ || line.starts_with("> ")};
    if (made_.title.empty() && seen_.empty() && !plain.text.starts_with("Score"))
      made_.title = plain.text;
    made_.everything.push_back(plain);
    if (part_ == "story" && !line.empty()) made_.story.push_back(plain);
    if (part_ == "limits") made_.limits.push_back(plain);
    if (part_ == "input") made_.input.push_back(plain);
    if (part_ == "output") made_.output.push_back(plain);
  }

  sections made_;
  std::string part_ = "story";
  std::set<std::string> seen_;
  bool is_in_block_ = false;
  bool has_headings_ = true;
};

}  // namespace

sections sections_of(std::string_view text) {
  std::string plain = with_scripts_joined(replaced(std::string(text), "\r", ""));
  for (const char* space : {"\u00a0", "\u2002", "\u2003", "\u2005", "\u2009", "\u200a", "\u202f"})
    plain = replaced(std::move(plain), space, " ");
  return section_cutter{}.cut(replaced(plain, "\u200b", ""));
}

}  // namespace gyre::importing
