#include "cli/problem_finder.hpp"

#include <algorithm>
#include <map>

#include "base/patterns.hpp"
#include "base/replaced.hpp"
#include "base/text.hpp"
#include "cli/sample_files.hpp"
#include "cli/tool_folders.hpp"
#include "host/os_message.hpp"
#include "languages/registry.hpp"

namespace gyre::cli {
namespace {

namespace fs = std::filesystem;
using solution_group = std::vector<solution_file*>;

fs::path base_of(const solution_file& solution) {
  return solution.root.empty() ? "." : solution.root;
}

/// Gives it its key, and its built-in problem if it has one.
void recognise(solution_file& solution, const problem* given) {
  if (solution.path.empty()) return;  // --run needs no file.
  solution.key = key_of(solution.path, base_of(solution));
  if (!unsupported_in_path(solution.path, base_of(solution), given).empty()) return;
  const std::vector<const problem*> fitting = problems_of(solution.path, given == nullptr);
  if (fitting.size() == 1) {
    solution.problem = fitting.front();
    solution.key = {"", solution.problem->id()};
  } else if (fitting.size() > 1 && given == nullptr && !solution.why_not) {
    solution.why_not = {"unknown-problem",
                        message{"check.several-problems",
                                {{"one", fitting[0]->id()}, {"other", fitting[1]->id()}}}};
  }
}

/// A folder may hold other problems than the one that was named. Files that name none are for it.
void take_for_given(const std::string& name, check_targets& targets) {
  const problem& given = *targets.given;
  const bool is_own = given.own() != nullptr;
  problem_key wanted =
      key_of(fs::is_directory(name) ? fs::path{name} / "README" : fs::path{name}, ".");
  if (is_own && wanted.number.empty()) wanted = key_of(given.file().title + ".toml", ".");
  std::set<std::string> ids;
  for (const solution_file& solution : targets.solutions) ids.insert(solution.key.id());
  ids.erase("");
  const auto is_for_it = [&](const solution_file& solution) {
    const problem_key& key = solution.key;
    if (!is_own) {
      return solution.problem != nullptr ? solution.problem == &given
             : key.number.empty()
                 ? !is_of_other_site(solution.path)
                 : given.id().ends_with(key.number) &&
                       unsupported_in_path(solution.path, solution.root, &given).empty();
    }
    if (wanted.number.empty() && ids.size() < 2) return true;
    if (key.number.empty() && key.site.empty()) return true;
    if (!key.number.empty() && !wanted.number.empty())
      return key.number == wanted.number &&
             (key.site.empty() || wanted.site.empty() || key.site == wanted.site);
    const std::set titles{folded(given.file().title), folded(given.file().korean_title),
                          folded(fs::path{name}.stem().string())};
    const fs::path path = solution.path;
    const std::array names{path.stem().string(), path.parent_path().filename().string()};
    return std::any_of(names.begin(), names.end(), [&](const std::string& one) {
      const std::string title = folded(key.number.empty() ? one : replaced(one, key.number, ""));
      return !title.empty() && titles.contains(title);
    });
  };
  for (solution_file& solution : targets.solutions) {
    if (solution.root.empty() || is_for_it(solution)) {
      solution.problem = &given;
      solution.key = {"", given.id()};
      solution.source = name;
    } else if (!solution.why_not) {
      solution.why_not = {"another-problem", message{"check.skip.other-problem"}};
    }
  }
}

class problem_finder {
 public:
  problem_finder(const check_arguments& arguments, const console& user, check_targets& targets)
      : arguments_(arguments), user_(user), targets_(targets) {}

  /// The same for all solutions of one problem.
  std::string label_of(const solution_file& solution) {
    if (!solution.key.number.empty()) return solution.key.id();
    const fs::path path = solution.path;
    const std::vector<std::string> beside = documents_beside(solution);
    if (!cph_file_of(path).empty()) return solution.path;
    return beside.empty() ? (path.parent_path() / "test").string() : beside.front();
  }

