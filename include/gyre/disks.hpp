// Concentric numbered disks that turn and erase equal neighbours.
//
// Row i of the grid is disk i + 1, innermost first; its numbers run clockwise from twelve
// o'clock. A number's neighbours are the two beside it on its disk (the first and last positions
// touch) and those at the same position on the disks just inside and outside it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <gyre/detail/disk_numbers.hpp>
#include <gyre/detail/nested_rows.hpp>
#include <gyre/grid_view.hpp>
#include <optional>
#include <variant>
#include <vector>

namespace gyre {

enum class direction { clockwise, counter_clockwise };

struct disk_command {
  /// The disks whose one-based number is a multiple of this turn; at least 1.
  std::int64_t multiple = 1;
  gyre::direction direction = gyre::direction::clockwise;
  /// How many places they turn; at least 0.
  std::int64_t steps = 0;
};

/// The fraction `sum / count`, not reduced.
struct exact_mean {
  std::int64_t sum = 0;
  std::int64_t count = 0;

  friend constexpr bool operator==(exact_mean, exact_mean) = default;
};

/// What one command did. On an empty board, `erased` is 0 and there is no `mean`.
struct turn_result {
  std::size_t erased = 0;
  /// The mean that the numbers were adjusted around, if nothing was erased.
  std::optional<exact_mean> mean;
};

class disk_board {
 public:
  /// Copies `numbers`, a disk a row. Time and memory O(rows * cols).
  /// Throws std::invalid_argument if a number is less than 1, or if there are 2^32 or more.
  explicit disk_board(grid_view<const std::int32_t> numbers);

  /// The same for disks that are held as rows of int32: a vector of vectors, a C array or the like.
  /// Also throws std::invalid_argument if the rows differ in length.
  template <detail::int32_rows Rows>
  explicit disk_board(const Rows& disks)
      : disk_board(detail::joined_rows{disks, "gyre::disk_board"}.view()) {}

  /// Turns the disks, then erases every number that equals a neighbour, all at once. If there is
  /// none, numbers above the mean lose 1 and numbers below it gain 1.
  ///
  /// Time O(rows * cols) for the first command, and at worst for one that adjusts and for the one
  /// after it; otherwise in proportion to the disks that turn.
  /// Throws std::invalid_argument for a command out of range, and then the board is as it was.
  turn_result turn(disk_command command);

  /// The sum of the numbers that remain. Time O(1).
  [[nodiscard]] std::int64_t sum() const noexcept { return sum_; }

  /// How many numbers remain. Time O(1).
  [[nodiscard]] std::size_t remaining() const noexcept { return remaining_; }

  /// The number now at a zero-based disk and position, or nothing if it was erased. Time O(1).
  /// Throws std::out_of_range for a place outside the board.
  [[nodiscard]] std::optional<std::int32_t> at(std::size_t disk, std::size_t position) const;

  [[nodiscard]] std::size_t disk_count() const noexcept { return disk_count_; }
  [[nodiscard]] std::size_t numbers_per_disk() const noexcept { return numbers_per_disk_; }

 private:
  [[nodiscard]] std::size_t offset(std::size_t disk) const noexcept {
    return offsets_.empty() ? 0 : offsets_[disk];
  }
  [[nodiscard]] std::size_t lag_outside(std::size_t disk) const noexcept;
  template <class Lane>
  void erase_matches(detail::disk_numbers<Lane>& numbers, std::size_t turned_multiple);
  template <class Lane>
  void adjust(detail::disk_numbers<Lane>& numbers);

  std::size_t disk_count_;
  std::size_t numbers_per_disk_;
  std::size_t remaining_;
  std::int64_t sum_ = 0;
  std::variant<detail::disk_numbers<std::int16_t>, detail::disk_numbers<std::int32_t>> numbers_;
  /// For each disk, the stored index of its twelve o'clock number.
  std::vector<std::uint32_t> offsets_;
  /// Disks that may hold a match even if nothing turns.
  std::vector<bool> unsettled_;
  bool any_unsettled_ = true;
  /// Room for what has been compared and not yet confirmed, and confirmed and not yet erased.
  std::vector<detail::comparison> compared_;
  std::vector<detail::stretch> confirmed_;
};

}  // namespace gyre
