// What an edit may write: nearly always something that the program already has nearby.
#include <fmt/core.h>

#include <cmath>

#include "fix/edits.hpp"
#include "locate/prints.hpp"
#include "text/text.hpp"

namespace gyre::fix {
namespace {

using syntax::code;
using syntax::is_among;
using syntax::node;
using syntax::role;
using syntax::sort;
using syntax::variable;

bool is_constant(const node& value) {
  return value.is(role::number) || is_among(value.text, "-1 None null true false True False");
}

bool is_changed(const variable& one) {
  return std::any_of(one.uses.begin(), one.uses.end(), [](const node* use) {
    while (use->parent->is(role::subscript) && use->parent->children[0] == use) use = use->parent;
    return syntax::is_written(*use) || use->parent->is(role::member) || use->field == "object";
  });
}

bool is_counter(const variable& one) {
  const node* statement = one.declared->statement();
  return statement != nullptr && statement->is(role::loop);
}

class term_finder {
 public:
  term_finder(const code& program, const node& place)
      : program_(program),
        place_(place),
        function_(place.enclosing(role::function) != nullptr ? *place.enclosing(role::function)
                                                             : program.root()) {}

  std::vector<term> find(std::string_view kind) {
    if (kind == "v") return variables(sort::integer).best(5);
    if (kind == "like") return like().best(6);
    if (kind == "size") return sizes().best(3);
    if (kind == "length") return lengths().best(40);
    if (kind == "gone") return marks().best(2);
    if (kind == "cell") return cells().best(3);
    if (kind == "index") return indices().best(3);
    if (kind == "divisor") return divisors().best(2);
    if (kind == "test") return tests().best(4);
    if (kind == "leave") return ways_out().best(4);
    if (kind == "reset") return resets().best(6);
    // There is room for more while they are as likely as a value that waits to be put back.
    std::vector<term> found = effects().best(24);
    while (found.size() > 8 && found.back().fit < 2) found.pop_back();
    return found;
  }

 private:
  void offer(std::string_view text, double fit) {
    if (text == place_.text || text.empty() || text.size() > 120) return;
    double& known = fits_[std::string(text)];
    known = std::max(known, fit);
  }
  void borrow(const node& other, double fit = 1) {
    if (program_.makes_sense(other, place_)) offer(other.text, fit * nearness(other));
  }
  [[nodiscard]] double nearness(const node& other) const {
    const double lines = std::abs(double(other.line) - double(place_.line));
    return (function_.contains(other) ? 1 : 0.6) * (0.3 + 0.7 / (1 + lines / 4));
  }
  std::vector<term> best(std::size_t most) {
    std::vector<term> terms;
    for (const auto& [text, fit] : fits_) terms.push_back({text, fit});
    std::stable_sort(terms.begin(), terms.end(), [](auto& a, auto& b) { return a.fit > b.fit; });
    terms.resize(std::min(most, terms.size()));
    return terms;
  }
  [[nodiscard]] std::vector<const variable*> in_scope() const {
    std::vector<const variable*> found;
    for (const variable& one : program_.variables()) {
      const bool is_being_declared = one.value != nullptr && one.value->contains(place_);
      if (program_.visible(one.name, place_) == &one && !is_being_declared &&
          one.declared->begin != place_.begin) {
        found.push_back(&one);
      }
    }
    return found;
  }
  [[nodiscard]] double nearness(const variable& one) const {
    if (one.uses.empty()) return 3;  // it was declared for something
    double nearest = nearness(*one.declared);
    for (const node* use : one.uses) nearest = std::max(nearest, nearness(*use));
    return nearest;
  }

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
      const bool is_twin = std::abs(one - own) == 1 && one->scope->contains(*own->declared) &&
                           std::abs(double(one->declared->line) - double(own->declared->line)) <= 1;
      offer(one->name, is_twin ? 1.3 : nearness(*one) * (one->depth == own->depth ? 0.6 : 0.3));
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

