// Boards and commands aimed at one rule each. A board here is what the first command should
// leave after its turn; behind_first_turn() makes the input that leads to it.
#pragma once

#include <cstddef>
#include <cstdint>

#include "problems/disks/instance.hpp"

namespace gyre::disks {

struct shape {
  std::size_t rows;
  std::size_t cols;
};

enum class group_shape {
  pair,
  across_seam,
  whole_disk,
  spoke,
  both_rims,
  blob,
  snake,
  spiral,
  holed,
  everything
};
inline constexpr std::size_t group_shapes = 10;

grid random_board(shape sides, std::int64_t least, std::int64_t most, random_source& random);

/// No two neighbours are equal, nor are the first and last disk at any position.
/// The range must hold at least five numbers.
grid unmatched_board(shape sides, std::int64_t least, std::int64_t most, random_source& random);

/// Writes `number` over the board in the given shape.
void paint_group(grid& board, group_shape group, std::int64_t number, random_source& random);

/// An unmatched board whose sum is `excess` more than if its mean were one of its numbers.
grid board_near_mean(shape sides, std::int64_t excess, random_source& random);

/// A board on which `commands` find a few matches, each only if the turns before were exact.
instance_ptr planted_matches(shape sides, const command_list& commands, random_source& random);

command_list random_commands(shape sides, std::size_t count, random_source& random);

instance_ptr behind_first_turn(grid board, command_list commands);

}  // namespace gyre::disks
