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

enum class stream { input, output, errors };

/// The file by which any program can open its own standard stream.
std::filesystem::path path_of(stream which);

/// A file that swallows whatever is written to it.
std::filesystem::path null_device();

/// Whether `path` names a device or the like, which every program has.
bool is_device_path(std::string_view path);

/// Throws os_error if the write fails.
void write_output(std::string_view bytes);
void write_errors(std::string_view bytes) noexcept;

bool is_terminal(stream which);

/// $COLUMNS, or else the terminal's width, or else 100.
std::size_t terminal_width();

/// The variable's value, unless it is unset or empty.
std::optional<std::string> environment(const char* name);

/// Every variable, as NAME=value.
std::vector<std::string> whole_environment();

/// Where `name` leads: the path itself if it has a slash, or else the first match in $PATH.
std::optional<std::filesystem::path> find_program(const std::string& name);

/// PATH=..., with `first` and then the user's own folders, or only the system's.
std::string search_path(const std::vector<std::filesystem::path>& first, bool users_own);

/// The command that has the shell run `script`, in which {} stands for the file `name`.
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
