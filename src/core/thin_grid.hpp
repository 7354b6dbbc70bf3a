// Tall, thin grids, where scratch for a band's columns would be most of the grid.
#pragma once

#include <cstdint>

#include "core/simd/kernels.hpp"

namespace gyre::detail {

/// Turns every ring of a grid whose rows have no gaps between them, with scratch for one column.
void turn_thin_grid(char* cells, const grid_shape& shape, std::int64_t steps);

}  // namespace gyre::detail
