// The problems of other tools: a folder of testcase.ac, and an ICPC package.
#pragma once

#include <filesystem>

#include "cli/commands.hpp"

namespace gyre::cli {

bool is_tool_folder(const std::filesystem::path& folder);

/// The checkout of testcase.ac that the flag or GYRE_TESTCASE_AC names; or empty.
/// Throws failure if it is none.
std::filesystem::path testcase_ac_checkout(const key_flags& keys);

/// The checkout's folder for the Baekjoon problem `number`; or empty.
std::string testcase_ac_folder(const std::string& number, const key_flags& keys);

/// Its paths are from the working folder. Throws failure if gyre cannot judge as that tool would.
problem_file read_tool_folder(const std::filesystem::path& folder, const key_flags& keys);

}  // namespace gyre::cli
