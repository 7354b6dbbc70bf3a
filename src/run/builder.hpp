#pragma once

#include <optional>
#include <string>
#include <vector>

#include "check/check.hpp"
#include "run/program.hpp"

namespace gyre::languages {

struct solution;

/// What only makes a compiler quicker.
struct shortcut {
  fs::path folder;  ///< of files that lie ready; may be empty
  host::command arguments;
  host::command server = {};  ///< for resident_compilers, in place of the compiler
};

/// One build in the making.
struct build_job {
  const prepared_source& source;
  const build_settings& settings;
  toolchain tools;
  host::command flags;  ///< the user's, or else the judge's
  program built;
  bool cached = settings.cached;
  std::vector<source_file> headers = {};  ///< for the compiler to find beside the source
  std::function<std::optional<shortcut>()> find_shortcut = {};  ///< not called for a cached build

  /// Runs `command` beside the source and its companions, and leaves them and what it makes among
  /// the program's files. Throws compile_failure.
  void compile(const host::command& command, double seconds = 25);
  /// The same for files of gyre's own, which are always cached.
  void compile_helper(const std::vector<source_file>& files, const host::command& command) const;
  /// Runs `command` beside files of gyre's own, once for all builds, and gives the place in the
  /// cache of what it makes there. Gives nothing if that fails, or there is no cache; nor the first
  /// time, as making it costs more than one use saves.
  [[nodiscard]] std::optional<fs::path> prepare(const std::vector<source_file>& files,
                                                const host::command& command) const;
  /// Puts a built-in file among the program's, and gives its name there.
  [[nodiscard]] std::string supply(std::string_view resource) const;
};

/// What a language does with processes.
class builder {
 public:
  /// Finds the tool called `name`. Throws cannot_check if it is missing or broken.
  [[nodiscard]] virtual toolchain discover(const language& wanted, const std::string& name) const;

  /// Compiles the job's source, and gives its program a command. Throws compile_failure.
  virtual void build(build_job& job) const = 0;

  /// The argument that makes the tool print its version.
  [[nodiscard]] virtual std::string version_flag() const { return "--version"; }

  /// A build whose standard error names the files that it cannot open, where a plain one's does
  /// not.
  [[nodiscard]] virtual std::optional<program> build_naming_files(
      const solution& /*checked*/) const {
    return std::nullopt;
  }

  /// Adds the notes that other builds can give on a source that did not compile.
  /// Returns what to look for novelties in: `complaints`, or those of a more lenient build.
  virtual std::string follow_up_refusal(const solution& /*checked*/, const std::string& complaints,
                                        report& /*result*/) const {
    return complaints;
  }

  /// A second build that follow_up will want, and that can be made while the search runs.
  [[nodiscard]] virtual std::optional<program> build_for_follow_up(
      const solution& /*checked*/) const {
    return std::nullopt;
  }

  /// Adds the notes that other builds and runs can give, once `result` has its verdict.
  virtual void follow_up(const solution& /*checked*/,
                         const std::optional<check::failed_case>& /*failed*/,
                         report& /*result*/) const {}

 protected:
  ~builder() = default;
};

host::command split_words(std::string_view text);
host::command joined(std::initializer_list<host::command> parts);

}  // namespace gyre::languages
