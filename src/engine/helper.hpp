// One of a problem's own programs: a reference, the generator, the checker or the validator.
#pragma once

#include <future>
#include <span>

#include "engine/check_file.hpp"

namespace gyre::engine {

/// Asked only when a program is first needed.
using settings_source = std::function<languages::build_settings()>;

/// It is built when it is first run, and whatever goes wrong with it is told as its own.
/// Several threads may run it at once.
class helper {
 public:
  /// `role` is "reference", "generator", "checker" or "validator".
  helper(std::string role, std::string path, const problem& owner, settings_source settings)
      : role_(std::move(role)),
        path_(std::move(path)),
        owner_(owner),
        settings_(std::move(settings)) {}

  [[nodiscard]] const std::string& path() const { return path_; }
  const languages::solution& source();
  program_source portable_source();
  /// Changes with anything that may change what the program does.
  std::string identity();
  /// Whether it takes its files, and speaks by its exit status, as an ICPC package's validators do.
  [[nodiscard]] bool is_icpc() const { return owner_.file().folder.icpc_arguments.contains(path_); }
  /// Ends the processes that wait for its next run.
  void release();

  /// With `input` on standard input, and a file for each of `files`, named by its arguments.
  /// A generator gets `input` as its argument.
  outcome run(const std::string& input, bool may_be_warm,
              std::span<const std::string_view> files = {});

  /// How a run failed. `when` says on what it was run.
  message account_of(const outcome& run, const message& when);
  /// Throws cannot_check with the message `id`, or else with "own.broken-<role>".
  [[noreturn]] void fail(const message& reason, const std::string& id = "") const;

 private:
  /// What one thread runs it with.
  struct slot {
    std::optional<host::temporary_folder> folder;  ///< the sandbox can only read it
    std::vector<std::string> paths;
    std::optional<languages::process_runner> runner;
  };

  void build();
  std::unique_ptr<slot> take_slot(std::size_t files);

  std::string role_;
  std::string path_;
  const problem& owner_;
  settings_source settings_;
  /// Keeps a failure, so that it is not met again and again.
  std::shared_future<void> ready_;
  std::once_flag started_;
  check_options options_;
  std::optional<languages::solution> source_;
  languages::program built_;
  std::atomic<int> failures_confirmed_ = 0;  ///< warm ones in a row that failed afresh too
  std::mutex guard_;
  std::vector<std::unique_ptr<slot>> idle_;
};

/// "on the input ...", for account_of.
message on_input(std::string_view text);

/// The line of a run's standard error that names an exception; or else all of it. In brief.
std::string gist_of(std::string_view errors);

}  // namespace gyre::engine
