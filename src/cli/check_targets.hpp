// From `check`'s operands to the solutions that it is to check.
#pragma once

#include <vector>

#include "cli/discovery.hpp"
#include "cli/named_problem.hpp"

namespace gyre::cli {

struct check_targets : folder_contents {
  problem_ptr given;                  ///< null if the paths are to tell
  std::vector<problem_ptr> problems;  ///< those that gyre found
  bool has_folder = false;

  /// Whether the report is a table of solutions.
  [[nodiscard]] bool is_group() const { return has_folder || solutions.size() != 1; }
};

/// Each solution has a problem, or a reason why it is not to be checked. Throws failure if there is
/// nothing to check.
check_targets find_targets(const check_arguments& arguments, const console& user);

/// How many files were passed over, and why; one paragraph for each reason.
render::document passed_over_document(const check_targets& targets, const catalogue& say);

}  // namespace gyre::cli
