// Part of all_kernels.hpp.
#pragma once

[[gnu::always_inline]] inline bool any_equal(const std::int16_t* one, const std::int16_t* other) {
  vec<std::int16_t> equal{};
#pragma GCC unroll 8
  for (std::size_t k = 0; k < stretch_length; k += lanes<std::int16_t>)
    equal |= load(one + k) == load(other + k);
  return byte_mask(equal) != 0;
}

// The first stretch gets the top bit, and one that starts at the seam gets the lowest.
// A stretch may run on past the seam or the run's end; confirm leaves out what lies beyond.
// A branch for each stretch would often guess wrong, and learn so only once its loads arrived.
inline std::uint64_t suspect(const std::int16_t* one, const std::int16_t* other, std::size_t length,
                             std::size_t seam, const std::int16_t* restart,
                             const std::int16_t* upcoming) {
  std::uint64_t suspected = 0;
  const auto take_next = [&](std::size_t at, const std::int16_t* facing) {
    __builtin_prefetch(upcoming + at);
    __builtin_prefetch(upcoming + at + stretch_length / 2);
    suspected = 2 * suspected + (any_equal(one + at, facing) ? 1 : 0);
  };
  std::size_t at = 0;
  for (; at < seam; at += stretch_length) take_next(at, other + at);
  for (; at < length; at += stretch_length) take_next(at, restart + (at - seam));
  suspected <<= 64 - at / stretch_length;
  return suspected | (seam < length && any_equal(one + seam, restart) ? 1 : 0);
}

template <class Lane>
stretch* confirm(const Lane* numbers, std::size_t disk_size, std::span<const comparison> compared,
                 stretch* found) {
  for (const comparison& runs : compared) {
    for (std::uint64_t left = runs.suspected; left != 0; left &= left - 1) {
      const int bit = std::countr_zero(left);
      const std::size_t at =
          bit == 0 ? runs.seam : static_cast<std::size_t>(63 - bit) * stretch_length;
      const std::size_t past_seam = at >= runs.seam ? 1 : 0;
      const std::size_t one = runs.one + at;
      const std::size_t other = runs.other + at - past_seam * disk_size;
      const std::size_t end = runs.seam + past_seam * (runs.length - runs.seam);
      std::uint64_t matches = 0;
#pragma GCC unroll 16
      for (std::size_t k = 0; k < stretch_length; k += lanes<Lane>) {
        matches |=
            std::uint64_t{lane_mask<Lane>(load(numbers + one + k) == load(numbers + other + k))}
            << k;
      }
      const std::size_t overrun = stretch_length - std::min(end - at, stretch_length);
      *found++ = {static_cast<std::uint32_t>(one), static_cast<std::uint32_t>(other),
                  matches & ~std::uint64_t{0} >> overrun};
    }
  }
  return found;
}

/// Adds, wrapping round.
template <class Lane, class Bits>
[[gnu::always_inline]] inline vec<Lane> biased(vec<Lane> numbers, Bits bias) {
  return reinterpret_cast<vec<Lane>>(reinterpret_cast<vec<Bits>>(numbers) + bias);
}

template <class Lane>
squeezed squeeze(Lane* numbers, std::size_t count, Lane under, Lane over, Lane distance) {
  constexpr std::size_t width = lanes<Lane>;
  constexpr std::size_t batch = width * 16384;  // so that 16-bit tallies cannot overflow
  // Flipping the top bit lets a signed comparison order lanes as unsigned, which puts erased
  // numbers above all others.
  using bits = std::make_unsigned_t<Lane>;
  constexpr bits top_bit = bits{1} << (8 * sizeof(Lane) - 1);
  const Lane least = std::min(under, over);
  const Lane most = std::max(under, over);
  const auto bias = static_cast<bits>(top_bit - static_cast<bits>(least));
  const auto span = static_cast<Lane>(bias + static_cast<bits>(most));
  const auto flipped_under = static_cast<Lane>(top_bit + static_cast<bits>(under));
  squeezed done{0, false};
  std::size_t i = 0;
  while (i + width <= count) {
    vec<Lane> tally{};
    vec<Lane> nearest = vec<Lane>{} + std::numeric_limits<Lane>::max();
    for (const std::size_t end = std::min(count, i + batch); i + width <= end; i += width) {
      vec<Lane> next = load(numbers + i);
      // A true comparison is -1.
      const vec<Lane> direction = (next > over) - (biased<Lane>(next, top_bit) < flipped_under);
      next += direction * distance;
      tally += direction;
      const vec<Lane> past_least = biased<Lane>(next, bias);
      nearest = past_least < nearest ? past_least : nearest;
      store(numbers + i, next);
    }
    for (std::size_t lane = 0; lane < width; ++lane) done.net_risen += tally[lane];
    done.any_between |= byte_mask(nearest <= span) != 0;
  }
  for (; i < count; ++i) {
    const int direction = int{numbers[i] > 0 && numbers[i] < under} - int{numbers[i] > over};
    numbers[i] = static_cast<Lane>(numbers[i] + direction * distance);
    done.net_risen += direction;
    done.any_between |= numbers[i] >= least && numbers[i] <= most;
  }
  return done;
}

inline void take_prints(const std::int32_t* numbers, std::size_t count, std::int16_t* prints) {
  for (std::size_t i = 0; i < count; ++i) prints[i] = fingerprint(numbers[i]);
}

inline census take_census(const std::int32_t* numbers, std::size_t count) {
  census seen{};
  for (std::size_t i = 0; i < count; ++i) {
    seen.sum += static_cast<std::uint32_t>(numbers[i]);
    seen.all_bits |= numbers[i] | (numbers[i] == 0 ? -1 : 0);
  }
  return seen;
}
