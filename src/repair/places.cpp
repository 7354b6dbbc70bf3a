#include "repair/places.hpp"

#include "locate/prints.hpp"

namespace gyre::repair {
namespace {

using syntax::change;
using syntax::code;
using syntax::is_among;
using syntax::node;
using syntax::role;
using syntax::sort;

/// What `place` is a part of, through any parentheses.
const node& outermost(const node& place) {
  const bool is_inside = place.parent != nullptr && place.parent->is(role::parens);
  return is_inside ? outermost(*place.parent) : place;
}

bool is_declared(const code& program, const node& place) {
  const syntax::variable* meant = program.variable_of(place);
  return meant != nullptr && meant->declared == &place;
}

bool is_argument_of(const node& place, std::string_view functions) {
  const node* call = place.parent->field == "arguments" ? place.parent->parent : nullptr;
  return call != nullptr && is_among(call->children[0]->all().back()->text, functions);
}

bool is_operand(const code& program, const node& place) {
  return place.named && !place.is(role::parens) && !syntax::is_written(place) &&
         !is_declared(program, place) && !place.parent->is(role::simple) &&
         place.parent->kind != "global_statement" && !place.kind.ends_with("_clause") &&
         !is_argument_of(place, "swap");
}

/// A whole integer expression, and not a term of a longer sum.
bool is_value(const code& program, const node& place) {
  if (!is_operand(program, place) || program.sort_of(place) != sort::integer) return false;
  const node& above = *place.parent;
  if (above.is(role::member) || above.is(role::unary) ||
      is_among(above.kind, "array_declarator pointer_expression"))
    return false;
  if (above.is(role::subscript) && &place == above.children[0]) return false;
  if (is_among(above.sign(), "<< >>")) return false;
  return !is_among(above.sign(), "+ -") || program.sort_of(above) != sort::integer;
}

bool is_bound(const node& place) {
  if (is_argument_of(place, "range rotate") || place.parent->kind == "macro_arguments") return true;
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

/// Whether `place` is given to a variable, or returned by a function, of which some use is as
/// `is_wanted` says.
bool feeds(const code& program, const node& place, bool (*is_wanted)(const node&)) {
  const node* holder = place.parent;
  if (const node* function = place.enclosing(role::function);
      function != nullptr && holder->is(role::jump)) {
    const std::vector<const node*> calls = program.root().all(role::call);
    return std::any_of(calls.begin(), calls.end(), [&](const node* call) {
      return program.function_named(syntax::callee_of(*call)) == function &&
             (is_wanted(*call) ||
              (!call->parent->is(role::jump) && feeds(program, *call, is_wanted)));
    });
  }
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
  return (whole.field == "condition" && (above.is(role::branch) || above.is(role::choice))) ||
         above.kind == "if_clause" || (is_python_choice && above.children[2] == &whole);
}

bool is_step(const code& program, const node& place) {
  const node& above = *place.parent;
  return place.is_statement && program.starts_line(place) && !above.is(role::loop) &&
         !above.is(role::branch) && above.kind != "else_clause" &&
         !place.kind.starts_with("import");
}

bool opens_loop(const node& place) {
  const node* holder = place.parent->parent;
  return holder != nullptr && holder->is(role::loop) && !body_of(*holder).empty() &&
         body_of(*holder).front() == &place;
}

bool is_discarded(const code& program, const node& place) {
  if (!place.is(role::call) || !place.parent->is(role::simple)) return false;
  const node* own = program.function_named(syntax::callee_of(place));
  if (own == nullptr) return program.sort_of(place) == sort::container;
  const std::vector<const node*> jumps = own->all(role::jump);
  return std::any_of(jumps.begin(), jumps.end(), [&](const node* jump) {
    return !jump->parts().empty() && program.sort_of(*jump->parts()[0]) >= sort::container;
  });
}

}  // namespace

bool is_place(const code& program, std::string_view where, const node& place) {
  if (place.parent == nullptr) return false;
  if (where == "any") return place.named && !place.is_statement;
  if (where == "statement") return place.is_statement;
  if (where == "step") return is_step(program, place);
  if (where == "action") return is_step(program, place) && place.is(role::simple);
  if (where == "loop") return is_step(program, place) && place.is(role::loop);
  if (where == "open")
    return is_step(program, place) && place.is(role::branch) &&
           place.child("alternative") == nullptr;
  if (where == "ending") {
    return is_step(program, place) && next_statement(place) == nullptr && !place.is(role::jump) &&
           !place.is(role::declaration);
  }
  if (where == "round") return is_step(program, place) && opens_loop(place);
  if (where == "condition") return is_condition(place);
  if (where == "limit") {
    const node& whole = outermost(place);
    return place.is(role::binary) && whole.field == "condition" && whole.parent->is(role::loop);
  }
  if (where == "called") {
    const node* own = place.is(role::name) ? program.function_named(place.text) : nullptr;
    return own != nullptr && (place.parent->is(role::call) || place.parent->is(role::list) ||
                              place.parent->kind == "pair" || place.field == "attribute");
  }
  if (where == "assignment")
    return (place.is(role::assignment) || place.is(role::update)) &&
           place.parent->is(role::simple) && !is_declared(program, *place.children[0]);
  if (where == "text")
    return place.is(role::string) && !place.parent->is(role::simple) &&
           place.statement() != nullptr;
  if (where == "printed") {
    return place.named && place.statement() != nullptr && !place.kind.starts_with("keyword") &&
           place.kind != "list_splat" &&
           (place.parent->field == "arguments"
                ? place.parent->parent->parent == place.statement()
                : place.parent->sign() == "<<" && place.field == "right" && place.text != "endl") &&
           locate::is_print(program, *place.statement());
  }
  if (where == "result") {
    return place.named &&
           (is_place(program, "printed", place) || place.parent->is(role::jump) ||
            (place.field == "right" && place.parent->is(role::assignment)) ||
            is_place(program, "source", place)) &&
           !place.is(role::number);
  }
  if (where == "discarded") return is_discarded(program, place);
  if (where == "compared")
    return place.named && is_among(place.parent->sign(), "< > <= >= == != === !==");
  if (where == "variable")
    return place.is(role::name) && program.variable_of(place) != nullptr &&
           !is_declared(program, place) && place.parent->kind != "global_statement";
  if (where == "member") return place.is(role::member) && program.sort_of(place) == sort::integer;
  if (is_among(place.parent->kind, "switch_label case_statement template_argument_list") ||
      place.field == "key")
    return false;
  if (where == "number") return place.is(role::number) && place.parent->kind != "array_declarator";
  if (where == "real") {
    return is_place(program, "source", place) &&
           program.sort_of(*place.parent->children[0]) == sort::real;
  }
  if (where == "source") {
    return is_operand(program, place) && is_among(place.field, "value right") &&
           (place.parent->sign() == "=" || place.parent->kind.ends_with("_declarator"));
  }
  if (where == "walked") return place.field == "right" && place.parent->is(role::loop);
  if (where == "argument") return is_operand(program, place) && place.parent->field == "arguments";
  if (!is_value(program, place)) return false;
  if (where == "bound") return is_bound(place) || feeds(program, place, is_bound);
  if (where == "modulus") return is_modulus(place) || feeds(program, place, is_modulus);
  if (where == "index") {
    return is_index(place) || feeds(program, place, is_index) ||
           (place.is(role::binary) && place.parent->is(role::list) && !is_bound(place));
  }
  return (where == "value" && !place.is(role::number)) || where == "integer";
}

const node& surrounding(const code& program, const syntax::change& made) {
  const node* around = &program.root();
  for (const node* at = around; at != nullptr;) {
    if (at->named && !at->is(role::number)) around = at;
    const node* inner = nullptr;
    for (const node* child : at->children) {
      if (child->begin <= made.begin && made.end <= child->end) inner = child;
    }
    at = inner;
  }
  return *around;
}

const node& phrase_of(const code& program, const change& made) {
  const node& around = surrounding(program, made);
  return around.children.empty() && around.parent != nullptr ? *around.parent : around;
}

std::string shape_of(const node& piece) {
  std::string shape;
  for (const node* one : piece.all()) {
    if (one->children.empty()) shape += one->named ? "_" : one->text;
  }
  return shape;
}

std::vector<const node*> body_of(const node& holder) {
  const node* body = holder.child(holder.is(role::branch) ? "consequence" : "body");
  if (body == nullptr) return {};
  std::vector<const node*> steps = body->is(role::block) ? body->children : std::vector{body};
  std::erase_if(steps, [](const node* one) { return !one->is_statement; });
  return steps;
}

const node* previous_statement(const node& statement) {
  for (const node* other : statement.parent->children) {
    if (other->is_statement && next_statement(*other) == &statement) return other;
  }
  return nullptr;
}

const node* next_statement(const node& statement) {
  const std::vector<const node*>& others = statement.parent->children;
  auto next = std::find(others.begin(), others.end(), &statement) + 1;
  if (next != others.end() && (*next)->text == ";" && !(*next)->named) ++next;  // in Python
  return next != others.end() && (*next)->is_statement && (*next)->field.empty() ? *next : nullptr;
}

}  // namespace gyre::repair
