// The supervisor's view of what it has started. host/linux and host/plain each define it.
#pragma once

#include <sys/resource.h>
#include <sys/types.h>

#include <optional>
#include <set>

#include "host/deadline.hpp"
#include "host/meter.hpp"

namespace gyre::host {

/// Of the children that this process has reaped.
inline double reaped_cpu_seconds() {
  rusage used{};
  getrusage(RUSAGE_CHILDREN, &used);
  return static_cast<double>(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
         static_cast<double>(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e6;
}

class descendants {
 public:
  /// The seconds between two measures, by what one costs.
  static const double interval;

  /// Makes this process their keeper.
  descendants();

  /// Begins a run of `child`, which is new or else a server that has had runs before.
  void begin(pid_t child, bool is_server);

  load measure();

  /// Of a server's run that has just ended, to within `interval` or a hundredth of a second.
  double served_cpu_seconds();

  /// Kills and reaps them. Gives the CPU time of the run's processes, if they were all its own.
  double kill_all();

 private:
  pid_t child_ = -1;
  bool is_server_ = false;
  double reaped_before_ = 0;
  std::optional<double> served_before_;
  deadline served_before_expires_ = deadline::in(0);
  /// What the last measure learnt: on Linux who is no descendant, and elsewhere who is.
  std::set<pid_t> known_;
};

}  // namespace gyre::host
