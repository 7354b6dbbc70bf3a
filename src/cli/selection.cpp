#include "cli/selection.hpp"

#include <map>

#include "base/text.hpp"
#include "host/executor.hpp"
#include "host/host.hpp"
#include "languages/registry.hpp"
#include "run/language.hpp"

namespace gyre::cli {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> git_paths(const fs::path& folder, host::command command) {
  const std::optional<fs::path> git = host::find_program("git");
  if (!git) throw failure(message{"check.no-git"});
  command.insert(command.begin(), git->string());
  host::executor outside{{false, {}, fs::absolute(folder), {}, host::whole_environment()}};
  const outcome answer =
      outside.run(command, "", {60, 60, std::size_t{4} << 30, output_limit_bytes});
  if (!answer.succeeded()) {
    throw failure(
        message{"check.git-failed", {{"text", answer.errors.substr(0, answer.errors.find('\n'))}}});
  }
  const std::vector<std::string_view> paths = split(answer.output, '\0');
  return {paths.begin(), paths.end() - 1};
}

/// Empty where the name at that level, counted from the end if negative, is no member's.
std::string member_at(const solution_file& solution, std::ptrdiff_t level) {
  if (solution.root.empty()) return "";
  const fs::path within =
      fs::path{solution.path}.lexically_relative(solution.root).replace_extension();
  const std::ptrdiff_t depth = std::distance(within.begin(), within.end());
  if (level >= depth || level < -depth || level == depth - 1) return "";
  const std::string name =
      composed(std::next(within.begin(), level < 0 ? depth + level : level)->string());
  const std::string plain = folded(name);
  const auto holds = [&](const std::string& part) { return plain.find(part) != std::string::npos; };
  const std::string& id = solution.key.number;
  const std::string number = id.substr(std::min(id.find_first_of("0123456789"), id.size()));
  const std::string title =
      solution.problem != nullptr ? folded(solution.problem->info().known_as) : "";
  const bool names_problem = (!number.empty() && holds(number)) ||
                             (!title.empty() && holds(title)) || !site_named(name).empty();
  const bool is_generic = plain.starts_with("main") || plain.starts_with("sol") ||
                          plain == "javascript" || languages::find_language(name) != nullptr;
  return names_problem || is_generic ? "" : name;
}

}  // namespace

bool is_excluded(const fs::path& path, std::string_view glob) {
  const std::string text = "/" + composed(path.lexically_normal().generic_string()) + "/";
  std::string pattern = composed(fs::path{glob}.lexically_normal().generic_string());
  while (pattern.starts_with("**/")) pattern.erase(0, 3);
  pattern =
      (pattern.starts_with('/') ? "**" : "**/") + pattern + (pattern.ends_with('/') ? "**" : "/**");
  // The lengths of `text` that the pattern so far can match.
  std::set<std::size_t> ends{0};
  for (std::size_t i = 0; i < pattern.size(); ++i) {
    const bool crosses = pattern.compare(i, 2, "**") == 0;
    const bool may_vanish = i > 0 && pattern.compare(i - 1, 4, "/**/") == 0;
    std::set<std::size_t> next;
    for (std::size_t end : ends) {
      if (may_vanish) next.insert(end - 1);
      if (pattern[i] == '*') {
        while (next.insert(end).second && end < text.size() && (crosses || text[end] != '/')) ++end;
      } else if (end < text.size() && pattern[i] == '?' && text[end] != '/') {
        next.insert(end + first_characters(std::string_view{text}.substr(end), 1).size());
      } else if (end < text.size() && pattern[i] == text[end]) {
        next.insert(end + 1);
      }
    }
    ends = std::move(next);
    if (crosses) ++i;
  }
  return ends.contains(text.size());
}

std::set<fs::path> changed_files(const fs::path& folder, const std::string& revision) {
  std::set<fs::path> changed;
  for (const host::command& question :
       {host::command{"ls-files", "-z", "--others", "--exclude-standard"},
        host::command{"diff", "-z", "--name-only", "--relative", "--merge-base", "--end-of-options",
                      revision, "--"}}) {
    for (const std::string& path : git_paths(folder, question))
      changed.insert(fs::weakly_canonical(folder / path));
  }
  return changed;
}

void assign_members(std::vector<solution_file>& solutions) {
  std::pair<std::size_t, std::ptrdiff_t> best{0, 0};  // shared problems, and the level
  for (const std::ptrdiff_t level : {0, 1, 2, 3, -2, -1}) {
    std::map<std::string, std::set<std::string>> solvers;
    for (const solution_file& solution : solutions) {
      if (std::string name = member_at(solution, level);
          !name.empty() && !solution.key.number.empty())
        solvers[solution.key.id()].insert(std::move(name));
    }
    std::size_t shared = 0;
    for (const auto& entry : solvers) shared += entry.second.size() - 1;
    if (shared > best.first) best = {shared, level};
  }
  for (solution_file& solution : solutions)
    solution.member = best.first > 0 ? member_at(solution, best.second) : "";
}

}  // namespace gyre::cli
