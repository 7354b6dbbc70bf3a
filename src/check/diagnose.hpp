// Naming mistakes from behaviour alone.
//
// The program is run on small probes, and the problem's model is fitted to what it did. Then new
// probes are chosen on which the fitted mistakes, and their nearest contenders, predict different
// things, and the model is fitted again, until new probes no longer change it.
#pragma once

#include <cstdint>

#include "check/search.hpp"

namespace gyre::check {

diagnosis diagnose(const problem& owner, runner& program, const failed_case& failure,
                   std::uint64_t seed);

}  // namespace gyre::check
