#include "repair/verifier.hpp"

#include <utility>

#include "check/search.hpp"
#include "repair/attack.hpp"

namespace gyre::repair {
namespace {

constexpr std::size_t most_whole_searches = 7;
/// That a fix must pass, if the program or the reference is too slow for all of them.
constexpr std::size_t least_cases = 300;

std::ptrdiff_t imprecise_operations(const syntax::profile& language, const std::string& text) {
  const syntax::tree program{language["grammar"], text};
  return std::count_if(program.nodes().begin(), program.nodes().end(), [&](const auto& one) {
    return one.children.empty() &&
           (one.text == "0.5" || language.has("precise." + std::string(one.text)));
  });
}

}  // namespace

bool verifier::is_spent() const { return whole_searches_ >= most_whole_searches; }

std::span<const locate::test_case> verifier::added() const {
  return std::span{tests_.cases}.subspan(first_added_);
}

const std::vector<lazy_instance>& verifier::screen() {
  if (screen_.empty())
    screen_ = check::cases_of(locate::small_cases(job_.owner, job_.seed + 1, 250));
  return screen_;
}

bool verifier::settle(const draft& next, instrument::probed_program& probed,
                      const std::string& switches) {
  for (const locate::test_case& one : added()) {
    if (locate::closeness(probed.run(tests_.ask(one, switches)).run, one) < 1) return false;
  }
  instrument::switched_runner runner{probed, switches, tests_.fuel};
  const check::attempt tried = check::first_failure(runner, screen(), {});
  if (tried.failure) tests_.cases.emplace_back(tried.failure->input);
  return !tried.failure && !is_spent() && settle(next);
}

bool verifier::settle(const draft& next) {
  if (!verify(next)) return false;
  for (std::size_t i = 0; next.edits.size() > 1 && i < next.edits.size(); ++i) {
    const std::optional<draft> fewer = next.without(i);
    const search_result before = std::exchange(found_, {.tried = found_.tried});
    if (fewer && settle(*fewer)) break;
    found_ = before;
  }
  return true;
}

std::vector<instance_ptr> verifier::short_failing_inputs() const {
  std::vector<instance_ptr> inputs = required_;
  for (const locate::test_case& one : added()) inputs.push_back(one.input);
  std::erase_if(inputs, [](auto& one) { return one->text().size() > locate::longest_case / 8; });
  return inputs;
}

std::vector<lazy_instance> verifier::of_second_seed() const {
  std::vector<lazy_instance> cases;
  for (const family& source : job_.owner.families()) {
    const bool is_vast =
        job_.owner.file().is_vast && source.is_plain && source.is_of_large_inputs();
    if (source.kind != family::kind::aimed || is_vast) continue;
    const std::vector<lazy_instance> some = check::cases_of(source, ~job_.seed);
    cases.insert(cases.end(), some.begin(), some.begin() + std::ptrdiff_t((some.size() + 1) / 2));
  }
  return cases;
}

bool verifier::changes_only_tried_branches(const draft& next,
                                           const std::vector<lazy_instance>& aimed) {
  std::vector<locate::test_case> cases = tests_.cases;
  for (const auto* some : {&aimed, &screen()}) {
    for (const lazy_instance& make : *some) {
      const instance_ptr input = make();
      if (input && input->text().size() <= locate::longest_case) cases.emplace_back(input);
    }
  }
  if (!branches_) branches_.emplace(job_.maker, job_.language, job_.start.text, tests_.fuel);
  return branches_->allows(next.text, cases);
}

/// `a[i - 1]` may pass every case by what happens to lie before the array.
bool verifier::adds_undefined_behaviour(check::runner& sanitized) {
  constexpr std::size_t most_tried = 24;
  const auto crashing = [](check::runner& program, std::vector<std::string> inputs) {
    const std::vector<outcome> runs = program.run_each(check::phase::diagnosing, inputs, 1);
    for (std::size_t i = 0; i < runs.size(); ++i) {
      const bool has_ended =
          runs[i].ending == ending::exited || runs[i].ending == ending::signalled;
      if (!has_ended || runs[i].succeeded()) inputs[i].clear();
    }
    std::erase(inputs, "");
    return inputs;
  };
  std::vector<std::string> inputs;
  for (std::size_t i = 0; i < tests_.cases.size(); i += 1 + tests_.cases.size() / most_tried)
    inputs.push_back(tests_.cases[i].text);
  inputs = crashing(sanitized, std::move(inputs));
  if (inputs.empty()) return false;
  if (!sanitized_start_) sanitized_start_ = job_.maker.build_as_judge(job_.start.text).sanitized();
  return sanitized_start_ && crashing(*sanitized_start_, inputs).size() < inputs.size();
}

bool verifier::verify(const draft& next) {
  if (!verified_.insert(next.text).second) return false;
  // Rearranged, the same operations only fail on other inputs, which are rare among the cases.
  if (job_.is_imprecise && imprecise_operations(job_.language, next.text) >=
                               imprecise_operations(job_.language, job_.start.text))
    return false;
  const instrument::program_maker::product built = job_.maker.build_as_judge(next.text);
  check::runner* const judged = built.runner.get();
  if (!judged) return false;
  std::size_t cases = 0;
  bool is_cut_short = false;
  const check::batch briefly{.budget = job_.seconds / 3};
  const auto is_passed = [&](const check::attempt& tried) {
    cases += tried.passed - tried.unanswered;
    if (tried.failure) last_failure_ = tried.failure->run;
    if (tried.failure && tried.failure->input->text().size() <= locate::longest_case)
      tests_.cases.emplace_back(tried.failure->input);
    is_cut_short |= tried.cut_short;
    return !tried.failure;
  };
  if (!is_passed(check::first_failure(*judged, check::cases_of(required_),
                                      {.phase = check::phase::insisting, .measured = true})))
    return false;
  const std::vector<lazy_instance> aimed =
      cases_against(job_.owner, job_.start.text, next.text, short_failing_inputs(), job_.seed);
  if (!is_passed(check::first_failure(*judged, aimed, briefly))) return false;
  if (const auto sanitized = built.sanitized(); sanitized && adds_undefined_behaviour(*sanitized))
    return false;
  ++whole_searches_;
  const check::search_result whole = check::search(job_.owner, *judged,
                                                   {.seed = job_.seed,
                                                    .source = job_.start.text + '\n' + next.text,
                                                    .seconds = job_.seconds,
                                                    .large_seconds = job_.large_seconds});
  if (!is_passed(whole) || !is_passed(check::first_failure(*judged, of_second_seed(), briefly)))
    return false;
  // What a fix takes out may be what kept a slow program within its limit.
  const bool removes_code = std::any_of(next.edits.begin(), next.edits.end(), [](auto& one) {
    return one.reason.id == "why.spare-statement" || one.reason.id == "why.spare-test";
  });
  if (is_cut_short && (cases < least_cases || removes_code)) {
    found_.withheld = message{"lines.too-few-cases", {{"cases", cases}}};
    if (cases < least_cases) whole_searches_ = most_whole_searches;
    return false;
  }
  if (const auto alike = job_.owner.own() ? whole.variety.sameness(job_.owner) : std::nullopt) {
    found_.withheld = message{"lines.weak-cases", {{"reason", alike->text}}};
    whole_searches_ = most_whole_searches;  // No other edit could be tested any better.
    return false;
  }
  if (!changes_only_tried_branches(next, aimed)) {
    found_.withheld = message{"lines.untried-branch"};
    return false;
  }
  found_.fixed = next;
  found_.cases = cases;
  found_.skipped_cases = is_cut_short || whole.skipped_large;
  return true;
}

}  // namespace gyre::repair
