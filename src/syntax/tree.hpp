// A program's syntax tree from tree-sitter, as plain data that looks the same in every language.
#pragma once

#include <cstddef>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

namespace gyre::syntax {

/// What a node is, whatever its grammar calls it.
enum class role {
  other,
  name,
  number,
  string,
  binary,
  unary,  ///< or a cast
  assignment,
  update,  ///< i++
  subscript,
  call,
  member,
  parens,
  choice,  ///< a ? b : c
  list,    ///< of arguments, items or targets
  block,
  branch,  ///< if, or Python's elif
  loop,
  simple,  ///< an expression as a statement
  declaration,
  jump,
  function,
};

struct node {
  std::string_view kind;   ///< the grammar's name for it
  std::string_view field;  ///< what it is to its parent, such as "condition"; may be empty
  syntax::role role = role::other;
  bool named = false;  ///< false for keywords and punctuation
  /// Whether it stands where another statement could.
  bool is_statement = false;
  std::string_view text;
  std::size_t begin = 0;
  std::size_t end = 0;
  std::size_t line = 1;
  const node* parent = nullptr;
  std::vector<const node*> children;  ///< without comments; a string has none

  [[nodiscard]] bool is(syntax::role wanted) const { return role == wanted; }
  [[nodiscard]] bool contains(const node& other) const {
    return begin <= other.begin && other.end <= end;
  }
  [[nodiscard]] std::size_t last_line() const;
  /// Null if there is none, as for the next two.
  [[nodiscard]] const node* child(std::string_view with_field) const;
  /// The nearest ancestor in that role. Only a function is sought beyond a function.
  [[nodiscard]] const node* enclosing(syntax::role wanted) const;
  /// The nearest statement: itself or an ancestor.
  [[nodiscard]] const node* statement() const;
  /// The named children.
  [[nodiscard]] std::vector<const node*> parts() const;
  /// Itself and its descendants, in the order of the text.
  [[nodiscard]] std::vector<const node*> all() const;
  [[nodiscard]] std::vector<const node*> all(syntax::role wanted) const;
  /// The operator of a binary expression or an assignment; otherwise empty.
  [[nodiscard]] std::string_view sign() const;
  /// What is inside any parentheses.
  [[nodiscard]] const node& bare() const;
};

class tree {
 public:
  /// `grammar` is c, cpp, java, javascript or python. Text that does not parse becomes nodes with
  /// no role, so this never fails. With `skips_unused`, so does each function and class that a long
  /// program never uses, and such a node has no children.
  tree(std::string_view grammar, std::string text, bool skips_unused = false);
  tree(const tree&) = delete;
  tree& operator=(const tree&) = delete;

  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] const node& root() const { return nodes_.front(); }
  /// In the order of the text, parents first.
  [[nodiscard]] const std::deque<node>& nodes() const { return nodes_; }

  /// The blanks that start the line on which `at` begins.
  [[nodiscard]] std::string indent_of(const node& at) const;
  [[nodiscard]] bool starts_line(const node& at) const;

 private:
  std::string text_;
  std::deque<node> nodes_;
};

/// The words of `text`, which blanks separate.
std::vector<std::string_view> words_of(std::string_view text);

/// Whether `word` is one of the blank-separated `words`.
bool is_among(std::string_view word, std::string_view words);

}  // namespace gyre::syntax
