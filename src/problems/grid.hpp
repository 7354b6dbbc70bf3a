#pragma once

#include <cstddef>
#include <cstdint>
#include <gyre/grid_view.hpp>
#include <vector>

namespace gyre {

/// An owned grid of numbers, with the edits that shrinking needs.
struct grid {
  std::size_t rows = 0;
  std::size_t cols = 0;
  std::vector<std::int64_t> cells;

  static grid filled(std::size_t rows, std::size_t cols, std::int64_t value) {
    return {rows, cols, std::vector<std::int64_t>(rows * cols, value)};
  }
  /// Cells 1 to rows * cols in reading order.
  static grid counting(std::size_t rows, std::size_t cols);

  std::int64_t& at(std::size_t row, std::size_t col) { return cells[row * cols + col]; }
  [[nodiscard]] std::int64_t at(std::size_t row, std::size_t col) const {
    return cells[row * cols + col];
  }
  grid_view<std::int64_t> view() { return {cells.data(), rows, cols}; }

  [[nodiscard]] std::int64_t sum() const;
  [[nodiscard]] grid without_rows(std::size_t first, std::size_t count) const;
  [[nodiscard]] grid without_cols(std::size_t first, std::size_t count) const;
  /// Each number replaced by its rank among the distinct ones, from 1.
  [[nodiscard]] grid ranked() const;

  friend bool operator==(const grid&, const grid&) = default;
};

/// A stretch of a list.
struct slice {
  std::size_t first;
  std::size_t count;
};

/// Stretches worth cutting from a list of `size` so that `least` remain, longest first.
std::vector<slice> slices_to_cut(std::size_t size, std::size_t least);

}  // namespace gyre
