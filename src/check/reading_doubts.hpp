// How far a verdict can be trusted, where the limits were read from a statement or guessed.
#pragma once

#include "report/report.hpp"

namespace gyre::check {

/// Says what gyre took the input to be. A failure on an input that may be illegal becomes
/// `differs`.
void weigh_reading(const problem_file& declared, report& result);

}  // namespace gyre::check
