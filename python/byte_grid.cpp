#include "byte_grid.hpp"

#include <array>
#include <cstring>
#include <gyre/rings.hpp>
#include <memory>
#include <type_traits>
#include <utility>
#include <vector>

namespace gyre::python {
namespace {

/// NumPy's numbers, and pixels of three or four of them.
using common_cell_sizes = std::index_sequence<1, 2, 3, 4, 6, 8, 12, 16, 24, 32>;

/// If `size` is one of `Sizes`, calls `work` with it as a constant. Returns whether it was.
template <std::size_t... Sizes, class Work>
bool with_constant(std::index_sequence<Sizes...>, std::size_t size, Work work) {
  return ((size == Sizes && (work(std::integral_constant<std::size_t, Sizes>{}), true)) || ...);
}

/// Mirrors and transposes the view until it runs forwards, a row at a time. Each such reflection
/// swaps the two ways round a ring, so this returns the sign to give the steps.
int face_forwards(byte_grid& grid) {
  int sign = 1;
  const auto mirror_if_backwards = [&](std::ptrdiff_t& stride, std::size_t count) {
    if (stride >= 0) return;
    grid.data += stride * static_cast<std::ptrdiff_t>(count - 1);
    stride = -stride;
    sign = -sign;
  };
  mirror_if_backwards(grid.row_stride, grid.rows);
  mirror_if_backwards(grid.col_stride, grid.cols);
  if (grid.row_stride < grid.col_stride) {
    std::swap(grid.rows, grid.cols);
    std::swap(grid.row_stride, grid.col_stride);
    sign = -sign;
  }
  return sign;
}

}  // namespace

void turn_all_rings(byte_grid grid, std::int64_t steps) {
  const std::size_t rings = detail::ring_count(grid.rows, grid.cols);
  if (rings == 0) return;
  steps *= face_forwards(grid);

  const auto row_bytes = static_cast<std::size_t>(grid.row_stride);
  const auto turn_as_view = [&](auto size) {
    using cell = std::array<std::byte, decltype(size)::value>;
    rotate_rings(
        grid_view{reinterpret_cast<cell*>(grid.data), grid.rows, grid.cols, row_bytes / size},
        steps);
  };
  const bool fits_a_view =
      std::cmp_equal(grid.col_stride, grid.cell_bytes) && row_bytes % grid.cell_bytes == 0;
  if (fits_a_view && with_constant(common_cell_sizes{}, grid.cell_bytes, turn_as_view)) return;
  turn_each_ring(grid, std::vector(rings, steps));
}

void turn_each_ring(byte_grid grid, std::span<const std::int64_t> steps) {
  const auto carried =
      std::make_unique_for_overwrite<std::byte[]>(2 * (grid.rows + grid.cols) * grid.cell_bytes);
  const auto turn = [&](auto size) {
    // Copies, since the compiler must assume that writing bytes changes whatever is referred to.
    const auto cell = [grid](std::ptrdiff_t row, std::ptrdiff_t col) {
      return grid.data + row * grid.row_stride + col * grid.col_stride;
    };
    for (std::size_t depth = 0; depth < steps.size(); ++depth) {
      std::byte* in = carried.get();
      const std::byte* out = carried.get();
      detail::carry_ring(
          detail::ring::of(grid.rows, grid.cols, depth), steps[depth],
          [&in, cell, size](auto row, auto col) {
            std::memcpy(std::exchange(in, in + size), cell(row, col), size);
          },
          [&out, cell, size](auto row, auto col) {
            std::memcpy(cell(row, col), std::exchange(out, out + size), size);
          });
    }
  };
  if (!with_constant(common_cell_sizes{}, grid.cell_bytes, turn)) turn(grid.cell_bytes);
}

}  // namespace gyre::python
