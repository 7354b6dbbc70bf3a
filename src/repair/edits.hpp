// The edits that are worth trying on a program.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "syntax/edit.hpp"

namespace gyre::repair {

class edit_source;

using edit_list = std::vector<syntax::edit>;

/// What is known beside the program's text.
struct edit_clues {
  const syntax::code* reference = nullptr;
  /// Right answers. The first is for an input on which the program fails.
  std::vector<std::string> answers = {};
  /// Whether a line needs no edits, as it never runs.
  std::function<bool(std::size_t)> is_idle = [](std::size_t) { return false; };
};

/// Each gives another text, in the program's own line ends, and the likeliest come first. `pack` is
/// null for a problem that adds no edits of its own.
edit_list edits_of(const syntax::code& program, const edit_source* pack = nullptr,
                   const edit_clues& clues = {});

}  // namespace gyre::repair
