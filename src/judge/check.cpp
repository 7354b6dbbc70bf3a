#include "judge/check.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/diagnose.hpp"
#include "judge/os_message.hpp"
#include "judge/sanitize.hpp"
#include "problem/replaced.hpp"

namespace gyre::judge {
namespace {

// Seconds from the end of the build, so that a failing verdict comes within 30.
constexpr double shrinking_ends = 20;
constexpr double naming_ends = 25;
constexpr double everything_ends = 28.5;
/// Only a program that is slow to start uses all of this.
constexpr double naming_seconds = 7;

class checker {
 public:
  checker(const problem& owner, const check_options& options, report& result)
      : owner_(owner), options_(options), result_(result) {}

  void run() {
    options_.on_progress(phase::building, 0);
    program runnable = build_program();
    built_ = deadline::in(0);
    const run_limits limits = limits_for(*language_);
    result_.time_limit = limits.seconds;
    result_.memory_limit = limits.memory_bytes;
    provide_stream_files(runnable, limits);
    links_ = runnable.links;

    harness runner{runnable, limits, options_.threads};
    std::optional<failed_case> failure = find_failure(runner);
    result_.peak_seconds = runner.peak().cpu_seconds;
    result_.peak_bytes = runner.peak().peak_bytes;
    if (failure) {
      explain_failure(*failure, runner);
    } else {
      result_.verdict = verdict::accepted;
      if (result_.cases < least_cases && !options_.only_inputs) {
        result_.notes.push_back(make_note("few-cases", {{"cases", result_.cases}}));
      }
    }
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
      if (!path.empty()) process::open_input(path);
      return custom_program(path.empty() ? std::nullopt : std::optional<fs::path>{path},
                            options_.build);
    }
    const std::string bytes = process::read_file(path, largest_source);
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
    const process::outcome bare = harness{runnable, limits, 1}.run_fresh(*sample, patience);
    if (grade(bare, sample->answer(), limits) == verdict::accepted) return;

    program provided = runnable;
    for (const stream_file& file : source_.stream_files) {
      provided.links.emplace_back(file.path, file.is_output ? "/dev/stdout" : "/dev/stdin");
    }
    const process::outcome linked = harness{provided, limits, 1}.run_fresh(*sample, patience);
    if (std::tie(linked.ending, linked.code, linked.output, linked.errors) ==
        std::tie(bare.ending, bare.code, bare.output, bare.errors)) {
      return;
    }
    runnable = provided;
    result_.notes.push_back(
        make_note("reads-file", {{"name", source_.stream_files.front().path}}, true));
  }

  std::optional<failed_case> try_own_inputs(harness& runner) {
    std::vector<lazy_instance> cases;
    for (const instance_ptr& input : options_.inputs) cases.emplace_back([input] { return input; });
    batch_options fresh;
    fresh.fresh_only = true;
    batch_result batch = runner.first_failure(cases, fresh);
    result_.cases = batch.tried;
    if (!cases.empty()) result_.covered.push_back({"own", batch.tried});
    return std::move(batch.failure);
  }

  std::optional<failed_case> find_failure(harness& runner) {
    std::optional<failed_case> failure = try_own_inputs(runner);
    const bool is_illegal = failure && !validate_text(owner_, failure->input->text()).empty();
    if (is_illegal) result_.notes.push_back(make_note("input-outside-limits", {}, true));
    std::vector<lazy_instance> untried = cases_of(owner_.families().front(), 0);
    if (!failure && !options_.only_inputs) {
      search_result found = search(owner_, runner, options_.search, [&](std::size_t passed) {
        options_.on_progress(phase::searching, passed);
      });
      result_.cases += found.passed;
      result_.covered.insert(result_.covered.end(), found.covered.begin(), found.covered.end());
      failure = std::move(found.failure);
      untried = std::move(found.untried);
    }
    if (!failure) return std::nullopt;
    constexpr int command_not_found = 127;
    if (!options_.build.run_command.empty() && failure->run.ending == process::ending::exited &&
        failure->run.code == command_not_found) {
      const std::string& errors = failure->run.errors;
      throw gyre::failure(
          message{"toolchain.no-command", {{"output", errors.substr(0, errors.find('\n'))}}});
    }
    ++result_.cases;
    if (is_illegal || options_.only_inputs) return failure;

    // A failure that comes late, as in a longer search, still gets its share of time.
    if (built_.plus(everything_ends).passed()) built_ = deadline::in(-10);
    options_.on_progress(phase::shrinking, result_.cases);
    fully_shrunk_ = shrink(*failure, runner, std::move(untried), built_.plus(shrinking_ends));
    return failure;
  }

