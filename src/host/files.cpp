// What every host can build from the standard library and its own few calls.
#include "host/files.hpp"

#include <algorithm>
#include <array>
#include <cerrno>

#include "host/host.hpp"

namespace gyre::host {
namespace {

using action = os_error::action;

void check(const std::error_code& error, const fs::path& path) {
  if (error) throw os_error(action::write, path, error.default_error_condition().value());
}

void unlock(const fs::path& path) {
  std::error_code ignored;
  const fs::file_status status = fs::symlink_status(path, ignored);
  // Windows removes no read-only file.
  if (!fs::is_directory(status) && !(is_windows() && fs::is_regular_file(status))) return;
  fs::permissions(path, fs::perms::owner_all, ignored);
  for (fs::directory_iterator entry{path, ignored}; entry != fs::directory_iterator{};
       entry.increment(ignored)) {
    unlock(entry->path());
  }
}

}  // namespace

fs::path path_of(stream which) {
  constexpr std::array names{"/dev/stdin", "/dev/stdout", "/dev/stderr"};
  return names.at(static_cast<std::size_t>(which));
}

bool is_device_path(std::string_view path) {
  return path.starts_with("/dev/") || path.starts_with("/proc/");
}

std::string read_file(const fs::path& path, std::size_t most) {
  const auto source = open_input(path);
  std::string contents;
  std::array<char, 16384> chunk{};
  while (const std::size_t got = source(chunk.data(), chunk.size())) {
    if (contents.size() + got > most) throw os_error(action::read, path, EFBIG);
    contents.append(chunk.data(), got);
  }
  return contents;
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
    // MinGW's and emscripten's copy_file cannot replace a file.
    write_file(copy, read_file(entry.path(), SIZE_MAX));
    fs::permissions(copy, status.permissions(), error);
    check(error, copy);
  }
}

bool lies_in(const fs::path& inner, const fs::path& folder) {
  return std::mismatch(folder.begin(), folder.end(), inner.begin(), inner.end()).first ==
         folder.end();
}

bool holds(const fs::path& folder, const fs::path& inner) {
  std::error_code ignored;
  const fs::path outer = (fs::weakly_canonical(folder, ignored) / "").parent_path();
  return !outer.empty() && lies_in(fs::weakly_canonical(inner, ignored), outer);
}

void remove_tree(const fs::path& path) noexcept {
  std::error_code error;
  fs::remove_all(path, error);
  if (!error) return;
  unlock(path);
  fs::remove_all(path, error);
}

}  // namespace gyre::host
