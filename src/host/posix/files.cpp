#include "host/files.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <memory>

#include "host/host.hpp"
#include "host/posix/descriptor.hpp"

namespace gyre::host {

using action = os_error::action;

fs::path null_device() { return "/dev/null"; }

std::function<std::size_t(char*, std::size_t)> open_input(const fs::path& path) {
  const auto file =
      std::make_shared<descriptor>(path == "-" ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                                               : open(path.c_str(), O_RDONLY | O_CLOEXEC));
  const std::string name = path == "-" ? "<stdin>" : path.string();
  if (!file->is_open()) throw os_error(action::read, name, errno);
  return [file, name](char* buffer, std::size_t capacity) {
    for (;;) {
      const ssize_t got = read(file->get(), buffer, capacity);
      if (got >= 0) return static_cast<std::size_t>(got);
      if (errno != EINTR && errno != EAGAIN) throw os_error(action::read, name, errno);
      wait_until_readable(file->get());
    }
  };
}

void write_file(const fs::path& path, std::string_view contents) {
  descriptor file{open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666)};
  if (!file.is_open() || !write_all(file.get(), contents) || !file.close()) {
    throw os_error(action::write, path, errno);
  }
}

std::int64_t written_at(const fs::path& path) {
  std::error_code missing;
  const fs::file_time_type time = fs::last_write_time(path, missing);
  return missing ? 0 : static_cast<std::int64_t>(time.time_since_epoch().count());
}

temporary_folder::temporary_folder() : temporary_folder(environment("TMPDIR").value_or("/tmp")) {}

temporary_folder::temporary_folder(const fs::path& parent) {
  std::string pattern = parent / ".gyre-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw os_error(action::write, parent, errno);
  path_ = fs::canonical(pattern);
}

}  // namespace gyre::host
