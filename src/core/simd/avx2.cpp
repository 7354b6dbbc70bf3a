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

__m256i load_bytes(const void* from) {
  return _mm256_loadu_si256(static_cast<const __m256i*>(from));
}

/// Transposes each 16-byte half of the rows from `first` on, as many as a half has cells.
template <std::size_t Bytes, class From>
[[gnu::always_inline]] inline void transpose_halves(From from, std::size_t first, __m256i* result) {
  const __m256i row0 = load_bytes(from(first));
  const __m256i row1 = load_bytes(from(first + 1));
  if constexpr (Bytes == 8) {
    result[0] = _mm256_unpacklo_epi64(row0, row1);
    result[1] = _mm256_unpackhi_epi64(row0, row1);
  } else {
    const __m256i row2 = load_bytes(from(first + 2));
    const __m256i row3 = load_bytes(from(first + 3));
    const __m256i low01 = _mm256_unpacklo_epi32(row0, row1);
    const __m256i low23 = _mm256_unpacklo_epi32(row2, row3);
    const __m256i high01 = _mm256_unpackhi_epi32(row0, row1);
    const __m256i high23 = _mm256_unpackhi_epi32(row2, row3);
    result[0] = _mm256_unpacklo_epi64(low01, low23);
    result[1] = _mm256_unpackhi_epi64(low01, low23);
    result[2] = _mm256_unpacklo_epi64(high01, high23);
    result[3] = _mm256_unpackhi_epi64(high01, high23);
  }
}

template <std::size_t Bytes, class From, class To>
[[gnu::always_inline]] inline void transpose(From from, To to) {
  constexpr std::size_t half = 16 / Bytes;
  __m256i upper[half];
  __m256i lower[half];
  transpose_halves<Bytes>(from, 0, upper);
  transpose_halves<Bytes>(from, half, lower);
  for (std::size_t col = 0; col < half; ++col) {
    store_bytes(to(col), _mm256_permute2x128_si256(upper[col], lower[col], 0x20));
    store_bytes(to(col + half), _mm256_permute2x128_si256(upper[col], lower[col], 0x31));
  }
}

template <std::size_t Bytes>
void copy_reversed(const char* from, char* to) {
  const __m256i order = Bytes == 4 ? _mm256_setr_epi32(7, 6, 5, 4, 3, 2, 1, 0)
                                   : _mm256_setr_epi32(6, 7, 4, 5, 2, 3, 0, 1);
  store_bytes(to, _mm256_permutevar8x32_epi32(load_bytes(from), order));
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
