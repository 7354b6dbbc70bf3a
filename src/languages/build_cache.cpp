#include "languages/build_cache.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <optional>
#include <set>
#include <sstream>
#include <vector>

#include "host/files.hpp"
#include "host/host.hpp"
#include "text/replaced.hpp"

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

std::string stamps_of_inputs(const std::string& rule) {
  constexpr const char* kept_space = "\x01";
  std::istringstream names{replaced(rule, "\\ ", kept_space)};
  std::string stamps;
  for (std::string name; names >> name;) {
    const fs::path input = replaced(name, kept_space, " ");
    if (input.is_relative()) continue;
    stamps += fmt::format("{} {}\n", fs::file_size(input),
                          fs::last_write_time(input).time_since_epoch().count());
  }
  return stamps;
}

/// Changes with the name, rights or contents of any file in `files`, and with their inputs.
std::string seal_of(const fs::path& files) {
  constexpr std::size_t largest = std::size_t{256} << 20;
  std::set<std::string> lines;
  for (const fs::directory_entry& file : fs::recursive_directory_iterator{files}) {
    if (!fs::is_regular_file(file.symlink_status())) continue;
    std::string contents = host::read_file(file.path().string(), largest);
    if (file.path().filename() == inputs_list) contents += stamps_of_inputs(contents);
    lines.insert(fmt::format("{} {:o} {:x}\n", file.path().lexically_relative(files).string(),
                             static_cast<unsigned>(file.status().permissions()),
                             std::hash<std::string>{}(contents)));
  }
  return fmt::format("{}", fmt::join(lines, ""));
}

bool is_sound(const fs::path& entry, const std::string& recipe) {
  try {
    const std::string expected = seal_of(entry / "files") + recipe;
    return fs::is_regular_file(entry / "recipe") &&
           host::read_file((entry / "recipe").string(), expected.size()) == expected;
  } catch (const std::system_error&) {
    return false;
  }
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
    if (!fs::exists(fs::symlink_status(entry))) return false;
    if (!is_sound(entry, recipe)) {
      fs::rename(entry, host::temporary_folder{*cache}.path() / "damaged");
      return false;
    }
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
      host::write_file(staging.path() / "recipe", seal_of(staging.path() / "files") + recipe);
      fs::rename(staging.path(), *cache / entry_name(recipe));  // fails if another came first
    }
    evict_oldest(*cache);
  } catch (const std::system_error&) {
    return;
  }
}

}  // namespace gyre::languages
