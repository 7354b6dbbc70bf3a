// Compiled once for each release. For the earlier one, a macro renames the namespace `gyre`.
#include "release.hpp"

#include <gyre/disks.hpp>
#include <gyre/rings.hpp>

namespace bench {
namespace {

void turn_rings(const ring_work& work, void* cells) {
  with_typed_cells(cells, work.cell_bytes, [&]<class T>(T* typed) {
    gyre::rotate_rings(gyre::grid_view<T>{typed, work.rows, work.cols}, work.steps, {work.threads});
  });
}

std::int64_t turn_disks(const disk_work& work) {
  gyre::disk_board board{gyre::grid_view{work.numbers.data(), work.rows, work.cols}};
  for (const auto [multiple, clockwise, steps] : work.commands) {
    board.turn({static_cast<std::int64_t>(multiple),
                clockwise ? gyre::direction::clockwise : gyre::direction::counter_clockwise,
                static_cast<std::int64_t>(steps)});
  }
  return board.sum();
}

}  // namespace

#if defined(gyre)
constinit const release earlier{turn_rings, turn_disks};
#else
constinit const release today{turn_rings, turn_disks};
#endif

}  // namespace bench
