#pragma once

#include "problems/problem.hpp"

namespace gyre::rings {

const problem& problem_16926();
const problem& problem_16927();

}  // namespace gyre::rings
