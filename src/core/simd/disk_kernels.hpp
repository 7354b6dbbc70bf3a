// Part of all_kernels.hpp.
#pragma once

template <class Lane>
bool mark_equal(marked_disk<Lane> one, std::size_t one_start, marked_disk<Lane> other,
                std::size_t other_start, std::size_t count) {
  constexpr std::size_t width = lanes<Lane>;
  const Lane* const left = one.numbers + one_start;
  const Lane* const right = other.numbers + other_start;
  bool found = false;
  const auto mark = [&](std::size_t i) {
    one.marks[(one_start + i) / 64] |= std::uint64_t{1} << (one_start + i) % 64;
    other.marks[(other_start + i) / 64] |= std::uint64_t{1} << (other_start + i) % 64;
    found = true;
  };
  if (count < width) {
    for (std::size_t i = 0; i < count; ++i) {
      if (left[i] != 0 && left[i] == right[i]) mark(i);
    }
    return found;
  }

  // Matches are rare, so four vectors share one test. The last vector overlaps the one before it.
  std::size_t i = 0;
  for (; i + 4 * width <= count; i += 4 * width) {
    vec<Lane> any{};
    for (std::size_t k = i; k < i + 4 * width; k += width) {
      any |= (load(left + k) == load(right + k)) & load(left + k);
    }
    if (byte_mask(any > 0) == 0) continue;
    std::uint64_t bits = 0;
    for (std::size_t k = 0; k < 4 * width; k += width) {
      const vec<Lane> numbers = load(left + i + k);
      bits |= std::uint64_t{lane_mask<Lane>((numbers == load(right + i + k)) & (numbers > 0))} << k;
    }
    for (; bits != 0; bits &= bits - 1) mark(i + static_cast<std::size_t>(std::countr_zero(bits)));
  }
  for (; i < count; i += width) {
    const std::size_t k = std::min(i, count - width);
    const vec<Lane> numbers = load(left + k);
    for (auto bits = lane_mask<Lane>((numbers == load(right + k)) & (numbers > 0)); bits != 0;
         bits &= bits - 1) {
      mark(k + static_cast<std::size_t>(std::countr_zero(bits)));
    }
  }
  return found;
}

template <class Lane>
adjustment adjust(Lane* numbers, std::size_t count, Lane floor, Lane ceiling) {
  constexpr std::size_t width = lanes<Lane>;
  constexpr std::size_t batch = width * 16384;  // so that 16-bit tallies cannot overflow
  adjustment done{0, false};
  std::size_t i = 0;
  while (i + width <= count) {
    vec<Lane> tally{};
    vec<Lane> at_mean{};
    for (const std::size_t end = std::min(count, i + batch); i + width <= end; i += width) {
      vec<Lane> next = load(numbers + i);
      // A true comparison is -1.
      const vec<Lane> change = (next > floor) - ((next < ceiling) & (next > 0));
      next += change;
      tally += change;
      at_mean |= (next == floor) | (next == ceiling);
      store(numbers + i, next);
    }
    for (std::size_t lane = 0; lane < width; ++lane) done.sum_change += tally[lane];
    done.met_at_mean |= byte_mask(at_mean) != 0;
  }
  for (; i < count; ++i) {
    const int change = int{numbers[i] != 0 && numbers[i] < ceiling} - int{numbers[i] > floor};
    numbers[i] = static_cast<Lane>(numbers[i] + change);
    done.sum_change += change;
    done.met_at_mean |= numbers[i] == floor || numbers[i] == ceiling;
  }
  return done;
}
