#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

namespace gyre::process {

struct limits {
  double cpu_seconds;
  double wall_seconds;
  std::size_t memory_bytes;  ///< resident, over all its processes; also the stack's limit
  std::size_t output_bytes;  ///< of standard output, and of any one file
};

/// Processes and threads together. A JVM starts a few for each core.
inline constexpr std::size_t max_tasks = 256;

enum class ending : std::uint32_t {
  exited,     ///< `code` is its exit status
  signalled,  ///< `code` is the signal
  cpu_time,
  wall_time,
  memory,
  output,
  tasks,
  not_started,  ///< `code` is errno
};

/// How a run ended. Plain data, as the supervisor sends it.
struct usage {
  process::ending ending = ending::exited;
  int code = 0;
  double cpu_seconds = 0;
  double wall_seconds = 0;
  std::size_t peak_bytes = 0;
};

struct outcome : usage {
  std::string output;
  std::string errors;  ///< the start and the end of standard error
  bool output_cut = false;

  [[nodiscard]] bool succeeded() const { return ending == ending::exited && code == 0; }
};

/// A name such as "SIGSEGV".
std::string signal_name(int signal);

}  // namespace gyre::process
