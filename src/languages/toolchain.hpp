#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "languages/language.hpp"

namespace gyre::languages {

namespace fs = std::filesystem;

/// An installed compiler or interpreter, seen through any version manager's shims.
struct toolchain {
  fs::path tool;
  fs::path java;   ///< for the JVM languages
  fs::path javac;  ///< empty if only a Java runtime is installed
  /// What the sandbox must show for it to work.
  std::vector<fs::path> visible;
  std::vector<std::string> environment;
  /// Changes when the toolchain does.
  std::string identity;
};

/// Finds `chosen`, or the language's usual tool if that is empty. Throws failure if it is missing.
toolchain find_toolchain(const language& wanted, const std::string& chosen);

/// What the sandbox must show to run `program`: the parts of its installation, and never a whole
/// folder that may hold the user's other files.
std::vector<fs::path> installation_of(const fs::path& program);

}  // namespace gyre::languages
