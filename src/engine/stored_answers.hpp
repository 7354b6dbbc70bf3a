// A reference's answers, kept in the cache from one check to the next. No verdict rests on one: the
// reference runs again on a counterexample.
#pragma once

#include <fmt/format.h>

#include <mutex>
#include <optional>
#include <sstream>
#include <string>
#include <unordered_map>

#include "engine/helper.hpp"
#include "run/build_cache.hpp"

namespace gyre::engine {

/// Several threads may use it at once.
class stored_answers {
 public:
  ~stored_answers() {
    try {
      if (has_new_) languages::store_text(recipe_, text_);
    } catch (...) {
      return;  // The next check only has more to do.
    }
  }

  std::optional<std::string> find(helper& reference, const std::string& input) {
    const std::size_t key = std::hash<std::string>{}(input);
    const std::lock_guard lock{guard_};
    if (recipe_.empty()) load(reference.identity());
    const auto found = answers_.find(key);
    return found == answers_.end() ? std::nullopt : std::optional{found->second};
  }

  /// Only after find().
  void add(const std::string& input, const std::string& answer) {
    constexpr std::size_t most_bytes = std::size_t{8} << 20;
    const std::size_t key = std::hash<std::string>{}(input);
    const std::lock_guard lock{guard_};
    // A few long answers must not take the room of thousands.
    if (text_.size() + 2 * answer.size() > most_bytes) return;
    text_ += fmt::format("{} {} {}", key, answer.size(), answer);
    has_new_ = true;
  }

 private:
  void load(std::string recipe) {
    recipe_ = std::move(recipe);
    text_ = languages::restore_text(recipe_);
    std::istringstream records{text_};
    for (std::size_t key = 0, size = 0; records >> key >> size && size < text_.size();) {
      std::string& answer = answers_[key] = std::string(size, ' ');
      records.ignore().read(answer.data(), static_cast<std::streamsize>(size));
    }
  }

  std::mutex guard_;
  std::string recipe_;
  std::string text_;  ///< for each input, its hash, the length of its answer, and that answer
  std::unordered_map<std::size_t, std::string> answers_;
  bool has_new_ = false;
};

}  // namespace gyre::engine
