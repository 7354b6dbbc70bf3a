// The numbers of a disk_board. Nothing in gyre::detail is part of the public interface.
#pragma once

#include <cstddef>
#include <cstdint>
#include <gyre/detail/aligned_allocator.hpp>
#include <gyre/grid_view.hpp>
#include <span>
#include <vector>

namespace gyre::simd {
struct kernels;
}

namespace gyre::detail {

/// Two runs of numbers that face each other, by their first indices, and what a quick look found.
struct comparison {
  std::uint32_t one;
  std::uint32_t other;
  std::uint32_t length;
  std::uint32_t seam;       ///< the places before the other disk starts again; at most `length`
  std::uint64_t suspected;  ///< a bit for each stretch that may hold a match
};

/// Up to 64 places of two such runs, on one side of the seam.
struct stretch {
  std::uint32_t one;
  std::uint32_t other;
  std::uint64_t matches;  ///< a bit for each place
};

/// The numbers, disk after disk. They never move, and an erased one is negative.
///
/// Adjusting is put off for numbers far from the mean. All those above a window around it lose 1
/// each time and all those below gain 1, so two numbers are equal just when what is stored is.
template <class Lane>
class disk_numbers {
 public:
  disk_numbers() = default;
  /// Copies numbers that lie between 1 and `bound`. Adjusting keeps them there.
  disk_numbers(grid_view<const std::int32_t> numbers, Lane bound);

  /// Negative if it was erased.
  [[nodiscard]] std::int32_t at(std::size_t disk, std::size_t place) const;

  /// Compares two disks, where place i of `one` faces i + `lag` of `other`, and prefetches the disk
  /// `upcoming`. Appends a comparison for each run of them, and returns the end.
  comparison* compare(std::size_t one, std::size_t other, std::size_t lag, std::size_t upcoming,
                      comparison* compared) const;

  /// Appends each suspected stretch with the places where it does match, and returns the end.
  stretch* confirm(std::span<const comparison> compared, stretch* found) const;

  struct totals {
    std::int64_t sum = 0;
    std::size_t count = 0;
  };

  /// Erases both numbers of each match, and returns the totals of those that were still there.
  totals erase(std::span<const stretch> confirmed);

  /// Moves each number one towards a mean, given as its floor and ceiling, and returns the change
  /// in their sum. Unequal numbers become equal only right beside the mean, so this calls
  /// `met(disk)` for each disk with a number there.
  template <class Met>
  std::int64_t adjust(Lane floor, Lane ceiling, Met met);

 private:
  struct window {
    Lane low = 0;  ///< 0 if there is no window
    Lane high = 0;
    Lane drift = 0;               ///< the adjustments that have been put off
    std::int64_t net_rising = 0;  ///< the numbers below, less those above
    std::size_t inside = 0;       ///< how much of `inside_` is used
  };

  [[nodiscard]] const std::int16_t* prints() const;
  [[nodiscard]] int drift_direction(Lane stored) const;
  [[nodiscard]] bool window_holds(Lane floor, Lane ceiling) const;
  void store(std::size_t index, Lane number);
  void refresh_prints(std::size_t first, std::size_t count);
  void open_window(Lane floor, Lane ceiling);
  void close_window();
  template <class Met>
  std::int64_t adjust_window(Lane floor, Lane ceiling, Met met);

  const simd::kernels* kernels_ = nullptr;
  std::size_t per_disk_ = 0;
  std::size_t pitch_ = 0;   ///< a disk's places and the erased ones that pad it
  std::size_t places_ = 0;  ///< of all disks, with their padding
  Lane bound_ = 0;
  std::vector<Lane, aligned_allocator<Lane>> stored_;
  /// Sixteen bits for each number, which are quicker to compare. Empty if the numbers are as short.
  std::vector<std::int16_t, aligned_allocator<std::int16_t>> prints_;
  window window_;
  std::vector<std::uint32_t> inside_;  ///< the indices of the numbers in the window
  std::size_t adjustments_before_next_window_ = 0;
};

}  // namespace gyre::detail
