#include "judge/search.hpp"

#include <algorithm>
#include <unordered_set>

namespace gyre::judge {
namespace {

// A failing verdict is due within 30 s, so a slow program meets every family early, a slice of
// each, and gets the rest afterwards.
constexpr double first_pass_seconds = 8;
constexpr double usual_seconds = 12;
constexpr double longest_seconds = 120;
constexpr double later_slice_seconds = 0.5;

class searcher {
 public:
  searcher(const problem& owner, harness& runner,
           const std::function<void(std::size_t)>& on_progress)
      : families_(owner.families()),
        runner_(runner),
        on_progress_(on_progress),
        done_(families_.size()) {
    for (const family& source : families_) result_.covered.push_back({std::string(source.name), 0});
  }

  search_result run(const search_plan& plan) {
    const deadline start = deadline::in(0);
    seed_ = plan.seed;
    first_pass(start.plus(first_pass_seconds));
    while (!start.plus(result_.passed < least_cases ? longest_seconds : usual_seconds).passed() &&
           next_slices()) {
    }
    for (std::size_t i = 0; i < families_.size(); ++i) {
      if (families_[i].kind == family::kind::systematic)
        result_.untried = cases_of(families_[i], seed_, done_[i]);
    }

    random_source seeds{plan.seed};
    while (!result_.failure &&
           (result_.passed < plan.more_cases || !start.plus(plan.more_seconds).passed())) {
      if (next_slices()) continue;
      seed_ = seeds.next();
      for (std::size_t i = 0; i < families_.size(); ++i) {
        if (families_[i].kind != family::kind::systematic) done_[i] = 0;
      }
    }
    return std::move(result_);
  }

 private:
  void first_pass(deadline end) {
    for (std::size_t i = 0; i < families_.size() && !result_.failure; ++i) {
      const double share = end.seconds_left() / static_cast<double>(families_.size() - i);
      advance(i, families_[i].kind == family::kind::heavy ? deadline::never()
                                                          : deadline::in(1.5 * share));
    }
  }

  /// Returns false if there was nothing left to do.
  bool next_slices() {
    bool advanced = false;
    for (std::size_t i = 0; i < families_.size() && !result_.failure; ++i) {
      if (done_[i] == families_[i].count) continue;
      advance(i, deadline::in(later_slice_seconds));
      advanced = true;
    }
    return advanced;
  }

  void advance(std::size_t which, deadline stop) {
    batch_options options;
    options.stop_starting = stop;
    options.fresh_only = families_[which].kind == family::kind::heavy;
    options.on_pass = [this, passed = result_.passed]() mutable { on_progress_(++passed); };
    batch_result batch =
        runner_.first_failure(cases_of(families_[which], seed_, done_[which]), options);
    done_[which] += batch.tried;
    result_.covered[which].cases += batch.tried;
    result_.passed += batch.tried;
    result_.failure = std::move(batch.failure);
  }

  std::vector<family> families_;
  harness& runner_;
  const std::function<void(std::size_t)>& on_progress_;
  std::vector<std::size_t> done_;
  std::uint64_t seed_ = 0;
  search_result result_;
};

}  // namespace

std::vector<lazy_instance> cases_of(const family& source, std::uint64_t seed, std::size_t first,
                                    std::size_t stride) {
  const auto shared = std::make_shared<const family>(source);
  std::vector<lazy_instance> cases;
  for (std::size_t index = first; index < source.count; index += stride) {
    cases.emplace_back([shared, seed, index] { return shared->generate(seed, index); });
  }
  return cases;
}

search_result search(const problem& owner, harness& runner, const search_plan& plan,
                     const std::function<void(std::size_t)>& on_progress) {
  return searcher{owner, runner, on_progress}.run(plan);
}

bool shrink(failed_case& failure, harness& runner, std::vector<lazy_instance> untried,
            deadline stop) {
  const bool too_slow = failure.verdict == verdict::time_limit;
  if (too_slow) untried.clear();
  batch_options options;
  options.stop_starting = options.stop_running = stop;
  options.only = failure.verdict;
  // A smaller input that hangs is of no use to a wrong answer, and must not use up the time.
  if (!too_slow) options.patience = 1 + 3 * failure.run.wall_seconds;

  std::unordered_set<std::size_t> passed;
  while (!stop.passed()) {
    std::vector<lazy_instance> candidates = failure.input->shrinks(too_slow);
    candidates.insert(candidates.end(), untried.begin(), untried.end());
    const instance_size bound = failure.input->size();
    std::vector<std::size_t> hashes(candidates.size());
    for (std::size_t i = 0; i < candidates.size(); ++i) {
      candidates[i] = [&, i, make = std::move(candidates[i])]() -> instance_ptr {
        instance_ptr smaller = make();
        if (smaller->size() >= bound) return nullptr;
        hashes[i] = std::hash<std::string>{}(smaller->text());
        return passed.contains(hashes[i]) ? nullptr : smaller;
      };
    }
    batch_result batch = runner.first_failure(candidates, options);
    if (!batch.failure) break;
    passed.insert(hashes.begin(), hashes.begin() + static_cast<std::ptrdiff_t>(batch.tried));
    failure = std::move(*batch.failure);
  }
  return !stop.passed();
}

}  // namespace gyre::judge
