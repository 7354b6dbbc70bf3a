// Files that are dropped on gyre.exe, which then gets their paths and a window of its own.
#pragma once

#include "cli/console.hpp"

namespace gyre::cli {

/// Whether the arguments are only paths, with folders, that exist. None of gyre's commands looks
/// like that.
bool is_drop(const std::vector<std::string>& words);

/// The arguments that check `paths` and show the report. Asks for the problem if it cannot tell.
std::vector<std::string> command_for_drop(std::vector<std::string> paths, const console& user);

/// Waits for Enter if the window would close with gyre, and what it says be lost.
void hold_window_open(const console& user);

}  // namespace gyre::cli
