#pragma once

#include <sys/types.h>

#include <cstddef>
#include <set>
#include <vector>

namespace gyre::host {

/// Of a process and the children that it has reaped, to a hundredth of a second or two.
double cpu_seconds_of(pid_t id);

/// Finds this process's descendants in /proc. As their subreaper, it cannot lose one.
class descendants {
 public:
  struct totals {
    std::vector<pid_t> ids;
    std::size_t children = 0;  ///< direct ones, adopted or not
    std::size_t tasks = 0;
    std::size_t resident_bytes = 0;
    double cpu_seconds = 0;
    /// Whether none of their threads runs, or waits for a processor or a disk.
    bool asleep = true;
  };

  totals measure();

  /// Returns once every one has been killed and reaped.
  void kill_all();

 private:
  /// Known to be no descendants, so that a busy machine's processes are read only once.
  std::set<pid_t> strangers_;
};

}  // namespace gyre::host
