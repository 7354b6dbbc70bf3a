#include "host/meter.hpp"

#include <algorithm>

#include "host/shortage.hpp"

namespace gyre::host {

void meter::observe(const load& now, std::size_t printed_bytes) {
  // When the watcher is kept waiting itself, it cannot tell what happened meanwhile.
  if (now.asleep) slept_ += std::min(elapsed() - observed_at_, 4 * interval_);
  observed_at_ = elapsed();
  most_ = {now.tasks, std::max(most_.resident_bytes, now.resident_bytes), now.cpu_seconds};
  printed_bytes_ = printed_bytes;
}

std::optional<ending> meter::breach() const {
  if (printed_bytes_ > allowed_.output_bytes) return ending::output;
  if (most_.tasks > max_tasks) return ending::tasks;
  if (most_.resident_bytes > allowed_.memory_bytes) return ending::memory;
  if (most_.cpu_seconds > allowed_.cpu_seconds) return ending::cpu_time;
  if (std::min(elapsed(), most_.cpu_seconds + slept_) > allowed_.wall_seconds)
    return ending::wall_time;
  if (elapsed() > 60 + 40 * allowed_.wall_seconds) return ending::not_started;
  return std::nullopt;
}

usage meter::close(ending how, int code, double cpu_seconds, std::size_t peak_bytes) const {
  usage used{how, how == ending::not_started ? starved : code,
             std::max(cpu_seconds, most_.cpu_seconds), 0,
             std::max(peak_bytes, most_.resident_bytes)};
  used.wall_seconds = std::min(elapsed(), used.cpu_seconds + slept_);
  if (used.peak_bytes > allowed_.memory_bytes) used.ending = ending::memory;
  return used;
}

void keep_errors(std::string& kept, std::string_view more) {
  constexpr std::size_t half = 6000;
  constexpr std::string_view gap = "\n...\n";
  kept += more;
  if (kept.size() > 2 * half + gap.size()) kept.replace(half, kept.size() - 2 * half, gap);
}

void collect_output(outcome& result, std::size_t printed, const limits& allowed,
                    const std::function<std::string(std::size_t)>& read) {
  if (result.ending == ending::not_started && result.code == starved)
    throw shortage(message{"os.too-busy"});
  if (printed > allowed.output_bytes) result.ending = ending::output;
  result.output = read(printed > allowed.output_bytes ? kept_of_flood_bytes : printed);
  result.output_cut = result.output.size() < printed;
}

std::set<fs::path> tidier::entries() const {
  std::error_code ignored;
  return {fs::directory_iterator{folder_, ignored}, fs::directory_iterator{}};
}

void tidier::tidy() const {
  for (const fs::path& file : entries()) {
    if (!own_.contains(file)) remove_tree(file);
  }
}

}  // namespace gyre::host
