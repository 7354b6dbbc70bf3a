#pragma once

#include <algorithm>
#include <chrono>

namespace gyre::host {

/// A moment by which some work must stop.
class deadline {
 public:
  static deadline in(double seconds) { return deadline{now() + seconds}; }
  static deadline never() { return in(1e9); }

  [[nodiscard]] double seconds_left() const { return at_ - now(); }
  [[nodiscard]] bool passed() const { return seconds_left() <= 0; }
  [[nodiscard]] deadline plus(double seconds) const { return deadline{at_ + seconds}; }
  [[nodiscard]] deadline or_sooner(deadline other) const {
    return deadline{std::min(at_, other.at_)};
  }

 private:
  explicit deadline(double at) : at_(at) {}
  static double now() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch())
        .count();
  }

  double at_;
};

}  // namespace gyre::host
