// The kinds of place at which an edit makes sense.
#include "fix/edits.hpp"

namespace gyre::fix {
namespace {

using syntax::code;
using syntax::is_among;
using syntax::node;
using syntax::role;
using syntax::sort;

/// What `place` is a part of, through any parentheses.
const node& outermost(const node& place) {
  return place.parent->is(role::parens) ? outermost(*place.parent) : place;
}

bool is_declared(const code& program, const node& place) {
  const syntax::variable* meant = program.variable_of(place);
  return meant != nullptr && meant->declared == &place;
}

bool is_argument_of(const node& place, std::string_view functions) {
  const node* call = place.parent->field == "arguments" ? place.parent->parent : nullptr;
  return call != nullptr && is_among(call->children[0]->all().back()->text, functions);
}

bool is_read(const code& program, const node& place) {
  return place.named && !place.is(role::parens) && !syntax::is_written(place) &&
         !is_declared(program, place) && !place.parent->is(role::simple) &&
         place.parent->kind != "global_statement";
}

/// A whole integer expression, and not a term of a longer sum.
bool is_value(const code& program, const node& place) {
  if (!is_read(program, place) || program.sort_of(place) != sort::integer) return false;
  const node& above = *place.parent;
  if (above.is(role::member) || above.is(role::unary) || above.kind == "array_declarator")
    return false;
  if (above.is(role::subscript) && &place == above.children[0]) return false;
  if (is_among(above.sign(), "<< >>")) return false;
  return !is_among(above.sign(), "+ -") || program.sort_of(above) != sort::integer;
}

bool is_bound(const node& place) {
  if (is_argument_of(place, "range rotate")) return true;
  const node& test = outermost(*place.parent);
  return place.parent->is(role::binary) && test.field == "condition" &&
         test.parent->is(role::loop) && place.parent->children.back() == &place;
}

bool is_modulus(const node& place) {
  const node& whole = outermost(place);
  return is_among(whole.parent->sign(), "% %=") && whole.parent->children.back() == &whole;
}

bool is_index(const node& place) {
  const node& above = *outermost(place).parent;
  const node* method = above.field == "arguments" ? above.parent->child("name") : nullptr;
  if (method != nullptr && is_among(method->text, "get set charAt"))
    return above.children[1]->contains(place);
  return above.kind == "subscript_argument_list" ||
         (above.is(role::subscript) && !above.children[0]->contains(place));
}

/// Whether `place` is the value given to a variable of which some use is as `is_wanted` says.
bool feeds(const code& program, const node& place, bool (*is_wanted)(const node&)) {
  const node* holder = place.parent;
  const node* target = holder->children[0];
  if (holder->is(role::list) && holder->field == "right") {  // a, b = c, d
    const auto at = std::find(holder->children.begin(), holder->children.end(), &place);
    const std::vector<const node*>& targets = holder->parent->children[0]->children;
    if (targets.size() != holder->children.size()) return false;
    target = targets[static_cast<std::size_t>(at - holder->children.begin())];
  } else if (!is_among(place.field, "value right") || holder->is(role::binary)) {
    return false;
  }
  const syntax::variable* fed = program.variable_of(*target);
  return fed != nullptr && std::any_of(fed->uses.begin(), fed->uses.end(),
                                       [&](const node* use) { return is_wanted(*use); });
}

bool is_condition(const node& place) {
  const node& whole = outermost(place);
  if (!place.named || place.is(role::parens)) return false;
  const node& above = *whole.parent;
  const bool is_python_choice = above.is(role::choice) && above.children[1]->text == "if";
  return (whole.field == "condition" && !above.is(role::loop)) || above.kind == "if_clause" ||
         (is_python_choice && above.children[2] == &whole);
}

bool is_step(const code& program, const node& place) {
  const node& above = *place.parent;
  return place.is_statement && program.starts_line(place) && !above.is(role::loop) &&
         !above.is(role::branch) && above.kind != "else_clause" &&
         !place.kind.starts_with("import");
}

bool opens_body(const code& program, const node& place, role of) {
  const node* holder = place.parent->parent;
  return is_step(program, place) && holder != nullptr && holder->is(of) &&
         !body_of(*holder).empty() && body_of(*holder).front() == &place;
}

}  // namespace

bool is_place(const code& program, std::string_view where, const node& place) {
  if (place.parent == nullptr) return false;
  if (where == "any") return place.named && !place.is_statement;
  if (where == "statement") return place.is_statement;
  if (where == "step") return is_step(program, place);
  if (where == "action") return is_step(program, place) && place.is(role::simple);
  if (where == "ending") {
    return is_step(program, place) && next_statement(place) == nullptr && !place.is(role::jump) &&
           !place.is(role::declaration);
  }
  if (where == "round") return opens_body(program, place, role::loop);
  if (where == "entry") return opens_body(program, place, role::function);
  if (where == "condition") return is_condition(place);
  if (where == "variable")
    return place.is(role::name) && program.variable_of(place) != nullptr &&
           !is_declared(program, place) && place.parent->kind != "global_statement";
  if (where == "member") return place.is(role::member) && program.sort_of(place) == sort::integer;
  if (place.parent->kind == "switch_label" || place.parent->kind == "case_statement") return false;
  if (where == "number") return place.is(role::number) && place.parent->kind != "array_declarator";
  if (where == "capacity") return place.parent->kind == "array_declarator" && place.field == "size";
  if (where == "real") {
    return is_place(program, "source", place) &&
           program.sort_of(*place.parent->children[0]) == sort::real;
  }
  if (where == "source") {
    return is_read(program, place) && is_among(place.field, "value right") &&
           (place.parent->sign() == "=" || place.parent->kind.ends_with("_declarator"));
  }
  if (where == "walked") return place.field == "right" && place.parent->is(role::loop);
  if (where == "argument") return is_read(program, place) && place.parent->field == "arguments";
  if (!is_value(program, place)) return false;
  if (where == "bound") return is_bound(place) || feeds(program, place, is_bound);
  if (where == "modulus") return is_modulus(place) || feeds(program, place, is_modulus);
  if (where == "index") {
    return is_index(place) || feeds(program, place, is_index) ||
           (place.is(role::binary) && place.parent->is(role::list) && !is_bound(place));
  }
  return where == "value" && !place.is(role::number);
}

bool holds_cell(const code& program, const syntax::variable& one) {
  const auto is_an_index = [&](const node* use) { return is_place(program, "index", *use); };
  if (std::any_of(one.uses.begin(), one.uses.end(), is_an_index)) return false;
  if (one.value != nullptr) return one.value->is(role::subscript);
  const node* walk = one.declared->parent;
  while (walk->is(role::list) || walk->kind.ends_with("_declarator")) walk = walk->parent;
  const node* walked = walk->child(walk->child("right") != nullptr ? "right" : "value");
  return !walk->is(role::assignment) && walked != nullptr && !walked->text.starts_with("range(");
}

std::vector<const node*> body_of(const node& holder) {
  const node* body = holder.child(holder.is(role::branch) ? "consequence" : "body");
  if (body == nullptr) return {};
  std::vector<const node*> steps = body->is(role::block) ? body->children : std::vector{body};
  std::erase_if(steps, [](const node* one) { return !one->is_statement; });
  return steps;
}

const node* next_statement(const node& statement) {
  const std::vector<const node*>& others = statement.parent->children;
  const auto next = std::find(others.begin(), others.end(), &statement) + 1;
  return next != others.end() && (*next)->is_statement && (*next)->field.empty() ? *next : nullptr;
}

}  // namespace gyre::fix