  /// Takes the first source that can be read.
  void find(const std::string& label, const solution_group& group) {
    const problem_key& key = group.front()->key;
    problem_source source{.judge = judge_of(key.site),
                          .found_in = base_of(*group.front()).string()};
    for (const solution_file* solution : group) source.solutions.push_back(solution->path);
    std::optional<message> obstacle;
    for (const std::string& path : sources_for(group, source.solutions)) {
      source.path = fs::path{path}.lexically_normal().string();
      source.id = key.number.empty() && !path.empty() ? path : label;
      if (group.front()->root.empty() && !path.empty())
        source.found_in = fs::absolute(path).parent_path().string();
      try {
        targets_.problems.push_back(problem_from(source, user_, arguments_.keys, &arguments_));
      } catch (const already_reported&) {
        obstacle = obstacle.value_or(message{"check.broken-problem-file", {{"path", path}}});
        break;  // Its author would not want a guess in its place.
      } catch (const failure& error) {
        obstacle = obstacle.value_or(error.reason());
        continue;
      } catch (const std::system_error& error) {
        obstacle = obstacle.value_or(host::describe(error));
        continue;
      }
      for (solution_file* solution : group) {
        solution->problem = targets_.problems.back().get();
        solution->source = path;
      }
      if (targets_.is_group()) return;
      if (obstacle) user_.note(*obstacle);
      return user_.note(message{
          "check.problem-found",
          {{"path", path.empty() ? saved_samples_of(source.solutions).begin()->string() : path}}});
    }
    for (solution_file* solution : group) {
      solution->why_not = obstacle ? note{"unknown-problem", *obstacle} : why_no_problem(*solution);
    }
  }

 private:
  [[nodiscard]] note why_no_problem(const solution_file& solution) const {
    const std::string& number = solution.key.number;
    if (!solution.root.empty()) {
      return number.empty() && solution.key.site.empty()
                 ? note{"unknown-problem", message{"check.skip.no-problem"}}
                 : note{"unsupported-problem", message{"check.skip.unsupported"}};
    }
    if (!fs::exists(solution.path)) return {"unreadable", message{"os.missing"}};
    if (arguments_.keys.any()) return {"unknown-problem", message{"cli.no-inputs"}};
    return number.empty()
               ? make_note("unknown-problem")
               : make_note("unsupported-problem", {{"text", unsupported_problem(number)}});
  }

  /// The best first. An empty path stands for the samples alone.
  std::vector<std::string> sources_for(const solution_group& group,
                                       const std::vector<std::string>& paths) {
    std::vector<std::string> sources;
    for (const solution_file* solution : group) {
      for (const std::string& path : documents_beside(*solution)) {
        if (std::count(sources.begin(), sources.end(), path) == 0) sources.push_back(path);
      }
    }
    const auto statements = std::stable_partition(sources.begin(), sources.end(), [](auto& path) {
      return is_problem_file(path) || is_tool_folder(path);
    });
    // A statement has no answers of its own, and BaekjoonHub saves one beside every solution.
    const problem_key& key = group.front()->key;
    if (const std::string folder =
            testcase_ac_folder(key.is_baekjoons() ? key.number : "", arguments_.keys);
        !folder.empty())
      sources.insert(arguments_.keys.references.empty() ? statements : sources.end(), folder);
    if (!saved_samples_of(paths).empty() && is_of_one_problem(*group.front(), true))
      sources.emplace_back();
    return sources;
  }

