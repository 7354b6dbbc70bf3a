#include "cli/html_text.hpp"

#include <gumbo.h>

#include <algorithm>
#include <map>
#include <memory>
#include <span>

#include "base/message.hpp"
#include "base/replaced.hpp"
#include "base/text.hpp"

namespace gyre::cli {
namespace {

constexpr std::size_t deepest_tag = 400;
constexpr std::size_t most_tags = 50'000;

bool is_listed(std::string_view word, std::string_view spaced_list) {
  const std::vector<std::string_view> words = split(spaced_list, ' ');
  return !word.empty() && std::find(words.begin(), words.end(), word) != words.end();
}

/// Of the tag that `text` starts with.
std::string_view tag_name_at(std::string_view text) {
  text = text.substr(text.starts_with("</") ? 2 : 1, 30);
  return text.substr(0, text.find_first_of(" \t\r\n/>"));
}

/// One of HTML's, or of those that MathJax draws a formula with.
bool is_tag(std::string_view name) {
  return name.starts_with("mjx-") ||
         gumbo_tagn_enum(name.data(), unsigned(name.size())) != GUMBO_TAG_UNKNOWN;
}

[[noreturn]] void refuse_tags() {
  throw failure(
      message{"statement.too-many-tags", {{"most", most_tags}, {"deepest", deepest_tag}}});
}

/// The parser's time grows with the square of the depth, so that is bounded beforehand.
void require_few_tags(std::string_view html) {
  std::map<std::string_view, std::size_t> open;
  std::size_t depth = 0;
  std::size_t count = 0;
  for (std::size_t at = html.find('<'); at != std::string_view::npos; at = html.find('<', at + 1)) {
    const std::string_view name = tag_name_at(html.substr(at));
    const bool is_known = is_tag(name);
    const bool may_nest =
        is_known && !is_listed(name, "br hr img input meta link col p li tr td th option");
    if (may_nest && !html.substr(at).starts_with("</")) {
      ++open[name];
      ++depth;
    } else if (may_nest && open[name] > 0) {
      --open[name];
      --depth;
    }
    if (++count > most_tags || depth > deepest_tag) refuse_tags();
  }
}

class page_writer {
 public:
  page_writer(bool keeps_lines, bool has_english)
      : keeps_lines_(keeps_lines), has_english_(has_english) {}

  void add(const GumboNode& node, std::size_t depth = 0) {
    if (depth > deepest_tag) refuse_tags();
    if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE)
      add_text(node.v.text.text);
    if (node.type != GUMBO_NODE_ELEMENT || is_left_out(node.v.element)) return;
    const GumboElement& element = node.v.element;
    const std::string_view tag = gumbo_normalized_tagname(element.tag);
    const auto [before, after] = marks_of(tag);
    const bool is_block =
        is_listed(tag, "p div ul ol li tr pre section h1 h2 h3 h4 h5 h6") && cells_ == 0;
    const std::size_t is_cell = is_listed(tag, "td th") ? 1 : 0;
    const std::size_t is_pre = tag == "pre" ? 1 : 0;
    if (is_block) end_line();
    text += before;
    cells_ += is_cell;
    blocks_ += is_pre;
    for (const void* child : std::span{element.children.data, element.children.length})
      add(*static_cast<const GumboNode*>(child), depth + 1);
    cells_ -= is_cell;
    blocks_ -= is_pre;
    if (is_block) end_line();
    text += after;
  }

  std::string text;

 private:
  static std::string_view attribute_of(const GumboElement& element, const char* name) {
    const GumboAttribute* const found = gumbo_get_attribute(&element.attributes, name);
    return found != nullptr ? found->value : "";
  }

