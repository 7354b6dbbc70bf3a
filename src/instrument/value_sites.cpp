#include "instrument/value_sites.hpp"

#include <algorithm>

namespace gyre::instrument {

using syntax::node;
using syntax::role;

std::vector<const node*> set_by(const syntax::code& program, const node& statement) {
  if (!statement.is(role::simple) && !statement.is(role::declaration)) return {};
  const auto has_effect = [](const node* part) {
    return part->is(role::call) || part->is(role::update) || part->is(role::assignment);
  };
  const bool reads = statement.text.starts_with("cin") || statement.text.starts_with("std::cin") ||
                     statement.text.starts_with("scanf");
  std::vector<const node*> targets;
  for (const node* name : statement.all(role::name)) {
    const syntax::variable* named = program.variable_of(*name);
    if (named == nullptr || statement.contains(*named->scope) ||
        name->enclosing(role::function) != statement.enclosing(role::function))
      continue;
    const node& item = syntax::item_of(*name);
    const node* top = name;
    while (top->parent != &statement) top = top->parent;
    // What only makes room for items would tell two like tables apart by their sizes.
    const std::vector<const node*> calls = top->all(role::call);
    const bool makes_room =
        named->declared == name && named->depth > 0 &&
        std::all_of(calls.begin(), calls.end(), [](const node* call) {
          return syntax::is_among(syntax::callee_of(*call), "range len Array fill");
        });
    const bool is_set =
        statement.is(role::declaration)
            ? named->declared == name && top->child("value") != nullptr
            : syntax::is_written(item) || (reads && item.field == "right") ||
                  (reads && item.parent->text.starts_with('&')) ||
                  (top->is(role::call) && item.field == "object" && item.begin == top->begin);
    const std::vector<const node*> parts = item.all();
    if (is_set && !makes_room && std::none_of(parts.begin(), parts.end(), has_effect))
      targets.push_back(&item);
  }
  return targets;
}

std::vector<const node*> set_before(const syntax::code& program, const node& statement) {
  const node& body = statement.parent->is(role::block) ? *statement.parent : statement;
  const node& holder = *body.parent;
  if (body.field != "body" || (!holder.is(role::loop) && !holder.is(role::function)) ||
      (&body != &statement && body.parts().front() != &statement))
    return {};
  std::vector<const node*> targets;
  for (const node* name : holder.all(role::name)) {
    const syntax::variable* named = name->begin < body.begin ? program.variable_of(*name) : nullptr;
    if (named == nullptr || named != program.visible(name->text, statement)) continue;
    const bool has_no_value =
        name->parent->kind == "variable_declarator" && named->value == nullptr;
    if (named->declared == name
            ? !has_no_value
            : syntax::is_written(*name) && holder.kind.starts_with("for") &&
                  name->statement() == &holder && !name->parent->is(role::update))
      targets.push_back(name);
  }
  return targets;
}

}  // namespace gyre::instrument
