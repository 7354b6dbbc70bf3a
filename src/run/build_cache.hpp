// Finished builds, kept by their whole recipe. The cache is disposable, so nothing here throws:
// a cache that cannot be read or written only means building again.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace gyre::languages {

/// A compiler may list the other files that it read in a file of this name, as a rule for make.
inline constexpr const char* inputs_list = ".gyre-inputs";

/// Copies the files built from `recipe` into `folder`. Returns false if there are none, if they
/// are damaged, or if a listed input has changed.
bool restore_build(const std::string& recipe, const std::filesystem::path& folder);

/// Safe beside other processes that store or restore the same recipe.
void store_build(const std::string& recipe, const std::filesystem::path& folder);

/// The same for files that are too large to copy for each use, and that compilers read in place.
std::optional<std::filesystem::path> find_shared(const std::string& recipe);
void store_shared(const std::string& recipe, const std::filesystem::path& folder);

/// The text that was last stored for `recipe`; empty if there is none.
std::string restore_text(const std::string& recipe);
void store_text(const std::string& recipe, std::string_view text);

/// Whether this was asked of `recipe` lately. Never so where the cache cannot be written.
bool was_wanted_before(const std::string& recipe);

}  // namespace gyre::languages
