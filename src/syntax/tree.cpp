#include "syntax/tree.hpp"

#include <tree_sitter/api.h>

#include <algorithm>
#include <cctype>
#include <cstdint>
#include <map>
#include <memory>

#include "base/patterns.hpp"
#include "syntax/unused_code.hpp"

extern "C" {
const TSLanguage* tree_sitter_c();
const TSLanguage* tree_sitter_cpp();
const TSLanguage* tree_sitter_java();
const TSLanguage* tree_sitter_javascript();
const TSLanguage* tree_sitter_python();
}

namespace gyre::syntax {
namespace {

const TSLanguage* grammar_named(std::string_view name) {
  if (name == "c") return tree_sitter_c();
  if (name == "cpp") return tree_sitter_cpp();
  if (name == "java") return tree_sitter_java();
  return name == "python" ? tree_sitter_python() : tree_sitter_javascript();
}

/// No two grammars use one name for different things, so one table serves them all.
role role_of(std::string_view kind) {
  static const auto roles = [] {
    std::map<std::string_view, role> table;
    const auto add = [&](role given, std::string_view kinds) {
      for (const std::string_view one : words_of(kinds)) table[one] = given;
    };
    add(role::name, "identifier");
    add(role::number, "integer number number_literal decimal_integer_literal");
    add(role::string, "string string_literal template_string char_literal character_literal regex");
    add(role::binary, "binary_expression binary_operator comparison_operator boolean_operator");
    add(role::unary, "unary_expression unary_operator not_operator cast_expression");
    add(role::assignment,
        "assignment augmented_assignment assignment_expression augmented_assignment_expression");
    add(role::update, "update_expression");
    add(role::subscript, "subscript subscript_expression array_access");
    add(role::call, "call call_expression method_invocation");
    add(role::member, "attribute member_expression field_expression field_access");
    add(role::parens, "parenthesized_expression condition_clause");
    add(role::choice, "conditional_expression ternary_expression");
    add(role::list,
        "argument_list arguments list tuple array initializer_list array_initializer "
        "expression_list pattern_list tuple_pattern list_pattern array_pattern");
    add(role::block, "block compound_statement statement_block");
    add(role::branch, "if_statement elif_clause");
    add(role::loop,
        "for_statement while_statement do_statement for_in_statement for_range_loop "
        "enhanced_for_statement");
    add(role::simple, "expression_statement");
    add(role::declaration,
        "declaration local_variable_declaration lexical_declaration variable_declaration");
    add(role::jump, "break_statement continue_statement return_statement");
    add(role::function,
        "function_definition function_declaration function_expression arrow_function lambda "
        "lambda_expression method_declaration method_definition constructor_declaration");
    return table;
  }();
  const auto found = roles.find(kind);
  return found == roles.end() ? role::other : found->second;
}

/// C++'s grammar calls a field no identifier, and reads `vector<int> a(n)` as declaring a function.
bool is_name_in_disguise(const node& one) {
  if (one.kind == "field_identifier") return one.field == "declarator";
  return one.kind == "type_identifier" && one.parent->kind == "parameter_declaration" &&
         one.enclosing(role::block) != nullptr;
}

bool stands_as_statement(const node& one, bool is_script) {
  const node& parent = *one.parent;
  if (!one.is(role::declaration) && !one.is(role::loop) && !one.kind.ends_with("_statement"))
    return false;
  if (one.is(role::block) ||
      is_among(one.kind, "case_statement future_import_statement global_statement")) {
    return false;
  }
  if (parent.parent == nullptr) return is_script;
  if (parent.is(role::loop) || parent.is(role::branch))
    return is_among(one.field, "body consequence alternative");
  return parent.is(role::block) ||
         is_among(parent.kind,
                  "else_clause case_statement switch_case switch_default constructor_body "
                  "switch_block_statement_group");
}

/// `rep(i, n) f(i);` does not parse. With `if` in place of each macro that stands for a `for`, it
/// does, and every offset stays as it is.
std::string with_loop_macros_hidden(const std::string& text) {
  std::string parsed = text;
  if (text.find("define") == std::string::npos) return parsed;
  const auto is_letter = [](char c) {
    return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_';
  };
  for (const auto& macro :
       all_matches(text, R"(define +(\w\w+)\([^)]*\)[\s\\]*for\b|define +(rep|REP)\(\.\.\.\))")) {
    const std::string name = macro[1] + macro[2];
    for (std::size_t at = text.find(name); at != std::string::npos; at = text.find(name, at + 1)) {
      const std::size_t next = text.find_first_not_of(' ', at + name.size());
      if (at > 0 && !is_letter(text[at - 1]) && next < text.size() && text[next] == '(')
        parsed.replace(at, name.size(), "if" + std::string(name.size() - 2, ' '));
    }
  }
  return parsed;
}

class copier {
 public:
  copier(std::string_view text, bool is_script, std::deque<node>& nodes,
         std::set<std::size_t> unused)
      : text_(text), is_script_(is_script), nodes_(nodes), unused_(std::move(unused)) {}

