#pragma once

#include <cstdio>
#include <cstdlib>

// Reads standard input byte for byte. Exits with 43 at the first thing out of place.
namespace exact_input {

constexpr long long filled_in_by_export = 0;

inline long long line_number = 1;

inline void require(bool holds, const char* rule) {
  if (holds) return;
  std::fprintf(stderr, "line %lld: %s\n", line_number, rule);
  std::exit(43);
}

// A number in [least, most] with no sign or leading zero, and then a space or, if it is the last
// of its line, a newline.
inline long long number(long long least, long long most, bool ends_line) {
  int next = std::getchar();
  require(next >= '0' && next <= '9', "expected a digit");
  long long value = next - '0';
  while ((next = std::getchar()) >= '0' && next <= '9') {
    require(value != 0, "a number has a leading zero");
    value = 10 * value + (next - '0');
    require(value <= most, "a number is too large");
  }
  require(least <= value && value <= most, "a number is out of range");
  require(next == (ends_line ? '\n' : ' '), ends_line ? "expected a newline" : "expected a space");
  if (ends_line) ++line_number;
  return value;
}

inline void grid(long long rows, long long cols, long long most) {
  for (long long cell = 1; cell <= rows * cols; ++cell) number(1, most, cell % cols == 0);
}

// The exit status of a valid input.
inline int finish() {
  require(std::getchar() == EOF, "expected the end of the input");
  return 42;
}

}  // namespace exact_input
