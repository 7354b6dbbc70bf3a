// Part of all_kernels.hpp.
//
// A band's columns are transposed into scratch in square tiles. Each ring is then four straight
// sides, its rows in the grid and its columns in scratch, and is turned along them. Keeping the
// rows out of scratch halves what must stay cached. One sweep along the grid then puts the band's
// columns back and takes out the next band's, which lie in the same pages.
//
//      r r r r
//      c r r r       At a corner a tile overhangs the columns (c), and takes in cells of the same
//      c c r r       rings' rows (r). Only the columns' cells go back.
//      c c c r
#pragma once

#include "core/simd/side_kernels.hpp"

template <std::size_t Bytes>
class band_turner {
 public:
  explicit band_turner(const band_work& work) : work_(work) {}

  void turn(detail::band rings) const {
    const std::size_t end = rings.first + rings.count;
    detail::band held{rings.first, 0};
    // Each sweep starts where the last one ended, on the rows that are still cached.
    for (bool downwards = true; held.first < end; downwards = !downwards) {
      const std::size_t first = held.first + held.count;
      const detail::band next{first, std::min(work_.rings_per_band, end - first)};
      exchange_columns(held, next, downwards);
      for (std::size_t index = 0; index < next.count; ++index) turn_ring(first + index, index);
      held = next;
    }
  }

 private:
  static constexpr std::size_t tile = tile_side<Bytes>;
  /// Few, because a stride of 2^k puts them all in the same cache sets.
  static constexpr std::size_t prefetch_rows = 16;

  [[nodiscard]] char* cell(std::size_t row, std::size_t col) const {
    return work_.cells + (row * work_.shape.stride + col) * Bytes;
  }

  /// Where scratch holds a cell of a column of the band's `index`th ring. A turn writes the column
  /// to the line before the one that it `Arrived` in, so none of its cells has to be saved first.
  template <bool Right, bool Arrived>
  [[nodiscard]] char* slot(std::size_t index, std::size_t row) const {
    const std::size_t line = Arrived ? index + 1 : index;
    return work_.lines + (Right ? 2 * work_.rings_per_band + 1 - line : line) * work_.line_bytes +
           row * Bytes;
  }

  void turn_ring(std::size_t depth, std::size_t index) const {
    const auto ring = detail::ring::of(work_.shape.rows, work_.shape.cols, depth);
    const std::size_t shift = ring.reduce(work_.steps);
    char* const top = cell(depth, depth);
    char* const bottom = cell(depth + ring.height - 1, depth);
    const moved_column left{slot<false, true>(index, depth + 1),
                            slot<false, false>(index, depth + 1)};
    const moved_column right{slot<true, true>(index, depth + 1),
                             slot<true, false>(index, depth + 1)};
    const auto inwards =
        static_cast<std::ptrdiff_t>(work_.prefetches ? work_.shape.stride * Bytes : 0);
    // Past half a lap, the other way round is shorter.
    if (2 * shift <= ring.length()) {
      turn_sides<Bytes, false>(ring, shift, top, bottom, right, left, work_.spare_row, inwards);
    } else {
      turn_sides<Bytes, true>(ring, ring.length() - shift, top, bottom, left, right,
                              work_.spare_row, inwards);
    }
  }

  void exchange_columns(detail::band held, detail::band next, bool downwards) const {
    const std::size_t rows = work_.shape.rows;
    if (!work_.prefetches) {
      move_columns<false>(held, 0, rows, 0);
      move_columns<true>(next, 0, rows, 0);
      return;
    }
    const std::size_t strips = (rows - 2 * held.first + tile - 1) / tile;
    const std::size_t strips_ahead = (prefetch_rows + tile - 1) / tile;
    const auto distance =
        static_cast<std::ptrdiff_t>(strips_ahead * tile * work_.shape.stride * Bytes);
    for (std::size_t strip = 0; strip < strips; ++strip) {
      const std::size_t top = held.first + (downwards ? strip : strips - 1 - strip) * tile;
      const bool near_end = strip + strips_ahead + 1 >= strips;
      const std::ptrdiff_t ahead = near_end ? 0 : downwards ? distance : -distance;
      move_columns<false>(held, top, top + tile, ahead);
      move_columns<true>(next, top, top + tile, ahead);
    }
  }

  /// Moves the cells of a band's columns that lie in the rows from `begin` to `end`, and prefetches
  /// those that lie `ahead` bytes on, unless that is 0.
  template <bool ToScratch>
  [[gnu::noinline]] void move_columns(detail::band rings, std::size_t begin, std::size_t end,
                                      std::ptrdiff_t ahead) const {
    if (rings.count == 0) return;
    // Copies, which the compiler need not read again after every store.
    const std::size_t row_bytes = work_.shape.stride * Bytes;
    const std::size_t line_bytes = work_.line_bytes;
    const std::size_t last_row = work_.shape.rows - 1 - rings.first;
    end = std::min(end, last_row);
    for (std::size_t top = std::max(begin, rings.first); top < end; top += tile) {
      const std::size_t above = top - rings.first;
      const std::size_t below = last_row - top;
      const std::size_t reached = std::min(rings.count, std::min(above + 1, below));
      // An overhang does no harm on the way to scratch.
      const std::size_t filled = ToScratch ? std::min(above + tile, below + 1)
                                           : std::min(above, below - std::min(below, tile - 1));
      const std::size_t tiles = std::min(rings.count, filled) / tile;
      char* left = cell(top, rings.first);
      char* right = cell(top, work_.shape.cols - rings.first);
      char* left_line = slot<false, ToScratch>(0, top);
      char* right_line = slot<true, ToScratch>(0, top) + line_bytes;
      const char* const left_ahead = left + ahead;
      const char* const right_ahead = right + ahead - tiles * vector_bytes;
      std::size_t fetched_rows = 0;
      for (std::size_t done = 1; done <= tiles; ++done) {
        // A burst of prefetches stalls, so each tile brings in its share of the rows.
        for (; ahead != 0 && fetched_rows * tiles < done * tile; ++fetched_rows) {
          prefetch(left_ahead + fetched_rows * row_bytes, tiles * vector_bytes);
          prefetch(right_ahead + fetched_rows * row_bytes, tiles * vector_bytes);
        }
        move_tile<Bytes, ToScratch>(left, row_bytes, left_line, line_bytes);
        left += vector_bytes;
        left_line += tile * line_bytes;
        right -= vector_bytes;
        right_line -= tile * line_bytes;
        move_tile<Bytes, ToScratch>(right, row_bytes, right_line, line_bytes);
      }
      for (std::size_t index = tiles * tile; index < reached; index += tile) {
        move_ragged_tile<ToScratch, false>(rings, index, top);
        move_ragged_tile<ToScratch, true>(rings, index, top);
      }
    }
  }

