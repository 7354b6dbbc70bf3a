#pragma once

#include <cstddef>
#include <filesystem>
#include <span>
#include <string_view>

namespace gyre::languages {

enum class runtime { native, java, kotlin, python, node, custom };

/// A language with the judge's settings for it.
struct language {
  std::string_view id;
  languages::runtime runtime;
  std::string_view extensions;  ///< separated by spaces; the first is used for the copy
  std::string_view tool;        ///< the compiler or interpreter
  std::string_view install;     ///< the command that installs it
  /// For the compiler of a native language; for the interpreter or JVM of the others.
  std::string_view flags;
  double time_factor = 1;
  double extra_seconds = 0;
  std::size_t memory_factor = 1;
  std::size_t extra_megabytes = 0;
};

/// Those that gyre can build and run by itself.
std::span<const language> all_languages();

/// For a command of the user's own.
const language& custom_language();

/// By id or common name, or null.
const language* find_language(std::string_view name);

const language* language_by_extension(const std::filesystem::path& path);

/// From telltale words, for a file with no known extension. Null if there are none.
const language* language_by_content(std::string_view source);

}  // namespace gyre::languages
