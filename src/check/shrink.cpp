#include "check/shrink.hpp"

#include <unordered_set>
#include <utility>

#include "input/mutations.hpp"

namespace gyre::check {
namespace {

constexpr double seconds_for_long_input = 5;

class shrinker {
 public:
  shrinker(failed_case& failure, runner& program, const problem* shape)
      : failure_(failure), program_(program), shape_(shape) {
    // A smaller input that hangs is of no use to a wrong answer.
    manner_.patience = too_slow_ ? program.limits().seconds / 8 : 1 + 3 * failure.run.cpu_seconds;
  }

  bool run(const std::vector<lazy_instance>& untried) {
    if (too_slow_) return shrink_slow();
    // A fresh process for each step would take most of the time.
    const failed_case original = failure_;
    manner_.is_tentative = true;
    const bool is_done = shrink_fast(untried);
    manner_.is_tentative = false;
    if (failure_.input == original.input) return is_done;
    attempt again = first_failure(program_, cases_of({failure_.input}), {.phase = phase::insisting},
                                  failure_.verdict);
    if (again.failure) {
      failure_ = std::move(*again.failure);
      return is_done;
    }
    failure_ = original;
    passed_.clear();
    return shrink_fast(untried);
  }

 private:
  bool shrink_fast(const std::vector<lazy_instance>& untried) {
    if (!descend(untried)) return false;
    const instance_ptr best = declared();
    if (owner_.own() == nullptr || !best->owner().is_declared()) return true;
    // Numbers that only just overflow cannot spare one of them. Larger ones can.
    std::optional<input::values> raised = with_extremes(best->owner().shape(), best->values());
    const instance_ptr start = raised ? runnable(best->owner().make(std::move(*raised))) : nullptr;
    attempt tried = first_failure(program_, cases_of({start}), manner_, failure_.verdict);
    if (!tried.failure) return true;
    failed_case first = std::exchange(failure_, std::move(*tried.failure));
    descend({}, /*only_cuts=*/true);
    if (declared()->size() < instance_size{best->size()[0], best->size()[1]}) return descend({});
    failure_ = std::move(first);
    return true;
  }

  /// Each step would take the whole time limit. So an input that outlasts a short patience is
  /// taken to be too slow, and only the last, or else the first, is tried in full.
  bool shrink_slow() {
    failed_case original = failure_;
    const bool is_done = descend({});
    if (steps_.size() > 2) steps_.erase(steps_.begin() + 1, steps_.end() - 1);
    failure_ = std::move(original);
    for (; !steps_.empty(); steps_.pop_back()) {
      attempt tried =
          first_failure(program_, cases_of({steps_.back()}),
                        {.phase = phase::shrinking, .measured = true}, verdict::time_limit);
      if (tried.cut_short) return false;
      if (!tried.failure) continue;
      failure_ = std::move(*tried.failure);
      break;
    }
    return is_done;
  }

  [[nodiscard]] instance_ptr declared() const {
    return shape_ != nullptr ? parse_text(*shape_, failure_.input->text()) : failure_.input;
  }

  /// The same input of the real problem; null if the reference fails on it, and it may be illegal.
  [[nodiscard]] instance_ptr runnable(const instance_ptr& made) const {
    if (shape_ == nullptr) return made;
    const instance_ptr input = parse_text(owner_, made->text());
    return is_answered(*input) ? input : nullptr;
  }

  /// Goes on until nothing smaller fails. Returns false if it was cut short.
  bool descend(const std::vector<lazy_instance>& untried, bool only_cuts = false) {
    // Long numbers that must stay close together can take turns to drop by one, for ever.
    constexpr std::size_t most_steps_at_one_length = 100;
    for (std::size_t steps = 0; steps < most_steps_at_one_length; ++steps) {
      const instance_ptr now = declared();
      std::vector<lazy_instance> candidates =
          shape_ != nullptr || only_cuts ? now->plain_shrinks(too_slow_) : now->shrinks(too_slow_);
      candidates.insert(candidates.end(), untried.begin(), untried.end());
      const instance_size bound =
          only_cuts ? instance_size{now->size()[0], now->size()[1]} : now->size();
      // Nobody reads a long input, and each run of it is slow, so only a clear gain is worth one.
      constexpr std::size_t longest_trimmed = 20'000;
      const std::size_t length = now->text().size();
      const std::size_t most_bytes = length > longest_trimmed ? length / 5 * 4 : SIZE_MAX;
      std::vector<std::size_t> hashes(candidates.size());
      for (std::size_t i = 0; i < candidates.size(); ++i) {
        candidates[i] = [&, i, make = std::move(candidates[i])]() -> instance_ptr {
          const instance_ptr smaller = make();
          if (!smaller || smaller->size() >= bound) return nullptr;
          const std::string text = smaller->text();
          // One large input that is too slow tells no more than another.
          constexpr std::size_t longest_readable = 2000;
          if (text.size() > (too_slow_ ? longest_readable : most_bytes)) return nullptr;
          hashes[i] = std::hash<std::string>{}(text);
          return passed_.contains(hashes[i]) ? nullptr : runnable(smaller);
        };
      }
      // A generator's other inputs are unrelated, so a shorter one is better however it fails.
      const bool keeps_verdict = now->owner().is_declared() || too_slow_;
      // What shrinks a long input comes early among the candidates, if anything does.
      batch manner = manner_;
      if (length > longest_trimmed && !too_slow_) manner.budget = seconds_for_long_input;
      attempt tried = first_failure(program_, candidates, manner,
                                    keeps_verdict ? std::optional{verdict_} : std::nullopt);
      passed_.insert(hashes.begin(), hashes.begin() + static_cast<std::ptrdiff_t>(tried.passed));
      if (!tried.failure) return !tried.cut_short;
      failure_ = std::move(*tried.failure);
      if (too_slow_) steps_.push_back(failure_.input);
      if (failure_.input->text().size() < length) steps = 0;
    }
    return true;
  }

  failed_case& failure_;
  runner& program_;
  const problem* shape_;
  const problem& owner_ = failure_.input->owner();
  verdict verdict_ = failure_.verdict;
  bool too_slow_ = verdict_ == verdict::time_limit;
  std::vector<instance_ptr> steps_;
  batch manner_{.phase = phase::shrinking, .measured = too_slow_};
  std::unordered_set<std::size_t> passed_;
};

}  // namespace

bool shrink(failed_case& failure, runner& program, const std::vector<lazy_instance>& untried,
            const problem* shape) {
  return shrinker{failure, program, shape}.run(untried);
}

}  // namespace gyre::check
