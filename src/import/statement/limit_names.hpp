// Puts a limit from the statement's terms into those of a layout: nums.length, A_0, edges[i][1].
#pragma once

#include <map>
#include <string>
#include <vector>

#include "import/layout.hpp"

namespace gyre::importing {

/// A limit speaks of something that the layout does not have.
struct unknown_name {
  std::string name;
};

/// A chain such as `1 <= a, b < n`, as its sides with the relations between them.
std::vector<std::string> chain_parts(const std::string& limit);

/// Undoes the %2e by which a wording's meaning spells a sign in quotes.
std::string decoded_symbols(std::string_view text);

/// Whether `text` has `name` as a whole word.
bool mentions(std::string_view text, std::string_view name);

/// A layout whose names the statement may change.
class named_layout : public layout {
 public:
  explicit named_layout(layout found) : layout(std::move(found)) {}

  /// One side of a limit, in the layout's names. Throws unknown_name.
  [[nodiscard]] std::string side(std::string_view stated) const;
  /// The limits that say so in a problem file; none if it always holds. Without `keeps_subscripts`,
  /// A[i] is A. Throws unknown_name.
  [[nodiscard]] std::vector<std::string> limits(const std::string& stated,
                                                bool keeps_subscripts) const;

  [[nodiscard]] const field* find(std::string_view name) const;
  void rename(const std::string& old_name, const std::string& name);
  /// Takes out a size that the input does not state, as it is always `value`.
  void fix_size(const std::string& name, const std::string& value);

 private:
  struct reference;
  [[nodiscard]] std::vector<reference> referred(const std::string& name,
                                                std::vector<std::string> subscripts) const;
  [[nodiscard]] std::vector<reference> listed(std::string_view stated) const;
  [[nodiscard]] std::string resolved(std::string_view stated, bool keeps_subscripts) const;
  [[nodiscard]] std::string written(const reference& one, bool keeps_subscripts) const;
  [[nodiscard]] std::vector<std::string> lengths(std::string_view stated) const;
  [[nodiscard]] std::vector<std::string> memberships(std::string_view members,
                                                     std::string_view set) const;
  [[nodiscard]] std::vector<std::string> distinctions(std::string_view stated) const;
  [[nodiscard]] std::vector<std::string> comparisons(const std::string& stated,
                                                     bool keeps_subscripts) const;
  void substitute(const std::string& name, const std::string& value, bool is_removed);

  std::map<std::string, std::string, std::less<>>
      fixed_;  ///< what each name that is gone stands for
};

}  // namespace gyre::importing
