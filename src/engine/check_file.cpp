#include "engine/check_file.hpp"

#include <algorithm>

#include "base/replaced.hpp"
#include "check/reading_doubts.hpp"
#include "engine/failure_causes.hpp"
#include "engine/find_lines.hpp"
#include "engine/judge_notes.hpp"
#include "engine/own_programs.hpp"
#include "engine/own_source.hpp"
#include "engine/stream_files.hpp"
#include "engine/watched_copies.hpp"
#include "host/os_message.hpp"
#include "host/shortage.hpp"
#include "languages/cpp/cpp.hpp"
#include "languages/custom/custom.hpp"
#include "languages/registry.hpp"
#include "run/analyser.hpp"
#include "run/builder.hpp"
#include "run/cannot_check.hpp"
#include "run/function/function.hpp"
#include "run/solution.hpp"
#include "run/source_notes.hpp"

namespace gyre::engine {

using namespace languages;

namespace {

using check::failed_case;
using check::phase;

std::map<phase, double> backstops(const check_options& options) {
  std::map<phase, double> seconds{{phase::extending, options.search_seconds}};
  if (options.has_deadlines)
    seconds.insert({{phase::searching, 60}, {phase::shrinking, 10}, {phase::diagnosing, 30}});
  return seconds;
}

/// The copy's name means nothing to the user.
std::string with_own_name(std::string text, const solution& checked) {
  return replaced(std::move(text), checked.source.file_name, checked.path.filename().string());
}

/// The samples of a user's own problem come after their inputs, and may be all that there is.
void add_samples(const problem& owner, check::check_plan& plan) {
  if (owner.own() == nullptr || plan.only_inputs) return;
  for (const std::string& text : owner.file().samples) {
    const instance_ptr sample = parse_text(owner, text);
    const auto is_same = [&](const instance_ptr& given) { return given->text() == sample->text(); };
    if (std::none_of(plan.inputs.begin(), plan.inputs.end(), is_same))
      plan.inputs.push_back(sample);
  }
  plan.only_inputs = !owner.makes_inputs();
  if (plan.only_inputs && plan.inputs.empty())
    throw failure(message{"own.no-inputs", {{"path", owner.id()}}});
}

program build_solution(solution& checked) {
  const bool has_no_judge = checked.owner.own() != nullptr && checked.settings.run_command.empty();
  if (has_no_judge) require_whole_program(checked);
  checked.start_second_build();
  if (has_no_judge) {
    const std::optional<std::string> usual_flags = checked.settings.flags;
    program built = build_for_any_judge(checked);
    if (checked.settings.flags != usual_flags) checked.start_second_build();
    return built;
  }
  if (checked.settings.run_command.empty())
    return build(checked.source, checked.written_in, checked.settings);
  program built = custom::program_of(
      checked.path.empty() ? std::nullopt : std::optional{checked.path}, checked.settings);
  built.prints_json = checked.owner.file().function.has_value();
  return built;
}

/// Whether the sanitizer has found a fault that LeetCode's would too. That ignores arithmetic.
bool is_stopped_by_site(const solution& checked, const report& result) {
  if (!checked.sent || !checked.sent->is_for_leetcode() || checked.settings.flags) return false;
  return std::any_of(result.notes.begin(), result.notes.end(), [](const note& one) {
    return one.id == "undefined-behaviour" &&
           !mentions(one.text.arguments.front().text, {"integer overflow", "shift"});
  });
}

void check_built(solution& checked, program built, const check_options& options, report& result) {
  const auto report_due = host::deadline::in(25);
  result.notes.insert(result.notes.end(), built.notes.begin(), built.notes.end());
  if (auto needed = provide_stream_files(checked, built)) result.notes.push_back(*needed);
  built.links.insert(built.links.end(), checked.links.begin(), checked.links.end());
  if (!options.plan.only_inputs) build_programs(checked.owner, options.threads);
  watched_copies copies{checked, options};
  const auto on_progress = [&](phase now, std::size_t cases) {
    copies.on_progress(cases);
    options.on_progress(now, cases);
  };
  process_runner runner{built, checked.limits, {options.threads, backstops(options), on_progress}};
  check::check_plan plan = options.plan;
  plan.search.source = checked.text;
  if (options.has_deadlines)
    plan.search.seconds = 15 * double(std::max<std::size_t>(options.threads, 2));
  plan.watch = [&] { return copies.get(); };
  std::optional<failed_case> failed;
  try {
    failed = check::check_program(checked.owner, runner, plan, result);
  } catch (const failure&) {
    require_working_runtime(checked, built);  // It may be why a reference has failed.
    throw;
  }
  const bool has_never_run = runner.peak().cpu_seconds == 0;
  if (has_never_run || (failed && (!failed->run.succeeded() || checked.settings.flags)))
    require_working_runtime(checked, built);
  result.peak_seconds = runner.peak().cpu_seconds;
  result.peak_bytes = runner.peak().peak_bytes;
  if (failed) result.counterexample->errors = with_own_name(failed->run.errors, checked);
  // Warm and fresh runs of an unsteady program differ through no fault of the warm runner.
  const bool is_unsteady = std::any_of(result.notes.begin(), result.notes.end(),
                                       [](const note& one) { return one.id == "unsteady-output"; });
  if (runner.fell_back() && !is_unsteady) result.notes.push_back(make_note("fresh-processes"));
  if (failed) account_for_failure(checked, *failed, result);
  account_for_limits(checked, options, failed, result);
  const std::vector<note> warnings = warning_notes(
      checked.text, checked.written_in.analyser.warnings(built.compiler_output), result.verdict);
  result.notes.insert(result.notes.end(), warnings.begin(), warnings.end());
  checked.written_in.builder.follow_up(checked, failed, result);
  apply_judges_rules(checked, result.notes);
  if (!failed && is_stopped_by_site(checked, result)) {
    // Its verdict comes from the slower build, which only such a program is worth.
    checked.settings.flags = std::string(cpp::sanitizing_flags);
    result.covered.clear();
    result.notes = checked.source.notes;
    check_built(checked, build_solution(checked), options, result);
    if (result.verdict == verdict::runtime_error)
      result.notes.push_back(make_note("site-sanitizes"));
    return;
  }
  check::weigh_reading(checked.owner.file(), result);
  // Each run of a program that breaks a limit is costly, and the wait has been long already.
  check_options repairing = options;
  if (failed &&
      (failed->verdict == verdict::time_limit || failed->verdict == verdict::memory_limit))
    repairing.repair_seconds =
        std::min(options.repair_seconds, std::max(report_due.seconds_left(), 6.0));
  // Where many answers are right, an edit that only matches the reference mends nothing.
  if (failed &&
      !(result.verdict == verdict::differs && checked.owner.file().answer.answers == answers::many))
    find_lines(checked, *failed, repairing, result);
}

void check_solution(const problem& owner, const check_options& options, report& result) {
  options.on_progress(phase::building, 0);
  solution checked = read_solution(owner, result.path, options);
  result.language = (options.language != nullptr ? *options.language : checked.written_in).id;
  result.notes = checked.source.notes;
  apply_judges_rules(checked, result.notes);
  result.time_limit = named_limits(checked, options).seconds;
  result.memory_limit = named_limits(checked, options).memory_bytes;
  host::make_room({checked.limits.seconds, 0, checked.limits.memory_bytes, output_limit_bytes});
  try {
    check_built(checked, build_solution(checked), options, result);
  } catch (const compile_failure& error) {
    result.verdict = verdict::compile_error;
    result.compiler_output = with_own_name(error.output(), checked);
    account_for_refusal(checked, error, result);
    apply_judges_rules(checked, result.notes);
  }
}

}  // namespace

solution read_solution(const problem& owner, const std::string& path, const check_options& options,
                       bool is_generator) {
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
    if (const std::string_view name = foreign_language(path); named == nullptr && !name.empty())
      throw cannot_check("unknown-language", message{"note.foreign-language", {{"name", name}}});
    if (named == nullptr) named = language_by_content(text);
    if (named == nullptr) throw cannot_check("unknown-language", message{"note.unknown-language"});
  }
  check::run_limits limits = limits_for(owner, *named);
  limits.seconds = options.seconds.value_or(limits.seconds);
  if (options.megabytes) limits.memory_bytes = *options.megabytes << 20;
  build_settings settings = options.build;
  if (owner.own() != nullptr) settings.java_release = rules_of(owner.file().judge).java_release;
  std::shared_ptr<const function::submission> sent;
  if (const auto& wanted = owner.file().function; wanted && !is_custom && !is_generator) {
    sent = std::make_shared<function::submission>(function::submit(text, named->id, *wanted));
    text = sent->text;
  }
  return {owner,
          options.plan,
          is_custom ? custom_language() : *named,
          path,
          text,
          is_custom ? prepared_source{} : prepare_source(text, path, *named, sent.get()),
          settings,
          limits,
          options.threads,
          options.has_deadlines,
          {},
          false,
          sent};
}