  /// Moves a tile that the columns do not fill: one at a corner, or one of the last few rings.
  template <bool ToScratch, bool Right>
  [[gnu::noinline]] void move_ragged_tile(detail::band rings, std::size_t index,
                                          std::size_t top) const {
    const std::size_t depth = rings.first + index;
    const std::size_t count = std::min(rings.count - index, tile);
    const std::size_t above = top - depth;
    const std::size_t below = work_.shape.rows - 1 - depth - top;
    const std::size_t row_bytes = work_.shape.stride * Bytes;
    const std::size_t line_bytes = work_.line_bytes;
    const auto cells_in_row = [=](std::size_t row) {
      return std::min(count, std::min(above + row, below - row));
    };

    if (work_.shape.cols - 2 * depth < tile) {
      // A vector would reach past these rings, to those of another thread.
      char* const edge = cell(top, Right ? work_.shape.cols - 1 - depth : depth);
      char* const line = slot<Right, ToScratch>(index, top);
      for (std::size_t row = 0; row < std::min(tile, below); ++row) {
        for (std::size_t i = 0; i < cells_in_row(row); ++i) {
          move_cell<Bytes, ToScratch>(
              (Right ? edge - i * Bytes : edge + i * Bytes) + row * row_bytes,
              (Right ? line - i * line_bytes : line + i * line_bytes) + row * Bytes);
        }
      }
      return;
    }

    char* const corner = cell(top, Right ? work_.shape.cols - depth - tile : depth);
    char* const lines = slot<Right, ToScratch>(Right ? index + tile - 1 : index, top);
    spare_tile<Bytes> spare;
    if constexpr (ToScratch) {
      if (below + 1 >= tile) return transpose_tile<Bytes>(corner, row_bytes, lines, line_bytes);
      for (std::size_t row = 0; row < tile; ++row)
        store(spare.row(row), load(corner + std::min(row, below) * row_bytes));
      transpose_tile<Bytes>(spare.cells, vector_bytes, lines, line_bytes);
    } else {
      transpose_tile<Bytes>(lines, line_bytes, spare.cells, vector_bytes);
      for (std::size_t row = 0; row < std::min(tile, below); ++row)
        store_end<Right>(corner + row * row_bytes, load(spare.row(row)), cells_in_row(row) * Bytes);
    }
  }

  band_work work_;
};

template <std::size_t Bytes>
void turn_bands(const band_work& work, detail::band rings) {
  band_turner<Bytes>{work}.turn(rings);
}

template <std::size_t Bytes, bool ToLines>
void move_block(const column_block block) {
  constexpr std::size_t tile = tile_side<Bytes>;
  const std::size_t row_bytes = block.cols * Bytes;
  // In a block narrower than a tile, each row's vector runs on into the rows after it.
  const std::size_t overrun_rows = (vector_bytes - 1) / row_bytes;
  spare_tile<Bytes> spare{};
  std::size_t top = 0;
  for (; top + tile + overrun_rows <= block.rows; top += tile) {
    char* const strip = block.cells + top * row_bytes;
    char* const line = block.lines + top * Bytes;
    if (block.cols >= tile) {
      for (std::size_t done = 0; done < block.cols; done += tile) {
        const std::size_t col = std::min(done, block.cols - tile);
        prefetch(block.upcoming + top * row_bytes + col * vector_bytes, tile * vector_bytes);
        move_tile<Bytes, ToLines>(strip + col * Bytes, row_bytes, line + col * block.line_bytes,
                                  block.line_bytes);
      }
    } else if constexpr (ToLines) {
      transpose_tile<Bytes>(strip, row_bytes, spare.cells, vector_bytes);
      for (std::size_t col = 0; col < block.cols; ++col)
        store(line + col * block.line_bytes, load(spare.row(col)));
    } else {
      for (std::size_t col = 0; col < block.cols; ++col)
        store(spare.row(col), load(line + col * block.line_bytes));
      transpose_tile<Bytes>(spare.cells, vector_bytes, strip, row_bytes);
    }
  }
  for (; top < block.rows; ++top) {
    for (std::size_t col = 0; col < block.cols; ++col)
      move_cell<Bytes, ToLines>(block.cells + top * row_bytes + col * Bytes,
                                block.lines + col * block.line_bytes + top * Bytes);
  }
}

template <std::size_t Bytes>
void copy_reversed(char* from, char* to, std::size_t count) {
  copy_side(side<Bytes, true>{from, count}, side<Bytes, false>{to, count});
}

template <std::size_t Bytes>
inline constexpr ring_kernels ring_kernels_of{turn_bands<Bytes>, move_block<Bytes, true>,
                                              move_block<Bytes, false>, copy_reversed<Bytes>};
