// The recurring edits that change several places at once.
#include "repair/coded_edits.hpp"
#include "repair/places.hpp"
#include "repair/terms.hpp"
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

/// Takes a test out of the `and` or `or` that it is part of.
std::optional<change> dropped(const node& test) {
  const node& both = *test.parent;
  if (!is_among(both.sign(), "&& || and or")) return std::nullopt;
  return &test == both.children[0] ? change{test.begin, both.children[2]->begin, ""}
                                   : change{both.children[0]->end, test.end, ""};
}

/// Wraps every `j + 1` of a statement, and takes out the tests that kept it from the edge.
void wrap_everywhere(const code& program, const node& statement, edit_list& edits) {
  std::map<std::string_view, std::vector<const node*>> alike;
  for (const node* one : statement.all(role::binary)) {
    if (is_among(one->sign(), "+ -") && is_place(program, "index", *one))
      alike[one->text].push_back(one);
  }
  for (const auto& [text, places] : alike) {
    const std::string_view counter = places[0]->children[0]->text;
    std::vector<change> loosened;
    for (const node* test : statement.all(role::binary)) {
      if (!is_among(test->sign(), "< > <= >= != == !== ===") ||
          (!test->text.starts_with(counter) && !test->text.ends_with(text)) ||
          !test->all(role::subscript).empty()) {
        continue;
      }
      const node& bound = *test->children.back();
      const bool heads_loop = test->parent == &statement && statement.is(role::loop);
      if (heads_loop && bound.sign() == "-")
        loosened.push_back(replacing(bound, bound.children[0]->text));
      if (heads_loop && test->children[0]->text == text)
        loosened.push_back(replacing(*test->children[0], counter));
      const bool is_same_side =
          (test->sign()[0] == '<' || test->text.ends_with('1')) == (places[0]->sign() == "+");
      if (const auto without = dropped(*test);
          without && is_same_side && (loosened.empty() || loosened.back().end <= without->begin))
        loosened.push_back(*without);
    }
    if (const node* range = statement.is(role::loop) && statement.child("left") != nullptr
                                ? statement.child("right")
                                : nullptr;
        range != nullptr && statement.child("left")->text == counter) {
      for (const node* bound : range->all(role::binary)) {
        if (bound->sign() == "-" && bound->parent->is(role::list))
          loosened.push_back(replacing(*bound, bound->children[0]->text));
      }
    }
    if (loosened.size() + places.size() < 2) continue;
    for (const term& size : terms_for(program, "size", *places[0])) {
      for (const std::string_view form :
           {places[0]->sign() == "+" ? "$A % $size" : "($A + $size) % $size",
            "($A - 1 + $size) % $size + 1"}) {
        const bool is_next = form.ends_with('1') && places[0]->sign() == "+" && text.ends_with('1');
        syntax::edit made{loosened, "wrap-everywhere", (form.ends_with('1') ? 4 : 8) * size.fit};
        for (const node* place : places) {
          made.changes.push_back(
              rewritten(program, *place, is_next ? "$A % $size + 1" : form,
                        {{"A", std::string(is_next ? counter : text)}, {"size", size.text}}));
        }
        edits.push_back(std::move(made));
      }
    }
  }
}

/// The reverse: takes the wrap off an index, and keeps it inside the array by a test.
void stop_at_edge(const code& program, const node& wrapped, edit_list& edits) {
  const node* statement = wrapped.statement();
  if (wrapped.sign() != "%" || statement == nullptr || !is_place(program, "index", wrapped)) return;
  const std::string size{wrapped.children[2]->text};
  const node* plain = &wrapped.children[0]->bare();
  if (plain->sign() == "+" && plain->children[2]->text == size) plain = plain->children[0];
  syntax::bindings parts{{"A", std::string(plain->text)}, {"size", size}};
  const syntax::profile& language = program.language();
  syntax::edit made{{}, "stop-at-edge", 5};
  for (const node* same : statement->all(role::binary)) {
    if (same->text == wrapped.text) made.changes.push_back(replacing(*same, plain->text));
  }
  if (const node* test = statement->child("condition");
      test != nullptr && statement->is(role::branch)) {
    const std::string guard = written_at(
        program, *test, language[plain->sign() == "-" ? "above-edge" : "below-edge"], parts);
    made.changes.push_back({test->bare().begin, test->bare().begin, guard + ' '});
    made.changes.push_back(replacing(*statement->children[0], statement->children[0]->text));
    edits.push_back(made);
  }
  const node* next = next_statement(*statement);
  for (const variable& one : program.variables()) {
    if (next == nullptr || one.declared->statement() != statement ||
        next->enclosing(role::loop) == nullptr)
      continue;
    parts["A"] = one.name;
    edits.push_back(made);
    edits.back().changes.push_back(
        {next->begin, next->begin, written_at(program, *next, language["skip-outside"], parts)});
  }
}

