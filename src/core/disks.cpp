#include <algorithm>
#include <bit>
#include <gyre/disks.hpp>
#include <limits>
#include <stdexcept>
#include <utility>

#include "core/disk_numbers.hpp"
#include "core/simd/kernels.hpp"

namespace gyre {
namespace {

/// Runs are confirmed this many at a time, while their disks are still in the cache.
constexpr std::size_t run_batch = 32;
/// A disk is prefetched while the one this far inside it is compared.
constexpr std::size_t disks_ahead = 3;

}  // namespace

disk_board::disk_board(grid_view<const std::int32_t> numbers)
    : disk_count_(numbers.rows()),
      numbers_per_disk_(numbers.cols()),
      remaining_(numbers.rows() * numbers.cols()) {
  if (remaining_ > std::numeric_limits<std::uint32_t>::max()) {
    throw std::invalid_argument("gyre::disk_board: a board holds fewer than 2^32 numbers");
  }
  if (remaining_ == 0) return;

  std::int32_t all_bits = 0;
  const std::size_t run = numbers.stride() == numbers_per_disk_ ? remaining_ : numbers_per_disk_;
  for (std::size_t row = 0; row < remaining_ / run; ++row) {
    const simd::census seen = simd::active_kernels().take_census(&numbers(row, 0), run);
    all_bits |= seen.all_bits;
    if (all_bits < 0) throw std::invalid_argument("gyre::disk_board: numbers must be at least 1");
    sum_ += seen.sum;
  }

  if (all_bits <= std::numeric_limits<std::int16_t>::max()) {
    numbers_.emplace<0>(numbers, static_cast<std::int16_t>(all_bits));
  } else {
    numbers_.emplace<1>(numbers, all_bits);
  }
  if (numbers_per_disk_ > 1) offsets_.resize(disk_count_);
  unsettled_.assign(disk_count_, true);
  // A disk is compared with itself and with the next, and matches may wait from the one before.
  const std::size_t runs_per_disk = numbers_per_disk_ / simd::longest_run + 1;
  compared_.resize(run_batch + std::min<std::size_t>(disk_count_, 2) * runs_per_disk);
  const std::size_t stretches_per_run =
      std::min(numbers_per_disk_, simd::longest_run - 1) / simd::stretch_length + 2;
  confirmed_.resize((compared_.size() + (disk_count_ > 1 ? runs_per_disk : 0)) * stretches_per_run);
}

/// Stored index i of a disk faces index i + this of the next.
inline std::size_t disk_board::lag_outside(std::size_t disk) const noexcept {
  const std::size_t lag = numbers_per_disk_ + offset(disk + 1) - offset(disk);
  return lag < numbers_per_disk_ ? lag : lag - numbers_per_disk_;
}

// A scan leaves no match behind, so a new one lies beside a disk that turned or is unsettled.
// A disk's numbers are erased only once it has been compared with both its neighbours.
template <class Lane>
void disk_board::erase_matches(detail::disk_numbers<Lane>& numbers, std::size_t turned_multiple) {
  detail::comparison* compared = compared_.data();
  detail::stretch* confirmed = confirmed_.data();
  const auto erase_before = [&](detail::comparison* waiting) {
    detail::stretch* const ready = numbers.confirm({compared_.data(), waiting}, confirmed);
    confirmed = numbers.confirm({waiting, compared}, ready);
    compared = compared_.data();
    const auto erased = numbers.erase({confirmed_.data(), ready});
    sum_ -= erased.sum;
    remaining_ -= erased.count;
    if (ready != confirmed_.data()) confirmed = std::copy(ready, confirmed, confirmed_.data());
  };

  const std::size_t last = disk_count_ - 1;
  std::size_t next_turned = turned_multiple - 1;
  for (std::size_t disk = 0; disk <= last; ++disk) {
    if (disk > next_turned) next_turned += turned_multiple;
    if (!any_unsettled_ && disk + 1 < next_turned) {
      disk = next_turned - 1;
      if (disk > last) break;
    }
    const std::size_t upcoming = std::min(disk + disks_ahead, last);
    const bool unsettled = any_unsettled_ && unsettled_[disk];
    if (unsettled && numbers_per_disk_ > 1)
      compared = numbers.compare(disk, disk, 1, upcoming, compared);
    detail::comparison* const onward = compared;
    if (disk < last && (disk + 1 >= next_turned || unsettled || unsettled_[disk + 1]))
      compared = numbers.compare(disk, disk + 1, lag_outside(disk), upcoming, compared);
    if (compared >= compared_.data() + run_batch) erase_before(onward);
  }
  erase_before(compared);
  if (std::exchange(any_unsettled_, false)) unsettled_.assign(disk_count_, false);
}

template <class Lane>
void disk_board::adjust(detail::disk_numbers<Lane>& numbers) {
  const auto unsettle = [&](std::size_t disk) { unsettled_[disk] = any_unsettled_ = true; };
  const auto count = static_cast<std::int64_t>(remaining_);
  sum_ += numbers.adjust(static_cast<Lane>(sum_ / count),
                         static_cast<Lane>((sum_ + count - 1) / count), unsettle);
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
        erase_matches(numbers, multiple == 1 ? disk_count_ + 1 : multiple);
        if (remaining_ < before) return {before - remaining_, std::nullopt};
        const exact_mean mean{sum_, static_cast<std::int64_t>(remaining_)};
        adjust(numbers);
        return {0, mean};
      },
      numbers_);
}

std::optional<std::int32_t> disk_board::at(std::size_t disk, std::size_t position) const {
  if (disk >= disk_count_ || position >= numbers_per_disk_) {
    throw std::out_of_range("gyre::disk_board::at: the place is outside the board");
  }
  const std::size_t place = (offset(disk) + position) % numbers_per_disk_;
  const std::int32_t number =
      std::visit([=](const auto& numbers) { return numbers.at(disk, place); }, numbers_);
  return number < 0 ? std::nullopt : std::optional{number};
}

}  // namespace gyre
