// Turning one ring at a time, for rows that lie apart in memory.
// Nothing in gyre::detail is part of the public interface.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <gyre/detail/nested_rows.hpp>
#include <gyre/detail/ring.hpp>
#include <vector>

namespace gyre::detail {

/// Calls `visit(row, col)` for the ring's cells of index `begin` to `end - 1`, in that order.
template <class Visit>
void walk_ring(ring ring, std::size_t begin, std::size_t end, Visit visit) {
  const auto signed_size = [](std::size_t size) { return static_cast<std::ptrdiff_t>(size); };
  const auto walk_side = [&](std::size_t side_end, std::ptrdiff_t down, std::ptrdiff_t across) {
    const std::ptrdiff_t count = signed_size(std::min(end, side_end)) - signed_size(begin);
    if (count <= 0) return;
    const cell_position first = ring.position(begin);
    for (std::ptrdiff_t k = 0; k < count; ++k) {
      visit(signed_size(first.row) + k * down, signed_size(first.col) + k * across);
    }
    begin = side_end;
  };
  walk_side(ring.top_right(), 0, 1);
  walk_side(ring.bottom_right(), 1, 0);
  walk_side(ring.bottom_left(), 0, -1);
  walk_side(ring.length(), -1, 0);
}

template <class Rows>
void turn_separate_rows(Rows& grid, std::size_t rows, std::size_t cols, std::int64_t steps) {
  const auto place = [top = std::ranges::begin(grid)](std::ptrdiff_t row, std::ptrdiff_t col) {
    return std::ranges::begin(top[row]) + col;
  };
  std::vector<cell_of<Rows&>> carried;
  for (std::size_t depth = 0; depth < ring_count(rows, cols); ++depth) {
    const ring ring = ring::of(rows, cols, depth);
    carried.clear();
    carried.reserve(ring.length());  // Only the outermost allocates, before any cell moves.
    const auto take = [&](auto row, auto col) {
      carried.push_back(std::ranges::iter_move(place(row, col)));
    };
    const std::size_t shift = ring.reduce(steps);
    if (shift == 0) continue;
    walk_ring(ring, shift, ring.length(), take);
    walk_ring(ring, 0, shift, take);
    auto next = carried.begin();
    walk_ring(ring, 0, ring.length(),
              [&](auto row, auto col) { *place(row, col) = std::ranges::iter_move(next++); });
  }
}

}  // namespace gyre::detail
