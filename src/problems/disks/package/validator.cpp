#include "package/exact_input.hpp"

int main() {
  using namespace exact_input;
  constexpr long long max_side = filled_in_by_export;
  constexpr long long max_commands = filled_in_by_export;
  constexpr long long max_number = filled_in_by_export;

  const long long rows = number(2, max_side, false);
  const long long cols = number(2, max_side, false);
  const long long commands = number(1, max_commands, true);
  grid(rows, cols, max_number);
  for (long long command = 0; command < commands; ++command) {
    number(2, rows, false);
    number(0, 1, false);
    number(1, cols - 1, true);
  }
  return finish();
}
