#include "locate/suite.hpp"

#include "check/grading.hpp"

namespace gyre::locate {

double suite::credit(const outcome& run, const test_case& one) const {
  const double close = closeness(run, one);
  if (close == 1 || !run.succeeded() || !partial_credit) return close;
  return std::max(close, partial_credit(*one.input, run.output));
}

std::vector<instrument::run_record> suite::run(instrument::probed_program& probed,
                                               const std::string& switches,
                                               std::size_t stride) const {
  std::vector<instrument::request> requests;
  for (const test_case& one : cases) requests.emplace_back(ask(one, switches)).stride = stride;
  return probed.run(requests);
}

std::vector<instance_ptr> small_cases(const problem& owner, std::uint64_t seed, std::size_t count) {
  std::size_t longest = 700;
  double quickest = 1e9;
  constexpr std::size_t widest = 8;
  std::vector<family> families = owner.families();
  std::erase_if(families, [](const family& one) { return one.kind == family::kind::heavy; });
  std::map<std::pair<std::size_t, std::string>, instance_ptr> by_length;
  const std::size_t each = count / std::max<std::size_t>(families.size(), 1) + 1;
  for (const family& source : families) {
    // Cases grow with their index, so where later ones are too long it makes do with earlier ones.
    for (std::size_t i = 0; i < std::min(each, source.count); ++i) {
      for (std::size_t index = (i * source.count + source.count / 2) / each;; index /= 3) {
        instance_ptr made = source.generate(seed, index, widest);
        const std::string text = made ? made->text() : "";
        const bool fits = made && text.size() <= longest && made->is_settled();
        // A short input may hold a large number, up to which the reference counts.
        const double seconds = fits ? made->expected().seconds : 0;
        if (seconds > 0.05 && seconds > 20 * quickest) longest = text.size() - 1;
        if (seconds > 0) quickest = std::min(quickest, seconds);
        if (fits) by_length.emplace(std::pair{text.size(), text}, std::move(made));
        if (fits || index == 0) break;
      }
    }
  }
  std::vector<instance_ptr> cases;
  cases.reserve(by_length.size());
  for (const auto& entry : by_length) cases.push_back(entry.second);
  return cases;
}

suite choose_suite(const report& checked, instrument::probed_program& probed) {
  constexpr std::size_t stride = 251;  // a prime, so as not to keep time with a loop
  constexpr std::size_t quick = 8'000;
  const std::size_t slowest = probed.program().language().has("typed") ? 8'000'000 : 400'000;
  suite chosen;
  std::vector<instance_ptr> failures{checked.counterexample->input};
  for (const finding& found : checked.diagnosis.findings) failures.push_back(found.example);
  if (const auto* pack = dynamic_cast<const check::explainer*>(checked.problem))
    chosen.partial_credit = pack->credit_for(checked.diagnosis);
  std::set<std::string> texts;
  for (const instance_ptr& input : failures) {
    test_case one{input};
    if (one.text.size() <= longest_case && texts.insert(one.text).second)
      chosen.cases.push_back(std::move(one));
  }

  std::vector<test_case> others;
  for (const instance_ptr& input : small_cases(*checked.problem, checked.seed, 56)) {
    if (texts.insert(input->text()).second) others.emplace_back(input);
  }
  // Some programs clear arrays of the largest size whatever the input.
  std::size_t overhead = 0;
  if (!others.empty()) {
    const instrument::run_record least = probed.run({others.front().text, slowest, "", stride});
    if (least.run.ending != ending::abandoned) overhead = least.samples.size() * stride;
    // Its fuel did not stop it, so each of the others would be as long a wait.
    if (least.run.ending == ending::memory ||
        (least.run.ending == ending::abandoned && least.run.wall_seconds > 1.5))
      others.clear();
  }
  std::vector<instrument::request> requests;
  requests.reserve(others.size());
  for (const test_case& one : others)
    requests.push_back({one.text, quick + 4 * overhead, "", stride});
  const std::vector<instrument::run_record> records = probed.run(requests);
  for (std::size_t i = 0; i < records.size(); ++i) {
    if (records[i].run.ending == ending::abandoned) continue;
    chosen.cases.push_back(others[i]);
    chosen.fuel = std::max(chosen.fuel, 2 * stride * records[i].samples.size());
  }
  chosen.fuel += quick;
  return chosen;
}

double closeness(const outcome& run, const test_case& one) {
  if (!run.succeeded()) return 0;
  if (one.input->accepts(run.output)) return 1;
  const std::vector<std::string_view> printed = syntax::words_of(run.output);
  const std::vector<std::string_view> right = syntax::words_of(one.input->answer());
  if (printed.size() != right.size() || right.empty()) return 0.05;
  double same = 0;
  for (std::size_t i = 0; i < right.size(); ++i) same += printed[i] == right[i] ? 1 : 0;
  return 0.1 + 0.6 * same / static_cast<double>(right.size());
}

}  // namespace gyre::locate
