#include "languages/check_file.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "check/grading.hpp"
#include "host/os_message.hpp"
#include "languages/process_runner.hpp"
#include "languages/sanitize.hpp"
#include "text/replaced.hpp"

namespace gyre::languages {
namespace {

using check::failed_case;
using check::phase;
using check::run_limits;

class checker {
 public:
  checker(const problem& owner, const check_options& options, report& result)
      : owner_(owner), options_(options), result_(result) {}

  void run() {
    options_.on_progress(phase::building, 0);
    program runnable = build_program();
    const run_limits limits = limits_for(*language_);
    result_.time_limit = limits.seconds;
    result_.memory_limit = limits.memory_bytes;
    provide_stream_files(runnable, limits);
    links_ = runnable.links;

    process_runner runner{runnable, limits, {options_.threads, backstops(), options_.on_progress}};
    const std::optional<failed_case> failure =
        check::check_program(owner_, runner, options_.plan, result_);
    result_.peak_seconds = runner.peak().cpu_seconds;
    result_.peak_bytes = runner.peak().peak_bytes;
    if (failure) follow_up(*failure);
    if (runner.fell_back()) result_.notes.push_back(make_note("fresh-processes"));
    if (language_->runtime == runtime::native) sanitize(failure);
  }

  /// The copy's name means nothing to the user.
  [[nodiscard]] std::string with_own_name(std::string text) const {
    return replaced(std::move(text), source_.file_name, fs::path{result_.path}.filename().native());
  }

 private:
  program build_program() {
    constexpr std::size_t largest_source = std::size_t{1} << 20;
    const std::string& path = result_.path;
    if (!options_.build.run_command.empty()) {
      language_ = options_.language != nullptr ? options_.language : &custom_language();
      result_.language = language_->id;
      if (!path.empty()) host::open_input(path);
      return custom_program(path.empty() ? std::nullopt : std::optional<fs::path>{path},
                            options_.build);
    }
    const std::string bytes = host::read_file(path, largest_source);
    language_ = options_.language != nullptr ? options_.language : language_by_extension(path);
    if (language_ == nullptr) language_ = language_by_content(decode_source(bytes));
    if (language_ == nullptr) throw failure(message{"note.unknown-language"});
    result_.language = language_->id;
    source_ = prepare_source(bytes, path, *language_);
    result_.notes.insert(result_.notes.end(), source_.notes.begin(), source_.notes.end());
    return build(source_, *language_, options_.build);
  }

  [[nodiscard]] run_limits limits_for(const language& written_in) const {
    const problem_info base = owner_.info();
    return {
        options_.seconds.value_or(base.seconds * written_in.time_factor + written_in.extra_seconds),
        options_.megabytes.value_or(base.megabytes * written_in.memory_factor +
                                    written_in.extra_megabytes)
            << 20};
  }

  /// A file name in the source may be dead code, so it counts only if the program fails without
  /// the file and does something else with it.
  void provide_stream_files(program& runnable, const run_limits& limits) {
    if (source_.stream_files.empty()) return;
    constexpr double patience = 2;
    const instance_ptr sample = owner_.samples().front();
    const outcome bare = process_runner{runnable, limits, {}}.run_fresh(sample->text(), patience);
    if (check::grade(bare, sample->answer(), limits) == verdict::accepted) return;

    program provided = runnable;
    for (const stream_file& file : source_.stream_files) {
      provided.links.emplace_back(file.path, file.is_output ? "/dev/stdout" : "/dev/stdin");
    }
    const outcome linked = process_runner{provided, limits, {}}.run_fresh(sample->text(), patience);
    if (std::tie(linked.ending, linked.code, linked.output, linked.errors) ==
        std::tie(bare.ending, bare.code, bare.output, bare.errors)) {
      return;
    }
    runnable = provided;
    result_.notes.push_back(
        make_note("reads-file", {{"name", source_.stream_files.front().path}}, true));
  }

  [[nodiscard]] std::map<phase, double> backstops() const {
    std::map<phase, double> seconds{{phase::extending, options_.search_seconds}};
    if (options_.has_deadlines)
      seconds.insert({{phase::searching, 60}, {phase::shrinking, 20}, {phase::diagnosing, 30}});
    return seconds;
  }

