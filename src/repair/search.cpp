#include "repair/search.hpp"

#include <cmath>
#include <list>
#include <numeric>
#include <utility>

#include "check/grading.hpp"
#include "check/search.hpp"
#include "instrument/switch_sites.hpp"
#include "repair/attack.hpp"
#include "repair/branches.hpp"
#include "repair/comparison.hpp"
#include "repair/edit_source.hpp"
#include "repair/patch.hpp"
#include "repair/unbounded.hpp"

namespace gyre::repair {
namespace {

using instrument::probed_program;
using locate::test_case;
using syntax::edit;
using syntax::is_among;

// The budgets. On two cores they are used up in about half a minute.
constexpr std::size_t most_edits = 3;
constexpr std::size_t most_runs = 24'000;
constexpr std::size_t most_verdicts = 7;
constexpr std::size_t most_without_template = 150;  // statements
/// How many edits go into a draft's first build, and into each later one.
constexpr std::size_t first_batch = 600;
constexpr std::size_t later_batch = 1200;
/// The program text of a batch's alternatives, which is what a compiler's time goes by.
constexpr std::size_t most_batch_bytes = 120'000;

/// A draft that still fails, with the edits not yet tried on it.
struct pending_draft {
  repair::draft draft;
  std::size_t depth = 0;
  std::vector<double> weights;
  test_case target;  ///< the case that an edit must do better on
  std::string_view remedy;
  /// The lower, the sooner it is worked on: about the share of the failures that are left.
  double cost = 1;
  std::size_t batches = 0;
  std::shared_ptr<const syntax::code> program = nullptr;
  edit_list untried = {};  ///< best last
  edit_list lone = {};     ///< those that need a build of their own, best first

  [[nodiscard]] double priority() const {
    return cost + (depth == 0 ? 0.4 : 0.6) * double(batches);
  }
  [[nodiscard]] double weight_of(const edit& one) const {
    return weights[std::min(one.line, weights.size() - 1)];
  }
  void sort() {
    std::stable_sort(untried.rbegin(), untried.rend(),
                     [](const edit& a, const edit& b) { return a.weight > b.weight; });
  }
};

/// The kind of edit that the way a run ended calls for, and that is unlikely otherwise.
std::string_view remedy_for(const outcome& run) {
  if (run.symptom == symptom::divided_by_zero) return "division";
  if (run.symptom == symptom::overflowed_stack) return "recursion";
  return run.ending == ending::exited || run.ending == ending::signalled ? "" : "reduce";
}

/// A shrunk counterexample keeps a long number, or many, only if the fault needs them.
bool needs_large_input(const instance& counterexample, bool is_small) {
  const std::string text = counterexample.text() + counterexample.answer();
  const std::vector<std::string_view> words = syntax::words_of(text);
  return !is_small ||
         std::any_of(words.begin(), words.end(), [](auto word) { return word.size() >= 9; });
}

/// Sorts them so that the few that are tried are not all of one kind.
void let_kinds_take_turns(edit_list& edits) {
  const auto is_likelier = [](const edit& a, const edit& b) { return a.weight > b.weight; };
  std::stable_sort(edits.begin(), edits.end(), is_likelier);
  std::map<std::string_view, double> seen;
  for (edit& one : edits) one.weight /= std::pow(2, seen[one.name]++);
  std::stable_sort(edits.begin(), edits.end(), is_likelier);
}

bool is_progress(const candidate& one) {
  return one.is_flawless || (one.gain > 1 && 3 * one.broken <= one.mended);
}

class searcher {
 public:
  searcher(const search_job& job, locate::suite tests, search_result& found)
      : job_(job), tests_(std::move(tests)), found_(found) {}

