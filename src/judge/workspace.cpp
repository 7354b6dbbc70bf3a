#include "judge/workspace.hpp"

#include <iterator>

namespace gyre::judge {

// The folder lies a few levels deep so that "../../input.txt" is still inside the scratch.
workspace::workspace(program runnable)
    : program_(std::move(runnable)), folder_(scratch_.path() / "run/1/2/3/4") {
  fs::create_directories(folder_);
  lay_out();
}

std::size_t workspace::count_entries() const {
  std::error_code ignored;
  return static_cast<std::size_t>(std::distance(fs::directory_iterator{folder_, ignored}, {}));
}

void workspace::lay_out() {
  process::copy_regular_files(program_.files->path(), folder_);
  const std::string inside = scratch_.path() / "run/";
  for (const auto& [name, target] : program_.links) {
    // One link must not be made through another, which could lead anywhere.
    const fs::path link = (folder_ / name).lexically_normal();
    std::error_code ignored;
    const fs::path parent = fs::weakly_canonical(link.parent_path(), ignored);
    if (!(parent / "").string().starts_with(inside)) continue;
    fs::create_directories(parent, ignored);
    fs::create_symlink(target, link, ignored);
  }
  entries_ = count_entries();
}

process::outcome workspace::tidied(process::outcome result) {
  const std::string prefix = folder_ / "";
  for (std::size_t at = 0; (at = result.errors.find(prefix, at)) != std::string::npos;) {
    result.errors.erase(at, prefix.size());
  }
  if (count_entries() == entries_) return result;
  // The cages go first: nothing may run while gyre works in a folder that a program can alter.
  fresh_.reset();
  warm_.reset();
  process::remove_tree(scratch_.path() / "run");
  fs::create_directories(folder_);
  lay_out();
  return result;
}

process::outcome workspace::run_fresh(std::string_view input, const process::limits& allowed) {
  if (!fresh_) fresh_.emplace(cage_for(program_, scratch_.path(), folder_));
  process::outcome result = fresh_->run(program_.command, input, allowed);
  if (result.ending == process::ending::not_started) {
    throw process::os_error(process::os_error::action::start, program_.command.front(),
                            result.code);
  }
  return tidied(std::move(result));
}

process::outcome workspace::run_warm(std::string_view input, const process::limits& allowed) {
  if (!warm_) warm_.emplace(cage_for(program_, scratch_.path(), folder_));
  return tidied(warm_->serve(program_.warm_server, input, allowed));
}

}  // namespace gyre::judge