  /// That of a list, or of the border of a rectangle.
  term_finder& lengths() {
    std::vector<std::string_view> numbers;
    for (const variable* one : in_scope()) {
      const bool is_plain = one->type != nullptr && one->type->text.find('<') == std::string::npos;
      if (one->depth > 0 && nearness(*one) > 0.5 &&
          (!is_plain || program_.speaks().has("array-length")))
        offer(program_.speaks().spell(is_plain ? "array-length" : "length",
                                      {{"A", std::string(one->name)}}),
              nearness(*one) / double(one->depth));
      if (one->kind() == sort::integer) numbers.push_back(one->name);
    }
    const std::vector<term> sides = term_finder{program_, place_}.sizes().best(3);
    for (const term& inset : term_finder{program_, place_}.variables(sort::integer).best(6)) {
      offer(inset.text, 0.8 * inset.fit);
      for (std::size_t i = 0; i < sides.size() && sides.size() > 1; ++i) {
        const term& other = sides[(i + 1) % sides.size()];
        const auto [a, b] = std::find(numbers.begin(), numbers.end(), sides[i].text) <
                                    std::find(numbers.begin(), numbers.end(), other.text)
                                ? std::pair{sides[i].text, other.text}
                                : std::pair{other.text, sides[i].text};
        if (inset.text != a && inset.text != b)
          offer(fmt::format("2 * ({} + {} - 4 * {}) - 4", a, b, inset.text),
                0.5 * inset.fit * sides[i].fit * other.fit);
      }
    }
    for (std::size_t i = 0; i + 1 < numbers.size(); ++i) {
      const auto* n = &numbers[i];
      const double fit = 0.5 * nearness(*program_.visible(n[0], place_));
      offer(fmt::format("2 * ({} + {}) - 4", n[0], n[1]), fit);
      offer(fmt::format("2 * ({} + {})", n[0], n[1]), fit / 2);
      if (i + 3 >= numbers.size()) continue;
      offer(fmt::format("2 * ({2} - {0} + {3} - {1})", n[0], n[1], n[2], n[3]), fit * 0.8);
      offer(fmt::format("2 * ({1} - {0} + {3} - {2})", n[0], n[1], n[2], n[3]), fit * 0.8);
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
      if (!is_place(program_, "index", *one) || one->is(role::number)) continue;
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

  term_finder& ways_out() {
    const std::string end{program_.speaks()["end"]};
    if (place_.enclosing(role::loop) != nullptr) {
      offer("continue" + end, 1);
      const bool in_case = place_.parent->text.starts_with("case");
      offer("break" + end, in_case ? 1.2 : 0.7);
    }
    bool returns_value = false;
    for (const node* one : function_.all(role::jump)) {
      if (one->parts().empty() || one->enclosing(role::function) != &function_) continue;
      returns_value = true;
      borrow(*one, 0.6);
    }
    if (!returns_value && function_.is(role::function) && !function_.text.starts_with("int main")) {
      offer("return" + end, 0.9);
    }
    return *this;
  }

  /// Statements that give a variable its first value again.
  term_finder& resets() {
    const syntax::dialect& language = program_.speaks();
    for (const variable* one : in_scope()) {
      const bool is_used_on = std::any_of(one->uses.begin(), one->uses.end(), [&](const node* use) {
        return place_.parent->contains(*use);
      });
      if (!is_changed(*one) || one->kind() == sort::other) continue;
      const double fit = is_used_on ? 1 : 0.4;
      const node* value = one->value;
      for (const node* use : one->uses) {
        if (value == nullptr && use->parent->sign() == "=" && use->field == "left")
          value = use->parent->children.back();
      }
      const bool is_array = one->declared->parent->kind == "array_declarator";
      syntax::bindings parts{{"A", std::string(one->name)}};
      const bool reads_input =
          value != nullptr && (value->text.find("input") != std::string::npos ||
                               value->text.find("read") != std::string::npos);
      if (reads_input) continue;
      if (value != nullptr && !is_array && program_.may_assign(*one, place_) &&
          !value->text.starts_with('{') && !value->text.starts_with('(') &&
          (one->depth > 0 || is_constant(*value)) && program_.makes_sense(*value, place_) &&
          !one->declared->parent->parent->text.starts_with("const")) {
        offer(fmt::format("{} = {}{}", one->name, value->text, language["end"]), fit);
      } else if (value == nullptr && one->depth == 0 &&
                 one->scope->enclosing(role::function) == nullptr &&
                 !one->scope->is(role::function)) {
        offer(fmt::format("{} = {};", one->name, one->item == sort::truth ? "false" : "0"), fit);
      }
      const bool is_generic =
          one->type == nullptr || one->type->text.find('<') != std::string::npos;
      if (one->depth > 0 && (is_array || is_generic))
        offer(language.spell(is_array                                       ? "clear.array"
                             : one->depth > 1 && language.has("clear.rows") ? "clear.rows"
                                                                            : "clear",
                             parts),
              0.8 * fit);
    }
    return *this;
  }

  /// A cell that was saved and never used belongs next to where it came from, or at the far end.
  void put_back(const variable& saved) {
    const node& from = *saved.value;
    for (const node* index : from.all()) {
      if (!from.is(role::subscript) || index == &from || !is_place(program_, "index", *index))
        continue;
      const std::string own{index->text};
      std::vector<std::string> others{own + " + 1", own + " - 1", "0", "1"};
      for (const term& size : term_finder{program_, place_}.sizes().best(2))
        others.insert(others.end(), {size.text, size.text + " - 1"});
      for (const std::string& other : others) {
        offer(
            fmt::format("{} = {}{}",
                        syntax::changed(from.text, {{index->begin, index->end, other}}, from.begin),
                        saved.name, program_.speaks()["end"]),
            2.5);
      }
    }
  }

  /// Statements that may have been left out.
  term_finder& effects() {
    const syntax::dialect& language = program_.speaks();
    const std::string_view end = language["end"];
    for (const node* one : function_.all(role::simple)) {
      if (one->is_statement && !locate::is_print(program_, *one) &&
          one->enclosing(role::function) == place_.enclosing(role::function))
        borrow(*one, 0.5);
    }
    // What a search sets on its way down, it takes back on its way up.
    for (const node* one : place_.parent->all(role::assignment)) {
      if (one->children.back()->text == language["true"] && one->begin < place_.begin &&
          one->children[0]->is(role::subscript) && program_.makes_sense(*one, place_))
        offer(fmt::format("{} = {}{}", one->children[0]->text, language["false"], end), 2);
    }
    const std::vector<term> nearby = term_finder{program_, place_}.cells().best(3);
    for (const variable* one : in_scope()) {
      const double fit = nearness(*one) * (is_changed(*one) ? 0.7 : 2);
      const bool starts_empty =
          one->value != nullptr && is_among(one->value->text, "0 false False");
      if (one->depth == 0 && !program_.may_assign(*one, place_)) continue;
      if (one->kind() == sort::truth)
        offer(fmt::format("{} = {}{}", one->name, language["true"], end), fit);
      if (one->kind() == sort::integer && starts_empty)
        offer(fmt::format("{} += 1{}", one->name, end), fit * 0.8);
      if (one->uses.empty() && one->value != nullptr) put_back(*one);
      if (one->depth < 2 || (one->item != sort::truth &&
                             one->name.find("vis") == std::string::npos && is_changed(*one)))
        continue;
      for (const term& cell : nearby) {
        const std::size_t indices = cell.text.find('[');
        if (cell.text.find("][") != std::string::npos)
          offer(
              fmt::format(
                  "{}{} = {}{}", one->name, cell.text.substr(indices),
                  one->item == sort::integer && one->type != nullptr ? "1" : language["true"], end),
              fit * cell.fit);
      }
    }
    const std::string mark = term_finder{program_, place_}.marks().best(1).at(0).text;
    for (const term& cell : nearby)
      offer(fmt::format("{} = {}{}", cell.text, mark, end), 0.7 * cell.fit);
    return *this;
  }

  const code& program_;
  const node& place_;
  const node& function_;
  std::map<std::string, double> fits_;
};

}  // namespace

std::vector<term> terms_for(const code& program, std::string_view kind, const node& place) {
  return term_finder{program, place}.find(kind);
}

}  // namespace gyre::fix
