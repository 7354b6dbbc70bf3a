// Part of all_kernels.hpp.
#pragma once

/// Turns a ring that lies in four runs of memory: two that lead upwards from their first cells,
/// and two of the same lengths that lead downwards.
template <std::size_t Bytes>
class side_turner {
 public:
  /// `spare` has room for half the ring.
  side_turner(std::array<char*, 4> sides, std::size_t first_length, std::size_t second_length,
              char* spare)
      : runs_{sides[0], sides[1], sides[2], sides[3], spare},
        starts_{0,
                first_length,
                first_length + second_length,
                2 * first_length + second_length,
                2 * (first_length + second_length),
                3 * (first_length + second_length)} {}

  /// Puts the cell of index i + `shift` at index i, for a shift of at most half the ring. The
  /// first cells are saved as a fifth run, which carries on where the fourth ends.
  void turn(std::size_t shift) const {
    copy<false, false>(runs_[4], runs_[0], std::min(shift, starts_[1]));
    if (shift > starts_[1])
      copy<false, false>(runs_[4] + starts_[1] * Bytes, runs_[1], shift - starts_[1]);
    fill<0, 0, 1, 2>(shift);
    fill<1, 1, 2, 3>(shift);
    fill<2, 2, 3, 4>(shift);
    fill<3, 3, 4>(shift);
  }

 private:
  static constexpr std::size_t width = vector_bytes / Bytes;

  static constexpr bool leads_down(std::size_t run) { return run == 2 || run == 3; }

  /// The lowest address of `count` cells, from the `index`th after `first` on.
  template <bool Down>
  static char* cells_at(char* first, std::size_t index, std::size_t count = 1) {
    return Down ? first - (index + count - 1) * Bytes : first + index * Bytes;
  }

  /// `to` may overlap `from` if it lies behind it.
  template <bool ToDown, bool FromDown>
  [[gnu::always_inline]] static void copy(char* to, char* from, std::size_t count) {
    if (count < width) {
      for (std::size_t k = 0; k < count; ++k)
        std::memcpy(cells_at<ToDown>(to, k), cells_at<FromDown>(from, k), Bytes);
      return;
    }
    const auto read = [=](std::size_t index) {
      const char* const source = cells_at<FromDown>(from, index, width);
      if constexpr (ToDown == FromDown) return load(source);
      vec<char> cells;
      copy_reversed<Bytes>(source, reinterpret_cast<char*>(&cells));
      return cells;
    };
    const auto write = [=](std::size_t index, vec<char> cells) {
      store(cells_at<ToDown>(to, index, width), cells);
    };
    // The last two vectors may overlap earlier ones, so they are read before anything is written.
    const std::size_t end = count - std::min(count, 2 * width);
    const vec<char> last_but_one = read(end);
    const vec<char> last = read(count - width);
    for (std::size_t k = 0; k < end; k += 2 * width) {
      write(k, read(k));
      write(k + width, read(k + width));
    }
    write(end, last_but_one);
    write(count - width, last);
  }

  /// Copies into run `To` whatever it takes from each run of `From`.
  template <std::size_t To, std::size_t... From>
  [[gnu::always_inline]] void fill(std::size_t shift) const {
    (take<To, From>(shift), ...);
  }

  template <std::size_t To, std::size_t From>
  [[gnu::always_inline]] void take(std::size_t shift) const {
    const std::size_t begin = std::max(starts_[To] + shift, starts_[From]);
    const std::size_t end = std::min(starts_[To + 1] + shift, starts_[From + 1]);
    if (begin >= end) return;
    copy<leads_down(To), leads_down(From)>(
        cells_at<leads_down(To)>(runs_[To], begin - shift - starts_[To]),
        cells_at<leads_down(From)>(runs_[From], begin - starts_[From]), end - begin);
  }

  std::array<char*, 5> runs_;
  std::array<std::size_t, 6> starts_;  ///< the index of each run's first cell, and the end
};
