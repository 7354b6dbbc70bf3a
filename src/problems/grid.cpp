#include "problems/grid.hpp"

#include <algorithm>
#include <numeric>

namespace gyre {
namespace {

bool contains(slice cut, std::size_t index) {
  return index >= cut.first && index < cut.first + cut.count;
}

grid without(const grid& whole, slice rows, slice cols) {
  grid rest{whole.rows - rows.count, whole.cols - cols.count, {}};
  for (std::size_t row = 0; row < whole.rows; ++row) {
    for (std::size_t col = 0; col < whole.cols && !contains(rows, row); ++col) {
      if (!contains(cols, col)) rest.cells.push_back(whole.at(row, col));
    }
  }
  return rest;
}

}  // namespace

grid grid::counting(std::size_t rows, std::size_t cols) {
  grid counted = filled(rows, cols, 0);
  std::iota(counted.cells.begin(), counted.cells.end(), 1);
  return counted;
}

std::int64_t grid::sum() const {
  return std::accumulate(cells.begin(), cells.end(), std::int64_t{0});
}

grid grid::without_rows(std::size_t first, std::size_t count) const {
  return without(*this, {first, count}, {0, 0});
}

grid grid::without_cols(std::size_t first, std::size_t count) const {
  return without(*this, {0, 0}, {first, count});
}

grid grid::ranked() const {
  std::vector<std::int64_t> distinct = cells;
  std::sort(distinct.begin(), distinct.end());
  distinct.erase(std::unique(distinct.begin(), distinct.end()), distinct.end());
  grid ranks = *this;
  for (std::int64_t& cell : ranks.cells) {
    cell = std::lower_bound(distinct.begin(), distinct.end(), cell) - distinct.begin() + 1;
  }
  return ranks;
}

std::vector<slice> slices_to_cut(std::size_t size, std::size_t least) {
  std::vector<slice> cuts;
  if (size <= least) return cuts;
  constexpr std::size_t most_places = 8;
  for (std::size_t count = size - least; count > 0; count = count == 3 ? 2 : count / 2) {
    const std::size_t room = size - count;
    const std::size_t gaps = std::min(room, count > 2 ? 1 : most_places);
    for (std::size_t gap = 0; gap <= gaps; ++gap) cuts.push_back({room - gap * room / gaps, count});
  }
  return cuts;
}

}  // namespace gyre
