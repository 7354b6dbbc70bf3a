#include "syntax/types.hpp"

namespace gyre::syntax {
namespace {

/// What a `using` or a `typedef` before `name` has made it stand for, or null.
const node* aliased_type(const node& name) {
  if (name.kind != "type_identifier") return nullptr;
  const node* root = &name;
  while (root->parent != nullptr) root = root->parent;
  for (const node* one : root->children) {
    const node* alias = one->kind == "alias_declaration" ? one->child("name")
                        : one->kind == "type_definition" ? one->child("declarator")
                                                         : nullptr;
    if (alias != nullptr && alias->text == name.text && one->end <= name.begin)
      return one->child("type");
  }
  return nullptr;
}

void read_words(variable& one, const node& type, std::size_t aliases_left = 4) {
  for (const node* token : type.all()) {
    if (!token->children.empty()) continue;
    if (const node* meant = aliases_left > 0 ? aliased_type(*token) : nullptr) {
      read_words(one, *meant, aliases_left - 1);
      continue;
    }
    if (is_among(token->text, "[ < string String")) ++one.depth;
    one.is_wide |= is_among(token->text, "long ll int64_t");
    if (is_among(token->text,
                 "int long short unsigned size_t ll int64_t Integer Long char Character string "
                 "String auto var"))
      one.item = sort::integer;
    if (is_among(token->text, "double float Double")) one.item = sort::real;
    if (is_among(token->text, "bool boolean")) one.item = sort::truth;
  }
}

}  // namespace

sort sort_returned(const node& type) {
  variable result{.item = sort::other};
  read_words(result, type);
  return result.depth == 0 && result.item != sort::real && type.text != "auto" ? result.item
                                                                               : sort::other;
}

void read_type(variable& one, const node& declarator) {
  one.item = sort::other;
  read_words(one, *one.type);
  for (const node* part = one.declared; part != &declarator;) {
    part = part->parent;
    if (is_among(part->kind, "array_declarator pointer_declarator")) ++one.depth;
    if (const node* brackets = part->child("dimensions"))
      one.depth += brackets->children.size() / 2;
  }
}

}  // namespace gyre::syntax
