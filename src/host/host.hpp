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

enum class stream { input, output, errors };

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

std::filesystem::path own_executable();

/// The processors that this process may use.
std::size_t usable_cores();

/// Thrown where gyre waits, once it has been told to stop.
class interrupted : public std::exception {};

/// Turns a closed pipe or a full quota into a failed write, where they would kill the process.
void report_failed_writes();

/// From now on Ctrl-C and its like unwind through `interrupted`, so that destructors clean up.
void catch_interrupts();
void throw_if_interrupted();

/// Ends the process by the signal that interrupted it, as a shell expects.
[[noreturn]] void die_of_interrupt();

/// Throws `interrupted` if that comes first.
void wait_until_readable(int descriptor);

}  // namespace gyre::host
