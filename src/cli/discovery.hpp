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

/// The number of a problem that gyre does not have, if `path` holds one nearer its end than any of
/// `problems`; or else "". That is four or five digits that are no year and start with no zero.
/// The part that `path` shares with `base` is left out: its numbers may be a course's or a user's.
std::string unsupported_in_path(const std::filesystem::path& path,
                                const std::filesystem::path& base,
                                std::span<const problem* const> problems);

struct solution_file {
  std::string path;
  const gyre::problem* problem;
};

struct passed_over {
  std::string path;
  std::string_view reason;  ///< the end of a message's id, after "check.skip."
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
