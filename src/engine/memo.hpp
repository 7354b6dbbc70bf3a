#pragma once

#include <mutex>
#include <string>
#include <unordered_map>

namespace gyre::engine {

/// Values that took a run to make, each with a `text`. It forgets them all when it is full.
template <class Value>
class memo {
 public:
  template <class Make>
  Value of(const std::string& key, Make make) {
    constexpr std::size_t most_bytes = std::size_t{128} << 20;
    std::unique_lock lock{guard_};
    if (const auto known = values_.find(key); known != values_.end()) return known->second;
    lock.unlock();
    Value made = make();
    lock.lock();
    bytes_ += key.size() + made.text.size() + sizeof(Value);
    if (bytes_ > most_bytes) {
      values_.clear();
      bytes_ = 0;
    }
    return values_.emplace(key, std::move(made)).first->second;
  }

  void clear() {
    const std::lock_guard lock{guard_};
    values_.clear();
    bytes_ = 0;
  }

 private:
  std::mutex guard_;
  std::unordered_map<std::string, Value> values_;
  std::size_t bytes_ = 0;
};

}  // namespace gyre::engine
