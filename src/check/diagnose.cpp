#include "check/diagnose.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <unordered_set>

#include "check/evidence.hpp"
#include "check/examples.hpp"
#include "check/grading.hpp"
#include "problems/printed_numbers.hpp"

namespace gyre::check {
namespace {

constexpr std::size_t pool_size = 6000;
constexpr std::size_t opening_probes = 300;
constexpr std::size_t probes_per_mistake = 24;
constexpr std::size_t most_rounds = 6;

class investigation {
 public:
  investigation(const problem& owner, runner& program, std::uint64_t seed)
      : mistakes_(owner.mistakes()), program_(program), suspected_at_(mistakes_.size()) {
    theory_.made.resize(mistakes_.size());
    random_source random{seed, "probes", 0};
    std::unordered_set<std::string> texts;
    for (std::size_t i = 0; i < pool_size; ++i) {
      instance_ptr probe = owner.probe(random);
      if (texts.insert(probe->text()).second) pool_.push_back(std::move(probe));
    }
  }

  void run() {
    // The first few probes set how long a probe may take before it counts as hung.
    observe(take(8, [](const instance&) { return true; }));
    double slowest = 0;
    for (const observation& one : seen_) {
      if (one.run.ending != behaviour::ending::too_slow)
        slowest = std::max(slowest, one.run.seconds);
    }
    if (slowest == 0) return;
    patience_ = std::min(patience_, 0.1 + 3 * slowest);
    observe(take(opening_probes, [](const instance&) { return true; }));

    for (std::size_t round = 0; round < most_rounds && !cut_short_; ++round) {
      const fit_result fitted = fit(mistakes_, seen_, theory_);
      if (round > 0 && fitted.best == theory_) break;
      for (std::size_t i = 0; i < mistakes_.size(); ++i) {
        if (theory_.made[i] == 0) suspected_at_[i] = seen_.size();
      }
      theory_ = fitted.best;
      observe(telling_probes(fitted.contenders, round == 0));
    }
  }

  [[nodiscard]] const theory& best() const { return theory_; }
  [[nodiscard]] const std::vector<observation>& seen() const { return seen_; }

  /// A regional mistake may spoil the format on inputs where it leaves the numbers right.
  [[nodiscard]] hypothesis with_widest_regions() const {
    hypothesis made = theory_.made;
    for (std::size_t i = 0; i < made.size(); ++i) {
      if (made[i] != 0 && mistakes_[i].kind == mistake::kind::regional)
        made[i] = static_cast<std::uint8_t>(mistakes_[i].forms);
    }
    return made;
  }

  [[nodiscard]] bool can_name(std::size_t which) const {
    return theory_.made[which] != 0 &&
           is_borne_out(seen_, suspected_at_[which], theory_, which, mistakes_);
  }

  [[nodiscard]] bool can_describe(std::size_t which) const {
    return theory_.made[which] != 0 && mistakes_[which].kind == mistake::kind::rival &&
           is_flawless(seen_, suspected_at_[which], theory_, which);
  }

 private:
  template <class Wanted>
  std::vector<instance_ptr> take(std::size_t count, Wanted wanted,
                                 std::size_t most_tried = pool_size) {
    std::vector<instance_ptr> taken;
    for (std::size_t i = 0; i < std::min(pool_.size(), most_tried) && taken.size() < count; ++i) {
      if (wanted(*pool_[i])) taken.push_back(std::exchange(pool_[i], nullptr));
    }
    std::erase(pool_, nullptr);
    return taken;
  }

  void observe(const std::vector<instance_ptr>& probes) {
    std::vector<std::string> texts;
    for (const instance_ptr& probe : probes) texts.push_back(probe->text());
    const std::vector<outcome> runs = program_.run_each(phase::diagnosing, texts, patience_);
    for (std::size_t i = 0; i < runs.size(); ++i)
      seen_.emplace_back(probes[i], behaviour_of(runs[i]));
    cut_short_ |= runs.size() < probes.size();
  }

  std::vector<instance_ptr> telling_probes(std::vector<hypothesis> contenders,
                                           bool try_every_mistake) {
    std::vector<std::vector<instance_ptr>> groups;
    const auto add_for = [&](const hypothesis& made, std::size_t which, std::size_t count) {
      groups.push_back(
          take(count, [&](const instance& probe) { return tells_apart(probe, made, which); }));
    };
    for (std::size_t i = 0; i < mistakes_.size(); ++i) {
      if (mistakes_[i].kind == mistake::kind::style) continue;
      if (theory_.made[i] != 0) {
        add_for(theory_.made, i,
                probes_per_mistake * (mistakes_[i].kind == mistake::kind::regional ? 3 : 1));
      } else if (try_every_mistake && mistakes_[i].is_listed()) {
        hypothesis suspected = theory_.made;
        suspected[i] = 1;
        add_for(suspected, i, 6);
      }
    }
    contenders.resize(std::min<std::size_t>(contenders.size(), 24));
    for (const hypothesis& other : contenders) {
      const auto differs = [&](const instance& probe) {
        return probe.predict(other) != probe.predict(theory_.made);
      };
      groups.push_back(take(4, differs, 1000));
    }
    // In case time runs out, the large groups, which test the suspected mistakes, mostly go first.
    std::multimap<double, instance_ptr> spread;
    for (const std::vector<instance_ptr>& group : groups) {
      for (std::size_t i = 0; i < group.size(); ++i) {
        spread.emplace(
            static_cast<double>(i + 1) / static_cast<double>(group.size() * group.size()),
            group[i]);
      }
    }
    std::vector<instance_ptr> probes;
    probes.reserve(spread.size());
    for (const auto& entry : spread) probes.push_back(entry.second);
    return probes;
  }

