#include "host/files.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <memory>

#include "host/host.hpp"
#include "host/linux/descriptor.hpp"

namespace gyre::host {
namespace {

using action = os_error::action;

void check(const std::error_code& error, const fs::path& path) {
  if (error) throw os_error(action::write, path, error.value());
}

void unlock_folders(const fs::path& path) {
  std::error_code ignored;
  if (!fs::is_directory(fs::symlink_status(path, ignored))) return;
  fs::permissions(path, fs::perms::owner_all, ignored);
  for (fs::directory_iterator entry{path, ignored}; entry != fs::directory_iterator{};
       entry.increment(ignored)) {
    unlock_folders(entry->path());
  }
}

}  // namespace

fs::path path_of(stream which) {
  constexpr std::array names{"/dev/stdin", "/dev/stdout", "/dev/stderr"};
  return names.at(static_cast<std::size_t>(which));
}

fs::path null_device() { return "/dev/null"; }

bool is_device_path(std::string_view path) {
  return path.starts_with("/dev/") || path.starts_with("/proc/");
}

std::function<std::size_t(char*, std::size_t)> open_input(const std::string& path) {
  const auto file =
      std::make_shared<descriptor>(path == "-" ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                                               : open(path.c_str(), O_RDONLY | O_CLOEXEC));
  const std::string name = path == "-" ? "<stdin>" : path;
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

std::string read_file(const std::string& path, std::size_t most) {
  const auto source = open_input(path);
  std::string contents;
  std::array<char, 16384> chunk{};
  while (const std::size_t got = source(chunk.data(), chunk.size())) {
    if (contents.size() + got > most) throw os_error(action::read, path, EFBIG);
    contents.append(chunk.data(), got);
  }
  return contents;
}

void write_file(const fs::path& path, std::string_view contents) {
  descriptor file{open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666)};
  if (!file.is_open() || !write_all(file.get(), contents) || !file.close()) {
    throw os_error(action::write, path, errno);
  }
}

void replace_file(const fs::path& path, std::string_view contents) {
  std::error_code error;
  const fs::file_status existing = fs::status(path, error);
  // A device or a pipe, such as /dev/stdout, cannot be replaced; a folder gives its error here.
  if (fs::exists(existing) && !fs::is_regular_file(existing)) return write_file(path, contents);
  try {
    const fs::path target = fs::weakly_canonical(fs::absolute(path), error);
    check(error, path);
    const temporary_folder staging{target.parent_path()};
    write_file(staging.path() / "new", contents);
    if (fs::exists(existing))
      fs::permissions(staging.path() / "new", existing.permissions(), error);
    fs::rename(staging.path() / "new", target, error);
    check(error, path);
  } catch (const os_error& cause) {
    throw os_error(action::write, path, cause.code().value());
  }
}

void move_over(const fs::path& from, const fs::path& to) {
  std::error_code error;
  fs::rename(from, to, error);
  if (!error || !fs::exists(fs::symlink_status(to))) return check(error, to);
  const temporary_folder aside{fs::absolute(to).parent_path()};
  fs::rename(to, aside.path() / "old", error);
  check(error, to);
  fs::rename(from, to, error);
  if (error) fs::rename(aside.path() / "old", to);
  check(error, to);
}

void copy_regular_files(const fs::path& from, const fs::path& to) {
  std::error_code error;
  fs::create_directories(to, error);
  check(error, to);
  fs::directory_iterator entries{from, error};
  if (error) throw os_error(action::read, from, error.value());
  for (const fs::directory_entry& entry : entries) {
    const fs::path copy = to / entry.path().filename();
    const fs::file_status status = entry.symlink_status();
    if (fs::is_directory(status)) copy_regular_files(entry.path(), copy);
    if (!fs::is_regular_file(status)) continue;
    fs::copy_file(entry.path(), copy, fs::copy_options::overwrite_existing, error);
    check(error, copy);
  }
}

bool holds(const fs::path& folder, const fs::path& inner) {
  std::error_code ignored;
  const fs::path outer = fs::weakly_canonical(folder, ignored);
  return !outer.empty() &&
         (fs::weakly_canonical(inner, ignored) / "").native().starts_with((outer / "").native());
}

void remove_tree(const fs::path& path) noexcept {
  std::error_code error;
  fs::remove_all(path, error);
  if (!error) return;
  unlock_folders(path);
  fs::remove_all(path, error);
}

temporary_folder::temporary_folder() : temporary_folder(environment("TMPDIR").value_or("/tmp")) {}

temporary_folder::temporary_folder(const fs::path& parent) {
  std::string pattern = parent / ".gyre-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw os_error(action::write, parent, errno);
  path_ = fs::canonical(pattern);
}

}  // namespace gyre::host