  void follow_up(const failed_case& failure) {
    constexpr int command_not_found = 127;
    if (!options_.build.run_command.empty() && failure.run.ending == ending::exited &&
        failure.run.code == command_not_found) {
      const std::string& errors = failure.run.errors;
      throw gyre::failure(
          message{"toolchain.no-command", {{"output", errors.substr(0, errors.find('\n'))}}});
    }
    result_.counterexample->errors = with_own_name(failure.run.errors);
    const bool computed = failure.run.ending != ending::wall_time;
    // A faster interpreter is no advice for a program that is too slow by a named mistake.
    const std::vector<finding>& findings = result_.diagnosis.findings;
    const bool explained = !findings.empty() && findings.front().example == failure.input;
    if (failure.verdict == verdict::time_limit && computed && !explained &&
        language_->id == "python" && !source_.text.empty()) {
      try_pypy(failure.input);
    }
  }

  void try_pypy(const instance_ptr& counterexample) {
    const language& pypy = *find_language("pypy");
    std::vector<lazy_instance> cases{[&] { return counterexample; }};
    for (const family& source : owner_.families()) {
      if (source.kind != family::kind::heavy) continue;
      const std::vector<lazy_instance> heavy = check::cases_of(source, options_.plan.search.seed);
      cases.insert(cases.end(), heavy.begin(), heavy.end());
    }
    try {
      program runnable = build(source_, pypy, {{}, {}, {}, options_.build.sandboxed, false});
      runnable.links = links_;
      process_runner runner{runnable, limits_for(pypy), {options_.threads}};
      if (!check::first_failure(runner, cases, {.phase = phase::insisting}).failure)
        result_.notes.push_back(make_note("passes-with-pypy"));
    } catch (const failure&) {
      return;  // PyPy is not installed, or does not know the syntax.
    }
  }

  void sanitize(const std::optional<failed_case>& failed) {
    if (source_.text.empty()) return;
    instance_ptr input = failed ? failed->input : nullptr;
    if (!input && options_.plan.only_inputs) input = options_.plan.inputs.front();
    try {
      program runnable = build_sanitized(source_, *language_, options_.build);
      runnable.links = links_;
      // Shadow memory and unoptimized code need room of their own.
      process_runner runner{runnable,
                            {10 * result_.time_limit, 4 * result_.memory_limit},
                            {options_.threads, {{phase::searching, 3}, {phase::shrinking, 1.5}}}};
      if (auto found =
              find_undefined_behaviour(owner_, runner, source_, input, options_.plan.search.seed)) {
        result_.notes.push_back(std::move(*found));
      }
    } catch (const compile_failure&) {
      result_.notes.push_back(make_note("no-sanitizer"));
    }
  }

  const problem& owner_;
  const check_options& options_;
  report& result_;
  const language* language_ = nullptr;
  prepared_source source_;
  std::vector<std::pair<fs::path, fs::path>> links_;
};

}  // namespace

report check_file(const problem& owner, const std::string& path, const check_options& options) {
  const auto start = host::deadline::in(0);
  report result;
  result.path = path;
  result.problem = &owner;
  result.seed = options.plan.search.seed;
  checker job{owner, options, result};
  const auto give_up = [&](const char* id, const message& reason) {
    result.verdict = verdict::not_checked;
    result.counterexample.reset();
    result.notes.push_back({id, reason, true});
  };
  try {
    job.run();
  } catch (const compile_failure& error) {
    result.verdict = verdict::compile_error;
    result.compiler_output = job.with_own_name(error.output());
    if (error.reason().id == "note.compiler-stopped")
      result.notes.push_back({"compiler-stopped", error.reason()});
  } catch (const failure& error) {
    give_up(result.language.empty() ? "unknown-language" : "missing-toolchain", error.reason());
  } catch (const std::system_error& error) {
    give_up(result.language.empty() ? "unreadable" : "system-error", host::describe(error));
  }
  result.seconds = -start.seconds_left();
  return result;
}

}  // namespace gyre::languages
