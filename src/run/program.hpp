// From a source file to something that can be run.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "host/executor.hpp"
#include "host/files.hpp"
#include "run/compiler.hpp"
#include "run/source.hpp"
#include "run/toolchain.hpp"

namespace gyre::languages {

/// What the user may change about building and running.
struct build_settings {
  std::string toolchain;             ///< empty for the usual one
  std::optional<std::string> flags;  ///< in place of the judge's
  std::string run_command;           ///< for the custom language
  bool sandboxed = true;
  bool warm = true;
  bool cached = true;
  bool is_probed = false;                ///< a copy with probes, which no judge has to accept
  std::string_view java_release = "11";  ///< to compile for first; empty for the installed one
  std::shared_ptr<resident_compilers> compilers = resident_compilers::shared();
};

/// A symbolic link to make in the working folder: a relative path, and where it leads.
using file_link = std::pair<fs::path, fs::path>;

struct program {
  const language* written_in = nullptr;
  /// Copied into each working folder, so no run sees the cache or another's files.
  std::shared_ptr<const host::temporary_folder> files = std::make_shared<host::temporary_folder>();
  std::vector<file_link> links;
  host::command command;
  host::command warm_server;  ///< empty if there is none
  std::vector<fs::path> visible;
  std::vector<std::string> environment;
  bool sandboxed = true;
  std::string compiler_output;  ///< its warnings
  std::vector<note> notes;      ///< what the build found out about the source
  /// Whether the first line of each input goes to check::settings_file instead.
  bool takes_settings = false;
  bool takes_input_as_argument = false;
  /// Whether it is a user's own command that prints JSON, in which blanks do not count.
  bool prints_json = false;
};

/// The source does not compile; reason() says how the compiler ended.
class compile_failure : public failure {
 public:
  compile_failure(message reason, std::string output)
      : failure(std::move(reason)), output_(std::move(output)) {}
  /// Whether it ran out of time or memory, where it would otherwise have refused the source.
  [[nodiscard]] bool was_stopped() const { return reason().id == "note.compiler-stopped"; }
  [[nodiscard]] const std::string& output() const { return output_; }

 private:
  std::string output_;
};

/// Throws compile_failure, or cannot_check if the toolchain is missing.
program build(const prepared_source& source, const language& written_in,
              const build_settings& settings);

/// An executor's view of the world when it runs `runnable` with `scratch` as its writable folder.
host::executor_options executor_for(const program& runnable, const fs::path& scratch,
                                    const fs::path& working_folder);

}  // namespace gyre::languages
