#include <algorithm>
#include <chrono>
#include <cmath>
#include <exception>
#include <gyre/rings.hpp>
#include <limits>
#include <stdexcept>
#include <thread>
#include <vector>

#include "core/simd/kernels.hpp"
#include "core/thin_grid.hpp"

namespace gyre {
namespace detail {
namespace {

using simd::cache_line_bytes;

constexpr std::size_t least_bytes_per_thread = std::size_t{1} << 20;
/// A grid up to this size is taken to be in the cache.
constexpr std::size_t cached_grid_bytes = std::size_t{1} << 20;
/// Each ring of a band keeps two lines of the L1 cache busy.
constexpr std::size_t most_usual_rings = 128;
constexpr std::size_t wide_band_bytes = 8 * cache_line_bytes;
/// Trying one wide band among this many costs little if it loses.
constexpr std::size_t bands_to_spare = 16;

std::size_t grid_bytes(const grid_shape& shape) {
  return shape.rows * shape.cols * shape.cell_bytes;
}

/// In a thin grid a band is most of the cells; scratch must not double the memory.
std::size_t most_scratch_bytes(const grid_shape& shape) {
  return std::max(std::size_t{8} << 20, grid_bytes(shape) / 4);
}

/// Every visit to a row of a large grid misses the cache and the TLB. A wider band makes fewer
/// visits, which pays as long as its columns stay in the last-level cache.
std::size_t usual_band_bytes(const grid_shape& shape) {
  constexpr std::size_t most_rows_for_wide_bands = 5000;
  return (shape.rows <= most_rows_for_wide_bands ? 4 : 2) * cache_line_bytes;
}

/// Under this width, a quarter of the grid is not scratch enough for bands of a whole cache line.
bool is_thin(const grid_shape& shape) {
  constexpr std::size_t least_rows_per_col = 256;  // Its rings' rows move a cell at a time.
  constexpr std::size_t least_cols = 4;  // With fewer, reversals in place take fewer passes.
  return shape.stride == shape.cols && shape.cols >= least_cols &&
         shape.cols * shape.cell_bytes <= 8 * cache_line_bytes &&
         shape.rows >= least_rows_per_col * shape.cols;
}

std::size_t useful_threads(const grid_shape& shape, std::size_t rings_per_band, unsigned threads) {
  const std::size_t bands =
      ring_count(shape.rows, shape.cols) / std::max<std::size_t>(rings_per_band, 1);
  return std::clamp<std::size_t>(std::min(bands, grid_bytes(shape) / least_bytes_per_thread), 1,
                                 threads);
}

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

/// Calls `turn(rings, thread_index)` once on each thread, and rethrows what any call throws.
template <class Turn>
void for_each_share(const grid_shape& shape, std::size_t band_rings, std::size_t threads,
                    Turn turn) {
  const auto turn_share = [&](std::size_t thread) {
    const std::size_t begin = thread == 0 ? 0 : share_boundary(shape, band_rings, thread, threads);
    turn(band{begin, share_boundary(shape, band_rings, thread + 1, threads) - begin}, thread);
  };
  if (threads == 1) return turn_share(0);

  std::vector<std::exception_ptr> errors(threads);
  const auto guarded_share = [&](std::size_t thread) {
    try {
      turn_share(thread);
    } catch (...) {
      errors[thread] = std::current_exception();
    }
  };
  std::vector<std::thread> helpers;
  helpers.reserve(threads);
  for (std::size_t thread = 1; thread < threads; ++thread) {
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

/// Where a miss in the TLB is dear, as in some virtual machines, bands too wide for the cache are
/// the quicker. No processor reports that, so a grid with rings to spare tries both widths.
void turn_at_the_quicker_width(simd::band_work work, band rings, std::size_t widest) {
  const auto turn = simd::ring_kernels_for(work.shape.cell_bytes).turn_bands;
  const auto time_some = [&](const simd::band_work& tried) {
    const auto start = std::chrono::steady_clock::now();
    turn(tried, {rings.first, widest});
    rings = {rings.first + widest, rings.count - widest};
    return std::chrono::steady_clock::now() - start;
  };
  if (widest > work.rings_per_band && rings.count >= bands_to_spare * widest) {
    simd::band_work wide = work;
    wide.rings_per_band = widest;
    const auto wide_time = time_some(wide);
    if (wide_time < time_some(work)) work = wide;
  }
  turn(work, rings);
}

}  // namespace

band_plan plan_bands(const grid_shape& shape, unsigned threads) {
  if (threads == 0) throw std::invalid_argument("gyre::rotate_rings: threads must be at least 1");
  const std::size_t rings = ring_count(shape.rows, shape.cols);
  if (rings == 0) return {0, 0, 0, 1};
  const std::size_t length = ring::of(shape.rows, shape.cols, 0).length();
  const std::size_t pitch = simd::spread_pitch(length * shape.cell_bytes) / shape.cell_bytes;
  constexpr std::size_t least_band_rings = 8;
  const std::size_t wanted =
      std::clamp(usual_band_bytes(shape) / shape.cell_bytes, least_band_rings, max_band_rings);
  const std::size_t rings_per_band =
      std::min({wanted, most_scratch_bytes(shape) / (pitch * shape.cell_bytes), rings});
  return {rings_per_band, pitch, rings_per_band * pitch,
          useful_threads(shape, rings_per_band, threads)};
}

void for_each_band(const grid_shape& shape, const band_plan& plan,
                   const std::function<void(band, std::size_t)>& turn) {
  const std::size_t band_rings = std::max<std::size_t>(plan.rings_per_band, 1);
  for_each_share(shape, band_rings, plan.threads, [&](band share, std::size_t thread) {
    for (std::size_t done = 0; done < share.count; done += band_rings)
      turn({share.first + done, std::min(band_rings, share.count - done)}, thread);
  });
}

bool turn_with_vectors(void* cells, const grid_shape& shape, std::int64_t steps, unsigned threads) {
  if (is_thin(shape)) {
    turn_thin_grid(static_cast<char*>(cells), shape, steps);
    return true;
  }

  const std::size_t row_bytes = shape.cols * shape.cell_bytes;
  const std::size_t budget = most_scratch_bytes(shape);
  const std::size_t group = simd::widest_vector_bytes / shape.cell_bytes;
  const std::size_t line_bytes =
      simd::spread_pitch(shape.rows * shape.cell_bytes + simd::widest_vector_bytes);
  const std::size_t line_pairs = (budget - std::min(budget, row_bytes)) / (2 * line_bytes);
  if (shape.cols < group || line_pairs <= group) return false;
  const std::size_t rings = ring_count(shape.rows, shape.cols);
  const std::size_t most_rings = std::min(line_pairs - 1, rings + group - 1) / group * group;
  const std::size_t usual =
      std::min({usual_band_bytes(shape) / shape.cell_bytes, most_usual_rings, most_rings});
  const std::size_t wide =
      std::min({wide_band_bytes / shape.cell_bytes, 2 * most_usual_rings, most_rings});
  const std::size_t widest = rings >= bands_to_spare * wide ? wide : usual;

  const std::size_t shares = useful_threads(shape, usual, threads);
  const std::size_t lines_bytes = 2 * (widest + 1) * line_bytes;
  const std::size_t share_bytes = lines_bytes + simd::spread_pitch(row_bytes);
  const auto scratch =
      std::make_unique_for_overwrite<char[]>(shares * share_bytes + cache_line_bytes);
  char* const aligned =
      scratch.get() + (0 - reinterpret_cast<std::uintptr_t>(scratch.get())) % cache_line_bytes;
  for_each_share(shape, usual, shares, [&](band share, std::size_t thread) {
    char* const lines = aligned + thread * share_bytes;
    turn_at_the_quicker_width(
        {static_cast<char*>(cells), shape, steps, usual, grid_bytes(shape) > cached_grid_bytes,
         lines, line_bytes, lines + lines_bytes},
        share, widest);
  });
  return true;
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
