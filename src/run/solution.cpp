
#include "run/solution.hpp"

#include "run/builder.hpp"

namespace gyre::languages {

program solution::build_copy(std::string_view other_text,
                             std::vector<source_file> companions) const {
  prepared_source copy = prepare_source(other_text, path, written_in, sent.get());
  copy.companions.insert(copy.companions.end(), companions.begin(), companions.end());
  build_settings once = settings;
  once.cached = false;
  return build(copy, written_in, once);
}

program solution::build_with(std::optional<std::string> flags) const {
  build_settings other = settings;
  other.flags = std::move(flags);
  return build(source, written_in, other);
}

void solution::start_second_build() {
  second_build =
      std::async(threads > 1 ? std::launch::async : std::launch::deferred,
                 [copy = *this] { return copy.written_in.builder.build_for_follow_up(copy); });
}

process_runner solution::runner_for(program built, check::run_limits allowed) const {
  built.links.insert(built.links.end(), links.begin(), links.end());
  return {std::move(built), allowed, {threads}};
}

check::run_limits limits_under(judge site, const problem& owner, const language& written_in) {
  const problem_file& base = owner.file();
  const allowance more = rules_of(site).allowances.of(written_in.id);
  return {base.seconds * more.time_factor + more.extra_seconds,
          (base.megabytes * more.memory_factor + more.extra_megabytes) << 20};
}

check::run_limits limits_for(const problem& owner, const language& written_in) {
  const problem_file& base = owner.file();
  check::run_limits limits = limits_under(base.judge, owner, written_in);
  // A built-in function's time was estimated for every language.
  if (owner.own() == nullptr && base.function) limits.seconds = base.seconds;
  // No judge is strict about a limit that gyre has only assumed.
  if (owner.own() != nullptr && !base.states_seconds)
    limits.seconds = limits_under(judge::none, owner, written_in).seconds;
  return limits;
}

check::run_limits stated_limits(const problem& owner, check::run_limits held_to) {
  if (owner.own() == nullptr) return held_to;
  const problem_file& base = owner.file();
  const judge_rules rules = rules_of(base.judge);
  return {rules.is_its_time || !base.states_seconds ? held_to.seconds : base.seconds,
          rules.is_its_memory ? held_to.memory_bytes : base.megabytes << 20};
}

}  // namespace gyre::languages
