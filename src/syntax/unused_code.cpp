#include "syntax/unused_code.hpp"

#include <map>

namespace gyre::syntax {
namespace {

/// Empty unless `one` defines a function or a class that runs only if its name is mentioned.
std::string_view defined_name(const node& one) {
  const node* name = one.child(one.child("name") != nullptr ? "name" : "declarator");
  if ((!is_class(one) && !one.is(role::function)) || name == nullptr) return {};
  const std::string_view word = name->children.empty() ? name->text : name->children[0]->text;
  // A judge calls the methods of Solution.
  const node* holder = one.parent->parent != nullptr ? one.parent->parent->child("name") : nullptr;
  const bool is_called_unseen =
      is_among(word, "main solution Solution run compare compareTo constructor") ||
      word.starts_with("__") || word.starts_with("operator") || one.text.starts_with("@Override") ||
      one.text.find("void main") != std::string_view::npos ||
      (holder != nullptr && holder->text == "Solution");
  return is_called_unseen ? "" : word;
}

}  // namespace

std::set<std::size_t> unused_definitions(const node& root) {
  std::set<std::string_view> mentioned;
  std::multimap<std::string_view, const node*> unused;
  for (std::vector<const node*> used{&root}; !used.empty();) {
    const node& next = *used.back();
    used.pop_back();
    if (next.children.empty()) mentioned.insert(next.text);
    while (const auto found = unused.extract(next.text)) used.push_back(found.mapped());
    for (const node* child : next.children) {
      const std::string_view name = defined_name(*child);
      if (name.empty() || mentioned.contains(name))
        used.push_back(child);
      else
        unused.emplace(name, child);
    }
  }
  std::set<std::size_t> offsets;
  for (const auto& [name, defined] : unused) offsets.insert(defined->begin);
  return offsets;
}

}  // namespace gyre::syntax
