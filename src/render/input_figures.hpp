// What an input's numbers stand for, as far as its declaration says: trees, graphs, grids and so
// on.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "base/catalogue.hpp"
#include "problem/problem.hpp"
#include "render/document.hpp"

namespace gyre::render {

/// One case of an input, with the lines that come before all the cases.
struct input_case {
  const input::declaration& shape;
  const input::values& whole;
  const input::values& own;  ///< `whole` again, if there are no cases

  [[nodiscard]] const input::column& operator[](std::size_t variable) const {
    return (shape.variables[variable].line < shape.first_case_line ? whole : own).columns[variable];
  }
  [[nodiscard]] std::string text_of(std::size_t variable, std::int64_t item) const;
  /// Whether the variable has several rows, all of one declared length, and its line to itself.
  [[nodiscard]] bool is_grid(std::size_t variable) const;
};

struct input_figure {
  struct edge {
    std::size_t from;
    std::size_t to;
    std::string label = {};  ///< in a binary tree, "left" or "right"
  };
  std::string kind;                    ///< one of those in web/src/types.js
  std::vector<std::size_t> variables;  ///< those that it accounts for
  std::vector<std::string> nodes = {};
  std::vector<edge> edges = {};
};

/// The trees, graphs and linked lists that the limits or a function's arguments declare. What
/// breaks its limits is left out, or is a plain graph.
std::vector<input_figure> declared_figures(const input_case& given);

/// For a page: a picture of each of those, and of each grid and list of pairs, that is small.
document input_drawings(const instance& input, const catalogue& say);

/// For an input that is too large to show: "a chain of 100,000 nodes; every w is 10^9".
std::string input_summary(const instance& input, const catalogue& say);

}  // namespace gyre::render
