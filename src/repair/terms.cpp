#include "repair/terms.hpp"

#include <fmt/core.h>

#include <cctype>

#include "locate/prints.hpp"
#include "repair/edit_source.hpp"
#include "repair/places.hpp"
#include "repair/term_pool.hpp"
#include "repair/variables.hpp"
#include "repair/writing.hpp"

namespace gyre::repair {
namespace {

using syntax::code;
using syntax::is_among;
using syntax::node;
using syntax::role;
using syntax::sort;
using syntax::variable;

bool is_counter(const variable& one) {
  const node* statement = one.declared->statement();
  return statement != nullptr && statement->is(role::loop);
}

/// Whether the name is a word of the text anywhere else.
bool is_used(const code& program, const node& name) {
  const std::string& text = program.text();
  const auto is_letter = [&](std::size_t at) {
    return at < text.size() && std::isalnum(static_cast<unsigned char>(text[at])) != 0;
  };
  for (std::size_t at = text.find(name.text); at < text.size(); at = text.find(name.text, at + 1)) {
    if (at != name.begin && !is_letter(at - 1) && !is_letter(at + name.text.size())) return true;
  }
  return false;
}

class term_finder : term_pool {
 public:
  using term_pool::term_pool;

  std::vector<term> find(std::string_view kind, const edit_source* pack) {
    if (kind == "v") return variables(sort::integer).best(7);
    if (kind == "like") return like().best(9);
    if (kind == "size") return sizes().best(3);
    if (kind == "length") return lengths(pack).best(40);
    if (kind == "gone") return marks().best(2);
    if (kind == "cell") return cells().best(3);
    if (kind == "index") return indices().best(3);
    if (kind == "divisor") return divisors().best(2);
    if (kind == "test") return tests().best(6);
    if (kind == "check") return checks().best(48);
    if (kind == "case") return checks().best(12);
    if (kind == "row") return rows().best(2);
    if (kind == "mapping") return mappings().best(2);
    if (kind == "twin") return twins().best(2);
    if (kind == "other") return others().best(5);
    if (kind == "function") return functions().best(5);
    if (kind == "table") return containers(1).best(2);
    if (kind == "holder") return containers(2).best(3);
    return statements_for(program_, kind, place_);
  }

 private:
  term_finder& variables(sort wanted) {
    for (const variable* one : in_scope()) {
      if (one->kind() == wanted ||
          (wanted == sort::integer && one->uses.empty() && one->depth == 0))
        offer(one->name, nearness(*one));
    }
    return *this;
  }

  /// Those declared side by side, as N and M are, are the likeliest to be mixed up.
  term_finder& like() {
    const variable* own = program_.variable_of(place_);
    for (const node* other :
         place_.is(role::member) ? program_.root().all(role::member) : std::vector<const node*>{}) {
      if (other->children[0]->text == place_.children[0]->text && other->field != "function")
        borrow(*other);
    }
    for (const variable* one : own != nullptr ? in_scope() : std::vector<const variable*>{}) {
      const bool is_typed = one->type != nullptr && own->type != nullptr;
      if (is_typed ? one->depth != own->depth || one->item != own->item ||
                         (own->kind() != sort::integer && one->type->text != own->type->text)
                   : one->kind() != own->kind()) {
        continue;
      }
      if (syntax::is_written(place_) && !program_.may_assign(*one, place_)) continue;
      const bool is_twin = one == twin_of(program_, *own, 1) || one == twin_of(program_, *own, -1);
      offer(one->name, is_twin ? 1.3 : nearness(*one) * (one->depth == own->depth ? 0.6 : 0.3));
    }
    return *this;
  }

  term_finder& containers(std::size_t most_depth) {
    for (const variable* one : in_scope()) {
      const bool is_assigned = place_.parent->is(role::simple);
      if (one->depth > 0 && one->depth <= most_depth && one->item == sort::integer &&
          (!is_assigned || program_.may_assign(*one, place_)) && takes_subscripts(*one))
        offer(one->name, nearness(*one));
    }
    return *this;
  }

