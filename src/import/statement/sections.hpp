// Cuts a statement at its headings.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "problem/problem_file.hpp"

namespace gyre::importing {

struct statement_line {
  std::string text;  ///< plainly spelled, and with no bullet
  bool is_in_block = false;
};

struct sections {
  std::string title;
  std::vector<statement_line> story, limits, input, output;
  /// All but the samples, for what may stand anywhere.
  std::vector<statement_line> everything;
  /// As they are written. An output that is not given is empty.
  std::vector<answered_sample> samples;
  /// A table of examples, with its heads first.
  std::vector<std::vector<std::string>> table;
};

/// `text` is Markdown, or was copied from a page.
sections sections_of(std::string_view text);

}  // namespace gyre::importing
