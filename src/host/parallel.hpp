#pragma once

#include <atomic>
#include <cstddef>
#include <future>
#include <vector>

namespace gyre::host {

/// Calls `work(thread, index)` for the indices below `count`, started in order on up to `threads`
/// threads, until a call returns false or throws. Rethrows what it threw.
template <class Work>
void in_parallel(std::size_t threads, std::size_t count, Work work) {
  std::atomic<std::size_t> next{0};
  std::atomic<bool> stopped{false};
  const auto take_turns = [&](std::size_t thread) {
    try {
      for (std::size_t index = 0; !stopped && (index = next++) < count;) {
        if (!work(thread, index)) stopped = true;
      }
    } catch (...) {
      stopped = true;
      throw;
    }
  };
  std::vector<std::future<void>> helpers;
  for (std::size_t thread = 1; thread < std::min(threads, count); ++thread) {
    helpers.push_back(std::async(std::launch::async, take_turns, thread));
  }
  take_turns(0);
  for (std::future<void>& helper : helpers) helper.get();
}

}  // namespace gyre::host
