#include "languages/check_file.hpp"

#include <tuple>

#include "check/grading.hpp"
#include "host/host.hpp"
#include "host/os_message.hpp"
#include "languages/builder.hpp"
#include "languages/custom/custom.hpp"
#include "languages/obstacle.hpp"
#include "languages/solution.hpp"
#include "text/replaced.hpp"

namespace gyre::languages {
namespace {

using check::failed_case;
using check::phase;

/// A file name in the source may be dead code, so it counts only if the program fails without
/// the file and does something else with it.
void provide_stream_files(solution& checked, const program& built, report& result) {
  const std::vector<stream_file>& files = checked.source.stream_files;
  if (files.empty()) return;
  constexpr double patience = 2;
  const instance_ptr sample = checked.owner.samples().front();
  const outcome bare = checked.runner_for(built).run_fresh(sample->text(), patience);
  if (check::grade(bare, sample->answer(), checked.limits) == verdict::accepted) return;

  for (const stream_file& file : files) {
    checked.links.emplace_back(
        file.path, path_of(file.is_output ? host::stream::output : host::stream::input));
  }
  const outcome linked = checked.runner_for(built).run_fresh(sample->text(), patience);
  if (std::tie(linked.ending, linked.code, linked.output, linked.errors) ==
      std::tie(bare.ending, bare.code, bare.output, bare.errors)) {
    return checked.links.clear();
  }
  result.notes.push_back(make_note("reads-file", {{"name", files.front().path}}, true));
}

solution read_solution(const problem& owner, const std::string& path,
                       const check_options& options) {
  constexpr std::size_t largest_source = std::size_t{1} << 20;
  const bool is_custom = !options.build.run_command.empty();
  const language* named = options.language;
  std::string text;
  if (is_custom) {
    if (!path.empty()) host::open_input(path);
    if (named == nullptr) named = &custom_language();
  } else {
    text = decode_source(host::read_file(path, largest_source));
    if (named == nullptr) named = language_by_extension(path);
    if (named == nullptr) named = language_by_content(text);
    if (named == nullptr) throw obstacle("unknown-language", message{"note.unknown-language"});
  }
  check::run_limits limits = limits_for(owner, *named);
  limits.seconds = options.seconds.value_or(limits.seconds);
  if (options.megabytes) limits.memory_bytes = *options.megabytes << 20;
  return {owner,
          options.plan,
          is_custom ? custom_language() : *named,
          path,
          text,
          is_custom ? prepared_source{} : prepare_source(text, path, *named),
          options.build,
          limits,
          options.threads};
}

std::map<phase, double> backstops(const check_options& options) {
  std::map<phase, double> seconds{{phase::extending, options.search_seconds}};
  if (options.has_deadlines)
    seconds.insert({{phase::searching, 60}, {phase::shrinking, 20}, {phase::diagnosing, 30}});
  return seconds;
}

/// The copy's name means nothing to the user.
std::string with_own_name(std::string text, const solution& checked) {
  return replaced(std::move(text), checked.source.file_name, checked.path.filename().string());
}

program build_solution(const solution& checked) {
  if (checked.settings.run_command.empty())
    return build(checked.source, checked.written_in, checked.settings);
  return custom::program_of(checked.path.empty() ? std::nullopt : std::optional{checked.path},
                            checked.settings);
}

void check_built(solution& checked, program built, const check_options& options, report& result) {
  provide_stream_files(checked, built, result);
  built.links.insert(built.links.end(), checked.links.begin(), checked.links.end());
  process_runner runner{
      built, checked.limits, {options.threads, backstops(options), options.on_progress}};
  const std::optional<failed_case> failed =
      check::check_program(checked.owner, runner, options.plan, result);
  result.peak_seconds = runner.peak().cpu_seconds;
  result.peak_bytes = runner.peak().peak_bytes;
  if (failed) result.counterexample->errors = with_own_name(failed->run.errors, checked);
  if (runner.fell_back()) result.notes.push_back(make_note("fresh-processes"));
  checked.written_in.builder.follow_up(checked, failed, result);
}

void check_solution(const problem& owner, const check_options& options, report& result) {
  options.on_progress(phase::building, 0);
  solution checked = read_solution(owner, result.path, options);
  result.language = (options.language != nullptr ? *options.language : checked.written_in).id;
  result.notes = checked.source.notes;
  result.time_limit = checked.limits.seconds;
  result.memory_limit = checked.limits.memory_bytes;
  try {
    check_built(checked, build_solution(checked), options, result);
  } catch (const compile_failure& error) {
    result.verdict = verdict::compile_error;
    result.compiler_output = with_own_name(error.output(), checked);
    if (error.reason().id == "note.compiler-stopped")
      result.notes.push_back({"compiler-stopped", error.reason()});
  }
}

}  // namespace

report check_file(const problem& owner, const std::string& path, const check_options& options) {
  const auto start = host::deadline::in(0);
  report result;
  result.path = path;
  result.problem = &owner;
  result.seed = options.plan.search.seed;
  const auto give_up = [&](const std::string& id, const message& reason) {
    result.verdict = verdict::not_checked;
    result.counterexample.reset();
    result.notes.push_back({id, reason, true});
  };
  try {
    check_solution(owner, options, result);
  } catch (const obstacle& error) {
    give_up(error.note_id(), error.reason());
  } catch (const failure& error) {
    give_up("cannot-check", error.reason());
  } catch (const std::system_error& error) {
    give_up(result.language.empty() ? "unreadable" : "system-error", host::describe(error));
  }
  result.seconds = -start.seconds_left();
  return result;
}

}  // namespace gyre::languages
