// Files are in the engine's own memory, where no solution can reach them.
#include "host/files.hpp"

#include <array>
#include <cerrno>
#include <fstream>
#include <memory>

#include "host/host.hpp"
#include "host/shortage.hpp"

namespace gyre::host {

std::function<std::size_t(char*, std::size_t)> open_input(const std::string& path) {
  const auto file = std::make_shared<std::ifstream>(path, std::ios::binary);
  if (!*file) throw os_error(os_error::action::read, path, ENOENT);
  return [file](char* buffer, std::size_t capacity) {
    return static_cast<std::size_t>(
        file->read(buffer, static_cast<std::streamsize>(capacity)).gcount());
  };
}

std::string read_file(const std::string& path, std::size_t most) {
  const auto source = open_input(path);
  if (fs::file_size(path) > most) throw os_error(os_error::action::read, path, EFBIG);
  std::string contents(static_cast<std::size_t>(fs::file_size(path)), '\0');
  source(contents.data(), contents.size());
  return contents;
}

void write_file(const fs::path& path, std::string_view contents) {
  if (!(std::ofstream{path, std::ios::binary} << contents))
    throw os_error(os_error::action::write, path, errno);
}

void copy_regular_files(const fs::path& from, const fs::path& to) {
  fs::create_directories(to);
  for (const fs::directory_entry& entry : fs::directory_iterator{from}) {
    const fs::path copy = to / entry.path().filename();
    if (entry.is_directory()) copy_regular_files(entry.path(), copy);
    if (entry.is_regular_file()) write_file(copy, read_file(entry.path(), SIZE_MAX));
  }
}

bool holds(const fs::path& folder, const fs::path& inner) {
  return (inner.lexically_normal() / "").native().starts_with((folder / "").native());
}

void remove_tree(const fs::path& path) noexcept {
  std::error_code ignored;
  fs::remove_all(path, ignored);
}

temporary_folder::temporary_folder() : temporary_folder("/tmp") {}

temporary_folder::temporary_folder(const fs::path& parent) {
  static std::size_t made = 0;
  path_ = parent / (".gyre-" + std::to_string(++made));
  fs::create_directories(path_);
}

fs::path path_of(stream which) {
  constexpr std::array names{"/dev/stdin", "/dev/stdout", "/dev/stderr"};
  return names.at(static_cast<std::size_t>(which));
}

fs::path null_device() { return "/dev/null"; }
bool is_device_path(std::string_view path) { return path.starts_with("/dev/"); }
std::optional<fs::path> home_folder() { return std::nullopt; }
std::optional<fs::path> cache_folder() { return "/cache"; }
message temporary_folder_is_full() { return message{"browser.engine-memory"}; }

}  // namespace gyre::host
