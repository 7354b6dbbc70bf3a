// The expressions of one limit: what its names stand for, and which item is the last to be read.

#pragma once

#include <set>

#include "input/declaration.hpp"

namespace gyre::input {

/// As in `1 <= a, b < N`.
struct comparison_chain {
  std::vector<std::vector<expression>> sides;
  std::vector<std::string> relations;  ///< between them
};

/// Expressions, as they are for an item that may be the last of theirs to be read.
struct placed_expressions {
  lookup items;
  std::vector<expression> parts;
};

/// Each function throws syntax_error.
class limit_reader {
 public:
  limit_reader(declaration& input, scanner& text) : input_(input), text_(text) {}

  /// Adds its sums and counts to the declaration.
  expression operand();
  std::vector<expression> operands();
  /// Reads on from the operands at its start. It may have no relation.
  comparison_chain chain(std::vector<expression> first);
  /// Reads the `and` and `or` that follow a chain, and gives an expression that is 1 or 0.
  expression truth(const comparison_chain& first);

  /// The variables that the expressions are.
  [[nodiscard]] std::vector<std::size_t> variables_in(const std::vector<expression>& listed) const;
  /// The total that is the last thing in `parts` to be known; or null.
  total* last_total(std::span<const expression> parts);
  /// Whether the latest item of each variable is not enough to work `parts` out.
  [[nodiscard]] bool needs_lookup(std::span<const expression> parts, bool in_total = false) const;
  /// One for each item that `parts` name and that may be read last.
  std::vector<placed_expressions> placed(std::vector<expression> parts);
  /// A variable in `parts` whose value is not known when the last one is read.
  [[nodiscard]] std::optional<std::size_t> many_valued(std::span<const expression> parts) const;

 private:
  expression named();
  expression subscripted(std::size_t which, std::size_t start);
  expression symbol();
  expression total_named(const std::string& name, std::size_t start);
  expression seen(std::size_t start);
  /// Gives it a name.
  expression declare(total added, std::size_t start, bool is_spelled_like_it);
  [[nodiscard]] reference at_i_and_j(std::size_t which) const;
  /// With each list's bare name turned into a reference.
  expression with_references(const expression& formula);
  void collect(const expression& formula, std::set<std::size_t>& names) const;
  [[nodiscard]] std::size_t read_at(std::size_t name) const;
  [[nodiscard]] bool finds_indices(const reference& own, const std::set<std::size_t>& used) const;
  placed_expressions placed_at(const reference& own, const std::set<std::size_t>& used,
                               std::vector<expression> parts);

  declaration& input_;
  scanner& text_;
  /// Until they are placed, they have names of their own, which are higher than any other.
  std::vector<reference> references_;

  bool has_subscripts_ = false;
  bool names_row_ = false;                   ///< as G[i] does
  std::optional<std::size_t> spelled_like_;  ///< the latest variable that has symbols
  std::size_t depth_ = 0;
};

}  // namespace gyre::input
