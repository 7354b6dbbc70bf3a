#include "syntax/code.hpp"

#include <algorithm>

#include "syntax/types.hpp"

namespace gyre::syntax {
namespace {

/// The whole declarator or pattern that `name` is declared by, or null.
const node* declarator_of(const node& name) {
  const node* top = &name;
  for (;; top = top->parent) {
    const node& above = *top->parent;
    const bool is_pattern = above.kind.ends_with("_pattern") || above.kind == "pattern_list";
    const bool is_declarator =
        above.kind.ends_with("_declarator") &&
        (is_among(top->field, "declarator name") ||
         is_among(above.kind, "reference_declarator structured_binding_declarator"));
    if (!is_pattern && !is_declarator) break;
    if (above.kind == "function_declarator" && above.enclosing(role::block) == nullptr)
      return nullptr;
  }
  const std::string_view holder = top->parent->kind;
  // The `m` of `vector<vector<int>> a(n, vector<int>(m))`.
  if (holder == "parameter_declaration" && top->enclosing(role::block) != nullptr) return nullptr;
  if (holder == "preproc_def") {  // Only one that stands for a number is like a variable.
    const node* value = top->parent->child("value");
    const std::size_t start = value != nullptr ? value->text.find_first_not_of(" \t(-") : 0;
    return value != nullptr && start == value->text.find_first_of("0123456789") ? top : nullptr;
  }
  const bool declares =
      is_among(top->field, "declarator parameter") || top->kind == "variable_declarator" ||
      is_among(holder, "formal_parameters parameters lambda_parameters typed_parameter") ||
      (top->field == "name" &&
       is_among(holder, "formal_parameter enhanced_for_statement default_parameter")) ||
      (top->field == "left" &&
       is_among(holder, "assignment for_statement for_in_clause for_in_statement"));
  return declares ? top : nullptr;
}

const node& scope_of(const node& name, bool by_function) {
  const node* scope = name.parent;
  for (; scope->parent != nullptr; scope = scope->parent) {
    if (scope->is(role::function) || scope->kind.ends_with("_comprehension") ||
        scope->kind == "generator_expression") {
      break;
    }
    if (!by_function &&
        (scope->is(role::block) || scope->is(role::loop) ||
         is_among(scope->kind, "class_body constructor_body field_declaration_list"))) {
      return *scope;
    }
  }
  for (const node* one : by_function ? scope->all(role::name) : std::vector<const node*>{}) {
    if (one->text != name.text || one->parent->kind != "global_statement") continue;
    while (scope->parent != nullptr) scope = scope->parent;
  }
  return *scope;
}

/// Whether `call` takes an integer out of a typed container, as a.get(i).get(j) does.
bool is_integer_item(const code& program, const node& call) {
  std::size_t depth = 0;
  const node* at = &call;
  for (; at != nullptr && (at->is(role::call) || at->is(role::subscript)); ++depth) {
    if (at->is(role::subscript)) {
      at = at->children[0];
      continue;
    }
    if (!is_among(callee_of(*at), "get getOrDefault peek poll front back top at")) return false;
    const node* method = at->child("function");
    at = method != nullptr ? method->child("argument") : at->child("object");
  }
  const variable* holder = at != nullptr ? program.variable_of(*at) : nullptr;
  return holder != nullptr && holder->type != nullptr && holder->depth == depth &&
         holder->item == sort::integer;
}

}  // namespace

const node& base_of(const node& expression) {
  return expression.is(role::subscript) ? base_of(*expression.children.front()) : expression;
}

const node& item_of(const node& base) {
  const node& above = *base.parent;
  return above.is(role::subscript) && above.children[0] == &base ? item_of(above) : base;
}

std::string_view callee_of(const node& call) {
  return call.child(call.child("name") != nullptr ? "name" : "function")->all().back()->text;
}

bool is_written(const node& expression) {
  const node& above = *expression.parent;
  if (above.is(role::list) && above.field != "arguments") return is_written(above);
  return above.is(role::update) || (expression.field == "left" && !above.is(role::binary));
}

const node* test_of(const node& holder) {
  const node* test = holder.child("condition");
  if (test == nullptr && holder.is(role::choice)) test = holder.children.at(2);  // Python's
  if (holder.kind == "if_clause") test = holder.children.back();
  if (test != nullptr && test->is(role::simple)) test = test->children.front();
  const bool may_vary = test != nullptr && !test->all(role::name).empty() &&
                        !holder.kind.starts_with("switch") && !holder.kind.starts_with("preproc");
  return may_vary ? &test->bare() : nullptr;
}

code::code(const profile& language, std::string text)
    : tree(language["grammar"], std::move(text), true), profile_(language) {
  for (const node& one : nodes()) {
    if (one.is_statement) statements_.push_back(&one);
    if (one.is(role::name)) declare(one);
    if (!one.is(role::function)) continue;
    // const show = () => ... is named by what holds it.
    const node& holder = one.field == "value" ? *one.parent : one;
    const node* name = holder.child(holder.child("name") != nullptr ? "name" : "declarator");
    if (name != nullptr && !name->children.empty()) name = name->children.front();
    if (name != nullptr) routines_.push_back({name, &one});
  }
  for (const node* name : root().all(role::name)) {
    const bool is_label = is_among(name->field, "attribute field") ||
                          (name->field == "name" && declarator_of(*name) == nullptr);
    const variable* meant = is_label ? nullptr : visible(name->text, *name);
    if (meant == nullptr) continue;
    const auto index = static_cast<std::size_t>(meant - variables_.data());
    meanings_[name] = index;
    if (name != meant->declared) variables_[index].uses.push_back(name);
  }
  for (variable& one : variables_) {
    if (one.type == nullptr || is_among(one.type->text, "auto var")) infer_from_uses(one);
  }
}

void code::declare(const node& name) {
  const node* declarator = declarator_of(name);
  if (declarator == nullptr) return;
  variable made{name.text, &name, &scope_of(name, profile_.has("indents"))};
  for (const variable& known : variables_) {
    if (known.name == made.name && known.scope == made.scope) return;
  }
  if (declarator == &name && name.parent->is(role::assignment))
    made.value = name.parent->child("right");
  if (!name.parent->is(role::list) && declarator != &name) made.value = declarator->child("value");
  if (profile_.has("typed")) made.type = declarator->parent->child("type");
  if (made.type != nullptr) read_type(made, *declarator);
  variables_.push_back(made);
}

void code::infer_from_uses(variable& one) const {
  if (const node* value = one.value) {
    const sort first = sort_of(*value);
    if (first == sort::container) one.depth = value->text.starts_with("[[") ? 2 : 1;
    if (first == sort::truth) one.item = sort::truth;
    if (value->is(role::function) || value->is(role::string)) one.item = sort::other;
  }
  for (const node* use : one.uses) {
    std::size_t depth = 0;
    for (; use->parent->is(role::subscript) && use == use->parent->children[0]; use = use->parent)
      ++depth;
    const node& above = *use->parent;
    const bool is_walked = use->field == "right" && above.kind.starts_with("for_");
    const bool is_measured = above.parent != nullptr && above.parent->text.starts_with("len(");
    if (above.is(role::member) || is_walked || is_measured || above.kind == "list_splat") ++depth;
    if (use->field == "function") one.item = sort::other;
    one.depth = std::max(one.depth, depth);
  }
}

const node* code::function_named(std::string_view name) const {
  for (const routine& one : routines_) {
    if (one.name->text == name) return one.defined;
  }
  return nullptr;
}

const variable* code::variable_of(const node& name) const {
  const auto found = meanings_.find(&name);
  return found == meanings_.end() ? nullptr : &variables_[found->second];
}

const variable* code::visible(std::string_view name, const node& at) const {
  const variable* innermost = nullptr;
  for (const variable& one : variables_) {
    if (one.name != name || !one.scope->contains(at)) continue;
    const node* walked =
        one.scope->is(role::loop)
            ? one.scope->child(one.scope->child("right") != nullptr ? "right" : "value")
            : nullptr;
    if (walked != nullptr && walked->contains(at)) continue;
    // A function may use what is declared after it, as it runs later.
    const node* user = at.enclosing(role::function);
    const bool is_ready = one.declared->begin <= at.begin ||
                          (user != nullptr && user != one.declared->enclosing(role::function) &&
                           !profile_.has("declares-first"));
    const bool in_comprehension = one.scope->child("body") != nullptr && one.scope->is(role::other);
    if ((is_ready || in_comprehension) &&
        (innermost == nullptr || innermost->scope->contains(*one.scope))) {
      innermost = &one;
    }
  }
  return innermost;
}

bool code::makes_sense(const node& borrowed, const node& at) const {
  const std::vector<const node*> names = borrowed.all(role::name);
  return std::all_of(names.begin(), names.end(), [&](const node* name) {
    const variable* there = variable_of(*name);
    // An index that is no variable is declared by a macro, such as FOR(i, n).
    if (there == nullptr)
      return name->parent->kind != "subscript_argument_list" || name->statement() == at.statement();
    if (borrowed.contains(*there->scope)) return true;
    const variable* here = visible(name->text, at);
    return here != nullptr && here->depth == there->depth && !at.contains(*here->declared) &&
           (here->value == nullptr || !here->value->contains(at));
  });
}

bool code::may_assign(const variable& one, const node& at) const {
  if (one.declared->parent->kind == "preproc_def") return false;
  const node* function = at.enclosing(role::function);
  return !profile_.has("indents") || function == nullptr || function == one.scope ||
         std::any_of(one.uses.begin(), one.uses.end(), [&](const node* use) {
           return use->enclosing(role::function) == function &&
                  is_among(use->parent->kind, "global_statement nonlocal_statement");
         });
}

sort code::sort_of(const node& expression) const {
  const node& it = expression.bare();
  if (is_among(it.text, "true false True False")) return sort::truth;
  if (it.is(role::list) || it.kind.ends_with("_comprehension") ||
      is_among(it.kind, "new_expression array_creation_expression")) {
    return sort::container;
  }
  if (it.kind == "pointer_expression" && it.text.starts_with('*')) {
    const variable* pointer = variable_of(*it.children.back());
    if (pointer != nullptr && pointer->depth == 1) return pointer->item;
  }
  switch (it.role) {
    case role::number:
      return it.text.find('.') == std::string_view::npos ? sort::integer : sort::real;
    case role::name:
    case role::subscript: {
      const variable* base = variable_of(base_of(it));
      if (base == nullptr) return it.is(role::name) ? sort::other : sort_of(base_of(it));
      std::size_t depth = 0;
      for (const node* at = &it; at->is(role::subscript); at = at->children[0])
        depth += at->children.size() > 2 && at->children[2]->kind == "slice" ? 0U : 1U;
      return depth < base->depth ? sort::container : base->item;
    }
    case role::binary:
      if (is_among(it.sign(), "<< >>")) return sort_of(*it.children[0]);
      if (!is_among(it.sign(), "+ - * / // % **")) return sort::truth;
      if (const sort both = std::max(sort_of(*it.children.front()), sort_of(*it.children.back()));
          both != sort::other || is_among(it.sign(), "+ *"))
        return both;
      return sort::integer;  // as in f(n) - f(m)
    case role::unary:
      if (is_among(it.children[0]->text, "! not")) return sort::truth;
      return it.text.starts_with("(double") ? sort::real : sort_of(*it.children.back());
    case role::choice:
      return sort_of(*it.children.back());
    case role::member:
      return it.field == "function" || it.text.starts_with("System.") ? sort::other : sort::integer;
    case role::call: {
      const std::string_view called = callee_of(it);
      const node* own = function_named(called);
      if (const node* type = own != nullptr ? own->child("type") : nullptr)
        return sort_returned(*type);
      if (is_integer_item(*this, it)) return sort::integer;
      if (is_among(called,
                   "list deque sorted slice copy deepcopy map from fill split concat filter"))
        return sort::container;
      return is_among(called,
                      "size length len min max abs floor ceil pow sum count index indexOf int "
                      "nextInt nextLong parseInt parseLong")
                 ? sort::integer
                 : sort::other;
    }
    default:
      return sort::other;
  }
}

std::size_t code::top() const {
  for (const node* one : root().children) {
    const bool is_docstring =
        one->is(role::simple) && !one->is_statement && profile_.has("indents");
    if (!is_docstring &&
        !is_among(one->kind, "package_declaration hash_bang_line future_import_statement") &&
        !one->text.substr(1).starts_with("use strict")) {
      return one->begin;
    }
  }
  return text().size();
}

}  // namespace gyre::syntax
