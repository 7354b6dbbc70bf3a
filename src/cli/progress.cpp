#include "cli/progress.hpp"

#include <utility>

#include "process/host.hpp"
#include "render/text.hpp"

namespace gyre::cli {

progress_line::progress_line()
    : on_terminal_(process::is_terminal(process::stream::errors) &&
                   process::environment("TERM") != "dumb") {}

void progress_line::show(const std::function<std::string()>& text, bool at_once) {
  if (!on_terminal_) return;
  const std::lock_guard lock{guard_};
  const auto now = std::chrono::steady_clock::now();
  if (now < next_draw_ && !at_once) return;
  next_draw_ = now + std::chrono::milliseconds{100};
  // Room is left for the "^C" that a terminal echoes, so the line never wraps.
  process::write_errors("\r" + render::cropped(text(), process::terminal_width() - 4) + "\x1b[K");
  shown_ = true;
}

void progress_line::interject(const std::function<void()>& print) {
  const std::lock_guard lock{guard_};
  erase();
  print();
}

void progress_line::erase() {
  if (std::exchange(shown_, false)) process::write_errors("\r\x1b[K");
}

}  // namespace gyre::cli
