#include "locate/forcing.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace gyre::locate {
namespace {

using syntax::node;
using syntax::role;
using way = enum forced_place::way;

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

/// Bit k stands for the k-th time. Every time comes first, and then each time alone.
std::vector<int> choices_of_times(std::size_t times) {
  std::vector<int> choices;
  for (std::size_t k = 0; k < times && k < 12 && times > 1; ++k) choices.push_back(1 << k);
  for (int set = 3; times <= 4 && set + 1 < 1 << times; ++set) {
    if ((set & (set - 1)) != 0) choices.push_back(set);
  }
  for (std::size_t k = 1; k + 1 < times && k < 6 && times > 4; ++k) choices.push_back(-(1 << k));
  return choices;
}

}  // namespace

std::vector<forced_place> forced_places(instrument::program_maker& maker,
                                        const syntax::code& program, const suite& tests) {
  const syntax::profile& say = program.language();
  std::vector<forced_place> places;
  std::vector<syntax::edit> edits;
  const auto add = [&](const node& place, way how, const std::string& rest) {
    places.push_back({&place, how});
    edits.push_back(
        {{{place.begin, place.end, fmt::format("(({}) {})", place.text, rest)}}, "forced"});
  };
  for (const node& one : program.nodes()) {
    if (const node* test = syntax::test_of(one)) {
      add(*test, way::to_true, fmt::format("{} {} != 0", say["or"], say["shift"]));
      add(*test, way::to_false, fmt::format("{} {} == 0", say["and"], say["shift"]));
    } else if (is_given_integer(program, one)) {
      add(one, way::up, fmt::format("+ {}", say["shift"]));
      add(one, way::down, fmt::format("- {}", say["shift"]));
    }
  }
  std::optional<instrument::probed_program> probed =
      instrument::probed_program::build(maker, program, edits);
  if (!probed) return {};

  std::vector<const test_case*> failing;
  const std::vector<instrument::run_record> plain = tests.run(*probed, "", 251);
  for (std::size_t i = 0; i < plain.size() && failing.size() < 10; ++i) {
    if (closeness(plain[i].run, tests.cases[i]) < 1) failing.push_back(&tests.cases[i]);
  }
  std::vector<forced_place> found;
  for (std::size_t i = 0; i < places.size() && !failing.empty() && probed->runs() < 4000; ++i) {
    const auto& [settings, sites] = probed->source().edits[i];
    const auto& ran = plain[std::size_t(failing[0] - tests.cases.data())].ran;
    if (settings.empty() || std::none_of(ran.begin(), ran.end(), [&](std::size_t s) {
          return program.statements()[s] == places[i].place->statement();
        }))
      continue;
    forced_place& it = places[i];
    it.tried = failing.size();
    for (const test_case* one : failing) {
      const auto ask = [&, &settings = settings](int times) {
        return tests.ask(*one, fmt::format("{} {} 1 {} {}", settings, instrument::shift_switch,
                                           instrument::shift_switch + 1, times));
      };
      const auto passes = [&](const instrument::run_record& left) {
        return closeness(left.run, *one) == 1;
      };
      const instrument::run_record unforced = probed->run(ask(0));
      it.most_times = std::max(it.most_times, unforced.values.size());
      bool is_mended =
          !passes(unforced) && !unforced.values.empty() && passes(probed->run(ask(-1)));
      it.always += is_mended;
      for (const int times : choices_of_times(passes(unforced) ? 0 : unforced.values.size()))
        is_mended = is_mended || passes(probed->run(ask(times)));
      it.mended += is_mended ? 1 : 0;
      if (it.mended == 0) break;
    }
    if (it.mended > 0) found.push_back(it);
  }
  return found;
}

}  // namespace gyre::locate
