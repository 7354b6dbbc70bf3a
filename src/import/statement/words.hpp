// From a statement's text, in TeX, Markdown or Unicode, to sentences of plain words.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace gyre::importing {

using name_set = std::set<std::string, std::less<>>;

/// A run of ASCII letters and digits, a number, something in quotes, or any other one character.
struct word {
  enum class sort { letters, name, number, quoted, other };
  std::string text;
  sort is = sort::other;
  bool follows_space = true;
};

/// What is known of a statement, which decides how its text falls into words.
struct word_rules {
  name_set names = {};
  /// Whether backticks hold code, as in `nums[i]`, and not only symbols, as in `#`.
  bool has_code = false;
  /// Whether 105 stands for 10^5, as it does once a copy has lost its superscripts.
  bool restores_powers = false;
};

/// With one spelling for each sign, and no markup.
std::string plainly_spelled(std::string_view text);

std::vector<std::string> sentences_of(std::string_view line);

/// `text` must be plainly spelled.
std::vector<word> words_of(std::string_view text, const word_rules& rules = {});

/// The words that seem to name something in the input, in order and without repeats.
std::vector<std::string> names_in(std::string_view text);

std::string_view trimmed(std::string_view text, std::string_view dropped = " \t\r\n");

bool has_hangul(std::string_view text);

}  // namespace gyre::importing