  node& copy(TSNode from, const node* parent, const char* field, std::size_t depth) {
    constexpr std::size_t deepest = 200;  // all that walks the tree recurses
    node& made = nodes_.emplace_back();
    made.kind = ts_node_type(from);
    made.field = field == nullptr ? "" : field;
    made.named = ts_node_is_named(from);
    made.role = made.named ? role_of(made.kind) : role::other;
    made.begin = ts_node_start_byte(from);
    made.end = ts_node_end_byte(from);
    made.line = ts_node_start_point(from).row + 1;
    made.parent = parent;
    if (is_name_in_disguise(made)) made.role = role::name;
    restore_loop_macro(made);
    made.is_statement = parent != nullptr && stands_as_statement(made, is_script_);
    // A function that the compiler may run can hold no probe.
    const std::string_view head =
        made.is(role::function) ? text_.substr(made.begin, text_.find('(', made.begin) - made.begin)
                                : "";
    if (head.find("constexpr ") != std::string_view::npos ||
        (unused_.contains(made.begin) && (made.is(role::function) || is_class(made)))) {
      made.kind = "unwatched";
      made.role = role::other;
    } else if (!made.is(role::string) && depth < deepest) {
      copy_children(from, made, depth);
    }
    made.text = text_.substr(made.begin, made.end - made.begin);
    return made;
  }

 private:
  /// Makes a loop of what was parsed as an `if`. The macro's first argument is its counter.
  void restore_loop_macro(node& made) const {
    if (made.kind == "if_statement" && text_.substr(made.begin, 2) != "if") {
      made.kind = "macro_loop";
      made.role = role::loop;
    }
    if (made.parent == nullptr) return;
    const node& above = *made.parent;
    if (above.kind == "macro_loop" && made.named)
      made.field = made.field == "condition" ? "head" : "body";
    if (above.kind == "macro_loop" && !made.named) made.end = text_.find_first_of(" (", made.begin);
    if (made.kind == "comma_expression" &&
        (above.field == "head" || above.kind == "macro_arguments"))
      made.kind = "macro_arguments";
    if (above.kind == "macro_arguments" && made.named)
      made.field = made.field == "left" && above.parent->field == "head" ? "parameter" : "";
  }

  void copy_children(TSNode from, node& made, std::size_t depth) {
    bool follows_macro = false;
    node* first = nullptr;
    for (std::uint32_t i = 0; i < ts_node_child_count(from); ++i) {
      const TSNode next = ts_node_child(from, i);
      if (ts_node_is_extra(next) && !ts_node_is_error(next)) continue;
      node& child = copy(next, &made, ts_node_field_name_for_child(from, i), depth + 1);
      made.children.push_back(&child);
      // An unknown macro may parse as a statement that is unfinished. The next belongs to it.
      const bool unfinished = ts_node_has_error(next) && child.all(role::block).empty();
      if (unfinished || follows_macro) child.is_statement = false;
      follows_macro = unfinished;
      // Python allows a docstring before a future import, but no probe or switch around it.
      if (child.kind == "future_import_statement" && first != nullptr) first->is_statement = false;
      if (first == nullptr) first = &child;
    }
    if (made.children.empty()) return;
    made.begin = made.children.front()->begin;
    made.end = made.children.back()->end;
    made.line = made.children.front()->line;
  }