/// Has a loop read from a copy of the array that it changes.
void read_from_copy(const code& program, const node& loop, edit_list& edits) {
  if (!is_place(program, "step", loop)) return;
  for (const variable& one : program.variables()) {
    const std::vector<const node*> uses = uses_in(one, loop);
    if (one.depth == 0 || one.depth > 2 || uses.empty() || loop.contains(*one.declared)) continue;
    const std::string copy = unused_name(program, "before");
    std::vector<change> reads;
    for (const node* use : uses) {
      const node& cell = syntax::item_of(*use);
      if (&cell != use && !syntax::is_written(cell)) reads.push_back(replacing(*use, copy));
    }
    const node* declarator = one.declared;
    while (declarator->parent->kind == "array_declarator") declarator = declarator->parent;
    const std::string form =
        declarator != one.declared ? "copy.array" : "copy." + std::to_string(one.depth);
    if (reads.empty() || reads.size() == uses.size() || !program.language().has(form)) continue;
    const syntax::bindings parts{{"A", std::string(one.name)},
                                 {"copy", copy},
                                 {"type", one.type != nullptr ? std::string(one.type->text) : ""},
                                 {"sizes", std::string(declarator->text.substr(one.name.size()))}};
    const std::size_t first = uses.front()->line;
    reads.push_back(
        {loop.begin, loop.begin, written_at(program, loop, program.language()[form], parts)});
    const auto written = std::find_if(uses.begin(), uses.end(), [](const node* use) {
      return use->statement() != nullptr && use->statement()->is(role::simple);
    });
    edits.push_back(
        {reads, "read-from-copy", 5, true, written == uses.end() ? first : (*written)->line});
    // Once a cell has been changed, the loop may also have stopped comparing it.
    syntax::edit thorough = edits.back();
    for (const node* word : loop.all()) {
      if (word->text == "elif") thorough.changes.push_back(replacing(*word, "if"));
      const node* next = word->text == "else" ? word->parent->children.back() : nullptr;
      if (next != nullptr && next->is(role::branch))
        thorough.changes.push_back({word->begin, next->begin, ""});
    }
    thorough.weight *= 0.9;
    edits.push_back(thorough);
  }
}

/// Repeats a statement for each multiple of one of its variables.
void repeat_for_multiples(const code& program, const node& statement, edit_list& edits) {
  if (!is_place(program, "step", statement) || statement.is(role::declaration) ||
      statement.is(role::jump) || statement.last_line() > statement.line + 12)
    return;
  const std::string counter = unused_name(program, "row");
  for (const variable& one : program.variables()) {
    const std::vector<const node*> uses = uses_in(one, statement);
    const auto picks_row = [&](const node* use) {
      const node& place = use->parent->is(role::binary) ? *use->parent : *use;
      return is_place(program, "index", place) || is_place(program, "argument", place);
    };
    const node* declared_by = one.declared->statement();
    if (one.kind() != sort::integer || uses.empty() || statement.contains(*one.declared) ||
        !picks_row(uses.front()) ||
        (declared_by != nullptr && declared_by->is(role::loop) &&
         !one.declared->parent->is(role::list))) {
      continue;
    }
    for (const term& size : terms_for(program, "size", statement)) {
      const syntax::bindings parts{
          {"S", syntax::changed(statement.text, renamed(one, statement, counter), statement.begin)},
          {"A", std::string(one.name)},
          {"row", counter},
          {"size", size.text}};
      if (size.text != one.name)
        edits.push_back({{rewritten(program, statement, program.language()["multiples"], parts)},
                         "repeat-for-multiples",
                         2.5 * size.fit});
    }
  }
}

