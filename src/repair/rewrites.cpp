#include "repair/rewrites.hpp"

#include <span>

#include "base/replaced.hpp"
#include "repair/places.hpp"
#include "repair/taught_terms.hpp"
#include "repair/variables.hpp"
#include "repair/writing.hpp"

namespace gyre::repair {
namespace {

using syntax::bindings;
using syntax::code;
using syntax::is_among;
using syntax::node;
using syntax::role;
using syntax::sort;

/// Matches a pattern's tokens against a node's, where `$A` takes any whole subtree.
class matcher {
 public:
  matcher(const code& program, const node& place) : program_(program), place_(place) {
    for (const node* one : place.all()) {
      if (one->children.empty() && !one->text.empty()) tokens_.push_back(one);
    }
  }

  bool match(std::span<const std::string> pattern, bindings& found, std::size_t at = 0) const {
    if (pattern.empty() || at == tokens_.size()) return pattern.empty() && at == tokens_.size();
    const std::string_view wanted = pattern.front();
    if (!wanted.starts_with('$'))
      return tokens_[at]->text == wanted && match(pattern.subspan(1), found, at + 1);
    const std::string name{wanted.substr(1)};
    for (const node* one = tokens_[at];
         one != nullptr && one->begin == tokens_[at]->begin && place_.contains(*one);
         one = one->parent) {
      const auto known = found.find(name);
      const bool is_new = known == found.end();
      if (!suits(name[0], *one) || (!is_new && known->second != one->text)) continue;
      std::size_t next = at;
      while (next < tokens_.size() && tokens_[next]->begin < one->end) ++next;
      found[name] = one->text;
      if (match(pattern.subspan(1), found, next)) return true;
      if (is_new) found.erase(name);
    }
    return false;
  }

 private:
  [[nodiscard]] bool suits(char letter, const node& one) const {
    if (is_among(one.kind, "list_splat spread_element")) return false;
    const sort kind = program_.sort_of(one);
    const bool is_untyped = !program_.language().has("typed");
    const syntax::variable* named = program_.variable_of(one);
    const syntax::variable* base = program_.variable_of(syntax::base_of(one));
    const std::string_view type = base != nullptr && base->type != nullptr ? base->type->text : "";
    // Java's strings and lists take no subscripts, and have no clone() to call.
    const bool is_text = type.starts_with("String") && kind == sort::container;
    const bool is_list = type.ends_with('>') && program_.language().has("array-length");
    switch (letter) {
      case 'U':
      case 'V':
        return one.is(role::name) || one.is(role::subscript);
      case 'W':
        return is_text || (one.is(role::string) && !one.kind.starts_with("char"));
      case 'L':
        return is_list && type.find("List") != std::string_view::npos && kind == sort::container;
      case 'N':
        return one.is(role::name) && kind == sort::integer;
      case 'K':
        return one.is(role::number);
      case 'I':
      case 'J':
        return one.named &&
               (kind == sort::integer || (is_untyped && kind == sort::other && one.is(role::call)));
      case 'R':
        return kind == sort::container && !is_text && !is_list &&
               (named == nullptr || named->depth == 1) &&
               (named != nullptr || one.is(role::subscript) || one.is(role::member));
      case 'F':
        return kind == sort::truth;
      case 'E':
        return one.is(role::call) || one.is(role::binary);
      case 'X':
      case 'Y':
        return one.named && kind > sort::truth;
      case 'G':
        // With no types, a grid that is only copied or passed on looks like a row.
        return named != nullptr ? named->depth > (is_untyped ? 0U : 1U) && !is_text && !is_list
                                : one.is(role::member) && is_untyped;
      case 'O':
        return kind != sort::container && type.starts_with("Integer");
      case 'P':
        return one.named && (kind == sort::truth || kind == sort::integer || is_untyped) &&
               (kind == sort::truth || !program_.language().has("writers"));
      default:
        return one.named;
    }
  }

  const code& program_;
  const node& place_;
  std::vector<const node*> tokens_;
};

class rewriter {
 public:
  rewriter(const code& program, const node& place, const edit_source* pack,
           const taught_terms& taught, edit_list& edits)
      : program_(program), place_(place), pack_(pack), taught_(taught), edits_(edits) {}

  void apply(std::string_view name, const rewrite& rule) {
    name_ = name;
    if (rule.where == "swap") return swap(rule);
    const auto is_absent = [&](const std::string& token) {
      return token[0] != '$' && place_.text.find(token) == std::string_view::npos;
    };
    if (std::any_of(rule.pattern.begin(), rule.pattern.end(), is_absent) ||
        (rule.replacement.find("continue") != std::string::npos &&
         place_.enclosing(role::loop) == nullptr))
      return;
    if (!matcher_) matcher_.emplace(program_, place_);
    if (bindings found; matcher_->match(rule.pattern, found)) expand(rule, found, 1);
  }

 private:
  void swap(const rewrite& rule) {
    const auto& tokens = rule.pattern;
    if (std::count(tokens.begin(), tokens.end(), place_.text) == 0 || !may_swap()) {
      return;
    }
    for (const std::string_view other : tokens) {
      const bool needs_integers = other == "%" && program_.sort_of(*place_.parent) != sort::integer;
      // C compiles a call of a function that nobody wrote, and the linker then names no line.
      const bool is_unknown =
          place_.is(role::name) &&
          (program_.language()["grammar"] == "c" ||
           program_.function_named(place_.text) != nullptr) &&
          (program_.function_named(other) == nullptr || !place_.parent->is(role::call));
      if (other != place_.text && !needs_integers && !is_unknown)
        edits_.push_back({.changes = {replacing(place_, other)}, .name = name_, .rule = rule.line});
    }
  }

