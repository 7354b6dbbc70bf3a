#include "repair/comparison.hpp"

namespace gyre::repair {
namespace {

using instrument::run_record;

/// Those that get closer on the target. An edit to a statement that it never runs cannot.
std::vector<candidate> qualify(instrument::probed_program& probed, const locate::suite& tests,
                               const locate::test_case& target) {
  instrument::request plain = tests.ask(target, "");
  plain.stride = tests.stride(61);
  const run_record unedited = probed.run(plain);
  // Many edits make a loop endless, and none that is right multiplies the work on a small case.
  const std::size_t fuel =
      unedited.run.succeeded()
          ? std::min(plain.fuel, 4000 + 10 * plain.stride * unedited.samples.size())
          : plain.fuel;
  std::set<const syntax::node*> ran{nullptr};
  for (const std::size_t statement : unedited.ran)
    ran.insert(probed.program().statements()[statement]);

  std::vector<candidate> candidates;
  std::vector<instrument::request> requests;
  for (std::size_t i = 0; i < probed.source().edits.size(); ++i) {
    const auto& [settings, sites] = probed.source().edits[i];
    if (std::none_of(sites.begin(), sites.end(),
                     [&](auto* site) { return ran.contains(site->statement()); }))
      continue;
    candidates.push_back({i});
    requests.push_back({target.text, fuel, settings});
  }
  const std::vector<run_record> records = probed.run(requests);
  const double before = tests.credit(unedited.run, target);
  for (std::size_t i = 0; i < records.size(); ++i) {
    const double now = tests.credit(records[i].run, target);
    candidates[i].gain = now - before;
    candidates[i].is_flawless = now == 1;
  }
  std::erase_if(candidates, [](const candidate& one) { return one.gain <= 0; });
  return candidates;
}

/// Passing and failing cases in turn, and of all sizes early on.
std::vector<std::size_t> order_of(const std::vector<double>& before) {
  constexpr std::size_t spread = 7;
  std::array<std::vector<std::size_t>, 2> kinds;
  for (std::size_t start = 0; start < spread; ++start) {
    for (std::size_t i = (start + spread / 2) % spread; i < before.size(); i += spread)
      kinds[before[i] == 1 ? 0 : 1].push_back(i);
  }
  std::vector<std::size_t> order;
  for (std::size_t i = 0; i < before.size(); ++i) {
    for (const std::vector<std::size_t>& kind : kinds) {
      if (i < kind.size()) order.push_back(kind[i]);
    }
  }
  return order;
}

}  // namespace

std::vector<candidate> compare_edits(instrument::probed_program& probed, const locate::suite& tests,
                                     const std::vector<double>& before,
                                     const locate::test_case& target) {
  std::vector<candidate> candidates = qualify(probed, tests, target);
  const std::vector<std::size_t> order = order_of(before);
  const auto keep_best = [&](std::size_t flawless, std::size_t others) {
    std::stable_sort(candidates.begin(), candidates.end(),
                     [](const candidate& a, const candidate& b) {
                       if (a.is_flawless || b.is_flawless)
                         return a.is_flawless && (!b.is_flawless || a.edit < b.edit);
                       // An edit that mends one fault of several seldom breaks a case.
                       return a.gain - 2 * double(a.broken) > b.gain - 2 * double(b.broken) + 1e-9;
                     });
    std::erase_if(candidates, [&](const candidate& one) {
      std::size_t& room = one.is_flawless ? flawless : others;
      return room == 0 || room-- == 0;
    });
  };
  constexpr std::size_t finalists = 4;
  std::size_t room = 96;
  for (std::size_t done = 0, count = 2; done < order.size(); done += count, count *= 2) {
    keep_best(std::max(4 * room, 3 * finalists), std::max(room, finalists));
    room = room * 2 / 5;
    count = std::min(count, order.size() - done);
    std::vector<instrument::request> requests;
    for (const candidate& one : candidates) {
      for (std::size_t i = done; i < done + count; ++i)
        requests.push_back(
            tests.ask(tests.cases[order[i]], probed.source().edits[one.edit].settings));
    }
    const std::vector<run_record> records = probed.run(requests);
    for (std::size_t i = 0; i < records.size(); ++i) {
      candidate& one = candidates[i / count];
      const std::size_t which = order[done + i % count];
      const double now = tests.credit(records[i].run, tests.cases[which]);
      const bool ran_out = records[i].run.ending == ending::abandoned;
      // A case that the program never got through may need more fuel, however right the edit is.
      one.is_flawless &= now == 1 || (ran_out && before[which] == 0);
      // An edit that is right may leave the program too slow, which is for the next edit to mend.
      if (ran_out) continue;
      one.gain += now - before[which];
      one.mended += now == 1 && before[which] < 1 ? 1U : 0U;
      one.broken += now < 1 && before[which] == 1 ? 1U : 0U;
    }
  }
  keep_best(3 * finalists, finalists);
  return candidates;
}

const candidate& best_of_alike(const candidate& first, std::span<const candidate> all,
                               instrument::probed_program& probed,
                               std::span<const lazy_instance> more, std::size_t fuel) {
  locate::suite wider{{}, fuel};
  for (const lazy_instance& make : more) wider.cases.emplace_back(make());
  const auto passed_by = [&](const candidate& one) {
    std::size_t passed = 0;
    const std::vector<run_record> records =
        wider.run(probed, probed.source().edits[one.edit].settings);
    for (std::size_t i = 0; i < records.size(); ++i)
      passed += locate::closeness(records[i].run, wider.cases[i]) == 1 ? 1U : 0U;
    return passed;
  };
  const candidate* best = &first;
  std::optional<std::size_t> most;
  for (const candidate& one : all) {
    if (&one == &first || one.effect() != first.effect() || one.is_flawless) continue;
    if (!most) most = passed_by(first);
    if (const std::size_t passed = passed_by(one); passed > *most) {
      most = passed;
      best = &one;
    }
  }
  return *best;
}

}  // namespace gyre::repair
