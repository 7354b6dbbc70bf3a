#pragma once

#include <optional>

#include "languages/solution.hpp"

namespace gyre::languages::cpp {

/// Runs a sanitizer build on the counterexample or, if there is none, on a sample of the cases.
/// Returns a note that points at the line of the first undefined behaviour.
std::optional<note> find_undefined_behaviour(const solution& checked, instance_ptr counterexample);

}  // namespace gyre::languages::cpp
