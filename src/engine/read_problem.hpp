// From a statement to a problem, with the programs as evidence for how to read it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/helper.hpp"
#include "import/statement.hpp"

namespace gyre::engine {

struct reading_request {
  std::string statement = {};  ///< Markdown, or plain text
  importing::statement_evidence known = {};
  /// Paths from the working folder. With no reference, the solution shows how it is to be called.
  std::vector<std::string> references = {};
  std::string solution = {};
  /// Without them, no reference is run.
  settings_source settings = {};
};

struct problem_reading {
  importing::statement_draft draft;
  /// With the request's references. Nothing if the draft says why not.
  std::optional<problem_file> declared = {};
};

/// Throws failure if the statement is too large.
problem_reading read_problem(const reading_request& request);

}  // namespace gyre::engine
