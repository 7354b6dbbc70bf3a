#pragma once

#include <optional>
#include <span>

#include "check/fit.hpp"

namespace gyre::check {

/// The smallest input on which the program shows mistake `which`, if possible with none of its
/// other mistakes in the way. `main` is the check's counterexample.
std::optional<observation> find_example(const problem& owner, std::span<const observation> seen,
                                        const observation& main, const theory& assumed,
                                        std::size_t which, const prober& probe);

}  // namespace gyre::check
