// Matches the reference's variables to the solution's, by the values that they take.
#pragma once

#include <map>
#include <optional>
#include <string_view>

#include "locate/suite.hpp"
#include "report/lines.hpp"

namespace gyre::locate {

/// For a name of the reference's, the solution's name for the same thing.
using name_pairs = std::map<std::string_view, std::string_view>;

struct matching {
  name_pairs names;
  /// Where, on the counterexample, a pair that agrees on every passing case first parts.
  std::optional<location> parting;
  /// Whether the pair gets equally many values, and all else that the line reads agrees.
  bool is_conclusive = false;
};

/// Builds a copy of each program that records its values, and runs both on `tests`. They may be in
/// different languages. The result is empty if either copy does not build.
matching match_variables(instrument::program_maker& maker, const syntax::code& solution,
                         instrument::program_maker& reference_maker, const syntax::code& reference,
                         const suite& tests, const instance& counterexample);

}  // namespace gyre::locate
