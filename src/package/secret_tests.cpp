#include <algorithm>
#include <set>

#include "package/package.hpp"

namespace gyre::package {

std::vector<secret_test> choose_secret_tests(const problem& owner, std::uint64_t seed) {
  const std::size_t per_family = owner.mistakes().empty() ? 6 : 3;
  std::set<std::string> texts;
  for (const instance_ptr& sample : owner.samples()) texts.insert(sample->text());
  std::vector<secret_test> tests;
  const auto add = [&](std::string_view name, const instance_ptr& input) {
    const bool is_new = texts.insert(input->text()).second && input->is_settled();
    if (is_new) tests.push_back({std::string(name), input});
    return is_new;
  };

  std::vector<instance_ptr> candidates;
  for (const family& source : owner.families()) {
    const std::size_t taken =
        source.kind == family::kind::heavy ? source.count : std::min(per_family, source.count);
    for (std::size_t i = 1; i <= taken; ++i)
      add(source.name, source.generate(seed, source.count * i / taken - 1));
    const bool is_searched = source.kind != family::kind::heavy && !owner.mistakes().empty();
    for (std::size_t i = 0; i < source.count && is_searched; ++i) {
      candidates.push_back(source.generate(seed, i));
    }
  }

  const std::span<const mistake> mistakes = owner.mistakes();
  const hypothesis faultless(mistakes.size());
  for (std::size_t which = 0; which < mistakes.size(); ++which) {
    for (std::size_t form = 1; form <= mistakes[which].forms && mistakes[which].is_listed();
         ++form) {
      hypothesis made = faultless;
      made[which] = static_cast<std::uint8_t>(form);
      const auto catches = [&](const instance_ptr& input) {
        return input->predict(made) != input->predict(faultless);
      };
      // Each mistake gets one small test of its own, which is the one worth showing a learner.
      if (form > 1 &&
          std::any_of(tests.begin(), tests.end(), [&](auto& test) { return catches(test.input); }))
        continue;
      for (const instance_ptr& input : candidates) {
        if (catches(input) && add(mistakes[which].id, input)) break;
      }
    }
  }
  std::stable_sort(tests.begin(), tests.end(),
                   [](auto& a, auto& b) { return a.input->size() < b.input->size(); });
  return tests;
}

}  // namespace gyre::package