  void run() {
    const draft& start = job_.start;
    if ((!start.edits.empty() && verify(start)) || job_.most_builds == 0) return;
    pending_draft first{start, 0, job_.weights, job_.target, remedy_for(job_.on_target)};
    list_edits(first);
    edit_list called_for{first.untried.rbegin(), first.untried.rend()};
    std::erase_if(called_for, [&](const edit& one) {
      return !is_among(one.why, job_.called_for) || first.weight_of(one) < 1.5;
    });
    if (try_alone(first, called_for)) return;
    if (needs_large_input(*job_.known_inputs.front(), job_.fails_target) && start.edits.empty()) {
      edit_list for_size = first.lone;
      for_size.insert(for_size.end(), first.untried.rbegin(), first.untried.rend());
      std::erase_if(for_size, [&](const edit& one) {
        return !is_among(one.why, job_.language[job_.fails_target ? "lone" : "large"]) ||
               (one.why == "recursion" && first.remedy != "recursion");
      });
      let_kinds_take_turns(for_size);
      if (job_.fails_target) first.lone.clear();
      if (try_alone(first, for_size)) return;
    }
    if (!job_.fails_target) {
      if (start.edits.empty() || tests_.cases.size() == first_added_) return;
      first = {start, 0, first.weights, tests_.cases.back(), remedy_for(last_failure_)};
    }
    // With no sign of several faults, an edit that helps a little is likely to be a detour.
    if (start.edits.empty() && !tests_.partial_credit) first.cost = 0.45;
    targets_.push_back(first.target.input);
    pending_.push_back(std::move(first));
    for (std::size_t builds = 0; builds < job_.most_builds && runs_ < most_runs && !found_.fixed &&
                                 verdicts_ < most_verdicts && !pending_.empty();
         ++builds) {
      const auto next = std::min_element(pending_.begin(), pending_.end(), [](auto& a, auto& b) {
        return a.priority() < b.priority();
      });
      if (!work_on(*next)) pending_.erase(next);
    }
  }

 private:
  /// Tries the next batch of edits. Returns whether there are more.
  bool work_on(pending_draft& it) {
    if (!it.program) list_edits(it);
    const edit_list batch = take_batch(it);
    std::optional<probed_program> probed = probed_program::build(job_.maker, *it.program, batch);
    found_.lost_edits |= !probed;
    if (!probed) return false;
    std::vector<double> before;
    for (const instrument::run_record& left : tests_.run(*probed, ""))
      before.push_back(tests_.credit(left.run, tests_.cases[before.size()]));

    const double loss = double(before.size()) - std::accumulate(before.begin(), before.end(), 0.0);
    std::size_t followed = 0;
    std::vector<candidate> finalists = compare_for(it, *probed, before);
    found_.tried += probed->edits_run();
    // Of edits that help alike, a person would make the likelier, and the one that adds less.
    const auto merit = [&](const candidate& one) {
      const edit& made = batch[one.edit];
      double added = 0;
      for (const syntax::change& part : made.changes)
        added += double(part.text.size()) - double(part.end - part.begin);
      const double appeal = made.weight * (added < 0 ? 1.5 : 1 / (1 + added / 30)) *
                            (made.why == "spare-statement" ? 2 : 1);
      // Of constants that pass, the strongest is the one that no input can outgrow.
      const double strength = 1e3 * double(strength_of(*it.program, made));
      return (one.is_flawless ? 1e6 + strength + double(one.mended) : std::round(100 * one.gain)) +
             appeal / (1 + appeal);
    };
    std::stable_sort(finalists.begin(), finalists.end(),
                     [&](auto& a, auto& b) { return merit(a) > merit(b) + 1e-9; });
    const auto left_by = [&](const candidate& one) {
      return std::max(0.0, 1 - (one.gain - 1) / loss);
    };
    const auto settings = [&](const candidate& one) {
      return probed->source().edits[one.edit].settings;
    };
    for (const candidate& one : finalists) {
      if (one.is_flawless && passes(with(it, batch[one.edit]), *probed, settings(one)))
        return false;
    }
    if (try_alone(it, std::exchange(it.lone, {}))) return false;

    std::set<std::size_t> promising;
    for (const candidate& one : finalists) {
      if (one.gain > 0) promising.insert(batch[one.edit].line);
      // Special cases on top of one another would only list the inputs that have failed.
      if (is_progress(one) && batch[one.edit].why != "special-case" && followed < 2 &&
          it.depth + 1 < most_edits && followed_.emplace(it.depth, one.effect()).second) {
        const candidate& best = best_of_alike(one, finalists, *probed, screen(), tests_.fuel);
        follow_up(it, with(it, batch[best.edit]), *probed, settings(best),
                  (it.depth == 0 ? 1 : it.cost) * left_by(one) + 0.1 + 0.3 * double(followed++));
      }
    }
    const std::set<std::size_t> evident =
        it.depth == 0 && it.batches == 1 ? job_.more_lines() : std::set<std::size_t>{};
    // Where one edit nearly works, a rarer one may work.
    for (edit& one : it.untried) {
      if (evident.contains(one.line)) one.weight *= 4;
      if (promising.contains(one.line)) one.weight *= 2;
      // And the evidence, having led to no fix, counts for less from now on.
      if (it.batches == 1) one.weight /= std::sqrt(std::max(it.weight_of(one), 1.0));
    }
    it.sort();
    runs_ += probed->runs();
    return !it.untried.empty();
  }

