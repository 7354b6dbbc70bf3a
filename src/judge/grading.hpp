// From how a run ended to what the judge would say.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "problem/report.hpp"
#include "process/outcome.hpp"

namespace gyre::judge {

struct run_limits {
  double seconds;
  std::size_t memory_bytes;
};

inline constexpr std::size_t output_limit_bytes = std::size_t{32} << 20;

/// `output` without what the judge ignores: blanks and CRs at the ends of lines, and blank lines
/// at the end. Each line that remains ends in a newline.
std::string normalized(std::string_view output);

verdict grade(const process::outcome& run, std::string_view expected, const run_limits& limits);

/// How a failed run ended; nothing for a plain wrong answer.
std::optional<message> cause_of(const process::outcome& run, verdict given,
                                const run_limits& limits);

behaviour behaviour_of(const process::outcome& run);

}  // namespace gyre::judge
