#include "judge/grading.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace gyre::judge {
namespace {

using process::ending;

bool reports(const process::outcome& run, std::initializer_list<std::string_view> errors) {
  return std::any_of(errors.begin(), errors.end(), [&](std::string_view error) {
    return run.errors.find(error) != std::string::npos;
  });
}

bool killed_by(const process::outcome& run, std::string_view signal) {
  return run.ending == ending::signalled && process::signal_name(run.code) == signal;
}

}  // namespace

std::string normalized(std::string_view output) {
  std::string clean;
  output = output.substr(0, output.find_last_not_of(" \t\r\n") + 1);
  while (!output.empty()) {
    const std::string_view line = output.substr(0, output.find('\n'));
    (clean += line.substr(0, line.find_last_not_of(" \t\r") + 1)) += '\n';
    output.remove_prefix(std::min(line.size() + 1, output.size()));
  }
  return clean;
}

verdict grade(const process::outcome& run, std::string_view expected, const run_limits& limits) {
  if (run.ending == ending::output) return verdict::output_limit;
  if (run.ending == ending::memory) return verdict::memory_limit;
  if (run.ending == ending::cpu_time || run.ending == ending::wall_time ||
      run.cpu_seconds > limits.seconds) {
    return verdict::time_limit;
  }
  if (!run.succeeded()) {
    const bool out_of_memory =
        reports(run, {"MemoryError", "std::bad_alloc", "heap out of memory"});
    return out_of_memory ? verdict::memory_limit : verdict::runtime_error;
  }
  return !run.output_cut && normalized(run.output) == expected ? verdict::accepted
                                                               : verdict::wrong_answer;
}

std::optional<message> cause_of(const process::outcome& run, verdict given,
                                const run_limits& limits) {
  const std::vector<argument> facts{{"limit", fmt::format("{:g}", limits.seconds)},
                                    {"seconds", fmt::format("{:.2f}", run.cpu_seconds)},
                                    {"wall", fmt::format("{:.1f}", run.wall_seconds)},
                                    {"megabytes", limits.memory_bytes >> 20},
                                    {"output", output_limit_bytes >> 20},
                                    {"tasks", process::max_tasks},
                                    {"code", run.code},
                                    {"signal", process::signal_name(run.code)}};
  const auto cause = [&](const char* id) { return message{id, facts}; };
  if (given == verdict::output_limit) return cause("cause.output");
  if (given == verdict::memory_limit) return cause("cause.memory");
  if (given == verdict::time_limit) {
    if (run.ending == ending::wall_time) return cause("cause.waiting");
    return cause(run.ending == ending::cpu_time ? "cause.stopped" : "cause.slow");
  }
  if (given != verdict::runtime_error) return std::nullopt;
  if (run.ending == ending::tasks) return cause("cause.tasks");
  if (killed_by(run, "SIGSEGV")) return cause("cause.segmentation-fault");
  if (killed_by(run, "SIGFPE")) return cause("cause.division");
  return cause(run.ending == ending::signalled ? "cause.signal" : "cause.exit-status");
}

behaviour behaviour_of(const process::outcome& run) {
  constexpr std::size_t kept_bytes = std::size_t{32} << 10;
  behaviour seen{behaviour::ending::crashed, run.output.substr(0, kept_bytes), run.cpu_seconds};
  if (run.succeeded() && run.output.size() <= kept_bytes) {
    seen.ending = behaviour::ending::finished;
  } else if (run.ending == ending::cpu_time || run.ending == ending::wall_time) {
    seen.ending = behaviour::ending::too_slow;
  } else if (killed_by(run, "SIGFPE") ||
             reports(run, {"ZeroDivisionError", "by zero", "Floating point exception",
                           // What libraries say of the mean of nothing.
                           "mean requires at least one", "Reduce of empty array",
                           "OptionalDouble.getAsDouble"})) {
    seen.ending = behaviour::ending::divided_by_zero;
  } else if (reports(run, {"RecursionError", "StackOverflowError", "Maximum call stack size"})) {
    seen.ending = behaviour::ending::overflowed_stack;
  }
  return seen;
}

}  // namespace gyre::judge
