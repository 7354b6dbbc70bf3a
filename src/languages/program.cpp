#include "languages/program.hpp"

#include <fmt/format.h>

#include <cmath>
#include <fstream>
#include <sstream>

#include "host/quiet_machine.hpp"
#include "languages/build_cache.hpp"
#include "resources/resources.hpp"

namespace gyre::languages {
namespace {

constexpr const char* check_python_syntax =
    "import sys; sys.tracebacklimit = 0; compile(open('main.py', 'rb').read(), 'main.py', 'exec')";

host::command split_words(std::string_view text) {
  host::command words;
  std::istringstream stream{std::string(text)};
  for (std::string word; stream >> word;) words.push_back(word);
  return words;
}

host::command joined(std::initializer_list<host::command> parts) {
  host::command words;
  for (const host::command& part : parts) words.insert(words.end(), part.begin(), part.end());
  return words;
}

struct compilation {
  std::string file_name;
  std::string_view text;
  host::command command;
  double seconds = 25;
};

/// Leaves the source and what it compiles to among `target`'s files.
void compile(const compilation& job, const toolchain& tools, const program& target) {
  const std::string recipe = fmt::format("{}{}\n{}\n{}", tools.identity, target.sandboxed,
                                         fmt::join(job.command, "\n"), job.text);
  if (restore_build(recipe, target.files->path())) return;

  const host::temporary_folder scratch;
  const fs::path folder = scratch.path() / "build";
  fs::create_directory(folder);
  host::write_file(folder / job.file_name, job.text);
  constexpr std::size_t megabyte = std::size_t{1} << 20;
  const outcome result = [&] {
    const auto turn = host::quiet_machine::share();
    return host::cage{cage_for(target, scratch.path(), folder)}.run(
        job.command, "", {2 * job.seconds, job.seconds, 2048 * megabyte, 256 * megabyte});
  }();
  if (result.ending == ending::not_started) {
    throw host::os_error(host::os_error::action::start, job.command.front(), result.code);
  }
  if (!result.succeeded()) {
    const bool gave_up = result.ending != ending::exited && result.ending != ending::signalled;
    throw compile_failure(
        gave_up ? message{"note.compiler-stopped", {{"seconds", std::lround(job.seconds)}}}
                : message{"verdict.compile-error"},
        result.errors + result.output);
  }
  store_build(recipe, folder);
  host::copy_regular_files(folder, target.files->path());
}

/// Debian's Kotlin is 1.3, and lacks functions that solutions now use as a matter of course.
/// That says nothing against the solution, so it must not be called a compile error.
void blame_old_kotlin(const toolchain& tools, const std::string& complaints) {
  std::string version;
  std::ifstream{tools.tool.parent_path().parent_path() / "build.txt"} >> version;
  if (!version.empty() && version >= "1.6") return;  // Debian's has no such file.
  for (const std::string& name :
       split_words("readln readlnOrNull ArrayDeque removeFirst removeLast sumOf maxOrNull "
                   "minOrNull appendLine buildList digitToInt")) {
    if (complaints.find("unresolved reference: " + name + "\n") != std::string::npos) {
      throw failure(message{"toolchain.old-kotlin", {{"name", name}}});
    }
  }
}

void add_jvm_commands(const prepared_source& source, const toolchain& tools,
                      const host::command& flags, const std::string& class_path, bool warm,
                      program& built) {
  const host::command java = joined({{tools.java}, flags, {"-XX:-UsePerfData"}});
  built.command = joined({java, {"-cp", class_path, source.main_class}});
  if (!warm || tools.javac.empty()) return;
  try {
    compile(
        {"GyreWarmRunner.java",
         resource_named("src/languages/runners/GyreWarmRunner.java"),
         {tools.javac, "-J-XX:TieredStopAtLevel=1", "-d", ".gyre-runner", "GyreWarmRunner.java"}},
        tools, built);
  } catch (const compile_failure&) {
    return;  // Fresh processes give the same verdicts.
  }
  // Classes live for one case, so the optimizing compiler would never pay off.
  built.warm_server = joined({java,
                              {"-XX:TieredStopAtLevel=1", "-Xmn32m", "-cp",
                               ".gyre-runner:" + class_path, "GyreWarmRunner", source.main_class}});
}

}  // namespace

host::cage_options cage_for(const program& runnable, const fs::path& scratch,
                            const fs::path& working_folder) {
  std::vector<std::string> environment = runnable.environment;
  environment.insert(environment.end(),
                     {"HOME=" + scratch.string(), "TMPDIR=" + scratch.string(), "LC_ALL=C.UTF-8"});
  return {runnable.sandboxed, scratch, working_folder, runnable.visible, environment};
}

program build(const prepared_source& source, const language& written_in,
              const build_settings& settings) {
  const toolchain tools = find_toolchain(written_in, settings.toolchain);
  const host::command flags = split_words(settings.flags.value_or(std::string(written_in.flags)));
  const std::string& file = source.file_name;
  program built;
  built.sandboxed = settings.sandboxed;
  built.visible = tools.visible;
  built.environment = tools.environment;
  built.environment.push_back(
      fmt::format("PATH={}:/usr/local/bin:/usr/bin:/bin", tools.tool.parent_path().string()));
  const auto run_compiler = [&](host::command command, double seconds = 25) {
    compile({file, source.text, std::move(command), seconds}, tools, built);
  };
  const auto add_script_runner = [&](const std::string& extension) {
    if (!settings.warm) return;
    const std::string runner = ".gyre-runner" + extension;
    host::write_file(built.files->path() / runner,
                     resource_named("src/languages/runners/warm_runner" + extension));
    built.warm_server = joined({{tools.tool}, flags, {runner, file}});
  };

  switch (written_in.runtime) {
    case runtime::java:
      run_compiler(
          {tools.tool, "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-d", ".", file});
      add_jvm_commands(source, tools, flags, ".", settings.warm, built);
      break;
    case runtime::kotlin:
      try {
        run_compiler({tools.tool, "-J-XX:TieredStopAtLevel=1", "-J-Xmx1g", "-nowarn",
                      "-include-runtime", "-d", "Main.jar", file},
                     120);
      } catch (const compile_failure& error) {
        blame_old_kotlin(tools, error.output());
        throw;
      }
      add_jvm_commands(source, tools, flags, "Main.jar", settings.warm, built);
      break;
    case runtime::python:
      run_compiler({tools.tool, "-W", "ignore", "-c", check_python_syntax});
      built.environment.emplace_back("PYTHONHASHSEED=0");
      built.command = joined({{tools.tool}, flags, {file}});
      add_script_runner(".py");
      break;
    case runtime::node:
      run_compiler({tools.tool, "--check", file});
      built.command = joined({{tools.tool}, flags, {file}});
      // Node evaluates an ES module only once in a process.
      if (!file.ends_with(".mjs")) add_script_runner(".cjs");
      break;
    case runtime::native:
    case runtime::custom:
      run_compiler(joined({{tools.tool, file, "-o", "main"}, flags}));
      built.command = {"./main"};
      break;
  }
  return built;
}

program build_sanitized(const prepared_source& source, const language& written_in,
                        build_settings settings) {
  host::command flags = split_words(settings.flags.value_or(std::string(written_in.flags)));
  std::erase(flags, "-static");
  settings.flags = fmt::format(
      "{} -w -O0 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS",
      fmt::join(flags, " "));
  program built = build(source, written_in, settings);
  built.environment.emplace_back(
      "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:print_legend=0");
  built.environment.emplace_back("UBSAN_OPTIONS=print_stacktrace=1");
  return built;
}

}  // namespace gyre::languages
