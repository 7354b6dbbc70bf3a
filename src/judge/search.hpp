// Looking for an input that a program fails, and then for the smallest.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "judge/harness.hpp"

namespace gyre::judge {

/// A program is accepted only after this many cases, unless it is too slow to get through them.
inline constexpr std::size_t least_cases = 2000;

struct search_plan {
  std::uint64_t seed = 1;
  /// Go on with new seeds until this many cases have passed, and this many seconds.
  std::size_t more_cases = 0;
  double more_seconds = 0;
};

struct search_result {
  std::optional<failed_case> failure;
  std::vector<coverage> covered;
  std::size_t passed = 0;
  /// The systematic cases that there was no time for, smallest first.
  std::vector<lazy_instance> untried;
};

search_result search(const problem& owner, harness& runner, const search_plan& plan,
                     const std::function<void(std::size_t passed)>& on_progress);

/// Every `stride`-th of a family's cases, from the `first`.
std::vector<lazy_instance> cases_of(const family& source, std::uint64_t seed, std::size_t first = 0,
                                    std::size_t stride = 1);

/// Replaces `failure` with ever smaller inputs that fail the same way, trying `untried` as well.
/// Returns false if `stop` came before the end.
bool shrink(failed_case& failure, harness& runner, std::vector<lazy_instance> untried,
            deadline stop);

}  // namespace gyre::judge