  /// No one edit does better on a target that two faults spoil, so the likeliest get other targets
  /// too.
  std::vector<candidate> compare_for(const pending_draft& it, probed_program& probed,
                                     const std::vector<double>& before) const {
    std::vector<candidate> finalists = compare_edits(probed, tests_, before, it.target);
    std::vector<const test_case*> failing;
    for (std::size_t i = 0; i < before.size() && it.batches == 1; ++i) {
      if (before[i] < 1 && tests_.cases[i].text != it.target.text)
        failing.push_back(&tests_.cases[i]);
    }
    for (const std::size_t which : std::set{std::size_t{0}, failing.size() / 3}) {
      if (failing.empty() || std::any_of(finalists.begin(), finalists.end(), is_progress)) break;
      const std::vector<candidate> more = compare_edits(probed, tests_, before, *failing[which]);
      finalists.insert(finalists.end(), more.begin(), more.end());
    }
    return finalists;
  }

  [[nodiscard]] draft with(const pending_draft& it, const edit& one) const {
    return it.draft.with(*it.program, one, job_.saved);
  }

  void list_edits(pending_draft& it) const {
    it.program = std::make_shared<const syntax::code>(job_.language, it.draft.text);
    edit_clues clues{job_.reference, {it.target.input->answer()}};
    for (const test_case& one : tests_.cases) clues.answers.push_back(one.input->answer());
    // Most of a long program is a template that this problem does not need.
    if (it.program->statements().size() > most_without_template)
      clues.is_idle = [&](std::size_t line) {
        return line < it.weights.size() && it.weights[line] < 0.2;
      };
    it.untried = edits_of(*it.program, dynamic_cast<const edit_source*>(&job_.owner), clues);
    std::erase_if(it.untried, [&](const edit& one) {
      return job_.only_safe_edits && !one.is_arithmetic &&
             is_among(one.why, job_.language["unsafe"]);
    });
    for (edit& one : it.untried) {
      one.weight *= it.weight_of(one);
      if (is_among(one.why, "reduce recursion division"))
        one.weight *= one.why == it.remedy ? 10 : 0.3;
    }
    std::reverse(it.untried.begin(), it.untried.end());
    it.sort();
    const auto is_lone = [&](const edit& one) { return is_among(one.why, job_.language["lone"]); };
    std::copy_if(it.untried.rbegin(), it.untried.rend(), std::back_inserter(it.lone), is_lone);
    std::erase_if(it.untried, is_lone);
  }

  static edit_list take_batch(pending_draft& it) {
    // A long input takes longer to run.
    const std::size_t most =
        (it.batches++ == 0 ? first_batch : later_batch) / (1 + it.target.text.size() / 500);
    edit_list batch;
    for (std::size_t bytes = 0;
         batch.size() < most && bytes < most_batch_bytes && !it.untried.empty();) {
      const edit& one = batch.emplace_back(std::move(it.untried.back()));
      it.untried.pop_back();
      const syntax::node* site = instrument::site_of(*it.program, one.changes.front());
      bytes += (site != nullptr ? site->text.size() : 0) + (one.is_whole ? 500 : 0);
    }
    return batch;
  }

