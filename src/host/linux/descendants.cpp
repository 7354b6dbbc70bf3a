// Descendants are found in /proc. As their subreaper, the supervisor cannot lose one.
#include "host/posix/descendants.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <map>
#include <optional>
#include <string>

#include "host/posix/descriptor.hpp"

namespace gyre::host {
namespace {

struct process_status {
  pid_t parent;
  std::size_t ticks;
  std::size_t threads;
  std::size_t pages;
  bool is_awake;

  [[nodiscard]] double cpu_seconds() const {
    return static_cast<double>(ticks) / static_cast<double>(sysconf(_SC_CLK_TCK));
  }
};

std::optional<process_status> status_in(const std::string& folder) {
  const descriptor file{open((folder + "/stat").c_str(), O_RDONLY | O_CLOEXEC)};
  std::array<char, 1024> text{};
  if (read(file.get(), text.data(), text.size() - 1) <= 0) return std::nullopt;
  // The name may hold anything, so fields are counted from its closing bracket; see proc(5).
  char* cursor = std::strrchr(text.data(), ')');
  if (cursor == nullptr) return std::nullopt;
  const char state = cursor[std::strlen(") ")];
  cursor += std::strlen(") S");
  std::array<std::size_t, 25> fields{};
  for (std::size_t i = 4; i < fields.size(); ++i) fields[i] = std::strtoul(cursor, &cursor, 10);
  return process_status{static_cast<pid_t>(fields[4]),
                        fields[14] + fields[15] + fields[16] + fields[17], fields[20], fields[24],
                        state == 'R' || state == 'D'};
}

std::string folder_of(pid_t id) { return "/proc/" + std::to_string(id); }

bool has_thread_awake(pid_t id) {
  std::error_code ignored;
  for (std::filesystem::directory_iterator thread{folder_of(id) + "/task", ignored}, end;
       thread != end; thread.increment(ignored)) {
    const std::optional<process_status> status = status_in(thread->path());
    if (status && status->is_awake) return true;
  }
  return false;
}

/// With the children that it has reaped, in whole ticks.
double cpu_seconds_of(pid_t id) {
  const std::optional<process_status> status = status_in(folder_of(id));
  return status ? status->cpu_seconds() : 0;
}

/// `known_strangers` saves reading a busy machine's processes more than once.
std::map<pid_t, process_status> find_family(std::set<pid_t>& known_strangers) {
  const pid_t self = getpid();
  std::map<pid_t, process_status> unknown;
  std::set<pid_t> strangers{0};
  if (DIR* const listing = opendir("/proc")) {
    while (const dirent* entry = readdir(listing)) {
      const auto id = static_cast<pid_t>(std::strtol(entry->d_name, nullptr, 10));
      if (id == 0 || id == self) continue;
      if (known_strangers.contains(id)) {
        strangers.insert(id);
      } else if (const auto status = status_in(folder_of(id))) {
        unknown.emplace(id, *status);
      }
    }
    closedir(listing);
  }

  std::map<pid_t, process_status> family;
  const auto classify = [&](const auto& entry) {
    const process_status& status = entry.second;
    if (strangers.contains(status.parent)) return strangers.insert(entry.first).second;
    return (status.parent == self || family.contains(status.parent)) && family.insert(entry).second;
  };
  while (std::erase_if(unknown, classify) > 0) {
  }
  known_strangers = std::move(strangers);
  return family;
}

}  // namespace

const double descendants::interval = 0.005;

descendants::descendants() {
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  prctl(PR_SET_DUMPABLE, 0);  // Programs may not trace it or open its descriptors.
}

void descendants::begin(pid_t child, bool is_server) {
  // To read a server's time costs as much as a small case does, and it is only known to a tick.
  if (is_server && child == child_ && !served_before_expires_.passed()) return;
  served_before_expires_ = deadline::in(interval);
  child_ = child;
  is_server_ = is_server;
  reaped_before_ = reaped_cpu_seconds();
  served_before_ = is_server ? cpu_seconds_of(child) : 0;
}

load descendants::measure() {
  load found{.cpu_seconds = reaped_cpu_seconds() - reaped_before_ - served_before_.value_or(0)};
  for (const auto& [id, status] : find_family(known_)) {
    // What a server's case has left behind would disturb the next.
    const bool is_left_over = is_server_ && id != child_ && status.parent == getpid();
    found.tasks += is_left_over ? max_tasks : status.threads;
    found.resident_bytes += status.pages * static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
    found.cpu_seconds += status.cpu_seconds();
    found.asleep =
        found.asleep && !status.is_awake && (status.threads == 1 || !has_thread_awake(id));
  }
  return found;
}

double descendants::served_cpu_seconds() {
  constexpr double tick = 0.01;
  return std::max(0.0, cpu_seconds_of(child_) - served_before_.value_or(0)) + tick;
}

double descendants::kill_all() {
  for (pid_t reaped = 0; (reaped = waitpid(-1, nullptr, WNOHANG)) >= 0;) {
    if (reaped > 0) continue;
    if (getpid() == 1) {
      kill(-1, SIGKILL);  // Process 1 of the sandbox reaches all the rest at one stroke.
    } else {
      for (const auto& member : find_family(known_)) kill(member.first, SIGKILL);
    }
    usleep(200);
  }
  return is_server_ ? 0 : reaped_cpu_seconds() - reaped_before_;
}

}  // namespace gyre::host
