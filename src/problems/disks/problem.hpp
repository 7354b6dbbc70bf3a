#pragma once

#include "problems/problem.hpp"

namespace gyre::disks {

const problem& problem_17822();

}  // namespace gyre::disks
