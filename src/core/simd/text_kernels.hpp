// Part of all_kernels.hpp.
//
// Both directions work on a batch in two passes, one that finds where each number lies and one
// that converts, so that neither waits on the other from number to number.
#pragma once

static_assert(std::endian::native == std::endian::little, "digits are packed first-byte-lowest");

inline constexpr std::size_t text_batch = 512;

struct number_ends {
  std::size_t count = 0;
  bool any_long = false;  ///< one may have more than eight digits
  std::array<std::uint32_t, text_batch + 32> offsets;
};

/// A number counts only if a space or the end of the line is seen to follow it.
inline void find_number_ends(const char* text, std::size_t size, std::size_t most,
                             number_ends& found) {
  std::size_t count = 0;
  std::uint64_t earlier_digits = 0;
  std::uint64_t long_runs = 0;
  for (std::size_t block = 0; block < size && count < most; block += 64) {
    std::uint64_t digits = 0;
    std::uint64_t spaces = 0;
    for (std::size_t at = 0; at < 64; at += vector_bytes) {
      const auto bytes = load(reinterpret_cast<const std::int8_t*>(text + block + at));
      digits |= std::uint64_t{byte_mask((bytes >= '0') & (bytes <= '9'))} << at;
      spaces |= std::uint64_t{byte_mask(bytes == ' ')} << at;
    }
    std::uint64_t ends = ~digits & (digits << 1 | earlier_digits >> 63);
    const bool is_last = ~(digits | spaces) != 0 || size - block < 64;
    if (is_last) {
      std::size_t plain = std::min<std::size_t>(
          static_cast<std::size_t>(std::countr_one(digits | spaces)), size - block);
      if (block + plain < size && (text[block + plain] == '\n' || text[block + plain] == '\r'))
        ++plain;
      if (plain < 64) ends &= (std::uint64_t{1} << plain) - 1;
    }
    std::uint64_t runs = digits & digits << 1;
    runs &= runs << 2;
    long_runs |= runs & runs << 4 & digits << 8;
    long_runs |= std::countl_one(earlier_digits) + std::countr_one(digits) > 8 ? 1U : 0U;
    earlier_digits = digits;

    // Eight at a time whether or not there are so many, which keeps the branch predictable.
    std::uint32_t* slot = &found.offsets[count];
    count += static_cast<std::size_t>(std::popcount(ends));
    do {
      for (int k = 0; k < 8; ++k, ends &= ends - 1) {
        *slot++ =
            static_cast<std::uint32_t>(block) + static_cast<std::uint32_t>(std::countr_zero(ends));
      }
    } while (ends != 0);
    if (is_last) break;
  }
  found.count = std::min(count, most);
  found.any_long = long_runs != 0;
}

/// The last eight digits, at most, of a vector's worth of numbers.
inline void parse_digits(const char* text, const std::uint32_t* ends, std::int32_t* numbers) {
  using words = vec<std::uint64_t>;
  words digits{};
  for (std::size_t k = 0; k < lanes<std::uint64_t>; ++k) {
    std::uint64_t word = 0;
    std::memcpy(&word, text + ends[k] - 8, 8);
    digits[k] = word;
  }
  const auto bytes = reinterpret_cast<vec<std::int8_t>>(digits);
  auto foreign = reinterpret_cast<words>((bytes < '0') | (bytes > '9'));
  for (const int bits : {8, 16, 32}) foreign |= foreign >> bits;
  digits &= ~foreign & 0x0F0F0F0F0F0F0F0F;
  // Each multiplication joins neighbouring groups: pairs of digits, then fours, then all eight.
  const auto pairs = reinterpret_cast<vec<std::uint16_t>>(digits) * (10 * 0x100 + 1) >> 8;
  const auto fours = reinterpret_cast<vec<std::uint32_t>>(pairs) * (100 * 0x10000 + 1) >> 16;
  const auto eights =
      fours * 10000 + reinterpret_cast<vec<std::uint32_t>>(reinterpret_cast<words>(fours) >> 32);
  for (std::size_t k = 0; k < lanes<std::uint64_t>; ++k)
    numbers[k] = static_cast<std::int32_t>(eights[2 * k]);
}

