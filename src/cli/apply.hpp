// `check --apply`: writing the tested fix into the solution's own file.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "cli/check_targets.hpp"
#include "report/report.hpp"

namespace gyre::cli {

/// The solution's bytes as they are before the check. Throws failure if --apply cannot serve.
std::string claim_solution(const check_arguments& arguments, const check_targets& targets);

/// Writes the fix, if there is one, and says what was done. The original is kept as NAME.orig, or
/// NAME.orig2 and so on. Throws failure, having changed nothing, unless the file still holds
/// `saved`.
message apply_fix(const report& checked, const std::string& saved);

/// `saved` with a unified diff of its text applied, in the same encoding; nothing if it does not
/// fit.
std::optional<std::string> patched_file(const std::string& saved, std::string_view patch);

}  // namespace gyre::cli
