// The members of detail::disk_numbers, for disks.cpp to inline.
#pragma once

#include <algorithm>
#include <bit>
#include <gyre/detail/disk_numbers.hpp>
#include <limits>

#include "core/simd/kernels.hpp"

namespace gyre::detail {

template <class Lane>
const simd::disk_kernels<Lane>& for_lanes(const simd::kernels& kernels) {
  if constexpr (sizeof(Lane) == 2) {
    return kernels.disks_16;
  } else {
    return kernels.disks_32;
  }
}

/// Opening a window takes a pass over the board, so it is tried at most this often.
inline constexpr std::size_t adjustments_per_window = 32;
/// With more than this share of the numbers in the window, a pass over them all is as quick.
inline constexpr std::size_t numbers_per_one_inside = 64;

/// Long disks are padded to whole vectors, so that fewer loads straddle two cache lines.
inline std::size_t disk_pitch(std::size_t disks, std::size_t per_disk) {
  constexpr std::size_t vector = simd::widest_vector_bytes / sizeof(std::int16_t);
  constexpr std::size_t least_padded = 16 * vector;
  const std::size_t padded = (per_disk + vector - 1) / vector * vector;
  const bool indices_fit = padded <= std::numeric_limits<std::uint32_t>::max() / disks;
  return per_disk >= least_padded && indices_fit ? padded : per_disk;
}

/// Erased places differ from their neighbours, so that they seldom make a stretch suspect.
constexpr std::int16_t erased_mark(std::size_t index) {
  return static_cast<std::int16_t>(-1 - static_cast<int>(index % 0x8000));
}

template <class Lane>
disk_numbers<Lane>::disk_numbers(grid_view<const std::int32_t> numbers, Lane bound)
    : kernels_(&simd::active_kernels()),
      per_disk_(numbers.cols()),
      pitch_(disk_pitch(numbers.rows(), per_disk_)),
      places_(numbers.rows() * pitch_),
      bound_(bound),
      stored_(places_ + simd::stretch_length),
      prints_(sizeof(Lane) > 2 ? stored_.size() : 0),
      inside_(places_ / numbers_per_one_inside) {
  for (std::size_t disk = 0; disk < numbers.rows(); ++disk) {
    const std::size_t first = disk * pitch_;
    std::transform(&numbers(disk, 0), &numbers(disk, 0) + per_disk_, &stored_[first],
                   [](std::int32_t number) { return static_cast<Lane>(number); });
    for (std::size_t index = first + per_disk_; index < first + pitch_; ++index)
      stored_[index] = erased_mark(index);
  }
  refresh_prints(0, places_);
}

template <class Lane>
int disk_numbers<Lane>::drift_direction(Lane stored) const {
  return int{stored > 0 && stored < window_.low} - int{stored > window_.high};
}

template <class Lane>
std::int32_t disk_numbers<Lane>::at(std::size_t disk, std::size_t place) const {
  const Lane stored = stored_[disk * pitch_ + place];
  return stored + drift_direction(stored) * window_.drift;
}

template <class Lane>
const std::int16_t* disk_numbers<Lane>::prints() const {
  if constexpr (sizeof(Lane) > 2) {
    return prints_.data();
  } else {
    return stored_.data();
  }
}

template <class Lane>
[[gnu::always_inline]] inline comparison* disk_numbers<Lane>::compare(std::size_t one,
                                                                      std::size_t other,
                                                                      std::size_t lag,
                                                                      std::size_t upcoming,
                                                                      comparison* compared) const {
  const std::int16_t* const first = prints();
  const std::int16_t* const restart = first + other * pitch_;
  for (std::size_t at = 0; at < per_disk_; at += simd::longest_run) {
    const std::size_t length = std::min(per_disk_ - at, simd::longest_run);
    const std::size_t own = one * pitch_ + at;
    const std::size_t facing = at + lag < per_disk_ ? at + lag : at + lag - per_disk_;
    const std::size_t seam = std::min(per_disk_ - facing, length);
    const auto narrow = [](std::size_t index) { return static_cast<std::uint32_t>(index); };
    *compared++ = {narrow(own), narrow(other * pitch_ + facing), narrow(length), narrow(seam),
                   kernels_->suspect(first + own, restart + facing, length, seam, restart,
                                     first + upcoming * pitch_ + at)};
  }
  return compared;
}

template <class Lane>
stretch* disk_numbers<Lane>::confirm(std::span<const comparison> compared, stretch* found) const {
  return for_lanes<Lane>(*kernels_).confirm(stored_.data(), per_disk_, compared, found);
}

template <class Lane>
void disk_numbers<Lane>::store(std::size_t index, Lane number) {
  stored_[index] = number;
  if constexpr (sizeof(Lane) > 2) prints_[index] = simd::fingerprint(number);
}

template <class Lane>
void disk_numbers<Lane>::refresh_prints(std::size_t first, std::size_t count) {
  if constexpr (sizeof(Lane) > 2) kernels_->take_prints(&stored_[first], count, &prints_[first]);
}

template <class Lane>
auto disk_numbers<Lane>::erase(std::span<const stretch> confirmed) -> totals {
  totals erased;
  std::int64_t net_rising = 0;
  for (const auto [one, other, matches] : confirmed) {
    for (std::uint64_t left = matches; left != 0; left &= left - 1) {
      const auto place = static_cast<std::size_t>(std::countr_zero(left));
      // The two are equal, unless one has been erased since. Both may have been, long before.
      const Lane number = std::max(stored_[one + place], stored_[other + place]);
      const int count = int{stored_[one + place] > 0} + int{stored_[other + place] > 0};
      erased.sum += std::int64_t{count} * number;
      erased.count += static_cast<std::size_t>(count);
      if (window_.low > 0) net_rising += count * drift_direction(number);
      store(one + place, erased_mark(one + place));
      store(other + place, erased_mark(other + place));
    }
  }
  erased.sum += net_rising * window_.drift;
  window_.net_rising -= net_rising;
  return erased;
}

/// Whether the numbers outside stay clear of the mean, and so of those inside, for one more step.
template <class Lane>
bool disk_numbers<Lane>::window_holds(Lane floor, Lane ceiling) const {
  return window_.low + window_.drift < floor && ceiling < window_.high - window_.drift;
}

/// Leaves no window if too many numbers lie near the mean.
template <class Lane>
void disk_numbers<Lane>::open_window(Lane floor, Lane ceiling) {
  // The mean moves by under 1 at each step, but further when large numbers are erased. This takes
  // in about one of 2000 evenly spread numbers.
  const int reach = std::max<int>(2 * adjustments_per_window, bound_ / 4096);
  if (2 * reach > bound_ / int{numbers_per_one_inside}) return;
  window opened{static_cast<Lane>(floor - std::min(reach, floor - 1)),
                static_cast<Lane>(ceiling + std::min(reach, bound_ - ceiling))};
  constexpr std::size_t batch = 256;
  const auto squeeze = for_lanes<Lane>(*kernels_).squeeze;
  for (std::size_t first = 0; first < places_; first += batch) {
    const std::size_t end = std::min(first + batch, places_);
    const simd::squeezed seen = squeeze(&stored_[first], end - first, opened.low, opened.high, 0);
    opened.net_rising += seen.net_risen;
    for (std::size_t index = first; seen.any_between && index < end; ++index) {
      if (static_cast<std::uint64_t>(std::int64_t{stored_[index]} - opened.low) >
          static_cast<std::uint64_t>(opened.high - opened.low))
        continue;
      if (opened.inside == inside_.size()) return;
      inside_[opened.inside++] = static_cast<std::uint32_t>(index);
    }
  }
  window_ = opened;
}

template <class Lane>
void disk_numbers<Lane>::close_window() {
  if (window_.drift > 0) {
    for_lanes<Lane>(*kernels_).squeeze(stored_.data(), places_, window_.low, window_.high,
                                       window_.drift);
    refresh_prints(0, places_);
  }
  window_ = {};
}

template <class Lane>
template <class Met>
std::int64_t disk_numbers<Lane>::adjust_window(Lane floor, Lane ceiling, Met met) {
  ++window_.drift;
  std::int64_t sum_change = window_.net_rising;
  for (std::size_t i = 0; i < window_.inside;) {
    const std::size_t disk = inside_[i] / pitch_;
    bool any_met = false;
    for (; i < window_.inside && inside_[i] < (disk + 1) * pitch_; ++i) {
      const Lane number = stored_[inside_[i]];
      const int change = int{number > 0 && number < ceiling} - int{number > floor};
      store(inside_[i], static_cast<Lane>(number + change));
      sum_change += change;
      any_met |= number + change == floor || number + change == ceiling;
    }
    if (any_met) met(disk);
  }
  return sum_change;
}

template <class Lane>
template <class Met>
std::int64_t disk_numbers<Lane>::adjust(Lane floor, Lane ceiling, Met met) {
  if (adjustments_before_next_window_ == 0 && !window_holds(floor, ceiling)) {
    close_window();
    open_window(floor, ceiling);
    adjustments_before_next_window_ = adjustments_per_window;
  }
  if (adjustments_before_next_window_ > 0) --adjustments_before_next_window_;
  if (window_holds(floor, ceiling)) return adjust_window(floor, ceiling, met);

  close_window();
  const auto squeeze = for_lanes<Lane>(*kernels_).squeeze;
  std::int64_t sum_change = 0;
  for (std::size_t disk = 0; disk * pitch_ < places_; ++disk) {
    const simd::squeezed moved = squeeze(&stored_[disk * pitch_], pitch_, ceiling, floor, 1);
    refresh_prints(disk * pitch_, pitch_);
    sum_change += moved.net_risen;
    if (moved.any_between) met(disk);
  }
  return sum_change;
}

}  // namespace gyre::detail
