#include "instrument/probed_program.hpp"

#include <fmt/core.h>

#include <charconv>
#include <utility>

#include "problem/answer_rule.hpp"

namespace gyre::instrument {
namespace {

using syntax::edit;

/// Takes out what the compiler complained of; if `is_thorough`, with the other edits to
/// expressions of the same statements. Returns false if there is nothing left to take.
bool drop_rejected(const syntax::code& program, const probed_source& source,
                   const std::vector<std::size_t>& error_lines, bool is_thorough,
                   std::vector<const edit*>& kept) {
  std::set<const syntax::node*> statements;
  bool dropped = false;
  for (const std::size_t line : error_lines) {
    if (line >= source.lines.size()) continue;
    const auto [what, index] = source.lines[line];
    if (what == probed_source::origin::kind::program) {
      statements.insert(program.statements()[index]);
      continue;
    }
    kept[index] = nullptr;
    dropped = true;
    statements.insert(source.edits[index].sites.front()->statement());
  }
  const auto drop_if = [&](auto is_suspect) {
    for (std::size_t i = 0; i < kept.size(); ++i) {
      if (kept[i] == nullptr || !is_suspect(i)) continue;
      kept[i] = nullptr;
      dropped = true;
    }
  };
  const auto is_in_rejected = [&](std::size_t i) {
    const std::vector<const syntax::node*>& sites = source.edits[i].sites;
    return !sites.empty() && !sites[0]->is_statement &&
           std::any_of(statements.begin(), statements.end(), [&](auto* one) {
             return one == sites[0]->statement() ||
                    (one != nullptr && one->contains(*sites[0]) && one->line == sites[0]->line);
           });
  };
  // An edit may be to blame for an error elsewhere: in the switch around it, or further on.
  if (!dropped || is_thorough) drop_if(is_in_rejected);
  if (!dropped)
    drop_if([&](std::size_t i) {
      return syntax::is_among(kept[i]->why, program.language()["unsafe"]);
    });
  // Java's methods have a largest size.
  const auto left = kept.size() - std::size_t(std::count(kept.begin(), kept.end(), nullptr));
  if (std::size_t seen = 0; !dropped) drop_if([&](std::size_t) { return ++seen > left / 2; });
  return dropped;
}

}  // namespace

run_record read_record(outcome run, std::size_t statements) {
  run_record left{std::move(run)};
  const std::string mixed = std::exchange(left.run.output, {});
  for (std::size_t at = 0; at < mixed.size();) {
    const std::size_t start = std::min(mixed.find('\x1e', at), mixed.size());
    const std::size_t end = std::min(mixed.find('\n', start), mixed.size());
    left.run.output.append(mixed, at, start - at);
    at = end + 1;
    const std::string_view record = std::string_view{mixed}.substr(start, end - start);
    if (record.size() < 2) continue;
    const char type = record[1];
    if (type == 'x') left.run.ending = ending::abandoned;
    std::size_t statement = statements;
    const char* const last = record.data() + record.size();
    const char* const rest =
        record.size() > 3 ? std::from_chars(&record[3], last, statement).ptr : last;
    if (type == 'c' && rest != last)
      std::from_chars(rest + 1, last, left.gaps.emplace_back(statement, 0).second);
    if (type == 'v' && rest != last)
      left.values.emplace_back(statement, std::string(rest + 1, last));
    if (statement >= statements) continue;
    if (type == 't' && rest != last)
      std::from_chars(rest + 1, last, left.nanoseconds[statement].emplace_back());
    if (type == 'h' && ++left.count_digits[statement] <= 2) {
      left.ran.insert(statement);
      left.entries.push_back({statement, left.samples.size()});
    }
    if (type == 's') left.samples.push_back(statement);
  }
  return left;
}

std::optional<probed_program> probed_program::build(program_maker& maker,
                                                    const syntax::code& program,
                                                    std::span<const edit> edits, watching what) {
  if (program.statements().empty() || program.statements().size() >= most_statements)
    return std::nullopt;
  std::vector<const edit*> kept;
  for (const edit& one : edits) kept.push_back(&one);
  const int most_builds = std::stoi(std::string(program.language()["most-builds"]));
  for (int attempt = 0; attempt < most_builds; ++attempt) {
    probed_program made;
    made.program_ = &program;
    made.source_ = with_probes(program, kept, what);
    program_maker::product built = maker.build_probed(made.source_.text);
    made.runner_ = std::move(built.runner);
    if (made.runner_) return made;
    // Alternatives whose types clash are reported one in each build, and would use them all up.
    const bool is_thorough = attempt + 3 >= most_builds;
    if (!drop_rejected(program, made.source_, built.error_lines, is_thorough, kept)) break;
  }
  return std::nullopt;
}

std::vector<run_record> probed_program::run(std::span<const request> requests) {
  std::vector<std::string> inputs;
  std::size_t most_fuel = 0;
  for (const request& one : requests) {
    inputs.push_back(fmt::format("{} {}{}\n{}", one.fuel, one.stride, one.switches, one.input));
    switches_run_.insert(one.switches);
    most_fuel = std::max(most_fuel, one.fuel);
  }
  // Fuel stops nearly every run. This stops one that spins within a statement.
  const double patience =
      (longest_seconds_ == 0 ? 1.5 : std::min(1.5, 0.15 + 10 * longest_seconds_)) +
      static_cast<double>(most_fuel) * 1e-6;
  std::vector<run_record> records;
  for (outcome& run : runner_->run_each(check::phase::diagnosing, inputs, patience)) {
    const request& asked = requests[records.size()];
    const std::size_t steps_in_short_run = program_->language().has("typed") ? 200'000 : 20'000;
    constexpr std::size_t work_of_spinning = 300;
    work_ +=
        1 + (run.ending == ending::abandoned ? work_of_spinning : asked.fuel / steps_in_short_run);
    const bool is_unedited = asked.switches.empty();
    if (is_unedited) longest_seconds_ = std::max(longest_seconds_, run.wall_seconds);
    records.push_back(read_record(std::move(run), program_->statements().size()));
  }
  return records;
}

std::size_t probed_program::edits_run() const {
  return std::size_t(std::count_if(source_.edits.begin(), source_.edits.end(), [&](auto& one) {
    return !one.settings.empty() && switches_run_.contains(one.settings);
  }));
}

check::batch_result switched_runner::find_first(const check::batch& trials) {
  constexpr std::size_t at_once = 8;
  for (std::size_t next = 0; next < trials.count;) {
    std::vector<std::pair<std::size_t, check::trial>> some;
    std::vector<std::string> inputs;
    for (; next < trials.count && some.size() < at_once; ++next) {
      if (std::optional<check::trial> one = trials.trial_at(next))
        inputs.push_back(some.emplace_back(next, std::move(*one)).second.input);
    }
    std::vector<outcome> runs = run_each(trials.phase, inputs, trials.patience);
    for (std::size_t i = 0; i < runs.size(); ++i) {
      if (some[i].second.stands_out(runs[i])) return {some[i].first, std::move(runs[i])};
    }
  }
  return {trials.count, std::nullopt};
}

std::vector<outcome> switched_runner::run_each(check::phase /*purpose*/,
                                               std::span<const std::string> inputs,
                                               double /*patience*/) {
  std::vector<request> requests;
  for (const std::string& input : inputs) requests.push_back({input, fuel_, switches_});
  std::vector<outcome> runs;
  for (run_record& one : probed_.run(requests)) runs.push_back(std::move(one.run));
  return runs;
}

}  // namespace gyre::instrument
