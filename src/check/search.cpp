#include "check/search.hpp"

#include <algorithm>
#include <mutex>
#include <unordered_map>
#include <utility>

#include "check/grading.hpp"
#include "input/mutations.hpp"

namespace gyre::check {
namespace {

class searcher {
 public:
  searcher(std::vector<family> families, runner& program)
      : families_(std::move(families)), program_(program), done_(families_.size()) {
    for (const family& source : families_) result_.covered.push_back({std::string(source.name), 0});
  }

  search_result run(const search_plan& plan) {
    seed_ = plan.seed;
    seconds_left_ = plan.seconds;
    large_seconds_left_ = plan.large_seconds;
    // A slow program may not get through everything, so it first meets a slice of every family.
    // Large inputs wait, as a fault that one of them finds takes long to shrink.
    go_round(phase::searching, 0.25, [](const family& one) -> std::size_t {
      if (is_own_large(one)) return 0;
      return one.count / (one.kind == family::kind::systematic ? 1 : 8);
    });
    const bool seems_slow = seconds_left_ < 0.85 * plan.seconds;
    if (seems_slow) time_largest_inputs(plan, [](const family& one) { return one.count; });
    go_round(phase::searching, 0.5,
             [](const family& one) { return one.is_of_large_inputs() ? 0 : one.count; });
    if (!seems_slow) time_largest_inputs(plan, [](const family&) { return std::size_t{2}; });
    for (const phase purpose : {phase::searching, phase::insisting}) {
      go_round(purpose, 1, [](const family& one) { return one.count; });
      seconds_left_ = plan.seconds;
    }
    for (std::size_t i = 0; i < families_.size(); ++i) {
      const bool is_left_out = is_own_large(families_[i]) && large_seconds_left_ <= 0;
      (is_left_out ? result_.skipped_large : result_.cut_short) |=
          !result_.failure && done_[i] < families_[i].count;
      if (families_[i].kind == family::kind::systematic)
        result_.untried = cases_of(families_[i], seed_, done_[i]);
    }
    extend(plan);
    return std::move(result_);
  }

 private:
  /// A built-in problem has short families of small inputs too, and a generator's sizes are
  /// unknown.
  static bool is_own_large(const family& one) {
    return one.owner->own() != nullptr && one.owner->is_declared() && one.is_of_large_inputs();
  }

  [[nodiscard]] bool is_heavy(std::size_t which) const {
    return families_[which].kind == family::kind::heavy;
  }

  /// A program that is too slow shows it at once on a largest input, and only nearly on many large
  /// ones. Any other fault is better met on those.
  void time_largest_inputs(const search_plan& plan, std::size_t (*end)(const family&)) {
    if (result_.failure) return;
    const double left = std::exchange(seconds_left_, plan.seconds);
    go_round(phase::insisting, 1, end);
    if (result_.failure && result_.failure->verdict != verdict::time_limit) result_.failure.reset();
    seconds_left_ = left;
  }

  /// Takes each family as far as `end` says, or until it has used that `share` of the time left.
  /// The heavy ones are for the phase `insisting`.
  void go_round(phase purpose, double share, std::size_t (*end)(const family&)) {
    for (std::size_t i = 0; i < families_.size() && seconds_left_ > 0; ++i) {
      if (is_heavy(i) == (purpose == phase::insisting))
        advance(i, end(families_[i]), purpose, share * seconds_left_);
    }
  }

  /// Skips an input that an earlier case has had. `place` orders the cases.
  lazy_instance unless_repeated(lazy_instance make, std::size_t place, bool is_timed) {
    return [this, make = std::move(make), place, is_timed]() -> instance_ptr {
      instance_ptr input = make();
      if (input->owner().own() == nullptr) return input;
      const std::size_t hash = std::hash<std::string>{}(input->text()) + (is_timed ? 1 : 0);
      const std::lock_guard lock{listing_};
      std::size_t& first = first_places_.try_emplace(hash, place).first->second;
      first = std::min(first, place);
      return first == place ? input : nullptr;
    };
  }

  void extend(const search_plan& plan) {
    constexpr std::size_t slice = 200;  // so that it stops soon after enough cases
    random_source seeds{plan.seed};
    for (bool has_time = plan.open_ended;
         !result_.failure && (result_.passed < plan.more_cases || has_time);) {
      const std::size_t before = result_.passed;
      for (std::size_t i = 0; i < families_.size(); ++i) {
        const bool owed = result_.passed < plan.more_cases;
        if (!owed && !has_time) break;
        has_time &= advance(i, done_[i] + slice, owed ? phase::insisting : phase::extending);
      }
      if (result_.passed > before) continue;
      result_.cut_short = false;
      seed_ = seeds.next();
      for (std::size_t i = 0; i < families_.size(); ++i) {
        if (families_[i].kind != family::kind::systematic) done_[i] = 0;
      }
    }
  }

