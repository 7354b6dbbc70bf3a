// The ways in which statements word things. They are data, in the files *.wordings, whose form
// docs/statements.md explains.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "import/statement/words.hpp"

namespace gyre::importing {

struct wording {
  std::string_view kind;
  std::string_view pattern;
  std::string_view meaning;  ///< in which $1 is the meaning of the pattern's first <kind>
  std::string_view example;
};

const std::vector<wording>& all_wordings();

/// Each way of writing a sign, with its plain form.
const std::vector<std::pair<std::string_view, std::string_view>>& spellings();

/// Whether some pattern has this word, in any case.
bool is_in_wordings(std::string_view text);

struct phrase {
  std::string meaning;
  std::size_t end = 0;
  const wording* by = nullptr;  ///< null for a kind that is built in
};

/// Finds wordings in one sentence. It remembers what it has found, so the time is linear.
class phrase_finder {
 public:
  explicit phrase_finder(std::vector<word> words) : words_(std::move(words)) {}

  [[nodiscard]] const std::vector<word>& words() const { return words_; }
  /// The longest of this kind that starts at that word; of equals, the first that is listed.
  const std::optional<phrase>& at(std::string_view kind, std::size_t start);
  /// The meanings of those that stand anywhere, from left to right.
  std::vector<std::string> all(std::string_view kind);

 private:
  struct attempt;
  void follow(attempt& now, std::size_t step, std::size_t place);
  [[nodiscard]] std::optional<phrase> built_in(std::string_view kind, std::size_t start) const;

  std::vector<word> words_;
  std::unordered_map<std::string_view, std::unordered_map<std::size_t, std::optional<phrase>>>
      found_;
  std::size_t depth_ = 0;
};

}  // namespace gyre::importing
