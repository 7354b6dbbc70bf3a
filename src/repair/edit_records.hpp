// The records of the *.edits files. docs/lines.md describes their format, and cmake/check_edits.py
// has held each file to it before it is built in.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "syntax/profile.hpp"

namespace gyre::repair {

class edit_source;

/// One kind of slip, and how to mend it.
struct edit_record {
  /// The lines under a `for` or an `example`.
  struct section {
    std::string_view languages;
    std::vector<std::string_view> lines;
  };

  std::string_view name;
  /// Names the message "why.<why>". It is `name` if the record has a reason of its own.
  std::string_view why;
  std::string_view english;  ///< that reason
  std::string_view korean;
  std::string_view coded;  ///< its `code` line after that word, if it has no patterns
  std::vector<section> patterns;
  std::vector<section> examples;
};

/// A pattern of a record, in the spelling of one language.
struct rewrite {
  std::string_view line;   ///< as the record has it
  std::string_view where;  ///< the places that it suits; "swap" if its tokens trade places
  std::vector<std::string> pattern;
  std::string replacement;
};

/// How often people need the edits of a pattern or of a `code` line. A usual one has about 1.
double weight_in(std::string_view line);
/// Throws std::out_of_range if there is no such built-in file.
std::vector<edit_record> records_in(std::string_view file);

/// The general records, and then those of `pack` unless it is null.
std::vector<edit_record> edit_records(const edit_source* pack);

std::vector<rewrite> rewrites_of(const edit_record& record, const syntax::profile& language);

}  // namespace gyre::repair
