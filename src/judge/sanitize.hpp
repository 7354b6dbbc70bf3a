#pragma once

#include <optional>

#include "judge/search.hpp"

namespace gyre::judge {

/// Runs a sanitizer build on the counterexample or, if there is none, on a sample of the cases.
/// Returns a note that points at the line of the first undefined behaviour.
std::optional<note> find_undefined_behaviour(const problem& owner, harness& sanitized,
                                             const prepared_source& source,
                                             const instance_ptr& counterexample,
                                             std::uint64_t seed);

}  // namespace gyre::judge
