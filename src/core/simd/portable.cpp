// The primitives in plain C++, for any little-endian processor.
#include "core/simd/prelude.hpp"

namespace gyre::simd {
namespace {

constexpr std::string_view target_name = "portable";
constexpr std::size_t vector_bytes = 16;

template <std::size_t Bytes, class From, class To>
void transpose(From from, To to) {
  constexpr std::size_t side = vector_bytes / Bytes;
  for (std::size_t col = 0; col < side; ++col) {
    char* const line = to(col);
    for (std::size_t row = 0; row < side; ++row) {
      std::memcpy(line + row * Bytes, from(row) + col * Bytes, Bytes);
    }
  }
}

template <std::size_t Bytes>
void copy_reversed(const char* from, char* to) {
  for (std::size_t at = 0; at < vector_bytes; at += Bytes) {
    std::memcpy(to + at, from + vector_bytes - Bytes - at, Bytes);
  }
}

template <class Vector>
std::uint32_t byte_mask(Vector vector) {
  const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(vector);
  // The product gathers the eight top bits in the highest byte.
  const auto gather = [](std::uint64_t half) {
    return static_cast<std::uint32_t>((half & 0x8080808080808080) * 0x0002040810204081 >> 56);
  };
  return gather(halves[0]) | gather(halves[1]) << 8;
}

template <class Lane, class Vector>
std::uint32_t lane_mask(Vector vector) {
  std::uint32_t mask = 0;
  for (std::size_t lane = 0; lane < vector_bytes / sizeof(Lane); ++lane) {
    mask |= (vector[lane] < 0 ? 1U : 0U) << lane;
  }
  return mask;
}

void split_digits(const std::int32_t* numbers, std::uint64_t* digits) {
  for (std::size_t i = 0; i < 4; ++i) {
    const auto number = static_cast<std::uint32_t>(numbers[i]);
    const std::uint64_t fours = number / 10000 | std::uint64_t{number % 10000} << 32;
    const std::uint64_t hundreds = (fours * 5243 >> 19) & 0x0000007F0000007F;
    const std::uint64_t pairs = hundreds | (fours - hundreds * 100) << 16;
    const std::uint64_t tens = (pairs * 103 >> 10) & 0x000F000F000F000F;
    digits[i] = 0x3030303030303030 | tens | (pairs - tens * 10) << 8;
  }
}

#include "core/simd/all_kernels.hpp"

}  // namespace

constinit const kernels portable_kernels = target_kernels;

}  // namespace gyre::simd
