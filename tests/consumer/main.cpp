#include <cstdint>
#include <cstdio>
#include <exception>
#include <gyre/disks.hpp>
#include <gyre/rings.hpp>
#include <vector>

int main() try {
  std::vector<std::int32_t> cells{1, 2, 3, 1};
  gyre::rotate_rings(gyre::grid_view<std::int32_t>{cells.data(), 2, 2}, 1);

  gyre::disk_board board{gyre::grid_view<const std::int32_t>{cells.data(), 2, 2}};
  board.turn({.multiple = 2, .direction = gyre::direction::clockwise, .steps = 1});
  return cells == std::vector<std::int32_t>{2, 1, 1, 3} && board.sum() == 5 ? 0 : 1;
} catch (const std::exception& error) {
  std::puts(error.what());
  return 1;
}
