#pragma once

#include <future>
#include <string>
#include <vector>

#include "check/check.hpp"
#include "run/process_runner.hpp"

namespace gyre::languages {

/// A solution as the check has set it up: all that is needed to run it, or a changed copy, again.
///
///     process_runner runner = checked.runner_for(checked.build_copy(edited_text));
struct solution {
  const problem& owner;
  const check::check_plan& plan;
  const language& written_in;
  fs::path path;
  std::string text;  ///< as saved, but in UTF-8; empty under --run
  prepared_source source;
  build_settings settings;
  check::run_limits limits;
  std::size_t threads = 1;
  bool has_deadlines = true;
  /// What stands in for the files that it opens.
  std::vector<file_link> links = {};
  /// Whether it is what gives the answers, so that there are none to hold it to.
  bool is_reference = false;
  /// Null unless it is a function that gyre calls. `text` is then the submission's.
  std::shared_ptr<const function::submission> sent = {};
  /// What its builder's build_for_follow_up gives.
  std::shared_future<std::optional<program>> second_build = {};

  /// An input to try things out on: a sample, unless only the user's own may be run.
  [[nodiscard]] instance_ptr first_input() const {
    return plan.only_inputs ? plan.inputs.front() : owner.samples().front();
  }

  /// Shadow memory and unoptimized code need room of their own.
  [[nodiscard]] check::run_limits sanitizer_limits() const {
    return {10 * limits.seconds, 4 * limits.memory_bytes};
  }

  /// Begins `second_build`, on a thread of its own if there are several.
  void start_second_build();

  /// Builds `other_text` as the solution was built, but past the cache. Throws compile_failure.
  [[nodiscard]] program build_copy(std::string_view other_text,
                                   std::vector<source_file> companions = {}) const;

  /// Builds the solution with other flags, or with the judge's. Throws compile_failure.
  [[nodiscard]] program build_with(std::optional<std::string> flags) const;

  /// With the solution's links and threads, and no deadline.
  [[nodiscard]] process_runner runner_for(program built) const {
    return runner_for(std::move(built), limits);
  }
  [[nodiscard]] process_runner runner_for(program built, check::run_limits allowed) const;
};

/// What a program is held to, in a language: the judge's limits, or where they are not known, more.
check::run_limits limits_for(const problem& owner, const language& written_in);
/// The same, with the allowances of `site`.
check::run_limits limits_under(judge site, const problem& owner, const language& written_in);

/// `held_to`, but the problem's own limit in place of one that is not known to be the judge's.
check::run_limits stated_limits(const problem& owner, check::run_limits held_to);

}  // namespace gyre::languages
