#include "run/build_cache.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <optional>
#include <set>
#include <sstream>
#include <vector>

#include "base/replaced.hpp"
#include "host/files.hpp"
#include "host/host.hpp"

namespace gyre::languages {
namespace {

namespace fs = std::filesystem;

struct shelf {
  const char* folder;
  std::size_t most_entries;
};

constexpr shelf builds{"gyre/builds", 200};
constexpr shelf shared{"gyre/shared", 10};  // of up to 150 MB
constexpr shelf wishes{"gyre/wishes", 20};
constexpr shelf texts{"gyre/answers", 20};

// The hash only finds an entry. The recipe stored in it is compared in full, so that no source
// can be made to pass for another.
std::string entry_name(const std::string& recipe) {
  return fmt::format("{:016x}", std::hash<std::string>{}(recipe));
}

std::string stamp_of(const fs::path& file) {
  return fmt::format("{} {}\n", fs::file_size(file), host::written_at(file));
}

std::string stamps_of_inputs(const std::string& rule) {
  constexpr const char* kept_space = "\x01";
  std::istringstream names{replaced(rule, "\\ ", kept_space)};
  std::string stamps;
  for (std::string name; names >> name;) {
    const fs::path input = replaced(name, kept_space, " ");
    if (!input.is_relative()) stamps += stamp_of(input);
  }
  return stamps;
}

/// Changes with the name, rights or contents of any file in `files`, and with their inputs.
std::string seal_of(const fs::path& files) {
  constexpr std::size_t largest_read = std::size_t{8} << 20;
  std::set<std::string> lines;
  for (const fs::directory_entry& file : fs::recursive_directory_iterator{files}) {
    if (!fs::is_regular_file(file.symlink_status())) continue;
    std::string contents =
        file.file_size() > largest_read ? stamp_of(file) : host::read_file(file, largest_read);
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

void evict_oldest(const fs::path& cache, std::size_t most_entries) {
  std::vector<std::pair<std::int64_t, fs::path>> entries;
  for (const fs::directory_entry& entry : fs::directory_iterator{cache}) {
    entries.emplace_back(
        std::max(host::written_at(entry), host::written_at(entry.path() / "recipe")), entry.path());
  }
  if (entries.size() <= most_entries) return;
  std::sort(entries.begin(), entries.end());
  // Moved out first, so that no reader meets half an entry.
  const host::temporary_folder bin{cache};
  for (std::size_t i = 0; i < entries.size() - most_entries; ++i) {
    fs::rename(entries[i].second, bin.path() / entries[i].second.filename());
  }
}

std::optional<fs::path> find_on(const shelf& place, const std::string& recipe) {
  const std::optional<fs::path> base = host::cache_folder();
  if (!base) return std::nullopt;
  const fs::path entry = *base / place.folder / entry_name(recipe);
  try {
    if (!fs::exists(fs::symlink_status(entry))) return std::nullopt;
    if (!is_sound(entry, recipe)) {
      fs::rename(entry, host::temporary_folder{entry.parent_path()}.path() / "damaged");
      return std::nullopt;
    }
    fs::last_write_time(entry / "recipe", fs::file_time_type::clock::now());
    return entry / "files";
  } catch (const std::system_error&) {
    return std::nullopt;
  }
}

void store_on(const shelf& place, const std::string& recipe,
              const std::optional<fs::path>& folder) {
  const std::optional<fs::path> base = host::cache_folder();
  if (!base) return;
  const fs::path cache = *base / place.folder;
  try {
    fs::create_directories(cache);
    {
      const host::temporary_folder staging{cache};
      fs::create_directory(staging.path() / "files");
      if (folder) host::copy_regular_files(*folder, staging.path() / "files");
      host::write_file(staging.path() / "recipe", seal_of(staging.path() / "files") + recipe);
      fs::rename(staging.path(), cache / entry_name(recipe));  // fails if another came first
    }
    evict_oldest(cache, place.most_entries);
  } catch (const std::system_error&) {
    return;
  }
}

}  // namespace

bool restore_build(const std::string& recipe, const fs::path& folder) {
  const std::optional<fs::path> files = find_on(builds, recipe);
  try {
    if (files) host::copy_regular_files(*files, folder);
    return files && fs::exists(*files);  // It may have been evicted meanwhile.
  } catch (const std::system_error&) {
    return false;
  }
}

void store_build(const std::string& recipe, const fs::path& folder) {
  store_on(builds, recipe, folder);
}

std::optional<fs::path> find_shared(const std::string& recipe) { return find_on(shared, recipe); }

void store_shared(const std::string& recipe, const fs::path& folder) {
  store_on(shared, recipe, folder);
}

std::string restore_text(const std::string& recipe) try {
  const std::optional<fs::path> files = find_on(texts, recipe);
  return files ? host::read_file(*files / "text", SIZE_MAX) : "";
} catch (const std::system_error&) {
  return "";
}

void store_text(const std::string& recipe, std::string_view text) try {
  const host::temporary_folder folder;
  host::write_file(folder.path() / "text", text);
  if (const std::optional<fs::path> old = find_on(texts, recipe))
    fs::remove_all(old->parent_path());
  store_on(texts, recipe, folder.path());
} catch (const std::system_error&) {
  return;
}

bool was_wanted_before(const std::string& recipe) {
  if (find_on(wishes, recipe)) return true;
  store_on(wishes, recipe, std::nullopt);
  return false;
}

}  // namespace gyre::languages
