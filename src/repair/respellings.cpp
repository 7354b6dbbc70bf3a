// Edits of a number, a text, the order of a list, and where brackets stand.
#include <array>

#include "base/replaced.hpp"
#include "repair/coded_edits.hpp"
#include "repair/places.hpp"
#include "repair/variables.hpp"
#include "repair/writing.hpp"

namespace gyre::repair {
namespace {

using syntax::code;
using syntax::is_among;
using syntax::node;
using syntax::role;

/// Whether the variable is set by a statement that compares it, as the least value so far is.
bool keeps_a_record(const syntax::variable& one) {
  return std::any_of(one.uses.begin(), one.uses.end(), [&](const node* use) {
    const node* call = use->enclosing(role::call);
    const node* statement = use->statement();
    if (statement == nullptr || statement->is(role::loop) ||
        (!is_among(use->parent->sign(), "< >") &&
         (call == nullptr || !is_among(syntax::callee_of(*call), "min MIN"))))
      return false;
    const std::vector<const node*> here = uses_in(one, *statement);
    return std::any_of(here.begin(), here.end(), [](const node* other) {
      return other->parent->sign() == "=" && syntax::is_written(*other);
    });
  });
}

void add_numbers(const code& program, const node& number, edit_list& edits) {
  if (number.text.size() > 7 || number.text.find_first_not_of("-0123456789") != std::string::npos)
    return;
  const long value = std::stol(std::string(number.text));
  if (is_among(number.field, "value right") && !number.parent->is(role::binary)) {
    const syntax::variable* set = program.variable_of(*number.parent->children[0]);
    const bool is_least = set != nullptr && keeps_a_record(*set);
    if (is_least || value >= 99)
      edits.push_back({{replacing(number, "1000000000")}, "start-high", is_least ? 10.0 : 6});
  }
  const node* statement = number.statement();
  const auto nearby = (statement != nullptr ? statement : &number)->parent->all(role::number);
  const node& signed_number =
      number.parent->text == '-' + std::string(number.text) ? *number.parent : number;
  if (&signed_number != &number && value == 1)
    edits.push_back({{replacing(signed_number, "0")}, "change-number", 5});
  const bool is_item =
      signed_number.parent->is(role::list) && signed_number.parent->field != "arguments";
  if (is_item && std::abs(value) <= 1) {  // a table of steps
    for (const char* const step : {"-1", "0", "1"})
      edits.push_back({{replacing(signed_number, step)}, "change-number", 7});
  } else if (&signed_number != &number) {
    edits.push_back({{replacing(signed_number, number.text)}, "change-number", 4});
  }
  for (const auto& [other, weight] : {std::pair{value + 1, 5.0},
                                      {value - 1, 5},
                                      {value > 2 ? value + 2 : value, 1.5},
                                      {value > 2 ? value - 2 : value, 1.5},
                                      {value * 2, 3},
                                      {value >= 50 ? value * 10 : value, 3},
                                      {value % 2 == 0 ? value / 2 : value, 3},
                                      {-value, is_item ? 4 : 1}}) {
    const bool follows_sign =
        number.parent->is(role::binary) && is_among(number.parent->sign(), "+ - *");
    if (other == value || (other == 0 && &signed_number != &number) ||
        (other <= 0 && follows_sign) ||
        (other < 0 && (number.parent->is(role::unary) || number.parent->sign() == "**")))
      continue;
    // A number that the code around it has already is the likelier.
    const std::string text = std::to_string(other);
    const bool is_known = std::any_of(nearby.begin(), nearby.end(),
                                      [&](const node* one) { return one->text == text; });
    edits.push_back({{{number.begin, number.end, text}},
                     "change-number",
                     is_known ? 1.2 * weight : 0.8 * weight});
  }
}

void add_list_edits(const code& program, const node& list, edit_list& edits) {
  const std::vector<const node*> items = list.parts();
  for (std::size_t i = 0; i < items.size() && items.size() <= 8; ++i) {
    if (i > 0 && !program.language().has("typed") && list.field == "arguments")
      edits.push_back({{{items[i - 1]->end, items[i]->end, ""}}, "remove-argument", 2});
    const bool is_table = items[i]->is(role::number) || items[i]->is(role::unary);
    for (std::size_t j = i + 1; j < std::min(items.size(), i + (is_table ? 4 : 2)); ++j) {
      if (program.sort_of(*items[i]) != program.sort_of(*items[j]) || items[i]->is(role::string))
        continue;
      edits.push_back({{{items[i]->begin, items[i]->end, std::string(items[j]->text)},
                        {items[j]->begin, items[j]->end, std::string(items[i]->text)}},
                       "exchange-items",
                       is_table ? 2.5 : 4});
    }
  }
}

/// A row and a column are mostly out by one together, as when both count from 1.
void nudge_pairs(const code& program, const node& list, edit_list& edits) {
  const std::vector<const node*> items = list.parts();
  for (std::size_t i = 1; i < items.size(); ++i) {
    const std::array pair{items[i - 1], items[i]};
    if (!std::all_of(pair.begin(), pair.end(), [&](const node* one) {
          return one->is(role::name) && is_place(program, "value", *one);
        }))
      continue;
    for (const char* const form : {"$A - 1", "$A + 1"}) {
      syntax::edit& made = edits.emplace_back(syntax::edit{{}, "shift-pair", 3});
      for (const node* one : pair)
        made.changes.push_back(rewritten(program, *one, form, {{"A", std::string(one->text)}}));
    }
  }
}

/// Makes a[i][2] != a[j][6] into a[i][6] != a[j][2].
void exchange_indices(const code& program, const node& both, edit_list& edits) {
  std::vector<const node*> indices = both.all(role::number);
  std::erase_if(indices, [&](const node* one) { return !is_place(program, "index", *one); });
  if (indices.size() == 2) {
    edits.push_back(
        {{replacing(*indices[0], indices[1]->text), replacing(*indices[1], indices[0]->text)},
         "exchange-indices",
         4});
  }
}

/// What separates the numbers that are read or printed.
void add_texts(const node& text, edit_list& edits) {
  const std::string_view written = text.text;
  if (written.size() < 2 || written.size() > 12 || !is_among(written.substr(0, 1), "' \"")) return;
  const std::string inside{written.substr(1, written.size() - 2)};
  const std::string stem = replaced(replaced(replaced(inside, "\\n", ""), ",", ""), " ", "");
  if (!stem.empty() && !is_among(stem, "%d %lld")) return;
  const auto offer = [&](const std::string& other) {
    if (text.kind.starts_with("char") && other.empty()) return;
    edits.push_back({{replacing(text, written[0] + other + written[0])}, "change-separator", 2.5});
  };
  for (const char* const separator : {"", " ", "\\n"}) offer(stem + separator);
  if (inside == "%d" && text.parent->parent->text.starts_with("scanf")) offer("%1d");
}

/// Nobody means a bracket of numbers alone, though n / (2 - 1) may happen to work.
void add_brackets(const node& whole, std::size_t begin, std::size_t end, double weight,
                  edit_list& edits) {
  const std::string_view inside = whole.text.substr(begin - whole.begin, end - begin);
  if (inside.find_first_not_of("0123456789+-*/% ") == std::string::npos) return;
  const std::string text =
      syntax::changed(whole.text, {{begin, begin, "("}, {end, end, ")"}}, whole.begin);
  edits.push_back({{replacing(whole, text)}, "add-brackets", weight});
}

/// Makes a + b % c into (a + b) % c, and the reverse.
void regroup(const node& whole, edit_list& edits) {
  if (whole.children.size() != 3) return;
  const auto level = [](const node& one) {
    int found = 0;
    for (const char* const signs : {"+ -", "* / // % **", "<< >> & | ^", "&& and", "|| or"}) {
      if (is_among(one.sign(), signs)) return found;
      ++found;
    }
    return found;
  };
  for (const std::size_t side : {0U, 2U}) {
    const node& part = *whole.children[side];
    const node& inner = part.bare();
    if (!inner.is(role::binary) || inner.children.size() != 3) continue;
    const auto [low, high] = std::minmax({level(whole), level(inner)});
    // Tests regroup with tests and numbers with numbers, but for x & 1 == 1.
    if (high == 5 ? low != 2 : high > 2 && low <= 2) continue;
    if (&inner != &part) {
      if (high < 5) edits.push_back({{replacing(part, inner.text)}, "remove-brackets", 2});
    } else if (low != high || inner.sign() != "+") {
      add_brackets(whole, side == 0 ? part.children[2]->begin : whole.begin,
                   side == 0 ? whole.end : part.children[0]->end, low != high ? 4.0 : 1.5, edits);
    }
  }
}

/// Makes r % 2 * h + w into r % (2 * h + w): a divisor that is all the rest of its expression.
void bracket_divisor(const node& division, edit_list& edits) {
  if (!is_among(division.sign(), "% / //")) return;
  const node* whole = &division;
  while (is_among(whole->parent->sign(), "+ - *") && whole->parent->children[0] == whole)
    whole = whole->parent;
  if (whole != &division)
    add_brackets(*whole, division.children.back()->begin, whole->end, 8, edits);
}

}  // namespace

void add_respellings(const code& program, edit_list& edits) {
  for (const node& place : program.nodes()) {
    if (is_place(program, "number", place)) add_numbers(program, place, edits);
    if (place.is(role::list)) add_list_edits(program, place, edits);
    if (place.is(role::list)) nudge_pairs(program, place, edits);
    if (place.is(role::string)) add_texts(place, edits);
    if (place.is(role::binary) && program.sort_of(place) <= syntax::sort::truth)
      regroup(place, edits);
    if (place.is(role::binary) || place.is(role::assignment))
      exchange_indices(program, place, edits);
    bracket_divisor(place, edits);
  }
}

}  // namespace gyre::repair
