// The one way in which a command writes a file. gyre replaces only what it can tell that it wrote
// itself, or what is empty, and never a file that it is reading or that another output takes.
#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "host/destination.hpp"
#include "package/package.hpp"

namespace gyre::cli {

/// Claim every output before any work. Writing looks again, as a file may have come since.
/// Both throw failure for what must not be written, and os_error for what cannot be.
class outputs {
 public:
  /// `read` are the files that the command reads; "-" is standard input. An earlier
  /// counterexample may be one to the problem `given`, as well as to a built-in one.
  explicit outputs(const std::vector<std::string>& read = {}, const problem* given = nullptr);

  /// A page, figure or table. An empty path claims nothing.
  void claim_report(const std::string& path);
  /// Writes it whole or not at all; to a stream that is already open, it appends.
  void write_report(const std::string& path, std::string_view contents) const;

  /// The folder is made only when it is written.
  void claim_counterexample(const std::filesystem::path& folder);
  void write_counterexample(const std::filesystem::path& folder, const instance& input,
                            std::string_view printed) const;

  /// A zip if `path` ends in .zip, or else a folder. An earlier package is replaced only by
  /// `force`.
  void claim_package(const std::string& path, bool force);
  void write_package(const std::string& path, bool force, const package::file_set& files) const;

 private:
  /// Where `path` leads, unless that is in use or cannot be written.
  [[nodiscard]] host::destination vet(const std::filesystem::path& path) const;
  [[nodiscard]] host::destination vet_report(const std::string& path) const;
  [[nodiscard]] host::destination vet_package(const std::string& path, bool force) const;
  void vet_counterexample(const std::filesystem::path& folder) const;
  void reserve(const std::filesystem::path& path);

  const problem* given_;
  std::set<host::file_identity> read_;
  std::set<std::filesystem::path> claimed_paths_;
  std::set<host::file_identity> replaced_;
  std::set<host::file_identity> appended_to_;
};

}  // namespace gyre::cli
