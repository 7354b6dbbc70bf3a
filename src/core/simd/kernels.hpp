// The plain interface in front of the vector code. The kernels are written once (*_kernels.hpp),
// compiled for each target over that target's few primitives, and chosen at run time.
#pragma once

#include <cstddef>
#include <cstdint>
#include <gyre/detail/ring_bands.hpp>
#include <string_view>
#include <vector>

namespace gyre::simd {

/// The ring kernels take rings in multiples of this, each at least this wide.
inline constexpr std::size_t ring_group = 8;

inline constexpr std::size_t cache_line_bytes = 64;

/// A grid up to this size is taken to be in the cache.
inline constexpr std::size_t cached_grid_bytes = std::size_t{1} << 20;

/// The text kernels may touch this many bytes either side of the text.
inline constexpr std::size_t text_margin = 64;

/// The longest that an int32 and its separator print.
inline constexpr std::size_t max_int32_text = 12;

template <class Lane>
struct marked_disk {
  const Lane* numbers;
  std::uint64_t* marks;  ///< a bit for each number
};

struct adjustment {
  std::int64_t sum_change;
  /// A number now lies right beside the mean: the only place where unequal numbers become equal.
  bool met_at_mean;
};

template <class Lane>
struct disk_kernels {
  /// Compares `count` numbers of two disks from the given starts, and marks both of each equal,
  /// non-zero pair. Returns whether there was one.
  bool (*mark_equal)(marked_disk<Lane> one, std::size_t one_start, marked_disk<Lane> other,
                     std::size_t other_start, std::size_t count);
  /// Moves each non-zero number one towards a mean, given as its floor and ceiling.
  adjustment (*adjust)(Lane* numbers, std::size_t count, Lane floor, Lane ceiling);
};

struct scan_result {
  const char* next;  ///< just past the last number taken
  std::size_t count;
};

/// `scratch` has a line of `pitch` cells for each ring, and one more.
using ring_kernel = void (*)(void* cells, const detail::grid_shape& shape, detail::band rings,
                             std::int64_t steps, void* scratch, std::size_t pitch);

struct kernels {
  std::string_view name;
  ring_kernel turn_band_32;
  ring_kernel turn_band_64;
  disk_kernels<std::int16_t> disks_16;
  disk_kernels<std::int32_t> disks_32;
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

extern const kernels portable_kernels;
#if defined(__x86_64__)
extern const kernels sse2_kernels;
extern const kernels avx2_kernels;
#endif

}  // namespace gyre::simd
