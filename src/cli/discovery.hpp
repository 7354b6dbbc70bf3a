// Finding the solutions in a folder.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "cli/problem_key.hpp"
#include "engine/peer_group.hpp"

namespace gyre::cli {

struct solution_file {
  std::string path;
  std::string root = {};  ///< the folder that the user named; empty if they named the file
  problem_key key = {};
  const gyre::problem* problem = nullptr;
  std::string source = {};  ///< what --problem would take for it; empty if nothing need be said
  std::optional<note> why_not = {};  ///< if it is not to be checked
  std::shared_ptr<engine::peer_group> peers = {};
  std::string member = {};    ///< of a study group, if the folders show one
  bool is_unchanged = false;  ///< so it is not checked, though others may be compared with it
};

struct passed_over {
  std::string path;
  std::string_view reason;  ///< the end of a message's id, after "check.skip."
};

struct folder_contents {
  std::vector<solution_file> solutions;
  std::vector<passed_over> others;
};

/// Adds those at every depth but that of hidden folders and of `avoided`, in order of path. With
/// `any_language`, every file counts as source.
void find_solutions(const std::filesystem::path& folder, const std::filesystem::path& avoided,
                    bool any_language, folder_contents& found);

}  // namespace gyre::cli
