// Failures that have a name, each told only on the evidence of a run. The counterexample may be
// large.
#pragma once

#include <optional>

#include "check/search.hpp"
#include "locate/suite.hpp"
#include "report/lines.hpp"

namespace gyre::locate {

/// Overflow, floating point, a constant that is too small, a missing modulus, state that is left
/// over between cases, spacing, or a slow operation. A failure that has no one line is at line 0.
/// `reference` may be null.
std::optional<location> classic_failure(instrument::program_maker& maker,
                                        instrument::probed_program& probed, const suite& tests,
                                        const check::failed_case& failed,
                                        const syntax::code* reference);

/// The line that takes most of the time on `slow`, if it has an operation that is known to be slow.
std::optional<location> slow_operation(instrument::probed_program& probed, const instance& slow);

}  // namespace gyre::locate
