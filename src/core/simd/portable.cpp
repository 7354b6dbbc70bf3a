// The primitives in plain C++, for any little-endian processor.
#include "core/simd/prelude.hpp"

namespace gyre::simd {
namespace {

constexpr std::string_view target_name = "portable";
constexpr std::size_t vector_bytes = 16;

template <class Lane>
struct lanes_of {
  using type [[gnu::vector_size(vector_bytes)]] = Lane;
};

template <class Lane, class Vector>
Vector with_halves_swapped(Vector vector) {
  const auto lanes = reinterpret_cast<typename lanes_of<Lane>::type>(vector);
  return reinterpret_cast<Vector>(lanes << 4 * sizeof(Lane) | lanes >> 4 * sizeof(Lane));
}

template <std::size_t Bytes, class Vector>
Vector reversed(Vector cells) {
  if constexpr (Bytes == 1) cells = with_halves_swapped<std::uint16_t>(cells);
  if constexpr (Bytes <= 2) cells = with_halves_swapped<std::uint32_t>(cells);
  using words = lanes_of<std::uint32_t>::type;
  const auto four = reinterpret_cast<words>(cells);
  return reinterpret_cast<Vector>(Bytes == 8 ? words{four[2], four[3], four[0], four[1]}
                                             : words{four[3], four[2], four[1], four[0]});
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
