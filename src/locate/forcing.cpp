#include "locate/forcing.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace gyre::locate {
namespace {

using syntax::node;
using syntax::role;

enum class forcing { to_true, to_false, by_one };

/// Whether `one` is an integer that is assigned, returned, passed or used as an index.
bool is_given_integer(const syntax::code& program, const node& one) {
  if (!one.named || one.statement() == nullptr || program.sort_of(one) != syntax::sort::integer ||
      syntax::is_written(one))
    return false;
  const node& above = *one.parent;
  return (above.is(role::assignment) && one.field == "right") ||
         (one.field == "value" && above.kind.ends_with("_declarator")) || above.is(role::jump) ||
         above.field == "arguments" || above.kind == "subscript_argument_list" ||
         (above.is(role::subscript) && &one != above.children[0]);
}

/// Bit k stands for the k-th time: each time alone, and then some sets of them.
std::vector<int> choices_of_times(std::size_t times) {
  std::vector<int> choices;
  for (std::size_t k = 0; k < times && k < 12 && times > 1; ++k) choices.push_back(1 << k);
  for (int set = 3; times <= 4 && set + 1 < 1 << times; ++set) {
    if ((set & (set - 1)) != 0) choices.push_back(set);
  }
  for (std::size_t k = 1; k + 1 < times && k < 6 && times > 4; ++k) choices.push_back(-(1 << k));
  return choices;
}

enum class remedy { none, at_some_times, always };

/// `settings` turn on the edit that forces one place.
remedy remedy_for(const test_case& failing, const std::string& settings,
                  instrument::probed_program& probed, const suite& tests) {
  const auto run = [&](int times) {
    return probed.run(
        tests.ask(failing, fmt::format("{} {} 1 {} {}", settings, instrument::shift_switch,
                                       instrument::shift_switch + 1, times)));
  };
  const auto passes = [&](int times) { return closeness(run(times).run, failing) == 1; };
  const instrument::run_record unforced = run(0);
  if (closeness(unforced.run, failing) == 1 || unforced.values.empty()) return remedy::none;
  if (passes(-1)) return remedy::always;
  const std::vector<int> choices = choices_of_times(unforced.values.size());
  return std::any_of(choices.begin(), choices.end(), passes) ? remedy::at_some_times : remedy::none;
}

}  // namespace

forced_lines force_places(instrument::program_maker& maker, const syntax::code& program,
                          const suite& tests) {
  constexpr std::size_t most_failing = 10;
  constexpr std::size_t most_runs = 2000;
  const syntax::profile& say = program.language();
  std::vector<std::pair<const node*, forcing>> places;
  std::vector<syntax::edit> edits;
  const auto add = [&](const node& place, forcing how, const std::string& rest) {
    places.emplace_back(&place, how);
    edits.push_back(
        {{{place.begin, place.end, fmt::format("(({}) {})", place.text, rest)}}, "forced"});
  };
  for (const node& one : program.nodes()) {
    if (const node* test = syntax::test_of(one)) {
      add(*test, forcing::to_true, fmt::format("{} {} != 0", say["or"], say["shift"]));
      add(*test, forcing::to_false, fmt::format("{} {} == 0", say["and"], say["shift"]));
    } else if (is_given_integer(program, one)) {
      for (const char sign : {'+', '-'})
        add(one, forcing::by_one, fmt::format("{} {}", sign, say["shift"]));
    }
  }
  std::optional<instrument::probed_program> probed =
      instrument::probed_program::build(maker, program, edits);
  if (!probed) return {};

  std::vector<const test_case*> failing;
  const std::vector<instrument::run_record> plain = tests.run(*probed, "");
  for (std::size_t i = 0; i < plain.size() && failing.size() < most_failing; ++i) {
    if (closeness(plain[i].run, tests.cases[i]) < 1) failing.push_back(&tests.cases[i]);
  }

  forced_lines found;
  std::set<std::size_t> test_lines;
  for (std::size_t i = 0; i < places.size() && !failing.empty(); ++i) {
    if (probed->work() > most_runs) return {found.mending, std::nullopt};
    const auto& [place, how] = places[i];
    const std::string& settings = probed->source().edits[i].settings;
    remedy weakest = settings.empty() ? remedy::none : remedy::always;
    for (std::size_t k = 0; k < failing.size() && weakest != remedy::none; ++k)
      weakest = std::min(weakest, remedy_for(*failing[k], settings, *probed, tests));
    if (weakest == remedy::none) continue;
    found.mending.insert(place->line);
    if (how != forcing::by_one) test_lines.insert(place->line);
    if (how == forcing::by_one || weakest != remedy::always) continue;
    found.test =
        location{place->line, "forced",
                 message{how == forcing::to_true ? "lines.forced-true" : "lines.forced-false",
                         {{"code", cropped(place->text, 60)}, {"cases", failing.size()}}}};
  }
  // Where the failing cases have one answer, any test that leads to it would do.
  const bool answers_vary = std::any_of(failing.begin(), failing.end(), [&](const test_case* one) {
    return one->input->answer() != failing.front()->input->answer();
  });
  if (test_lines.size() > 1 || !answers_vary) found.test.reset();
  return found;
}

}  // namespace gyre::locate
