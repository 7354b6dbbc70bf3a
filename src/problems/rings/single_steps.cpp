// `no-modulus` shows in time alone: on a grid that stays the same, the time grows with R.
#include <algorithm>
#include <cmath>

#include "problems/rings/instance.hpp"

namespace gyre::rings {
namespace {

/// Seconds for each step on `cells`, if the time is in proportion to R.
std::optional<double> seconds_per_step(const prober& probe, const grid& cells,
                                       std::int64_t max_steps) {
  // Each R is three times the last, so the first that is slow enough to measure is under this.
  constexpr double patience = 1.5;
  constexpr double measurable = 0.08;
  const auto timed = [&](std::int64_t steps) -> std::optional<double> {
    const std::optional<behaviour> run = probe(*make_instance(cells, steps), patience);
    if (!run || run->ending != behaviour::ending::finished) return std::nullopt;
    return run->seconds;
  };
  const std::optional<double> start_up = timed(1);
  for (std::int64_t steps = 1003; start_up && steps <= max_steps / 3; steps *= 3) {
    const std::optional<double> once = timed(steps);
    if (!once) break;
    if (*once - *start_up < measurable) continue;
    const std::optional<double> thrice = timed(3 * steps);
    if (!thrice) break;
    if (*thrice - *start_up > 1.8 * (*once - *start_up)) {
      return (*thrice - *once) / static_cast<double>(2 * steps);
    }
  }
  return std::nullopt;
}

}  // namespace

std::vector<finding> detect_single_steps(const symptoms& seen, std::int64_t max_steps) {
  constexpr std::int64_t affordable_steps = 1'000'000;
  if (max_steps <= affordable_steps) return {};
  // A program that reduces R answers this at once, and needs no more timing.
  const grid measured = grid::counting(6, 6);
  const std::optional<behaviour> at_limit = seen.probe(*make_instance(measured, max_steps), 0.4);
  if (!at_limit || at_limit->ending != behaviour::ending::too_slow) return {};
  const std::optional<double> step = seconds_per_step(seen.probe, measured, max_steps);
  if (!step) return {};

  const bool explains_verdict = seen.on_counterexample.ending == behaviour::ending::too_slow &&
                                seen.counterexample->size()[1] > affordable_steps;
  const instance_ptr example =
      explains_verdict ? seen.counterexample : make_instance(measured, max_steps);
  const auto& shown = static_cast<const ring_instance&>(*example);
  const ring outer = rings_of(shown.cells()).front();
  const std::int64_t seconds =
      std::max(std::lround(*step * static_cast<double>(shown.steps())), 1L);
  return {{"no-modulus",
           message{"rings.mistake.no-modulus",
                   {{"R", shown.steps()},
                    {"seconds", seconds},
                    {"length", outer.length()},
                    {"should", outer.reduce(shown.steps())}}},
           example, ""}};
}

}  // namespace gyre::rings
