#pragma once

#include "problem/problem.hpp"

namespace gyre::disks {

const problem& problem_17822();

}  // namespace gyre::disks