/// Exchanges two variables that are declared side by side, or puts one for the other, throughout.
void exchange(const code& program, const node& part, edit_list& edits) {
  for (const variable& a : program.variables()) {
    const variable* twin = twin_of(program, a, 1);
    if (twin == nullptr || part.contains(*twin->declared) || part.contains(*a.declared) ||
        program.visible(twin->name, part) != twin || program.visible(a.name, part) != &a) {
      continue;
    }
    const variable& b = *twin;
    const std::vector<change> to_b = renamed(a, part, b.name);
    std::vector<change> to_a = renamed(b, part, a.name);
    for (const std::vector<change>& some : {to_a, to_b}) {
      if (some.size() > 1) edits.push_back({some, "exchange-variables", 2.5});
    }
    if (to_a.empty() || to_b.empty()) continue;
    to_a.insert(to_a.end(), to_b.begin(), to_b.end());
    edits.push_back({to_a, "exchange-variables", part.is(role::function) ? 2.0 : 3.5});
  }
}

/// Where a block treats two variables that are declared side by side alike, as `top` and `bottom`,
/// repeats for one of them a statement that only the other has.
void repeat_for_twin(const code& program, const node& statement, edit_list& edits) {
  const node* before = previous_statement(statement);
  if (before == nullptr || !statement.is(role::simple)) return;
  for (const variable& one : program.variables()) {
    if (uses_in(one, statement).empty() || uses_in(one, *before).empty()) continue;
    for (const variable* twin : {twin_of(program, one, 1), twin_of(program, one, -1)}) {
      if (twin == nullptr) continue;
      const auto for_twin = [&](const node& piece) {
        return syntax::changed(piece.text, renamed(one, piece, twin->name), piece.begin);
      };
      const std::string missing = for_twin(statement);
      if (statement.parent->text.find(missing) != std::string_view::npos) continue;
      for (const node* other : statement.parent->children) {
        if (other->text != for_twin(*before) || !is_place(program, "step", *other)) continue;
        const syntax::bindings parts{{"S", std::string(other->text)}, {"T", missing}};
        edits.push_back({{rewritten(program, *other, "$S\\n$T", parts)},
                         "repeat-for-twin",
                         8,
                         false,
                         other->last_line()});
      }
    }
  }
}

/// Turns each end of a deque into the other.
void mirror(const code& program, const node& part, edit_list& edits) {
  const std::vector<std::string_view> pairs = syntax::words_of(program.language()["mirrors"]);
  std::vector<change> changes;
  for (const node* word : part.all()) {
    const auto found = std::find(pairs.begin(), pairs.end(), word->text);
    if (found != pairs.end() && word->children.empty() && program.variable_of(*word) == nullptr &&
        !is_one_ended(program, *word))
      changes.push_back(
          replacing(*word, pairs[static_cast<std::size_t>(found - pairs.begin()) ^ 1U]));
  }
  if (changes.size() > 1 && changes.size() < 4) edits.push_back({changes, "mirror-ends", 5});
}

/// `value` plus or minus one, with no `+ 1 - 1` in it.
std::string nudged(const code& program, const node& value, int by) {
  if (value.is(role::number) && value.text.size() == 1)
    return std::to_string(value.text[0] - '0' + by);
  if (value.sign() == (by > 0 ? "-" : "+") && value.children[2]->text == "1")
    return std::string(value.children[0]->text);
  return written_at(program, value, by > 0 ? "$A + 1" : "$A - 1", {{"A", std::string(value.text)}});
}

