#include <algorithm>
#include <cmath>
#include <exception>
#include <gyre/rings.hpp>
#include <limits>
#include <stdexcept>
#include <thread>
#include <vector>

#include "core/simd/kernels.hpp"

namespace gyre {
namespace detail {
namespace {

using simd::cache_line_bytes;

constexpr std::size_t least_bytes_per_thread = std::size_t{1} << 20;
constexpr std::size_t free_scratch_bytes = std::size_t{8} << 20;

/// The depth before which lies `part / parts` of the area, rounded to whole bands.
std::size_t share_boundary(const grid_shape& shape, std::size_t band_rings, std::size_t part,
                           std::size_t parts) {
  const std::size_t rings = ring_count(shape.rows, shape.cols);
  if (part == parts) return rings;
  // Solves (rows - 2d)(cols - 2d) = inner for d.
  const auto rows = static_cast<double>(shape.rows);
  const auto cols = static_cast<double>(shape.cols);
  const double inner = rows * cols * static_cast<double>(parts - part) / static_cast<double>(parts);
  const double depth = (rows + cols - std::sqrt((rows - cols) * (rows - cols) + 4 * inner)) / 4;
  const auto bands = static_cast<std::size_t>(std::lround(depth / static_cast<double>(band_rings)));
  return std::min(rings, bands * band_rings);
}

}  // namespace

band_plan plan_bands(const grid_shape& shape, unsigned threads) {
  if (threads == 0) throw std::invalid_argument("gyre::rotate_rings: threads must be at least 1");
  const std::size_t rings = ring_count(shape.rows, shape.cols);
  if (rings == 0) return {0, 0, 0, 1};
  const std::size_t grid_bytes = shape.rows * shape.cols * shape.cell_bytes;

  // A line holds its ring, or its two columns aligned to cache lines. An odd number of cache lines
  // keeps the lines of a band out of each other's cache sets.
  const std::size_t line_cells = std::max<std::size_t>(cache_line_bytes / shape.cell_bytes, 1);
  const std::size_t length = ring::of(shape.rows, shape.cols, 0).length();
  const std::size_t pitch = ((length / line_cells + 3) | 1U) * line_cells;

  // Every visit to a row of a large grid misses the cache and the TLB. A wider band makes fewer
  // visits, which pays as long as its columns stay in the last-level cache.
  constexpr std::size_t most_rows_for_wide_bands = 5000;
  const std::size_t band_bytes = (grid_bytes <= simd::cached_grid_bytes    ? 1
                                  : shape.rows <= most_rows_for_wide_bands ? 4
                                                                           : 2) *
                                 cache_line_bytes;
  const std::size_t wanted =
      std::clamp(band_bytes / shape.cell_bytes, simd::ring_group, max_band_rings);
  // In a thin grid a band is most of the cells; scratch must not double the memory.
  const std::size_t affordable =
      std::max(free_scratch_bytes, grid_bytes / 4) / (pitch * shape.cell_bytes);
  std::size_t rings_per_band = std::min(wanted, affordable);
  if (rings_per_band > simd::ring_group) rings_per_band -= rings_per_band % simd::ring_group;
  rings_per_band = std::min(rings_per_band, rings);

  const std::size_t useful_threads = std::min(rings / std::max<std::size_t>(rings_per_band, 1),
                                              grid_bytes / least_bytes_per_thread);
  const std::size_t lines = rings_per_band + (rings_per_band >= simd::ring_group ? 1 : 0);
  return {rings_per_band, pitch, lines * pitch,
          std::clamp<std::size_t>(useful_threads, 1, threads)};
}

void for_each_band(const grid_shape& shape, const band_plan& plan,
                   const std::function<void(band, std::size_t)>& turn) {
  const std::size_t band_rings = std::max<std::size_t>(plan.rings_per_band, 1);
  const auto turn_share = [&](std::size_t thread) {
    const std::size_t begin =
        thread == 0 ? 0 : share_boundary(shape, band_rings, thread, plan.threads);
    const std::size_t end = share_boundary(shape, band_rings, thread + 1, plan.threads);
    for (std::size_t first = begin; first < end; first += band_rings) {
      turn({first, std::min(band_rings, end - first)}, thread);
    }
  };
  if (plan.threads == 1) return turn_share(0);

  std::vector<std::exception_ptr> errors(plan.threads);
  const auto guarded_share = [&](std::size_t thread) {
    try {
      turn_share(thread);
    } catch (...) {
      errors[thread] = std::current_exception();
    }
  };
  std::vector<std::thread> helpers;
  helpers.reserve(plan.threads);
  for (std::size_t thread = 1; thread < plan.threads; ++thread) {
    try {
      helpers.emplace_back(guarded_share, thread);
    } catch (const std::exception&) {
      guarded_share(thread);  // No thread to be had; the result must still be whole.
    }
  }
  guarded_share(0);
  for (std::thread& helper : helpers) helper.join();
  for (const std::exception_ptr& error : errors) {
    if (error) std::rethrow_exception(error);
  }
}

band turn_band_with_vectors(void* cells, const grid_shape& shape, band rings, std::int64_t steps,
                            void* scratch, std::size_t pitch) {
  // The kernel's tiles overhang a column's ends into the rows, which must be long enough.
  std::size_t count = rings.count - rings.count % simd::ring_group;
  while (count > 0 &&
         ring::of(shape.rows, shape.cols, rings.first + count - 1).width < simd::ring_group) {
    count -= simd::ring_group;
  }
  if (count > 0) {
    const simd::kernels& kernels = simd::active_kernels();
    const auto kernel = shape.cell_bytes == 4 ? kernels.turn_band_32 : kernels.turn_band_64;
    kernel(cells, shape, {rings.first, count}, steps, scratch, pitch);
  }
  return {rings.first + count, rings.count - count};
}

}  // namespace detail

cell_position rotated_position(std::size_t rows, std::size_t cols, cell_position from,
                               std::int64_t steps) {
  if (from.row >= rows || from.col >= cols) {
    throw std::out_of_range("gyre::rotated_position: the cell is outside the grid");
  }
  if (std::max(rows, cols) > std::numeric_limits<std::size_t>::max() / 8) {
    throw std::invalid_argument("gyre::rotated_position: the grid is too large");
  }
  const std::size_t depth =
      std::min({from.row, from.col, rows - 1 - from.row, cols - 1 - from.col});
  if (depth >= detail::ring_count(rows, cols)) return from;
  const auto ring = detail::ring::of(rows, cols, depth);
  return ring.position(ring.wrap(ring.index(from) + ring.length() - ring.reduce(steps)));
}

}  // namespace gyre
