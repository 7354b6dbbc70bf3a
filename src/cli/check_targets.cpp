#include "cli/check_targets.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "cli/problem_finder.hpp"
#include "cli/sample_files.hpp"
#include "cli/selection.hpp"
#include "cli/statement_problem.hpp"
#include "cli/tool_folders.hpp"
#include "packs/rotation/recognition.hpp"
#include "packs/rotation/registry.hpp"

namespace gyre::cli {

namespace fs = std::filesystem;

namespace {

/// `found` are the files that lie in `folder`.
void add_selected(folder_contents found, const fs::path& folder, const check_arguments& arguments,
                  check_targets& targets) {
  const std::set<fs::path> changed =
      arguments.changed.empty() ? std::set<fs::path>{} : changed_files(folder, arguments.changed);
  const auto why_left_out = [&](const std::string& path) -> std::string_view {
    const auto excludes = [&](const std::string& glob) { return is_excluded(path, glob); };
    if (std::any_of(arguments.excluded.begin(), arguments.excluded.end(), excludes))
      return "excluded";
    std::error_code unreadable;
    return arguments.changed.empty() || changed.contains(fs::weakly_canonical(path, unreadable))
               ? ""
               : "unchanged";
  };
  for (solution_file& solution : found.solutions) {
    const std::string_view reason = why_left_out(solution.path);
    solution.is_unchanged = reason == "unchanged";
    if (!reason.empty()) targets.others.push_back({solution.path, reason});
    if (reason != "excluded") targets.solutions.push_back(std::move(solution));
  }
  for (const passed_over& file : found.others) {
    const std::string_view reason = why_left_out(file.path);
    targets.others.push_back({file.path, reason.empty() ? file.reason : reason});
  }
}

/// Whether the inputs are all samples with answers, and the paths are files of no built-in problem.
bool has_only_samples(const check_arguments& arguments) {
  const auto is_sample = [](const std::string& path) { return sample_at(path, false).has_value(); };
  const auto is_untold = [](const std::string& path) {
    return !fs::is_directory(path) && problems_of(path).empty();
  };
  return !arguments.inputs.empty() &&
         std::all_of(arguments.inputs.begin(), arguments.inputs.end(), is_sample) &&
         std::all_of(arguments.operands.begin(), arguments.operands.end(), is_untold);
}

}  // namespace

check_targets find_targets(const check_arguments& arguments, const console& user) {
  std::span<const std::string> paths = arguments.operands;
  check_targets targets;
  std::string name = arguments.problem;
  if (name.empty() && !paths.empty()) {
    const std::string& first = paths.front();
    const bool is_path = fs::exists(fs::symlink_status(first));
    const bool has_more = paths.size() > 1 || !arguments.run.empty();
    const bool names_problem = find_problem(first) != nullptr;
    // A bare word that is no file was meant as a problem, and earns a suggestion.
    const bool is_bare_word = !is_path && first.find_first_of("./") == std::string::npos;
    // A solution may be saved as text too.
    const bool is_of_problem =
        is_statement(first)
            ? !first.ends_with(".txt") || (has_more && !paths.back().ends_with(".txt"))
            : has_more && is_tool_folder(first) && !is_tool_folder(paths.back());
    if (is_problem_file(first) || is_of_problem ||
        (has_more ? names_problem || is_bare_word : names_problem && !is_path)) {
      name = first;
      paths = paths.subspan(1);
    } else if (is_problem_file(paths.back()) ||
               (find_problem(paths.back()) != nullptr && !fs::exists(paths.back()))) {
      throw failure(message{"cli.problem-first", {{"path", first}}});
    }
  }
  const key_flags& keys = arguments.keys;
  const bool is_by_flags =
      !keys.generator.empty() || (keys.any() && (paths.empty() || !arguments.inputs.empty()));
  if (!name.empty() || is_by_flags || has_only_samples(arguments))
    targets.given = problem_named(name, user, keys, &arguments);
  const problem* const given = targets.given.get();

  if (paths.empty()) {
    if (given == nullptr || arguments.run.empty()) throw failure(message{"check.no-path"});
    targets.solutions.push_back({""});
  }
  for (const std::string& path : paths) {
    const bool is_folder = fs::is_directory(path);
    folder_contents found;
    if (is_folder) {
      find_solutions(path, testcase_ac_checkout(keys), !arguments.run.empty(), found);
    } else {
      found.solutions.push_back({path});
    }
    add_selected(std::move(found), is_folder ? fs::path{path} : fs::absolute(path).parent_path(),
                 arguments, targets);
    targets.has_folder |= is_folder;
  }
  find_problems(name, arguments, user, targets);
  assign_members(targets.solutions);
  std::erase_if(targets.solutions, [](const solution_file& one) { return one.is_unchanged; });
  for (solution_file& solution : targets.solutions) {
    if (!solution.why_not) continue;
    solution.why_not->urgent = solution.root.empty();
    // It still has a name in the tables.
    if (solution.problem == nullptr && !solution.key.number.empty() && !solution.root.empty())
      solution.problem =
          targets.problems.emplace_back(engine::own_problem(solution.key.id(), {}, {})).get();
  }
  // A change that touches no solution is no error.
  if (targets.solutions.empty() && arguments.changed.empty()) {
    user.note_all(passed_over_document(targets, user.say));
    throw failure(given == nullptr
                      ? message{"check.no-solutions"}
                      : message{"check.no-solutions-for", {{"problem", given->info().id}}});
  }
  return targets;
}

render::document passed_over_document(const check_targets& targets, const catalogue& say) {
  std::map<std::string_view, std::vector<std::string>> by_reason;
  for (const passed_over& file : targets.others) by_reason[file.reason].push_back(file.path);
  render::document blocks;
  for (auto& [reason, paths] : by_reason) {
    constexpr std::size_t most_named = 3;
    const std::size_t count = paths.size();
    if (count > most_named) {
      paths.resize(most_named);
      paths.emplace_back("...");
    }
    blocks.emplace_back(render::paragraph{
        say("check.passed-over", {{"count", count},
                                  {"reason", message{"check.skip." + std::string(reason)}},
                                  {"paths", fmt::format("{}", fmt::join(paths, ", "))}}),
        render::tone::muted});
  }
  return blocks;
}

}  // namespace gyre::cli
