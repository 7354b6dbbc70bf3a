// The primitives for AVX2 with BMI2.
#include "core/simd/prelude.hpp"

#if defined(__x86_64__)

#if defined(__clang__)
#pragma clang attribute push(__attribute__((target("avx2,bmi,bmi2,popcnt"))), apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("avx2,bmi,bmi2,popcnt")
#endif

namespace gyre::simd {
namespace {

constexpr std::string_view target_name = "avx2";
constexpr std::size_t vector_bytes = 32;

void store_bytes(void* to, __m256i bytes) { _mm256_storeu_si256(static_cast<__m256i*>(to), bytes); }

template <std::size_t Bytes, class Vector>
Vector reversed(Vector cells) {
  const auto bytes = reinterpret_cast<__m256i>(cells);
  if constexpr (Bytes == 8) return reinterpret_cast<Vector>(_mm256_permute4x64_epi64(bytes, 0x1B));
  if constexpr (Bytes == 4) {
    return reinterpret_cast<Vector>(
        _mm256_permutevar8x32_epi32(bytes, _mm256_setr_epi32(7, 6, 5, 4, 3, 2, 1, 0)));
  }
  const __m128i order = Bytes == 2 ? _mm_set_epi64x(0x0100030205040706, 0x09080B0A0D0C0F0E)
                                   : _mm_set_epi64x(0x0001020304050607, 0x08090A0B0C0D0E0F);
  return reinterpret_cast<Vector>(_mm256_permute4x64_epi64(
      _mm256_shuffle_epi8(bytes, _mm256_broadcastsi128_si256(order)), 0x4E));
}

template <class Vector>
std::uint32_t byte_mask(Vector vector) {
  return static_cast<std::uint32_t>(_mm256_movemask_epi8(reinterpret_cast<__m256i>(vector)));
}

template <class Lane, class Vector>
std::uint32_t lane_mask(Vector vector) {
  if constexpr (sizeof(Lane) == 2) {
    const auto bits = reinterpret_cast<__m256i>(vector);
    return static_cast<std::uint32_t>(_mm_movemask_epi8(
        _mm_packs_epi16(_mm256_castsi256_si128(bits), _mm256_extracti128_si256(bits, 1))));
  } else {
    return static_cast<std::uint32_t>(_mm256_movemask_ps(reinterpret_cast<__m256>(vector)));
  }
}

// Divides by 10000, 100 and 10 through multiplication, halving the lanes each time.
void split_digits(const std::int32_t* numbers, std::uint64_t* digits) {
  const __m256i wide =
      _mm256_cvtepu32_epi64(_mm_loadu_si128(reinterpret_cast<const __m128i*>(numbers)));
  const __m256i high =
      _mm256_srli_epi64(_mm256_mul_epu32(wide, _mm256_set1_epi64x(0xD1B71759)), 45);
  const __m256i low = _mm256_sub_epi32(wide, _mm256_mul_epu32(high, _mm256_set1_epi64x(10000)));
  const __m256i fours = high | _mm256_slli_epi64(low, 32);
  const __m256i hundreds = _mm256_srli_epi16(_mm256_mulhi_epu16(fours, _mm256_set1_epi16(5243)), 3);
  const __m256i rest =
      _mm256_sub_epi16(fours, _mm256_mullo_epi16(hundreds, _mm256_set1_epi16(100)));
  const __m256i pairs = hundreds | _mm256_slli_epi32(rest, 16);
  const __m256i tens = _mm256_mulhi_epu16(pairs, _mm256_set1_epi16(6554));
  const __m256i ones = _mm256_sub_epi16(pairs, _mm256_mullo_epi16(tens, _mm256_set1_epi16(10)));
  store_bytes(digits, tens | _mm256_slli_epi16(ones, 8) | _mm256_set1_epi8('0'));
}

#include "core/simd/all_kernels.hpp"

}  // namespace

constinit const kernels avx2_kernels = target_kernels;

}  // namespace gyre::simd

#if defined(__clang__)
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif

#endif
