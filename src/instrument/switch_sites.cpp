#include "instrument/switch_sites.hpp"

namespace gyre::instrument {
namespace {

using syntax::change;
using syntax::is_among;
using syntax::node;
using syntax::role;

/// Whether the compiler needs the value of a declarator, as for the size of an array.
bool is_fixed(const syntax::code& program, const node& declarator) {
  const std::vector<const node*> names = declarator.all(role::name);
  const syntax::variable* declared = names.empty() ? nullptr : program.variable_of(*names.front());
  const std::string_view head =
      declarator.parent->text.substr(0, declarator.begin - declarator.parent->begin);
  const auto says = [&](std::string_view word) {
    return head.find(word) != std::string_view::npos;
  };
  if (says("constexpr") || (says("static") && declarator.parent->is_statement)) return true;
  if (declared == nullptr || !program.language().has("typed") || !(says("const") || says("final")))
    return false;
  return std::any_of(declared->uses.begin(), declared->uses.end(), [&](const node* use) {
    for (; use->parent != nullptr && !use->is_statement; use = use->parent) {
      const node& above = *use->parent;
      if (is_among(above.kind, "template_argument_list switch_label") || use->field == "size" ||
          (use->field == "value" && above.kind == "case_statement"))
        return true;
      if (use->field == "value" && above.begin > declarator.begin)
        return above.kind.ends_with("_declarator") && is_fixed(program, above);
    }
    return false;
  });
}

bool is_switchable_expression(const syntax::code& program, const node& one) {
  const node& above = *one.parent;
  if (is_set_in_main(program, one)) return one.field == "value" && above.kind == "init_declarator";
  if (!one.named || one.is_statement || one.is(role::block) || one.kind == "empty_statement" ||
      (one.text == "true" && above.field == "condition") ||
      is_among(one.kind, "initializer_list array_initializer argument_list")) {
    return false;
  }
  if (above.is(role::loop) && is_loop_step(one)) return true;
  if (above.is(role::parens)) return above.field == "condition" && above.children.size() == 3;
  if (above.is(role::loop) || above.is(role::branch))
    return is_among(one.field, "condition right value") && !one.is(role::parens);
  if (above.is(role::assignment)) return one.field == "right" && above.parent->is(role::loop);
  if (is_among(above.kind, "initializer_list array_initializer argument_list"))
    return above.field != "arguments";
  return one.field == "value" && above.kind.ends_with("_declarator") && !is_fixed(program, above);
}

bool can_be_site(const syntax::code& program, const node& one, const change& made) {
  if (one.parent == nullptr) return !program.language().has("typed") && program.top() == one.begin;
  if (one.is(role::block))
    return program.language().has("indents")
               ? program.starts_line(one) && one.parent->kind != "class_definition"
               : !is_among(one.parent->kind, "switch_statement");
  if (!one.is_statement) return is_switchable_expression(program, one);
  // What a declaration declares would be out of scope after the switch; what precedes it is not.
  return !one.is(role::declaration) || made.end == one.begin;
}

}  // namespace

bool is_loop_step(const node& one) { return is_among(one.field, "update increment"); }

bool is_set_in_main(const syntax::code& program, const node& one) {
  return program.language().has("set-global") && one.enclosing(role::function) == nullptr;
}

const node* site_of(const syntax::code& program, const change& one) {
  // Blanks and comments around a statement, which a removal takes along, belong to no node.
  const std::string& text = program.text();
  const bool inserts = one.begin == one.end;
  const std::size_t begin = inserts ? one.begin : text.find_first_not_of(" \t", one.begin);
  std::size_t end = one.end;
  for (const node* statement : program.statements()) {
    if (one.text.empty() && statement->begin == begin && statement->end <= one.end)
      end = statement->end;
  }
  const node* found = nullptr;
  for (const node* at = &program.root(); at != nullptr;) {
    if (can_be_site(program, *at, one) &&
        (!one.text.empty() || at->is_statement || at->is(role::block)))
      found = at;
    // Lines inserted before a statement are no part of its first expression.
    if (inserts && at->is_statement && (at->begin == begin || at->end == begin)) break;
    // javac blames a fault in a comparator on the call around it, so that call is switched.
    constexpr std::size_t longest_comparator = 400;
    if (at->kind == "lambda_expression" && program.language()["grammar"] == "java" &&
        at->text.size() <= longest_comparator)
      break;
    const node* inner = nullptr;
    for (const node* child : at->children) {
      if (child->begin <= begin && end <= child->end) inner = child;
    }
    at = inner;
  }
  return found;
}

}  // namespace gyre::instrument
