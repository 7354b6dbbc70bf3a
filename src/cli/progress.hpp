#pragma once

#include <chrono>
#include <functional>
#include <mutex>
#include <string>

namespace gyre::cli {

/// One line on standard error that rewrites itself, if that is a terminal. Safe from any thread.
class progress_line {
 public:
  progress_line();
  progress_line(const progress_line&) = delete;
  progress_line& operator=(const progress_line&) = delete;
  ~progress_line() { erase(); }

  /// `text` is called only when the line is due to be drawn, or if `at_once`.
  void show(const std::function<std::string()>& text, bool at_once);

  /// Calls `print` with the line out of its way, and no other thread printing.
  void interject(const std::function<void()>& print);

 private:
  void erase();

  bool on_terminal_;
  bool shown_ = false;
  std::mutex guard_;
  std::chrono::steady_clock::time_point next_draw_;
};

}  // namespace gyre::cli
