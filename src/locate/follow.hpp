// Finds the variable that holds the board, by its numbers, and lines its history up with the frames
// of the right run.
#pragma once

#include <map>

#include "check/report.hpp"
#include "locate/bench.hpp"

namespace gyre::locate {

/// A frame of the right run.
struct stage {
  board cells;
  message phase;
  std::size_t step = 0;
};

/// None if the problem has no frames, or the input is too large to watch.
std::vector<stage> stages_of(const instance& input);

/// How many rows and columns to record so as to see every stage, in an array that counts from 1.
std::size_t side_for(const std::vector<stage>& stages);

struct watched_run {
  std::vector<stage> stages;
  trail left;  ///< with a stride of 1
  bool passed = false;
};

struct divergence {
  /// Empty if the board was right to the end.
  std::optional<parted_boards> boards;
  std::string variable;
  /// The statement that wrote a wrong cell, or that does the missing work on other inputs.
  std::optional<std::size_t> culprit;
  std::optional<message> deed;
  std::set<std::size_t> accomplices;  ///< all that wrote a wrong cell
  /// The statements that ran between the last right board and the wrong one.
  std::set<std::size_t> suspects;
};

/// Where the first of `runs`, which failed, leaves the right run. The others show how the program
/// does each phase, and which phases it never stores in a board. Nothing if no board is found.
std::optional<divergence> follow(const std::vector<watched_run>& runs,
                                 const std::vector<std::string>& names);

/// How many of its stages a run goes through in order.
std::size_t stages_reached(const watched_run& run);

}  // namespace gyre::locate
