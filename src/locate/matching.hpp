// Matches the reference's variables to the solution's, by the values that they take.
#pragma once

#include <optional>

#include "instrument/probed_program.hpp"
#include "locate/suite.hpp"

namespace gyre::locate {

/// Where, on the counterexample, a variable first parts from the one that matches it, if the two
/// get equally many values and all else that the line reads agrees. It builds a copy of each
/// program that records its values, and runs both on `tests`. They may be in different languages.
std::optional<location> find_parting(instrument::program_maker& maker, const syntax::code& solution,
                                     instrument::program_maker& reference_maker,
                                     const syntax::code& reference, const suite& tests,
                                     const instance& counterexample);

}  // namespace gyre::locate
