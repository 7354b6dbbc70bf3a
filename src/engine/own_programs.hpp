// Gets the answers of a user's own problem from its samples and its programs.
#pragma once

#include <memory>
#include <string>

#include "engine/helper.hpp"

namespace gyre::engine {

/// `name` is what the reports call it. The paths in `declared` are from the working folder.
std::shared_ptr<const problem> own_problem(std::string name, problem_file declared,
                                           const settings_source& settings);

/// Builds a problem's programs side by side, which are otherwise built one by one as they are
/// needed.
void build_programs(const problem& owner, std::size_t threads);

/// The first reference of a problem that own_problem made, once it is built; otherwise null.
const languages::solution* reference_of(const problem& owner);

}  // namespace gyre::engine
