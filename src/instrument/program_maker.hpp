// The only way to the outside for src/locate and src/repair: "give me a runner for this text".
#pragma once

#include <exception>
#include <memory>
#include <string>
#include <vector>

#include "check/runner.hpp"

namespace gyre::instrument {

/// Thrown by a program_maker or its runners when the deadline strikes.
struct out_of_time : std::exception {};

class program_maker {
 public:
  struct product {
    std::unique_ptr<check::runner> runner;  ///< null if the text does not compile
    std::vector<std::size_t> error_lines;
    /// For the judge's build: gives a runner of it that stops at undefined behaviour, or null.
    std::function<std::unique_ptr<check::runner>()> sanitized = [] { return nullptr; };
  };

  virtual ~program_maker() = default;

  /// Builds a probed program quickly. The first line of each input is not the program's to read,
  /// but goes to settings_file.
  virtual product build_probed(const std::string& text) = 0;
  /// Builds and runs a program as the judge would.
  virtual product build_as_judge(const std::string& text) = 0;
};

}  // namespace gyre::instrument
