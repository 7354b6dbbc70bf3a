#pragma once

#include <string>
#include <string_view>

namespace gyre {

/// `text` with `new_part` in place of every `old_part`. An empty `old_part` changes nothing.
inline std::string replaced(std::string text, std::string_view old_part,
                            std::string_view new_part) {
  if (old_part.empty()) return text;
  for (std::size_t at = 0; (at = text.find(old_part, at)) != std::string::npos;
       at += new_part.size()) {
    text.replace(at, old_part.size(), new_part);
  }
  return text;
}

}  // namespace gyre
