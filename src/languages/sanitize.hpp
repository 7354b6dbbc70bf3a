#pragma once

#include <optional>

#include "check/search.hpp"
#include "languages/source.hpp"

namespace gyre::languages {

/// Runs a sanitizer build on the counterexample or, if there is none, on a sample of the cases.
/// Returns a note that points at the line of the first undefined behaviour.
std::optional<note> find_undefined_behaviour(const problem& owner, check::runner& sanitized,
                                             const prepared_source& source,
                                             const instance_ptr& counterexample,
                                             std::uint64_t seed);

}  // namespace gyre::languages