  /// The problem files and statements that are named for it; or else those of its whole folder.
  std::vector<std::string> documents_beside(const solution_file& solution) {
    const fs::path path = solution.path;
    const fs::path folder = path.has_parent_path() ? path.parent_path() : ".";
    const std::set<fs::path> entries = entries_of(path.parent_path());
    std::vector<std::string> its_own;
    std::vector<std::string> shared;
    if (is_tool_folder(folder)) shared.push_back(folder.string());
    std::size_t problem_files = 0;
    for (const fs::path& entry : entries) {
      const std::string stem = folded(entry.stem().string());
      const bool is_file = is_problem_file(entry.string());
      // A project's settings are TOML too.
      if (is_file ? line_matching(small_text_at(entry), R"(^\s*title\s*=)") == 0
                  : !is_problem_path(entry.string()) || fs::is_directory(entry))
        continue;
      const std::string number = is_file ? key_of(entry, base_of(solution)).number : stem;
      problem_files += is_file ? 1 : 0;
      if (entry.stem() == path.stem() || (!number.empty() && number == solution.key.number)) {
        its_own.push_back(entry.string());
      } else if (is_file ? number.empty() && !is_named_for_a_program(entry, entries)
                         : stem == "readme" || stem == "statement" || stem == "problem" ||
                               stem == "문제") {
        shared.push_back(entry.string());
      }
    }
    if (problem_files > 1) std::erase_if(shared, is_problem_file);
    if (!shared.empty() && is_of_one_problem(solution, false))
      its_own.insert(its_own.end(), shared.begin(), shared.end());
    return its_own;
  }

  static bool is_named_for_a_program(const fs::path& document, const std::set<fs::path>& entries) {
    return std::any_of(entries.begin(), entries.end(), [&](const fs::path& entry) {
      return entry.stem() == document.stem() && languages::language_by_extension(entry) != nullptr;
    });
  }

  /// Whether no program beside it names another problem, so that what lies there is for this one.
  bool is_of_one_problem(const solution_file& solution, bool or_has_cph) {
    if (or_has_cph && !cph_file_of(solution.path).empty()) return true;
    const fs::path folder = fs::path{solution.path}.parent_path();
    const auto [known, is_new] = numbers_in_.try_emplace(folder);
    for (const fs::path& entry : is_new ? entries_of(folder) : std::set<fs::path>{}) {
      if (languages::language_by_extension(entry) != nullptr)
        known->second.insert(key_of(entry, base_of(solution)).number);
    }
    return std::all_of(known->second.begin(), known->second.end(), [&](const std::string& number) {
      return number.empty() || number == solution.key.number;
    });
  }

  const check_arguments& arguments_;
  const console& user_;
  check_targets& targets_;
  std::map<fs::path, std::set<std::string>> numbers_in_;
};

void add_peers(const check_arguments& arguments, const console& user, check_targets& targets) {
  std::map<const problem*, std::vector<std::string>> solvers;
  for (const solution_file& solution : targets.solutions) {
    const problem* const owner = solution.why_not ? nullptr : solution.problem;
    // A difference shows nothing where many answers are right.
    if (owner != nullptr && !owner->has_reference() && owner->makes_inputs() &&
        !owner->file().folder.is_package &&
        (owner->file().answer.answers != answers::many || !owner->file().checker.empty()))
      solvers[owner].push_back(solution.path);
  }
  for (const auto& [owner, paths] : solvers) {
    if (paths.size() < 2 || !arguments.run.empty()) continue;
    const auto peers =
        std::make_shared<engine::peer_group>(*owner, paths, settings_for(user, &arguments));
    for (solution_file& solution : targets.solutions) {
      if (solution.problem == owner) solution.peers = peers;
    }
  }
}

}  // namespace

void find_problems(const std::string& name, const check_arguments& arguments, const console& user,
                   check_targets& targets) {
  problem_finder finder{arguments, user, targets};
  std::map<std::string, solution_group> groups;
  for (solution_file& solution : targets.solutions) {
    recognise(solution, targets.given.get());
    if (targets.given) continue;
    if (arguments.keys.any())
      solution.problem = nullptr;  // The flags are for a problem of one's own.
    if (solution.problem == nullptr && !solution.why_not)
      groups[finder.label_of(solution)].push_back(&solution);
  }
  if (targets.given) take_for_given(name, targets);
  for (const auto& [label, group] : groups) {
    if (!std::all_of(group.begin(), group.end(), [](auto* one) { return one->is_unchanged; }))
      finder.find(label, group);
  }
  add_peers(arguments, user, targets);
}

}  // namespace gyre::cli
