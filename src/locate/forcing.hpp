// Finds the places at which forcing a test or a value makes failing cases pass.
#pragma once

#include <optional>
#include <set>

#include "instrument/probed_program.hpp"
#include "locate/suite.hpp"

namespace gyre::locate {

struct forced_lines {
  /// Those with a place that mends every failing case that was tried, if forced at the right times.
  std::set<std::size_t> mending;
  /// The only line with a test that does so by always going one way, if there is one.
  std::optional<location> test;
};

/// Forces each test to be true and to be false, and each integer to be 1 more and 1 less: every
/// time, or at some times only.
forced_lines force_places(instrument::program_maker& maker, const syntax::code& program,
                          const suite& tests);

}  // namespace gyre::locate
