#include "locate/matching.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <set>

#include "base/text.hpp"
#include "problem/answer_rule.hpp"

namespace gyre::locate {
namespace {

using instrument::probed_program;
using instrument::run_record;
using syntax::node;

/// For a name of the reference's, the solution's name for the same thing.
using name_pairs = std::map<std::string_view, std::string_view>;

/// The values that the variables of one name take in one run.
struct history {
  std::vector<std::string> words;   ///< spelled alike in all languages
  std::vector<std::size_t> events;  ///< for each, its place among the run's values
};

/// A program's runs on the cases.
struct watched_runs {
  watched_runs(probed_program& probed, const suite& tests)
      : runs(tests.run(probed, "")), targets(probed.source().values) {
    for (std::size_t i = 0; i < runs.size(); ++i) {
      for (std::size_t event = 0; event < runs[i].values.size(); ++event) {
        const auto& [slot, words] = runs[i].values[event];
        if (slot >= targets.size()) continue;
        history& known = histories.try_emplace(syntax::base_of(*targets[slot]).text, runs.size())
                             .first->second[i];
        for (const std::string_view word : syntax::words_of(words)) {
          if (word == "[") continue;
          known.words.push_back(syntax::is_among(word, "true True")     ? "1"
                                : syntax::is_among(word, "false False") ? "0"
                                : is_decimal(word)
                                    ? fmt::format("{:.12g}", number_in(word).value_or(0))
                                    : std::string(word));
          known.events.push_back(event);
        }
      }
    }
  }

  [[nodiscard]] bool is_whole(std::size_t i) const {
    return runs[i].values.size() < instrument::most_values &&
           runs[i].run.ending != ending::abandoned;
  }

