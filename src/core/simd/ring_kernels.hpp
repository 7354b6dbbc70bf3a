// Part of all_kernels.hpp.
//
// Columns move in square tiles, transposed between the grid and the rings' scratch lines. At a
// corner a tile overhangs the columns (c) and takes in cells of the same rings' rows (r):
//
//      r r r r
//      c r r r       On the way out, the rows are copied later and overwrite the overhang.
//      c c r r       On the way back, their ends are kept aside and restored.
//      c c c r
#pragma once

template <std::size_t Bytes>
class band_turner {
 public:
  band_turner(void* cells, const detail::grid_shape& shape, detail::band rings, void* scratch,
              std::size_t pitch)
      : cells_(static_cast<char*>(cells)),
        scratch_(static_cast<char*>(scratch)),
        shape_(shape),
        rings_(rings),
        pitch_(pitch) {}

  void turn(std::int64_t steps) {
    for (std::size_t i = 0; i < rings_.count; ++i) aim_columns(i, 0);
    move_columns<true>();
    for (std::size_t i = 0; i < rings_.count; ++i) {
      const std::size_t shift = ring(i).reduce(steps);
      move_rows<true>(i, 0);
      // A column that runs off the end of the line finds the line's start repeated there.
      const std::size_t end = aim_columns(i, shift);
      if (end > ring(i).length()) {
        std::memcpy(slot(i, ring(i).length()), slot(i, 0), (end - ring(i).length()) * Bytes);
      }
      move_rows<false>(i, shift);
    }

    std::array<char, detail::max_band_rings * 4 * vector_bytes> row_ends;
    for_each_row_end(row_ends.data(),
                     [](char* cells, char* kept) { std::memcpy(kept, cells, vector_bytes); });
    move_columns<false>();
    for_each_row_end(row_ends.data(),
                     [](char* cells, char* kept) { std::memcpy(cells, kept, vector_bytes); });
  }

 private:
  static constexpr std::size_t tile = vector_bytes / Bytes;

  [[nodiscard]] detail::ring ring(std::size_t i) const {
    return detail::ring::of(shape_.rows, shape_.cols, rings_.first + i);
  }
  [[nodiscard]] char* cell(std::size_t row, std::size_t col) const {
    return cells_ + (row * shape_.stride + col) * Bytes;
  }
  [[nodiscard]] char* slot(std::size_t i, std::size_t index) const {
    return scratch_ + (i * pitch_ + ring_group + index) * Bytes;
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

  /// Finds the slots of ring i's columns, overhang included. Returns the index past the later one.
  std::size_t aim_columns(std::size_t i, std::size_t shift) {
    const detail::ring ring = this->ring(i);
    const std::size_t right = ring.wrap(ring.top_right() + shift);
    const std::size_t left = ring.wrap(ring.bottom_left() + shift);
    const std::size_t overhang = i % tile * Bytes;
    right_columns_[i] = slot(i, right) - overhang;
    left_columns_[i] = slot(i, left) - overhang;
    return std::max(left, right) + ring.height;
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
  [[gnu::always_inline]] void prefetch_columns(std::size_t first_row) const {
    const std::size_t band_bytes = rings_.count * Bytes;
    for (std::size_t row = first_row; row < first_row + tile; ++row) {
      const char* const left = cell(row, rings_.first);
      const char* const right = cell(row, shape_.cols - rings_.first - rings_.count);
      for (std::size_t at = 0; at < band_bytes; at += 64) {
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
    const std::size_t row_bytes = shape_.stride * Bytes;
    const std::size_t rows = shape_.rows;
    const std::size_t cols = shape_.cols;
    const detail::band rings = rings_;
    const std::size_t strips = (rows - 2 * rings.first + tile - 1) / tile;
    const auto row_of = [&](std::size_t strip) {
      return rings.first + (ToScratch ? strip : strips - 1 - strip) * tile;
    };
    constexpr std::size_t strips_ahead = 16 / tile;
    const bool prefetch = rows * cols * Bytes > cached_grid_bytes;
    for (std::size_t strip = 0; strip < strips; ++strip) {
      if (prefetch && strip + strips_ahead + 1 < strips)
        prefetch_columns(row_of(strip + strips_ahead));
      const std::size_t row = row_of(strip);
      for (std::size_t i = 0; i < rings.count; i += tile) {
        const std::size_t depth = rings.first + i;
        if (row < depth || row >= rows - depth) break;
        const std::size_t top = std::min(row, rows - depth - tile);
        const std::size_t from_top = (top - depth) * Bytes;
        const std::size_t from_bottom = (rows - depth - tile - top) * Bytes;
        char* const left = cell(top + tile - 1, depth);
        char* const right = cell(top, cols - depth - tile);
        char* const* const left_lines = &left_columns_[i];
        char* const* const right_lines = &right_columns_[i];
        move_tile<ToScratch>([=](std::size_t k) { return left - k * row_bytes; },
                             [=](std::size_t k) { return left_lines[k] + from_bottom; });
        move_tile<ToScratch>([=](std::size_t k) { return right + k * row_bytes; },
                             [=](std::size_t k) { return right_lines[tile - 1 - k] + from_top; });
      }
    }
  }

  static void reverse_run(const char* from, char* to, std::size_t count) {
    if (count < tile) {
      for (std::size_t k = 0; k < count; ++k) {
        std::memcpy(to + k * Bytes, from + (count - 1 - k) * Bytes, Bytes);
      }
      return;
    }
    const std::size_t last = (count - tile) * Bytes;
    for (std::size_t at = 0; at < last; at += vector_bytes) {
      copy_reversed<Bytes>(from + last - at, to + at);
    }
    copy_reversed<Bytes>(from, to + last);
  }

  template <bool ToScratch>
  void move_rows(std::size_t i, std::size_t shift) const {
    const detail::ring ring = this->ring(i);
    char* const top = cell(ring.depth, ring.depth);
    char* const bottom = cell(ring.depth + ring.height - 1, ring.depth);
    if constexpr (ToScratch) {
      std::memcpy(slot(i, 0), top, ring.width * Bytes);
      reverse_run(bottom, slot(i, ring.bottom_right()), ring.width);
    } else {
      const std::size_t top_head = std::min(ring.width, ring.length() - shift);
      std::memcpy(top, slot(i, shift), top_head * Bytes);
      std::memcpy(top + top_head * Bytes, slot(i, 0), (ring.width - top_head) * Bytes);
      const std::size_t start = ring.wrap(ring.bottom_right() + shift);
      const std::size_t tail = ring.width - std::min(ring.width, ring.length() - start);
      reverse_run(slot(i, start), bottom + tail * Bytes, ring.width - tail);
      reverse_run(slot(i, 0), bottom, tail);
    }
  }

  char* cells_;
  char* scratch_;
  detail::grid_shape shape_;
  detail::band rings_;
  std::size_t pitch_;
  std::array<char*, detail::max_band_rings> left_columns_;
  std::array<char*, detail::max_band_rings> right_columns_;
};

template <std::size_t Bytes>
void turn_band(void* cells, const detail::grid_shape& shape, detail::band rings, std::int64_t steps,
               void* scratch, std::size_t pitch) {
  band_turner<Bytes>{cells, shape, rings, scratch, pitch}.turn(steps);
}
