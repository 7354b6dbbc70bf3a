
#include "run/builder.hpp"

#include "base/patterns.hpp"
#include "base/resources.hpp"
#include "languages/cpp/cpp.hpp"
#include "languages/cpp/portability.hpp"
#include "languages/cpp/sanitize.hpp"
#include "languages/cpp/shortcuts.hpp"
#include "run/build_cache.hpp"
#include "run/cannot_check.hpp"
#include "run/function/function.hpp"

namespace gyre::languages::cpp {
namespace {

/// Has the C library's opening functions say which file they could not open.
constexpr std::string_view naming_wrappers = R"(#include <stdio.h>
#ifdef __cplusplus
extern "C" {
#endif
static FILE* told(FILE* file, const char* path) {
  if (!file && path) fprintf(stderr, "gyre: no file %s\n", path);
  return file;
}
FILE* __real_fopen(const char*, const char*);
FILE* __real_freopen(const char*, const char*, FILE*);
FILE* __wrap_fopen(const char* p, const char* m) { return told(__real_fopen(p, m), p); }
FILE* __wrap_fopen64(const char* p, const char* m) { return __wrap_fopen(p, m); }
FILE* __wrap_freopen(const char* p, const char* m, FILE* f) { return told(__real_freopen(p, m, f), p); }
#ifdef __cplusplus
}
#endif
)";

/// The compiler runs elsewhere and in the sandbox, so the files and folders that flags name are
/// made absolute and shown to it. What is in them may change, so such a build is not cached.
void show_named_paths(build_job& job) {
  for (std::string& flag : job.flags) {
    const std::vector<std::string> parts =
        first_match(flag, "^(-I|-L|-isystem|-iquote|-idirafter|-include|@|(?!-))(.+)");
    std::error_code absent;
    const fs::path path = parts.empty() ? fs::path{} : fs::canonical(parts[2], absent);
    if (path.empty() || !path.has_relative_path()) continue;
    flag = parts[1] + path.string();
    job.built.visible.push_back(path);
    job.cached = false;
  }
}

/// Only Linux lets gyre give a program its stack, and only there and on Windows is it static.
void fit_flags_to_platform(host::command& flags) {
  if (host::is_windows()) flags.emplace_back("-Wl,--stack,0x20000000");
  if (host::own_platform() != host::platform::macos) return;
  std::erase(flags, "-static");
  flags.emplace_back("-Wl,-stack_size,0x20000000");
}

/// Compiles the driver, which includes the solution. A complaint is of the call only if the
/// solution compiles without it.
void compile_function(build_job& job, host::command options) {
  // Baekjoon's standard comes with -DBOJ; one that the user names stands.
  if (mentions(job.settings.flags.value_or("-DBOJ"), {"-DBOJ"}))
    options.emplace_back("-std=gnu++2b");
  const auto refusal = [&](const host::command& more) -> std::optional<compile_failure> {
    try {
      job.compile(joined({{job.tools.tool.string(), job.source.driver}, options, more}));
      return std::nullopt;
    } catch (const compile_failure& error) {
      return error;
    }
  };
  std::optional<compile_failure> error = refusal({});
  if (error && mentions(error->output(), {"declared", "not a member", "not name", "incomplete"})) {
    options.emplace_back("-DGYRE_EVERY_HEADER");
    error = refusal({});
  }
  if (!error) return;
  if (!first_match(error->output(), R"(gyre-call\.cpp:\d+:\d+: error)").empty())
    error = refusal({"-DGYRE_NO_CALL", "-fsyntax-only"}).value_or(*error);
  throw compile_failure(error->reason(), function::without_driver(error->output()));
}

/// What the compiler says of the solution with `flags`, unless it builds.
std::optional<std::string> complaints_with(const solution& checked,
                                           std::optional<std::string> flags) {
  try {
    (void)checked.build_with(std::move(flags));
    return std::nullopt;
  } catch (const compile_failure& error) {
    return error.output();
  }
}

/// Notes the oldest of the later standards under which the solution builds. If there is none,
/// returns the complaints under the newest.
std::string try_later_standards(const solution& checked, const std::string& flags, report& result) {
  const auto under = [&](const std::string& standard) {
    return complaints_with(checked, flags + " -std=" + standard);
  };
  const bool is_c = &checked.written_in == &c;
  std::string standard = is_c ? "gnu2x" : "gnu++23";
  const std::optional<std::string> complaints = under(standard);
  if (complaints && !mentions(*complaints, {"-std=" + standard})) return *complaints;
  if (!is_c && !under("gnu++20")) {
    standard = "gnu++20";
  } else if (complaints) {
    return *complaints;
  }
  const std::string name = is_c ? "C23" : "C" + standard.substr(3);
  result.notes.push_back(make_note(
      "newer-standard",
      {{"name", name}, {"judges", is_c ? "C11" : "C++17"}, {"flag", "-std=" + standard}}, true));
  return {};
}

class gcc_builder final : public builder {
 public:
  void build(build_job& job) const override {
    const std::size_t always_visible = job.built.visible.size();
    show_named_paths(job);
    fit_flags_to_platform(job.flags);
    // Warnings that never matter would crowd out those that do.
    host::command warnings{"-Wall", "-Wno-unused-result", "-Wno-unused-variable",
                           "-Wno-sign-compare"};
    if (mentions(job.settings.flags.value_or(""), {"-Werror"})) warnings.clear();
    // Each error in a probed copy rules out an edit, so as many as possible should fit the output.
    if (job.settings.is_probed && mentions(job.tools.identity, {"clang"})) {
      warnings = {"-ferror-limit=0", "-fno-caret-diagnostics"};
    } else if (job.settings.is_probed && mentions(job.tools.identity, {"-gcc", "-g++"})) {
      // The second is GCC's only way to leave out notes, of which one error in a template has
      // hundreds. The third then puts an error in a macro at the line that uses it.
      warnings = {"-fno-diagnostics-show-caret", "-fcompare-debug-second",
                  "-ftrack-macro-expansion=0", "-pipe"};
      leave_out_slow_headers(job);
    }
    host::command options =
        joined({{"-o", "main", "-MD", "-MF", inputs_list}, warnings, job.flags, {"-lm"}});
    if (job.settings.warm && host::is_like_judge()) {
      options.push_back("-include" + serve_by_forking(job));
      if (job.built.visible.size() == always_visible) use_precompiled_library(job);
    }
    const auto compile = [&](const host::command& more) {
      if (!job.source.driver.empty()) return compile_function(job, joined({options, more}));
      job.compile(joined({{job.tools.tool.string()}, job.source.units(), options, more}));
    };
    try {
      compile({});
    } catch (const compile_failure& error) {
      if (!mentions(error.output(), {"'bits/stdc++.h' file not found"})) throw;
      job.headers.push_back({".gyre-include/bits/stdc++.h",
                             std::string(resource_named("src/languages/cpp/stdc++.h"))});
      compile({"-isystem.gyre-include"});
    }
    // The program needs to see them only if it loads libraries from there.
    if (!mentions(job.settings.flags.value_or(""), {"rpath"}))
      job.built.visible.resize(always_visible);
    job.built.command = {"./main"};
  }