  std::vector<run_record> runs;
  std::vector<const node*> targets;
  std::map<std::string_view, std::vector<history>> histories;
};

/// The share of their values that two variables have in common, and more if the order is the same.
/// Variables that hardly vary from case to case could be alike by chance, and get 0.
double likeness(const std::vector<history>& one, const std::vector<history>& other,
                const std::vector<std::size_t>& cases) {
  double sum = 0;
  std::set<std::string_view> shared;
  for (const std::size_t i : cases) {
    const std::set<std::string_view> ours{one[i].words.begin(), one[i].words.end()};
    std::set<std::string_view> all = ours;
    double both = 0;
    for (const std::string_view word :
         std::set<std::string_view>{other[i].words.begin(), other[i].words.end()}) {
      if (all.insert(word).second) continue;
      shared.insert(word);
      ++both;
    }
    sum += (all.empty() ? 0.6 : both / double(all.size())) +
           (one[i].words == other[i].words ? 0.2 : 0);
  }
  const bool is_telling = shared.size() > 1 || (!shared.empty() && shared.begin()->size() > 3);
  return is_telling ? sum / double(cases.size()) : 0;
}

/// "With i = 2, ...", by the counter of the innermost loop that has one.
message with_counter(const watched_runs& ours, std::size_t event, const message& said) {
  const auto& values = ours.runs[0].values;
  const node* loop = ours.targets[values[event].first]->enclosing(syntax::role::loop);
  while (loop != nullptr && event-- > 0) {
    const auto& [slot, words] = values[event];
    if (slot < ours.targets.size() && ours.targets[slot]->statement() == loop && number_in(words))
      return message{"lines.parts-at",
                     {{"counter", ours.targets[slot]->text}, {"value", words}, {"text", said}}};
  }
  return message{"lines.parts", {{"text", said}}};
}

/// The first case is the counterexample.
std::optional<location> first_parting(const syntax::code& solution, const watched_runs& ours,
                                      const watched_runs& theirs,
                                      const std::vector<std::size_t>& passing,
                                      const name_pairs& names) {
  std::optional<location> parting;
  std::size_t earliest = SIZE_MAX;
  std::set<std::string_view> agreeing;
  const node* parted = nullptr;
  for (const auto& [their_name, our_name] : names) {
    const std::vector<history>& mine = ours.histories.at(our_name);
    const std::vector<history>& right = theirs.histories.at(their_name);
    std::set<std::vector<std::string>> seen;
    for (const std::size_t i : passing) {
      if (mine[i].words == right[i].words) seen.insert(mine[i].words);
    }
    const auto [a, b] = std::mismatch(mine[0].words.begin(), mine[0].words.end(),
                                      right[0].words.begin(), right[0].words.end());
    const auto index = std::size_t(a - mine[0].words.begin());
    if (mine[0].words == right[0].words) agreeing.insert(our_name);
    if (seen.size() < 3 || a == mine[0].words.end() || b == right[0].words.end() ||
        mine[0].events[index] >= earliest)
      continue;
    earliest = mine[0].events[index];
    const auto& [slot, value] = ours.runs[0].values[earliest];
    const auto& [their_slot, their_value] = theirs.runs[0].values[right[0].events[index]];
    // A long string is cut short, and a container is told item by item.
    const auto is_told_whole = [](const std::string& text) {
      return text.size() < 40 && text.find_first_of("[ ") == std::string::npos;
    };
    parting.reset();
    if (!is_told_whole(value) || !is_told_whole(their_value) ||
        mine[0].words.size() != right[0].words.size())
      continue;
    parted = ours.targets[slot];
    parting = location{parted->line, "parts",
                       with_counter(ours, earliest,
                                    message{"lines.parts-values",
                                            {{"ours", parted->text},
                                             {"value", value},
                                             {"theirs", theirs.targets[their_slot]->text},
                                             {"right", their_value}}})};
  }
  // A parameter is in no statement, and has its value from the caller's line.
  if (!parting || parted->statement() == nullptr) return std::nullopt;
  for (const node* name : parted->statement()->all(syntax::role::name)) {
    if (solution.variable_of(*name) != nullptr && name->text != syntax::base_of(*parted).text &&
        !agreeing.contains(name->text))
      return std::nullopt;
  }
  return parting;
}

}  // namespace

std::optional<location> find_parting(instrument::program_maker& maker, const syntax::code& solution,
                                     instrument::program_maker& reference_maker,
                                     const syntax::code& reference, const suite& tests,
                                     const instance& counterexample) {
  auto theirs_built =
      probed_program::build(reference_maker, reference, {}, instrument::watching::values);
  auto ours_built = theirs_built
                        ? probed_program::build(maker, solution, {}, instrument::watching::values)
                        : std::nullopt;
  if (!ours_built || !theirs_built) return {};
  const watched_runs ours{*ours_built, tests};
  const watched_runs theirs{*theirs_built, tests};
  std::vector<std::size_t> cases;
  std::vector<std::size_t> passing;
  for (std::size_t i = 0; i < tests.cases.size(); ++i) {
    if (!ours.is_whole(i) || !theirs.is_whole(i) ||
        closeness(theirs.runs[i].run, tests.cases[i]) < 1)
      continue;
    cases.push_back(i);
    if (closeness(ours.runs[i].run, tests.cases[i]) == 1) passing.push_back(i);
  }

  std::multimap<double, name_pairs::value_type, std::greater<>> alike;
  for (const auto& [their_name, right] : theirs.histories) {
    for (const auto& [our_name, mine] : ours.histories) {
      const double score = likeness(mine, right, passing.size() >= 8 ? passing : cases);
      if (score > 0.65)
        alike.emplace(score + (our_name == their_name ? 0.01 : 0),
                      name_pairs::value_type{their_name, our_name});
    }
  }
  name_pairs names;
  std::set<std::string_view> taken;
  for (const auto& [score, pair] : alike) {
    if (!names.contains(pair.first) && taken.insert(pair.second).second) names.insert(pair);
  }
  if (cases.empty() || cases[0] != 0 || tests.cases[0].input.get() != &counterexample)
    return std::nullopt;
  return first_parting(solution, ours, theirs, passing, names);
}

}  // namespace gyre::locate
