// Part of all_kernels.hpp.
#pragma once

template <std::size_t Bytes>
using cell_lane =
    std::conditional_t<Bytes <= 2, std::conditional_t<Bytes == 1, std::uint8_t, std::uint16_t>,
                       std::conditional_t<Bytes == 4, std::uint32_t, std::uint64_t>>;

/// The cells in a vector, and the side of a square tile.
template <std::size_t Bytes>
inline constexpr std::size_t tile_side = vector_bytes / Bytes;

/// Processors shuffle quickly only within parts of this size.
inline constexpr std::size_t part_bytes = 16;

/// Lane i of the result is lane `Source(i)` of `one` and `other` laid end to end.
template <auto Source, class Lane, std::size_t... Index>
[[gnu::always_inline]] inline vec<Lane> shuffled(vec<Lane> one, vec<Lane> other,
                                                 std::index_sequence<Index...>) {
#if defined(__clang__)
  return __builtin_shufflevector(one, other, Source(Index)...);
#else
  return __builtin_shuffle(one, other, vec<Lane>{static_cast<Lane>(Source(Index))...});
#endif
}

template <class Lane, std::size_t Half>
constexpr std::size_t interleaved_source(std::size_t lane) {
  constexpr std::size_t part = part_bytes / sizeof(Lane);
  return lane % 2 * lanes<Lane> + lane / part * part + Half * part / 2 + lane % part / 2;
}

/// Takes lanes from the two in turn, out of the lower (0) or upper (1) half of each part.
template <class Lane, std::size_t Half>
[[gnu::always_inline]] inline vec<Lane> interleaved(vec<Lane> one, vec<Lane> other) {
  return shuffled<interleaved_source<Lane, Half>, Lane>(one, other,
                                                        std::make_index_sequence<lanes<Lane>>{});
}

template <std::size_t Part>
constexpr std::size_t paired_source(std::size_t word) {
  constexpr std::size_t words = part_bytes / sizeof(std::uint64_t);
  return word / words * lanes<std::uint64_t> + Part * words + word % words;
}

/// One part of each, side by side, or `one` alone if a vector is a single part.
template <std::size_t Part>
[[gnu::always_inline]] inline vec<std::uint64_t> paired(vec<std::uint64_t> one,
                                                        vec<std::uint64_t> other) {
  return shuffled<paired_source<Part>, std::uint64_t>(
      one, other, std::make_index_sequence<lanes<std::uint64_t>>{});
}

/// Row i of the tile at `from` becomes column i of that at `to`. The rows are written in order.
template <std::size_t Bytes>
inline void transpose_tile(const char* from, std::size_t from_pitch, char* to,
                           std::size_t to_pitch) {
  using lane = cell_lane<Bytes>;
  constexpr std::size_t side = part_bytes / Bytes;
  vec<std::uint64_t> rows[tile_side<Bytes>];
#pragma GCC unroll 32
  for (std::size_t i = 0; i < tile_side<Bytes>; ++i)
    rows[i] = reinterpret_cast<vec<std::uint64_t>>(load(from + i * from_pitch));
#pragma GCC unroll 2
  for (std::size_t part = 0; part < vector_bytes / part_bytes; ++part) {
    vec<lane> lines[side];
#pragma GCC unroll 16
    for (std::size_t i = 0; i < side; ++i) {
      const std::size_t partner = i + tile_side<Bytes> - side;
      lines[i] = reinterpret_cast<vec<lane>>(
          part == 0 ? paired<0>(rows[i], rows[partner])
                    : paired<vector_bytes / part_bytes - 1>(rows[i], rows[partner]));
    }
    // Each perfect shuffle moves one bit of a cell's row number into its column number.
#pragma GCC unroll 4
    for (std::size_t moved = 1; moved < side; moved *= 2) {
      vec<lane> mixed[side];
#pragma GCC unroll 8
      for (std::size_t i = 0; i < side / 2; ++i) {
        mixed[2 * i] = interleaved<lane, 0>(lines[i], lines[i + side / 2]);
        mixed[2 * i + 1] = interleaved<lane, 1>(lines[i], lines[i + side / 2]);
      }
#pragma GCC unroll 16
      for (std::size_t i = 0; i < side; ++i) lines[i] = mixed[i];
    }
#pragma GCC unroll 16
    for (std::size_t i = 0; i < side; ++i)
      store(to + (part * side + i) * to_pitch, reinterpret_cast<vec<char>>(lines[i]));
  }
}

/// Moves a tile from the grid to lines that hold its columns, or back.
template <std::size_t Bytes, bool ToLines>
[[gnu::always_inline]] inline void move_tile(char* corner, std::size_t row_bytes, char* lines,
                                             std::size_t line_bytes) {
  if constexpr (ToLines) {
    transpose_tile<Bytes>(corner, row_bytes, lines, line_bytes);
  } else {
    transpose_tile<Bytes>(lines, line_bytes, corner, row_bytes);
  }
}

/// Room for a tile that cannot be moved whole.
template <std::size_t Bytes>
struct spare_tile {
  alignas(vector_bytes) char cells[tile_side<Bytes> * vector_bytes];

  char* row(std::size_t index) { return cells + index * vector_bytes; }
};

template <std::size_t Bytes, bool ToLines>
void move_cell(char* in_grid, char* in_line) {
  std::memcpy(ToLines ? in_line : in_grid, ToLines ? in_grid : in_line, Bytes);
}

/// Changes only the first `bytes` of a vector in memory, or the `Last`.
template <bool Last>
[[gnu::always_inline]] inline void store_end(char* to, vec<char> cells, std::size_t bytes) {
  constexpr std::uint64_t ones = ~std::uint64_t{0};
  static constexpr std::uint64_t ones_then_zeros[8]{ones, ones, ones, ones};
  const vec<char> first = load(reinterpret_cast<const char*>(ones_then_zeros + 4) -
                               (Last ? vector_bytes - bytes : bytes));
  const vec<char> changed = Last ? ~first : first;
  store(to, (cells & changed) | (load(to) & ~changed));
}