  /// The same again for the other axis, as `left < right` is for `top < bottom`.
  term_finder& twins() {
    for (const int side : {1, -1}) {
      std::vector<syntax::change> changes;
      double named = 0;
      for (const node* name : place_.all(role::name)) {
        const variable* own = program_.variable_of(*name);
        if (own == nullptr || place_.contains(*own->declared)) continue;
        ++named;
        const variable* twin = twin_of(program_, *own, side);
        if (twin != nullptr && program_.visible(twin->name, place_) == twin &&
            (!syntax::is_written(*name) || program_.may_assign(*twin, place_)))
          changes.push_back(replacing(*name, twin->name));
      }
      if (!changes.empty())
        offer(syntax::changed(place_.text, changes, place_.begin), double(changes.size()) / named);
    }
    return *this;
  }

  /// Numbers for a number and expressions for any integer, the likelier if they do a like job.
  term_finder& others() {
    const bool is_index = is_place(program_, "index", place_);
    const bool is_bound = is_place(program_, "bound", place_);
    for (const node& one : program_.nodes()) {
      if (place_.contains(one) && &one != &place_ && !one.parent->is(role::member) &&
          (one.is(role::name) || one.is(role::member)) && program_.sort_of(one) == sort::integer)
        offer(one.text, 0.8);
      if (one.is(role::name) || one.contains(place_) || place_.contains(one) ||
          one.text.size() > 40 || (one.is(role::number) && !place_.is(role::number)) ||
          !is_place(program_, one.is(role::number) ? "number" : "value", one) ||
          program_.sort_of(one) != sort::integer ||
          (one.is(role::call) && !is_among(syntax::callee_of(one), "len size length min max"))) {
        continue;
      }
      const bool is_alike = is_index == is_place(program_, "index", one) &&
                            is_bound == is_place(program_, "bound", one);
      borrow(one, (is_alike ? 1 : 0.5) * (one.role == place_.role ? 1 : 0.7));
    }
    offer_uncalled(true, "");
    return *this;
  }

  /// Those of the program's that are called in the same way.
  term_finder& functions() {
    const auto signature = [](const node& function) {
      const node* declarator = function.child("declarator");
      const node* parameters = (declarator != nullptr ? *declarator : function).child("parameters");
      const node* type = function.child("type");
      std::string types{type != nullptr ? type->text : ""};
      for (const node* one :
           parameters != nullptr ? parameters->parts() : std::vector<const node*>{})
        (types += ',') += one->child("type") != nullptr ? one->child("type")->text : "";
      return types;
    };
    const node& own = *program_.function_named(place_.text);
    for (const auto& [name, defined] : program_.routines()) {
      const bool is_ready =
          !program_.language().has("declares-first") || name->begin < place_.begin;
      if (name->text != "main" && is_ready &&
          (defined->parent == own.parent || own.field == "value") &&
          signature(*defined) == signature(own))
        offer(name->text, 1 / (1 + std::abs(double(defined->line) - double(own.line)) / 40));
    }
    return *this;
  }

  /// What the program counts up to, or wraps around at.
  term_finder& sizes() {
    std::map<std::string_view, double> counts;
    for (const node& one : program_.nodes()) {
      if (!is_place(program_, "bound", one) && !is_place(program_, "modulus", one)) continue;
      const node* size = &one;
      while (is_among(size->sign(), "+ -")) size = &size->children[0]->bare();
      const variable* named = program_.variable_of(*size);
      if (!size->is(role::binary) && (named == nullptr || !is_counter(*named)) &&
          !is_among(size->text, "0 1 2 -1") && program_.makes_sense(*size, place_)) {
        counts[size->text] += nearness(*size) * (size->is(role::number) ? 0.5 : 1);
      }
    }
    for (const auto& [text, count] : counts) offer(text, std::min(1.0, 0.5 + count / 4));
    return *this;
  }

