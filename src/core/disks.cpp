#include <algorithm>
#include <bit>
#include <gyre/disks.hpp>
#include <limits>
#include <stdexcept>
#include <utility>

#include "core/simd/kernels.hpp"

namespace gyre {
namespace {

constexpr std::size_t word_bits = 64;

template <class Lane>
std::vector<Lane> copy_numbers(grid_view<const std::int32_t> numbers) {
  std::vector<Lane> copy;
  copy.reserve(numbers.rows() * numbers.cols());
  for (std::size_t row = 0; row < numbers.rows(); ++row) {
    copy.insert(copy.end(), &numbers(row, 0), &numbers(row, 0) + numbers.cols());
  }
  return copy;
}

template <class Lane>
const simd::disk_kernels<Lane>& kernels_for() {
  if constexpr (sizeof(Lane) == 2) {
    return simd::active_kernels().disks_16;
  } else {
    return simd::active_kernels().disks_32;
  }
}

/// Marks the equal numbers of two disks, where index i of one faces i + `lag` of the other.
template <class Lane>
bool mark_facing(simd::marked_disk<Lane> one, simd::marked_disk<Lane> other, std::size_t lag,
                 std::size_t size) {
  const auto mark_equal = kernels_for<Lane>().mark_equal;
  const bool before_seam = mark_equal(one, 0, other, lag, size - lag);
  const bool after_seam = mark_equal(one, size - lag, other, 0, lag);
  return before_seam || after_seam;
}

}  // namespace

disk_board::disk_board(grid_view<const std::int32_t> numbers)
    : disk_count_(numbers.rows()),
      numbers_per_disk_(numbers.cols()),
      remaining_(numbers.rows() * numbers.cols()) {
  if (remaining_ > std::numeric_limits<std::uint32_t>::max()) {
    throw std::invalid_argument("gyre::disk_board: a board holds fewer than 2^32 numbers");
  }
  if (remaining_ == 0) return;

  std::int32_t suspect_bits = 0;  // Negative if a number is under 1, which spares a min.
  std::int32_t all_bits = 0;
  std::int64_t sum = 0;
  for (std::size_t row = 0; row < disk_count_; ++row) {
    const std::int32_t* const disk = &numbers(row, 0);
    for (std::size_t col = 0; col < numbers.cols(); ++col) {
      suspect_bits |= disk[col] < 1 ? -1 : 0;
      all_bits |= disk[col];
      sum += disk[col];
    }
  }
  if (suspect_bits < 0) throw std::invalid_argument("gyre::disk_board: numbers must be at least 1");
  sum_ = sum;

  // Adjusting moves numbers towards their mean, so they never outgrow their lanes.
  if (all_bits <= std::numeric_limits<std::int16_t>::max()) {
    numbers_ = copy_numbers<std::int16_t>(numbers);
  } else {
    numbers_ = copy_numbers<std::int32_t>(numbers);
  }
  if (numbers_per_disk_ > 1) offsets_.resize(disk_count_);
  unsettled_.assign(disk_count_, true);
  marks_.resize(2 * (numbers_per_disk_ / word_bits + 1));
}

// A scan leaves no match behind, so a new one lies beside a disk that turned or is unsettled.
// A disk's marked numbers are erased only once it has been compared with both its neighbours.
template <class Lane>
void disk_board::erase_matches(Lane* numbers, std::size_t turned_multiple) {
  const std::size_t size = numbers_per_disk_;
  const std::size_t words = marks_.size() / 2;
  const auto marked = [&](std::size_t disk) {
    return simd::marked_disk<Lane>{numbers + disk * size, marks_.data() + disk % 2 * words};
  };
  const auto erase_marked = [&](std::size_t disk) {
    for (std::size_t word = 0; word < words; ++word) {
      for (auto bits = std::exchange(marked(disk).marks[word], 0); bits != 0; bits &= bits - 1) {
        const auto index = word * word_bits + static_cast<std::size_t>(std::countr_zero(bits));
        sum_ -= std::exchange(numbers[disk * size + index], Lane{0});
        --remaining_;
      }
    }
  };

  bool marked_from_inside = false;
  std::size_t next_turned = turned_multiple - 1;
  for (std::size_t disk = 0; disk < disk_count_; ++disk) {
    if (disk > next_turned) next_turned += turned_multiple;
    if (!any_unsettled_ && !marked_from_inside && disk + 1 < next_turned) {
      disk = next_turned - 1;
      if (disk >= disk_count_) break;
    }
    const bool unsettled = unsettled_[disk];
    const bool along = unsettled && size > 1 && mark_facing(marked(disk), marked(disk), 1, size);
    bool outward = false;
    if (disk + 1 < disk_count_ && (disk + 1 >= next_turned || unsettled || unsettled_[disk + 1])) {
      const std::size_t lag = (offset(disk + 1) + size - offset(disk)) % size;
      outward = mark_facing(marked(disk), marked(disk + 1), lag, size);
    }
    if (marked_from_inside || along || outward) erase_marked(disk);
    marked_from_inside = outward;
    unsettled_[disk] = false;
  }
  any_unsettled_ = false;
}

template <class Lane>
void disk_board::adjust(Lane* numbers) {
  const auto count = static_cast<std::int64_t>(remaining_);
  const auto floor = static_cast<Lane>(sum_ / count);
  const auto ceiling = static_cast<Lane>((sum_ + count - 1) / count);
  const auto adjust_disk = kernels_for<Lane>().adjust;
  for (std::size_t disk = 0; disk < disk_count_; ++disk) {
    const simd::adjustment done =
        adjust_disk(numbers + disk * numbers_per_disk_, numbers_per_disk_, floor, ceiling);
    sum_ += done.sum_change;
    if (done.met_at_mean) unsettled_[disk] = any_unsettled_ = true;
  }
}

turn_result disk_board::turn(disk_command command) {
  if (command.multiple < 1) {
    throw std::invalid_argument("gyre::disk_board::turn: multiple must be at least 1");
  }
  if (command.steps < 0) {
    throw std::invalid_argument("gyre::disk_board::turn: steps must not be negative");
  }
  const bool clockwise = command.direction == direction::clockwise;
  if (!clockwise && command.direction != direction::counter_clockwise) {
    throw std::invalid_argument("gyre::disk_board::turn: unknown direction");
  }
  if (remaining_ == 0) return {};

  const std::size_t size = numbers_per_disk_;
  const std::size_t places = static_cast<std::uint64_t>(command.steps) % size;
  const bool turns = places != 0 && std::cmp_less_equal(command.multiple, disk_count_);
  const std::size_t multiple = turns ? static_cast<std::size_t>(command.multiple) : disk_count_ + 1;
  for (std::size_t disk = multiple - 1; disk < disk_count_; disk += multiple) {
    const std::size_t moved = offsets_[disk] + (clockwise ? size - places : places);
    offsets_[disk] = static_cast<std::uint32_t>(moved < size ? moved : moved - size);
  }

  return std::visit(
      [&](auto& numbers) -> turn_result {
        const std::size_t before = remaining_;
        // Disks that all turn together keep their neighbours.
        erase_matches(numbers.data(), multiple == 1 ? disk_count_ + 1 : multiple);
        if (remaining_ < before) return {before - remaining_, std::nullopt};
        const exact_mean mean{sum_, static_cast<std::int64_t>(remaining_)};
        adjust(numbers.data());
        return {0, mean};
      },
      numbers_);
}

std::optional<std::int32_t> disk_board::at(std::size_t disk, std::size_t position) const {
  if (disk >= disk_count_ || position >= numbers_per_disk_) {
    throw std::out_of_range("gyre::disk_board::at: the place is outside the board");
  }
  const std::size_t index =
      disk * numbers_per_disk_ + (offset(disk) + position) % numbers_per_disk_;
  const std::int32_t number =
      std::visit([index](const auto& numbers) -> std::int32_t { return numbers[index]; }, numbers_);
  return number == 0 ? std::nullopt : std::optional{number};
}

std::size_t disk_board::offset(std::size_t disk) const noexcept {
  return offsets_.empty() ? 0 : offsets_[disk];
}

}  // namespace gyre
