#include "languages/cpp/shortcuts.hpp"

#include "languages/analyser.hpp"
#include "languages/build_cache.hpp"
#include "languages/source_tokens.hpp"
#include "resources/resources.hpp"

namespace gyre::languages::cpp {
namespace {

/// Whether nothing but other headers of the system comes before the whole library, so that reading
/// it first changes nothing.
bool begins_with_library(std::string_view text) {
  constexpr std::string_view include = "#include<";
  std::string directive;
  for (const source_token& token : tokenize(text, false)) {
    directive += token.text;
    if (directive == "#include<bits/stdc++.h>") return true;
    if (!directive.starts_with(include) && !include.starts_with(directive)) return false;
    if (token.is(">")) directive.clear();
  }
  return false;
}

}  // namespace

std::string serve_by_forking(build_job& job) {
  job.headers.push_back(
      {".gyre-server.h", std::string(resource_named("src/languages/cpp/fork_server.h"))});
  // The shell keeps the protocol's arguments from main.
  job.built.warm_server = {"/bin/sh", "-c", "exec ./main"};
  return job.headers.back().name;
}

void use_precompiled_library(build_job& job) {
  // A rigged copy starts with its probes, and no verdict rests on it.
  const bool fits = job.settings.is_rigged ? mentions(job.source.text, {"<bits/stdc++.h>"})
                                           : begins_with_library(job.source.text);
  // clang refuses a precompiled header that has been moved.
  if (!fits || !job.source.driver.empty() || !mentions(job.tools.identity, {"g++"}) ||
      mentions(job.tools.identity, {"clang"}))
    return;
  job.find_shortcut = [&job]() -> std::optional<shortcut> {
    const std::optional<fs::path> folder =
        job.prepare({{"library.h", "#include <bits/stdc++.h>\n"}},
                    joined({{job.tools.tool.string(), "-c", "library.h", "-MD", "-MF", inputs_list},
                            job.flags}));
    if (!folder) return std::nullopt;
    return shortcut{*folder, {"-include", (*folder / "library.h").string(), "-fpch-deps"}};
  };
}

}  // namespace gyre::languages::cpp
