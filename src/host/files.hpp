// Files and folders. Every function throws os_error.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "host/host.hpp"
#include "host/os_error.hpp"

namespace gyre::host {

namespace fs = std::filesystem;

/// The file by which a program on the judge can open its own standard stream.
fs::path path_of(stream which);

/// A file that swallows whatever is written to it.
fs::path null_device();

/// Whether `path` names a device or the like, which every program on the judge has.
bool is_device_path(std::string_view path);

/// Opens a file, or standard input for "-". The function fills a buffer, and gives 0 at the end.
std::function<std::size_t(char*, std::size_t)> open_input(const fs::path& path);

/// A whole file, or standard input for "-". Fails with EFBIG past `most` bytes.
std::string read_file(const fs::path& path, std::size_t most);

void write_file(const fs::path& path, std::string_view contents);

/// Writes the whole of `contents` to `path`, or leaves `path` as it was.
void replace_file(const fs::path& path, std::string_view contents);

/// Moves `from` to `to`, taking the place of whatever file or folder is there.
void move_over(const fs::path& from, const fs::path& to);

/// Copies the regular files under `from`, following no link.
void copy_regular_files(const fs::path& from, const fs::path& to);

/// When a file was last written, as finely as the system tells, or 0 if it is missing.
std::int64_t written_at(const fs::path& path);

/// Whether `inner` is `folder` or lies under it, by their spelling.
bool lies_in(const fs::path& inner, const fs::path& folder);

/// Whether `inner` is `folder` or lies under it, once links are followed. Neither need exist.
/// False if either cannot be resolved.
bool holds(const fs::path& folder, const fs::path& inner);

/// Removes a folder even if a program has locked parts of it. Never throws.
void remove_tree(const fs::path& path) noexcept;

/// A private folder that is removed with this object.
class temporary_folder {
 public:
  /// In $TMPDIR, or else the system's place for them.
  temporary_folder();
  explicit temporary_folder(const fs::path& parent);
  temporary_folder(const temporary_folder&) = delete;
  temporary_folder& operator=(const temporary_folder&) = delete;
  ~temporary_folder() { remove_tree(path_); }

  [[nodiscard]] const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

}  // namespace gyre::host