/// Adds the ninth digits. Returns how many numbers come before the first with a tenth.
inline std::size_t mend_long_numbers(const char* text, const number_ends& found,
                                     std::int32_t* numbers) {
  const auto is_digit = [](char c) { return c >= '0' && c <= '9'; };
  for (std::size_t i = 0; i < found.count; ++i) {
    const char* const end = text + found.offsets[i];
    std::uint64_t last_eight = 0;
    std::memcpy(&last_eight, end - 8, 8);
    constexpr std::uint64_t digit_bits = 0x1010101010101010;  // set in a digit, clear in a space
    if ((last_eight & digit_bits) != digit_bits || found.offsets[i] < 9 || !is_digit(end[-9]))
      continue;
    if (found.offsets[i] > 9 && is_digit(end[-10])) return i;
    numbers[i] += (end[-9] - '0') * 100'000'000;
  }
  return found.count;
}

inline scan_result scan_numbers(const char* text, const char* end, std::int32_t* numbers,
                                std::size_t most) {
  constexpr std::size_t longest_text = 64 * text_batch;
  number_ends found;
  find_number_ends(text, std::min(static_cast<std::size_t>(end - text), longest_text),
                   std::min(most, text_batch), found);
  std::fill_n(&found.offsets[found.count], lanes<std::uint64_t>, 0);
  for (std::size_t i = 0; i < found.count; i += lanes<std::uint64_t>)
    parse_digits(text, &found.offsets[i], numbers + i);
  const std::size_t count = found.any_long ? mend_long_numbers(text, found, numbers) : found.count;
  return {count == 0 ? text : text + found.offsets[count - 1], count};
}

inline char* print_number(std::int32_t number, char* text) {
  text = std::to_chars(text, text + max_int32_text, number).ptr;
  *text = ' ';
  return text + 1;
}

/// `digits` is a number's eight characters, padded on the left with zeros.
inline char* print_digits(const std::uint64_t& digits, std::ptrdiff_t length, char* text) {
  std::memcpy(text, reinterpret_cast<const char*>(&digits + 1) - length, 8);
  text[length] = ' ';
  return text + length + 1;
}

inline char* print_numbers(const std::int32_t* numbers, std::size_t count, char* text) {
  constexpr std::size_t width = lanes<std::int32_t>;
  std::array<std::uint64_t, text_batch + 1> digits;
  std::array<std::int32_t, text_batch> lengths;
  while (count >= width) {
    const std::size_t batch = std::min(count - count % width, text_batch);
    vec<std::int32_t> any_long{};
    for (std::size_t i = 0; i < batch; i += width) {
      for (std::size_t k = i; k < i + width; k += 4) split_digits(numbers + k, &digits[k]);
      const vec<std::int32_t> values = load(numbers + i);
      vec<std::int32_t> length = vec<std::int32_t>{} + 1;
      // A true comparison is -1.
      for (std::int32_t power = 10; power < 100'000'000; power *= 10) length -= values > power - 1;
      std::memcpy(&lengths[i], &length, sizeof length);
      any_long |= values | (values > 99'999'999);
    }
    if (lane_mask<std::int32_t>(any_long) == 0) {
      for (std::size_t i = 0; i < batch; ++i) text = print_digits(digits[i], lengths[i], text);
    } else {
      for (std::size_t i = 0; i < batch; ++i) {
        const bool fits = numbers[i] >= 0 && numbers[i] < 100'000'000;
        text = fits ? print_digits(digits[i], lengths[i], text) : print_number(numbers[i], text);
      }
    }
    numbers += batch;
    count -= batch;
  }
  for (std::size_t i = 0; i < count; ++i) text = print_number(numbers[i], text);
  return text;
}
