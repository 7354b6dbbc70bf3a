// The whole check of one solution: build, search, shrink, diagnose.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "judge/program.hpp"
#include "judge/search.hpp"
#include "problem/report.hpp"

namespace gyre::judge {

enum class phase { building, searching, shrinking, diagnosing };

struct check_options {
  const judge::language* language = nullptr;  ///< null to tell it from the file
  build_settings build;
  search_plan search;
  std::optional<double> seconds;
  std::optional<std::size_t> megabytes;
  /// The user's own inputs, run first. One outside the judge's limits is not shrunk.
  std::vector<instance_ptr> inputs;
  bool only_inputs = false;
  /// The problems that a failing solution may have been meant for.
  std::span<const problem* const> known_problems;
  std::size_t threads = 1;
  /// Called from any thread, with the cases passed so far.
  std::function<void(phase, std::size_t)> on_progress = [](phase, std::size_t) {};
};

/// Checks the file at `path`, which is only ever read; it may be empty with a custom command.
/// Whatever keeps it from being checked comes back as the verdict not_checked, with a note.
report check(const problem& owner, const std::string& path, const check_options& options);

}  // namespace gyre::judge