  /// Runs a family's cases up to index `end`. Returns false if that was cut short.
  bool advance(std::size_t which, std::size_t end, phase purpose, double budget = 1e9) {
    if (result_.failure || end <= done_[which]) return true;
    const bool is_large = is_own_large(families_[which]);
    if (is_large) {
      if (large_seconds_left_ <= 0) return true;
      budget = std::min(budget, large_seconds_left_);
    }
    std::vector<lazy_instance> cases = cases_of(families_[which], seed_, done_[which]);
    cases.resize(std::min(cases.size(), end - done_[which]));
    for (std::size_t i = 0; i < cases.size(); ++i)
      cases[i] = unless_repeated(std::move(cases[i]), result_.passed + i, is_heavy(which));
    attempt tried =
        first_failure(program_, cases,
                      {.phase = purpose,
                       .measured = is_heavy(which),
                       .has_precedent = done_[which] >= 2 && families_[which].is_plain &&
                                        families_[which].owner->is_declared(),
                       .budget = budget});
    done_[which] += tried.passed;
    seconds_left_ -= tried.seconds;
    if (is_large) large_seconds_left_ -= tried.seconds;
    std::size_t& covered = result_.covered[which].cases;
    for (const case_summary& one : tried.summaries) covered += result_.variety.add(one) ? 1U : 0U;
    if (families_[which].owner->own() == nullptr) covered += tried.passed - tried.unanswered;
    result_.passed += tried.passed;
    // A case that did not pass may come again.
    if (tried.passed < cases.size())
      std::erase_if(first_places_, [&](auto& one) { return one.second >= result_.passed; });
    result_.unanswered += tried.unanswered;
    result_.left_out.insert(result_.left_out.end(), tried.left_out.begin(), tried.left_out.end());
    result_.failure = std::move(tried.failure);
    return !tried.cut_short;
  }

  std::vector<family> families_;
  runner& program_;
  std::vector<std::size_t> done_;
  std::uint64_t seed_ = 0;
  double seconds_left_ = 0;
  double large_seconds_left_ = 0;
  std::mutex listing_;
  std::unordered_map<std::size_t, std::size_t> first_places_;  ///< by the hash of an input
  search_result result_;
};

}  // namespace

bool is_answered(const instance& input) try { return input.has_answer(); } catch (const failure&) {
  return false;
}

attempt first_failure(runner& program, std::span<const lazy_instance> cases, batch manner,
                      std::optional<verdict> only,
                      const std::function<void(std::size_t, const outcome&)>& listen) {
  const run_limits limits = program.limits();
  manner.count = cases.size();
  const bool is_hurried = only == verdict::time_limit && manner.phase == phase::shrinking;
  std::vector<std::optional<expectation>> unanswered(cases.size());
  std::vector<std::optional<case_summary>> summaries(cases.size());
  // A generator that ignores its seed might not make the same input again.
  std::vector<instance_ptr> failed(cases.size());
  manner.trial_at = [&](std::size_t index) -> std::optional<trial> {
    const instance_ptr input = cases[index]();
    if (input && !input->has_answer()) unanswered[index] = input->expected();
    if (!input || unanswered[index]) return std::nullopt;
    if (input->owner().own() != nullptr && !only) summaries[index].emplace(*input);
    const auto stands_out = [=, &listen, &failed](const outcome& run) {
      if (listen) listen(index, run);
      if (run.ending == ending::abandoned && !is_hurried) return false;
      // An input that is only just too slow would not fail reliably.
      if (only == verdict::time_limit && run.ending == ending::exited) return false;
      const verdict given =
          run.ending == ending::abandoned ? verdict::time_limit : grade(run, *input, limits);
      const bool fails = only ? given == *only : given != verdict::accepted;
      if (fails) failed[index] = input;
      return fails;
    };
    return trial{input->text(), stands_out, input->expected().seconds};
  };
  batch_result result = program.find_first(manner);
  attempt tried{result.passed, std::nullopt, result.cut_short && !result.found};
  tried.seconds = result.seconds;
  for (std::size_t i = 0; i < result.passed; ++i) {
    if (unanswered[i]) tried.left_out.push_back(std::move(*unanswered[i]));
    tried.unanswered = tried.left_out.size();
    if (summaries[i]) tried.summaries.push_back(std::move(*summaries[i]));
  }
  if (!result.found) return tried;
  const instance_ptr input = failed[result.passed];
  tried.failure = {input, grade(*result.found, *input, limits), std::move(*result.found)};
  return tried;
}

std::vector<lazy_instance> cases_of(const family& source, std::uint64_t seed, std::size_t first,
                                    std::size_t stride) {
  const auto shared = std::make_shared<const family>(source);
  std::vector<lazy_instance> cases;
  for (std::size_t index = first; index < source.count; index += stride) {
    cases.emplace_back([shared, seed, index] { return shared->generate(seed, index); });
  }
  return cases;
}

std::vector<lazy_instance> cases_of(const std::vector<instance_ptr>& inputs) {
  std::vector<lazy_instance> cases;
  cases.reserve(inputs.size());
  for (const instance_ptr& input : inputs) cases.emplace_back([input] { return input; });
  return cases;
}

search_result search(const problem& owner, runner& program, const search_plan& plan) {
  std::vector<family> families = owner.families();
  if (owner.own() != nullptr) {
    const std::string sources = plan.source + '\n' + owner.own()->reference_source().second;
    if (const std::optional<family> constants = owner.constants_family(sources))
      families.insert(families.begin() + 1, *constants);
    // The others could only repeat its inputs.
    if (owner.is_declared() && owner.has_few_inputs() && plan.more_cases == 0)
      std::erase_if(families, [](const family& one) { return one.kind == family::kind::aimed; });
  }
  return searcher{std::move(families), program}.run(plan);
}

}  // namespace gyre::check
