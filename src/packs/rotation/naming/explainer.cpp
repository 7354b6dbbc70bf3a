// What the rotation problems add to a check: a name for the mistake, and notes on a pass.
#include "check/grading.hpp"
#include "packs/rotation/naming/diagnose.hpp"
#include "packs/rotation/problem.hpp"
#include "syntax/tree.hpp"

namespace gyre {
namespace {

using check::check_plan, check::phase, check::runner;

std::string_view folder_of(const problem& owner) {
  return static_cast<const rotation_problem&>(owner).folder();
}

/// A problem with other rules whose samples the program answers.
const problem* other_problem_solved(const problem& owner, runner& program, const check_plan& plan) {
  // A program for another problem mostly crashes at once. One that never ends is not worth the
  // wait.
  std::size_t endless = 0;
  for (const problem* other : plan.known_problems) {
    if (endless == 3) break;
    // A function is called as one problem's, and cannot answer another.
    if (other->file().function || owner.file().function ||
        (folder_of(*other) == folder_of(owner) &&
         other->file().input_text == owner.file().input_text))
      continue;
    const std::vector<instance_ptr> samples = other->samples();
    const auto is_answered = [&](const instance_ptr& sample) {
      const std::string text = sample->text();
      const std::vector<outcome> runs = program.run_each(phase::diagnosing, {&text, 1}, 0.5);
      if (!runs.empty() && runs.front().ending != ending::exited &&
          runs.front().ending != ending::signalled)
        ++endless;
      return !runs.empty() &&
             check::grade(runs.front(), *sample, program.limits()) == verdict::accepted;
    };
    if (std::all_of(samples.begin(), samples.end(), is_answered)) return other;
  }
  return nullptr;
}

}  // namespace

void rotation_problem::explain_failure(runner& program, const check::failed_case& failure,
                                       const check_plan& plan, report& result) const {
  const bool failed_at_once = result.cases <= 2 && !plan.only_inputs;
  if (const problem* meant = failed_at_once ? other_problem_solved(*this, program, plan) : nullptr)
    return result.notes.push_back(make_note("other-problem", {{"problem", meant->id()}}, true));
  result.diagnosis = check::diagnose(program, failure, plan.search.seed);
  if (result.diagnosis.cut_short) result.notes.push_back(make_note("naming-cut-short"));
}

void rotation_problem::explain_pass(runner& program, const check_plan& plan, report& result) const {
  const std::string id{rules_.open_case};
  if (id.empty()) return;
  for (const instance_ptr& input : plan.only_inputs ? plan.inputs : small_inputs()) {
    if (!other_answer_to(*input)) continue;
    const std::string text = input->text();
    const std::vector<outcome> runs =
        program.run_each(phase::insisting, {&text, 1}, program.limits().seconds);
    if (!runs.empty() && runs.front().succeeded() &&
        check::normalized(runs.front().output) == other_answer_to(*input))
      return result.notes.push_back(make_note(id));
    if (!plan.only_inputs) return;
  }
}

check::partial_credit rotation_problem::credit_for(const diagnosis& named) const {
  // The mistakes that were named, with one or two taken out, and what it is worth to act so.
  std::vector<std::pair<hypothesis, double>> fewer;
  for (const finding& found : named.findings) {
    if (!fewer.empty()) break;
    const hypothesis& made = found.model;
    std::vector<std::size_t> listed;
    for (std::size_t i = 0; i < made.size(); ++i) {
      if (made[i] != 0 && rules_.mistakes[i].kind != mistake::kind::style) listed.push_back(i);
    }
    for (std::size_t i = 0; i < listed.size() && listed.size() > 1; ++i) {
      fewer.emplace_back(without(made, listed[i]), 0.75);
      for (std::size_t j = 0; j < i && listed.size() > 2; ++j)
        fewer.emplace_back(without(without(made, listed[i]), listed[j]), 0.88);
    }
  }
  if (fewer.empty()) return nullptr;
  return [fewer](const instance& input, std::string_view output) {
    const std::vector<std::string_view> printed = syntax::words_of(output);
    double most = 0;
    for (const auto& [made, worth] : fewer) {
      const prediction expected = prediction_for(input, made);
      if (expected.kind == prediction::kind::numbers &&
          std::equal(printed.begin(), printed.end(), expected.numbers.begin(),
                     expected.numbers.end(),
                     [](auto word, std::int64_t number) { return word == std::to_string(number); }))
        most = std::max(most, worth);
    }
    return most;
  };
}

}  // namespace gyre
