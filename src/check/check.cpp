#include "check/check.hpp"

#include <algorithm>

#include "check/diagnose.hpp"
#include "check/grading.hpp"

namespace gyre::check {
namespace {

/// Whether the same input can give another output, or end another way.
bool is_unsteady(const failed_case& failure, runner& program) {
  if (failure.verdict != verdict::wrong_answer && failure.verdict != verdict::runtime_error)
    return false;
  const auto differs = [&, first = normalized(failure.run.output)](const outcome& run) {
    if (run.ending != ending::exited && run.ending != ending::signalled) return false;
    return run.succeeded() != failure.run.succeeded() ||
           (run.succeeded() && normalized(run.output) != first);
  };
  // Sixteen repeats miss a coin's toss once in 65,536 checks; a large input gets fewer.
  const std::string text = failure.input->text();
  return program
      .find_first({.phase = phase::insisting,
                   .count = text.size() < 5000 ? 16U : 2U,
                   .trial_at =
                       [&](std::size_t) {
                         return trial{text, differs};
                       }})
      .found.has_value();
}

/// A problem with other rules whose samples the program answers.
const problem* other_problem_solved(const problem& owner, runner& program, const check_plan& plan) {
  for (const problem* other : plan.known_problems) {
    // A function is called as one problem's, and cannot answer another.
    if (other->file().function || owner.file().function ||
        (other->folder() == owner.folder() && other->file().input_text == owner.file().input_text))
      continue;
    const std::vector<instance_ptr> samples = other->samples();
    const auto is_answered = [&](const instance_ptr& sample) {
      const std::string text = sample->text();
      const std::vector<outcome> runs = program.run_each(phase::diagnosing, {&text, 1}, 0.5);
      return !runs.empty() &&
             grade(runs.front(), sample->answer(), program.limits()) == verdict::accepted;
    };
    if (std::all_of(samples.begin(), samples.end(), is_answered)) return other;
  }
  return nullptr;
}

void note_open_case(const problem& owner, runner& program, const check_plan& plan, report& result) {
  const std::string id{owner.rules().open_case};
  if (id.empty()) return;
  for (const instance_ptr& input : plan.only_inputs ? plan.inputs : owner.small_inputs()) {
    if (!input->other_answer()) continue;
    const std::string text = input->text();
    const std::vector<outcome> runs =
        program.run_each(phase::insisting, {&text, 1}, program.limits().seconds);
    if (!runs.empty() && gives_other_answer(runs.front(), *input))
      return result.notes.push_back(make_note(id));
    if (!plan.only_inputs) return;
  }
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
  if (owner.own() != nullptr) {
    if (failure.verdict != verdict::wrong_answer) return;
    owner.own()->confirm(*failure.input);
    return result.notes.push_back(make_note("by-reference"));
  }
  const bool failed_at_once = result.cases <= 2 && !plan.only_inputs;
  if (const problem* meant = failed_at_once ? other_problem_solved(owner, program, plan) : nullptr)
    return result.notes.push_back(
        make_note("other-problem", {{"problem", meant->info().id}}, true));
  result.diagnosis = diagnose(program, failure, plan.search.seed);
  if (result.diagnosis.cut_short) result.notes.push_back(make_note("naming-cut-short"));
}

}  // namespace

std::optional<failed_case> check_program(const problem& owner, runner& program,
                                         const check_plan& plan, report& result) {
  std::vector<std::string> errors(plan.inputs.size());
  auto [passed, failure, cut_short, unanswered] = first_failure(
      program, cases_of(plan.inputs), {.phase = phase::insisting, .measured = true}, std::nullopt,
      [&](std::size_t index, const outcome& run) { errors[index] = run.errors; });
  if (unanswered > 0) throw gyre::failure(message{"own.too-slow"});
  plan.on_inputs_tried(passed);
  result.cases = passed;
  for (const std::string& text : plan.only_inputs && !failure ? errors : std::vector<std::string>{})
    result.errors += text.empty() || text.ends_with('\n') ? text : text + '\n';
  if (!plan.inputs.empty()) result.covered.push_back({"own", passed});
  const bool is_illegal = failure && !validate_text(owner, failure->input->text()).empty();
  if (is_illegal) result.notes.push_back(make_note("input-outside-limits", {}, true));

  std::vector<lazy_instance> untried = cases_of(owner.families().front(), 0);
  if (!failure && !plan.only_inputs) {
    search_result found = search(owner, program, plan.search);
    result.cases += found.passed - found.unanswered;
    if (found.unanswered > 0)
      result.notes.push_back(make_note("slow-reference", {{"cases", found.unanswered}}));
    result.covered.insert(result.covered.end(), found.covered.begin(), found.covered.end());
    failure = std::move(found.failure);
    untried = std::move(found.untried);
    if (found.cut_short) result.notes.push_back(make_note("few-cases", {{"cases", result.cases}}));
  }
  result.verdict = failure ? failure->verdict : verdict::accepted;
  if (!failure) {
    note_open_case(owner, program, plan, result);
    return std::nullopt;
  }
  note_assumed_limit(owner, result);

  ++result.cases;
  if (!is_illegal && !plan.only_inputs && !shrink(*failure, program, std::move(untried)))
    result.notes.push_back(make_note("shrinking-cut-short"));
  constexpr std::size_t most_kept = std::size_t{1} << 20;
  const std::size_t kept = std::min(most_kept, 2 * failure->input->answer().size() + 16384);
  result.counterexample = {failure->input, failure->run.output.substr(0, kept), failure->run.errors,
                           failure->run.output_cut || failure->run.output.size() > kept,
                           cause_of(failure->run, failure->verdict, program.limits())};
  explain_failure(owner, program, plan, *failure, result);
  return failure;
}

}  // namespace gyre::check
