#include "host/posix/launch.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <map>

#include "host/posix/system.hpp"

namespace gyre::host {
namespace {

void confine(const limits& allowed) {
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  for (int signal = 1; signal < NSIG; ++signal) std::signal(signal, SIG_DFL);
  setpgid(0, 0);
  // Memory is watched, not limited: RLIMIT_AS stops Java and Node from starting.
  // A program may raise its stack's limit, as it can from a shell.
  rlimit stack{};
  getrlimit(RLIMIT_STACK, &stack);
  stack.rlim_cur = std::min<rlim_t>(allowed.memory_bytes, stack.rlim_max);
  setrlimit(RLIMIT_STACK, &stack);
  lower_limit(RLIMIT_FSIZE, allowed.output_bytes + 1);
  lower_limit(RLIMIT_CORE, 0);
  confine_further();
}

}  // namespace

std::vector<char*> c_strings(const std::vector<std::string>& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (const std::string& word : words) pointers.push_back(const_cast<char*>(word.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

descriptor clear_of_standard_numbers(const descriptor& original) {
  constexpr int first_free = 16;
  return descriptor{fcntl(original.get(), F_DUPFD_CLOEXEC, first_free)};
}

launched launch(const command& program, const std::vector<int>& descriptors,
                const limits& allowed) {
  const std::vector<char*> arguments = c_strings(program);
  // The pipe closes on a successful exec, and otherwise carries errno.
  pipe_ends report = make_pipe();
  report.write = clear_of_standard_numbers(report.write);
  const pid_t child = fork();
  if (child < 0) return {-1, errno};
  if (child == 0) {
    for (std::size_t i = 0; i < descriptors.size(); ++i) dup2(descriptors[i], static_cast<int>(i));
    confine(allowed);
    execvp(arguments.front(), arguments.data());
    const int error = errno;
    write_all(report.write.get(), {reinterpret_cast<const char*>(&error), sizeof error});
    _exit(127);
  }
  report.write.close();
  int error = 0;
  if (!read_exactly(report.read.get(), &error, sizeof error)) return {child, 0};
  waitpid(child, nullptr, 0);
  return {-1, error};
}

std::string signal_name(int signal) {
  static const std::map<int, const char*> names{
      {SIGABRT, "ABRT"}, {SIGALRM, "ALRM"}, {SIGBUS, "BUS"},   {SIGFPE, "FPE"},   {SIGHUP, "HUP"},
      {SIGILL, "ILL"},   {SIGINT, "INT"},   {SIGKILL, "KILL"}, {SIGPIPE, "PIPE"}, {SIGQUIT, "QUIT"},
      {SIGSEGV, "SEGV"}, {SIGSYS, "SYS"},   {SIGTERM, "TERM"}, {SIGTRAP, "TRAP"}, {SIGUSR1, "USR1"},
      {SIGUSR2, "USR2"}, {SIGXCPU, "XCPU"}};
  return "SIG" + (names.contains(signal) ? names.at(signal) : std::to_string(signal));
}

}  // namespace gyre::host