  /// For edits that no switch can hold, or whose effect only the judge's own build shows.
  bool try_alone(const pending_draft& it, const edit_list& edits) {
    const std::size_t most_at_once = std::stoul(std::string(job_.language["most-alone"]));
    for (std::size_t i = 0; i < std::min(edits.size(), most_at_once); ++i) {
      if (++lone_edits_ >= 2 * most_at_once) break;
      ++found_.tried;
      if (settle(with(it, edits[i]))) return true;
    }
    return false;
  }

  test_case shrunk(probed_program& probed, const std::string& switches,
                   const test_case& failing) const {
    const instrument::request asked = tests_.ask(failing, switches);
    const outcome run = probed.run(asked).run;
    if (run.ending == ending::abandoned || failing.text.size() > 1000) return failing;
    check::failed_case failure{failing.input, check::grade(run, *failing.input, probed.limits()),
                               run};
    instrument::switched_runner runner{probed, switches, asked.fuel};
    check::shrink(failure, runner, {});
    return test_case{failure.input};
  }

  /// Watches a draft fail while its edit is still a switch, and queues it for more edits.
  void follow_up(const pending_draft& parent, const draft& next, probed_program& probed,
                 const std::string& switches, double cost) {
    const std::vector<instrument::run_record> records = tests_.run(probed, switches);
    const test_case* failing = nullptr;
    for (std::size_t i = 0; i < records.size(); ++i) {
      const test_case& one = tests_.cases[i];
      if (locate::closeness(records[i].run, one) < 1 &&
          (failing == nullptr || one.text.size() < failing->text.size()))
        failing = &one;
    }
    if (failing == nullptr) return;
    const test_case target = shrunk(probed, switches, *failing);
    const std::vector<double> seen = locate::weigh_lines(probed, switches, tests_, target, {});
    std::vector<double> weights;
    for (const std::size_t line : lines_before(parent.draft.text, next.text))
      weights.push_back(seen[std::min(line, seen.size() - 1)]);
    targets_.push_back(target.input);
    pending_.push_back({next, parent.depth + 1, weights, target,
                        remedy_for(probed.run(tests_.ask(target, switches)).run), cost});
  }

  /// Puts a draft to a few hundred cases while it is still a switch, and then to the whole check.
  /// A case that it fails joins the suite.
  bool passes(const draft& next, probed_program& probed, const std::string& switches) {
    for (std::size_t i = first_added_; i < tests_.cases.size(); ++i) {
      if (locate::closeness(probed.run(tests_.ask(tests_.cases[i], switches)).run,
                            tests_.cases[i]) < 1)
        return false;
    }
    instrument::switched_runner runner{probed, switches, tests_.fuel};
    const check::attempt tried = check::first_failure(runner, screen(), {});
    if (tried.failure) tests_.cases.emplace_back(tried.failure->input);
    return !tried.failure && verdicts_ < most_verdicts && settle(next);
  }

  /// Verifies a draft, and then takes out any edit that it passes without. One edit may only have
  /// made up for part of what another mends, and to blame its line would be false.
  bool settle(const draft& next) {
    if (!verify(next)) return false;
    for (std::size_t i = 0; next.edits.size() > 1 && i < next.edits.size(); ++i) {
      const std::optional<draft> fewer = next.without(i);
      const search_result before = std::exchange(found_, {.tried = found_.tried});
      if (fewer && settle(*fewer)) break;
      found_ = before;
    }
    return true;
  }

  /// The short inputs on which the program, or a draft of it, was seen to fail.
  [[nodiscard]] std::vector<instance_ptr> failing_inputs() const {
    std::vector<instance_ptr> inputs = targets_;
    for (std::size_t i = first_added_; i < tests_.cases.size(); ++i)
      inputs.push_back(tests_.cases[i].input);
    std::erase_if(inputs, [](auto& one) { return one->text().size() > locate::longest_case / 8; });
    return inputs;
  }

