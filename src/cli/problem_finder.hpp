// Finding the problem that each solution is for.
#pragma once

#include "cli/check_targets.hpp"

namespace gyre::cli {

/// Gives each solution its key, and its problem or why it has none: the one that the user named
/// `name`; else a built-in one; else one that lies beside it or beside another copy of the same
/// problem, or in testcase.ac. Those of a problem with no reference become each other's peers.
void find_problems(const std::string& name, const check_arguments& arguments, const console& user,
                   check_targets& targets);

}  // namespace gyre::cli
