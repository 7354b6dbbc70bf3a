#include <algorithm>

#include "cli/commands.hpp"
#include "host/files.hpp"
#include "host/host.hpp"
#include "package/package.hpp"

namespace gyre::cli {

namespace fs = std::filesystem;

int run_export(const export_arguments& arguments, console& user) {
  const problem& owner = problem_named(arguments.problem);
  fs::path target = fs::path{arguments.output.empty() ? "." : arguments.output}.lexically_normal();
  if (!target.has_filename()) target = target.parent_path();
  if (fs::exists(fs::symlink_status(target))) {
    if (host::holds(target, fs::current_path()) ||
        host::holds(target, host::environment("HOME").value_or("/")) ||
        fs::exists(target / ".git")) {
      throw failure(message{"export.too-precious", {{"path", arguments.output}}});
    }
    if (!arguments.force) throw failure(message{"export.exists", {{"path", arguments.output}}});
  }
  host::catch_interrupts();
  const package::file_set files = package::package_files(owner, arguments.seed);
  package::write_package(files, target);

  const std::string name = target.extension() == ".zip" ? target.stem() : target.filename();
  if (name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") != std::string::npos) {
    user.note(message{"export.name", {{"name", name}}});
  }
  const auto count = [&](std::string_view folder) {
    return std::count_if(files.begin(), files.end(),
                         [&](auto& file) { return file.first.starts_with(folder); });
  };
  user.print(
      {render::paragraph{user.say("export.done", {{"path", arguments.output},
                                                  {"tests", count("data/secret/") / 2},
                                                  {"submissions", count("submissions/")}})}});
  return all_is_well;
}

}  // namespace gyre::cli
