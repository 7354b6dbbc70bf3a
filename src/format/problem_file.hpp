// A problem's declaration as a TOML file.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "format/declaration.hpp"

namespace gyre::format {

struct problem_file {
  std::string title;
  std::string korean_title;
  declaration input;
  std::vector<std::string> limits;  ///< as they were written
  std::vector<std::string> samples;
  double seconds = 1;
  std::size_t megabytes = 512;
};

/// Throws input_error, at the place of the mistake in `text`.
problem_file parse_problem_file(std::string_view text);

}  // namespace gyre::format
