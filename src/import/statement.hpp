// Reads a problem's statement, and writes the problem file that it amounts to.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "problem/problem_file.hpp"

namespace gyre::importing {

/// In bytes of text, without any markup of HTML.
inline constexpr std::size_t largest_statement = std::size_t{256} << 10;

/// What is known besides the statement.
struct statement_evidence {
  std::string title = {};                     ///< for a statement that has none
  std::vector<answered_sample> samples = {};  ///< an output that is not known is empty
  std::optional<signature> function = {};     ///< as a solution declares it
  std::vector<std::string> references = {};   ///< as the file is to name them
  gyre::judge judge = gyre::judge::none;
  std::string language = "en";  ///< of the file's comments
  /// Where the statement leaves a choice, takes the narrower one: 105 and not 10^5, and nothing
  /// smaller than in the samples. For when the reference cannot answer the wider one's inputs.
  bool is_cautious = false;
};

struct statement_draft {
  std::string file;                      ///< as far as it got
  std::vector<answered_sample> samples;  ///< all of them, as the file leaves out long ones
  std::optional<message> why_unreadable = {};
  bool has_choice = false;  ///< a cautious reading may differ
};

/// `text` is Markdown, or plain text. It may be empty, to start from the samples alone.
statement_draft read_statement(std::string_view text, const statement_evidence& known);

/// The site whose address comes first in a page's source.
judge judge_linked_in(std::string_view source);

}  // namespace gyre::importing
