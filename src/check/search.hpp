// Looking for an input that a program fails.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "check/runner.hpp"
#include "check/variety.hpp"
#include "report/report.hpp"

namespace gyre::check {

/// A failure, confirmed in a fresh process.
struct failed_case {
  instance_ptr input;
  gyre::verdict verdict;
  outcome run;
};

struct attempt {
  std::size_t passed = 0;
  std::optional<failed_case> failure;
  bool cut_short = false;
  std::size_t unanswered = 0;  ///< of those passed; they were not run, for want of an answer
  std::vector<case_summary> summaries = {};  ///< of the others, if the problem is a user's own
  std::vector<expectation> left_out = {};    ///< why each of the unanswered was
  double seconds = 0;                        ///< that the program and the references ran for
};

/// Whether it has an answer. One on which the reference fails has none, and nobody is blamed.
bool is_answered(const instance& input);

/// The earliest of `cases` that fails, with the verdict `only` if there is one. Skips null cases.
/// `manner` gives the batch's phase, patience and the like. `listen` sees each case's last run.
attempt first_failure(runner& program, std::span<const lazy_instance> cases, batch manner,
                      std::optional<verdict> only = std::nullopt,
                      const std::function<void(std::size_t, const outcome&)>& listen = {});

/// Every `stride`-th of a family's cases, from the `first`.
std::vector<lazy_instance> cases_of(const family& source, std::uint64_t seed, std::size_t first = 0,
                                    std::size_t stride = 1);

std::vector<lazy_instance> cases_of(const std::vector<instance_ptr>& inputs);

struct search_plan {
  std::uint64_t seed = 1;
  /// Go on with new seeds until this many cases have passed.
  std::size_t more_cases = 0;
  /// Go on with new seeds until the runner ends the phase `extending`.
  bool open_ended = false;
  /// The text of the program, whose constants are worth trying.
  std::string source = {};
  /// A backstop for slow programs: the seconds that they and the references may run for on the
  /// usual cases, and again on the largest.
  double seconds = 1e9;
  /// Once large inputs have taken so many such seconds, the rest of them are left out, as if the
  /// problem had none. One of the largest comes first.
  double large_seconds = 1e9;
};

struct search_result : attempt {
  /// For a user's own problem, an input that comes again is not counted again.
  std::vector<coverage> covered;
  check::variety variety;
  /// The systematic cases that were not reached, smallest first.
  std::vector<lazy_instance> untried;
  bool skipped_large = false;  ///< for want of `large_seconds`
};

/// Goes through the problem's families in an order that depends on nothing but the seed.
search_result search(const problem& owner, runner& program, const search_plan& plan);

}  // namespace gyre::check
