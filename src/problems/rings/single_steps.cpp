// `no-modulus` shows in time alone: on a grid that stays the same, the time grows with R.

#include "problems/rings/rings.hpp"

namespace gyre::rings {
namespace {

bool time_grows_with_steps(const problem& owner, const prober& probe, const grid& cells) {
  // Each R is three times the last, so the first that is slow enough to measure is under this.
  constexpr double patience = 1.5;
  constexpr double measurable = 0.08;
  const auto timed = [&](std::int64_t steps) -> std::optional<double> {
    const std::optional<behaviour> run = probe(*owner.make(cells, {{steps}}), patience);
    if (!run || run->ending != behaviour::ending::finished) return std::nullopt;
    return run->seconds;
  };
  const std::optional<double> start_up = timed(1);
  for (std::int64_t steps = 1003; start_up && steps <= max_steps(owner) / 3; steps *= 3) {
    const std::optional<double> once = timed(steps);
    if (!once) break;
    if (*once - *start_up < measurable) continue;
    const std::optional<double> thrice = timed(3 * steps);
    if (!thrice) break;
    if (*thrice - *start_up > 1.8 * (*once - *start_up)) return true;
  }
  return false;
}

}  // namespace

std::vector<finding> detect_single_steps(const problem& owner, const symptoms& seen) {
  constexpr std::int64_t affordable_steps = 1'000'000;
  if (max_steps(owner) <= affordable_steps) return {};
  // A program that reduces R answers this at once, and needs no more timing.
  instance_ptr example = owner.make(grid::counting(6, 6), {{max_steps(owner)}});
  const std::optional<behaviour> at_limit = seen.probe(*example, 0.4);
  if (!at_limit || at_limit->ending != behaviour::ending::too_slow ||
      !time_grows_with_steps(owner, seen.probe, example->board())) {
    return {};
  }
  if (seen.on_counterexample.ending == behaviour::ending::too_slow &&
      steps_of(*seen.counterexample) > affordable_steps) {
    example = seen.counterexample;
  }
  const ring outer = rings_of(example->board()).front();
  const std::int64_t steps = steps_of(*example);
  const message explanation{
      "rings.mistake.no-modulus",
      {{"R", steps}, {"length", outer.length()}, {"should", outer.reduce(steps)}}};
  return {{"no-modulus", explanation, example, ""}};
}

}  // namespace gyre::rings
