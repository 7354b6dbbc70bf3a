#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "syntax/code.hpp"

namespace gyre::syntax {

/// New text in place of the bytes from `begin` to `end`.
struct change {
  std::size_t begin = 0;
  std::size_t end = 0;
  std::string text;
};

/// What a person would think of as one edit.
struct edit {
  std::vector<change> changes;  ///< none overlaps another; the first is the main one
  std::string_view name;        ///< that of its record
  double weight = 1;
  /// Whether the changes compile only together, as when one declares what another uses.
  bool is_whole = false;
  /// The line that is at fault, if it is not that of the first change.
  std::size_t line = 0;
  /// Whether it only changes arithmetic, though others with its `why` do more.
  bool is_arithmetic = false;
  /// Its reason, from the record: the message "why.<why>", unless the record has its own words.
  std::string_view why = {};
  std::string_view english = {};
  std::string_view korean = {};
  /// The line of the record that gave it its weight.
  std::string_view rule = {};
};

/// `text` with the changes made, where `text` starts at the offset `start` of the program.
std::string changed(std::string_view text, std::vector<change> changes, std::size_t start = 0);

/// The lines, such as imports, that `program` lacks for the new text of `made`.
std::string imports_for(const code& program, const edit& made);

/// Takes a statement out, with its line if it has one to itself, and leaves valid code.
change removal(const code& program, const node& statement);

/// `text` with `more` added to the indentation of each line but the first.
std::string indented(std::string_view text, std::string_view more);

}  // namespace gyre::syntax
