// Finds how the lines of some example inputs repeat, and how many words each has.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace gyre::importing {

using word_row = std::vector<std::string_view>;
using example = std::vector<word_row>;

/// A word's place in a pattern: which line, and which of its words.
using word_place = std::pair<std::size_t, std::size_t>;
/// The numbers that have been read so far, and may be sizes.
using known_numbers = std::map<word_place, std::int64_t>;

/// How many there are of something: N, N - 1, 2 * N, N * M, 2^N, or a constant.
struct amount {
  std::optional<word_place> first = {};
  char sign = '+';
  std::int64_t constant = 0;
  std::optional<word_place> second = {};  ///< in place of the constant
  bool is_unwritten = false;              ///< as many as there are

  /// Negative if a word that it needs is no size.
  [[nodiscard]] std::int64_t operator()(const known_numbers& known) const;
};

/// The amounts that could be made of `known`, likeliest first.
std::vector<amount> amounts_from(const known_numbers& known);

struct line_pattern {
  std::optional<amount> rows = {};
  std::size_t singles = 0;          ///< the words that start a row
  std::optional<amount> list = {};  ///< those that follow them
  /// If its first word says what kind a row is: how many words each kind has.
  std::map<std::string_view, std::size_t> kinds = {};
};

struct input_pattern {
  std::vector<line_pattern> lines;
  std::optional<amount> cases;  ///< of the lines from `first_case_line` on
  std::size_t first_case_line = 0;
  word_row ending;  ///< the last line, if it only marks the end
};

/// The plainest pattern that all of `examples` follow; nothing if none is found.
std::optional<input_pattern> pattern_of(std::span<const example> examples, bool has_cases);

/// Tells `listen` of each row of `text`, with its line in the pattern. Returns whether it all fits.
bool follow(input_pattern& pattern, const example& text,
            const std::function<void(std::size_t, const word_row&, const known_numbers&)>& listen);

}  // namespace gyre::importing