/// Has a loop like C's count the other way, or over a range that is one further on or back.
void recount(const code& program, const node& loop, edit_list& edits) {
  const node* test = loop.child("condition");
  const node* step = loop.child(loop.child("update") != nullptr ? "update" : "increment");
  if (test == nullptr || step == nullptr || !step->is(role::update) ||
      !is_among(test->sign(), "< <= > >="))
    return;
  const std::string counter{test->children[0]->text};
  const node* first = nullptr;
  for (const node* one : loop.children[2]->all()) {
    if (is_among(one->field, "value right") && one->parent->children[0]->text == counter)
      first = one;
  }
  if (first == nullptr) return;
  const node& sign = *test->children[1];
  const node& bound = *test->children[2];
  const int way = sign.text[0] == '<' ? 1 : -1;
  const bool is_open = sign.text.size() == 1;
  edits.push_back(
      {{replacing(*first, is_open ? nudged(program, bound, -way) : std::string(bound.text)),
        replacing(sign, way > 0 ? ">=" : "<="), replacing(bound, first->text),
        replacing(*step, counter + (way > 0 ? "--" : "++"))},
       "count-backwards",
       3});
  edits.push_back({{replacing(*first, nudged(program, *first, is_open ? way : -way)),
                    replacing(sign, std::string(1, sign.text[0]) + (is_open ? "=" : ""))},
                   "shift-range",
                   4});
  // A walk that must go the other way round starts from the other end, and stops as short of it.
  if (!is_open) return;
  edits.push_back(
      {{replacing(*first, bound.text), replacing(sign, way > 0 ? ">" : "<"),
        replacing(bound, first->text), replacing(*step, counter + (way > 0 ? "--" : "++"))},
       "count-backwards",
       1.5});
}

/// Statements that every such program needs, at the start or the end.
void add_missing_calls(const code& program, edit_list& edits) {
  const syntax::profile& language = program.language();
  const std::vector<const node*>& top = program.root().children;
  // The recursion limit is set after the docstring, the opening imports, and `import sys`.
  const auto is_import = [](const node* one) {
    return one->kind.find("import") != std::string::npos;
  };
  auto first = std::find_if(top.begin(), top.end(), [&](const node* one) {
    return !is_import(one) && (one->children.empty() || !one->children[0]->is(role::string));
  });
  const auto sys = std::find_if(top.begin(), top.end(), [&](const node* one) {
    return one->kind == "import_statement" &&
           std::any_of(one->children.begin(), one->children.end(),
                       [](const node* name) { return name->text == "sys"; });
  });
  if (sys != top.end()) first = std::max(first, sys + 1);
  if (language.has("deep-recursion") && first != top.end()) {
    const node& anchor = first == top.begin() ? **first : **(first - 1);
    const std::string call = language.spell("deep-recursion");
    const std::string text = first == top.begin() ? call + '\n' + std::string(anchor.text)
                                                  : std::string(anchor.text) + '\n' + call;
    edits.push_back({{replacing(anchor, text)}, "raise-recursion-limit", 2});
  }
  for (const variable& one : program.variables()) {
    if (one.type == nullptr || !is_among(one.type->text, language["writers"]) ||
        one.type->text.starts_with("String") || one.uses.empty())
      continue;
    const node* last = one.uses.back()->statement();
    for (; last != nullptr; last = last->parent->statement()) {
      if (last->parent->statement() == nullptr)
        edits.push_back(
            {{rewritten(program, *last, "$S\\n$A.flush();",
                        {{"S", std::string(last->text)}, {"A", std::string(one.name)}})},
             "flush-writer",
             6,
             false,
             last->last_line()});
    }
  }
}

}  // namespace

void add_several_places(const code& program, edit_list& edits) {
  for (const node& one : program.nodes()) {
    if (one.is_statement) {
      wrap_everywhere(program, one, edits);
      repeat_for_multiples(program, one, edits);
      repeat_for_twin(program, one, edits);
    }
    if (one.is_statement || one.is(role::block)) mirror(program, one, edits);
    if (one.is_statement || one.field == "condition" ||
        (one.is(role::block) && one.parent->is(role::function)))
      exchange(program, one, edits);
    if (one.is(role::loop)) read_from_copy(program, one, edits);
    if (one.is(role::loop)) recount(program, one, edits);
    stop_at_edge(program, one, edits);
  }
  add_missing_calls(program, edits);
}

}  // namespace gyre::repair
