// Reads standard input byte for byte. Exits with 43 at the first thing out of place.

#pragma once

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <initializer_list>
#include <map>
#include <string>
#include <string_view>

#include "input/spelling.hpp"

namespace exact_input {

inline std::string_view rest;  // of the input
inline long long line_number = 1;
inline bool needs_space = false;
inline std::string_view word;

inline void require(bool holds, const char* rule) {
  if (holds) return;
  std::fprintf(stderr, "line %lld: %s\n", line_number, rule);
  std::exit(43);
}

inline void start() {
  static std::string all;
  for (int next = 0; (next = std::getchar()) != EOF;) all += static_cast<char>(next);
  rest = all;
}

inline bool take(std::string_view text) {
  if (rest.substr(0, text.size()) != text) return false;
  rest.remove_prefix(text.size());
  return true;
}

// Reads one space, unless the line has just begun, and then a word and its glue. Returns its
// length.
inline long long next_word(const gyre::spelling& format, bool has_spaces = false) {
  require(!needs_space || take(" "), "expected a space");
  word = format.piece_of(rest.substr(0, rest.find_first_of(has_spaces ? "\n" : " \n")));
  require(!word.empty() && word.front() != ' ', "expected a word");
  rest.remove_prefix(word.size());
  require(take(format.glue.value_or("")), "a word is cut short");
  needs_space = !format.glue;
  return static_cast<long long>(word.size());
}

inline bool at_line_end() { return rest.empty() || rest.front() == '\n'; }

inline long long words_left() {
  const std::string_view text = rest.substr(0, rest.find('\n'));
  return std::count(text.begin(), text.end(), ' ') + (needs_space || text.empty() ? 0 : 1);
}

// An empty string is no word, and has no space before it. Returns the length.
inline long long begin_string(bool is_there, const gyre::spelling& format, bool has_spaces) {
  word = {};
  return is_there ? next_word(format, has_spaces) : 0;
}

// No plus sign, no leading zero that the format does not ask for, and within 64 bits.
inline long long number(const gyre::spelling& format) {
  next_word(format);
  const auto item = format.item_of(word);
  require(item.has_value(), "expected a plain number");
  return item.value_or(0);
}

inline long long keyword(const gyre::spelling& format, std::initializer_list<const char*> choices) {
  next_word(format);
  const auto* const found = std::find(choices.begin(), choices.end(), word);
  require(found != choices.end(), "this word is not allowed");
  return found - choices.begin();
}

inline long long character(std::string_view choices) {
  require(!word.empty(), "a string is too short");
  const std::size_t found = choices.find(word.front());
  require(found != std::string_view::npos, "this character is not allowed");
  word.remove_prefix(1);
  return static_cast<long long>(found);
}

inline void end_string() { require(word.empty(), "a string is too long"); }

inline void end_line() {
  require(take("\n"), "expected a newline");
  needs_space = false;
  ++line_number;
}

// Whether another row comes before the `ending`; with none, before the end of the line or input.
inline bool has_row(const std::string& ending, bool is_inline) {
  if (ending.empty()) return is_inline ? !at_line_end() : !rest.empty();
  const std::string text = (needs_space ? " " : "") + ending;
  if (rest.substr(0, text.size() + 1) != text + '\n') return true;
  take(text);
  if (!is_inline) end_line();
  return false;
}

// The exit status of a valid input.
inline int finish() {
  require(rest.empty(), "expected the end of the input");
  return 42;
}

}  // namespace exact_input
