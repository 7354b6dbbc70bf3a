
#include "run/builder.hpp"

#include "languages/python/python.hpp"
#include "run/cannot_check.hpp"
#include "run/solution.hpp"

namespace gyre::languages::python {
namespace {

constexpr const char* check_syntax =
    "import sys; sys.tracebacklimit = 0; compile(open('main.py', 'rb').read(), 'main.py', 'exec')";

bool passes_with_pypy(const solution& checked, const instance_ptr& counterexample) {
  std::vector<lazy_instance> cases{[&] { return counterexample; }};
  for (const family& source : checked.owner.families()) {
    if (source.kind != family::kind::heavy) continue;
    const std::vector<lazy_instance> heavy = check::cases_of(source, checked.plan.search.seed);
    cases.insert(cases.end(), heavy.begin(), heavy.end());
  }
  const check::run_limits usual = limits_for(checked.owner, pypy);
  // A near miss is no advice, and waiting for it would hold up the verdict.
  const double seconds = 0.6 * stated_limits(checked.owner, usual).seconds;
  try {
    process_runner runner = checked.runner_for(
        build(checked.source, pypy, {{}, {}, {}, checked.settings.sandboxed, false}),
        {seconds, usual.memory_bytes});
    return !check::first_failure(runner, cases, {.phase = check::phase::insisting}).failure;
  } catch (const failure&) {
    return false;  // PyPy is not installed, or does not know the syntax.
  }
}

/// The interpreter that `name` leads to, and its prefix. On Windows the usual name is often a stub
/// that only advertises the Store, and the installer gives `python` or just the launcher.
std::vector<std::string> paths_of_working_python(const language& wanted, const std::string& name) {
  const auto paths_of = [&](const std::string& tool) {
    return ask({locate(tool, wanted).string(), "-I", "-X", "utf8", "-c",
                "import sys; print(sys.executable); print(sys.base_prefix)"},
               wanted);
  };
  if (host::is_windows() && name == cpython.tool) {
    for (const char* const other : {"python", "py"}) {
      try {
        return paths_of(other);
      } catch (const cannot_check&) {
        continue;
      }
    }
  }
  return paths_of(name);
}

class python_builder final : public builder {
 public:
  [[nodiscard]] toolchain discover(const language& wanted, const std::string& name) const override {
    const std::vector<std::string> paths = paths_of_working_python(wanted, name);
    toolchain found = builder::discover(wanted, paths.front());
    if (paths.size() > 1) found.add_prefix(paths[1]);
    return found;
  }

  void build(build_job& job) const override {
    job.built.environment.insert(job.built.environment.end(), {"PYTHONHASHSEED=0", "PYTHONUTF8=1"});
    const auto runner = [&] { return job.supply("src/languages/python/runner.py"); };
    // The search for a fix checks the syntax of many copies.
    if (job.settings.warm && !job.settings.cached) {
      job.find_shortcut = [&]() -> std::optional<shortcut> {
        host::write_file(job.built.files->path() / ".gyre-syntax.py", check_syntax);
        return shortcut{
            {}, {}, {job.tools.tool.string(), "../" + runner(), "--serve", "../.gyre-syntax.py"}};
      };
    }
    job.compile({job.tools.tool.string(), "-c", check_syntax});
    const host::command interpreter = joined({{job.tools.tool.string()}, job.flags});
    const std::string entry = job.source.entry();
    job.built.command =
        joined({interpreter,
                host::is_like_judge() ? host::command{entry} : host::command{runner(), entry}});
    if (job.settings.warm)
      job.built.warm_server = joined({interpreter, {runner(), "--serve", entry}});
  }

  void follow_up(const solution& checked, const std::optional<check::failed_case>& failed,
                 report& result) const override {
    if (&checked.written_in == &pypy || !failed || failed->verdict != verdict::time_limit ||
        failed->run.ending == ending::wall_time)
      return;
    // A faster interpreter is no advice for a program that is too slow on the least input, or by a
    // named mistake.
    if (result.cases == 1 && checked.plan.inputs.empty()) return;
    const std::vector<finding>& findings = result.diagnosis.findings;
    if (!findings.empty() && findings.front().example == failed->input) return;
    if (passes_with_pypy(checked, failed->input))
      result.notes.push_back(make_note("passes-with-pypy"));
  }
};

constexpr python_analyser reads;
constexpr python_builder builds;

}  // namespace

constexpr language cpython{
    "python",
    "Python",
    "Python",
    "python",
    ".py",
    "python3",
    {"sudo apt install python3", "brew install python", "winget install Python.Python.3.13"},
    "-W ignore",
    reads,
    builds};
constexpr language pypy{"pypy",
                        "Python",
                        "PyPy",
                        "pypy",
                        ".py",
                        "pypy3",
                        {"sudo apt install pypy3", "brew install pypy3", "scoop install pypy3"},
                        "",
                        reads,
                        builds};

}  // namespace gyre::languages::python
