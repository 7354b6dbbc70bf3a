// From what the user typed, or what gyre found, to a problem: a built-in one, a problem file, a
// statement, another tool's folder, or only flags and samples.
#pragma once

#include <memory>
#include <string>

#include "cli/commands.hpp"
#include "engine/helper.hpp"

namespace gyre::cli {

using problem_ptr = std::shared_ptr<const problem>;

inline bool is_problem_file(const std::string& name) {
  return name.ends_with(".toml") || name.ends_with(".TOML");
}

/// Whether `name` is a problem file, a statement or another tool's folder.
bool is_problem_path(const std::string& name);

/// What a problem of the user's own is made from.
struct problem_source {
  std::string path;  ///< empty if there are only flags and samples
  std::string id = path;
  /// Samples of oj or cph may lie beside these. If there are several, they are to be compared.
  std::vector<std::string> solutions = {};
  gyre::judge judge = gyre::judge::none;  ///< unless the problem names one
  /// If gyre found the problem by itself, the folder that its programs must lie in.
  std::string found_in = {};
};

problem_ptr problem_from(const problem_source& source, const console& user, const key_flags& keys,
                         const check_arguments* checking, bool makes_inputs = true);

/// How a problem's own programs are to be built. `check` itself tells of a missing sandbox.
engine::settings_source settings_for(const console& user, const check_arguments* checking);

/// Throws failure, with a suggestion if there is no such problem. `name` is empty for the problem
/// that flags and samples make by themselves.
problem_ptr problem_named(const std::string& name, const console& user, const key_flags& keys = {},
                          const check_arguments* checking = nullptr, bool makes_inputs = true);

}  // namespace gyre::cli
