// A program with some edits made, any of which can be taken back.
#pragma once

#include <optional>

#include "base/message.hpp"
#include "repair/edits.hpp"

namespace gyre::repair {

/// An edit as it is told to the user.
struct made_edit {
  std::size_t line = 0;  ///< of the file as saved
  message reason;
  /// What takes it back; empty once a later edit has changed the same code.
  std::vector<syntax::change> undo = {};
};

struct draft {
  std::string text;
  std::vector<made_edit> edits;

  /// `program` is `text` parsed, and `saved` the text that lines are counted in.
  [[nodiscard]] draft with(const syntax::code& program, const syntax::edit& one,
                           std::string_view saved) const;
  /// Nothing if that edit cannot be taken back.
  [[nodiscard]] std::optional<draft> without(std::size_t which) const;
};

}  // namespace gyre::repair
