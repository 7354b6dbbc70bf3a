// POSIX has no call that tells what a living process uses, but it has `ps`. A process that leaves
// both its parent and its group between two measures is lost.
#include "host/posix/descendants.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdio>
#include <sstream>
#include <vector>

#include "host/posix/protocol.hpp"

namespace gyre::host {
namespace {

struct listed_process {
  pid_t id = 0;
  pid_t parent = 0;
  pid_t group = 0;
  std::size_t kilobytes = 0;
  std::string time;
  std::string state;

  /// Its time is written [[hours:]minutes:]seconds.
  [[nodiscard]] double cpu_seconds() const {
    std::istringstream parts{time};
    double total = 0;
    for (double part = 0; parts >> part; parts.ignore()) total = 60 * total + part;
    return total;
  }
};

std::vector<listed_process> all_processes() {
  std::stringstream text;
  if (FILE* const listing =
          popen("exec /bin/ps -A -o pid= -o ppid= -o pgid= -o rss= -o time= -o state=", "r")) {
    for (std::array<char, 256> line{}; std::fgets(line.data(), line.size(), listing) != nullptr;)
      text << line.data();
    pclose(listing);
  }
  std::vector<listed_process> listed;
  for (listed_process one;
       text >> one.id >> one.parent >> one.group >> one.kilobytes >> one.time >> one.state;)
    listed.push_back(one);
  return listed;
}

}  // namespace

const double descendants::interval = 0.1;

descendants::descendants() {
  constexpr int most_inherited = 1024;
  for (int stray = output_descriptor + 1; stray < most_inherited; ++stray) close(stray);
}

void descendants::begin(pid_t child, bool is_server) {
  child_ = child;
  is_server_ = is_server;
  reaped_before_ = reaped_cpu_seconds();
  served_before_.reset();
}

load descendants::measure() {
  const double before_listing = reaped_cpu_seconds();
  std::vector<listed_process> unknown = all_processes();
  reaped_before_ += reaped_cpu_seconds() - before_listing;

  load found;
  std::set<pid_t> family;
  const auto adopt = [&](const listed_process& one) {
    if (one.group != child_ && !family.contains(one.parent) && !known_.contains(one.id))
      return false;
    family.insert(one.id);
    ++found.tasks;
    found.resident_bytes += one.kilobytes * 1024;
    found.cpu_seconds += one.cpu_seconds();
    found.asleep = found.asleep && one.state.find_first_of("RDU") != 0;
    return true;
  };
  while (std::erase_if(unknown, adopt) > 0) {
  }
  known_ = std::move(family);
  // A server's time counts from the run's first measure, so it errs in the program's favour.
  if (is_server_ && !served_before_) served_before_ = found.cpu_seconds;
  found.cpu_seconds -= served_before_.value_or(0);
  return found;
}

double descendants::served_cpu_seconds() { return interval; }

double descendants::kill_all() {
  // While the child lives, what has left its group can still be traced to it.
  if (child_ > 0 && kill(child_, 0) == 0) measure();
  if (child_ > 0) kill(-child_, SIGKILL);
  for (const pid_t id : known_) kill(id, SIGKILL);
  known_.clear();
  child_ = -1;
  while (wait(nullptr) > 0) {
  }
  return is_server_ ? 0 : reaped_cpu_seconds() - reaped_before_;
}

}  // namespace gyre::host
