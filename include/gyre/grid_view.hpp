#pragma once

#include <concepts>
#include <cstddef>
#include <limits>
#include <stdexcept>
#include <type_traits>

namespace gyre {
namespace detail {

template <std::integral Size>
constexpr std::size_t checked_size(Size size, const char* if_negative) {
  if constexpr (std::is_signed_v<Size>) {
    if (size < 0) throw std::invalid_argument(if_negative);
  }
  return static_cast<std::size_t>(size);
}

}  // namespace detail

/// A zero-based position in a grid.
struct cell_position {
  std::size_t row = 0;
  std::size_t col = 0;

  friend constexpr bool operator==(cell_position, cell_position) = default;
};

/// A row-major rectangle of the caller's memory. It owns nothing and is cheap to copy.
template <class T>
class grid_view {
 public:
  /// Views `rows * cols` contiguous cells. Throws as the constructor below does.
  constexpr grid_view(T* data, std::size_t rows, std::size_t cols)
      : grid_view(data, rows, cols, cols) {}

  /// Views rows that start `stride` elements apart, such as part of a larger grid.
  /// Throws std::invalid_argument if `stride < cols`, if a grid with cells has no `data`,
  /// or if the grid could not fit in memory.
  constexpr grid_view(T* data, std::size_t rows, std::size_t cols, std::size_t stride)
      : data_(data), rows_(rows), cols_(cols), stride_(stride) {
    if (stride < cols) {
      throw std::invalid_argument("gyre::grid_view: the row stride is less than the column count");
    }
    if (rows == 0 || cols == 0) return;
    if (data == nullptr) throw std::invalid_argument("gyre::grid_view: data is null");
    constexpr std::size_t most_cells = std::numeric_limits<std::ptrdiff_t>::max() / sizeof(T);
    if (cols > most_cells || rows - 1 > (most_cells - cols) / stride) {
      throw std::invalid_argument("gyre::grid_view: the grid is larger than the address space");
    }
  }

  /// The same two, for sizes of any integer type, such as int.
  /// They also throw std::invalid_argument for a negative size.
  template <std::integral Rows, std::integral Cols>
  constexpr grid_view(T* data, Rows rows, Cols cols) : grid_view(data, rows, cols, cols) {}

  template <std::integral Rows, std::integral Cols, std::integral Stride>
  constexpr grid_view(T* data, Rows rows, Cols cols, Stride stride)
      : grid_view{data, detail::checked_size(rows, "gyre::grid_view: the row count is negative"),
                  detail::checked_size(cols, "gyre::grid_view: the column count is negative"),
                  detail::checked_size(stride, "gyre::grid_view: the row stride is negative")} {}

  /// A view of mutable cells converts to a view of const ones.
  template <class Mutable>
  requires(std::is_same_v<const Mutable, T> &&
           !std::is_const_v<Mutable>) constexpr grid_view(grid_view<Mutable> other) noexcept
      : data_(other.data()), rows_(other.rows()), cols_(other.cols()), stride_(other.stride()) {}

  [[nodiscard]] constexpr T* data() const noexcept { return data_; }
  [[nodiscard]] constexpr std::size_t rows() const noexcept { return rows_; }
  [[nodiscard]] constexpr std::size_t cols() const noexcept { return cols_; }
  [[nodiscard]] constexpr std::size_t stride() const noexcept { return stride_; }

  /// The cell at (`row`, `col`), which must be inside the grid. Time O(1).
  constexpr T& operator()(std::size_t row, std::size_t col) const noexcept {
    return data_[row * stride_ + col];
  }

 private:
  T* data_;
  std::size_t rows_;
  std::size_t cols_;
  std::size_t stride_;
};

}  // namespace gyre
