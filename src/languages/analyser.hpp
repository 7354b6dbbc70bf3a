#pragma once

#include <algorithm>
#include <string_view>

#include "check/outcome.hpp"
#include "languages/source.hpp"

namespace gyre::languages {

/// What can be told of a language from text alone. It touches no process, file or clock.
class analyser {
 public:
  /// Whether a file with no known extension has this language's telltale words.
  [[nodiscard]] virtual bool recognises(std::string_view /*text*/) const { return false; }

  [[nodiscard]] virtual bool has_hash_comments() const { return false; }

  /// Makes `source` fit to run, keeping its lines, and notes what the judge would refuse.
  /// It arrives as main.EXTENSION, and `original` is the user's name for it.
  virtual void adapt(prepared_source& /*source*/, const std::filesystem::path& /*original*/) const {
  }

  /// What a failed run's standard error says of the cause.
  [[nodiscard]] virtual symptom symptom_of(std::string_view errors) const = 0;

 protected:
  ~analyser() = default;
};

inline bool mentions(std::string_view text, std::initializer_list<std::string_view> any_of) {
  return std::any_of(any_of.begin(), any_of.end(), [&](std::string_view words) {
    return text.find(words) != std::string_view::npos;
  });
}

}  // namespace gyre::languages
