#include "cli/named_problem.hpp"

#include "cli/sample_files.hpp"
#include "cli/statement_problem.hpp"
#include "cli/tool_folders.hpp"
#include "engine/own_programs.hpp"
#include "engine/own_source.hpp"
#include "host/host.hpp"
#include "packs/rotation/registry.hpp"

namespace gyre::cli {
namespace {

namespace fs = std::filesystem;

problem_file read_problem_file(const std::string& path, const console& user, bool makes_inputs,
                               const function_finder& find) {
  std::error_code unknown;
  if (fs::file_size(path, unknown) > largest_problem_file && !unknown) {
    throw failure(message{"cli.problem-file-too-large",
                          {{"path", path}, {"size", largest_problem_file >> 10}}});
  }
  try {
    return parse_own_problem_file(
        languages::decode_source(host::read_file(path, largest_problem_file)), makes_inputs, find);
  } catch (const input_error& broken) {
    user.error_in(path, broken);
    throw already_reported{};
  }
}

/// A file's paths are from its folder, and those of the flags from the working folder.
void override_keys(const key_flags& given, const fs::path& folder, problem_file& declared) {
  for (std::string& path : declared.references) path = (folder / path).string();
  if (!given.references.empty()) declared.references = given.references;
  const auto settle = [&](std::string& path, const std::string& flag) {
    if (!flag.empty() || !path.empty()) path = flag.empty() ? (folder / path).string() : flag;
  };
  settle(declared.generator, given.generator);
  settle(declared.checker, given.checker);
  settle(declared.validator, given.validator);
  if (!given.generator.empty()) declared.folder.more_generators.clear();
  if (!given.validator.empty()) declared.folder.more_validators.clear();
  if (given.tolerance) declared.answer.tolerance = given.tolerance;
  if (!given.answers.empty()) declared.answer.answers = answers_named(given.answers);
  if (!given.judge.empty()) declared.judge = judge_named(given.judge);
  if (declared.function) declared.function->judge = declared.judge;
}

/// For a problem that brings programs which the user did not name, and may not have read.
void vet_programs(const problem_source& source, const problem_file& declared,
                  const fs::path& folder, const check_arguments* checking) {
  std::vector<std::string> programs = declared.references;
  programs.insert(programs.end(), {declared.generator, declared.checker, declared.validator});
  std::erase(programs, "");
  for (const std::string& path : programs) {
    if (is_problem_file(source.path) && !host::holds(source.found_in, folder / path))
      throw failure(message{"cli.program-outside", {{"path", source.path}, {"program", path}}});
  }
  if ((programs.empty() && declared.folder.tests.empty()) ||
      (checking != nullptr && checking->no_sandbox))
    return;
  if (const std::optional<message> refusal = host::why_no_sandbox()) {
    throw failure(
        message{checking != nullptr ? "check.programs-need-sandbox" : "cli.programs-need-sandbox",
                {{"path", source.path},
                 {"reason", message{"check.sandbox-refused", {{"text", *refusal}}}}}});
  }
}

/// The problem that a statement and the samples amount to, or the samples alone.
problem_file inferred_problem(const problem_source& source, const console& user,
                              const key_flags& keys, const check_arguments* checking) {
  problem_file saved;
  for (const fs::path& place : saved_samples_of(source.solutions)) add_saved_samples(place, saved);
  if (source.path.empty() && (saved.samples.empty() || !keys.generator.empty())) return saved;

  engine::reading_request request{
      .references = keys.references,
      .solution = source.solutions.empty() ? "" : source.solutions.back(),
      .settings = settings_for(user, checking)};
  request.known.samples = saved.answered;
  request.known.judge = saved.judge != judge::none ? saved.judge : source.judge;
  for (const std::string& path :
       checking != nullptr ? checking->inputs : std::vector<std::string>{}) {
    if (const auto sample = sample_at(path, !keys.references.empty()))
      request.known.samples.push_back(*sample);
  }
  engine::problem_reading read = read_statement_at(source.path, request);
  if (!read.declared && source.path.empty()) return saved;
  if (!read.declared)
    throw failure(message{"statement.unreadable",
                          {{"path", source.path},
                           {"reason", *read.draft.why_unreadable},
                           {"word", as_word(source.path)}}});
  if (saved.states_seconds) set_limits(saved.seconds, double(saved.megabytes), *read.declared);
  return std::move(*read.declared);
}

}  // namespace

bool is_problem_path(const std::string& name) {
  return is_problem_file(name) || is_statement(name) || is_tool_folder(name);
}

engine::settings_source settings_for(const console& user, const check_arguments* checking) {
  return [&user, checking] {
    host::catch_interrupts();
    const std::optional<message> refusal = host::why_no_sandbox();
    if (refusal && checking == nullptr) {
      const message reason{"check.sandbox-refused", {{"text", *refusal}}};
      user.note(make_note("no-sandbox", {{"reason", reason}}).text);
    }
    languages::build_settings settings;
    settings.sandboxed = !refusal && (checking == nullptr || !checking->no_sandbox);
    settings.warm = checking == nullptr || !checking->no_warm;
    return settings;
  };
}

problem_ptr problem_from(const problem_source& source, const console& user, const key_flags& keys,
                         const check_arguments* checking, bool makes_inputs) {
  const bool is_file = is_problem_file(source.path);
  const bool is_folder = is_tool_folder(source.path);
  const fs::path folder = is_file ? fs::path{source.path}.parent_path() : "";
  // With no reference, it is the solution that shows how it is to be called.
  const function_finder find = [&](const problem_file& file, const function_keys& named) {
    fs::path program = source.solutions.empty() ? "" : source.solutions.back();
    if (!file.references.empty()) program = folder / file.references.front();
    if (!keys.references.empty()) program = keys.references.front();
    return engine::function_in_file(program, named);
  };
  problem_file declared;
  if (is_file) {
    declared = read_problem_file(source.path, user, makes_inputs, find);
  } else if (is_folder) {
    declared = read_tool_folder(source.path, keys);
  } else {
    declared = inferred_problem(source, user, keys, checking);
    if (!declared.is_inferred) declare_function(declared, {}, find);
  }
  if (is_folder || (is_file && !source.found_in.empty()))
    vet_programs(source, declared, folder, checking);
  if (declared.judge == judge::none) declared.judge = source.judge;
  override_keys(keys, folder, declared);
  std::string id = source.id.empty() ? declared.generator : source.id;
  if (checking != nullptr) {
    for (const std::string& path : checking->inputs) {
      if (id.empty()) id = display_name(path);
      std::optional<answered_sample> sample = sample_at(path, !declared.references.empty());
      if (!sample) continue;
      if (declared.input.variables.empty()) declared.samples.push_back(sample->input);
      declared.answered.push_back(std::move(*sample));
    }
    if (is_file) add_samples_beside(source.path, declared, user);
  }
  if (id.empty()) throw failure(message{"cli.no-inputs"});
  return engine::own_problem(id, std::move(declared), settings_for(user, checking));
}

problem_ptr problem_named(const std::string& name, const console& user, const key_flags& keys,
                          const check_arguments* checking, bool makes_inputs) {
  problem_source source{name};
  const bool is_built_in = find_problem(name) != nullptr;
  if (!is_built_in && !is_problem_path(name)) source.path = testcase_ac_folder(name, keys);
  if (is_built_in || (source.path.empty() && (!name.empty() || checking == nullptr))) {
    if (name.ends_with(".zip") || (!is_built_in && fs::is_directory(name)))
      throw failure(message{"cli.not-a-problem-folder", {{"path", name}}});
    const problem& known = built_in_named(name);
    if (keys.any()) throw failure(message{"cli.keys-of-own"});
    return {problem_ptr{}, &known};
  }
  if (checking != nullptr && checking->run.empty() && !checking->operands.empty())
    source.solutions = {checking->operands.back()};
  return problem_from(source, user, keys, checking, makes_inputs);
}

}  // namespace gyre::cli
