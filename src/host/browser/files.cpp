// Files are in the engine's own memory, where no solution can reach them.
#include "host/files.hpp"

#include <cerrno>
#include <fstream>
#include <memory>

#include "host/host.hpp"
#include "host/shortage.hpp"

namespace gyre::host {

std::function<std::size_t(char*, std::size_t)> open_input(const fs::path& path) {
  const auto file = std::make_shared<std::ifstream>(path, std::ios::binary);
  if (!*file) throw os_error(os_error::action::read, path, ENOENT);
  return [file](char* buffer, std::size_t capacity) {
    return static_cast<std::size_t>(
        file->read(buffer, static_cast<std::streamsize>(capacity)).gcount());
  };
}

void write_file(const fs::path& path, std::string_view contents) {
  if (!(std::ofstream{path, std::ios::binary} << contents))
    throw os_error(os_error::action::write, path, errno);
}

std::int64_t written_at(const fs::path& path) {
  std::error_code ignored;
  return static_cast<std::int64_t>(fs::last_write_time(path, ignored).time_since_epoch().count());
}

temporary_folder::temporary_folder() : temporary_folder("/tmp") {}

temporary_folder::temporary_folder(const fs::path& parent) {
  static std::size_t made = 0;
  path_ = parent / (".gyre-" + std::to_string(++made));
  fs::create_directories(path_);
}

fs::path null_device() { return "/dev/null"; }
std::optional<fs::path> home_folder() { return std::nullopt; }
std::optional<fs::path> cache_folder() { return "/cache"; }
message temporary_folder_is_full() { return message{"browser.engine-memory"}; }

}  // namespace gyre::host
