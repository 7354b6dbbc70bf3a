// Runs one program on many inputs, on several cores, warm where it can and fresh where it counts.
#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <vector>

#include "judge/deadline.hpp"
#include "judge/grading.hpp"
#include "judge/workspace.hpp"

namespace gyre::judge {

/// A failure, confirmed in a fresh process.
struct failed_case {
  instance_ptr input;
  gyre::verdict verdict;
  process::outcome run;
};

struct batch_options {
  deadline stop_starting = deadline::never();
  /// A run that this cuts short, or `patience` does, decides nothing.
  deadline stop_running = deadline::never();
  double patience = 1e9;
  bool fresh_only = false;
  /// Other failures are passed over.
  std::optional<verdict> only;
  std::function<void()> on_pass;
};

struct batch_result {
  std::size_t tried = 0;  ///< the cases before the failure, or before time ran out
  std::optional<failed_case> failure;
};

class harness {
 public:
  harness(program runnable, run_limits limits, std::size_t threads);

  /// Finds the earliest of `cases` that fails, whatever the number of threads. Skips null ones.
  batch_result first_failure(std::span<const lazy_instance> cases, const batch_options& options);

  /// What the program does on each input within `seconds`; nothing for those not reached in time.
  std::vector<std::optional<behaviour>> observe(std::span<const instance_ptr> inputs,
                                                double seconds, deadline stop);

  process::outcome run_fresh(const instance& input, double seconds);

  [[nodiscard]] const run_limits& limits() const { return limits_; }
  [[nodiscard]] bool fell_back() const { return !program_.warm_server.empty() && !warm_; }
  /// Over the fresh runs.
  [[nodiscard]] process::usage peak() const { return peak_; }

 private:
  workspace& workspace_of(std::size_t thread);
  [[nodiscard]] process::limits limits_within(double seconds) const;
  std::optional<failed_case> judge(std::size_t thread, const instance_ptr& input,
                                   const batch_options& options);
  process::outcome timed_run(workspace& space, std::string_view text, const batch_options& options);

  program program_;
  run_limits limits_;
  std::vector<std::unique_ptr<workspace>> workspaces_;
  std::atomic<bool> warm_;
  std::atomic<std::size_t> warm_passes_{0};
  std::atomic<std::size_t> warm_stalls_{0};
  std::mutex guard_;
  process::usage peak_;
};

}  // namespace gyre::judge
