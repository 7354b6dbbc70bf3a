// Runs share the machine, except that a near miss of the time limit is rerun with it to itself.
#pragma once

#include <mutex>
#include <shared_mutex>

namespace gyre::host {

class quiet_machine {
 public:
  [[nodiscard]] static std::shared_lock<std::shared_mutex> share() {
    const std::lock_guard in_line{turnstile};
    return std::shared_lock{machine};
  }

  [[nodiscard]] static std::unique_lock<std::shared_mutex> take() {
    const std::lock_guard in_line{turnstile};
    return std::unique_lock{machine};
  }

 private:
  static inline std::mutex turnstile;  ///< keeps a stream of sharers from starving a taker
  static inline std::shared_mutex machine;
};

}  // namespace gyre::host
