// Edits of a number, a text, the order of a list, and where brackets stand.
#include "fix/edits.hpp"
#include "text/replaced.hpp"

namespace gyre::fix {
namespace {

using syntax::code;
using syntax::is_among;
using syntax::node;
using syntax::role;

void add_numbers(const node& number, edit_list& edits) {
  if (number.text.size() > 7 || number.text.find_first_not_of("-0123456789") != std::string::npos)
    return;
  const long value = std::stol(std::string(number.text));
  if (value >= 99 && is_among(number.field, "value right") && !number.parent->is(role::binary))
    edits.push_back({{replacing(number, "1000000000")}, "start", 6});
  const node* statement = number.statement();
  const auto nearby = (statement != nullptr ? statement : &number)->parent->all(role::number);
  const node& signed_number =
      number.parent->text == '-' + std::string(number.text) ? *number.parent : number;
  if (&signed_number != &number && value == 1)
    edits.push_back({{replacing(signed_number, "0")}, "number", 5});
  const bool is_item =
      signed_number.parent->is(role::list) && signed_number.parent->field != "arguments";
  if (is_item && std::abs(value) <= 1) {  // a table of steps
    for (const char* const step : {"-1", "0", "1"})
      edits.push_back({{replacing(signed_number, step)}, "number", 7});
  } else if (&signed_number != &number) {
    edits.push_back({{replacing(signed_number, number.text)}, "number", 4});
  }
  for (const auto& [other, weight] : {std::pair{value + 1, 5.0},
                                      {value - 1, 5},
                                      {value * 2, 3},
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
    edits.push_back(
        {{{number.begin, number.end, text}}, "number", is_known ? 1.2 * weight : 0.8 * weight});
  }
}

void add_list_edits(const code& program, const node& list, edit_list& edits) {
  const std::vector<const node*> items = list.parts();
  for (std::size_t i = 0; i < items.size() && items.size() <= 8; ++i) {
    if (i > 0 && !program.speaks().has("typed") && list.field == "arguments")
      edits.push_back({{{items[i - 1]->end, items[i]->end, ""}}, "spare-argument", 2});
    const bool is_table = items[i]->is(role::number) || items[i]->is(role::unary);
    for (std::size_t j = i + 1; j < std::min(items.size(), i + (is_table ? 4 : 2)); ++j) {
      if (program.sort_of(*items[i]) != program.sort_of(*items[j]) || items[i]->is(role::string))
        continue;
      edits.push_back({{{items[i]->begin, items[i]->end, std::string(items[j]->text)},
                        {items[j]->begin, items[j]->end, std::string(items[i]->text)}},
                       "order",
                       is_table ? 2.5 : 4});
    }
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
    edits.push_back({{replacing(text, written[0] + other + written[0])}, "separator", 2.5});
  };
  for (const char* const separator : {"", " ", "\\n"}) offer(stem + separator);
  if (inside == "%d" && text.parent->parent->text.starts_with("scanf")) offer("%1d");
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
      if (high < 5) edits.push_back({{replacing(part, inner.text)}, "brackets", 2});
    } else if (low != high || inner.sign() != "+") {
      const std::size_t begin = side == 0 ? part.children[2]->begin : whole.begin;
      const std::size_t end = side == 0 ? whole.end : part.children[0]->end;
      const std::string text =
          syntax::changed(whole.text, {{begin, begin, "("}, {end, end, ")"}}, whole.begin);
      edits.push_back({{replacing(whole, text)}, "brackets", low != high ? 4.0 : 1.5});
    }
  }
}

}  // namespace

void add_respellings(const code& program, edit_list& edits) {
  for (const node& place : program.nodes()) {
    if (is_place(program, "number", place)) add_numbers(place, edits);
    if (place.is(role::list)) add_list_edits(program, place, edits);
    if (place.is(role::string)) add_texts(place, edits);
    if (place.is(role::binary) && program.sort_of(place) <= syntax::sort::truth)
      regroup(place, edits);
  }
}

}  // namespace gyre::fix
