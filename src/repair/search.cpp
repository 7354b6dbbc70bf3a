#include "repair/search.hpp"

#include <cmath>
#include <list>
#include <numeric>
#include <utility>

#include "check/grading.hpp"
#include "check/shrink.hpp"
#include "instrument/switch_sites.hpp"
#include "repair/comparison.hpp"
#include "repair/edit_source.hpp"
#include "repair/patch.hpp"
#include "repair/unbounded.hpp"
#include "repair/verifier.hpp"

namespace gyre::repair {
namespace {

using instrument::probed_program;
using locate::test_case;
using syntax::edit;
using syntax::is_among;

// The budgets. On two cores they are used up in about half a minute.
constexpr std::size_t most_edits = 3;
constexpr std::size_t most_runs = 24'000;
constexpr std::size_t most_without_template = 150;  // statements
constexpr std::size_t likeliest_edits = 80;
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

/// Sorts them so that the few that are tried are not all of one kind.
void let_kinds_take_turns(edit_list& edits) {
  const auto is_likelier = [](const edit& a, const edit& b) { return a.weight > b.weight; };
  std::stable_sort(edits.begin(), edits.end(), is_likelier);
  std::map<std::string_view, double> seen;
  for (edit& one : edits) one.weight /= std::pow(2, seen[one.name]++);
  std::stable_sort(edits.begin(), edits.end(), is_likelier);
}

/// Of edits that help alike, a person would make the likelier, and the one that adds less.
void sort_by_merit(std::vector<candidate>& finalists, const edit_list& batch,
                   const syntax::code& program) {
  const auto merit = [&](const candidate& one) {
    const edit& made = batch[one.edit];
    double added = 0;
    for (const syntax::change& part : made.changes)
      added += double(part.text.size()) - double(part.end - part.begin);
    const double appeal = made.weight * (added < 0 ? 1.5 : 1 / (1 + added / 30)) *
                          (made.why == "spare-statement" ? 2 : 1);
    // Of constants that pass, the strongest is the one that no input can outgrow.
    const double strength = 1e3 * double(strength_of(program, made));
    return (one.is_flawless ? 1e6 + strength + double(one.mended) : std::round(100 * one.gain)) +
           appeal / (1 + appeal);
  };
  std::stable_sort(finalists.begin(), finalists.end(),
                   [&](auto& a, auto& b) { return merit(a) > merit(b) + 1e-9; });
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
    if ((!start.edits.empty() && verifier_.verify(start)) || job_.most_builds == 0) return;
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
      if (start.edits.empty() || verifier_.added().empty()) return;
      first = {start, 0, first.weights, tests_.cases.back(), remedy_for(verifier_.last_failure())};
    }
    // With no sign of several faults, an edit that helps a little is likely to be a detour.
    if (start.edits.empty() && !tests_.partial_credit) first.cost = 0.45;
    verifier_.require(first.target.input);
    pending_.push_back(std::move(first));
    for (std::size_t builds = 0; builds < job_.most_builds && runs_ < most_runs && !found_.fixed &&
                                 !verifier_.is_spent() && !pending_.empty();
         ++builds) {
      const auto next = std::min_element(pending_.begin(), pending_.end(), [](auto& a, auto& b) {
        return a.priority() < b.priority();
      });
      if (!work_on(*next)) pending_.erase(next);
    }
  }

 private:
  /// The credit of each case with no edit switched on.
  std::vector<double> credits(probed_program& probed) const {
    std::vector<double> each;
    for (const instrument::run_record& left : tests_.run(probed, ""))
      each.push_back(tests_.credit(left.run, tests_.cases[each.size()]));
    return each;
  }

  /// Most fixes are among the few likeliest edits, which build and run in a fraction of a batch's
  /// time. If none of them is a fix, they are compared again with the rest.
  bool try_likeliest(const pending_draft& it) {
    if (it.untried.size() < 2 * likeliest_edits) return false;
    const edit_list few{it.untried.rbegin(), it.untried.rbegin() + likeliest_edits};
    std::optional<probed_program> probed = probed_program::build(job_.maker, *it.program, few);
    if (!probed) return false;
    std::vector<candidate> finalists = compare_edits(*probed, tests_, credits(*probed), it.target);
    sort_by_merit(finalists, few, *it.program);
    // A stronger constant may come later in the list.
    return !finalists.empty() &&
           !is_among(few[finalists.front().edit].why, job_.language["large"]) &&
           try_flawless(it, finalists, few, *probed);
  }

