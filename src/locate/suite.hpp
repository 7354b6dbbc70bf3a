// The few dozen small cases on which a program is watched and its edits are compared.
#pragma once

#include "check/explainer.hpp"
#include "instrument/probed_program.hpp"
#include "report/report.hpp"

namespace gyre::locate {

struct test_case {
  explicit test_case(instance_ptr given) : input(std::move(given)), text(input->text()) {}

  instance_ptr input;
  std::string text;
};

struct suite {
  /// The counterexample, unless it is large; then the other known failures; then the rest.
  std::vector<test_case> cases;
  /// Several times the steps that the program takes on a small case.
  std::size_t fuel = 0;
  check::partial_credit partial_credit = nullptr;

  /// closeness(), or the partial credit if that is more.
  [[nodiscard]] double credit(const outcome& run, const test_case& one) const;
  [[nodiscard]] instrument::request ask(const test_case& one, const std::string& switches) const {
    constexpr std::size_t steps_for_each_byte = 60;
    return {one.text, fuel + steps_for_each_byte * one.text.size(), switches};
  }
  /// A stride of at least `least`, at which a long run is not slowed by its records.
  [[nodiscard]] std::size_t stride(std::size_t least) const {
    constexpr std::size_t most_records = 20'000;
    return std::max(least, fuel / most_records | 1);
  }
  /// Runs every case, recording statements if `stride` is not 0.
  std::vector<instrument::run_record> run(instrument::probed_program& probed,
                                          const std::string& switches,
                                          std::size_t stride = 0) const;
};

/// Longer inputs are too slow to try hundreds of edits on.
inline constexpr std::size_t longest_case = 16'000;

/// About `count` short cases, spread over the problem's families, shortest first.
std::vector<instance_ptr> small_cases(const problem& owner, std::uint64_t seed, std::size_t count);

/// The failures of `checked`, and small cases that the program gets through quickly.
suite choose_suite(const report& checked, instrument::probed_program& probed);

/// 1 if the run gave a right answer, 0 if it crashed or never finished, and otherwise more for more
/// numbers in their right places.
double closeness(const outcome& run, const test_case& one);

}  // namespace gyre::locate
