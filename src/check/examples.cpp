#include "check/examples.hpp"

#include <algorithm>

#include "check/evidence.hpp"
#include "check/search.hpp"

namespace gyre::check {

std::optional<observation> find_example(const problem& owner, std::span<const observation> seen,
                                        const observation& main, const theory& assumed,
                                        std::size_t which, const prober& probe) {
  const auto kind = owner.mistakes()[which].kind;
  const hypothesis faultless(assumed.made.size());
  const auto stands_alone = [&](const instance& input) {
    return input.predict(without(assumed.made, which)) == input.predict(faultless);
  };
  const auto rank = [&](const instance& input) {
    return std::pair{!stands_alone(input), input.size()};
  };

  std::optional<observation> best;
  const auto offer = [&](const observation& one) {
    const bool better =
        shows(one, assumed, which, kind) && (!best || rank(*one.input) < rank(*best->input));
    if (better) best = one;
    return better;
  };
  offer(main);
  for (const observation& one : seen) offer(one);
  if (!best) return std::nullopt;

  // The model picks the candidates, so the program runs only on likely ones.
  std::size_t runs_left = 60;
  const auto improve = [&](const std::vector<lazy_instance>& candidates) {
    const auto bound = rank(*best->input);
    return std::any_of(candidates.begin(), candidates.end(), [&](const lazy_instance& make) {
      const instance_ptr input = make();
      if (runs_left == 0 || !tells_apart(*input, assumed.made, which) || rank(*input) >= bound)
        return false;
      --runs_left;
      std::optional<behaviour> run = probe(*input, 0.5);
      return run && offer({input, std::move(*run)});
    });
  };
  for (const family& source : owner.families()) {
    if (source.kind == family::kind::systematic) improve(cases_of(source, 0));
  }
  while (improve(best->input->shrinks(false))) {
  }
  return best;
}

}  // namespace gyre::check
