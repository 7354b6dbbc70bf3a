// What differs for a program whose problem is the user's own, and may have no known judge.
#pragma once

#include "run/solution.hpp"

namespace gyre::engine {

/// The function of the program at `path`, as function_finder says. Nothing if it cannot be read.
std::optional<shown_function> function_in_file(const std::filesystem::path& path,
                                               const function_keys& keys);

/// Throws cannot_check if the file holds only a function, and the problem gives gyre none to call.
void require_whole_program(const languages::solution& checked);

/// Throws cannot_check if a compiler's or a run's `errors` ask for a library that some judges have.
void require_judges_libraries(std::string_view errors);

/// Builds it under the usual standard or else, as judges differ, under the newest. Leaves the flags
/// that worked in its settings. Throws the first compile_failure.
languages::program build_for_any_judge(languages::solution& checked,
                                       std::string_view more_flags = "");

/// The headers, modules and classes that a program names, and those that they name. They lie beside
/// it, or in the library of its problem's folder.
std::vector<languages::source_file> files_named_by(const languages::solution& generator);

}  // namespace gyre::engine
