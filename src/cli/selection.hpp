// Which of a folder's solutions to check, and whose they are.
#pragma once

#include <set>

#include "cli/discovery.hpp"

namespace gyre::cli {

/// Whether `glob` matches some run of whole names in `path`. `*` and `?` keep within a name, `**`
/// does not, and all else stands for itself, as folders are often called "[17822] ...".
bool is_excluded(const std::filesystem::path& path, std::string_view glob);

/// The files under `folder` that git sees as changed or new since it parted from `revision`, as
/// canonical paths. Throws failure if git cannot say.
std::set<std::filesystem::path> changed_files(const std::filesystem::path& folder,
                                              const std::string& revision);

/// Gives each solution its member, if the paths show any: the level of folder or file whose names
/// most often have a problem in common. Weeks and difficulties have none.
void assign_members(std::vector<solution_file>& solutions);

}  // namespace gyre::cli