  [[nodiscard]] std::optional<program> build_naming_files(const solution& checked) const override {
    prepared_source source = checked.source;
    source.companions.push_back({"gyre-" + source.file_name, std::string(naming_wrappers)});
    build_settings settings = checked.settings;
    settings.flags = flags_of(checked) + " -static -Wl,--wrap=fopen,--wrap=fopen64,--wrap=freopen";
    try {
      return languages::build(source, checked.written_in, settings);
    } catch (const compile_failure&) {
      return std::nullopt;
    }
  }

  std::string follow_up_refusal(const solution& checked, const std::string& complaints,
                                report& result) const override {
    const bool is_foreign = host::is_windows() || host::own_platform() == host::platform::macos;
    if (const std::string name = is_foreign ? found_only_at_judge(complaints) : ""; !name.empty())
      throw cannot_check("needs-linux", message{"note.needs-linux", {{"name", name}}});
    if (is_foreign) result.notes.push_back(make_note("other-compiler"));
    if (const auto missing = missing_header(checked.text, complaints)) {
      result.notes.push_back(*missing);
      return {};
    }
    if (checked.sent && mentions(complaints, {function::call_place}))
      result.notes.push_back(function::wrong_signature(*checked.sent));
    if (checked.settings.flags && !complaints_with(checked, std::nullopt)) {
      result.notes.push_back(make_note("own-flags", {}, true));
      return {};
    }
    return checked.sent ? complaints : try_later_standards(checked, flags_of(checked), result);
  }

  [[nodiscard]] std::optional<program> build_for_follow_up(const solution& checked) const override {
    return build_sanitized(checked);
  }

  void follow_up(const solution& checked, const std::optional<check::failed_case>& failed,
                 report& result) const override {
    // What builds with the user's flags need not build with the judge's.
    if (const auto complaints =
            checked.settings.flags ? complaints_with(checked, std::nullopt) : std::nullopt) {
      const std::optional<note> missing = missing_header(checked.text, *complaints);
      if (missing) result.notes.push_back(*missing);
      if (!missing && !checked.sent)
        try_later_standards(checked, std::string(checked.written_in.flags), result);
    }
    look_for_undefined_behaviour(checked, failed ? failed->input : nullptr, result);
  }
};

constexpr std::string_view from_apple = "xcode-select --install";
constexpr std::string_view mingw = "winget install BrechtSanders.WinLibs.POSIX.UCRT";

constexpr gcc_builder gcc;
constexpr cpp_analyser reads_cpp{false};
constexpr cpp_analyser reads_c{true};

}  // namespace

constexpr language cpp{"cpp",
                       "g++",
                       "g++",
                       "c++",
                       ".cpp .cc .cxx .c++",
                       "g++",
                       {"sudo apt install g++", from_apple, mingw},
                       "-O2 -Wall -lm -static -std=gnu++17 -DONLINE_JUDGE -DBOJ",
                       reads_cpp,
                       gcc};
constexpr language c{"c",
                     "gcc",
                     "gcc",
                     "c",
                     ".c",
                     "gcc",
                     {"sudo apt install gcc", from_apple, mingw},
                     "-O2 -Wall -lm -static -std=gnu11 -DONLINE_JUDGE -DBOJ",
                     reads_c,
                     gcc};

}  // namespace gyre::languages::cpp
