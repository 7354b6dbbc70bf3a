#include <algorithm>

#include "cli/named_problem.hpp"
#include "cli/outputs.hpp"
#include "host/host.hpp"
#include "package/package.hpp"

namespace gyre::cli {

namespace fs = std::filesystem;

int run_export(const export_arguments& arguments, console& user) {
  const problem_ptr named = problem_named(arguments.problem, user, arguments.keys);
  const problem& owner = *named;
  if (fs::exists(fs::path{arguments.problem} / "problem.yaml") && owner.own() != nullptr)
    throw failure(message{"export.is-package", {{"path", arguments.problem}}});
  if (owner.file().function)
    throw failure(message{"export.function", {{"problem", owner.info().id}}});
  if (!owner.has_reference()) throw failure(message{"own.no-reference", {{"path", owner.id()}}});
  if (!owner.is_declared() && owner.file().validator.empty())
    throw failure(message{"cli.no-rules", {{"problem", owner.id()}}});
  if (owner.file().answer.answers == answers::many && owner.file().checker.empty())
    throw failure(message{"export.many-answers", {{"problem", owner.info().id}}});
  const std::string path = arguments.output.empty() ? "." : arguments.output;
  outputs written;
  written.claim_package(path, arguments.force);
  host::catch_interrupts();
  const package::file_set files = package::package_files(owner, arguments.seed);
  written.write_package(path, arguments.force, files);

  fs::path target = fs::path{path}.lexically_normal();
  if (!target.has_filename()) target = target.parent_path();
  const std::string name =
      (target.extension() == ".zip" ? target.stem() : target.filename()).string();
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
