#include "import/statement/wordings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <map>

#include "base/resources.hpp"
#include "base/text.hpp"

namespace gyre::importing {
namespace {

std::string lower_case(std::string text) {
  for (char& c : text) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  return text;
}

}  // namespace

/// A pattern is a list of these, which is followed from the first to past the last.
struct pattern_step {
  enum class action { expect_word, expect_start_of_word, expect_kind, try_both, jump };
  action does;
  std::string text = {};
  std::size_t number = 0;  ///< of the other step to go to, or of the <kind> in its pattern
};

namespace {

/// Builds the steps of one pattern.
class pattern_parser {
 public:
  explicit pattern_parser(std::string_view text) : words_(words_of(text, {.has_code = true})) {
    choice();
  }
  std::vector<pattern_step> steps;

 private:
  using action = pattern_step::action;

  [[nodiscard]] bool is_next(std::string_view text, std::size_t ahead = 0) const {
    return at_ + ahead < words_.size() && words_[at_ + ahead].text == text;
  }

  void choice() {
    const std::size_t fork = steps.size();
    steps.push_back({action::jump, "", fork + 1});
    while (at_ < words_.size() && !is_next("|") && !is_next(")") && !is_next("]")) item();
    if (!is_next("|")) return;
    ++at_;
    const std::size_t leave = steps.size();
    steps.push_back({action::jump});
    steps[fork] = {action::try_both, "", steps.size()};
    choice();
    steps[leave].number = steps.size();
  }

  void item() {
    if (is_next("(") || is_next("[")) {
      const std::size_t fork = steps.size();
      const bool is_optional = words_[at_++].text == "[";
      if (is_optional) steps.push_back({action::try_both});
      choice();
      if (is_optional) steps[fork].number = steps.size();
      ++at_;
    } else if (is_next("<") && is_next(">", 2) && words_[at_ + 1].is == word::sort::letters) {
      steps.push_back({action::expect_kind, words_[at_ + 1].text, kinds_++});
      at_ += 3;
    } else {
      if (is_next("\\")) ++at_;
      const bool is_start = words_[at_].is == word::sort::letters && is_next("*", 1) &&
                            !words_[at_ + 1].follows_space;
      steps.push_back({is_start ? action::expect_start_of_word : action::expect_word,
                       lower_case(words_[at_].text)});
      at_ += is_start ? 2 : 1;
    }
  }

  std::vector<word> words_;
  std::size_t at_ = 0;
  std::size_t kinds_ = 0;
};

struct wording_table {
  std::vector<wording> wordings;
  std::vector<std::pair<std::string_view, std::string_view>> spellings;
  std::map<std::string_view, std::vector<std::pair<std::size_t, std::vector<pattern_step>>>>
      by_kind;
  name_set vocabulary;

  wording_table() {
    std::string_view kind;
    for (const resource& file : resources_matching("src/import/statement/", ".wordings")) {
      for (const std::string_view line : lines_of(file.contents)) {
        if (line.starts_with("kind ")) kind = line.substr(5);
        if (line.starts_with("    e.g. ")) wordings.back().example = line.substr(9);
        if (!line.starts_with("  ") || line.starts_with("   ")) continue;
        const std::size_t arrow = std::min(line.find(" ==>"), line.size());
        add({kind, trimmed(line.substr(0, arrow)),
             trimmed(line.substr(std::min(arrow + 4, line.size())))});
      }
    }
  }

