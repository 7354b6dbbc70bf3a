// The primitives for baseline x86-64.
#include "core/simd/prelude.hpp"

#if defined(__x86_64__)

namespace gyre::simd {
namespace {

constexpr std::string_view target_name = "sse2";
constexpr std::size_t vector_bytes = 16;

__m128i load_bytes(const void* from) { return _mm_loadu_si128(static_cast<const __m128i*>(from)); }
void store_bytes(void* to, __m128i bytes) { _mm_storeu_si128(static_cast<__m128i*>(to), bytes); }

template <std::size_t Bytes, class Vector>
Vector reversed(Vector cells) {
  constexpr int backwards = _MM_SHUFFLE(0, 1, 2, 3);
  auto bytes = reinterpret_cast<__m128i>(cells);
  if constexpr (Bytes == 1) bytes = _mm_slli_epi16(bytes, 8) | _mm_srli_epi16(bytes, 8);
  if constexpr (Bytes <= 2)
    bytes = _mm_shufflehi_epi16(_mm_shufflelo_epi16(bytes, backwards), backwards);
  constexpr int order = Bytes == 4 ? backwards : _MM_SHUFFLE(1, 0, 3, 2);
  return reinterpret_cast<Vector>(_mm_shuffle_epi32(bytes, order));
}

template <class Vector>
std::uint32_t byte_mask(Vector vector) {
  return static_cast<std::uint32_t>(_mm_movemask_epi8(reinterpret_cast<__m128i>(vector)));
}

template <class Lane, class Vector>
std::uint32_t lane_mask(Vector vector) {
  if constexpr (sizeof(Lane) == 2) {
    return byte_mask(_mm_packs_epi16(reinterpret_cast<__m128i>(vector), _mm_setzero_si128()));
  } else {
    return static_cast<std::uint32_t>(_mm_movemask_ps(reinterpret_cast<__m128>(vector)));
  }
}

// Divides by 10000, 100 and 10 through multiplication, halving the lanes each time.
__m128i split_pair(__m128i numbers) {
  const __m128i high = _mm_srli_epi64(_mm_mul_epu32(numbers, _mm_set1_epi64x(0xD1B71759)), 45);
  const __m128i low = _mm_sub_epi32(numbers, _mm_mul_epu32(high, _mm_set1_epi64x(10000)));
  const __m128i fours = high | _mm_slli_epi64(low, 32);
  const __m128i hundreds = _mm_srli_epi16(_mm_mulhi_epu16(fours, _mm_set1_epi16(5243)), 3);
  const __m128i rest = _mm_sub_epi16(fours, _mm_mullo_epi16(hundreds, _mm_set1_epi16(100)));
  const __m128i pairs = hundreds | _mm_slli_epi32(rest, 16);
  const __m128i tens = _mm_mulhi_epu16(pairs, _mm_set1_epi16(6554));
  return _mm_set1_epi8('0') | tens |
         _mm_slli_epi16(_mm_sub_epi16(pairs, _mm_mullo_epi16(tens, _mm_set1_epi16(10))), 8);
}

void split_digits(const std::int32_t* numbers, std::uint64_t* digits) {
  const __m128i four = load_bytes(numbers);
  store_bytes(digits, split_pair(_mm_unpacklo_epi32(four, _mm_setzero_si128())));
  store_bytes(digits + 2, split_pair(_mm_unpackhi_epi32(four, _mm_setzero_si128())));
}

#include "core/simd/all_kernels.hpp"

}  // namespace

constinit const kernels sse2_kernels = target_kernels;

}  // namespace gyre::simd

#endif
