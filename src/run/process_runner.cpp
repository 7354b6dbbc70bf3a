#include "run/process_runner.hpp"

#include <algorithm>
#include <bit>

#include "host/parallel.hpp"
#include "host/quiet_machine.hpp"
#include "host/shortage.hpp"
#include "run/analyser.hpp"
#include "run/function/function.hpp"

namespace gyre::languages {
namespace {

using check::phase;

/// A run is let go this far past the limit, to tell a near miss from a clear one.
constexpr double overrun = 1.25;
/// A warm case that takes longer is handed to a fresh process.
constexpr double warm_patience = 1.5;
/// A run that takes longer than this did more than start.
constexpr double longest_start_up = 0.6;
/// A fresh process checks the first warm pass, the one after this many, and then ever fewer.
constexpr std::size_t audit_interval = 600;
constexpr std::size_t longest_kept = std::size_t{4} << 20;

bool is_audited(std::size_t passes) {
  return passes % audit_interval == 0 && std::popcount(passes / audit_interval) <= 1;
}

}  // namespace

process_runner::process_runner(program runnable, check::run_limits limits, runner_options options)
    : program_(std::move(runnable)),
      limits_(limits),
      options_(std::move(options)),
      workspaces_(options_.threads),
      warm_(!program_.warm_server.empty()) {}

host::deadline process_runner::begin(phase purpose) {
  if (!deadlines_.contains(purpose)) options_.on_progress(purpose, searched_);
  // An open-ended search has its time from its first case.
  if (purpose < phase::extending) deadline_of(phase::extending);
  return deadline_of(purpose);
}

host::deadline process_runner::deadline_of(phase purpose) {
  const auto backstop = options_.backstops.find(purpose);
  const double seconds = backstop == options_.backstops.end() ? 1e9 : backstop->second;
  return deadlines_.emplace(purpose, host::deadline::in(seconds)).first->second;
}

workspace& process_runner::workspace_of(std::size_t thread) {
  if (!workspaces_[thread]) workspaces_[thread] = std::make_unique<workspace>(program_);
  return *workspaces_[thread];
}

outcome process_runner::run(workspace& space, std::string_view input, double patience, bool warm) {
  const double wall_limit = 2 * limits_.seconds + 1;
  const host::limits allowed{overrun * limits_.seconds, std::min(wall_limit, patience + start_up_),
                             limits_.memory_bytes, output_limit_bytes};
  outcome result = [&] {
    const auto turn = host::quiet_machine::share();
    return warm ? space.run_warm(input, allowed) : space.run_fresh(input, allowed);
  }();
  const bool finished_late =
      result.ending == ending::exited && result.cpu_seconds > limits_.seconds;
  if (finished_late && !warm) {
    const auto turn = host::quiet_machine::take();
    result = space.run_fresh(input, allowed);
  }
  if (result.ending == ending::wall_time && allowed.wall_seconds < wall_limit)
    result.ending = ending::abandoned;
  if (!warm && result.ending == ending::exited && result.cpu_seconds < longest_start_up &&
      (start_up_ == 0 || result.cpu_seconds < start_up_)) {
    start_up_ = result.cpu_seconds;
  }
  if (program_.prints_json) result.output = function::compact(result.output);
  if (result.ending == ending::signalled) result.signal = host::signal_name(result.code);
  if (!result.succeeded()) result.symptom = program_.written_in->analyser.symptom_of(result.errors);
  if (result.signal == "SIGFPE") result.symptom = symptom::divided_by_zero;
  return result;
}

usage process_runner::room_for_warm(const check::batch& trials) {
  constexpr double start_worth_saving = 0.02;
  const std::lock_guard lock{guard_};
  const bool is_far_from_limits =
      4 * peak_.cpu_seconds < limits_.seconds && 2 * peak_.peak_bytes < limits_.memory_bytes;
  return trials.has_precedent && is_far_from_limits && start_up_ > start_worth_saving ? peak_
                                                                                      : usage{};
}

std::optional<outcome> process_runner::judge(workspace& space, check::trial& one,
                                             const check::batch& trials) {
  std::optional<bool> stood_out_warm;
  bool stalled = false;
  bool needs_measuring = trials.measured;
  const usage room = trials.measured ? room_for_warm(trials) : usage{};
  if (warm_ && (!trials.measured || room.cpu_seconds > 0)) {
    const double patience = std::min({warm_patience, limits_.seconds, trials.patience});
    outcome quick = run(space, one.input, patience, true);
    one.seconds += quick.wall_seconds;
    stalled = (quick.ending == ending::abandoned && patience < trials.patience) ||
              quick.ending == ending::not_started;
    if (!stalled) stood_out_warm = one.stands_out(quick);
    if (stood_out_warm == true && trials.is_tentative) return quick;
    // A server holds some memory of its own.
    if (quick.cpu_seconds <= room.cpu_seconds && 2 * quick.peak_bytes <= 3 * room.peak_bytes)
      needs_measuring = false;
  }
  if (stood_out_warm == false && !needs_measuring && !is_audited(warm_passes_++))
    return std::nullopt;

  outcome fresh = run(space, one.input, trials.patience, false);
  one.seconds += fresh.wall_seconds;
  const bool stands_out = one.stands_out(fresh);
  // A slow case is no disagreement, unless it keeps happening.
  if (stalled ? fresh.wall_seconds < warm_patience / 3 && ++warm_stalls_ > 2
              : stood_out_warm == !stands_out) {
    warm_ = false;
  }
  if (trials.phase < phase::shrinking) {
    const std::lock_guard lock{guard_};
    peak_.cpu_seconds = std::max(peak_.cpu_seconds, fresh.cpu_seconds);
    peak_.peak_bytes = std::max(peak_.peak_bytes, fresh.peak_bytes);
  }
  return stands_out ? std::optional{std::move(fresh)} : std::nullopt;
}

check::batch_result process_runner::find_first(const check::batch& trials) {
  const host::deadline stop = begin(trials.phase);
  check::batch_result result;
  std::size_t found_at = trials.count;
  if (stop.passed()) return {0, std::nullopt, trials.count > 0};
  // A trial that has been handed out is always run, so that those passed have no gaps.
  host::in_parallel(workspaces_.size(), trials.count, [&](std::size_t thread, std::size_t index) {
    std::optional<check::trial> one;
    std::optional<outcome> found;
    try {
      one = trials.trial_at(index);
      if (one) found = judge(workspace_of(thread), *one, trials);
    } catch (const host::too_deep&) {
      one.reset();  // That host's front tells of it.
    }
    const std::lock_guard lock{guard_};
    result.passed = std::max(result.passed, index + 1);
    if (one) result.seconds += one->seconds;
    if (trials.phase < phase::shrinking) options_.on_progress(phase::searching, ++searched_);
    if (found && index < found_at) {
      found_at = index;
      result.found = std::move(found);
    }
    return !result.found && !stop.passed() && result.seconds < trials.budget;
  });
  result.passed = std::min(result.passed, found_at);
  result.cut_short = !result.found && result.passed < trials.count;
  return result;
}

std::vector<outcome> process_runner::run_each(phase purpose, std::span<const std::string> inputs,
                                              double patience) {
  const host::deadline stop = begin(purpose);
  if (stop.passed()) return {};
  std::vector<outcome> outcomes(inputs.size());
  std::atomic<std::size_t> done{0};
  host::in_parallel(workspaces_.size(), inputs.size(), [&](std::size_t thread, std::size_t index) {
    const bool warm = warm_;
    outcome& ran = outcomes[index] = run(workspace_of(thread), inputs[index], patience, warm);
    // These endings may be the server's own.
    if (warm && (ran.ending == ending::not_started || ran.ending == ending::memory ||
                 ran.ending == ending::tasks || ran.ending == ending::signalled))
      ran = run(workspace_of(thread), inputs[index], patience, false);
    // Many outputs are held at once, and the answers to such probes are far shorter.
    if (inputs.size() > 1 && ran.output.size() > longest_kept) {
      ran.output = ran.output.substr(0, kept_of_flood_bytes);
      ran.output_cut = true;
    }
    ++done;
    return !stop.passed();
  });
  outcomes.resize(done);
  return outcomes;
}

outcome process_runner::run_fresh(std::string_view input, double patience) {
  return run(workspace_of(0), input, patience, false);
}

}  // namespace gyre::languages
