// An input's shape and limits, as data. Reading, validating, writing, generating and shrinking
// all follow it. docs/any-problem.md has the syntax.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "input/arguments/written_argument.hpp"
#include "input/expression.hpp"
#include "input/list_limits.hpp"
#include "input/spelling.hpp"

namespace gyre::input {

/// A comparison that is not a plain bound on one name.
struct condition {
  expression left;
  std::string relation;  ///< "<=", "<", "==" or "!="
  expression right;
  std::string text;

  [[nodiscard]] bool holds(std::span<const std::int64_t> names) const {
    return arithmetic::holds(left.exact(names), relation, right.exact(names));
  }
};

/// An item that a limit names by subscripts, as in A[i - 1]. They count from 1.
struct reference {
  std::size_t variable = 0;
  expression row;
  expression col;
  std::size_t name = 0;  ///< that holds its value
  std::string text;
};

/// How an item finds the others that a limit speaks of. The limit applies to it only if its own
/// place fits, and all the others have been read.
struct lookup {
  reference own;
  std::vector<reference> others;  ///< a subscript may use those before it
  std::size_t index = 0;          ///< the name of i; that of j is the next
};

/// A comparison with subscripts.
struct item_condition {
  lookup items;
  condition test;
  /// What it comes to, if it is a plain bound on the item.
  std::vector<expression> least;
  std::vector<expression> most;
};

/// What each item of a variable must obey, given the names read before it.
struct constraints {
  std::vector<expression> least;
  std::vector<expression> most;
  std::vector<condition> conditions;
  std::vector<item_condition> item_conditions;
  std::vector<std::int64_t> allowed;  ///< in rising order; empty if any value is
  bool is_distinct = false;

  [[nodiscard]] bool is_range() const {
    return conditions.empty() && item_conditions.empty() && allowed.empty() && !is_distinct;
  }
};

struct variable {
  std::string name;
  std::size_t line = 0;
  std::optional<expression> width;  ///< of an array
  /// The characters or words that its items are written as; an item is an index into them.
  std::vector<std::string> symbols;
  std::string alphabet;         ///< a string's characters, as the limit lists them
  bool is_string = false;       ///< its items have no spaces between them
  bool is_length = false;       ///< it is not written: it is the length of the string that follows
  bool is_count = false;        ///< it is not written: it counts the rows or the cases that follow
  bool is_long_number = false;  ///< a string of digits that is declared as a number
  gyre::spelling spelling;
  /// On a line with several kinds of row, those that have it, as items of the line's first
  /// variable. Empty if all do. The other rows hold a 0 for it, or an empty array.
  std::vector<std::int64_t> kinds;
  /// 1 if limits make its items rise along the line, as r[i] < l[i + 1] does; -1 if they fall.
  int trend = 0;
  constraints judged;
  /// Looser ones, within which an input still has an answer.
  constraints solvable;
  /// What follows from the limits of later names, such as l <= N from l <= r <= N.
  constraints implied;
  /// Its range over all rows, by the limits that use only single numbers.
  expression lowest;
  expression highest;

  [[nodiscard]] bool is_in(std::int64_t kind) const {
    return kinds.empty() || std::find(kinds.begin(), kinds.end(), kind) != kinds.end();
  }
  [[nodiscard]] bool has_spaces() const { return alphabet.find(' ') != std::string::npos; }
};

struct line {
  std::vector<std::size_t> variables;
  std::optional<expression> repeats;
  bool is_inline = false;  ///< its rows share one line of the text
  std::string ending;      ///< what follows the last row, where their count is not written
  /// Groups of its variables in which no two rows may be alike, such as a graph's u and v.
  std::vector<std::vector<std::size_t>> distinct_in;
};

/// A limit on a whole list, such as tree(u, v).
struct list_rule {
  const list_limit* limit = nullptr;
  std::vector<std::size_t> variables;
  std::optional<std::size_t> other;
  member_kind members = member_kind::item;
  expression least;
  expression most;
  std::string text;
};

/// A sum(...) or a count(...), over the items of a variable in one case. For a single number it
/// runs over the cases.
struct total {
  std::size_t variable = 0;
  std::size_t name = 0;  ///< that holds its value so far
  expression term;
  std::optional<lookup> items;
  bool is_count = false;    ///< the term is 0 or 1
  bool is_per_row = false;  ///< as in count(G[i], '#')
  /// As in sum_before(x): it limits the items of its own line, and has no rules.
  bool is_running = false;
  /// As in seen(x, A), which runs: it is how many items of this variable so far equal the latest.
  std::optional<std::size_t> seen_in;
  char sign = '+';  ///< that joins its terms
  constraints rules;

  [[nodiscard]] int start() const { return sign == '*' ? 1 : 0; }
};

/// A name that is no variable: an index, a reference or a total.
struct extra_name {
  std::string text;
  std::optional<std::size_t> spelled_like;
};

struct declaration {
  std::vector<variable> variables;  ///< in the order in which they are read
  std::vector<line> lines;
  /// With several cases in one input, the lines from `first_case_line` on come this many times.
  std::optional<expression> cases;
  std::size_t first_case_line = 0;
  std::string ending;  ///< the line that follows the last case, where their count is not written
  std::vector<list_rule> list_rules;
  std::vector<total> totals;
  std::vector<extra_name> extra_names;  ///< numbered after the variables
  /// If there are any, an input is written as these and not as `lines`, and its sizes go unsaid.
  std::vector<written_argument> arguments;

  /// Throws std::out_of_range if there is none.
  [[nodiscard]] std::size_t index_of(std::string_view name) const;
  /// Whether the variable is one number, neither an array nor on a repeated line.
  [[nodiscard]] bool is_single(std::size_t which) const {
    return !variables[which].width && !lines[variables[which].line].repeats;
  }
  /// The variable that `size` consists of, if that is a count which is not written.
  [[nodiscard]] std::optional<std::size_t> unwritten(const std::optional<expression>& size) const;
  /// Whether the variable is a string that is declared as S[?n].
  [[nodiscard]] bool has_length(std::size_t which) const {
    return which > 0 && variables[which - 1].is_length;
  }
  /// Whether a total's name leaves out the row that is being read.
  [[nodiscard]] bool counts_earlier_rows(const total& one) const {
    return one.is_running && !one.seen_in && !variables[one.variable].width;
  }
  /// How many members a list rule's list has; null for a single one.
  [[nodiscard]] const expression* size_of(const list_rule& rule) const;
  /// The first rule that makes the variable one end of a graph's edges; or null.
  [[nodiscard]] const list_rule* graph_with(std::size_t which) const;
  /// The first array, which is the board in the problems that have one.
  [[nodiscard]] std::optional<std::size_t> board() const;
  /// The first width or count that depends on the variable; null if it is no size.
  [[nodiscard]] const expression* extent_of(std::size_t which) const;
  /// Whether some limit says that `position` is at most something that depends on `size`.
  [[nodiscard]] bool bounds(std::size_t size, std::size_t position) const;
  /// Whether it is a width or a count, or bounds positions as a graph's N does.
  [[nodiscard]] bool is_size(std::size_t which) const;
  /// Whether the variable is a size, but not one of the board's.
  [[nodiscard]] bool counts_commands(std::size_t which) const;
};

/// Parses the lines of an input and its limits. The arguments of a function may hold strings that a
/// line of text cannot. Throws syntax_error, which numbers `solvable` after `limits`.
declaration parse_declaration(std::string_view lines, std::span<const std::string> limits,
                              std::span<const std::string> solvable = {}, bool is_function = false);

}  // namespace gyre::input
