// A parsed program with its variables: enough to tell what may stand where. It is no type checker,
// and the compiler or a run rejects what it gets wrong.
#pragma once

#include <string>
#include <vector>

#include "syntax/profile.hpp"
#include "syntax/tree.hpp"

namespace gyre::syntax {

enum class sort { integer, real, truth, container, other };

struct variable {
  std::string_view name;
  const node* declared = nullptr;  ///< the name where it is declared, or first assigned
  const node* scope = nullptr;
  const node* type = nullptr;   ///< null where the language has no types
  const node* value = nullptr;  ///< its first value, if it has one to itself
  std::size_t depth = 0;        ///< how many subscripts it takes
  sort item = sort::integer;    ///< what they lead to
  bool is_wide = false;         ///< whether its type names an integer of 64 bits
  std::vector<const node*> uses;

  [[nodiscard]] sort kind() const { return depth > 0 ? sort::container : item; }
};

struct routine {
  const node* name = nullptr;
  const node* defined = nullptr;
};

class code : public tree {
 public:
  code(const profile& language, std::string text);

  [[nodiscard]] const profile& language() const { return profile_; }
  /// In the order of the text.
  [[nodiscard]] const std::vector<const node*>& statements() const { return statements_; }
  [[nodiscard]] const std::vector<variable>& variables() const { return variables_; }
  [[nodiscard]] const std::vector<routine>& routines() const { return routines_; }

  /// The program's own function of that name, or null.
  [[nodiscard]] const node* function_named(std::string_view name) const;
  /// What a name stands for; null if it is no variable.
  [[nodiscard]] const variable* variable_of(const node& name) const;
  [[nodiscard]] const variable* visible(std::string_view name, const node& at) const;
  /// Whether each variable of `borrowed` is declared at `at` as well.
  [[nodiscard]] bool makes_sense(const node& borrowed, const node& at) const;
  /// False for a macro, and where assigning would make a new variable, as in a function of
  /// Python's.
  [[nodiscard]] bool may_assign(const variable& one, const node& at) const;
  [[nodiscard]] sort sort_of(const node& expression) const;

  /// The offset at which an import may be added.
  [[nodiscard]] std::size_t top() const;

 private:
  void declare(const node& name);
  void infer_from_uses(variable& one) const;

  const profile& profile_;
  std::vector<const node*> statements_;
  std::vector<variable> variables_;
  std::vector<routine> routines_;
  std::map<const node*, std::size_t> meanings_;
};

/// `a` of a[i][j]; any other node is its own base.
const node& base_of(const node& expression);
/// a[i][j], given its `a`; any other node is its own item.
const node& item_of(const node& base);
/// `f` of f(x) and of a.f(x).
std::string_view callee_of(const node& call);
/// Whether `expression` is assigned or counted, alone or in a list of targets.
bool is_written(const node& expression);
/// Null unless `holder` chooses by a test.
const node* test_of(const node& holder);

}  // namespace gyre::syntax
