#include "check/check.hpp"

#include <algorithm>

#include "check/evidence.hpp"
#include "check/explainer.hpp"
#include "check/generated.hpp"
#include "check/grading.hpp"
#include "check/shrink.hpp"

namespace gyre::check {
namespace {

/// Whether the same input can give another output, or end another way.
bool is_unsteady(const failed_case& failure, runner& program) {
  if (failure.verdict != verdict::wrong_answer && failure.verdict != verdict::runtime_error)
    return false;
  const answer_rule& rule = failure.input->owner().file().answer;
  const auto differs = [&](const outcome& run) {
    if (run.ending != ending::exited && run.ending != ending::signalled) return false;
    return run.succeeded() != failure.run.succeeded() ||
           (run.succeeded() && !rule.accepts(failure.run.output, run.output));
  };
  // Sixteen repeats miss a coin's toss once in 65,536 checks; a large or slow input gets fewer.
  const std::string text = failure.input->text();
  return program
      .find_first(
          {.phase = phase::insisting,
           .count = text.size() < 5000 && failure.run.cpu_seconds < longest_repeated ? 16U : 2U,
           .trial_at =
               [&](std::size_t) {
                 return trial{text, differs};
               }})
      .found.has_value();
}

void note_assumed_limit(const problem& owner, report& result) {
  if ((result.verdict == verdict::time_limit && owner.is_unconfirmed("seconds")) ||
      (result.verdict == verdict::memory_limit && owner.is_unconfirmed("megabytes")))
    result.notes.push_back(make_note("unconfirmed-limit"));
}

void explain_failure(const problem& owner, runner& program, const check_plan& plan,
                     const failed_case& failure, report& result) {
  if (is_unsteady(failure, program))
    return result.notes.push_back(make_note("unsteady-output", {}, true));
  // A program that only waits, or never ends on the least input, would hold up each experiment too.
  const bool hangs_at_once =
      failure.verdict == verdict::time_limit && result.cases == 1 && plan.inputs.empty();
  if (failure.run.ending == ending::wall_time || hangs_at_once) return;
  if (const auto* pack = dynamic_cast<const explainer*>(&owner))
    pack->explain_failure(program, failure, plan, result);
}

}  // namespace

std::optional<failed_case> check_program(const problem& owner, runner& program,
                                         const check_plan& plan, report& result) {
  std::vector<std::string> errors(plan.inputs.size());
  attempt given = first_failure(
      program, cases_of(plan.inputs), {.phase = phase::insisting, .measured = true}, std::nullopt,
      [&](std::size_t index, const outcome& run) { errors[index] = run.errors; });
  for (const expectation& skipped : given.left_out) {
    if (skipped.reason && skipped.basis != basis::disputed) throw gyre::failure(*skipped.reason);
  }
  std::optional<failed_case> failure = std::move(given.failure);
  plan.on_inputs_tried(given.passed);
  result.cases = given.passed - given.unanswered;
  for (const std::string& text : plan.only_inputs && !failure ? errors : std::vector<std::string>{})
    result.errors += text.empty() || text.ends_with('\n') ? text : text + '\n';
  if (!plan.inputs.empty()) result.covered.push_back({"own", result.cases});
  const bool is_illegal = failure && !owner.violations(failure->input->text()).empty();
  if (is_illegal) result.notes.push_back(make_note("input-outside-limits", {}, true));

  std::vector<lazy_instance> untried = cases_of(owner.families().front(), 0);
  if (!failure && !plan.only_inputs) {
    search_result found = search(owner, program, plan.search);
    // Guided inputs are small, so they suit any program that got through the least ones.
    if (!found.failure && found.untried.empty() && can_be_guided(owner))
      search_guided(owner, program, plan.watch(), plan.search, plan.inputs, found);
    for (const coverage& family : found.covered) result.cases += family.cases;
    result.covered.insert(result.covered.end(), found.covered.begin(), found.covered.end());
    found.left_out.insert(found.left_out.begin(), given.left_out.begin(), given.left_out.end());
    note_gaps(found, found.failure.has_value(), result);
    if (!found.failure && owner.own() != nullptr) weigh_pass(owner, found, result);
    failure = std::move(found.failure);
    untried = std::move(found.untried);
  } else if (!failure && owner.own() != nullptr) {
    note_gaps(given, false, result);
    const instance& first = *plan.inputs.front();
    if (first.has_answer() && first.answer().empty()) owner.own()->require_output();
  }
  if (!owner.has_reference() && !owner.file().folder.is_package)
    note_no_reference(plan.inputs, failure, result);
  result.verdict = failure ? failure->verdict : verdict::accepted;
  if (!failure) {
    if (const auto* pack = dynamic_cast<const explainer*>(&owner))
      pack->explain_pass(program, plan, result);
    return std::nullopt;
  }
  note_assumed_limit(owner, result);

  ++result.cases;
  // Without a reference, no smaller input has an answer to get wrong.
  // And a sample is known to be legal, where a smaller input may not be.
  const bool may_shrink = !plan.only_inputs &&
                          (owner.has_reference() || failure->verdict != verdict::wrong_answer) &&
                          !(owner.file().may_allow_too_much() && failure->input->is_sample());
  if (!is_illegal && may_shrink) {
    const bool is_done = !owner.is_declared() && owner.makes_inputs()
                             ? shrink_generated(*failure, program, result.notes)
                             : shrink(*failure, program, untried);
    if (!is_done) result.notes.push_back(make_note("shrinking-cut-short"));
  }
  result.verdict = failure->verdict;
  if (owner.own() != nullptr && failure->verdict == verdict::wrong_answer)
    weigh_difference(*failure, is_illegal, result);
  constexpr std::size_t most_kept = std::size_t{1} << 20;
  const std::size_t kept = std::min(most_kept, 2 * failure->input->answer().size() + 16384);
  result.counterexample = {failure->input, failure->run.output.substr(0, kept), failure->run.errors,
                           failure->run.output_cut || failure->run.output.size() > kept,
                           cause_of(failure->run, program.limits())};
  explain_failure(owner, program, plan, *failure, result);
  return failure;
}

}  // namespace gyre::check
