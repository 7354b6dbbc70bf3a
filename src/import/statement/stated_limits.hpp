// What a statement's sentences say of the input, in the statement's own names.
#pragma once

#include <string>
#include <vector>

#include "import/statement/sections.hpp"
#include "import/statement/words.hpp"

namespace gyre::importing {

struct stated_sentence {
  std::string text;
  /// As a problem file has them, but for what limit_names.hpp resolves.
  std::vector<std::string> limits;
  /// Some of it was not understood, and that part may be a limit.
  bool has_unread_part = false;
  bool is_of_story = false;
  bool is_of_count = false;  ///< it tells how many there are of something
};

/// Those of the sections on limits and on the input, and those of the story that tell what is
/// given.
std::vector<stated_sentence> stated_sentences(const sections& parts, const word_rules& rules);

/// Parts of `text` between the `separator`s that stand in no bracket, trimmed.
std::vector<std::string> outer_parts(std::string_view text, std::string_view separator);

}  // namespace gyre::importing