  /// Rules out what would not compile, as each such edit can cost a build.
  [[nodiscard]] bool may_swap() const {
    const node& above = *place_.parent;
    if (place_.named)
      return program_.variable_of(place_) == nullptr && !is_one_ended(program_, place_);
    if (above.is(role::jump)) return above.enclosing(role::loop) != nullptr;
    if (is_among(place_.text, "if while") && above.is_statement) {
      return above.children[0] == &place_ && above.child("alternative") == nullptr &&
             above.all(role::jump).empty() && changes_its_test(above);
    }
    if (is_among(place_.text, "<< >>") && program_.sort_of(above) != sort::integer) return false;
    if (!above.is(role::binary) && !above.is(role::assignment))
      return above.is(role::update) || above.kind == "for_in_statement";
    const sort left = program_.sort_of(*above.children[0]);
    const bool is_chained =
        above.parent->is(role::assignment) || above.children.back()->is(role::assignment);
    if (place_.text == "=" && (left == sort::container || is_chained)) return false;
    if (!program_.language().has("typed") || is_among(place_.text, "&& || == !=")) return true;
    for (const node* call : above.all(role::call)) {
      if (is_among(syntax::callee_of(*call), "substr substring begin end")) return false;
    }
    return (left <= sort::real || (left == sort::other && above.is(role::binary))) &&
           above.text.find('"') == std::string_view::npos;
  }

  [[nodiscard]] bool changes_its_test(const node& statement) const {
    const std::vector<const node*> names = statement.children[1]->all(role::name);
    return std::any_of(names.begin(), names.end(), [&](const node* name) {
      const syntax::variable* tested = program_.variable_of(*name);
      return tested != nullptr && is_changed(*tested) &&
             touches(program_, *statement.children.back(), *tested);
    });
  }

  /// C++ refuses the maximum of an `int` and a `long long`.
  [[nodiscard]] std::string with_wide_zero(std::string_view form) const {
    if (!program_.language().has("wide-zero") || !form.starts_with("max(0,"))
      return std::string(form);
    const std::vector<const node*> names = place_.all(role::name);
    const bool is_wide = std::any_of(names.begin(), names.end(), [&](const node* name) {
      const syntax::variable* named = program_.variable_of(*name);
      return named != nullptr && named->is_wide;
    });
    return is_wide || program_.text().find("#define int long") != std::string::npos
               ? replaced(std::string(form), "0", program_.language()["wide-zero"])
               : std::string(form);
  }

  /// Tries each term for the first name in the replacement that the pattern left open.
  void expand(const rewrite& rule, bindings& values, double weight) {
    const std::string_view form = rule.replacement;
    for (std::size_t at = form.find('$'); at != std::string_view::npos;
         at = form.find('$', at + 1)) {
      const std::string name{syntax::placeholder_at(form, at)};
      if (values.contains(name)) continue;
      if (!terms_.contains(name)) {
        terms_[name] = taught_.at(name, place_);
        if (terms_[name].empty()) terms_[name] = terms_for(program_, name, place_, pack_);
      }
      for (const term& one : terms_[name]) {
        const auto repeats = [&](const auto& bound) { return bound.second == one.text; };
        if (std::any_of(values.begin(), values.end(), repeats)) continue;
        values[name] = one.text;
        expand(rule, values, weight * one.fit);
        values.erase(name);
      }
      return;
    }
    // Nobody would write `d - d`.
    const node& above = *place_.parent;
    if (above.is(role::binary) && &place_ != above.children[0] &&
        above.children[0]->text == written_at(program_, place_, form, values)) {
      return;
    }
    const bool appends = place_.is_statement && form.starts_with("$S");
    edits_.push_back({.changes = {rewritten(program_, place_, with_wide_zero(form), values)},
                      .name = name_,
                      .weight = weight,
                      .line = appends ? place_.last_line() : place_.line,
                      .rule = rule.line});
  }

  const code& program_;
  const node& place_;
  const edit_source* pack_;
  const taught_terms& taught_;
  edit_list& edits_;
  std::string_view name_;  ///< of the record that is being applied
  std::optional<matcher> matcher_;
  std::map<std::string, std::vector<term>> terms_;
};

}  // namespace

void add_rewrites(const code& program, const std::vector<edit_record>& records,
                  const edit_source* pack, const edit_clues& clues, edit_list& edits) {
  const taught_terms taught{program, clues};
  std::map<std::string_view, std::vector<std::pair<std::string_view, rewrite>>> by_place;
  for (const edit_record& record : records) {
    for (rewrite& rule : rewrites_of(record, program.language()))
      by_place[rule.where].emplace_back(record.name, std::move(rule));
  }
  for (const node& place : program.nodes()) {
    if (place.parent == nullptr || clues.is_idle(place.line)) continue;
    rewriter here{program, place, pack, taught, edits};
    for (const auto& [where, rules] : by_place) {
      if (where == "swap" ? !place.children.empty() : !is_place(program, where, place)) continue;
      for (const auto& [name, rule] : rules) here.apply(name, rule);
    }
  }
}

}  // namespace gyre::repair