  bool try_flawless(const pending_draft& it, const std::vector<candidate>& finalists,
                    const edit_list& batch, probed_program& probed) {
    return std::any_of(finalists.begin(), finalists.end(), [&](const candidate& one) {
      return one.is_flawless && verifier_.settle(with(it, batch[one.edit]), probed,
                                                 probed.source().edits[one.edit].settings);
    });
  }

  void note_help(const std::vector<candidate>& finalists, const edit_list& batch,
                 const std::vector<double>& before) {
    const auto failing =
        std::count_if(before.begin(), before.end(), [](double v) { return v < 1; });
    for (const candidate& one : finalists) {
      const edit& made = batch[one.edit];
      if (one.broken > 0 || one.mended == 0 || one.mended < most_mended_ ||
          is_among(made.why, job_.language["fits-anywhere"]) ||
          made.name == "follow-reference-test")
        continue;
      std::optional<location>& best = found_.most_helped;
      if (std::exchange(most_mended_, one.mended) < one.mended) {
        best = {made.line, "helps",
                message{"lines.helps", {{"mended", one.mended}, {"failing", failing}}}};
      } else if (best && best->line != made.line) {
        best.reset();
      }
    }
  }

  /// Tries the next batch of edits. Returns whether there are more.
  bool work_on(pending_draft& it) {
    if (!it.program) list_edits(it);
    if (it.depth == 0 && it.batches == 0 && try_likeliest(it)) return false;
    const edit_list batch = take_batch(it);
    std::optional<probed_program> probed = probed_program::build(job_.maker, *it.program, batch);
    found_.lost_edits |= !probed;
    if (!probed) return false;
    const std::vector<double> before = credits(*probed);
    const double loss = double(before.size()) - std::accumulate(before.begin(), before.end(), 0.0);
    std::size_t followed = 0;
    std::vector<candidate> finalists = compare_for(it, *probed, before);
    found_.tried += probed->edits_run();
    sort_by_merit(finalists, batch, *it.program);
    const auto left_by = [&](const candidate& one) {
      return std::max(0.0, 1 - (one.gain - 1) / loss);
    };
    const auto settings = [&](const candidate& one) {
      return probed->source().edits[one.edit].settings;
    };
    if (it.draft.edits.empty()) note_help(finalists, batch, before);
    if (try_flawless(it, finalists, batch, *probed)) return false;
    if (try_alone(it, std::exchange(it.lone, {}))) return false;

    std::set<std::size_t> promising;
    for (const candidate& one : finalists) {
      if (one.gain > 0) promising.insert(batch[one.edit].line);
      // Special cases on top of one another would only list the inputs that have failed.
      if (is_progress(one) && batch[one.edit].why != "special-case" && followed < 2 &&
          it.depth + 1 < most_edits && followed_.emplace(it.depth, one.effect()).second) {
        const candidate& best =
            best_of_alike(one, finalists, *probed, verifier_.screen(), tests_.fuel);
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
    runs_ += probed->work();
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
      if (verifier_.settle(with(it, edits[i]))) return true;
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
    verifier_.require(target.input);
    pending_.push_back({next, parent.depth + 1, weights, target,
                        remedy_for(probed.run(tests_.ask(target, switches)).run), cost});
  }

  const search_job& job_;
  locate::suite tests_;
  search_result& found_;
  verifier verifier_{job_, tests_, found_};
  std::list<pending_draft> pending_;
  /// Edits that do alike are one fix spelled in several ways, and one of them is followed.
  std::set<std::pair<std::size_t, candidate::outline>> followed_;
  std::size_t runs_ = 0;
  std::size_t lone_edits_ = 0;
  std::size_t most_mended_ = 0;  ///< by an edit that breaks no case
};

}  // namespace

bool needs_large_input(const instance& counterexample, bool is_small) {
  const std::string text = counterexample.text() + counterexample.answer();
  const std::vector<std::string_view> words = syntax::words_of(text);
  return !is_small ||
         std::any_of(words.begin(), words.end(), [](auto word) { return word.size() >= 9; });
}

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
