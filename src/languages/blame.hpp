// Whether a failure is the solution's own, and its well-known causes outside the algorithm.
#pragma once

#include <optional>

#include "languages/solution.hpp"

namespace gyre::languages {

/// Adds the notes on a source that did not compile. Throws obstacle if the toolchain is the cause.
void account_for_refusal(const solution& checked, const compile_failure& refusal, report& result);

/// Runs one input, and throws obstacle if the toolchain makes it fail. That saves a search for
/// mistakes in a program that never started.
void require_working_runtime(const solution& checked, const program& built);

/// Adds the notes on a program that failed a run. Throws obstacle if its runtime is too old.
void account_for_failure(const solution& checked, const check::failed_case& failed, report& result);

}  // namespace gyre::languages
