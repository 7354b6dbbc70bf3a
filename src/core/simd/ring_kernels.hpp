// Part of all_kernels.hpp.
//
// A band's columns are transposed into scratch in square tiles. Each ring is then four straight
// sides, its rows in the grid and its columns in scratch, and is turned along them. Last, the
// columns are transposed back. Keeping the rows out of scratch halves what must stay cached.
//
//      r r r r
//      c r r r       At a corner a tile overhangs the columns (c), and takes in cells of the same
//      c c r r       rings' rows (r). While the tiles go back, the rows' ends are kept aside.
//      c c c r
#pragma once

#include "core/simd/side_kernels.hpp"

template <std::size_t Bytes>
class band_turner {
 public:
  band_turner(void* cells, const detail::grid_shape& shape, detail::band rings, void* scratch,
              std::size_t pitch)
      : cells_(static_cast<char*>(cells)),
        left_(line_aligned(static_cast<char*>(scratch))),
        right_(line_aligned(left_ + shape.rows * Bytes)),
        shape_(shape),
        rings_(rings),
        line_bytes_(pitch * Bytes) {}

  void turn(std::int64_t steps) const {
    move_columns<true>();
    for (std::size_t i = 0; i < rings_.count; ++i) turn_ring(i, steps);
    std::array<char, detail::max_band_rings * 4 * vector_bytes> row_ends;
    for_each_row_end(row_ends.data(), [](char* cells, char* kept) { store(kept, load(cells)); });
    move_columns<false>();
    for_each_row_end(row_ends.data(), [](char* cells, char* kept) { store(cells, load(kept)); });
  }

 private:
  static constexpr std::size_t tile = vector_bytes / Bytes;

  static char* line_aligned(char* address) {
    return address + (0 - reinterpret_cast<std::uintptr_t>(address)) % cache_line_bytes;
  }

  [[nodiscard]] char* cell(std::size_t row, std::size_t col) const {
    return cells_ + (row * shape_.stride + col) * Bytes;
  }

  void turn_ring(std::size_t i, std::int64_t steps) const {
    const auto ring = detail::ring::of(shape_.rows, shape_.cols, rings_.first + i);
    const std::size_t shift = ring.reduce(steps);
    if (shift == 0) return;
    // The corners go with the rows. Each side is given by its lowest address.
    char* const top = cell(ring.depth, ring.depth);
    char* const bottom = cell(ring.depth + ring.height - 1, ring.depth);
    char* const left = left_ + i * line_bytes_ + (i + 1) * Bytes;
    char* const right = right_ + i * line_bytes_ + (i + 1) * Bytes;
    const std::size_t across = ring.width;
    const std::size_t down = ring.height - 2;
    const auto end_of = [](char* side, std::size_t count) { return side + count * Bytes - Bytes; };
    char* const spare = left_ + rings_.count * line_bytes_;
    // Past half a lap, the other way round is shorter.
    const bool clockwise = 2 * shift <= ring.length();
    using turner = side_turner<Bytes>;
    (clockwise
         ? turner{{top, right, end_of(bottom, across), end_of(left, down)}, across, down, spare}
         : turner{{left, bottom, end_of(right, down), end_of(top, across)}, down, across, spare})
        .turn(clockwise ? shift : ring.length() - shift);
  }

  template <class Copy>
  void for_each_row_end(char* kept, Copy copy) const {
    for (std::size_t depth = rings_.first; depth < rings_.first + rings_.count; ++depth) {
      for (const std::size_t row : {depth, shape_.rows - 1 - depth}) {
        copy(cell(row, depth), kept);
        copy(cell(row, shape_.cols - depth - tile), kept + vector_bytes);
        kept += 2 * vector_bytes;
      }
    }
  }

  template <bool ToScratch, class InGrid, class InScratch>
  [[gnu::always_inline]] static void move_tile(InGrid in_grid, InScratch in_scratch) {
    if constexpr (ToScratch) {
      transpose<Bytes>(in_grid, in_scratch);
    } else {
      transpose<Bytes>(in_scratch, in_grid);
    }
  }

