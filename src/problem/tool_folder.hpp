// What the folder of another tool, such as an ICPC package, adds to the keys of a problem file.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace gyre {

/// Tests may be large, so one is read only when it is run.
struct stored_test {
  std::string input;        ///< the path of the input, or of a program that prints it
  std::string answer = {};  ///< a path; empty if the reference is to answer
  bool is_program = false;
};

struct tool_folder {
  std::vector<stored_test> tests;  ///< the smallest first
  std::vector<std::string> more_generators;
  std::vector<std::string> more_validators;
  /// The programs that keep to ICPC's protocol and not testlib's, each with its last arguments.
  std::map<std::string, std::vector<std::string>> icpc_arguments;
  std::string library;  ///< where its programs' headers are, if not beside them
  /// Whether the tests are all those of the judge, so that to pass them is to be accepted.
  bool is_package = false;
};

}  // namespace gyre
