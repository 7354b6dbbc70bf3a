// Rings are turned in bands of neighbours, so that the cache line which holds a cell of one
// ring's column also serves the rings beside it. For cells that have no vector kernel, a band is
// unrolled into scratch memory, a line for each ring, and written back with each line shifted.
//
// Nothing in gyre::detail is part of the public interface.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <gyre/detail/ring.hpp>
#include <gyre/grid_view.hpp>
#include <optional>
#include <type_traits>
#include <utility>

namespace gyre::detail {

inline constexpr std::size_t max_band_rings = 64;

/// The rings of depth `first` to `first + count - 1`.
struct band {
  std::size_t first;
  std::size_t count;
};

struct grid_shape {
  std::size_t rows;
  std::size_t cols;
  std::size_t stride;
  std::size_t cell_bytes;
};

struct band_plan {
  std::size_t rings_per_band;  ///< 0 if the grid is too thin to spare scratch for even one ring
  std::size_t pitch;           ///< scratch cells for each ring
  std::size_t slots_per_thread;
  std::size_t threads;
};

band_plan plan_bands(const grid_shape& shape, unsigned threads);

/// Calls `turn(band, thread_index)` for every band, and rethrows what any call throws.
void for_each_band(const grid_shape& shape, const band_plan& plan,
                   const std::function<void(band, std::size_t)>& turn);

/// Turns every ring of a grid whose cells have a vector kernel. Returns false, and does nothing,
/// for a shape that the kernels do not suit.
bool turn_with_vectors(void* cells, const grid_shape& shape, std::int64_t steps, unsigned threads);

/// Scratch for one cell. std::optional spares cells a default constructor, and cleans up after
/// a move that throws.
template <class T>
using slot = std::conditional_t<std::is_trivial_v<T>, T, std::optional<T>>;

template <class T>
inline constexpr bool has_vector_kernel =
    std::is_trivially_copyable_v<T>&& std::has_single_bit(sizeof(T)) && sizeof(T) <= 8;

/// Calls `visit(cell, slot)` for every cell of the band, where `slot` belongs to the cell that
/// lies `steps` places clockwise of it.
template <class T, class Visit>
void visit_band(grid_view<T> grid, band rings, std::int64_t steps, slot<T>* scratch,
                std::size_t pitch, Visit visit) {
  std::array<std::size_t, max_band_rings> shifts{};
  for (std::size_t i = 0; i < rings.count; ++i) {
    const ring ring = ring::of(grid.rows(), grid.cols(), rings.first + i);
    const std::size_t shift = shifts[i] = ring.reduce(steps);
    slot<T>* const line = scratch + i * pitch;
    // Each row is two straight runs, either side of the line's end, which compilers vectorize.
    const auto visit_row = [&](T* cell, auto step, std::size_t first_index) {
      const std::size_t start = ring.wrap(first_index + shift);
      const std::size_t head = std::min(ring.width, ring.length() - start);
      const std::size_t tail = ring.width - head;
      slot<T>* const from = line + start;
      for (std::size_t k = 0; k < head; ++k) visit(*step(cell, k), from[k]);
      for (std::size_t k = 0; k < tail; ++k) visit(*step(cell, head + k), line[k]);
    };
    visit_row(&grid(ring.depth, ring.depth), std::plus<>{}, 0);
    visit_row(&grid(ring.depth + ring.height - 1, ring.depth + ring.width - 1), std::minus<>{},
              ring.bottom_right());
  }
  // The columns go in blocks of rows that stay cached while each ring takes its turn.
  constexpr std::size_t block_rows = 16;
  for (std::size_t top = rings.first + 1; top + 1 < grid.rows() - rings.first; top += block_rows) {
    for (std::size_t i = 0; i < rings.count; ++i) {
      const ring ring = ring::of(grid.rows(), grid.cols(), rings.first + i);
      const std::size_t shift = shifts[i];
      slot<T>* const line = scratch + i * pitch;
      const std::size_t begin = std::max(top, ring.depth + 1);
      const std::size_t end = std::min(top + block_rows, ring.depth + ring.height - 1);
      if (begin >= end) continue;
      const std::size_t length = ring.length();
      std::size_t left = ring.wrap(length - (begin - ring.depth) + shift);
      std::size_t right = ring.wrap(ring.top_right() + (begin - ring.depth) + shift);
      const std::size_t run = end - begin;
      T* cell = &grid(begin, ring.depth);
      if (left >= run && right + run <= length) {
        for (std::size_t k = 0; k < run; ++k, cell += grid.stride()) {
          visit(cell[0], line[left - k]);
          visit(cell[ring.width - 1], line[right + k]);
        }
        continue;
      }
      for (std::size_t k = 0; k < run; ++k, cell += grid.stride()) {
        visit(cell[0], line[left]);
        visit(cell[ring.width - 1], line[right]);
        left = ring.wrap(left + length - 1);
        right = ring.wrap(right + 1);
      }
    }
  }
}

template <class T>
void turn_band(grid_view<T> grid, band rings, std::int64_t steps, slot<T>* scratch,
               std::size_t pitch) {
  visit_band(grid, rings, 0, scratch, pitch, [](T& cell, slot<T>& saved) {
    if constexpr (std::is_trivial_v<T>) {
      saved = std::move(cell);
    } else {
      saved.emplace(std::move(cell));
    }
  });
  visit_band(grid, rings, steps, scratch, pitch, [](T& cell, slot<T>& saved) {
    if constexpr (std::is_trivial_v<T>) {
      cell = std::move(saved);
    } else {
      cell = std::move(*saved);
    }
  });
}

/// Turns one ring by three reversals, with no scratch.
template <class T>
void turn_ring_in_place(grid_view<T> grid, ring ring, std::int64_t steps) {
  const auto stride = static_cast<std::ptrdiff_t>(grid.stride());
  const std::array<std::size_t, 5> corners{0, ring.top_right(), ring.bottom_right(),
                                           ring.bottom_left(), ring.length()};
  const std::array<std::ptrdiff_t, 4> side_steps{1, stride, -1, -stride};
  const auto side_of = [&](std::size_t index) {
    return static_cast<std::size_t>(std::upper_bound(corners.begin(), corners.end(), index) -
                                    corners.begin() - 1);
  };
  const auto cell_at = [&](std::size_t index) {
    const cell_position at = ring.position(index);
    return &grid(at.row, at.col);
  };
  const auto reverse = [&](std::size_t begin, std::size_t end) {
    while (end - begin > 1) {
      const std::size_t low_side = side_of(begin);
      const std::size_t high_side = side_of(end - 1);
      const std::size_t run =
          std::min({(end - begin) / 2, corners[low_side + 1] - begin, end - corners[high_side]});
      T* const low = cell_at(begin);
      T* const high = cell_at(end - 1);
      for (std::ptrdiff_t k = 0; k < static_cast<std::ptrdiff_t>(run); ++k) {
        std::ranges::swap(low[k * side_steps[low_side]], high[-k * side_steps[high_side]]);
      }
      begin += run;
      end -= run;
    }
  };
  const std::size_t shift = ring.reduce(steps);
  reverse(0, shift);
  reverse(shift, ring.length());
  reverse(0, ring.length());
}

}  // namespace gyre::detail
