#include "repair/unbounded.hpp"

#include <algorithm>

#include "repair/writing.hpp"

namespace gyre::repair {
namespace {

using syntax::node;
using syntax::role;

/// As in 10**9, 1 << 30, 1e9, 987654321 and 0x3f3f3f3f, with no sign before it.
bool is_large_constant(const node& one) {
  const bool is_number = one.is(role::number) || one.kind == "float" ||
                         one.kind.ends_with("_literal") || one.is(role::binary);
  const std::string_view text = one.text;
  return is_number && !one.is(role::string) && text.find_first_of("0123456789") == 0 &&
         one.all(role::name).empty() &&
         (text.size() >= 4 || text.find('e') != std::string_view::npos);
}

/// As for the end of a sieve, which cannot be endless. The larger is the safer, if it is quick.
void raise_limit(const node& number, edit_list& edits) {
  if (!number.is(role::number) ||
      number.text.find_first_not_of("0123456789") != std::string::npos || number.text.size() > 7)
    return;
  const int value = std::stoi(std::string(number.text));
  const auto offer = [&](int other, double weight) {
    edits.push_back({{replacing(number, std::to_string(other))}, "raise-limit", weight});
  };
  if (number.parent->sign() == "**" && number.field == "right" && value >= 3 && value <= 6 &&
      number.parent->children[0]->text == "10")
    offer(value + 1, 6);
  if (value < 1000) return;
  offer(10 * value, 6);
  offer(2 * value, 5);
}

}  // namespace

void add_unbounded(const syntax::code& program, edit_list& edits) {
  std::map<std::string_view, std::vector<const node*>> places;
  for (const node& one : program.nodes()) {
    const bool is_size =
        one.field == "size" || (one.parent != nullptr && one.parent->sign() == "*");
    if (is_large_constant(one) && !is_large_constant(*one.parent) && !is_size)
      places[one.text].push_back(&one);
    raise_limit(one, edits);
  }
  for (const auto& [text, copies] : places) {
    for (const std::string_view value : syntax::words_of(program.language()["unbounded"])) {
      syntax::edit& made = edits.emplace_back(syntax::edit{{}, "raise-infinity", 8});
      for (const node* copy : copies) made.changes.push_back(replacing(*copy, value));
    }
  }
}

std::size_t strength_of(const syntax::code& program, const syntax::edit& made) {
  const std::vector<std::string_view> values = syntax::words_of(program.language()["unbounded"]);
  const auto written = std::find_if(values.begin(), values.end(), [&](std::string_view value) {
    return made.changes.front().text.ends_with(value);
  });
  return static_cast<std::size_t>(values.end() - written);
}

}  // namespace gyre::repair
