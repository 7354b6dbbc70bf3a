// The numbers of one input, and the walk through a declaration that fills them in.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <unordered_set>
#include <vector>

#include "format/declaration.hpp"

namespace gyre::format {

/// All the items of one variable, row after row.
struct column {
  std::vector<std::int64_t> items;
  std::vector<std::size_t> row_ends;  ///< of an array; otherwise each item is a row

  [[nodiscard]] std::size_t rows() const {
    return row_ends.empty() ? items.size() : row_ends.size();
  }
  [[nodiscard]] std::span<const std::int64_t> row(std::size_t index) const;
};

struct values {
  std::vector<column> columns;  ///< one for each variable
  std::vector<values> cases;    ///< these hold the columns of the lines that come once a case
};

/// The input in the judge's format.
std::string text_of(const declaration& shape, const values& input);

struct range {
  std::int64_t least = INT64_MIN;
  std::int64_t most = INT64_MAX;

  [[nodiscard]] bool admits(std::int64_t value) const { return least <= value && value <= most; }
};

/// Goes through a declaration in reading order, and asks its subclass for the items.
class walker {
 public:
  virtual ~walker() = default;

 protected:
  explicit walker(const declaration& declared);

  values walk();

  /// `row` counts from 0. Returns false to end the walk.
  virtual bool begin_line(const line& next, std::int64_t row, std::int64_t rows) = 0;
  /// Appends `count` items of a variable, and calls settle() for each that a limit may look at.
  virtual void take(std::size_t which, std::int64_t count, std::vector<std::int64_t>& items) = 0;
  virtual void end_line() = 0;

  void settle(std::size_t which, std::int64_t value);

  /// How many words a row of the line has, by the names read so far.
  [[nodiscard]] std::int64_t words_in(const line& row) const;
  [[nodiscard]] range range_of(const constraints& rules) const;
  /// Which of `rules`, besides their range, `value` would break as the variable's next item.
  std::optional<message> objection(std::size_t which, const constraints& rules, std::int64_t value);
  /// The same, with the range, which is worded as the message `bounded`.
  std::optional<message> breach(std::size_t which, const constraints& rules, std::int64_t value,
                                const char* bounded);
  /// Whether there is no objection, answered quickly.
  bool obeys(std::size_t which, const constraints& rules, std::int64_t value);
  /// Appends the items that `word` spells, or says why it spells none.
  std::optional<message> decode(std::size_t which, std::string_view word, std::int64_t count,
                                std::vector<std::int64_t>& items) const;

  const declaration& shape;
  std::vector<std::int64_t> now;  ///< each variable's latest item
  std::size_t case_index = 0;

 private:
  bool walk_lines(std::size_t first, std::size_t end, values& scope);
  [[nodiscard]] bool holds(const condition& rule) const;
  [[nodiscard]] message complaint(const condition& rule) const;

  std::vector<std::unordered_set<std::int64_t>> used_;  ///< by the variables that are distinct
};

/// "N is 0, but must be ...", under the id `bounded` unless the range is open at one end.
message out_of_range(const char* bounded, std::string_view name, std::int64_t value, range allowed);

}  // namespace gyre::format
