// Running a compiler on files in a folder of its own.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "host/executor.hpp"
#include "run/source.hpp"
#include "run/toolchain.hpp"

namespace gyre::languages {

struct program;

/// Kept with a build, so that a cached one has its warnings too.
inline constexpr const char* warnings_file = ".gyre-warnings";

struct compilation {
  const program& target;  ///< whose view of the world the compiler gets
  const std::vector<source_file>& files;
  host::command command;
  double seconds;
  /// Is called with a folder that holds the files and what they compile to.
  std::function<void(const fs::path&)> keep;
};

/// Throws compile_failure.
void run_compiler(const compilation& job);

/// Compilers that stay running from one build to the next. Several threads may use it at once.
class resident_compilers {
 public:
  /// The same one for all who hold it. Its compilers stop when the last lets go.
  static std::shared_ptr<resident_compilers> shared();

  /// As run_compiler, but `server` gets the command's arguments as the lines of a case. It starts
  /// among the files that `job.target` has so far. Returns false if it could not tell how it went.
  bool run(const host::command& server, const compilation& job);

 private:
  struct resident;
  std::mutex guard_;
  std::multimap<std::string, std::shared_ptr<resident>> idle_;  ///< by how they were started
};

}  // namespace gyre::languages
