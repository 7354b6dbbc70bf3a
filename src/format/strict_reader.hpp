#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "format/field.hpp"
#include "text/message.hpp"

namespace gyre {

/// A broken rule, at the first places where it is broken.
struct violation {
  input_place place;
  message rule;
  std::size_t repeats = 0;  ///< further places, not listed
};

/// Reads an input in exactly the judge's format. It goes on past what is broken, to report it all.
class strict_reader {
 public:
  explicit strict_reader(std::string_view text);

  /// Reads a line of `count` numbers, checked against `fields` in rotation. Returns them, in range
  /// or not, unless the line lacks some.
  std::optional<std::vector<std::int64_t>> line(std::span<const field> fields, std::size_t count);

  /// Reads `lines` such lines, or as many as there are.
  void lines(std::int64_t lines, std::span<const field> fields, std::int64_t count);

  /// Reports a rule that the last line breaks as a whole.
  void report(const message& rule) { report(rule, 0); }

  /// Checks that the input ends here, and returns all that was broken.
  std::vector<violation> finish();

 private:
  bool next_line();
  std::size_t skip_separator(std::size_t at);
  std::optional<std::int64_t> check_number(std::string_view word, field wanted, std::size_t at);
  void report(const message& rule, std::size_t at);

  std::string_view rest_;
  std::string_view line_;
  std::size_t line_number_ = 0;
  std::size_t lines_read_ = 0;  ///< after the header
  bool lost_track_ = false;
  std::vector<violation> violations_;
};

}  // namespace gyre
