#include "cli/tool_folders.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "base/patterns.hpp"
#include "base/replaced.hpp"
#include "check/grading.hpp"
#include "cli/problem_key.hpp"
#include "cli/sample_files.hpp"
#include "cli/yaml_file.hpp"
#include "host/host.hpp"
#include "languages/registry.hpp"
#include "run/analyser.hpp"

namespace gyre::cli {
namespace {

namespace fs = std::filesystem;
using word_list = std::vector<std::string>;

constexpr const char* testlib_folder = "third_party/testlib";

/// At any depth, in order of path. A link counts only if it stays in the problem's folder.
std::set<fs::path> files_under(const fs::path& root, const char* part) {
  std::set<fs::path> files;
  std::error_code absent;
  for (const auto& entry : fs::recursive_directory_iterator{root / part, absent}) {
    if (entry.is_regular_file() && host::holds(root, entry.path())) files.insert(entry.path());
  }
  return files;
}

bool is_runnable(const fs::path& path) { return languages::language_by_extension(path) != nullptr; }

bool has_word(const word_list& words, const char* word) {
  return std::count(words.begin(), words.end(), word) > 0;
}

/// The first word, if it is a number that a limit could be.
std::optional<double> limit_in(const word_list& words) {
  const std::optional<double> value = words.empty() ? std::nullopt : number_in(words.front());
  return value > 0 && value <= 1e6 ? value : std::nullopt;
}

/// One reference is enough, so take the one that is likely to be quickest.
void choose_reference(const std::vector<fs::path>& accepted, problem_file& file) {
  for (const languages::language& language : languages::all_languages()) {
    for (const fs::path& path : accepted) {
      if (file.references.empty() && languages::language_by_extension(path) == &language)
        file.references = {path.string()};
    }
  }
}

void add_program(const std::string& path, std::string& first, word_list& more) {
  (first.empty() ? first : more.emplace_back()) = path;
}

std::string testlib_for(const fs::path& folder, const key_flags& keys) {
  for (fs::path above = fs::weakly_canonical(folder); above.has_relative_path();) {
    above = above.parent_path();
    if (fs::exists(above / testlib_folder)) return (above / testlib_folder).string();
  }
  const fs::path checkout = testcase_ac_checkout(keys);
  return checkout.empty() ? "" : (checkout / testlib_folder).string();
}

problem_file read_testcase_ac(const fs::path& folder, const key_flags& keys) {
  yaml_settings said = read_yaml(folder / "metadata.yaml");
  problem_file file;
  file.title = fmt::format("{}", fmt::join(said["title"], " "));
  if (!said["externalLink"].empty()) file.judge = judge_of(site_named(said["externalLink"][0]));
  set_limits(limit_in(said["timeLimitMs"]).value_or(0) / 1000,
             limit_in(said["memoryLimitMb"]).value_or(0), file);
  if (!has_word(said["isSpecialJudge"], "true"))
    file.answer = {.answers = answers::unique, .tolerance = 0, .blanks = blanks::alike};
  if (has_word(said["outputOnly"], "true")) file.samples = {""};
  std::vector<fs::path> accepted;
  for (const fs::path& path : files_under(folder, "")) {
    const std::string name = path.filename().string();
    const fs::path answer = folder / replaced(name, ".in", ".out");
    if (name == "checker.cpp") file.checker = path.string();
    if (name == "validator.cpp") file.validator = path.string();
    if (name.starts_with("correct")) accepted.push_back(path);
    if (name.starts_with("generator") && is_runnable(path))
      add_program(path.string(), file.generator, file.folder.more_generators);
    if (name.starts_with("singlegen") && is_runnable(path))
      file.folder.tests.push_back({.input = path.string(), .is_program = true});
    if (is_runnable(path) || languages::mentions(name, {".out"})) continue;
    if (answer != path && fs::is_regular_file(fs::symlink_status(answer))) {
      add_sample({check::normalized(text_at(path)), text_at(answer), path.string()}, file);
    } else if (name.starts_with("testcase") || answer != path) {
      file.folder.tests.push_back({path.string()});
    }
  }
  choose_reference(accepted, file);
  file.folder.library = testlib_for(folder, keys);
  if (file.folder.library.empty() && !file.validator.empty() && !fs::exists(folder / "testlib.h") &&
      languages::mentions(text_at(file.validator), {"testlib.h"}))
    throw failure(message{"folder.no-testlib", {{"path", folder.string()}}});
  return file;
}

/// A package's program is a file, or a folder. Empty if gyre cannot run it.
fs::path main_file_of(const fs::path& root, const fs::path& program) {
  if (!host::holds(root, program)) return {};
  if (!fs::is_directory(program)) return is_runnable(program) ? program : "";
  std::vector<fs::path> sources;
  for (const fs::path& path : files_under(program, "")) {
    if (is_runnable(path)) sources.push_back(path);
  }
  if (sources.size() > 1) {
    std::erase_if(sources, [](const fs::path& path) {
      return !languages::mentions(path.stem().string(), {"main", "Main"}) &&
             !languages::mentions(text_at(path), {" main(", " main ("});
    });
  }
  return sources.size() == 1 ? sources.front() : "";
}

std::vector<fs::path> programs_in(const fs::path& root, const char* part) {
  std::vector<fs::path> programs;
  for (const fs::path& path : entries_of(root / part)) {
    const std::string extension = path.extension().string();
    if (extension != ".h" && extension != ".hpp" && extension != ".md")
      programs.push_back(main_file_of(root, path));
  }
  return programs;
}

/// gyre's own export puts a script in front of a program of testlib's kind, to translate for it.
void note_protocol(const fs::path& program, word_list arguments, problem_file& file) {
  const fs::path script = program.parent_path() / "run";
  if (!fs::is_regular_file(script) || !languages::mentions(text_at(script), {"case $? in\n  0"}))
    file.folder.icpc_arguments[program.string()] = std::move(arguments);
}

answer_rule default_validator(const word_list& flags) {
  answer_rule rule{.answers = answers::unique, .tolerance = 0, .relative_tolerance = 0};
  rule.blanks = has_word(flags, "space_change_sensitive") ? blanks::exact : blanks::ignored;
  rule.ignores_case = !has_word(flags, "case_sensitive");
  for (std::size_t i = 0; i < flags.size(); ++i) {
    if (flags[i] == "case_sensitive" || flags[i] == "space_change_sensitive") continue;
    const std::vector<std::string> kind =
        first_match(flags[i], "^float_(absolute_|relative_|)tolerance$");
    const std::optional<double> error =
        i + 1 < flags.size() ? number_in(flags[i + 1]) : std::nullopt;
    if (kind.empty() || !(error >= 0))
      throw failure(message{"folder.unknown-flag", {{"word", flags[i]}}});
    if (kind[1] != "relative_") rule.tolerance = error;
    if (kind[1] != "absolute_") rule.relative_tolerance = error;
    ++i;
  }
  return rule;
}

/// The arguments that a test's groups give the "input" or "output" validators; the nearest count.
word_list group_arguments(const fs::path& root, fs::path group, const std::string& which) {
  for (; group != root && group.has_relative_path(); group = group.parent_path()) {
    yaml_settings said = read_yaml(group / "test_group.yaml");
    said.merge(read_yaml(group / "testdata.yaml"));
    for (const char* const key : {"_validator_args", "_validator_flags"}) {
      if (said.contains(which + key)) return said[which + key];
    }
  }
  return {};
}

/// Adds the tests, and gives the arguments that they all have for the output validator.
word_list add_package_tests(const fs::path& root, problem_file& file) {
  std::set<word_list> arguments;
  for (const char* const part : {"data/sample", "data/secret"}) {
    for (const fs::path& path : files_under(root, part)) {
      const fs::path answer = fs::path{path}.replace_extension(".ans");
      if (path.extension() != ".in") continue;
      if (!fs::is_regular_file(answer) || !host::holds(root, answer))
        throw failure(message{"folder.no-answer", {{"path", path.string()}}});
      if (part == std::string_view{"data/sample"}) {
        add_sample({text_at(path), text_at(answer), path.string()}, file);
      } else {
        file.folder.tests.push_back({path.string(), answer.string()});
        arguments.insert(group_arguments(root, path.parent_path(), "output"));
      }
    }
  }
  if (arguments.size() > 1) throw failure(message{"folder.unlike-groups"});
  return arguments.empty() ? group_arguments(root, root / "data/sample", "output")
                           : *arguments.begin();
}

std::optional<double> package_seconds(const fs::path& root, yaml_settings& said) {
  std::optional<double> seconds = limit_in(said["limits/time_limit"]);
  for (const auto& [name, pattern] : {std::pair{".timelimit", R"(([\d.]+))"},
                                      {"domjudge-problem.ini", R"(timelimit\W+(\d[\d.]*))"}}) {
    if (seconds || !fs::is_regular_file(root / name)) continue;
    if (const word_list found = first_match(text_at(root / name), pattern); !found.empty())
      seconds = limit_in({found[1]});
  }
  return seconds;
}

problem_file read_package(const fs::path& root) {
  yaml_settings said = read_yaml(root / "problem.yaml");
  if (has_word(said["validation"], "interactive") || has_word(said["type"], "interactive") ||
      has_word(said["type"], "multi-pass"))
    throw failure(message{"own.interactive"});
  problem_file file;
  file.title = fmt::format("{}", fmt::join(said[said.contains("name") ? "name" : "name/en"], " "));
  file.seconds = 5;  // The format derives a limit that it does not state, so leave room.
  set_limits(package_seconds(root, said).value_or(0),
             limit_in(said["limits/memory"]).value_or(2048), file);
  word_list flags = said["validator_flags"];
  for (const std::string& flag : add_package_tests(root, file)) flags.push_back(flag);
  file.folder.is_package = !file.folder.tests.empty();
  choose_reference(programs_in(root, "submissions/accepted"), file);

  // Only all of its validators together can vouch for an input that gyre has shrunk.
  const std::vector<fs::path> validators = programs_in(root, "input_validators");
  for (const fs::path& path : validators) {
    if (std::count(validators.begin(), validators.end(), fs::path{}) > 0) break;
    add_program(path.string(), file.validator, file.folder.more_validators);
    note_protocol(path, group_arguments(root, root / "data/secret", "input"), file);
  }

  const bool is_new = fs::is_directory(root / "output_validator");
  if (!is_new && !has_word(said["validation"], "custom")) {
    file.answer = default_validator(flags);
    return file;
  }
  const std::vector<fs::path> checkers =
      is_new ? std::vector{main_file_of(root, root / "output_validator")}
             : programs_in(root, "output_validators");
  if (checkers.size() != 1 || checkers.front().empty())
    throw failure(message{"folder.no-checker", {{"path", root.string()}}});
  file.checker = checkers.front().string();
  flags.insert(flags.begin(), "./");  // for its feedback
  note_protocol(checkers.front(), flags, file);
  return file;
}

}  // namespace

bool is_tool_folder(const fs::path& folder) {
  std::error_code absent;
  return !folder.empty() && (fs::exists(folder / "problem.yaml", absent) ||
                             fs::exists(folder / "metadata.yaml", absent));
}

fs::path testcase_ac_checkout(const key_flags& keys) {
  fs::path checkout = keys.testcase_ac;
  if (checkout.empty()) checkout = host::environment("GYRE_TESTCASE_AC").value_or("");
  if (!checkout.empty() && !fs::is_directory(checkout / "testcase"))
    throw failure(message{"folder.no-checkout", {{"path", checkout.string()}}});
  return checkout;
}

std::string testcase_ac_folder(const std::string& number, const key_flags& keys) {
  if (number.empty() || number.find_first_not_of("0123456789") != std::string::npos) return "";
  const fs::path checkout = testcase_ac_checkout(keys);
  const fs::path folder = checkout / "testcase" / "boj" / number;
  return !checkout.empty() && is_tool_folder(folder) ? folder.string() : "";
}

problem_file read_tool_folder(const fs::path& folder, const key_flags& keys) {
  const fs::path root = (folder / "").parent_path();  // without a slash at its end
  problem_file file =
      fs::exists(root / "problem.yaml") ? read_package(root) : read_testcase_ac(root, keys);
  file.korean_title = file.title;
  const auto size_of = [](const stored_test& test) {
    return std::pair{test.is_program, fs::file_size(test.input)};
  };
  std::stable_sort(file.folder.tests.begin(), file.folder.tests.end(),
                   [&](auto& a, auto& b) { return size_of(a) < size_of(b); });
  return file;
}

}  // namespace gyre::cli