report check_file(const problem& owner, const std::string& path, const check_options& options) {
  const auto start = host::deadline::in(0);
  report result;
  result.path = path;
  result.problem = &owner;
  result.seed = options.plan.search.seed;
  const auto give_up = [&](const std::string& id, const message& reason) {
    result.verdict = verdict::not_checked;
    result.counterexample.reset();
    // What was made of runs that prove nothing goes too.
    result.diagnosis = {};
    result.cases = 0;
    std::erase_if(result.notes, [](const note& one) { return !one.urgent; });
    result.notes.push_back({id, reason, true});
  };
  check_options timed = options;
  timed.on_cause = [&](const report& so_far) {
    result.seconds = -start.seconds_left();
    options.on_cause(so_far);
  };
  try {
    add_samples(owner, timed.plan);
    check_solution(owner, timed, result);
    if (is_pass(result.verdict) && owner.has_reference() && !owner.makes_inputs() &&
        !options.plan.only_inputs)
      result.notes.push_back(make_doubt("few-inputs", {{"count", result.cases}}));
    const bool has_doubt = std::any_of(result.notes.begin(), result.notes.end(),
                                       [](const note& one) { return one.is_doubt; });
    if (result.verdict == verdict::accepted && has_doubt) result.verdict = verdict::unconfirmed;
  } catch (const cannot_check& error) {
    give_up(error.note_id(), error.reason());
  } catch (const host::shortage& error) {
    give_up("system-error", error.reason());
  } catch (const failure& error) {
    give_up("cannot-check", error.reason());
  } catch (const std::system_error& error) {
    give_up(result.language.empty() ? "unreadable" : "system-error",
            error.code() == std::errc::no_space_on_device ? host::temporary_folder_is_full()
                                                          : host::describe(error));
  }
  result.seconds = -start.seconds_left();
  return result;
}

}  // namespace gyre::engine
