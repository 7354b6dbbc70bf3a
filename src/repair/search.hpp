// Looks for up to three edits after which a program passes the whole check.
#pragma once

#include <functional>
#include <set>

#include "locate/line_weights.hpp"
#include "repair/draft.hpp"

namespace gyre::repair {

struct search_job {
  const problem& owner;
  const syntax::profile& language;
  instrument::program_maker& maker;
  std::string_view saved;  ///< the text that lines are counted in
  draft start;
  std::vector<double> weights;  ///< for the lines of `start`
  std::uint64_t seed = 0;
  /// What a fix must pass besides the problem's own cases.
  std::vector<instance_ptr> known_inputs;
  /// The smallest case known to fail, and what the program does on it.
  locate::test_case target;
  outcome on_target;
  bool fails_target = true;  ///< false if it passes once probed, or without its prints
  /// Whether to keep to edits of arithmetic, conditions and array handling.
  bool only_safe_edits = false;
  /// The kinds of edit that the objections of a sanitizer or a compiler call for.
  std::string called_for;
  const syntax::code* reference = nullptr;
  /// Lines on which there is more evidence. That is costly, so it is asked for once, and only if
  /// the likeliest edits have failed.
  std::function<std::set<std::size_t>()> more_lines = [] { return std::set<std::size_t>{}; };
  /// Of batches of edits. With none, only `start` itself is tried.
  std::size_t most_builds = 9;
  /// Whether the failure is known to be one of floating point.
  bool is_imprecise = false;
  /// As in check::search_plan, for the test of a fix.
  double seconds = 1e9;
  double large_seconds = 1e9;
};

struct search_result {
  std::optional<draft> fixed;
  std::size_t cases = 0;       ///< that it passed
  bool skipped_cases = false;  ///< whether those were fewer than usual, as the runs were slow
  std::size_t tried = 0;       ///< edits that were built and run, or built alone
  /// Whether a batch of edits was lost, as the copy that held them would not build.
  bool lost_edits = false;
  /// Why an edit that passed every case is not offered; nothing if there was none.
  std::optional<message> withheld;
  bool is_cut_short = false;
  /// The one line on which an edit mends most of the failing cases, and breaks none.
  std::optional<location> most_helped;
};

/// A shrunk counterexample keeps a long number, or many, only if the fault needs them.
bool needs_large_input(const instance& counterexample, bool is_small);

search_result search(const search_job& job, locate::suite tests);

}  // namespace gyre::repair
