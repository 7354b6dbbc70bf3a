#include "languages/cpp/shortcuts.hpp"

#include <utility>

#include "base/resources.hpp"
#include "run/analyser.hpp"
#include "run/build_cache.hpp"
#include "run/source_tokens.hpp"

namespace gyre::languages::cpp {
namespace {

constexpr std::string_view whole_library = "#include<bits/stdc++.h>\n";

/// The system's headers that `text` includes before all else, so that reading them first changes
/// nothing.
std::string leading_includes(std::string_view text) {
  constexpr std::string_view include = "#include<";
  std::string includes;
  std::string directive;
  for (const source_token& token : tokenize(text, false)) {
    directive += token.text;
    if (!directive.starts_with(include) && !include.starts_with(directive)) break;
    if (token.is(">")) includes += std::exchange(directive, "") + '\n';
  }
  return mentions(includes, {whole_library}) ? std::string(whole_library) : includes;
}

}  // namespace

std::string serve_by_forking(build_job& job) {
  job.headers.push_back(
      {".gyre-server.h", std::string(resource_named("src/languages/cpp/fork_server.h"))});
  // The shell keeps the protocol's arguments from main.
  job.built.warm_server = {"/bin/sh", "-c", "exec ./main"};
  return job.headers.back().name;
}

void leave_out_slow_headers(build_job& job) {
  if (mentions(job.source.text, {"regex", "filesystem", "future", "async", "promise", "_task"}))
    return;
  for (const char* const guard : {"REGEX", "FILESYSTEM", "FUTURE"})
    job.flags.push_back(std::string("-D_GLIBCXX_") + guard);
}

void use_precompiled_library(build_job& job) {
  // A probed copy starts with its probes, and no verdict rests on it.
  const std::string includes =
      job.settings.is_probed && mentions(job.source.text, {"<bits/stdc++.h>"})
          ? std::string(whole_library)
          : leading_includes(job.source.text);
  // clang refuses a precompiled header that has been moved.
  if (includes.empty() || !job.source.driver.empty() || !mentions(job.tools.identity, {"g++"}) ||
      mentions(job.tools.identity, {"clang"}))
    return;
  job.find_shortcut = [&job, includes]() -> std::optional<shortcut> {
    const std::optional<fs::path> folder =
        job.prepare({{"library.h", includes}},
                    joined({{job.tools.tool.string(), "-c", "library.h", "-MD", "-MF", inputs_list},
                            job.flags}));
    if (!folder) return std::nullopt;
    return shortcut{*folder, {"-include", (*folder / "library.h").string(), "-fpch-deps"}};
  };
}

}  // namespace gyre::languages::cpp
