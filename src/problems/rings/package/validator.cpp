#include "package/exact_input.hpp"

int main() {
  using namespace exact_input;
  constexpr long long max_side = filled_in_by_export;
  constexpr long long max_steps = filled_in_by_export;
  constexpr long long max_cell = filled_in_by_export;

  const long long rows = number(2, max_side, false);
  const long long cols = number(2, max_side, false);
  require((rows < cols ? rows : cols) % 2 == 0, "min(N, M) must be even");
  number(1, max_steps, true);
  grid(rows, cols, max_cell);
  return finish();
}
