// The arithmetic of limits. An exported validator holds a copy, so it needs only standard C++17.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

namespace gyre::arithmetic {

/// Wide enough for the product of two of an input's numbers.
__extension__ using number = __int128;

/// Stands for every value from here up, so that min(10^9, 2^N) is right for any N.
inline constexpr number too_large = number{1} << 126;
/// Comes of dividing by zero, or of needing to know just how large a value is that is too large.
inline constexpr number undefined = -too_large - 1;

constexpr bool fits_64_bits(number value) { return value >= INT64_MIN && value <= INT64_MAX; }
constexpr bool is_exact(number value) { return value > -too_large && value < too_large; }
constexpr number magnitude(number value) { return value < 0 ? -value : value; }

constexpr number sum(number a, number b) {
  if (is_exact(a) && is_exact(b)) return std::clamp(a + b, -too_large, too_large);
  if ((a < 0) != (b < 0) && !fits_64_bits(a) && !fits_64_bits(b)) return undefined;
  return is_exact(a) ? b : a;
}

constexpr number product(number a, number b) {
  const bool is_safe = (fits_64_bits(a) && fits_64_bits(b)) || b == 0;
  if (is_safe || magnitude(a) <= too_large / magnitude(b)) return a * b;
  return (a < 0) == (b < 0) ? too_large : -too_large;
}

constexpr number power(number base, number exponent) {
  if (exponent < 0 || (base < 0 && !is_exact(exponent))) return undefined;
  number result = 1;
  for (number i = std::min(exponent, 128 + exponent % 2); i > 0; --i)
    result = product(result, base);
  return result;
}

constexpr number common_divisor(number a, number b) {
  return b == 0 ? magnitude(a) : common_divisor(b, a % b);
}

/// Miller and Rabin's test, with bases that make it certain for `n` within 64 bits.
constexpr bool is_prime(number n) {
  constexpr int bases[] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
  if (n < 2) return false;
  for (const int base : bases) {
    if (n % base == 0) return n == base;
  }
  const number twos = (n - 1) & (1 - n);
  for (const int base : bases) {
    if (base > 7 && n <= INT32_MAX) break;
    number x = 1;
    for (number left = (n - 1) / twos, square = base; left > 0;
         left /= 2, square = square * square % n)
      x = left % 2 == 1 ? x * square % n : x;
    const bool starts_at_one = x == 1;
    for (number left = twos; left > 2 && x != n - 1; left /= 2) x = x * x % n;
    if (!starts_at_one && x != n - 1) return false;
  }
  return true;
}

constexpr bool can_compare(number a, number b) {
  return a != undefined && b != undefined && (a != b || is_exact(a));
}

/// `relation` is "<=", "<", "==" or "!=". What cannot be worked out does not hold.
constexpr bool holds(number a, std::string_view relation, number b) {
  if (!can_compare(a, b)) return false;
  if (relation == "!=") return a != b;
  return a == b ? relation != "<" : a < b && relation != "==";
}

/// `sign` is an operator's, or < for min, > for max, g for gcd, and | for the magnitude of `a`. The
/// signs l, L, =, ! and p give 1 if a < b, a <= b, a == b, a != b and a is prime, and otherwise 0.
/// A quotient is rounded towards zero, and a remainder is never negative.
constexpr number applied(char sign, number a, number b) {
  if (sign == 'l' || sign == 'L') return holds(a, sign == 'l' ? "<" : "<=", b) ? 1 : 0;
  if (sign == '=' || sign == '!') return holds(a, sign == '=' ? "==" : "!=", b) ? 1 : 0;
  if (a == undefined || b == undefined) return undefined;
  if (sign == '+' || sign == '-') return sum(a, sign == '+' ? b : -b);
  if (sign == '*') return product(a, b);
  if (sign == '^') return power(a, b);
  if (sign == '|') return magnitude(a);
  if (sign == '<' || sign == '>') return sign == '<' ? std::min(a, b) : std::max(a, b);
  if (sign == 'p') return fits_64_bits(a) && is_prime(a) ? 1 : 0;
  if (!is_exact(a) || !is_exact(b)) return undefined;
  if (sign == 'g') return common_divisor(a, b);
  if (b == 0) return undefined;
  if (sign == '/') return a / b;
  return a % b < 0 ? a % b + magnitude(b) : a % b;
}

/// The x at which a straight line through `at_0` and `at_1` comes to `wanted`, or nearly.
constexpr std::int64_t solved(number at_0, number at_1, number wanted) {
  const number x = applied('/', applied('-', wanted, at_0), applied('-', at_1, at_0));
  return fits_64_bits(x) ? static_cast<std::int64_t>(x) : 0;
}

}  // namespace gyre::arithmetic
