// Finds the places at which forcing a test or a value makes failing cases pass.
#pragma once

#include <optional>
#include <vector>

#include "locate/suite.hpp"
#include "report/lines.hpp"

namespace gyre::locate {

struct forced_place {
  enum class way { to_true, to_false, up, down };

  const syntax::node* place = nullptr;
  forced_place::way way = way::to_true;
  std::size_t mended = 0;  ///< failing cases that pass if it is forced at the right times
  std::size_t tried = 0;
  std::size_t most_times = 0;
  std::size_t always = 0;
};

/// Forces each test to be true and to be false, and each integer to be 1 more and 1 less: every
/// time, or at one time only. Gives the places that mend the first failing case of `tests`.
std::vector<forced_place> forced_places(instrument::program_maker& maker,
                                        const syntax::code& program, const suite& tests);

}  // namespace gyre::locate
