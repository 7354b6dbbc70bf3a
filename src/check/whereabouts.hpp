// Where a failing program goes wrong, and how to mend it: what src/locate and src/fix add to a
// report.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "text/message.hpp"

namespace gyre {

/// How much of the answer to reveal.
enum class hint { cause, line, fix };

struct location {
  std::size_t line = 0;  ///< of the file as saved, from 1
  std::string kind;      ///< what the evidence is, such as "diverges"
  message text;
  /// Why the line was wrong. Unlike `text`, it gives the fix away.
  std::optional<message> reason = std::nullopt;
};

/// The program's own board and the right one, at the first moment when they differ for good.
struct parted_boards {
  message summary;
  std::string right;  ///< rows of numbers, with a dot for an erased cell
  std::string own;
  std::string input = {};  ///< unless it is the counterexample
};

struct tested_fix {
  std::string patch;
  std::size_t cases = 0;
};

struct whereabouts {
  std::string source;               ///< the program's text, if any line of it was looked for
  std::vector<location> locations;  ///< best first
  std::optional<parted_boards> boards;
  std::optional<tested_fix> fix;
  /// Why there is no more to show.
  std::optional<message> remark;
};

}  // namespace gyre
