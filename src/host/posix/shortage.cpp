#include "host/shortage.hpp"

#include <sys/resource.h>
#include <sys/statvfs.h>

#include <algorithm>
#include <csignal>

#include "host/host.hpp"
#include "host/posix/suspicion.hpp"
#include "host/posix/system.hpp"

namespace gyre::host {
namespace {

struct inherited_limit {
  decltype(RLIMIT_AS) resource;
  const char* name;
  const char* option;  ///< of ulimit
  rlim_t unit;         ///< in which bash's ulimit shows it

  [[nodiscard]] rlim_t most() const {
    rlimit limit{};
    getrlimit(resource, &limit);
    return limit.rlim_max;
  }

  void lift(rlim_t wanted = RLIM_INFINITY) const {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = std::max(limit.rlim_cur, std::min(wanted, limit.rlim_max));
    setrlimit(resource, &limit);
  }

  void require(rlim_t needed, const char* id) const {
    if (most() >= needed) return;
    throw shortage(
        message{id, {{"what", message{name}}, {"option", option}, {"value", most() / unit}}});
  }
};

constexpr inherited_limit address_space{RLIMIT_AS, "limit.memory", "-v", 1024};
constexpr inherited_limit data{RLIMIT_DATA, "limit.memory", "-d", 1024};
constexpr inherited_limit stack{RLIMIT_STACK, "limit.stack", "-s", 1024};
constexpr inherited_limit file_size{RLIMIT_FSIZE, "limit.file-size", "-f", 1024};
constexpr inherited_limit cpu_time{RLIMIT_CPU, "limit.time", "-t", 1};
constexpr inherited_limit tasks{RLIMIT_NPROC, "limit.tasks", "-u", 1};
constexpr inherited_limit open_files{RLIMIT_NOFILE, "limit.open-files", "-n", 1};
constexpr rlim_t usual_open_files = 1024;

std::string temporary_root() { return environment("TMPDIR").value_or("/tmp"); }

bool has_less_room_than(std::size_t bytes) {
  struct statvfs disk {};
  if (statvfs(temporary_root().c_str(), &disk) != 0) return false;
  constexpr std::size_t few_files = 100;
  return (disk.f_blocks > 0 && disk.f_bavail * disk.f_frsize < bytes) ||
         (disk.f_files > 0 && disk.f_favail < few_files);
}

}  // namespace

void make_room(const limits& needed) {
  for (const inherited_limit& limit : {address_space, data, file_size, cpu_time, tasks})
    limit.lift();
  open_files.lift(usual_open_files);
  address_space.require(needed.memory_bytes, "limit.too-low");
  data.require(needed.memory_bytes, "limit.too-low");
  file_size.require(needed.output_bytes, "limit.too-low");
  cpu_time.require(static_cast<rlim_t>(needed.cpu_seconds) + 1, "limit.too-low");
}

message temporary_folder_is_full() {
  return message{"os.temporary-full", {{"path", temporary_root()}}};
}

void suspect_machine(const outcome& run, const limits& allowed, std::size_t earlier_kills) {
  const bool is_crash = run.ending == ending::exited || run.ending == ending::signalled;
  if (run.ending == ending::output) file_size.require(allowed.output_bytes, "limit.suspected");
  // A runtime that cannot start its threads may wait for them for ever.
  const bool hangs = run.ending == ending::wall_time && run.cpu_seconds < run.wall_seconds / 4 &&
                     run.wall_seconds > 1;
  if (run.succeeded() || !(is_crash || hangs)) return;
  // A JVM complains on standard output.
  const std::string said = run.errors + run.output.substr(0, 1000);
  const auto says = [&](std::initializer_list<const char*> any_of) {
    return std::any_of(any_of.begin(), any_of.end(),
                       [&](const char* words) { return said.find(words) != std::string::npos; });
  };
  // A shell passes its child's signal on as a status.
  const auto died_of = [&](int signal) {
    return run.code == (run.ending == ending::signalled ? signal : 128 + signal);
  };

  // A linker removes what it could not finish, so by now the disk need only be nearly full.
  if (has_less_room_than(says({"No space left"}) ? allowed.output_bytes : 1) ||
      says({"Disk quota exceeded"}))
    throw shortage(temporary_folder_is_full());
  if (died_of(SIGKILL) || died_of(SIGXCPU) || says({"Killed", "CPU time limit"})) {
    if (memory_kills() > earlier_kills) throw shortage(message{"os.out-of-memory"});
    cpu_time.require(static_cast<rlim_t>(allowed.cpu_seconds) + 1, "limit.suspected");
  }
  // Runtimes reserve far more addresses than they use, so no such limit is surely enough.
  if (hangs || died_of(SIGSEGV) || died_of(SIGTRAP) ||
      says({"emory", "alloc", "reserve", "OOM", "failed to map", "new thread", "native thread",
            "pthread_create", "uv_thread_create"})) {
    address_space.require(RLIM_INFINITY, "limit.suspected");
    data.require(RLIM_INFINITY, "limit.suspected");
  }
  // A program that cannot raise its stack's limit may give up without a word. On macOS, where the
  // limit is always low, programs get their stacks by other means.
  if (own_platform() != platform::macos &&
      (died_of(SIGSEGV) || says({"Segmentation fault", "setrlimit"}) ||
       (run.ending == ending::exited && said.empty())))
    stack.require(allowed.memory_bytes, "limit.suspected");
  if (hangs || says({"temporarily unavailable", "new thread", "native thread", "uv_thread_create",
                     "annot fork"}))
    tasks.require(2 * max_tasks, "limit.suspected");
  if (says({"many open files"})) open_files.require(usual_open_files, "limit.suspected");
  if (says({"File size limit", "File too large"}))
    file_size.require(allowed.output_bytes, "limit.suspected");
}

}  // namespace gyre::host
