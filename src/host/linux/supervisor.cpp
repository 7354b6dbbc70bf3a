// The far side of a cage; cage.cpp has the picture.
#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <limits>
#include <optional>
#include <set>
#include <sstream>

#include "host/cage.hpp"
#include "host/linux/descendants.hpp"
#include "host/linux/launch.hpp"
#include "host/linux/protocol.hpp"

namespace gyre::host {
namespace {

using clock = std::chrono::steady_clock;
constexpr std::chrono::milliseconds watch_interval{5};

double seconds_since(clock::time_point start) {
  return std::chrono::duration<double>(clock::now() - start).count();
}

double reaped_cpu_seconds() {
  rusage used{};
  getrusage(RUSAGE_CHILDREN, &used);
  return static_cast<double>(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
         static_cast<double>(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e6;
}

/// A run's own time: what it computed, and what it slept. Time spent waiting for a processor is
/// the machine's, and looking at the threads' states leaves it out whatever its cause.
class own_clock {
 public:
  void observe(bool asleep) {
    // When the supervisor is kept waiting itself, it cannot tell what happened meanwhile.
    constexpr double longest_gap = 0.02;
    if (asleep) slept_ += std::min(seconds_since(observed_), longest_gap);
    observed_ = clock::now();
  }

  [[nodiscard]] double seconds(double cpu_seconds) const {
    return std::min(elapsed(), cpu_seconds + slept_);
  }
  [[nodiscard]] double elapsed() const { return seconds_since(start_); }

 private:
  clock::time_point start_ = clock::now();
  clock::time_point observed_ = start_;
  double slept_ = 0;
};

descriptor take_over(int inherited) { return clear_of_standard_numbers(descriptor{inherited}); }

pipe_ends high_pipe() {
  const pipe_ends low = make_pipe();
  return {clear_of_standard_numbers(low.read), clear_of_standard_numbers(low.write)};
}

std::set<fs::path> working_files() {
  std::error_code ignored;
  return {fs::directory_iterator{".", ignored}, fs::directory_iterator{}};
}

class supervisor {
 public:
  supervisor() {
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_DUMPABLE, 0);  // Programs may not trace it or open its descriptors.
    sigset_t blocked;
    sigemptyset(&blocked);
    sigaddset(&blocked, SIGCHLD);
    std::signal(SIGCHLD, SIG_DFL);
    child_ended_ = descriptor{signalfd(-1, &blocked, SFD_CLOEXEC | SFD_NONBLOCK)};
    sigfillset(&blocked);
    sigprocmask(SIG_BLOCK, &blocked, nullptr);
    fcntl(errors_.read.get(), F_SETFL, O_NONBLOCK);
  }

  void answer_requests() {
    write_all(control_.get(), {&supervisor_ready, 1});
    for (request asked{}; read_exactly(control_.get(), &asked, sizeof asked);) {
      std::string joined(asked.command_bytes, '\0');
      if (!read_exactly(control_.get(), joined.data(), joined.size())) break;
      command words;
      std::istringstream stream{joined};
      for (std::string word; std::getline(stream, word, '\0');) words.push_back(word);

      kept_errors_.clear();
      if (asked.tidies != 0 && !own_files_) own_files_ = working_files();
      const usage used = asked.served != 0 ? serve(words, asked.limits) : run(words, asked.limits);
      while (drain_errors()) {
      }
      if (own_files_) tidy();
      const reply answer{used, kept_errors_.size()};
      kept_errors_.insert(0, reinterpret_cast<const char*>(&answer), sizeof answer);
      if (!write_all(control_.get(), kept_errors_)) break;
    }
    family_.kill_all();
  }

 private:
  struct server {
    pid_t id;
    descriptor requests;
    descriptor replies;
  };

  // Done here and not by gyre, so that no link that a program leaves can lead out of the sandbox.
  void tidy() const {
    for (const fs::path& file : working_files()) {
      if (!own_files_->contains(file)) remove_tree(file);
    }
  }

  usage run(const command& program, const limits& allowed) {
    cpu_before_ = reaped_cpu_seconds();
    const launched child =
        launch(program, {input_.get(), output_.get(), errors_.write.get()}, allowed);
    if (child.id < 0) return {ending::not_started, child.error};
    usage used = watch(child.id, allowed);
    family_.kill_all();
    used.cpu_seconds = std::max(used.cpu_seconds, reaped_cpu_seconds() - cpu_before_);
    used.wall_seconds = time_.seconds(used.cpu_seconds);
    if (used.peak_bytes > allowed.memory_bytes) used.ending = ending::memory;
    return used;
  }

  usage serve(const command& program, limits allowed) {
    allowed.cpu_seconds = std::numeric_limits<double>::infinity();
    if (!server_) {
      pipe_ends requests = high_pipe();
      pipe_ends replies = high_pipe();
      const launched child =
          launch(program,
                 {input_.get(), output_.get(), errors_.write.get(), requests.read.get(),
                  replies.write.get(), input_.get(), output_.get()},
                 allowed);
      if (child.id < 0) return {ending::not_started, child.error};
      server_ = {child.id, std::move(requests.write), std::move(replies.read)};
      limits start_up = allowed;
      start_up.wall_seconds = 10;
      const usage greeting = await_server(start_up, "");
      if (!server_) return {ending::not_started, greeting.code};
    }
    return await_server(allowed, "?");
  }

  usage await_server(const limits& allowed, std::string_view request) {
    cpu_before_ = reaped_cpu_seconds() + cpu_seconds_of(server_->id);
    write_all(server_->requests.get(), request);
    restart_server_ = true;
    usage used = watch(server_->id, allowed);
    used.wall_seconds = time_.seconds(used.cpu_seconds);
    used.cpu_seconds = std::min(used.cpu_seconds, used.wall_seconds);
    if (restart_server_) {
      family_.kill_all();
      server_.reset();
    }
    return used;
  }

  /// Waits until `child` ends, passes a limit or, as a server, replies; or until gyre goes away.
  usage watch(pid_t child, const limits& allowed) {
    time_ = {};
    std::array<pollfd, 4> watched{{{control_.get(), POLLIN, 0},
                                   {child_ended_.get(), POLLIN, 0},
                                   {errors_.read.get(), POLLIN, 0},
                                   {server_ ? server_->replies.get() : -1, POLLIN, 0}}};
    usage used;
    for (;;) {
      poll(watched.data(), watched.size(), static_cast<int>(watch_interval.count()));
      if (watched[2].revents != 0) drain_errors();
      if (watched[1].revents != 0 && reap(child, used)) return used;
      std::optional<ending> stop;
      if (clock::now() >= next_measure_) stop = measure(allowed, used);
      if (!stop && watched[3].revents != 0) {
        if (take_reply(used)) return used;
        watched[3].fd = -1;
      }
      if (!stop &&
          (time_.seconds(used.cpu_seconds) > allowed.wall_seconds || watched[0].revents != 0)) {
        stop = ending::wall_time;
      }
      if (time_.elapsed() > 60 + 40 * allowed.wall_seconds) return {ending::not_started, starved};
      if (stop) {
        used.ending = *stop;
        return used;
      }
    }
  }

  bool take_reply(usage& used) {
    char status = 0;
    if (!read_exactly(server_->replies.get(), &status, 1)) return false;
    used.code = status & 1;
    // The count is in whole ticks, so it is rounded up here and then held to the time that passed.
    constexpr double tick = 0.01;
    used.cpu_seconds =
        std::max(0.0, reaped_cpu_seconds() + cpu_seconds_of(server_->id) - cpu_before_) + tick;
    restart_server_ = (status & 2) != 0;
    return true;
  }

  bool reap(pid_t child, usage& used) {
    signalfd_siginfo notice{};
    [[maybe_unused]] const ssize_t cleared = read(child_ended_.get(), &notice, sizeof notice);
    int status = 0;
    rusage resources{};
    for (pid_t id = 0; (id = wait4(-1, &status, WNOHANG, &resources)) > 0;) {
      if (id != child) continue;
      used.ending = WIFEXITED(status) ? ending::exited : ending::signalled;
      used.code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
      if (WIFSIGNALED(status) && used.code == SIGXFSZ) used.ending = ending::output;
      used.peak_bytes =
          std::max(used.peak_bytes, static_cast<std::size_t>(resources.ru_maxrss) * 1024);
      return true;
    }
    return false;
  }

  std::optional<ending> measure(const limits& allowed, usage& used) {
    const descendants::totals now = family_.measure();
    next_measure_ = clock::now() + watch_interval;
    used.cpu_seconds = now.cpu_seconds + reaped_cpu_seconds() - cpu_before_;
    time_.observe(now.asleep);
    used.peak_bytes = std::max(used.peak_bytes, now.resident_bytes);
    struct stat printed {};
    fstat(output_.get(), &printed);
    if (static_cast<std::size_t>(printed.st_size) > allowed.output_bytes) return ending::output;
    if (now.tasks > max_tasks || (server_ && now.children > 1)) return ending::tasks;
    if (now.resident_bytes > allowed.memory_bytes) return ending::memory;
    if (used.cpu_seconds > allowed.cpu_seconds) return ending::cpu_time;
    return std::nullopt;
  }

  /// Keeps the start, where sanitizers speak, and the end, where tracebacks do.
  bool drain_errors() {
    constexpr std::size_t half = 6000;
    constexpr std::string_view gap = "\n...\n";
    const ssize_t got = read(errors_.read.get(), chunk_.data(), chunk_.size());
    if (got <= 0) return false;
    kept_errors_.append(chunk_.data(), static_cast<std::size_t>(got));
    if (kept_errors_.size() > 2 * half + gap.size()) {
      kept_errors_.replace(half, kept_errors_.size() - 2 * half, gap);
    }
    return true;
  }

  descriptor control_ = take_over(control_descriptor);
  descriptor input_ = take_over(input_descriptor);
  descriptor output_ = take_over(output_descriptor);
  pipe_ends errors_ = high_pipe();
  descriptor child_ended_;
  descendants family_;
  clock::time_point next_measure_;
  own_clock time_;
  double cpu_before_ = 0;
  std::optional<std::set<fs::path>> own_files_;
  std::optional<server> server_;
  bool restart_server_ = false;
  std::string chunk_ = std::string(16384, '\0');
  std::string kept_errors_;
};

}  // namespace

void supervise() {
  supervisor{}.answer_requests();
  _exit(0);  // A leak checker would need to trace this process, which it has forbidden.
}

}  // namespace gyre::host