  bool changes_only_tried_branches(const draft& next, const std::vector<lazy_instance>& aimed) {
    std::vector<test_case> cases = tests_.cases;
    for (const auto* some : {&aimed, &screen()}) {
      for (const lazy_instance& make : *some) {
        const instance_ptr input = make();
        if (input && input->text().size() <= locate::longest_case) cases.emplace_back(input);
      }
    }
    if (!branches_) branches_.emplace(job_.maker, job_.language, start_, tests_.fuel);
    return branches_->allows(next.text, cases);
  }

  const std::vector<lazy_instance>& screen() {
    if (screen_.empty())
      screen_ = check::cases_of(locate::small_cases(job_.owner, job_.seed + 1, 250));
    return screen_;
  }

  /// The patched text, built as the judge would, must pass the known inputs, the cases that are
  /// aimed at it, the whole search, and the small cases of a second seed. Those must then be cases
  /// that could have shown it wrong.
  bool verify(const draft& next) {
    if (!judged_.insert(next.text).second) return false;
    const std::unique_ptr<check::runner> judged = job_.maker.build_as_judge(next.text).runner;
    if (!judged) return false;
    std::vector<lazy_instance> second;
    for (const family& source : job_.owner.families()) {
      if (source.kind != family::kind::aimed) continue;
      const std::vector<lazy_instance> some = check::cases_of(source, ~job_.seed);
      second.insert(second.end(), some.begin(),
                    some.begin() + std::ptrdiff_t((some.size() + 1) / 2));
    }
    std::size_t cases = 0;
    const auto is_passed = [&](const check::attempt& tried) {
      cases += tried.passed - tried.unanswered;
      if (tried.failure) last_failure_ = tried.failure->run;
      if (tried.failure && tried.failure->input->text().size() <= locate::longest_case)
        tests_.cases.emplace_back(tried.failure->input);
      return !tried.failure && !tried.cut_short;
    };
    if (!is_passed(check::first_failure(*judged, check::cases_of(targets_),
                                        {.phase = check::phase::insisting, .measured = true})))
      return false;
    const std::vector<lazy_instance> aimed =
        cases_against(job_.owner, start_, next.text, failing_inputs(), job_.seed);
    if (!is_passed(check::first_failure(*judged, aimed, {}))) return false;
    ++verdicts_;
    const check::search_result whole = check::search(
        job_.owner, *judged, {.seed = job_.seed, .source = start_ + '\n' + next.text});
    if (!is_passed(whole) || !is_passed(check::first_failure(*judged, second, {}))) return false;
    if (const auto alike = job_.owner.own() ? whole.variety.sameness(job_.owner) : std::nullopt) {
      found_.withheld = message{"lines.weak-cases", {{"reason", alike->text}}};
      verdicts_ = most_verdicts;  // No other edit could be tested any better.
      return false;
    }
    if (!changes_only_tried_branches(next, aimed)) {
      found_.withheld = message{"lines.untried-branch"};
      return false;
    }
    found_.fixed = next;
    found_.cases = cases;
    return true;
  }

  const search_job& job_;
  locate::suite tests_;
  search_result& found_;
  /// Cases from here on were found to fail a draft that passed the others.
  std::size_t first_added_ = tests_.cases.size();
  std::list<pending_draft> pending_;
  /// The known inputs, and each on which some draft failed.
  std::vector<instance_ptr> targets_ = job_.known_inputs;
  /// Edits that do alike are one fix spelled in several ways, and one of them is followed.
  std::set<std::pair<std::size_t, candidate::outline>> followed_;
  std::vector<lazy_instance> screen_;
  const std::string& start_ = job_.start.text;
  std::optional<branch_trial> branches_;
  outcome last_failure_;
  std::size_t runs_ = 0;
  std::size_t verdicts_ = 0;
  std::size_t lone_edits_ = 0;
  std::set<std::string> judged_;  ///< the texts that have been put to verify()
};

}  // namespace

search_result search(const search_job& job, locate::suite tests) {
  search_result found;
  try {
    searcher{job, std::move(tests), found}.run();
  } catch (const instrument::out_of_time&) {
    found.is_cut_short = true;
  }
  return found;
}

}  // namespace gyre::repair
