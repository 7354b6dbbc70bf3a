#include "judge/harness.hpp"

#include <algorithm>

#include "judge/parallel.hpp"
#include "judge/quiet_machine.hpp"

namespace gyre::judge {
namespace {

using process::ending;

/// A run is let go this far past the limit, to tell a near miss from a clear one.
constexpr double overrun = 1.25;
/// A warm case that takes longer is handed to a fresh process.
constexpr double warm_patience = 1.5;
/// One warm pass in this many is checked against a fresh process.
constexpr std::size_t audit_interval = 400;

}  // namespace

harness::harness(program runnable, run_limits limits, std::size_t threads)
    : program_(std::move(runnable)),
      limits_(limits),
      workspaces_(threads),
      warm_(!program_.warm_server.empty()) {}

workspace& harness::workspace_of(std::size_t thread) {
  if (!workspaces_[thread]) workspaces_[thread] = std::make_unique<workspace>(program_);
  return *workspaces_[thread];
}

process::limits harness::limits_within(double seconds) const {
  return {overrun * limits_.seconds, std::min(2 * limits_.seconds + 1, seconds),
          limits_.memory_bytes, output_limit_bytes};
}

process::outcome harness::timed_run(workspace& space, std::string_view text,
                                    const batch_options& options) {
  const auto allowed = [&] {
    return limits_within(std::min(options.patience, options.stop_running.seconds_left()));
  };
  process::outcome run = [&] {
    const auto turn = quiet_machine::share();
    return space.run_fresh(text, allowed());
  }();
  const bool finished_late = run.ending == ending::exited && run.cpu_seconds > limits_.seconds;
  const bool starved = run.ending == ending::wall_time &&
                       run.wall_seconds > 2 * limits_.seconds + 1 &&
                       run.cpu_seconds > limits_.seconds / 2 && run.cpu_seconds < limits_.seconds;
  if ((finished_late || starved) && !options.only) {
    const auto turn = quiet_machine::take();
    run = space.run_fresh(text, allowed());
  }
  return run;
}

std::optional<failed_case> harness::judge(std::size_t thread, const instance_ptr& input,
                                          const batch_options& options) {
  const std::string text = input->text();
  const std::string expected = input->answer();
  workspace& space = workspace_of(thread);

  std::optional<verdict> warm_verdict;
  if (warm_ && !options.fresh_only && options.only != verdict::time_limit) {
    const auto turn = quiet_machine::share();
    const double seconds = std::min({warm_patience, limits_.seconds, options.patience});
    warm_verdict = grade(space.run_warm(text, limits_within(seconds)), expected, limits_);
  }
  if (warm_verdict == verdict::accepted && warm_passes_++ % audit_interval != 0)
    return std::nullopt;
  if (warm_verdict && options.only && warm_verdict != options.only) return std::nullopt;

  process::outcome run = timed_run(space, text, options);
  const verdict given = grade(run, expected, limits_);
  const bool cut_short =
      run.ending == ending::wall_time && run.wall_seconds < 2 * limits_.seconds + 1;
  if (cut_short) return std::nullopt;
  if (warm_verdict == verdict::time_limit) {
    // A slow case or a busy machine is no disagreement, unless it keeps happening.
    if (given == verdict::accepted && run.wall_seconds < warm_patience / 3 && ++warm_stalls_ > 2)
      warm_ = false;
  } else if (warm_verdict && (warm_verdict == verdict::accepted) != (given == verdict::accepted)) {
    warm_ = false;
  }
  {
    const std::lock_guard lock{guard_};
    peak_.cpu_seconds = std::max(peak_.cpu_seconds, run.cpu_seconds);
    peak_.peak_bytes = std::max(peak_.peak_bytes, run.peak_bytes);
  }
  if (given == verdict::accepted || given != options.only.value_or(given)) return std::nullopt;
  // A smaller input that is only just too slow would not fail reliably.
  if (options.only == verdict::time_limit && run.ending == ending::exited) return std::nullopt;
  return failed_case{input, given, std::move(run)};
}

batch_result harness::first_failure(std::span<const lazy_instance> cases,
                                    const batch_options& options) {
  batch_result result;
  std::size_t failed_at = cases.size();
  // A case that has been handed out is always run, so that those tried have no gaps.
  in_parallel(workspaces_.size(), cases.size(), [&](std::size_t thread, std::size_t index) {
    const instance_ptr input = cases[index]();
    std::optional<failed_case> failure = input ? judge(thread, input, options) : std::nullopt;
    const std::lock_guard lock{guard_};
    result.tried = std::max(result.tried, index + 1);
    if (!failure && options.on_pass) options.on_pass();
    if (failure && index < failed_at) {
      failed_at = index;
      result.failure = std::move(failure);
    }
    return !result.failure && !options.stop_starting.passed();
  });
  result.tried = std::min(result.tried, failed_at);
  return result;
}

std::vector<std::optional<behaviour>> harness::observe(std::span<const instance_ptr> inputs,
                                                       double seconds, deadline stop) {
  std::vector<std::optional<behaviour>> seen(inputs.size());
  in_parallel(workspaces_.size(), inputs.size(), [&](std::size_t thread, std::size_t index) {
    if (stop.passed()) return false;
    workspace& space = workspace_of(thread);
    const std::string text = inputs[index]->text();
    const process::limits allowed = limits_within(seconds);
    const auto turn = quiet_machine::share();
    seen[index] =
        behaviour_of(warm_ ? space.run_warm(text, allowed) : space.run_fresh(text, allowed));
    return true;
  });
  return seen;
}

process::outcome harness::run_fresh(const instance& input, double seconds) {
  const auto turn = quiet_machine::share();
  return workspace_of(0).run_fresh(input.text(), limits_within(seconds));
}

}  // namespace gyre::judge