  std::string_view text_;
  bool is_script_;
  std::deque<node>& nodes_;
  std::set<std::size_t> unused_;
};

}  // namespace

std::size_t node::last_line() const {
  return line + static_cast<std::size_t>(std::count(text.begin(), text.end(), '\n'));
}

const node* node::child(std::string_view with_field) const {
  for (const node* one : children) {
    if (one->field == with_field) return one;
  }
  return nullptr;
}

const node* node::enclosing(syntax::role wanted) const {
  for (const node* above = parent; above != nullptr; above = above->parent) {
    if (above->is(wanted)) return above;
    if (above->is(role::function)) break;
  }
  return nullptr;
}

const node* node::statement() const {
  const node* at = this;
  while (at != nullptr && !at->is_statement) at = at->parent;
  return at;
}

std::vector<const node*> node::parts() const {
  std::vector<const node*> found = children;
  std::erase_if(found, [](const node* one) { return !one->named; });
  return found;
}

std::vector<const node*> node::all() const {
  std::vector<const node*> found;
  for (std::vector<const node*> waiting{this}; !waiting.empty();) {
    const node* next = found.emplace_back(waiting.back());
    waiting.pop_back();
    waiting.insert(waiting.end(), next->children.rbegin(), next->children.rend());
  }
  return found;
}

std::vector<const node*> node::all(syntax::role wanted) const {
  std::vector<const node*> found = all();
  std::erase_if(found, [&](const node* one) { return !one->is(wanted); });
  return found;
}

std::string_view node::sign() const {
  return (is(role::binary) || is(role::assignment)) && children.size() >= 3 ? children[1]->text
                                                                            : "";
}

const node& node::bare() const {
  return is(role::parens) && children.size() == 3 ? children[1]->bare() : *this;
}

tree::tree(std::string_view grammar, std::string text, bool skips_unused) : text_(std::move(text)) {
  const std::unique_ptr<TSParser, void (*)(TSParser*)> parser{ts_parser_new(), ts_parser_delete};
  ts_parser_set_language(parser.get(), grammar_named(grammar));
  const std::string plain = is_among(grammar, "c cpp") ? with_loop_macros_hidden(text_) : text_;
  const std::unique_ptr<TSTree, void (*)(TSTree*)> parsed{
      ts_parser_parse_string(parser.get(), nullptr, plain.data(),
                             static_cast<std::uint32_t>(text_.size())),
      ts_tree_delete};
  const auto copy_without = [&](std::set<std::size_t> unused) {
    nodes_.clear();
    copier{text_, is_among(grammar, "python javascript"), nodes_, std::move(unused)}.copy(
        ts_tree_root_node(parsed.get()), nullptr, nullptr, 0);
  };
  copy_without({});
  // In a short program, a function that nothing calls may well be the fault.
  constexpr std::size_t long_program = 6'000;
  if (skips_unused && text_.size() > long_program) copy_without(unused_definitions(root()));
}

std::string tree::indent_of(const node& at) const {
  const std::size_t start = at.begin == 0 ? 0 : text_.rfind('\n', at.begin - 1) + 1;
  return text_.substr(start, std::min(text_.find_first_not_of(" \t", start), at.begin) - start);
}

bool tree::starts_line(const node& at) const {
  const std::size_t start = at.begin - indent_of(at).size();
  return at.begin == root().begin || start == 0 ||
         (text_[start - 1] == '\n' && text_.find_first_not_of(" \t", start) == at.begin);
}

std::vector<std::string_view> words_of(std::string_view text) {
  std::vector<std::string_view> words;
  constexpr std::string_view blanks = " \t\r\n";
  for (std::size_t at = text.find_first_not_of(blanks); at != std::string_view::npos;) {
    const std::size_t end = text.find_first_of(blanks, at);
    words.push_back(text.substr(at, end - at));
    at = text.find_first_not_of(blanks, end);
  }
  return words;
}

bool is_among(std::string_view word, std::string_view words) {
  if (word.empty()) return false;
  for (std::size_t at = words.find(word); at != std::string_view::npos;
       at = words.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' '))
      return true;
  }
  return false;
}

}  // namespace gyre::syntax
