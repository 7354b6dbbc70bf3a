// Edits to how a variable or a macro is declared, and to a variable that serves two ends.
#include "repair/coded_edits.hpp"
#include "repair/variables.hpp"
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

bool is_real(const code& program, const node& value) {
  const node* called =
      value.is(role::call) ? program.function_named(syntax::callee_of(value)) : nullptr;
  const node* type = called != nullptr ? called->child("type") : nullptr;
  return type != nullptr ? type->text == "double" : program.sort_of(value) == sort::real;
}

void change_type(const code& program, const variable& one, edit_list& edits) {
  const node* declaration = one.type->parent;
  if (one.kind() == sort::integer && is_among(one.type->text, "int long") &&
      declaration->parts().size() <= 3) {
    std::vector<const node*> values{one.value};
    for (const node* use : one.uses)
      values.push_back(use->parent->sign() == "=" ? use->parent->children.back() : nullptr);
    for (const node* value : values) {
      if (value != nullptr && value->sign() == "/" && !value->children.back()->is(role::number))
        edits.push_back(
            {{replacing(*one.type, "double"),
              replacing(*value, (program.sort_of(*value) == sort::real ? "" : "(double) ") +
                                    std::string(value->text))},
             "real-variable",
             8,
             true,
             value->line});
    }
    // A sum is cut to a whole number at each step, without a word from the compiler.
    if (std::any_of(one.uses.begin(), one.uses.end(), [&](const node* use) {
          const node* added = use->parent->children.back();
          return use->parent->sign() == "+=" && added != use && is_real(program, *added);
        }))
      edits.push_back({{replacing(*one.type, "double")}, "real-variable", 8, true});
  }
  if (declaration->is_statement && declaration->is(role::declaration) && one.value == nullptr &&
      one.item != sort::other && program.language().has("declares-first")) {
    const node* end = one.declared;
    while (end->parent->kind == "array_declarator") end = end->parent;
    if (end->parent == declaration && (end != one.declared || one.depth == 0))
      edits.push_back(
          {{{declaration->begin, declaration->end,
             syntax::changed(declaration->text,
                             {{end->end, end->end, end == one.declared ? " = 0" : " = {0}"}},
                             declaration->begin)}},
           "initialise",
           3});
  }
  if (one.declared->parent->kind == "parameter_declaration" &&
      (one.type->text.ends_with('>') || one.type->text.ends_with("string") ||
       one.item == sort::other) &&
      is_changed(one) && program.language()["grammar"] == "cpp") {
    edits.push_back({{{one.type->end, one.type->end, "&"}}, "pass-by-reference", 6});
  }
  const node& holder = *one.declared->parent;
  if (holder.kind == "reference_declarator" && declaration->kind == "parameter_declaration")
    edits.push_back({{{one.type->end, one.declared->begin, " "}}, "pass-by-value", 3});
  if (is_among(one.type->text, "short char byte") && one.depth > 0 && is_changed(one))
    edits.push_back(
        {{replacing(*one.type, "int")}, "widen-items", one.type->text == "char" ? 2.0 : 5});
}

/// Makes each side of an array one longer, or far longer.
void enlarge(const variable& one, edit_list& edits) {
  constexpr std::size_t most_digits = 6;
  syntax::edit by_one{{}, "enlarge-array", 6};
  syntax::edit by_far{{}, "enlarge-array", 5.5};
  for (const node* part = one.declared->parent; part->kind == "array_declarator";
       part = part->parent) {
    const node* size = part->child("size");
    if (size == nullptr) continue;
    const std::string text{size->text};
    const bool is_number = text.size() <= most_digits && !text.starts_with('0') &&
                           text.find_first_not_of("0123456789") == std::string::npos;
    by_one.changes.push_back(
        replacing(*size, is_number ? std::to_string(std::stoi(text) + 1) : text + " + 1"));
    if (is_number) by_far.changes.push_back(replacing(*size, text + (one.depth > 1 ? "0" : "00")));
  }
  for (const syntax::edit& made : {by_one, by_far}) {
    if (!made.changes.empty()) edits.push_back(made);
  }
}

/// A variable that hides one of the same name was meant to be that one.
void unshadow(const code& program, const variable& one, edit_list& edits) {
  const node* statement = one.declared->statement();
  const node* function = one.declared->enclosing(role::function);
  const auto is_hidden = [&](const variable& other) {
    return &other != &one && other.name == one.name && other.scope->contains(*one.scope);
  };
  if (statement == nullptr || one.scope->parent == nullptr || statement->is(role::loop) ||
      std::none_of(program.variables().begin(), program.variables().end(), is_hidden))
    return;
  if (statement->is(role::declaration) && one.value != nullptr) {
    const node* declarator = statement->child("declarator");
    if (declarator == nullptr) declarator = statement->parts().front();
    edits.push_back(
        {{replacing(*statement, statement->text.substr(declarator->begin - statement->begin))},
         "assign-outer-variable",
         6});
  }
  if (!program.language().has("global") || function != one.scope || !statement->is(role::simple))
    return;
  // Names that are assigned together are declared together.
  std::string names;
  for (const node* name : statement->children[0]->children[0]->all(role::name))
    (names += names.empty() ? "" : ", ") += name->text;
  const node& first = *function->child("body")->children.front();
  const bool is_read_first = !uses_in(one, *statement).empty();
  edits.push_back({{{first.begin, first.begin,
                     written_at(program, first, program.language()["global"], {{"A", names}})}},
                   "declare-global",
                   is_read_first || one.uses.empty() ? 8.0 : 2});
}

