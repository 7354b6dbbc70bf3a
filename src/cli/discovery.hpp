// Finding the solutions in a folder, and the problem that each one is for.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "problems/problem.hpp"

namespace gyre::cli {

/// The problem whose number stands in `path`, nearest its end; null if there is none, or if that
/// part of the path names several.
const problem* problem_in_path(const std::filesystem::path& path,
                               std::span<const problem* const> problems);

struct solution_file {
  std::string path;
  const gyre::problem* problem;
};

struct passed_over {
  std::string path;
  std::string_view reason;  ///< "not-source", "no-problem", "other-problem", "link" or "unreadable"
};

struct folder_contents {
  std::vector<solution_file> solutions;
  std::vector<passed_over> others;
};

/// Looks at every depth but that of hidden folders, in order of path. With `given`, files that
/// name no problem are taken for it. With `any_language`, every file counts as source.
folder_contents find_solutions(const std::filesystem::path& folder, const problem* given,
                               std::span<const problem* const> problems, bool any_language);

}  // namespace gyre::cli
