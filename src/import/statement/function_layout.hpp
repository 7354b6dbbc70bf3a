// A function's examples, as LeetCode and Programmers show them, and a layout for its arguments.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "import/layout.hpp"
#include "import/statement/sections.hpp"
#include "import/statement/stated_limits.hpp"

namespace gyre::importing {

struct function_examples {
  std::vector<std::string> names;        ///< of the arguments
  std::vector<answered_sample> samples;  ///< with one JSON value a line
  /// Of a class, the names of each method's parameters; `names` are its constructor's.
  std::map<std::string, std::vector<std::string>> methods = {};
  std::string class_name = {};
  std::string returns = {};  ///< the key of that name, if the examples show it
};

/// Nothing if the examples are not a function's.
std::optional<function_examples> examples_of_function(const sections& parts);

/// Each size has a name of its own, which the limits may then fix. `declared` is the function as a
/// program has it, if there is one. Throws failure if an argument is of no form that gyre knows.
layout layout_of_function(const function_examples& examples,
                          const std::vector<stated_sentence>& stated,
                          const std::vector<std::string>& facts,
                          const std::optional<signature>& declared);

}  // namespace gyre::importing