  /// That of a list, a variable that may hold one, or what the pack offers.
  term_finder& lengths(const edit_source* pack) {
    for (const variable* one : in_scope()) {
      if (one->depth > 0 && nearness(*one) > 0.5 &&
          !is_among(one->declared->parent->kind, "array_declarator pointer_declarator"))
        offer(length_of(program_, *one, std::string(one->name)),
              nearness(*one) / double(one->depth));
    }
    for (const node* call : program_.root().all(role::call)) {
      if (is_among(syntax::callee_of(*call), "size len")) borrow(*call);
    }
    for (const term& number : term_finder{program_, place_}.variables(sort::integer).best(6))
      offer(number.text, 0.8 * number.fit);
    if (pack != nullptr) {
      for (const term& one : pack->lengths_at(program_, place_)) offer(one.text, one.fit);
    }
    return *this;
  }

  /// The constants that the program writes into cells.
  term_finder& marks() {
    offer("0", 0.5);
    for (const node* one : program_.root().all(role::assignment)) {
      const node& value = *one->children.back();
      const variable* named = program_.variable_of(value);
      if (one->sign() == "=" && one->children[0]->is(role::subscript) &&
          program_.sort_of(value) != sort::truth &&
          (is_constant(value) || (named != nullptr && named->value != nullptr &&
                                  is_constant(*named->value) && !is_changed(*named)))) {
        offer(value.text, value.text == "1" ? 0.4 : 1);
      }
    }
    return *this;
  }

  term_finder& cells() {
    const node* loop = place_.enclosing(role::loop);
    for (const node* one : (loop != nullptr ? *loop : function_).all()) {
      const variable* named = program_.variable_of(*one);
      const bool is_item =
          named != nullptr && named->declared != one && holds_cell(program_, *named);
      if (one->is(role::call) && syntax::callee_of(*one) == "get" && one->field != "object" &&
          one->parent->is(role::binary))
        borrow(*one);
      if ((one->is(role::subscript) || is_item) && program_.sort_of(*one) == sort::integer &&
          !is_place(program_, "index", *one)) {
        borrow(*one, is_item || one->children[0]->is(role::subscript) ? 1 : 0.7);
      }
    }
    return *this;
  }

  /// The indices that may lie outside their array.
  term_finder& indices() {
    for (const node* one : place_.all()) {
      const variable* named = program_.variable_of(*one);
      const auto is_index = [&](const node* use) { return is_place(program_, "index", *use); };
      const bool indexes = named != nullptr && named->declared != one
                               ? std::any_of(named->uses.begin(), named->uses.end(), is_index)
                               : is_index(one);
      if (!indexes || one->is(role::number)) continue;
      if (one->statement() == place_.statement())
        borrow(*one, named != nullptr && is_counter(*named) ? 0.4 : 1);
    }
    return *this;
  }

  term_finder& divisors() {
    for (const node* one : place_.all()) {
      if (!is_among(one->sign(), "/ // % /= //= %=")) continue;
      const node* divisor = &one->children.back()->bare();
      if (divisor->is(role::unary)) divisor = &divisor->children.back()->bare();
      if (!divisor->is(role::number))
        borrow(*divisor,
               (one->statement() == &place_ ? 1 : 0.5) * (one->sign()[0] == '%' ? 0.2 : 1));
    }
    return *this;
  }

  /// The lists that this statement uses, and that the one before it does not.
  term_finder& rows() {
    const node* before = previous_statement(place_);
    for (const variable* one : in_scope()) {
      if (one->depth > 0 && !uses_in(*one, place_).empty())
        offer(one->name, before != nullptr && before->begin < one->declared->end + 200 ? 1 : 0.4);
    }
    return *this;
  }

  /// What the program calls on one variable elsewhere, as it does the `find` of a union-find.
  term_finder& mappings() {
    for (const node* call : function_.all(role::call)) {
      const node* given = call->child("arguments");
      if (given != nullptr && given->parts().size() == 1 && !call->parent->is(role::simple) &&
          program_.function_named(syntax::callee_of(*call)) != nullptr && !call->contains(place_))
        offer(call->text.substr(0, given->begin - call->begin), nearness(*call));
    }
    return *this;
  }

