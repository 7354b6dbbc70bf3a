// A disk simulation that can make every known mistake, alone or together.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "problems/disks/instance.hpp"

namespace gyre::disks {

/// Indices into a hypothesis, in the order of modelled_mistakes().
enum mistake_index : std::size_t {
  empty_mean,
  integer_mean,
  equal_to_mean,
  moving_mean,
  mean_counts_erased,
  erased_adjusted,
  erased_match,
  no_wrap,
  radial_wrap,
  erase_while_scanning,
  wrong_direction,
  only_disk_x,
  assumes_square,
  other_turn,
  other_adjustment,
  other_neighbours,
  search_style,
};

std::span<const mistake> modelled_mistakes();

/// What one command did, whether to the engine's board or the model's.
struct command_record {
  std::vector<std::int64_t> shifts;  ///< of each disk, clockwise if positive
  snapshot turned;
  snapshot after;
  std::optional<exact_mean> mean;  ///< if it adjusted
};

/// The run of a program that follows `made`; it stops short at a crash.
std::vector<command_record> model_run(const disk_instance& input, const hypothesis& made);

std::vector<command_record> engine_run(const disk_instance& input);

std::int64_t sum_of(const snapshot& board);

}  // namespace gyre::disks