  /// A formula is there both as it is drawn and as its TeX, and only the TeX is kept.
  [[nodiscard]] bool is_left_out(const GumboElement& element) const {
    const std::string_view style = attribute_of(element, "class");
    const std::string_view name{element.original_tag.data, element.original_tag.length};
    if (element.tag == GUMBO_TAG_SCRIPT)
      return !attribute_of(element, "type").starts_with("math/tex");
    return is_listed(gumbo_normalized_tagname(element.tag),
                     "head style nav button select textarea svg noscript footer") ||
           name.starts_with("<mrow") || name.starts_with("<mjx-math") ||
           name.starts_with("<mjx-assistive") ||
           (style.starts_with("MathJax") && !name.starts_with("<mjx-")) || style == "katex-html" ||
           (has_english_ && style == "lang-ja");
  }

  [[nodiscard]] std::pair<const char*, const char*> marks_of(std::string_view tag) const {
    if (tag == "br") return {cells_ > 0 ? " " : "\n", ""};
    if (tag == "sup") return {"^{", "}"};
    if (tag == "sub") return {"_{", "}"};
    if (blocks_ > 0) return {"", ""};
    if (tag == "code") return {"`", "`"};
    if (tag == "td" || tag == "th") return {" ", " |"};
    if (cells_ > 0) return {"", ""};
    if (tag == "pre") return {"```\n", "```\n"};
    if (tag == "li") return {"- ", ""};
    if (tag == "tr") return {"|", ""};
    return {is_listed(tag, "h1 h2 h3 h4 h5 h6") ? "## " : "", tag == "p" ? "\n" : ""};
  }

  void end_line() {
    if (!text.empty() && text.back() != '\n' && !text.ends_with("\n- ")) text += '\n';
  }

  void add_text(std::string_view piece) {
    for (const char c : piece) {
      const bool is_space = c == ' ' || c == '\n' || c == '\t';
      const bool is_in_row = text.ends_with('|') || cells_ > 0;
      if (!is_space || blocks_ > 0 ||
          (keeps_lines_ && !(is_in_row && piece.find('|') == std::string_view::npos))) {
        text += c;
      } else if (!text.empty() && text.back() != ' ' && text.back() != '\n' && text.back() != '|') {
        text += ' ';
      }
    }
  }

  bool keeps_lines_;
  bool has_english_;
  std::size_t cells_ = 0;   ///< that the place is in
  std::size_t blocks_ = 0;  ///< likewise, of <pre>
};

std::string text_of_tags(std::string_view html, bool keeps_lines) {
  require_few_tags(html);
  GumboOptions options = kGumboDefaultOptions;
  options.max_errors = 0;
  const auto destroy = [&](GumboOutput* output) { gumbo_destroy_output(&options, output); };
  const std::unique_ptr<GumboOutput, decltype(destroy)> parsed{
      gumbo_parse_with_options(&options, html.data(), html.size()), destroy};
  page_writer writer{keeps_lines, html.find("\"lang-en\"") != std::string_view::npos};
  writer.add(*parsed->root);
  return std::move(writer.text);
}

/// Whether `text` starts with a tag, and not with the sign in "a<b".
bool starts_with_tag(std::string_view text) {
  constexpr std::size_t longest = 2000;
  const std::string_view name = tag_name_at(text);
  const std::string_view tag = text.substr(0, text.substr(0, longest).find_first_of("<>", 1) + 1);
  return tag.ends_with('>') && is_tag(name) &&
         (tag.size() <= name.size() + 4 || tag.find("=\"") != std::string_view::npos);
}

}  // namespace

std::string text_of_html(std::string_view html) { return text_of_tags(html, false); }

std::string text_of_markdown(std::string_view markdown) {
  std::string html = "<body>";
  bool is_in_block = false;
  for (const std::string_view line : lines_of(markdown)) {
    is_in_block ^= line.starts_with("```");
    for (std::size_t at = 0; at < line.size(); ++at) {
      const bool is_sign = line[at] == '<' && (is_in_block || !starts_with_tag(line.substr(at)));
      html += is_sign ? "&lt;" : line.substr(at, 1);
    }
    html += '\n';
  }
  return text_of_tags(html, true);
}

}  // namespace gyre::cli
