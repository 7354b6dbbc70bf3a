// Tries to show that a fix is wrong. Among thousands of edits, a wrong one can pass by luck.
#pragma once

#include "repair/branches.hpp"
#include "repair/search.hpp"

namespace gyre::repair {

class verifier {
 public:
  /// A case that a draft fails joins `tests`, and a draft that stands is put in `found`.
  verifier(const search_job& job, locate::suite& tests, search_result& found)
      : job_(job), tests_(tests), found_(found) {}

  /// The patched text, built as the judge would, must pass the known inputs, the cases that are
  /// aimed at it, the whole search, and the small cases of a second seed. Those must then be cases
  /// that could have shown it wrong.
  bool verify(const draft& next);

  /// Verifies a draft, and then takes out any edit that it passes without. One edit may only have
  /// made up for part of what another mends, and to blame its line would be false.
  bool settle(const draft& next);

  /// Puts a draft to a few hundred cases while it is still a switch, and then settles it.
  bool settle(const draft& next, instrument::probed_program& probed, const std::string& switches);

  /// An input on which some draft fails, and which every later one must pass.
  void require(instance_ptr input) { required_.push_back(std::move(input)); }

  /// Whether as many drafts have had the whole search as there is time for.
  [[nodiscard]] bool is_spent() const;
  /// The cases that have failed a draft which passed the others.
  [[nodiscard]] std::span<const locate::test_case> added() const;
  [[nodiscard]] const outcome& last_failure() const { return last_failure_; }
  /// A few hundred small cases that are not among the tests.
  const std::vector<lazy_instance>& screen();

 private:
  [[nodiscard]] std::vector<instance_ptr> short_failing_inputs() const;
  [[nodiscard]] std::vector<lazy_instance> of_second_seed() const;
  bool adds_undefined_behaviour(check::runner& sanitized);
  bool changes_only_tried_branches(const draft& next, const std::vector<lazy_instance>& aimed);

  const search_job& job_;
  locate::suite& tests_;
  search_result& found_;
  std::size_t first_added_ = tests_.cases.size();
  std::vector<instance_ptr> required_ = job_.known_inputs;
  std::vector<lazy_instance> screen_;
  std::optional<branch_trial> branches_;
  std::unique_ptr<check::runner> sanitized_start_;
  outcome last_failure_;
  std::size_t whole_searches_ = 0;
  std::set<std::string> verified_;  ///< the texts, whether they passed or not
};

}  // namespace gyre::repair
