// Drives the built command as a user would, from a shell in a folder of its own.
#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <nlohmann/json.hpp>
#include <set>
#include <string>

#include "host/files.hpp"

namespace cli_test {

namespace fs = std::filesystem;
using nlohmann::json;
using id_set = std::set<std::string>;

struct result {
  int status;
  std::string output;
  std::string errors;
};

std::string example(const std::string& name);
/// `source` with the first `old_part`, which must be there, replaced.
std::string edited(std::string source, const std::string& old_part, const std::string& new_part);
id_set ids_of(const json& list);

/// Whether any process has `marker` on its command line.
bool is_running(const std::string& marker);

testing::AssertionResult contains(const std::string& text, const std::string& part);

class Cli : public testing::Test {
 protected:
  Cli();
  /// Checks that gyre left nothing in $TMPDIR.
  void TearDown() override;

  /// `gyre` is on the path, and the system's toolchains come before any version manager's.
  [[nodiscard]] result shell(const std::string& script) const;
  [[nodiscard]] json check(const std::string& arguments) const;
  /// Checks a solution of 16927 on one tiny input.
  [[nodiscard]] json check_once(const std::string& name, const std::string& source,
                                const std::string& more = "") const;

  void write(const std::string& name, const std::string& contents) const;
  [[nodiscard]] std::string read(const std::string& name) const;
  [[nodiscard]] fs::path folder() const { return root_.path() / "work"; }
  [[nodiscard]] bool has_sandbox() const;

 private:
  gyre::host::temporary_folder root_;
};

/// Skips where the machine has no sandbox, except in CI, which must exercise it.
class Sandboxed : public Cli {
 protected:
  void SetUp() override;
};

}  // namespace cli_test
