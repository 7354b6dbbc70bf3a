// Works out a problem file's `input` from example inputs, and what each name in it was seen to
// hold.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

namespace gyre::importing {

struct field {
  enum class sort { integer, decimal, word, string, truth };

  std::string name;
  std::size_t line = 0;
  std::string kind = {};  ///< of the rows that have it, if there are several kinds
  sort holds = sort::integer;
  bool is_array = false;
  bool is_repeated = false;  ///< its line is
  bool is_size = false;
  bool counts_cases = false;
  bool is_unwritten = false;  ///< the length of a string, or a count that the input leaves out
  bool is_named = false;      ///< by a statement
  /// A statement's name for it and others together, as `edges` is for the columns of a table.
  std::string group = {};
  std::int64_t first_index = 1;         ///< that a statement counts its items from
  std::vector<std::string> sizes = {};  ///< of its rows, its list and its string, if it has them
  std::size_t decimals = 0;
  std::size_t count = 0;  ///< of the items that were seen
  std::set<std::int64_t> numbers =
      {};  ///< a decimal's without its point; past 64, only the extremes stay
  std::set<std::string> symbols = {};  ///< the words, or a string's characters

  [[nodiscard]] bool is_single() const { return !is_array && !is_repeated; }
  [[nodiscard]] std::int64_t least() const { return *numbers.begin(); }
  [[nodiscard]] std::int64_t most() const { return *numbers.rbegin(); }
  /// As a limit, such as "1 <= N <= 5".
  [[nodiscard]] std::string between(std::int64_t low, std::int64_t high) const;
};

struct layout {
  std::string input;
  std::vector<field> fields;                ///< in the order in which they are read
  std::vector<std::string> arguments = {};  ///< that key, if it is a function's
};

/// One that all of `examples` follow, with names that it makes up; nothing if none is found.
/// With `has_cases`, one that starts with a count of test cases comes first.
std::optional<layout> layout_of(std::span<const std::string> examples, bool has_cases = false);

}  // namespace gyre::importing
