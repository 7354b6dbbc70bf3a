#include "run/workspace.hpp"

#include "base/replaced.hpp"
#include "check/runner.hpp"

namespace gyre::languages {

// The folder lies a few levels deep so that "../../input.txt" is still inside the scratch.
workspace::workspace(program runnable)
    : program_(std::move(runnable)), folder_((scratch_.path() / "run/1/2/3/4").make_preferred()) {
  host::copy_regular_files(program_.files->path(), folder_);
  if (program_.takes_settings) settings_.open(folder_ / check::settings_file, std::ios::binary);
  for (const host::stream which : {host::stream::input, host::stream::output}) {
    const fs::path device = host::path_of(which);
    if (host::is_windows()) program_.links.emplace_back(device_prefix + device.string(), device);
  }
  for (const auto& [name, target] : program_.links) {
    // One link must not be made through another, which could lead anywhere.
    const fs::path link = (folder_ / name).lexically_normal();
    if (!host::holds(scratch_.path(), link.parent_path())) continue;
    std::error_code ignored;
    fs::create_directories(link.parent_path(), ignored);
    host::make_link(scratch_.path(), target, link);
  }
}

host::executor& workspace::started(std::optional<host::executor>& executor) {
  if (!executor) {
    host::executor_options options = executor_for(program_, scratch_.path(), folder_);
    options.tidies = true;
    executor.emplace(options);
  }
  return *executor;
}

std::string_view workspace::without_settings(std::string_view input) {
  if (!program_.takes_settings) return input;
  const std::size_t length = input.find('\n') + 1;
  settings_.seekp(0) << input.substr(0, length) << std::flush;
  return input.substr(length);
}

outcome workspace::with_relative_paths(outcome result) const {
  std::string way_up;
  for (fs::path folder = folder_; folder != scratch_.path().parent_path();
       folder = folder.parent_path(), way_up += "../") {
    result.errors = replaced(std::move(result.errors), (folder / "").string(), way_up);
  }
  return result;
}

outcome workspace::run_fresh(std::string_view input, const host::limits& allowed) {
  host::command words = program_.command;
  if (program_.takes_input_as_argument) words.emplace_back(std::exchange(input, ""));
  outcome result = started(fresh_).run(words, without_settings(input), allowed);
  if (result.ending == ending::not_started) {
    throw host::os_error(host::os_error::action::start, program_.command.front(), result.code);
  }
  return with_relative_paths(std::move(result));
}

outcome workspace::run_warm(std::string_view input, const host::limits& allowed) {
  return with_relative_paths(
      started(warm_).serve(program_.warm_server, without_settings(input), allowed));
}

}  // namespace gyre::languages
