// Files and folders. Every function throws os_error.
#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "host/os_error.hpp"

namespace gyre::host {

namespace fs = std::filesystem;

/// Opens a file, or standard input for "-". The function fills a buffer, and gives 0 at the end.
std::function<std::size_t(char*, std::size_t)> open_input(const std::string& path);

/// A whole file, or standard input for "-". Fails with EFBIG past `most` bytes.
std::string read_file(const std::string& path, std::size_t most);

void write_file(const fs::path& path, std::string_view contents);

/// Writes the whole of `contents` to `path`, or leaves `path` as it was.
void replace_file(const fs::path& path, std::string_view contents);

/// Moves `from` to `to`, taking the place of whatever file or folder is there.
void move_over(const fs::path& from, const fs::path& to);

/// Copies the regular files under `from`, following no link.
void copy_regular_files(const fs::path& from, const fs::path& to);

/// Whether `inner` is `folder` or lies under it, once links are followed. Neither need exist.
/// False if either cannot be resolved.
bool holds(const fs::path& folder, const fs::path& inner);

/// Removes a folder even if a program has locked parts of it. Never throws.
void remove_tree(const fs::path& path) noexcept;

/// A private folder that is removed with this object.
class temporary_folder {
 public:
  /// In $TMPDIR, or /tmp.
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
