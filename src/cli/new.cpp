#include "base/resources.hpp"
#include "base/text.hpp"
#include "cli/named_problem.hpp"
#include "cli/outputs.hpp"
#include "cli/sample_files.hpp"
#include "cli/statement_problem.hpp"
#include "host/files.hpp"

namespace gyre::cli {

namespace {

importing::statement_draft draft_of(const new_arguments& arguments, const std::string& path,
                                    const console& user) {
  namespace fs = std::filesystem;
  engine::reading_request request{.references = arguments.references,
                                  .solution = arguments.solution,
                                  .settings = settings_for(user, nullptr)};
  request.known.language = user.say.language();
  for (const std::string& reference : arguments.references) {
    host::open_input(reference);
    request.known.references.push_back(
        fs::proximate(reference, fs::absolute(path).parent_path()).generic_string());
  }
  problem_file saved;
  for (const fs::path& place :
       saved_samples_of({arguments.solution.empty() ? arguments.statement : arguments.solution}))
    add_saved_samples(place, saved);
  request.known.samples = saved.answered;
  return read_statement_at(arguments.statement, request).draft;
}

}  // namespace

int run_new(const new_arguments& arguments, console& user) {
  const std::string& name = arguments.name;
  const std::string path = is_problem_file(name) ? name : name + ".toml";
  if (std::filesystem::path{path}.filename() == ".toml") throw failure(message{"new.no-name"});
  if (std::filesystem::exists(std::filesystem::symlink_status(path)))
    throw failure(message{"new.exists", {{"path", path}}});
  outputs written;
  written.claim_report(path);
  importing::statement_draft draft{
      std::string(resource_named("src/problem/new." + user.say.language() + ".toml")), {}};
  if (!arguments.statement.empty()) draft = draft_of(arguments, path, user);
  written.write_report(path, draft.file);
  if (draft.why_unreadable)
    throw failure(message{"new.in-part", {{"path", path}, {"reason", *draft.why_unreadable}}});
  user.print({render::paragraph{user.say(arguments.statement.empty() ? "new.done" : "new.read",
                                         {{"path", path}})},
              render::listing{user.say("new.next"), "gyre check " + as_word(path) + " mine.py\n"}});
  return all_is_well;
}

}  // namespace gyre::cli