  void add(const wording& one) {
    if (one.kind == "spelling") {
      for (const std::string_view form : split(one.pattern, ' '))
        spellings.emplace_back(form, one.meaning == "SPACE" ? " " : one.meaning);
      return;
    }
    const auto& added =
        by_kind[one.kind].emplace_back(wordings.size(), pattern_parser{one.pattern}.steps);
    wordings.push_back(one);
    for (const pattern_step& step : added.second) {
      if (step.does == pattern_step::action::expect_word) vocabulary.insert(step.text);
    }
  }
};

const wording_table& table_of_wordings() {
  static const wording_table table;
  return table;
}

bool starts_alike(std::string_view text, std::string_view lower) {
  return text.size() >= lower.size() &&
         std::equal(lower.begin(), lower.end(), text.begin(), [](char wanted, char c) {
           return wanted == (c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
         });
}

/// In quotes, and with each sign as %2e, so that none is taken for part of a limit.
std::string as_symbol(std::string_view text) {
  std::string symbol = "'";
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    symbol += std::isalnum(byte) != 0 ? std::string{c} : fmt::format("%{:02x}", byte);
  }
  return symbol + "'";
}

}  // namespace

const std::vector<wording>& all_wordings() { return table_of_wordings().wordings; }

const std::vector<std::pair<std::string_view, std::string_view>>& spellings() {
  return table_of_wordings().spellings;
}

bool is_in_wordings(std::string_view text) {
  return table_of_wordings().vocabulary.contains(lower_case(std::string(text)));
}

/// One pattern, as far as it has been followed.
struct phrase_finder::attempt {
  const wording& tried;
  const std::vector<pattern_step>& steps;
  std::optional<phrase>& best;
  std::array<const phrase*, 9> parts = {};

  void finish(std::size_t end) const {
    if (best && best->end >= end) return;
    best = phrase{"", end, &tried};
    for (std::size_t i = 0; i < tried.meaning.size(); ++i) {
      if (tried.meaning[i] != '$') {
        best->meaning += tried.meaning[i];
      } else if (const phrase* const part = parts.at(std::size_t(tried.meaning[++i] - '1'))) {
        best->meaning += part->meaning;
      }
    }
  }
};

void phrase_finder::follow(attempt& now, std::size_t step, std::size_t place) {
  using action = pattern_step::action;
  for (; step < now.steps.size(); ++step) {
    const pattern_step& next = now.steps[step];
    if (next.does == action::jump || next.does == action::try_both) {
      if (next.does == action::try_both) follow(now, step + 1, place);
      step = next.number - 1;
      continue;
    }
    if (place == words_.size()) return;
    if (next.does == action::expect_kind) {
      const std::optional<phrase>& part = at(next.text, place);
      if (!part) return;
      now.parts.at(next.number) = &*part;
      follow(now, step + 1, part->end);
      now.parts.at(next.number) = nullptr;
      return;
    }
    const word& here = words_[place++];
    if (here.is == word::sort::quoted || !starts_alike(here.text, next.text) ||
        (next.does == action::expect_word && here.text.size() != next.text.size()))
      return;
  }
  now.finish(place);
}

std::optional<phrase> phrase_finder::built_in(std::string_view kind, std::size_t start) const {
  const word& here = words_[start];
  const bool is_word = here.is == word::sort::name || here.is == word::sort::letters;
  const bool is_quoted = here.is == word::sort::quoted;
  if ((kind == "quoted" && is_quoted) || (kind == "character" && here.text.size() == 1))
    return phrase{as_symbol(here.text), start + 1};
  const bool fits = (kind == "name" && here.is == word::sort::name) ||
                    (kind == "number" && here.is == word::sort::number) ||
                    (kind == "word" && is_word) ||
                    (kind == "letter" && is_word && here.text.size() == 1) ||
                    (kind == "hangul" && !is_quoted && has_hangul(here.text));
  return fits ? std::optional{phrase{here.text, start + 1}} : std::nullopt;
}

const std::optional<phrase>& phrase_finder::at(std::string_view kind, std::size_t start) {
  constexpr std::size_t deepest = 100;
  const auto [entry, is_new] = found_[kind].try_emplace(start);
  std::optional<phrase>& known = entry->second;
  if (!is_new || start >= words_.size() || depth_ == deepest) return known;
  const wording_table& table = table_of_wordings();
  const auto listed = table.by_kind.find(kind);
  if (listed == table.by_kind.end()) return known = built_in(kind, start);
  std::optional<phrase> best;
  ++depth_;
  for (const auto& [index, steps] : listed->second) {
    attempt now{table.wordings[index], steps, best};
    follow(now, 0, start);
  }
  --depth_;
  return known = std::move(best);
}

std::vector<std::string> phrase_finder::all(std::string_view kind) {
  std::vector<std::string> meanings;
  for (std::size_t start = 0; start < words_.size();) {
    const std::optional<phrase>& one = at(kind, start);
    if (one) meanings.push_back(one->meaning);
    start = std::max(start + 1, one ? one->end : 0);
  }
  return meanings;
}

}  // namespace gyre::importing
