// Running untrusted programs under limits.
//
//     gyre --- bubblewrap --- supervisor --- program --- whatever it starts
//                            \_________ the sandbox _________________/
//
// A cage starts its supervisor once and runs any number of programs through it, so a run costs
// only a fork and an exec. The supervisor is gyre's own executable started afresh: being small, it
// adds nothing to a child's peak memory. It adopts orphans, watches time, memory and the number
// of processes, and kills every descendant when a run ends or gyre goes away.
#pragma once

#include <sys/types.h>

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "check/outcome.hpp"
#include "host/files.hpp"

namespace gyre::host {

struct limits {
  double cpu_seconds;
  double wall_seconds;
  std::size_t memory_bytes;  ///< resident, over all its processes; also the stack's limit
  std::size_t output_bytes;  ///< of standard output, and of any one file
};

/// A name such as "SIGSEGV".
std::string signal_name(int signal);

using command = std::vector<std::string>;

/// The first argument that makes an executable call supervise() and nothing else.
inline constexpr std::string_view supervisor_argument = "--internal-supervisor";

/// The supervisor's main function.
[[noreturn]] void supervise();

struct cage_options {
  bool sandboxed = true;
  std::filesystem::path scratch;               ///< the one writable folder
  std::filesystem::path working_folder;        ///< inside `scratch`, if sandboxed
  std::vector<std::filesystem::path> visible;  ///< read-only, besides the system's folders
  std::vector<std::string> environment;        ///< all of it, as NAME=value
  bool tidies = false;  ///< whether what a run adds to the working folder is removed after it
};

/// Why the sandbox cannot start on this machine, or nothing if it can.
std::optional<std::string> sandbox_obstacle();

/// Every function throws os_error if the supervisor is lost, and `interrupted` on Ctrl-C.
class cage {
 public:
  explicit cage(const cage_options& options);
  cage(const cage&) = delete;
  cage& operator=(const cage&) = delete;
  ~cage();

  /// Runs `program` in a fresh process.
  outcome run(const command& program, std::string_view input, const limits& allowed);

  /// Has a long-lived `server` run one case; only wall time is limited and measured.
  ///
  /// The server writes a byte to descriptor 4 when it is ready. For each byte that it then reads
  /// from descriptor 3, it runs the case on its standard streams, of which descriptors 5 and 6 are
  /// spare copies, and writes a byte: bit 0 set if the case failed, bit 1 to ask for a restart.
  outcome serve(const command& server, std::string_view input, const limits& allowed);

 private:
  outcome exchange(const command& words, std::string_view input, const limits& allowed,
                   bool served);
  void stop() noexcept;

  /// The sandbox's /tmp. It lies outside the scratch folder, where a program could swap it for a
  /// link before another cage is bound to it.
  temporary_folder private_tmp_;
  bool tidies_;
  descriptor control_;
  descriptor input_;
  descriptor output_;
  pid_t supervisor_ = -1;
};

}  // namespace gyre::host
