// Makes an `int` a `long`, with all else that has to change for the program to build.
#include <algorithm>
#include <set>

#include "locate/prints.hpp"
#include "repair/coded_edits.hpp"
#include "repair/places.hpp"
#include "repair/writing.hpp"

namespace gyre::repair {
namespace {

using syntax::code;
using syntax::is_among;
using syntax::node;
using syntax::role;
using syntax::variable;

class widener {
 public:
  explicit widener(const code& program) : program_(program) {}

  /// `type` is that of some variables, or of a function.
  void widen(const node* type) {
    const std::vector<const node*> words =
        type != nullptr ? type->all() : std::vector<const node*>{};
    const auto word =
        std::find_if(words.begin(), words.end(), [](auto* one) { return one->text == "int"; });
    if (word == words.end() || type->text.find("long") < type->text.size() || !put(**word, wide_))
      return;
    for (const node* call : program_.root().all(role::call)) {
      if (program_.function_named(syntax::callee_of(*call)) == type->parent) follow(*call);
    }
    for (const variable& one : program_.variables()) {
      if (one.type != type) continue;
      if (one.value != nullptr) widen_value(*one.value);
      for (const node* use : one.uses) follow(syntax::item_of(*use));
    }
  }

  syntax::edit made{{}, "widen-integer", 1};

 private:
  bool put(const node& old, std::string_view text) {
    const bool is_new = changed_.insert(old.begin).second;
    if (is_new) made.changes.push_back(replacing(old, text));
    return is_new;
  }

  void widen_value(const node& value) {
    for (const node* one : value.all()) {
      if (const std::string key = "wide." + std::string(one->text); say_.has(key))
        put(*one, say_[key]);
      if (one->text == "int" && one->parent->kind == "array_creation_expression") put(*one, wide_);
    }
  }

  void follow(const node& use) {
    const node* value = &use;
    const node* statement = use.statement();
    if (statement == nullptr) return;
    if (syntax::is_written(use)) {
      made.weight += use.parent->sign() == "=" ? 0 : 2;  // A sum is what mostly overflows.
      if (use.parent->is(role::assignment)) widen_value(*use.parent->children.back());
      return;
    }
    if (locate::is_print(program_, *statement)) made.weight += 2;
    if (is_place(program_, "index", use) && say_.has("null"))
      made.weight -= 100;  // Java refuses it.
    while (is_among(value->parent->sign(), "+ - *") || value->parent->is(role::parens) ||
           value->parent->kind == "pointer_expression")
      value = value->parent;
    const node& above = *value->parent;
    const node* call =
        above.field == "arguments" && above.parent->is(role::call) ? above.parent : nullptr;
    if (call != nullptr && is_among(syntax::callee_of(*call), "printf scanf") && !say_.has("null"))
      return widen_format(above.parts(), *value);
    if (call != nullptr && is_among(syntax::callee_of(*call), "min max abs")) return follow(*call);
    const variable* target = program_.variable_of(syntax::base_of(*above.children[0]));
    if (target != nullptr && is_among(value->field, "value right") &&
        is_among(above.children[1]->text, "= +="))
      widen(target->type);
    if (const node* function = use.enclosing(role::function);
        function != nullptr && above.is(role::jump))
      widen(function->child("type"));
  }

  void widen_format(const std::vector<const node*>& given, const node& value) {
    std::size_t at = 0;
    for (std::size_t i = 1; i < given.size() && at < given[0]->text.size(); ++i, ++at) {
      at = std::min(given[0]->text.find('%', at), given[0]->text.size());
      if (given[i] == &value && given[0]->text.substr(at).starts_with("%d"))
        made.changes.push_back({given[0]->begin + at + 1, given[0]->begin + at + 2, "lld"});
    }
  }

  const code& program_;
  const syntax::profile& say_ = program_.language();
  std::string_view wide_ = say_["wide"];
  std::set<std::size_t> changed_;
};

}  // namespace

void add_widenings(const code& program, edit_list& edits) {
  for (const node& type : program.nodes()) {
    if (type.field != "type" || type.parent == program.function_named("main")) continue;
    widener widening{program};
    if (is_among(type.parent->kind, "cast_expression array_creation_expression type_descriptor"))
      continue;
    widening.widen(&type);
    if (!widening.made.changes.empty() && widening.made.weight > 0) edits.push_back(widening.made);
  }
}

}  // namespace gyre::repair
