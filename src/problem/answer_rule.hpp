// The one place that says whether an output is the right answer. An exported package holds a copy,
// so it needs only standard C++17.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gyre {

/// What a problem says of the right answers to one input.
enum class answers { unstated, unique, any_order, many };

/// What the blanks between words count for. Where they are `alike`, a line break is as a space.
enum class blanks { exact, alike, ignored };

using text_pieces = std::vector<std::string_view>;

/// The lines of an output, without blanks at their ends, and without blank lines at the end.
inline text_pieces significant_lines(std::string_view output) {
  text_pieces lines;
  output = output.substr(0, output.find_last_not_of(" \t\r\n") + 1);
  while (!output.empty()) {
    const std::string_view line = output.substr(0, output.find('\n'));
    lines.push_back(line.substr(0, line.find_last_not_of(" \t\r") + 1));
    output.remove_prefix(std::min(line.size() + 1, output.size()));
  }
  return lines;
}

/// Two separators in a row have an empty word between them.
inline text_pieces words_between(std::string_view text, std::string_view separators) {
  text_pieces words;
  for (std::size_t start = 0; start <= text.size(); start += words.back().size() + 1)
    words.push_back(text.substr(start, text.find_first_of(separators, start) - start));
  return words;
}

/// The strings, other values, brackets and commas of some JSON.
inline text_pieces json_words(std::string_view text) {
  text_pieces words;
  for (std::size_t at = 0; (at = text.find_first_not_of(" \t\r\n", at)) < text.size();) {
    std::size_t end = std::max(text.find_first_of("[],\" \t\r\n", at), at + 1);
    if (text[at] == '"') {
      while (end < text.size() && text[end] != '"') end += text[end] == '\\' ? 2U : 1U;
      ++end;
    }
    words.push_back(text.substr(at, end - at));
    at = end;
  }
  return words;
}

/// The items of a JSON list. Nothing if it is any other text.
inline std::optional<text_pieces> json_items(std::string_view text) {
  const text_pieces words = json_words(text);
  if (words.size() < 2 || words.front() != "[" || words.back() != "]") return std::nullopt;
  text_pieces items;
  int depth = 0;
  for (std::size_t first = 0, i = 1; i < words.size(); ++i) {
    if (i + 1 == words.size() || (depth == 0 && words[i] == ",")) {
      const char* const start = words[first].data() + 1;
      items.emplace_back(start, static_cast<std::size_t>(words[i].data() - start));
      first = i;
    }
    depth += static_cast<int>(words[i] == "[") - static_cast<int>(words[i] == "]");
  }
  return items;
}

/// Nothing unless the word is a finite number, so `nan` and `inf` are only words.
inline std::optional<double> number_in(std::string_view word) {
  if (word.empty() || word.find_first_not_of("0123456789+-.eE") != std::string_view::npos)
    return std::nullopt;
  const std::string text{word};
  char* end = nullptr;
  const double value = std::strtod(text.c_str(), &end);
  return *end == '\0' && std::isfinite(value) ? std::optional{value} : std::nullopt;
}

/// As in 0.5 and 1e-07, but not 7, or a code such as 1e7.
inline bool is_decimal(std::string_view word) {
  return word.find_first_of(".+-", 1) < word.size() - 1 && number_in(word).has_value();
}

struct answer_rule {
  static constexpr double usual_tolerance = 1e-6;

  gyre::answers answers = gyre::answers::unstated;
  /// Absolute or relative. If it is stated, it holds for every number, and 0 allows no other
  /// spelling. If not, the usual one holds wherever the expected word is a decimal.
  std::optional<double> tolerance = std::nullopt;
  /// Whether an output is one JSON value, as that of a function is.
  bool is_json = false;
  /// Only other tools' problems have these. With a relative tolerance, the other is only absolute.
  gyre::blanks blanks = gyre::blanks::exact;
  bool ignores_case = false;
  std::optional<double> relative_tolerance = std::nullopt;