  // Always inlined: g++ otherwise finds that the call has no effect, and drops it.
  [[gnu::always_inline]] void prefetch_columns(std::size_t first_row, std::size_t end_row) const {
    const std::size_t band_bytes = rings_.count * Bytes;
    for (std::size_t row = first_row; row < end_row; ++row) {
      const char* const left = cell(row, rings_.first);
      const char* const right = cell(row, shape_.cols - rings_.first - rings_.count);
      for (std::size_t at = 0; at < band_bytes; at += cache_line_bytes) {
        __builtin_prefetch(left + at, 0, 2);
        __builtin_prefetch(right + at, 0, 2);
      }
      __builtin_prefetch(left + band_bytes - 1, 0, 2);
      __builtin_prefetch(right + band_bytes - 1, 0, 2);
    }
  }

  /// Out from the top down and back from the bottom up, so each pass starts on the rows that are
  /// still in the cache and the TLB.
  template <bool ToScratch>
  void move_columns() const {
    // Copies, which the compiler need not read again after every store.
    const auto [rows, cols, stride, cell_bytes] = shape_;
    const auto [first, count] = rings_;
    const std::size_t row_bytes = stride * Bytes;
    const std::size_t line_bytes = line_bytes_;
    char* const cells = cells_;
    char* const left_lines = left_;
    char* const right_lines = right_;

    const std::size_t strips = (rows - 2 * first + tile - 1) / tile;
    const auto row_of = [strips, first = first](std::size_t strip) {
      return first + (ToScratch ? strip : strips - 1 - strip) * tile;
    };
    constexpr std::size_t strips_ahead = 16 / tile;
    const bool is_cached = rows * cols * Bytes <= cached_grid_bytes;
    // A burst of prefetches stalls, so each tile of a strip brings in a few of the rows ahead.
    const std::size_t rows_per_tile = (tile * tile + count - 1) / count;
    for (std::size_t strip = 0; strip < strips; ++strip) {
      const std::size_t row = row_of(strip);
      const bool prefetch = !is_cached && strip + strips_ahead + 1 < strips;
      for (std::size_t i = 0; i < count; i += tile) {
        if (prefetch) {
          const std::size_t ahead = row_of(strip + strips_ahead);
          const std::size_t done = i / tile * rows_per_tile;
          prefetch_columns(ahead + done, ahead + std::min(done + rows_per_tile, tile));
        }
        const std::size_t depth = first + i;
        if (row < depth || row >= rows - depth) break;
        const std::size_t top = std::min(row, rows - depth - tile);
        char* const left = cells + top * row_bytes + depth * Bytes;
        char* const right = cells + top * row_bytes + (cols - depth - tile) * Bytes;
        char* const left_line = left_lines + i * line_bytes + (top - first) * Bytes;
        char* const right_line = right_lines + (i + tile - 1) * line_bytes + (top - first) * Bytes;
        move_tile<ToScratch>([=](std::size_t k) { return left + k * row_bytes; },
                             [=](std::size_t k) { return left_line + k * line_bytes; });
        move_tile<ToScratch>([=](std::size_t k) { return right + k * row_bytes; },
                             [=](std::size_t k) { return right_line - k * line_bytes; });
      }
    }
  }

  char* cells_;
  /// The outermost ring's columns, from the top down. Each further ring's lie one line on.
  char* left_;
  char* right_;
  detail::grid_shape shape_;
  detail::band rings_;
  std::size_t line_bytes_;
};

template <std::size_t Bytes>
void turn_band(void* cells, const detail::grid_shape& shape, detail::band rings, std::int64_t steps,
               void* scratch, std::size_t pitch) {
  band_turner<Bytes>{cells, shape, rings, scratch, pitch}.turn(steps);
}
