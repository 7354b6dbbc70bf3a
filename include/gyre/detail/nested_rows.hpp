// Grids that are held as a range of rows. Nothing in gyre::detail is part of the public interface.
#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <gyre/grid_view.hpp>
#include <ranges>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <vector>

namespace gyre::detail {

template <class Range>
concept indexable = std::ranges::random_access_range<Range> && std::ranges::sized_range<Range>;

template <class Rows>
using row_of = std::ranges::range_reference_t<Rows>;

template <class Rows>
using cell_of = std::ranges::range_value_t<row_of<Rows>>;

template <class Rows>
concept nested_rows = indexable<Rows> && indexable<row_of<Rows>>;

/// Rows that outlive the call, of cells that can be assigned. std::permutable would say the
/// latter, but it refuses std::vector<bool>.
template <class Rows>
concept writable_rows = nested_rows<Rows> && std::ranges::borrowed_range<Rows> &&
    std::ranges::borrowed_range<row_of<Rows>> && std::movable<cell_of<Rows>> &&
    std::is_assignable_v<std::ranges::range_reference_t<row_of<Rows>>, cell_of<Rows>>;

template <class Row>
inline constexpr bool is_bare_array = std::is_bounded_array_v<Row>;

template <class T, std::size_t Size>
inline constexpr bool is_bare_array<std::array<T, Size>> =
    sizeof(std::array<T, Size>) == Size * sizeof(T);

/// Rows whose cells all lie end to end, as in a C array.
template <class Rows>
concept packed_rows =
    std::ranges::contiguous_range<Rows> && is_bare_array<std::ranges::range_value_t<Rows>>;

/// The length that all rows share, or 0 if there are none.
/// Throws std::invalid_argument, in the name of `caller`, if they differ.
template <nested_rows Rows>
std::size_t row_length(Rows& rows, const char* caller) {
  std::size_t first = 0;
  std::size_t index = 0;
  for (auto&& row : rows) {
    const auto length = static_cast<std::size_t>(std::ranges::size(row));
    if (index == 0) first = length;
    if (length != first) {
      throw std::invalid_argument(std::string{caller} + ": the rows are ragged: row " +
                                  std::to_string(index) + " has length " + std::to_string(length) +
                                  ", but row 0 has length " + std::to_string(first));
    }
    ++index;
  }
  return first;
}

template <class Rows>
concept int32_rows = nested_rows<const Rows> && std::same_as<cell_of<const Rows>, std::int32_t>;

/// A copy of some rows, laid end to end. Throws as row_length does.
class joined_rows {
 public:
  template <int32_rows Rows>
  joined_rows(const Rows& rows, const char* caller)
      : rows_(std::ranges::size(rows)), cols_(row_length(rows, caller)) {
    cells_.reserve(rows_ * cols_);
    for (auto&& row : rows) {
      cells_.insert(cells_.end(), std::ranges::begin(row), std::ranges::end(row));
    }
  }

  [[nodiscard]] grid_view<const std::int32_t> view() const { return {cells_.data(), rows_, cols_}; }

 private:
  std::size_t rows_;
  std::size_t cols_;
  std::vector<std::int32_t> cells_;
};

}  // namespace gyre::detail
