// Rings of cells whose size and layout are known only at run time, as a NumPy array's are.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace gyre::python {

/// Cells that do not overlap, at any alignment. Strides count bytes, and may be negative.
struct byte_grid {
  std::byte* data;
  std::size_t rows;
  std::size_t cols;
  std::ptrdiff_t row_stride;
  std::ptrdiff_t col_stride;
  std::size_t cell_bytes;
};

/// Turns every ring by `steps`, which must not be INT64_MIN, with the library's kernels if the
/// layout allows. Throws only std::bad_alloc, before any cell moves.
void turn_all_rings(byte_grid grid, std::int64_t steps);

/// The same with a count for each ring, outermost first.
void turn_each_ring(byte_grid grid, std::vector<std::int64_t> steps);

}  // namespace gyre::python
