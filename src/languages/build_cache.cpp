#include "languages/build_cache.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <vector>

#include "host/files.hpp"
#include "host/host.hpp"

namespace gyre::languages {
namespace {

namespace fs = std::filesystem;

std::optional<fs::path> cache_folder() {
  const std::optional<fs::path> base = host::cache_folder();
  return base ? std::optional{*base / "gyre/builds"} : std::nullopt;
}

// The hash only finds an entry. The recipe stored in it is compared in full, so that no source
// can be made to pass for another.
std::string entry_name(const std::string& recipe) {
  return fmt::format("{:016x}", std::hash<std::string>{}(recipe));
}

void evict_oldest(const fs::path& cache) {
  constexpr std::size_t most_entries = 200;
  std::vector<std::pair<fs::file_time_type, fs::path>> entries;
  for (const fs::directory_entry& entry : fs::directory_iterator{cache}) {
    entries.emplace_back(entry.last_write_time(), entry.path());
  }
  if (entries.size() <= most_entries) return;
  std::sort(entries.begin(), entries.end());
  // Moved out first, so that no reader meets half an entry.
  const host::temporary_folder bin{cache};
  for (std::size_t i = 0; i < entries.size() - most_entries; ++i) {
    fs::rename(entries[i].second, bin.path() / entries[i].second.filename());
  }
}

}  // namespace

bool restore_build(const std::string& recipe, const fs::path& folder) {
  const std::optional<fs::path> cache = cache_folder();
  if (!cache) return false;
  const fs::path entry = *cache / entry_name(recipe);
  try {
    if (host::read_file(entry / "recipe", recipe.size()) != recipe) return false;
    host::copy_regular_files(entry / "files", folder);
    fs::last_write_time(entry, fs::file_time_type::clock::now());  // fails if evicted meanwhile
    return true;
  } catch (const std::system_error&) {
    return false;
  }
}

void store_build(const std::string& recipe, const fs::path& folder) {
  const std::optional<fs::path> cache = cache_folder();
  if (!cache) return;
  try {
    fs::create_directories(*cache);
    {
      const host::temporary_folder staging{*cache};
      host::copy_regular_files(folder, staging.path() / "files");
      host::write_file(staging.path() / "recipe", recipe);
      fs::rename(staging.path(), *cache / entry_name(recipe));  // fails if another came first
    }
    evict_oldest(*cache);
  } catch (const std::system_error&) {
    return;
  }
}

}  // namespace gyre::languages
