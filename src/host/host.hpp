// This process and its surroundings: standard streams, terminal, environment and signals.
#pragma once

#include <cstddef>
#include <exception>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gyre::host {

/// The first call of main(). Does not return if the host has started this executable as a helper
/// of its own. From then on a closed pipe or a full quota is a failed write, and ends nothing.
void start(int count, char** words);

/// Judges run Linux. Elsewhere a program must be helped to behave as it would there.
enum class platform { gnu_linux, posix, macos, windows };

platform own_platform();
inline bool is_like_judge() { return own_platform() == platform::gnu_linux; }
inline bool is_windows() { return own_platform() == platform::windows; }

/// Whether the terminal was opened for gyre alone, as when a file is dropped on it, and so will
/// close with it.
bool owns_terminal();

/// The name of the user's locale, such as "ko_KR", where no variable says it. It may be empty.
std::string system_locale();

/// Shows a page in the user's browser. Throws os_error.
void open_in_browser(const std::filesystem::path& page);

enum class stream { input, output, errors };

/// Throws os_error if the write fails.
void write_output(std::string_view bytes);
void write_errors(std::string_view bytes) noexcept;

bool is_terminal(stream which);

/// The terminal's width, or 0 if there is none.
std::size_t terminal_columns();

/// $COLUMNS, or else the terminal's width, or else 100.
std::size_t terminal_width();

/// The variable's value, unless it is unset or empty.
std::optional<std::string> environment(const char* name);

/// Every variable, as NAME=value.
std::vector<std::string> whole_environment();

/// Where `name` leads: the path itself if it has a slash, or else the first match in $PATH.
std::optional<std::filesystem::path> find_program(const std::string& name);

/// What stands between the folders of PATH, or of a class path.
inline char list_separator() { return is_windows() ? ';' : ':'; }

/// PATH=..., with `first` and then the user's own folders, or only the system's.
std::string search_path(const std::vector<std::filesystem::path>& first, bool users_own);

/// The command that has the shell run `script`, in which {} stands for the file `name`. On Windows
/// that must hold no %.
std::vector<std::string> shell_command(std::string script, const std::string& name);

std::optional<std::filesystem::path> home_folder();

/// Where programs keep what they can make again.
std::optional<std::filesystem::path> cache_folder();

/// The processors that this process may use.
std::size_t usable_cores();

/// Thrown where gyre waits, once it has been told to stop.
class interrupted : public std::exception {};

/// From now on Ctrl-C and its like unwind through `interrupted`, so that destructors clean up.
void catch_interrupts();
void throw_if_interrupted();

/// Ends the process by the signal that interrupted it, as a shell expects.
[[noreturn]] void die_of_interrupt();

}  // namespace gyre::host
