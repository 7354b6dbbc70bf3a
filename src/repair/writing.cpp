#include "repair/writing.hpp"

#include <cctype>

#include "base/replaced.hpp"

namespace gyre::repair {
namespace {

using syntax::code;
using syntax::is_among;
using syntax::node;
using syntax::role;

constexpr int tightest = 9;

/// How tightly an operator binds; -1 for anything else.
int binding_of(std::string_view sign) {
  int level = 0;
  for (const char* const signs : {"? if", "|| or", "&& and", "not & | ^",
                                  "< <= > >= == != === !== in is", "<< >>", "+ -", "* / // %"}) {
    if (is_among(sign, signs)) return level;
    ++level;
  }
  return is_among(sign, "! . [") ? tightest - 1 : -1;
}

bool is_word(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_'; }

/// The word or run of operator signs that `text` starts with, past any spaces.
std::string_view first_token(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
  std::size_t length = 0;
  while (length < text.size() && is_word(text[length])) ++length;
  if (length == 0) length = std::max<std::size_t>(text.find_first_not_of("<>=!&|+-*/%"), 1);
  return text.substr(0, length);
}

std::string last_token(std::string_view text) {
  const std::string backwards{text.rbegin(), text.rend()};
  const std::string_view token = first_token(backwards);
  return {token.rbegin(), token.rend()};
}

/// That of the loosest operator outside any brackets.
int binding_in(std::string_view text) {
  int loosest = tightest;
  for (int depth = 0; !first_token(text).empty();) {
    const std::string_view token = first_token(text);
    if (is_among(token, ") ] }")) --depth;
    if (const int level = binding_of(token); depth == 0 && level >= 0 && level < tightest - 1)
      loosest = std::min(loosest, level);
    if (is_among(token, "( [ {")) ++depth;
    text.remove_prefix(static_cast<std::size_t>(token.data() - text.data()) + token.size());
  }
  return loosest;
}

std::string fitted(std::string_view before, const std::string& text, std::string_view after) {
  const std::string left = last_token(before);
  const int own = binding_in(text);
  const bool loses_left =
      !is_among(left, "[ if ?") &&
      (own < binding_of(left) || (own == binding_of(left) && is_among(left, "- * / // %")));
  return loses_left || own < binding_of(first_token(after)) ? '(' + text + ')' : text;
}

std::string indent_unit(const code& program) {
  for (const node* inner : program.statements()) {
    const node* outer = inner->parent->statement();
    if (outer == nullptr) outer = inner->enclosing(role::function);
    if (outer == nullptr || !program.starts_line(*inner)) continue;
    const std::string margin = program.indent_of(*inner);
    if (const std::size_t less = program.indent_of(*outer).size(); margin.size() > less)
      return margin.substr(less);
  }
  return "    ";
}

/// Whether the author writes i+1 there, and not i + 1.
bool is_tight(const node& place) {
  const node* around = place.statement() != nullptr ? place.statement() : &place;
  int lead = 0;
  for (const node* one : around->all(role::binary)) {
    if (is_among(one->sign(), "+ - * %"))
      lead += one->children[0]->end == one->children[1]->begin ? 1 : -1;
  }
  return lead > 0;
}

}  // namespace

std::string written_at(const code& program, const node& place, std::string_view pattern,
                       const syntax::bindings& values) {
  std::string form = replaced(std::string(pattern), "\\n", "\n");
  if (is_tight(place)) {
    for (const std::string_view sign : {" + ", " - ", " * ", " % "})
      form = replaced(form, sign, sign.substr(1, 1));
  }
  std::string text;
  std::string deeper;
  for (std::size_t at = 0; at < form.size(); ++at) {
    const std::string_view rest = std::string_view{form}.substr(at);
    const auto value = rest[0] == '$' ? values.find(syntax::placeholder_at(rest, 0)) : values.end();
    if (value != values.end()) {
      at += value->first.size();
      const bool is_code = is_among(value->first, "S T effect step") ||
                           (place.is_statement && value->first == "twin");
      text += is_code ? syntax::indented(value->second, deeper)
                      : fitted(text, value->second, rest.substr(1 + value->first.size()));
    } else if (rest.starts_with("\\t")) {
      text += deeper = indent_unit(program);
      ++at;
    } else if (rest[0] == '\n') {
      text += '\n' + program.indent_of(place);
      deeper.clear();
    } else {
      text += rest[0];
    }
  }
  return text;
}

syntax::change rewritten(const code& program, const node& place, std::string_view pattern,
                         const syntax::bindings& values) {
  std::string text = written_at(program, place, pattern, values);
  if (place.is(role::declaration) && text.ends_with(place.text))
    return {place.begin, place.begin, text.substr(0, text.size() - place.text.size())};
  for (const node* part : place.children) {
    if (part->text == text && part->bare().is(role::binary)) text = part->bare().text;
  }
  const node& above = *place.parent;
  if (above.is(role::parens) && (above.parent->is(role::binary) || above.parent->is(role::unary)) &&
      binding_in(text) == tightest)
    return {above.begin, above.end, text};
  if (above.is(role::binary) || above.is(role::unary) || above.is(role::member)) {
    const bool is_cast = above.kind == "cast_expression";
    text = fitted(is_cast ? "!" : above.text.substr(0, place.begin - above.begin), text,
                  above.text.substr(place.end - above.begin));
  }
  return {place.begin, place.end, text};
}

}  // namespace gyre::repair