/// Two tables of steps, each with the other's values.
void exchange_tables(const code& program, const variable& one, edit_list& edits) {
  const variable* next = &one == &program.variables().back() ? nullptr : &one + 1;
  if (next != nullptr && one.value != nullptr && next->value != nullptr &&
      one.value->is(role::list) && next->value->is(role::list) &&
      one.value->parts().size() == next->value->parts().size()) {
    syntax::edit made{{}, "exchange-tables", 5};
    for (std::size_t i = 0; i < one.value->parts().size(); ++i) {
      made.changes.push_back(replacing(*one.value->parts()[i], next->value->parts()[i]->text));
      made.changes.push_back(replacing(*next->value->parts()[i], one.value->parts()[i]->text));
    }
    if (!made.changes.empty()) edits.push_back(made);
  }
}

void keep_value(const code& program, const variable& one, edit_list& edits) {
  for (const node* use : one.uses) {
    const node* statement = use->statement();
    if (statement == nullptr || !syntax::is_written(*use)) continue;
    // A loop that counts with a variable which is needed afterwards gets its own.
    if (statement->is(role::loop) && use->field == "left" && use->parent == statement) {
      const node& body = *statement->child("body");
      std::vector<change> changes = renamed(one, body, unused_name(program, "step"));
      changes.insert(changes.begin(), replacing(*use, changes.empty() ? "_" : changes[0].text));
      edits.push_back({changes, "rename-counter", 5});
    }
    // `r %= length` lasts into the next round of a loop, and `r % length` does not.
    const node& done = *use->parent;
    const bool is_spelled_out = done.sign() == "=" && done.children[2]->sign() == "%" &&
                                done.children[2]->children[0]->text == one.name;
    if ((done.sign() != "%=" && !is_spelled_out) || !statement->is(role::simple)) continue;
    const std::string modulus{(is_spelled_out ? *done.children[2] : done).children[2]->text};
    syntax::edit made{{removal(program, *statement)}, "keep-full-value", 7, false, statement->line};
    for (const node* later : uses_in(one, *statement->parent)) {
      if (later->begin > statement->end && !syntax::is_written(*later))
        made.changes.push_back(
            rewritten(program, *later, "$A % $B", {{"A", std::string(one.name)}, {"B", modulus}}));
    }
    edits.push_back(made);
  }
}

/// Brackets the body of a macro, and each of its parameters there.
void bracket_macro(const code& program, const node& macro, edit_list& edits) {
  const node* body = macro.child("value");
  if (body == nullptr) return;
  const std::string front = "int f = ";
  const syntax::tree piece{program.language()["grammar"], front + std::string(body->text) + "\n;"};
  const node* declarator = piece.root().children.front()->child("declarator");
  const node* value = declarator != nullptr ? declarator->child("value") : nullptr;
  if (value == nullptr || (!value->bare().is(role::binary) && !value->bare().is(role::choice)))
    return;
  std::vector<change> changes;
  const node* parameters = macro.child("parameters");
  for (const node* name : value->all(role::name)) {
    for (const node* one :
         parameters != nullptr ? parameters->parts() : std::vector<const node*>{}) {
      if (one->text == name->text && !name->parent->is(role::parens))
        changes.push_back(replacing(*name, '(' + std::string(name->text) + ')'));
    }
  }
  std::string text = syntax::changed(value->text, changes, value->begin);
  if (!value->is(role::parens)) text = '(' + text + ')';
  const std::size_t begin = body->begin + value->begin - front.size();
  edits.push_back({{{begin, begin + value->text.size(), text}}, "bracket-macro", 8});
}

}  // namespace

void add_declarations(const code& program, edit_list& edits) {
  for (const variable& one : program.variables()) {
    if (one.type != nullptr) change_type(program, one, edits);
    enlarge(one, edits);
    unshadow(program, one, edits);
    exchange_tables(program, one, edits);
    keep_value(program, one, edits);
  }
  for (const node& one : program.nodes()) {
    if (is_among(one.kind, "preproc_def preproc_function_def")) bracket_macro(program, one, edits);
  }
}

}  // namespace gyre::repair
