// Turns rings of cells that the library has no vector kernel for, such as pixels of three bytes.
//
// A band of neighbouring rings is unrolled into scratch, a line for each ring; the lines are
// rotated; and the band is rolled up again. The grid is only ever visited forwards along its rows,
// so a cell can be copied as one wider word, whose excess falls on the cell that is copied next.
#pragma once

#include <algorithm>
#include <bit>
#include <cstring>
#include <gyre/detail/ring.hpp>
#include <memory>
#include <utility>

#include "byte_grid.hpp"

namespace gyre::python {

/// `Bytes` is the size of a cell, or 0 to take it from the grid at run time.
template <std::size_t Bytes>
class unrolled_bands {
 public:
  /// The grid must have a ring. Throws std::bad_alloc.
  explicit unrolled_bands(byte_grid grid)
      : grid_(grid),
        pitch_(((ring_at(0).length() * slot_bytes() / cache_line + 1) | 1U) * cache_line),
        band_rings_(std::clamp<std::size_t>(
            std::min(band_bytes / slot_bytes(), most_scratch_bytes / pitch_), 1,
            detail::ring_count(grid.rows, grid.cols))),
        scratch_(std::make_unique_for_overwrite<std::byte[]>((band_rings_ + 1) * pitch_)) {}

  /// Turns the ring of each depth by `steps[depth]`.
  void turn(const std::vector<std::int64_t>& steps) const {
    for (std::size_t first = 0; first < steps.size(); first += band_rings_) {
      const std::size_t count = std::min(band_rings_, steps.size() - first);
      // Each line is rotated into the place of the one before it, so the first is left spare.
      copy_band<false>(first, count, scratch_.get() + pitch_);
      for (std::size_t i = 0; i < count; ++i) {
        const detail::ring ring = ring_at(first + i);
        const std::byte* const line = scratch_.get() + (i + 1) * pitch_;
        std::rotate_copy(line, line + ring.reduce(steps[first + i]) * slot_bytes(),
                         line + ring.length() * slot_bytes(), scratch_.get() + i * pitch_);
      }
      copy_band<true>(first, count, scratch_.get());
    }
  }

 private:
  static constexpr std::size_t cache_line = 64;
  /// Wider bands visit each row less often, but their lines outgrow the L2 cache.
  static constexpr std::size_t band_bytes = 2 * cache_line;
  static constexpr std::size_t most_scratch_bytes = std::size_t{8} << 20;
  static constexpr std::size_t prefetched_rows = 8;

  [[nodiscard]] std::size_t cell_bytes() const { return Bytes == 0 ? grid_.cell_bytes : Bytes; }
  [[nodiscard]] std::size_t slot_bytes() const {
    return Bytes == 0 ? grid_.cell_bytes : std::bit_ceil(Bytes);
  }
  [[nodiscard]] detail::ring ring_at(std::size_t depth) const {
    return detail::ring::of(grid_.rows, grid_.cols, depth);
  }
  [[nodiscard]] std::byte* cell_at(std::size_t row, std::size_t col) const {
    return grid_.data + static_cast<std::ptrdiff_t>(row) * grid_.row_stride +
           static_cast<std::ptrdiff_t>(col) * grid_.col_stride;
  }

  /// Copies between `count` cells of a row, at least one, and slots that lie `step` bytes apart.
  template <bool ToGrid>
  void copy_run(std::byte* cell, std::size_t count, std::byte* slot, std::ptrdiff_t step) const {
    const auto copy = [&](std::size_t bytes) {
      std::memcpy(ToGrid ? cell : slot, ToGrid ? slot : cell, bytes);
    };
    const std::ptrdiff_t stride = grid_.col_stride;
    if (std::cmp_equal(stride, cell_bytes())) {
#pragma GCC unroll 4
      for (; count > 1; --count, cell += cell_bytes(), slot += step) copy(slot_bytes());
    } else {
      for (; count > 1; --count, cell += stride, slot += step) copy(cell_bytes());
    }
    copy(cell_bytes());
  }

  /// Copies between `count` rings, from depth `first`, and their lines.
  template <bool ToGrid>
  void copy_band(std::size_t first, std::size_t count, std::byte* lines) const {
    const auto next = static_cast<std::ptrdiff_t>(slot_bytes());
    const auto slot = [&](std::size_t depth, std::size_t index) {
      return lines + (depth - first) * pitch_ + index * slot_bytes();
    };
    for (std::size_t depth = first; depth < first + count; ++depth) {
      const detail::ring ring = ring_at(depth);
      copy_run<ToGrid>(cell_at(depth, depth), ring.width, slot(depth, 0), next);
      copy_run<ToGrid>(cell_at(grid_.rows - 1 - depth, depth), ring.width,
                       slot(depth, ring.bottom_left()), -next);
    }
    // A ring's sides are each 2 cells shorter than those of the ring outside it, and start 1 later.
    // So one ring further in, a row's left cell has an index 7 less, and its right cell 3 less.
    const std::ptrdiff_t left_step = static_cast<std::ptrdiff_t>(pitch_) - 7 * next;
    const std::ptrdiff_t right_step = 3 * next - static_cast<std::ptrdiff_t>(pitch_);
    const std::size_t bottom = grid_.rows - 1 - first;
    const std::size_t length = ring_at(first).length();
    for (std::size_t row = first + 1; row < bottom; ++row) {
      const std::size_t ahead = std::min(row + prefetched_rows, bottom);
      for (const std::size_t col : {first, grid_.cols - first - count}) {
        __builtin_prefetch(cell_at(ahead, col));
        __builtin_prefetch(cell_at(ahead, col + count / 2));
        __builtin_prefetch(cell_at(ahead, col + count - 1));
      }
      const std::size_t crossed = std::min({count, row - first, bottom - row});
      const std::size_t inner = first + crossed - 1;
      copy_run<ToGrid>(cell_at(row, first), crossed, slot(first, length - (row - first)),
                       left_step);
      copy_run<ToGrid>(cell_at(row, grid_.cols - 1 - inner), crossed,
                       slot(inner, ring_at(inner).top_right() + row - inner), right_step);
    }
  }

  byte_grid grid_;
  /// The bytes of a line: an odd number of cache lines, which keeps them in different cache sets.
  std::size_t pitch_;
  std::size_t band_rings_;
  std::unique_ptr<std::byte[]> scratch_;
};

}  // namespace gyre::python
