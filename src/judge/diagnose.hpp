// Naming mistakes from behaviour alone.
//
// The program is run on small probes, and the problem's model is fitted to what it did. Then new
// probes are chosen on which the fitted mistakes, and their nearest contenders, predict different
// things, and the model is fitted again, until new probes no longer change it.
#pragma once

#include <cstdint>

#include "judge/harness.hpp"

namespace gyre::judge {

diagnosis diagnose(const problem& owner, harness& runner, const failed_case& failure,
                   std::uint64_t seed, deadline stop);

}  // namespace gyre::judge
