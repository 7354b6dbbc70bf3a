#include "byte_grid.hpp"

#include <array>
#include <gyre/rings.hpp>
#include <type_traits>
#include <utility>

#include "unrolled_bands.hpp"

namespace gyre::python {
namespace {

/// Those that the library has vector kernels for.
using kernel_cell_sizes = std::index_sequence<1, 2, 4, 8>;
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
  if (fits_a_view && with_constant(kernel_cell_sizes{}, grid.cell_bytes, turn_as_view)) return;
  turn_each_ring(grid, std::vector(rings, steps));
}

void turn_each_ring(byte_grid grid, std::vector<std::int64_t> steps) {
  if (steps.empty()) return;
  const int sign = face_forwards(grid);
  for (std::int64_t& count : steps) count *= sign;
  const auto turn = [&](auto size) { unrolled_bands<decltype(size)::value>{grid}.turn(steps); };
  if (!with_constant(common_cell_sizes{}, grid.cell_bytes, turn)) {
    unrolled_bands<0>{grid}.turn(steps);
  }
}

}  // namespace gyre::python
