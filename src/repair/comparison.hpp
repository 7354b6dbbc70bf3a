// Compares hundreds of edits in few runs, by dropping the worse ones after every few cases.
#pragma once

#include <cmath>
#include <tuple>

#include "locate/suite.hpp"

namespace gyre::repair {

struct candidate {
  std::size_t edit = 0;     ///< among the probed_program's
  double gain = 0;          ///< in credit, over the program without it
  std::size_t mended = 0;   ///< cases that only it passes
  std::size_t broken = 0;   ///< cases that only the program without it passes
  bool is_flawless = true;  ///< so far

  using outline = std::tuple<std::size_t, std::size_t, long>;
  /// The same for edits that the suite cannot tell apart.
  [[nodiscard]] outline effect() const { return {mended, broken, std::lround(100 * gain)}; }
};

/// `before` is the credit of each case with no edit. An edit must do better on `target`.
/// Returns those that ran every case: the flawless ones in the probed_program's order, then the
/// best others.
std::vector<candidate> compare_edits(instrument::probed_program& probed, const locate::suite& tests,
                                     const std::vector<double>& before,
                                     const locate::test_case& target);

/// `first`, unless an edit with the same effect passes more of the `more` cases. A detour may do
/// as well as the true edit on a few dozen cases, and no later edit could make up for it.
const candidate& best_of_alike(const candidate& first, std::span<const candidate> all,
                               instrument::probed_program& probed,
                               std::span<const lazy_instance> more, std::size_t fuel);

}  // namespace gyre::repair