  /// With `any_order` the lines may come in any order, or the words if there is only one line, or
  /// the items of the outermost list in JSON.
  [[nodiscard]] bool accepts(std::string_view expected, std::string_view printed) const {
    if (expected == printed) return true;
    if (is_json) {
      if (agrees(expected, printed)) return true;
      if (answers != gyre::answers::any_order) return false;
      const std::optional<text_pieces> right = json_items(expected);
      const std::optional<text_pieces> given = json_items(printed);
      return right && given && all_agree(*right, *given);
    }
    if (blanks == gyre::blanks::ignored) return accepts_words(expected, printed);
    const text_pieces right = significant_lines(expected);
    const text_pieces given = significant_lines(printed);
    if (blanks == gyre::blanks::alike && agrees(as_one_line(right), as_one_line(given)))
      return true;
    if (right.size() == 1 && given.size() == 1)
      return all_agree(words_between(right[0], " "), words_between(given[0], " "));
    return all_agree(right, given);
  }

  /// Whether it would be accepted by a judge that ignores which blanks stand between the words.
  [[nodiscard]] bool accepts_words(std::string_view expected, std::string_view printed) const {
    if (is_json) return accepts(expected, printed);
    const auto words_of = [](std::string_view text) {
      text_pieces words = words_between(text, " \t\r\n");
      words.erase(std::remove(words.begin(), words.end(), std::string_view{}), words.end());
      return words;
    };
    return all_agree(words_of(expected), words_of(printed));
  }

  /// From 0, and in the order given.
  [[nodiscard]] std::size_t first_wrong_line(std::string_view expected,
                                             std::string_view printed) const {
    const text_pieces right = significant_lines(expected);
    const text_pieces given = significant_lines(printed);
    std::size_t line = 0;
    while (line < std::min(right.size(), given.size()) && agrees(right[line], given[line])) ++line;
    return line;
  }

  /// For a word, or for a line of words.
  [[nodiscard]] bool agrees(std::string_view expected, std::string_view printed) const {
    if (expected == printed) return true;
    const text_pieces right = words_in(expected);
    const text_pieces given = words_in(printed);
    return std::equal(right.begin(), right.end(), given.begin(), given.end(),
                      [&](auto a, auto b) { return is_same_word(a, b) || is_near(a, b); });
  }

 private:
  static std::string as_one_line(const text_pieces& lines) {
    std::string text;
    for (const std::string_view line : lines) text.append(line) += ' ';
    return text;
  }

  [[nodiscard]] bool is_same_word(std::string_view one, std::string_view other) const {
    const auto lower = [&](char c) { return ignores_case && c >= 'A' && c <= 'Z' ? c | ' ' : c; };
    return std::equal(one.begin(), one.end(), other.begin(), other.end(),
                      [&](char a, char b) { return lower(a) == lower(b); });
  }
  [[nodiscard]] text_pieces words_in(std::string_view piece) const {
    return is_json ? json_words(piece) : words_between(piece, " ");
  }

  [[nodiscard]] bool is_near(std::string_view expected, std::string_view printed) const {
    const double absolute = tolerance.value_or(usual_tolerance);
    const double relative = relative_tolerance.value_or(absolute);
    if (tolerance ? absolute + relative == 0 : !is_decimal(expected)) return false;
    const std::optional<double> right = number_in(expected);
    const std::optional<double> given = number_in(printed);
    // The 1e-15 keeps a difference of just the tolerance from failing by its own rounding.
    return right && given &&
           std::abs(*right - *given) <=
               std::max(absolute + 1e-15, (relative + 1e-15) * std::abs(*right));
  }

  /// By value, so that 0.50 and 0.5 come to the same place.
  void sort(text_pieces& pieces) const {
    std::vector<std::vector<std::pair<double, std::string_view>>> keys;
    for (const std::string_view piece : pieces) {
      auto& key = keys.emplace_back();
      for (const std::string_view word : words_in(piece)) {
        const std::optional<double> value = number_in(word);
        key.emplace_back(value.value_or(HUGE_VAL), value ? std::string_view{} : word);
      }
      key.emplace_back(0, piece);
    }
    std::sort(keys.begin(), keys.end());
    for (std::size_t i = 0; i < keys.size(); ++i) pieces[i] = keys[i].back().second;
  }

  [[nodiscard]] bool all_agree(text_pieces right, text_pieces given) const {
    const auto in_order = [&] {
      return std::equal(right.begin(), right.end(), given.begin(), given.end(),
                        [&](auto a, auto b) { return agrees(a, b); });
    };
    if (in_order()) return true;
    if (answers != gyre::answers::any_order) return false;
    sort(right);
    sort(given);
    return in_order();
  }
};

}  // namespace gyre
