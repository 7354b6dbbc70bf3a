// Included once by each target, inside its own unnamed namespace, after it has defined:
//
//   vector_bytes                 the width of a vector
//   reversed<Bytes>(vector)      its cells in the opposite order
//   byte_mask(vector)            the top bit of each byte
//   lane_mask<Lane>(vector)      the top bit of each lane
//   split_digits(numbers, digits)    four numbers under 10^8, each to eight ASCII digits
#pragma once

template <class Lane>
struct vector_type {
  using type [[gnu::vector_size(vector_bytes)]] = Lane;
};

template <class Lane>
using vec = typename vector_type<Lane>::type;

template <class Lane>
inline constexpr std::size_t lanes = vector_bytes / sizeof(Lane);

template <class Lane>
vec<Lane> load(const Lane* from) {
  vec<Lane> loaded;
  std::memcpy(&loaded, from, sizeof loaded);
  return loaded;
}

template <class Lane>
void store(Lane* to, vec<Lane> stored) {
  std::memcpy(to, &stored, sizeof stored);
}

#include "core/simd/disk_kernels.hpp"
#include "core/simd/ring_kernels.hpp"
#include "core/simd/text_kernels.hpp"

constexpr kernels target_kernels{
    target_name,
    {ring_kernels_of<1>, ring_kernels_of<2>, ring_kernels_of<4>, ring_kernels_of<8>},
    {confirm<std::int16_t>, squeeze<std::int16_t>},
    {confirm<std::int32_t>, squeeze<std::int32_t>},
    suspect,
    take_prints,
    take_census,
    scan_numbers,
    print_numbers};
