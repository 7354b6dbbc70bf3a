// The plain interface in front of the vector code. The kernels are written once (*_kernels.hpp),
// compiled for each target over that target's few primitives, and chosen at run time.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <gyre/detail/aligned_allocator.hpp>
#include <gyre/detail/disk_numbers.hpp>
#include <gyre/detail/ring_bands.hpp>
#include <span>
#include <string_view>
#include <vector>

namespace gyre::simd {

inline constexpr std::size_t widest_vector_bytes = 32;
using detail::cache_line_bytes;

/// At least `bytes`, and an odd number of cache lines, so that lines of scratch this far apart
/// keep out of each other's cache sets.
constexpr std::size_t spread_pitch(std::size_t bytes) {
  return ((bytes + cache_line_bytes - 1) / cache_line_bytes | 1U) * cache_line_bytes;
}

// Always inlined: g++ otherwise finds that the call has no effect, and drops it.
[[gnu::always_inline]] inline void prefetch(const char* first, std::size_t bytes) {
  for (std::size_t at = 0; at < bytes; at += cache_line_bytes) __builtin_prefetch(first + at, 0, 2);
  __builtin_prefetch(first + bytes - 1, 0, 2);
}

/// The text kernels may touch this many bytes either side of the text.
inline constexpr std::size_t text_margin = 64;

/// The longest that an int32 and its separator print.
inline constexpr std::size_t max_int32_text = 12;

using detail::comparison;
using detail::stretch;

/// Disks are compared this many places at a time, so the kernels read as far past the last disk.
inline constexpr std::size_t stretch_length = 64;
/// A comparison has a bit for each stretch, and one for the seam.
inline constexpr std::size_t longest_run = 63 * stretch_length;

constexpr std::int16_t fingerprint(std::int32_t number) {
  return static_cast<std::int16_t>(number ^ number >> 16);
}

struct census {
  std::int64_t sum;       ///< if all are positive
  std::int32_t all_bits;  ///< set in any number; negative if one is under 1
};

struct squeezed {
  std::int64_t net_risen;  ///< the numbers that rose, less those that fell
  bool any_between;        ///< a number now lies between the two limits, or at one
};

template <class Lane>
struct disk_kernels {
  /// Appends each suspected stretch, with the places where its numbers are equal.
  /// Returns the end.
  stretch* (*confirm)(const Lane* numbers, std::size_t disk_size,
                      std::span<const comparison> compared, stretch* found);
  /// Positive numbers less than `under` rise by `distance`, and those more than `over` fall by it.
  squeezed (*squeeze)(Lane* numbers, std::size_t count, Lane under, Lane over, Lane distance);
};

struct scan_result {
  const char* next;  ///< just past the last number taken
  std::size_t count;
};

struct band_work {
  char* cells;
  detail::grid_shape shape;
  std::int64_t steps;
  std::size_t rings_per_band;  ///< their cells in one row are whole vectors
  bool prefetches;             ///< which is a waste in a grid that is in the cache
  char* lines;                 ///< two for each ring of a band, and two more
  std::size_t line_bytes;      ///< room for a column and a vector
  char* spare_row;
};

/// Rows with no gaps between them, and a line for each of their columns.
struct column_block {
  char* cells;
  std::size_t rows;
  std::size_t cols;
  char* lines;
  std::size_t line_bytes;
  const char* upcoming;  ///< as many cells again, to prefetch
};

/// For cells of one size.
struct ring_kernels {
  /// Turns `rings`, which are whole vectors' worth unless they include the innermost.
  void (*turn_bands)(const band_work& work, detail::band rings);
  /// Copy a block's columns to its lines, and back.
  void (*split_block)(column_block block);
  void (*join_block)(column_block block);
  void (*copy_reversed)(char* from, char* to, std::size_t count);
};

struct kernels {
  std::string_view name;
  std::array<ring_kernels, 4> rings;  ///< for cells of 1, 2, 4 and 8 bytes
  disk_kernels<std::int16_t> disks_16;
  disk_kernels<std::int32_t> disks_32;
  /// A bit for each stretch of two runs that has equal prints. From place `seam` on, the other run
  /// is at `restart`. Prefetches `length` prints from `upcoming`.
  std::uint64_t (*suspect)(const std::int16_t* one, const std::int16_t* other, std::size_t length,
                           std::size_t seam, const std::int16_t* restart,
                           const std::int16_t* upcoming);
  void (*take_prints)(const std::int32_t* numbers, std::size_t count, std::int16_t* prints);
  census (*take_census)(const std::int32_t* numbers, std::size_t count);
  /// Reads up to `most` numbers of one line, of at most nine digits and separated by spaces.
  /// Stops before anything else, before a number that may go on past `end`, and after a batch.
  /// `text` must not start in the middle of a number, and `numbers` needs room for three more.
  scan_result (*scan_numbers)(const char* text, const char* end, std::int32_t* numbers,
                              std::size_t most);
  /// Prints each number and a space after it. Returns the end of the text.
  char* (*print_numbers)(const std::int32_t* numbers, std::size_t count, char* text);
};

/// The kernels that this processor can run, best first.
std::vector<const kernels*> supported_kernels();

/// The best supported kernels, or those that the environment variable GYRE_SIMD names.
const kernels& active_kernels();

inline const ring_kernels& ring_kernels_for(std::size_t cell_bytes) {
  return active_kernels().rings[static_cast<std::size_t>(std::countr_zero(cell_bytes))];
}

extern const kernels portable_kernels;
#if defined(__x86_64__)
extern const kernels sse2_kernels;
extern const kernels avx2_kernels;
#endif

}  // namespace gyre::simd
