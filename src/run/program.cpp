#include "run/program.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <mutex>
#include <sstream>

#include "base/resources.hpp"
#include "host/host.hpp"
#include "run/build_cache.hpp"
#include "run/builder.hpp"

namespace gyre::languages {
namespace {

std::string recipe_of(const build_job& job, const std::vector<source_file>& files,
                      const host::command& command) {
  std::string recipe =
      fmt::format("{}{}\n{}", job.tools.identity, job.built.sandboxed, fmt::join(command, "\n"));
  for (const source_file& file : files)
    recipe += fmt::format("\n{} {}\n{}", file.name, file.text.size(), file.text);
  return recipe;
}

/// Leaves `files` and what they compile to among the job's files.
void compile_or_restore(const build_job& job, const std::vector<source_file>& files,
                        const host::command& command, double seconds, bool is_helper) {
  const std::string recipe = recipe_of(job, files, command);
  const bool cached = job.cached || is_helper;
  if (cached && restore_build(recipe, job.built.files->path())) return;
  const auto keep = [&](const fs::path& folder) {
    if (cached) store_build(recipe, folder);
    host::copy_regular_files(folder, job.built.files->path());
  };
  if (const auto quicker = job.find_shortcut && !is_helper ? job.find_shortcut() : std::nullopt) {
    program shown = job.built;
    if (!quicker->folder.empty()) shown.visible.push_back(quicker->folder);
    compilation hurried{shown, files, command, seconds, keep};
    hurried.command.insert(hurried.command.begin() + 1, quicker->arguments.begin(),
                           quicker->arguments.end());
    try {
      if (quicker->server.empty()) return run_compiler(hurried);
      if (job.settings.compilers->run(quicker->server, hurried)) return;
    } catch (const compile_failure& error) {
      // Only a plain run may say that a solution does not compile. Of a copy, nothing is said.
      if (error.was_stopped() || !job.settings.cached) throw;
    }
  }
  run_compiler({job.built, files, command, seconds, keep});
}

/// The user's flags stand in for the judge's, except for the definitions by which a program tells
/// that it is on the judge.
host::command flags_for(const language& written_in, const build_settings& settings) {
  host::command judges = split_words(written_in.flags);
  if (!settings.flags) return judges;
  std::erase_if(judges, [&](const std::string& flag) {
    return !flag.starts_with("-D") ||
           settings.flags->find(flag.substr(0, flag.find('='))) != std::string::npos;
  });
  return joined({judges, split_words(*settings.flags)});
}

}  // namespace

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

void build_job::compile(const host::command& command, double seconds) {
  std::vector<source_file> files = source.companions;
  files.insert(files.end(), headers.begin(), headers.end());
  files.push_back({source.file_name, source.text});
  compile_or_restore(*this, files, command, seconds, false);
  built.compiler_output = host::read_file(built.files->path() / warnings_file, SIZE_MAX);
}

void build_job::compile_helper(const std::vector<source_file>& files,
                               const host::command& command) const {
  compile_or_restore(*this, files, command, 25, true);
}

std::optional<fs::path> build_job::prepare(const std::vector<source_file>& files,
                                           const host::command& command) const {
  const std::string recipe = recipe_of(*this, files, command);
  // Of threads that want the same, one makes it. What has failed is not tried again.
  static std::mutex guard;
  static std::map<std::string, std::pair<std::mutex, bool>> attempts;
  std::unique_lock listing{guard};
  auto& [turn, was_tried] = attempts[recipe];
  listing.unlock();
  const std::lock_guard making{turn};
  std::optional<fs::path> found = find_shared(recipe);
  if (found || !was_wanted_before(recipe) || std::exchange(was_tried, true)) return found;
  try {
    run_compiler({built, files, command, 25, [&](auto& made) { store_shared(recipe, made); }});
    return find_shared(recipe);
  } catch (const failure&) {  // The build itself will say what is wrong, if anything is.
    return std::nullopt;
  } catch (const std::system_error&) {
    return std::nullopt;
  }
}

std::string build_job::supply(std::string_view resource) const {
  std::string copy = ".gyre-" + fs::path{resource}.filename().string();
  host::write_file(built.files->path() / copy, resource_named(resource));
  return copy;
}

host::executor_options executor_for(const program& runnable, const fs::path& scratch,
                                    const fs::path& working_folder) {
  return {runnable.sandboxed, scratch, working_folder, runnable.visible, runnable.environment};
}

program build(const prepared_source& source, const language& written_in,
              const build_settings& settings) {
  build_job job{source,
                settings,
                find_toolchain(written_in, settings.toolchain),
                flags_for(written_in, settings),
                {&written_in}};
  job.built.sandboxed = settings.sandboxed;
  job.built.visible = job.tools.visible;
  job.built.environment = job.tools.environment;
  job.built.environment.push_back(host::search_path({job.tools.tool.parent_path()}, false));
  written_in.builder.build(job);
  return std::move(job.built);
}

}  // namespace gyre::languages
