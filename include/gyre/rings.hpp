// Turning the concentric rings of a grid. One counter-clockwise step:
//
//     1 2 3 4      2 3 4 8
//     5 6 7 8  ->  1 7 7 6
//     9 8 7 6      5 6 8 2
//     5 4 3 2      9 5 4 3
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <gyre/detail/nested_rows.hpp>
#include <gyre/detail/ring_bands.hpp>
#include <gyre/detail/ring_walk.hpp>
#include <gyre/grid_view.hpp>
#include <memory>

namespace gyre {

struct rotate_options {
  /// The most threads to use, the caller's included; at least 1. Small grids use only one.
  unsigned threads = 1;
};

/// Turns every ring of `grid` by `steps` places, counter-clockwise if positive.
/// A middle row or column that forms no ring stays put.
/// Time O(rows * cols) whatever `steps` is; extra memory O(rows + cols) for each thread.
///
/// Throws std::invalid_argument if `options.threads` is 0, or std::bad_alloc, and then the grid
/// is as it was. If moving a cell throws, the cells are left valid but unspecified.
template <std::movable T>
void rotate_rings(grid_view<T> grid, std::int64_t steps, rotate_options options = {}) {
  const detail::grid_shape shape{grid.rows(), grid.cols(), grid.stride(), sizeof(T)};
  const detail::band_plan plan = detail::plan_bands(shape, options.threads);
  if (steps == 0 || detail::ring_count(grid.rows(), grid.cols()) == 0) return;
  if constexpr (detail::has_vector_kernel<T>) {
    if (detail::turn_with_vectors(grid.data(), shape, steps, options.threads)) return;
  }

  const auto scratch =
      std::make_unique_for_overwrite<detail::slot<T>[]>(plan.slots_per_thread * plan.threads);
  detail::for_each_band(shape, plan, [&](detail::band rings, std::size_t thread) {
    if (plan.rings_per_band == 0) {
      detail::turn_ring_in_place(grid, detail::ring::of(shape.rows, shape.cols, rings.first),
                                 steps);
      return;
    }
    detail::slot<T>* const slots = scratch.get() + thread * plan.slots_per_thread;
    detail::turn_band(grid, rings, steps, slots, plan.pitch);
  });
}

/// The same for a grid that is held as rows: a vector of vectors or of strings, a C array, a
/// std::array of std::arrays, or any other random-access range of such ranges.
/// Rows that lie apart in memory, as vectors do, are turned ring by ring on one thread.
///
/// Also throws std::invalid_argument if the rows differ in length, and then the grid is as it was.
template <detail::writable_rows Rows>
void rotate_rings(Rows&& grid, std::int64_t steps, rotate_options options = {}) {
  const auto rows = static_cast<std::size_t>(std::ranges::size(grid));
  const std::size_t cols = detail::row_length(grid, "gyre::rotate_rings");
  if constexpr (detail::packed_rows<Rows>) {
    auto* const cells = reinterpret_cast<detail::cell_of<Rows>*>(std::ranges::data(grid));
    rotate_rings(grid_view{cells, rows, cols}, steps, options);
  } else {
    if (options.threads == 0) {
      throw std::invalid_argument("gyre::rotate_rings: threads must be at least 1");
    }
    detail::turn_separate_rows(grid, rows, cols, steps);
  }
}

/// Where the cell at `from` ends up when rotate_rings turns a `rows` x `cols` grid by `steps`.
/// Time O(1).
///
/// Throws std::out_of_range if `from` is outside the grid, and std::invalid_argument if a side
/// is longer than SIZE_MAX / 8.
[[nodiscard]] cell_position rotated_position(std::size_t rows, std::size_t cols, cell_position from,
                                             std::int64_t steps);

/// The same for sizes of any integer type, such as int.
/// Also throws std::invalid_argument for a negative size.
template <std::integral Rows, std::integral Cols>
[[nodiscard]] cell_position rotated_position(Rows rows, Cols cols, cell_position from,
                                             std::int64_t steps) {
  return rotated_position(
      detail::checked_size(rows, "gyre::rotated_position: the row count is negative"),
      detail::checked_size(cols, "gyre::rotated_position: the column count is negative"), from,
      steps);
}

}  // namespace gyre
