// Part of all_kernels.hpp.
#pragma once

static_assert(std::endian::native == std::endian::little, "digits are packed first-byte-lowest");

inline constexpr std::uint64_t ascii_zeros = 0x3030303030303030;

/// The value of the `length` digits, at most nine, that end just before `end`.
inline std::int32_t parse_digits(const char* end, unsigned length) {
  std::uint64_t word = 0;
  std::memcpy(&word, end - 8, 8);
  const unsigned foreign_bits = 64 - 8 * std::min(length, 8U);
  word = (word ^ ascii_zeros) >> foreign_bits << foreign_bits;
  // Each multiplication joins neighbouring groups: pairs of digits, then fours, then all eight.
  word = (word * (10 * 0x100 + 1) >> 8) & 0x00FF00FF00FF00FF;
  word = (word * (100 * 0x10000 + 1) >> 16) & 0x0000FFFF0000FFFF;
  word = word * (10000 * 0x100000000 + 1) >> 32;
  const std::int32_t ninth = length > 8 ? end[-9] - '0' : 0;
  return ninth * 100'000'000 + static_cast<std::int32_t>(word);
}

inline scan_result scan_numbers(const char* text, const char* end, std::int32_t* numbers,
                                std::size_t most) {
  std::size_t count = 0;
  while (count < most && text < end) {
    std::uint64_t digits = 0;
    std::uint64_t spaces = 0;
    for (std::size_t at = 0; at < 64; at += vector_bytes) {
      const auto bytes = load(reinterpret_cast<const std::int8_t*>(text + at));
      digits |= std::uint64_t{byte_mask((bytes >= '0') & (bytes <= '9'))} << at;
      spaces |= std::uint64_t{byte_mask(bytes == ' ')} << at;
    }
    // A number counts only if a space or the end of the line is seen to follow it.
    const std::ptrdiff_t plain = std::min<std::ptrdiff_t>(std::countr_one(digits | spaces), 63);
    std::ptrdiff_t window = std::min(plain, end - text);
    if (text + window < end && (text[window] == '\n' || text[window] == '\r')) ++window;
    const std::uint64_t visible = window == 64 ? ~std::uint64_t{0} : (1ULL << window) - 1;
    std::uint64_t starts = digits & ~(digits << 1);
    std::uint64_t ends = ~digits & (digits << 1) & visible;
    if (ends == 0) break;

    unsigned taken = 0;
    for (; ends != 0 && count < most; ends &= ends - 1, starts &= starts - 1) {
      const auto stop = static_cast<unsigned>(std::countr_zero(ends));
      const unsigned length = stop - static_cast<unsigned>(std::countr_zero(starts));
      if (length > 9) return {text + taken, count};
      numbers[count++] = parse_digits(text + stop, length);
      taken = stop;
    }
    text += taken;
  }
  return {text, count};
}

inline char* print_number(std::int32_t number, char* text) {
  text = std::to_chars(text, text + max_int32_text, number).ptr;
  *text = ' ';
  return text + 1;
}

inline char* print_numbers(const std::int32_t* numbers, std::size_t count, char* text) {
  std::size_t i = 0;
  for (; i + 4 <= count; i += 4) {
    std::array<std::uint64_t, 4> digits;
    split_digits(numbers + i, digits.data());
    for (std::size_t k = 0; k < 4; ++k) {
      if (static_cast<std::uint32_t>(numbers[i + k]) >= 100'000'000) {
        text = print_number(numbers[i + k], text);
        continue;
      }
      constexpr std::uint64_t last_digit = std::uint64_t{1} << 56;  // kept even if it is 0
      const auto zeros = static_cast<unsigned>(std::countr_zero(digits[k] | last_digit)) / 8;
      const std::uint64_t word = (digits[k] | ascii_zeros) >> 8 * zeros;
      std::memcpy(text, &word, 8);
      text += 9 - zeros;
      text[-1] = ' ';
    }
  }
  for (; i < count; ++i) text = print_number(numbers[i], text);
  return text;
}
