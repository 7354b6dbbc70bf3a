#include "repair/variables.hpp"

#include "repair/places.hpp"
#include "repair/writing.hpp"

namespace gyre::repair {
namespace {

using syntax::change;
using syntax::code;
using syntax::is_among;
using syntax::node;
using syntax::role;
using syntax::sort;
using syntax::variable;

}  // namespace

const variable* twin_of(const code& program, const variable& one, int side) {
  const std::vector<variable>& all = program.variables();
  if (&one == (side > 0 ? &all.back() : &all.front())) return nullptr;
  const variable& other = *(&one + side);
  const auto [first, last] = std::minmax(one.declared->line, other.declared->line);
  // The counters of two nested loops are twins too.
  const bool share_scope = one.scope->contains(*other.scope) || other.scope->contains(*one.scope);
  const bool is_one_type = one.type == nullptr || other.type == nullptr ||
                           one.kind() == sort::integer || one.type->text == other.type->text;
  return is_one_type && other.kind() == one.kind() && other.depth == one.depth && share_scope &&
                 last <= first + 1
             ? &other
             : nullptr;
}

std::string unused_name(const code& program, const std::string& word) {
  for (int number = 1;; ++number) {
    std::string name = word + (number > 1 ? std::to_string(number) : "");
    if (std::none_of(program.nodes().begin(), program.nodes().end(),
                     [&](const node& one) { return one.text == name; })) {
      return name;
    }
  }
}

std::vector<const node*> uses_in(const variable& one, const node& part) {
  std::vector<const node*> uses = one.uses;
  std::erase_if(uses, [&](const node* use) { return !part.contains(*use); });
  return uses;
}

std::vector<change> renamed(const variable& one, const node& part, std::string_view name) {
  std::vector<change> changes;
  for (const node* use : uses_in(one, part)) changes.push_back(replacing(*use, name));
  return changes;
}

bool is_changed(const variable& one) {
  return std::any_of(one.uses.begin(), one.uses.end(), [](const node* use) {
    const node& item = syntax::item_of(*use);
    return syntax::is_written(item) || item.parent->is(role::member) || item.field == "object";
  });
}

bool is_read(const variable& one) {
  return std::any_of(one.uses.begin(), one.uses.end(),
                     [](const node* use) { return !syntax::is_written(syntax::item_of(*use)); });
}

bool touches(const code& program, const node& statement, const variable& one, int calls) {
  if (!uses_in(one, statement).empty()) return true;
  const std::vector<const node*> made = statement.all(role::call);
  return calls > 0 && std::any_of(made.begin(), made.end(), [&](const node* call) {
           const node* own = program.function_named(syntax::callee_of(*call));
           return own != nullptr && touches(program, *own, one, calls - 1);
         });
}

std::string length_of(const code& program, const variable& one, const std::string& text) {
  const std::string item = item_form(program, one);
  if (item.starts_with(".char")) return text + ".length()";
  return program.language().spell(
      item[0] == '[' && program.language().has("array-length") ? "array-length" : "length",
      {{"A", text}});
}

std::string item_form(const code& program, const variable& one) {
  if (one.type == nullptr || !program.language().has("array-length")) return "[$A]";
  return one.type->text == "String"      ? ".charAt($A)"
         : one.type->text.ends_with('>') ? ".get($A)"
                                         : "[$A]";
}

std::string literal_for(const code& program, std::string_view text, bool is_compared) {
  const auto needs_escape = [](char c) {
    return c < ' ' || c > '~' || c == '\\' || c == '"' || c == '\'' || c == '$';
  };
  if (std::any_of(text.begin(), text.end(), needs_escape)) return "";
  const bool is_single = program.language().has("typed")
                             ? is_compared && text.size() == 1
                             : program.text().find('\'') < program.text().find('"');
  const char quote = is_single ? '\'' : '"';
  return quote + std::string(text) + quote;
}

bool is_one_ended(const code& program, const node& method) {
  const variable* holder = program.variable_of(syntax::base_of(*method.parent->children[0]));
  return method.text.ends_with("_back") && holder != nullptr && holder->type != nullptr &&
         holder->type->text.starts_with("vector") &&
         holder->type->text.find("deque") == std::string_view::npos;
}

bool holds_cell(const code& program, const syntax::variable& one) {
  const auto is_an_index = [&](const node* use) { return is_place(program, "index", *use); };
  if (std::any_of(one.uses.begin(), one.uses.end(), is_an_index)) return false;
  if (one.value != nullptr) {
    return one.value->is(role::subscript) ||
           (one.value->is(role::call) && is_among(syntax::callee_of(*one.value), "get at"));
  }
  const node* walk = one.declared->parent;
  while (walk->is(role::list) || walk->kind.ends_with("_declarator")) walk = walk->parent;
  const node* walked = walk->child(walk->child("right") != nullptr ? "right" : "value");
  return !walk->is(role::assignment) && walked != nullptr && !walked->text.starts_with("range(");
}

}  // namespace gyre::repair
