#include "check/evidence.hpp"

#include <algorithm>
#include <utility>

#include "base/replaced.hpp"
#include "check/grading.hpp"
#include "input/builder.hpp"

namespace gyre::check {
namespace {

/// Whether the reference prints decimals on other inputs, as one that prints 3.0 as 3 does.
bool may_print_decimals(const problem& owner) {
  if (!owner.has_reference() || !owner.makes_inputs()) return true;
  constexpr std::size_t asked = 20;
  const std::vector<family> families = owner.families();
  const family& usual = families[owner.is_declared() ? 1 : 0];
  for (std::size_t i = 0; i < asked; ++i) {
    const instance_ptr input = usual.generate(1, i * usual.count / asked);
    if (input->has_answer() && has_decimal(input->answer())) return true;
  }
  return false;
}

/// Why an output that the expected one does not match may be right all the same.
std::optional<note> doubt_about(const instance& input, const std::string& output) {
  const answer_rule& rule = input.owner().file().answer;
  if (rule.answers == answers::many) return make_doubt("many-answers");
  if (rule.accepts_words(input.answer(), output)) return make_doubt("only-spacing");
  const answer_rule lenient{rule.answers, answer_rule::usual_tolerance, rule.is_json};
  if (!rule.tolerance && has_decimal(output) && lenient.accepts_words(input.answer(), output) &&
      may_print_decimals(input.owner()))
    return make_doubt("whole-or-decimal");
  if (rule.answers == answers::unstated) return make_doubt("answers-unstated");
  return std::nullopt;
}

/// As for "a b" and "ab".
bool differ_only_in_spaces(std::string_view one, std::string_view other) {
  return replaced(normalized(one), " ", "") == replaced(normalized(other), " ", "");
}

/// Without the #1, #2... that start its lines.
std::string without_case_numbers(std::string_view output) {
  std::string rest;
  for (std::string_view line : significant_lines(output)) {
    if (line.starts_with('#'))
      line.remove_prefix(std::min(line.find_first_not_of("0123456789", 1), line.size()));
    (rest += line) += '\n';
  }
  return rest;
}

bool lacks_only_case_numbers(const instance& input, const std::string& output) {
  const answer_rule& rule = input.owner().file().answer;
  return (input.answer().starts_with("#1 ") || input.answer().starts_with("#1\n")) &&
         !rule.accepts_words(input.answer(), output) &&
         rule.accepts_words(without_case_numbers(input.answer()), without_case_numbers(output));
}

/// Returns the doubt, if there is one.
std::optional<note> hear_checker(const instance& input, const std::string& output, report& result) {
  const ruling given = input.owner().own()->ruling_on_output(input, output, true);
  if (given.has_crashed) return make_doubt("checker-crashed", {{"words", given.text}});
  result.notes.push_back(
      {"by-checker", message{given.text.empty() ? "note.by-checker" : "note.checker-says",
                             {{"words", given.text}}}});
  return std::nullopt;
}

std::optional<note> compare_outputs(const instance& input, const std::string& output,
                                    report& result) {
  const problem_file& declared = input.owner().file();
  std::optional<note> doubt = doubt_about(input, output);
  if (lacks_only_case_numbers(input, output)) {
    result.notes.push_back(make_note("case-numbers"));
    if (rules_of(declared.judge).numbers_cases) doubt.reset();
  }
  if ((!doubt || doubt->id != "only-spacing") && differ_only_in_spaces(input.answer(), output))
    result.notes.push_back(make_note("same-characters"));
  if (has_decimal(input.answer()) && !declared.answer.tolerance)
    result.notes.push_back(make_note("usual-tolerance"));
  if (!input.expected().doubt)
    result.notes.push_back(
        make_note(input.expected().basis == basis::sample ? "by-sample" : "by-reference"));
  return doubt;
}

std::size_t count_of(const attempt& tried, basis why) {
  return static_cast<std::size_t>(std::count_if(tried.left_out.begin(), tried.left_out.end(),
                                                [&](auto& one) { return one.basis == why; }));
}

/// Whether the cases were all that the limits and the validator allow.
bool tried_every_legal_one(const problem& owner, const attempt& tried) {
  return owner.is_declared() && owner.has_few_inputs() && !tried.cut_short &&
         count_of(tried, basis::illegal) == tried.left_out.size();
}

}  // namespace

void weigh_difference(const failed_case& failure, bool is_illegal, report& result) {
  const instance& input = *failure.input;
  input.owner().own()->confirm(input);
  const std::optional<note> doubt = input.owner().file().checker.empty()
                                        ? compare_outputs(input, failure.run.output, result)
                                        : hear_checker(input, failure.run.output, result);
  if (doubt || is_illegal) result.verdict = verdict::differs;
  if (doubt) result.notes.insert(result.notes.begin(), *doubt);
  if (const std::optional<message>& unsure = input.expected().doubt) {
    result.verdict = verdict::differs;
    result.notes.insert(result.notes.begin(),
                        {.id = "by-peers", .text = *unsure, .is_doubt = true});
  }
}

void weigh_pass(const problem& owner, const search_result& found, report& result) {
  if (found.variety.has_only_empty_answers()) owner.own()->require_output();
  const bool is_exhaustive = result.cases > 0 && tried_every_legal_one(owner, found);
  for (note& one :
       is_exhaustive ? std::vector{make_note("every-input")} : found.variety.notes(owner)) {
    const bool is_explained = one.id == "limit-not-reached" && count_of(found, basis::too_slow) > 0;
    if (!is_explained && (one.id != "one-answer" || owner.has_reference()))
      result.notes.push_back(std::move(one));
  }
  // Finding out takes making the largest input again.
  if (owner.is_declared() && found.variety.most_bytes() > input::most_items / 10 &&
      input::is_too_large(owner.shape()))
    result.notes.push_back(make_note("sizes-lowered", {{"most", input::most_items}}));
  if (found.variety.has_decimals() && !owner.file().answer.tolerance &&
      owner.file().checker.empty())
    result.notes.push_back(make_note("usual-tolerance"));
}

void note_gaps(const attempt& tried, bool has_failed, report& result) {
  const auto add = [&](basis why, const char* id, bool is_weak) {
    const auto first = std::find_if(tried.left_out.begin(), tried.left_out.end(),
                                    [&](auto& one) { return one.basis == why; });
    if (first == tried.left_out.end() || !first->reason) return;
    result.notes.push_back(make_note(
        id,
        {{"cases", count_of(tried, why)}, {"tried", result.cases}, {"reason", *first->reason}}));
    result.notes.back().is_doubt = is_weak && !has_failed;
  };
  add(basis::too_slow, "slow-reference", true);
  add(basis::disputed, "references-disagree", true);
  add(basis::unanswered, "reference-fails", true);
  if (has_failed && count_of(tried, basis::unanswered) > 0) result.notes.back().is_doubt = true;
  const bool is_exhaustive = result.cases > 0 && result.problem != nullptr &&
                             tried_every_legal_one(*result.problem, tried);
  if (!has_failed && !is_exhaustive && count_of(tried, basis::illegal) >= 9 * result.cases)
    add(basis::illegal, "mostly-invalid", true);
  constexpr std::size_t least_cases = 300;
  if (tried.cut_short) {
    result.notes.push_back(make_note("few-cases", {{"cases", result.cases}}));
    result.notes.back().is_doubt = !has_failed && result.cases < least_cases;
  }
}

void note_no_reference(std::span<const instance_ptr> given,
                       const std::optional<failed_case>& failure, report& result) {
  if (failure) {
    if (!failure->input->knows_answer()) result.notes.push_back(make_note("no-answer"));
    return;
  }
  const auto samples =
      std::count_if(given.begin(), given.end(), [](auto& one) { return one->knows_answer(); });
  const char* const id = samples == 0                            ? "note.no-samples"
                         : std::cmp_equal(samples, result.cases) ? "note.only-samples"
                                                                 : "note.no-reference";
  result.notes.insert(
      result.notes.begin(),
      {.id = "no-reference", .text = message{id, {{"samples", samples}}}, .is_doubt = true});
}

}  // namespace gyre::check
