#include "host/posix/system.hpp"

#include <sched.h>
#include <sys/mman.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/utsname.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <fstream>

#include "host/host.hpp"
#include "host/posix/launch.hpp"

namespace gyre::host {
namespace {

/// Before Linux 5.14, and outside a sandbox, RLIMIT_NPROC counts all of the user's processes.
bool can_count_own_tasks() {
  utsname running{};
  if (getppid() != 1 || uname(&running) != 0) return false;
  char* rest = nullptr;
  const long major = std::strtol(running.release, &rest, 10);
  return major > 5 || (major == 5 && std::strtol(rest + 1, nullptr, 10) >= 14);
}

}  // namespace

platform own_platform() { return platform::gnu_linux; }

std::size_t usable_cores() {
  cpu_set_t cores;
  if (sched_getaffinity(0, sizeof cores, &cores) != 0) return 1;
  return static_cast<std::size_t>(std::max(CPU_COUNT(&cores), 1));
}

fs::path own_executable(const std::string& /*called_as*/) {
  return fs::read_symlink("/proc/self/exe");
}

descriptor nameless_file() { return descriptor{memfd_create("gyre", MFD_CLOEXEC)}; }

void withhold_descriptors(posix_spawn_file_actions_t& actions, int first) {
  posix_spawn_file_actions_addclosefrom_np(&actions, first);
}

void confine_further() {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  // Fixed addresses make a crash repeat, and old sanitizers need them on new kernels.
  personality(ADDR_NO_RANDOMIZE);
  if (can_count_own_tasks()) lower_limit(RLIMIT_NPROC, 2 * max_tasks);
}

std::size_t memory_kills() {
  std::ifstream counters{"/proc/vmstat"};
  std::string name;
  for (std::size_t count = 0; counters >> name >> count;) {
    if (name == "oom_kill") return count;
  }
  return 0;
}

}  // namespace gyre::host