  std::span<const mistake> mistakes_;
  runner& program_;
  bool cut_short_ = false;
  double patience_ = 0.5;
  std::vector<instance_ptr> pool_;
  std::vector<observation> seen_;
  theory theory_;
  /// For each mistake of the theory, how many observations there were when it came in.
  std::vector<std::size_t> suspected_at_;
};

/// `extra-output` or `layout`, if the outputs that have the flaw hold the predicted numbers.
template <class HasFlaw>
void name_flaw(const char* id, const investigation& inquiry, const observation& main,
               HasFlaw has_flaw, std::vector<finding>& findings) {
  const theory& assumed = inquiry.best();
  const hypothesis widest = inquiry.with_widest_regions();
  const auto holds_answer = [&](const observation& one) {
    return distance(one.input->predict(assumed.made), one, assumed.reading) == 0;
  };
  std::size_t flawed = 0;
  std::size_t explained = 0;
  const observation* example = has_flaw(main) && holds_answer(main) ? &main : nullptr;
  for (const observation& one : inquiry.seen()) {
    if (!has_flaw(one) || one.input->predict(widest).at_risk) continue;
    ++flawed;
    if (!holds_answer(one)) continue;
    ++explained;
    if (example == nullptr || one.input->size() < example->input->size()) example = &one;
  }
  if (explained < 5 || 2 * explained < flawed) return;
  const std::string answer = example->input->answer();
  const std::string output = normalized(example->run.output);
  const auto first_line = [](const std::string& text) {
    return text.substr(0, std::min<std::size_t>(text.find('\n'), 60));
  };
  const auto lines = [](const std::string& text) {
    return std::count(text.begin(), text.end(), '\n');
  };
  findings.push_back({id,
                      message{std::string("mistake.") + id,
                              {{"lines", lines(answer)},
                               {"printed", lines(output)},
                               {"wanted", first_line(answer)},
                               {"first", first_line(output)}}},
                      example->input, example->run.output});
}

}  // namespace

diagnosis diagnose(const problem& owner, runner& program, const failed_case& failure,
                   std::uint64_t seed) {
  diagnosis result;
  const prober probe = [&](const instance& input, double seconds) -> std::optional<behaviour> {
    const std::string text = input.text();
    const std::vector<outcome> runs = program.run_each(phase::diagnosing, {&text, 1}, seconds);
    result.cut_short |= runs.empty();
    return runs.empty() ? std::nullopt : std::optional{behaviour_of(runs.front())};
  };
  const observation main{failure.input, behaviour_of(failure.run)};
  investigation inquiry{owner, program, seed};
  inquiry.run();
  const theory& assumed = inquiry.best();
  const std::span<const mistake> mistakes = owner.mistakes();

  hypothesis named(mistakes.size());
  for (std::size_t i = 0; i < mistakes.size(); ++i) {
    if (mistakes[i].kind == mistake::kind::style) named[i] = assumed.made[i];
    if (!inquiry.can_name(i)) continue;
    const std::optional<observation> example =
        find_example(owner, inquiry.seen(), main, assumed, i, probe);
    if (!example) continue;
    named[i] = assumed.made[i];
    result.findings.push_back(
        {std::string(mistakes[i].id), example->input->explain(assumed.made, i), example->input,
         example->run.output,
         mistakes[i].kind == mistake::kind::exact ? assumed.made : hypothesis{}});
  }
  name_flaw(
      "extra-output", inquiry, main, [](const observation& one) { return one.has_extras; },
      result.findings);
  name_flaw(
      "layout", inquiry, main,
      [&](const observation& one) { return one.read[assumed.reading].misformatted; },
      result.findings);
  const bool hangs_everywhere = inquiry.seen().size() <= 8;
  if (!hangs_everywhere) {
    for (finding& found : owner.detect({probe, failure.input, main.run})) {
      result.findings.push_back(std::move(found));
    }
  }

  const prediction predicted = failure.input->predict(assumed.made);
  // The findings that the counterexample itself shows come first.
  const auto shown_by_main = [text = failure.input->text()](const finding& found) {
    return found.example->text() == text;
  };
  std::stable_partition(result.findings.begin(), result.findings.end(), shown_by_main);
  const bool is_example = !result.findings.empty() && shown_by_main(result.findings.front());
  const bool modelled = distance(predicted, main, assumed.reading) == 0 &&
                        predicted != failure.input->predict(hypothesis(mistakes.size()));
  const bool explained = modelled && !result.findings.empty() &&
                         distance(failure.input->predict(named), main, assumed.reading) == 0;
  if (explained) result.model = assumed.made;
  if (explained || is_example || hangs_everywhere) return result;

  if (failure.verdict == verdict::wrong_answer || failure.verdict == verdict::runtime_error) {
    std::vector<std::int64_t> printed = printed_numbers(failure.run.output);
    if (main.has_extras && !result.findings.empty()) printed = main.read[assumed.reading].numbers;
    if (failure.run.succeeded()) result.facts = failure.input->examine(printed, probe);
  }
  for (std::size_t i = 0; i < mistakes.size(); ++i) {
    if (modelled && inquiry.can_describe(i)) {
      const message slip{
          fmt::format("{}.slip.{}.{}", owner.info().topic, mistakes[i].id, assumed.made[i])};
      result.facts.insert(result.facts.begin(), message{"report.slip", {{"slip", slip}}});
    }
    if (mistakes[i].is_listed() && assumed.made[i] == 0 &&
        is_ruled_out(inquiry.seen(), {named, assumed.reading}, i, mistakes[i])) {
      result.ruled_out.emplace_back(mistakes[i].id);
    }
  }
  return result;
}

}  // namespace gyre::check
