// The geometry of one ring. Nothing in gyre::detail is part of the public interface.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <gyre/grid_view.hpp>

namespace gyre::detail {

constexpr std::size_t ring_count(std::size_t rows, std::size_t cols) {
  return std::min(rows, cols) / 2;
}

/// A ring's cells are indexed clockwise from its top left corner, so a counter-clockwise turn
/// by s puts the cell of index i + s at index i.
///
///      0  1  2  3      top_right() = 3
///      9        4      bottom_right() = 5
///      8  7  6  5      bottom_left() = 8
struct ring {
  std::size_t depth;
  std::size_t height;
  std::size_t width;

  /// Ring `depth` of a grid; 0 is the outermost.
  static constexpr ring of(std::size_t rows, std::size_t cols, std::size_t depth) {
    return {depth, rows - 2 * depth, cols - 2 * depth};
  }

  [[nodiscard]] constexpr std::size_t top_right() const { return width - 1; }
  [[nodiscard]] constexpr std::size_t bottom_right() const { return width + height - 2; }
  [[nodiscard]] constexpr std::size_t bottom_left() const { return bottom_right() + width - 1; }
  [[nodiscard]] constexpr std::size_t length() const { return 2 * bottom_right(); }

  /// `steps` as a counter-clockwise turn in [0, length).
  [[nodiscard]] constexpr std::size_t reduce(std::int64_t steps) const {
    if (steps >= 0) return static_cast<std::uint64_t>(steps) % length();
    return length() - 1 - static_cast<std::uint64_t>(-(steps + 1)) % length();
  }

  /// `index` modulo the length, for an index under twice the length.
  [[nodiscard]] constexpr std::size_t wrap(std::size_t index) const {
    return index < length() ? index : index - length();
  }

  [[nodiscard]] constexpr cell_position position(std::size_t index) const {
    if (index <= top_right()) return {depth, depth + index};
    if (index <= bottom_right()) return {depth + index - top_right(), depth + width - 1};
    if (index <= bottom_left()) return {depth + height - 1, depth + bottom_left() - index};
    return {depth + length() - index, depth};
  }

  [[nodiscard]] constexpr std::size_t index(cell_position cell) const {
    const std::size_t down = cell.row - depth;
    const std::size_t across = cell.col - depth;
    return down == 0 || across == width - 1 ? down + across : length() - down - across;
  }
};

}  // namespace gyre::detail
