// Part of all_kernels.hpp.
#pragma once

#include "core/simd/tile_kernels.hpp"

/// Cells that lie side by side in memory, in the order of a ring, which may lead downwards.
template <std::size_t Bytes, bool Down>
struct side {
  char* lowest;
  std::size_t length;

  /// The lowest address of `count` cells from the `index`th on.
  [[nodiscard]] char* at(std::size_t index, std::size_t count) const {
    return lowest + (Down ? length - index - count : index) * Bytes;
  }

  [[nodiscard]] side part(std::size_t index, std::size_t count) const {
    return {at(index, count), count};
  }
};

/// Copies between sides of one length. They may overlap if `to` lies behind `from`.
/// Prefetches what lies `ahead` bytes past `to`, unless that is 0.
template <std::size_t Bytes, bool FromDown, bool ToDown>
inline void copy_side(side<Bytes, FromDown> from, side<Bytes, ToDown> to,
                      std::ptrdiff_t ahead = 0) {
  constexpr std::size_t width = tile_side<Bytes>;
  const std::size_t count = to.length;
  if (count < width) {
    for (std::size_t k = 0; k < count; ++k) std::memmove(to.at(k, 1), from.at(k, 1), Bytes);
    return;
  }
  const auto read = [=](std::size_t index) {
    const vec<char> cells = load(from.at(index, width));
    return ToDown == FromDown ? cells : reversed<Bytes>(cells);
  };
  // The last two vectors may overlap earlier ones, so they are read before anything is written.
  const std::size_t end = count - std::min(count, 2 * width);
  const vec<char> last_but_one = read(end);
  const vec<char> last = read(count - width);
  for (std::size_t k = 0; k < end; k += 2 * width) {
    if (ahead != 0) __builtin_prefetch(to.at(k, width) + ahead, 0, 2);
    store(to.at(k, width), read(k));
    store(to.at(k + width, width), read(k + width));
  }
  store(to.at(end, width), last_but_one);
  store(to.at(count - width, width), last);
}

/// Fills `to` from the sides that follow, taken as one, past their first `skip` cells.
template <class To, class From, class... Rest>
[[gnu::always_inline]] inline void fill_side(To to, std::ptrdiff_t ahead, std::size_t skip,
                                             From from, Rest... rest) {
  if constexpr (sizeof...(rest) == 0) {
    copy_side(from.part(skip, to.length), to, ahead);
  } else {
    if (skip < from.length) {
      const std::size_t count = std::min(to.length, from.length - skip);
      copy_side(from.part(skip, count), to.part(0, count), ahead);
      if (count == to.length) return;
      to = to.part(count, to.length - count);
      skip = from.length;
    }
    fill_side(to, ahead, skip - from.length, rest...);
  }
}

/// Where a column is, and where it is to be.
struct moved_column {
  char* from;
  char* to;
};

/// Puts the cell of index i + `shift` at index i, for a shift of at most half the ring. The ring
/// runs along the top row, down the first column, back along the bottom row and up the second;
/// to the left first if `Leftwards`. The corners go with the rows. `spare` has room for a row.
/// The next ring's rows, `inwards` bytes from these, are prefetched unless that is 0.
template <std::size_t Bytes, bool Leftwards>
void turn_sides(detail::ring ring, std::size_t shift, char* top_row, char* bottom_row,
                moved_column first, moved_column second, char* spare, std::ptrdiff_t inwards) {
  const std::size_t down = ring.height - 2;
  const side<Bytes, Leftwards> top{top_row, ring.width};
  const side<Bytes, false> falling{first.from, down};
  const side<Bytes, !Leftwards> bottom{bottom_row, ring.width};
  const side<Bytes, true> rising{second.from, down};
  fill_side(side<Bytes, false>{first.to, down}, 0, shift, falling, bottom, rising);
  fill_side(side<Bytes, true>{second.to, down}, 0, shift, rising, top, falling);
  // What the bottom row takes from the top one must outlast the top's turn.
  const side<Bytes, !Leftwards> saved{spare, shift - std::min(shift, down)};
  copy_side(top.part(0, saved.length), saved);
  fill_side(top, inwards, shift, top, falling, bottom);
  fill_side(bottom, -inwards, shift, bottom, rising, saved);
}