  void explain_failure(const failed_case& failure, harness& runner) {
    constexpr std::size_t kept_bytes = std::size_t{1} << 20;
    const std::size_t kept = std::min(kept_bytes, 2 * failure.input->answer().size() + 16384);
    result_.verdict = failure.verdict;
    result_.counterexample = {failure.input,
                              failure.run.output.substr(0, kept),
                              with_own_name(failure.run.errors),
                              failure.run.output_cut || failure.run.output.size() > kept,
                              cause_of(failure.run, failure.verdict, runner.limits()),
                              fully_shrunk_};
    options_.on_progress(phase::diagnosing, result_.cases);
    if (const problem* const meant = other_problem_solved(runner)) {
      result_.notes.push_back(make_note("other-problem", {{"problem", meant->info().id}}, true));
      return;
    }
    result_.diagnosis = diagnose(owner_, runner, failure, options_.search.seed,
                                 deadline::in(naming_seconds).or_sooner(built_.plus(naming_ends)));
    const bool computed = failure.run.ending != process::ending::wall_time;
    // A faster interpreter is no advice for a program that is too slow by a named mistake.
    const std::vector<finding>& findings = result_.diagnosis.findings;
    const bool explained = !findings.empty() && findings.front().example == failure.input;
    if (failure.verdict == verdict::time_limit && computed && !explained &&
        language_->id == "python" && !source_.text.empty()) {
      try_pypy(failure.input);
    }
  }

  /// A problem of another kind whose samples the program answers, if it failed at once here.
  const problem* other_problem_solved(harness& runner) const {
    constexpr std::size_t at_once = 2;
    if (result_.cases > at_once || options_.only_inputs) return nullptr;
    const auto is_answered = [&](const instance_ptr& sample) {
      constexpr double patience = 1;
      return grade(runner.run_fresh(*sample, patience), sample->answer(), runner.limits()) ==
             verdict::accepted;
    };
    for (const problem* other : options_.known_problems) {
      if (other->info().topic == owner_.info().topic) continue;
      const std::vector<instance_ptr> samples = other->samples();
      if (std::all_of(samples.begin(), samples.end(), is_answered)) return other;
    }
    return nullptr;
  }

  void try_pypy(const instance_ptr& counterexample) {
    const language& pypy = *find_language("pypy");
    std::vector<lazy_instance> cases{[&] { return counterexample; }};
    for (const family& source : owner_.families()) {
      if (source.kind != family::kind::heavy) continue;
      const std::vector<lazy_instance> heavy = cases_of(source, options_.search.seed);
      cases.insert(cases.end(), heavy.begin(), heavy.end());
    }
    try {
      program runnable = build(source_, pypy, {{}, {}, {}, options_.build.sandboxed, false});
      runnable.links = links_;
      batch_options in_time;
      in_time.stop_starting = in_time.stop_running = built_.plus(everything_ends);
      const batch_result batch =
          harness{runnable, limits_for(pypy), options_.threads}.first_failure(cases, in_time);
      if (!batch.failure && !in_time.stop_running.passed())
        result_.notes.push_back(make_note("passes-with-pypy"));
    } catch (const failure&) {
      return;  // PyPy is not installed, or does not know the syntax.
    }
  }

  void sanitize(const std::optional<failed_case>& failed) {
    if (source_.text.empty() || built_.plus(failed ? naming_ends : 1e6).passed()) return;
    instance_ptr input = failed ? failed->input : nullptr;
    if (!input && options_.only_inputs) input = options_.inputs.front();
    try {
      program runnable = build_sanitized(source_, *language_, options_.build);
      runnable.links = links_;
      // Shadow memory and unoptimized code need room of their own.
      harness runner{
          runnable, {10 * result_.time_limit, 4 * result_.memory_limit}, options_.threads};
      if (auto found =
              find_undefined_behaviour(owner_, runner, source_, input, options_.search.seed)) {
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
  deadline built_ = deadline::never();
  bool fully_shrunk_ = true;
};

}  // namespace

report check(const problem& owner, const std::string& path, const check_options& options) {
  const deadline start = deadline::in(0);
  report result;
  result.path = path;
  result.problem = &owner;
  result.seed = options.search.seed;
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
    give_up(result.language.empty() ? "unreadable" : "system-error", describe(error));
  }
  result.seconds = -start.seconds_left();
  return result;
}

}  // namespace gyre::judge