  /// Tests that the program does not have: mostly for the edges of a range, and for equal values.
  term_finder& checks() {
    term_finder near{program_, place_};
    std::vector<term> subjects = near.variables(sort::integer).best(4);
    for (term& one : subjects) one.fit = 0.6 * std::min(one.fit, 1.0);
    for (const variable* one : in_scope()) {  // The first are most likely the input's sizes.
      if (subjects.size() < 6 && one->item == sort::integer && !is_counter(*one))
        subjects.push_back({one->depth == 0 ? std::string(one->name)
                                            : length_of(program_, *one, std::string(one->name)),
                            0.6});
    }
    for (const node* one : (place_.statement() != nullptr ? place_.statement() : &place_)->all()) {
      if (place_.contains(*one) && is_place(program_, "compared", *one) &&
          !one->all(role::name).empty() && program_.makes_sense(*one, place_))
        subjects.push_back({std::string(one->text), 1});
      if (is_among(one->sign(), "/ //") && program_.makes_sense(*one, place_))
        subjects.push_back(
            {syntax::changed(one->text, {replacing(*one->children[1], "%")}, one->begin), 0.7});
    }
    using form = std::pair<const char*, double>;
    for (const term& one : subjects) {
      for (const auto& [test, fit] : {form{" == 0", 1},
                                      {" == 1", 0.9},
                                      {" != 0", 0.8},
                                      {" > 0", 0.8},
                                      {" != 1", 0.5},
                                      {" > 1", 0.4},
                                      {" < 0", 0.5},
                                      {" == 2", 0.4},
                                      {" > 2", 0.3}})
        offer(one.text + test, one.fit * fit);
      for (const term& other : subjects) {
        for (const char* const sign : {" == ", " != ", " < "}) {
          if (sign[1] == '<' ? one.text != other.text : one.text < other.text)
            offer(one.text + sign + other.text, 0.6 * one.fit * other.fit);
        }
      }
    }
    return *this;
  }

  term_finder& tests() {
    for (const node* one : function_.all()) {
      const bool is_part =
          one->parent != nullptr && one->named && is_among(one->parent->sign(), "&& || and or");
      if ((is_part || is_place(program_, "condition", *one)) && !place_.contains(*one) &&
          !is_among(one->bare().sign(), "&& || and or")) {
        borrow(*one);
      }
    }

    return *this;
  }
};

}  // namespace

void term_pool::offer_uncalled(bool gives_value, std::string_view end) {
  for (const syntax::routine& one : program_.routines()) {
    if (one.name->text.empty() || is_used(program_, *one.name) || one.defined == &function_ ||
        one.name->text.starts_with("__") ||
        is_among(one.name->text, "main solution constructor toString compareTo compare") ||
        one.defined->enclosing(role::function) != nullptr ||
        (program_.language().has("declares-first") && one.name->begin > place_.begin))
      continue;
    bool returns = false;
    bool prints = false;  // as a helper for debugging does
    for (const node* part : one.defined->all()) {
      returns |= part->is(role::jump) && !part->parts().empty();
      prints |= part->is_statement && locate::is_print(program_, *part);
    }
    if (returns != gives_value || prints) continue;
    const node* body = one.defined->child("body");
    std::string arguments;
    bool has_all = body != nullptr;
    for (const variable& own : program_.variables()) {
      if (!has_all || own.scope != one.defined || body->contains(*own.declared)) continue;
      has_all = program_.visible(own.name, place_) != nullptr;
      (arguments += arguments.empty() ? "" : ", ") += own.name;
    }
    if (has_all) offer(fmt::format("{}({}){}", one.name->text, arguments, end), 2);
  }
}

std::vector<term> terms_for(const code& program, std::string_view kind, const node& place,
                            const edit_source* pack) {
  return term_finder{program, place}.find(kind, pack);
}

}  // namespace gyre::repair
