// Runs one program on many inputs, on several cores, warm where it can and fresh where it counts.
#pragma once

#include <atomic>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <vector>

#include "check/runner.hpp"
#include "host/deadline.hpp"
#include "run/workspace.hpp"

namespace gyre::languages {

struct runner_options {
  std::size_t threads = 1;
  /// The seconds that each phase may last from its first run, or `extending` from the search's.
  /// One that is absent has no deadline.
  std::map<check::phase, double> backstops = {};
  /// Called from any thread, with the runs of the search so far.
  std::function<void(check::phase, std::size_t)> on_progress = [](check::phase, std::size_t) {};
};

class process_runner final : public check::runner {
 public:
  process_runner(program runnable, check::run_limits limits, runner_options options);

  [[nodiscard]] check::run_limits limits() const override { return limits_; }
  check::batch_result find_first(const check::batch& trials) override;
  std::vector<outcome> run_each(check::phase purpose, std::span<const std::string> inputs,
                                double patience) override;

  outcome run_fresh(std::string_view input, double patience);

  [[nodiscard]] bool fell_back() const { return !program_.warm_server.empty() && !warm_; }
  /// Over the fresh runs.
  [[nodiscard]] usage peak() const { return peak_; }

 private:
  host::deadline begin(check::phase purpose);
  host::deadline deadline_of(check::phase purpose);
  workspace& workspace_of(std::size_t thread);
  outcome run(workspace& space, std::string_view input, double patience, bool warm);
  /// What a warm run may take and still stand for a measured one; all zeros if none may.
  usage room_for_warm(const check::batch& trials);
  /// Adds the time of its runs to the trial's.
  std::optional<outcome> judge(workspace& space, check::trial& one, const check::batch& trials);

  program program_;
  check::run_limits limits_;
  runner_options options_;
  std::map<check::phase, host::deadline> deadlines_;
  std::vector<std::unique_ptr<workspace>> workspaces_;
  std::atomic<bool> warm_;
  std::atomic<std::size_t> warm_passes_{0};
  std::atomic<std::size_t> warm_stalls_{0};
  /// The quickest fresh run so far. Patience comes on top, so that a slow start uses none of it.
  std::atomic<double> start_up_{0};
  std::mutex guard_;
  std::size_t searched_ = 0;
  usage peak_;
};

}  // namespace gyre::languages
