// The walk through a declaration that fills in an input, and knows which limits hold at each item.

#pragma once

#include <unordered_map>
#include <unordered_set>

#include "input/values.hpp"

namespace gyre::input {

/// Goes through a declaration in reading order, and asks its subclass for the items.
class walker {
 public:
  virtual ~walker() = default;

 protected:
  /// One that `reads_text` finds the counts that are not written by asking has_row().
  explicit walker(const declaration& declared, bool reads_text = false);

  /// Throws limits_error at a size that cannot be worked out.
  values walk();

  /// False once the subclass has lost track of the input, which ends the walk.
  [[nodiscard]] virtual bool goes_on() const { return true; }
  /// `row` counts from 0. Returns false to end the walk.
  virtual bool begin_line(const line& next, std::int64_t row, std::int64_t rows) = 0;
  /// Appends `count` items of a variable, and calls settle() for each that a limit may look at.
  virtual void take(std::size_t which, std::int64_t count, std::vector<std::int64_t>& items) = 0;
  /// Returns false to have the row undone, and begun again.
  virtual bool end_line() = 0;
  /// A limit that needs a whole list or all the cases does not hold. `last` is the last variable
  /// that it concerns, and `size` says how long the list is.
  virtual void broken(const message& /*reason*/, std::size_t /*last*/, const expression* /*size*/) {
  }
  /// Whether another row or case follows. If not, it passes the `ending`.
  virtual bool has_row(const std::string& /*ending*/, bool /*is_inline*/) { return false; }
  /// These come around the rows that share a line of the text.
  virtual void begin_inline(const line& /*next*/, bool /*has_words*/) {}
  virtual void end_inline() {}

  void settle(std::size_t which, std::int64_t value);

  /// How many words a row of the line has, by the names read so far.
  [[nodiscard]] std::int64_t words_in(const line& row) const;
  /// Whether the variable is the length of a string that may be empty.
  [[nodiscard]] bool may_be_empty(std::size_t which) const;
  /// The least and the greatest value. A bound that cannot be worked out leaves none between them.
  [[nodiscard]] std::pair<arithmetic::number, arithmetic::number> bounds_of(
      const constraints& rules) const;
  /// The part of that which fits 64 bits.
  [[nodiscard]] range range_of(const constraints& rules) const;
  /// Whether settle() needs every item of the variable.
  [[nodiscard]] bool is_compared(std::size_t which) const { return is_compared_[which] != 0; }
  /// The items so far of such a variable.
  [[nodiscard]] const item_rows& rows_of(std::size_t which) const { return kept_[which]; }
  /// The conditions with subscripts that the variable's next item must obey, whatever its value.
  [[nodiscard]] std::vector<const item_condition*> settled_conditions(std::size_t which) const;
  /// What the value in `now` would add to a total, as its variable's next item.
  arithmetic::number term_of(std::size_t total);
  /// A list as a rule sees it, but with no members.
  [[nodiscard]] limited_list empty_list(const list_rule& rule) const;
  /// At the end of a row: why it may not be so like an earlier one, if it may not.
  [[nodiscard]] std::optional<message> repeated_row() const;
  /// Why `value` is outside the range, worded as the message `bounded`; nothing if it is inside.
  [[nodiscard]] std::optional<message> outside_range(std::size_t which, const constraints& rules,
                                                     std::int64_t value, const char* bounded) const;
  /// Which of `rules`, besides their range, `value` would break as the variable's next item.
  std::optional<message> objection(std::size_t which, const constraints& rules, std::int64_t value);
  /// The same, with the range.
  std::optional<message> breach(std::size_t which, const constraints& rules, std::int64_t value,
                                const char* bounded);
  /// Whether there is no objection, answered quickly.
  bool obeys(std::size_t which, const constraints& rules, std::int64_t value);
  /// Appends the items that `word` spells, or says why it spells none.
  std::optional<message> decode(std::size_t which, std::string_view word, std::int64_t count,
                                std::vector<std::int64_t>& items) const;

  /// The same for the start of `word`. It leaves there what follows the variable's glue.
  std::optional<message> decode_piece(std::size_t which, std::string_view& word, std::int64_t count,
                                      std::vector<std::int64_t>& items) const;

  const declaration& shape;
  std::vector<std::int64_t> now;  ///< each variable's latest item
  std::size_t case_index = 0;
  std::int64_t case_count = 1;
  std::vector<arithmetic::number> sums;  ///< of each total, so far
  const values* scope = nullptr;         ///< the case that is being filled in, or the whole input

 private:
  /// What a lookup has found: not all of its items; all; or some that hang on the next item's
  /// value.
  enum class found : std::uint8_t { nothing, settled, moving };

  bool walk_lines(std::size_t first, std::size_t end, values& filled);
  bool walk_rows(const line& next, values& filled);
  void take_row(values& filled);
  void begin_items(std::size_t which);
  void set_sum(std::size_t total, arithmetic::number sum, bool starts_row = false);
  /// Sets the variable's latest item, and what follows from it alone.
  void set_latest(std::size_t which, std::int64_t value);
  void undo_row(values& filled, const std::vector<std::size_t>& sizes_before);
  void set_count(std::size_t which, std::int64_t count, values& filled);
  [[nodiscard]] bool is_in_row(const variable& one) const;
  /// Sets the names of a lookup for the next item of its variable.
  found look_up(const lookup& items);
  void look_up_next(std::size_t which);
  [[nodiscard]] const item_condition* failing_item_condition(std::size_t which,
                                                             const constraints& rules);
  void check_lists(bool of_one_row);
  void check_totals(bool over_cases, bool of_one_row = false);
  [[nodiscard]] std::string spelled(std::size_t name, std::int64_t value) const;
  [[nodiscard]] std::int64_t size_from(const expression& size) const;
  /// The row's items in one of its line's `distinct_in`, as bytes.
  [[nodiscard]] std::string row_key(std::size_t group) const;
  /// Names `text`, and the values of the names that `left` and `right` mention.
  [[nodiscard]] message with_values(const char* id, const std::string& text, const expression& left,
                                    const expression& right, const reference* own = nullptr) const;
  [[nodiscard]] message complaint(const condition& rule, const reference* own = nullptr) const;

  const line* current_ = nullptr;
  std::vector<std::uint8_t> is_compared_;
  bool reads_text_;
  std::vector<item_rows> kept_;           ///< the items of those that are compared
  std::vector<std::uint8_t> is_counted_;  ///< its items are distinct, or seen() asks for them
  std::vector<std::unordered_map<std::int64_t, std::int64_t>> used_items_;  ///< of those, how often
  bool is_complete_ = false;               ///< the latest lookup found all of its items
  std::vector<std::vector<found>> found_;  ///< for each item condition of each variable
  std::unordered_set<std::string> used_rows_;
};

}  // namespace gyre::input
