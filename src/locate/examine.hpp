// Weighs the evidence of a program's runs against its lines.
#pragma once

#include "locate/suite.hpp"

namespace gyre::locate {

struct evidence {
  std::vector<location> locations;  ///< best first
  std::optional<parted_boards> boards;
  /// For each line, how likely it is that the fault is there; about 1 for any line that ran.
  std::vector<double> weights;
};

/// Watches the bench's program, with `switches` on, fail `failing` and run the rest of `tests`.
/// `accused` are lines that other evidence points at.
evidence examine(bench& rigged, const std::string& switches, const suite& tests,
                 const test_case& failing, const std::vector<std::size_t>& accused);

/// The loop in which the program spends its steps on `slow`, and how their number grows.
std::optional<location> hot_loop(bench& rigged, const std::string& switches, const problem& owner,
                                 const instance& slow);

/// The line of the file `name` at which a runtime says that a run failed; 0 if it names none.
std::size_t crash_line(std::string_view errors, std::string_view name);

}  // namespace gyre::locate
