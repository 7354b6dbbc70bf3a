#include "input/limit_reader.hpp"

#include <algorithm>
#include <map>

#include "base/unknown_word.hpp"

namespace gyre::input {
namespace {

constexpr std::size_t name_of_i = std::size_t{1} << 20;
constexpr std::size_t name_of_j = name_of_i + 1;
constexpr std::size_t first_reference = name_of_i + 2;

std::set<std::size_t> names_in(std::span<const expression> parts) {
  std::set<std::size_t> names;
  for (const expression& part : parts) {
    for (const std::size_t name : part.names()) names.insert(name);
  }
  return names;
}

expression compared(const expression& left, std::string_view relation, const expression& right) {
  if (relation.starts_with('>')) return compared(right, relation == ">" ? "<" : "<=", left);
  const std::size_t finest = std::max(left.decimals, right.decimals);
  const char sign = relation == "<" ? 'l' : relation == "<=" ? 'L' : relation.front();
  expression test = left.with_decimals(finest).joined(sign, right.with_decimals(finest));
  test.decimals = 0;
  return test;
}

}  // namespace

expression limit_reader::operand() {
  constexpr std::size_t deepest = 4;
  if (++depth_ > deepest) text_.fail(message{"declared.too-long"});
  expression read = parse_expression(text_, [&] { return named(); });
  --depth_;
  return read;
}

std::vector<expression> limit_reader::operands() {
  std::vector<expression> listed{operand()};
  while (text_.accept(",")) listed.push_back(operand());
  return listed;
}

comparison_chain limit_reader::chain(std::vector<expression> first) {
  constexpr std::size_t longest = 12;
  constexpr std::array signs{"<=", ">=", "==", "!=", "<", ">"};
  comparison_chain read{{std::move(first)}, {}};
  for (;;) {
    const auto sign = std::find_if(signs.begin(), signs.end(),
                                   [&](const char* one) { return text_.accept(one); });
    if (sign == signs.end()) return read;
    if (read.sides.size() == longest) text_.fail(message{"declared.too-long"});
    read.relations.emplace_back(*sign);
    read.sides.push_back(operands());
  }
}

expression limit_reader::truth(const comparison_chain& first) {
  expression any = expression::of_number(0);
  expression all = expression::of_number(1);
  for (comparison_chain next = first;; next = chain(operands())) {
    if (next.relations.empty()) text_.fail(message{"declared.expected-relation"});
    for (std::size_t i = 0; i < next.relations.size(); ++i) {
      for (const expression& left : next.sides[i]) {
        for (const expression& right : next.sides[i + 1])
          all = all.joined('*', compared(left, next.relations[i], right));
      }
    }
    spelled_like_.reset();
    if (text_.accept("and ")) continue;
    any = any.joined(expression::term::greatest, std::exchange(all, expression::of_number(1)));
    if (!text_.accept("or ")) return any;
  }
}

expression limit_reader::named() {
  const std::size_t start = text_.offset();
  if (text_.next() == '\'' || text_.next() == '"') return symbol();
  scanner ahead = text_;
  if (const std::string word{ahead.word()}; !word.empty() && ahead.accept("(")) {
    text_ = ahead;
    return word == "seen" ? seen(start) : total_named(word, start);
  }
  const std::string name = text_.name();
  std::vector<std::string> known;
  for (std::size_t which = 0; which < input_.variables.size(); ++which) {
    const variable& one = input_.variables[which];
    if (std::isalpha(static_cast<unsigned char>(one.name[0])) != 0) known.push_back(one.name);
    if (one.name != name) continue;
    // Items are places in the list of symbols, so those of two different lists cannot be compared.
    if (!one.symbols.empty() && spelled_like_ && (has_subscripts_ || depth_ > 1) &&
        one.symbols != input_.variables[*spelled_like_].symbols)
      throw syntax_error(start, message{"declared.other-symbols", {{"word", name}}});
    if (!one.symbols.empty()) spelled_like_ = which;
    return text_.next() == '[' ? subscripted(which, start)
                               : expression::of_name(which, name, one.spelling.decimals);
  }
  if (name == "i" || name == "j")
    return expression::of_name(name == "i" ? name_of_i : name_of_j, name);
  known.emplace_back("i");
  throw syntax_error(start, unknown_word("declared.unknown-name", name, known));
}

expression limit_reader::subscripted(std::size_t which, std::size_t start) {
  const variable& array = input_.variables[which];
  const bool has_rows = input_.lines[array.line].repeats.has_value();
  const std::size_t wanted = (has_rows ? 1U : 0U) + (array.width ? 1U : 0U);
  const std::optional<std::size_t> outer_symbols = std::exchange(spelled_like_, {});
  std::vector<expression> given;
  while (text_.accept("[")) {
    const expression& place = given.emplace_back(operand());
    if (place.decimals > 0) throw syntax_error(place.offset, message{"declared.whole-only"});
    if (!place.last_name() && place({}) < 1)
      throw syntax_error(place.offset, message{"declared.from-one"});
    text_.expect("]");
  }
  spelled_like_ = outer_symbols;
  has_subscripts_ = true;
  // In a list of lists, A[i] is all the items of row i.
  names_row_ |= given.size() == 1 && wanted == 2 && given[0].mentions(name_of_i);
  if (given.size() == 1 && wanted == 2) given.push_back(expression::of_name(name_of_j, "j"));
  if (given.size() != wanted)
    throw syntax_error(start,
                       message{"declared.subscripts", {{"word", array.name}, {"count", wanted}}});
  if (given[0].is_name(name_of_i) && given.back().is_name(name_of_i + wanted - 1))
    return expression::of_name(which, array.name, array.spelling.decimals);
  const expression one = expression::of_number(1);
  reference item{which, has_rows ? with_references(given.front()) : one,
                 array.width ? with_references(given.back()) : one};
  item.name = first_reference + references_.size();
  item.text = text_.since(start);
  references_.push_back(item);
  return expression::of_name(item.name, text_.since(start), array.spelling.decimals);
}

expression limit_reader::symbol() {
  const std::size_t start = text_.offset();
  const std::string word{text_.quoted()};
  if (!spelled_like_)
    throw syntax_error(start, message{"declared.symbol-of-nothing", {{"word", word}}});
  const std::vector<std::string>& symbols = input_.variables[*spelled_like_].symbols;
  const auto found = std::find(symbols.begin(), symbols.end(), word);
  if (found != symbols.end()) return expression::of_number(found - symbols.begin());
  throw syntax_error(start,
                     message{"declared.unknown-symbol",
                             {{"word", word}, {"name", input_.variables[*spelled_like_].name}}});
}

expression limit_reader::total_named(const std::string& name, std::size_t start) {
  std::vector<std::string> known{"sum", "count", "sum_before", "count_before", "product_before"};
  if (std::count(known.begin(), known.end(), name) == 0) {
    known.insert(known.end(), {"min", "max", "abs", "gcd", "seen", "distinct", "prime"});
    for (const list_limit& limit : list_limits) {
      if (limit.name.find('-') == std::string_view::npos && limit.name != "in")
        known.emplace_back(limit.name);
    }
    if (std::count(known.begin(), known.end(), name) > 0)
      throw syntax_error(start, message{"declared.stands-alone", {{"word", name}}});
    throw syntax_error(start, unknown_word("declared.unknown-limit", name, known));
  }
  total added{.is_count = name.starts_with("count"),
              .is_running = name.ends_with("_before"),
              .sign = name.starts_with("product") ? '*' : '+'};
  names_row_ = false;
  spelled_like_.reset();
  if (!added.is_count) {
    added.term = operand();
  } else if (const comparison_chain test = chain(operands());
             test.relations.empty() && test.sides[0].size() == 2) {
    added.term = compared(test.sides[0][0], "==", test.sides[0][1]);
  } else {
    added.term = truth(test);
  }
  text_.expect(")");
  added.is_per_row = names_row_;
  const std::array term{added.term};
  if (!added.term.last_name() || last_total(term) != nullptr)
    throw syntax_error(start, message{"declared.expected-name"});
  if (needs_lookup(term, true)) {
    std::vector<placed_expressions> places = placed({added.term});
    if (places.size() > 1) throw syntax_error(start, message{"declared.hard-subscripts"});
    added.items = places[0].items;
    added.term = places[0].parts[0];
  }
  added.variable = added.items ? added.items->own.variable : *added.term.last_name();
  const variable& summed = input_.variables[added.variable];
  if (added.sign == '*' && added.term.decimals > 0)
    throw syntax_error(start, message{"declared.whole-only"});
  if (input_.is_single(added.variable) &&
      (added.is_running || summed.line < input_.first_case_line))
    throw syntax_error(start, message{"declared.one-number", {{"word", summed.name}}});
  if (!added.is_count && !summed.symbols.empty() && summed.symbols[0] != "0")
    throw syntax_error(start, message{"declared.sum-of-words", {{"word", summed.name}}});
  return declare(
      added, start,
      !added.is_count && added.term.decimals == summed.spelling.decimals && summed.symbols.empty());
}

expression limit_reader::declare(total added, std::size_t start, bool is_spelled_like_it) {
  added.name = input_.variables.size() + input_.extra_names.size();
  input_.extra_names.push_back(
      {text_.since(start), is_spelled_like_it ? std::optional{added.variable} : std::nullopt});
  input_.totals.push_back(added);
  return expression::of_name(added.name, text_.since(start), added.term.decimals);
}

expression limit_reader::seen(std::size_t start) {
  const std::vector<std::size_t> names = variables_in(operands());
  if (names.size() > 2)
    throw syntax_error(start, message{"declared.two-lists", {{"word", "seen"}}});
  text_.expect(")");
  const variable& item = input_.variables[names.front()];
  const variable& list = input_.variables[names.back()];
  const auto refuse_if = [&](bool is_wrong, const char* id, const variable& about) {
    if (is_wrong) throw syntax_error(start, message{id, {{"word", about.name}}});
  };
  refuse_if(input_.is_single(names.back()), "declared.one-number", list);
  refuse_if(list.line > item.line, "declared.drawn-from-later", list);
  for (const variable* one : {&item, &list}) {
    refuse_if(one->is_string && one->width && input_.lines[one->line].repeats,
              "declared.words-or-letters", *one);
  }
  refuse_if(item.symbols != list.symbols || item.spelling.decimals != list.spelling.decimals,
            "declared.other-symbols", item);
  spelled_like_.reset();
  // Adding 0 * x makes it a limit on x, and no plain bound.
  const expression nothing =
      expression::of_number(0).joined('*', expression::of_name(names.front(), ""));
  return declare({.variable = names.front(), .is_running = true, .seen_in = names.back()}, start,
                 false)
      .joined('+', nothing);
}

std::vector<std::size_t> limit_reader::variables_in(const std::vector<expression>& listed) const {
  std::vector<std::size_t> indices;
  for (const expression& one : listed) {
    const std::optional<std::size_t> name = one.last_name();
    if (!name || !one.is_name(*name) || *name >= input_.variables.size())
      throw syntax_error(one.offset, message{"declared.expected-name"});
    indices.push_back(*name);
  }
  return indices;
}

/// The variable with whose items a name's value comes to be known.
std::size_t limit_reader::read_at(std::size_t name) const {
  if (name >= first_reference) return references_[name - first_reference].variable;
  for (const total& one : input_.totals) {
    if (one.name == name && !one.is_running) return one.variable;
  }
  return name < input_.variables.size() ? name : 0;
}

total* limit_reader::last_total(std::span<const expression> parts) {
  const std::set<std::size_t> names = names_in(parts);
  total* last = nullptr;
  for (total& one : input_.totals) {
    const auto is_known_by_then = [&](std::size_t name) { return read_at(name) <= one.variable; };
    if (!one.is_running && names.contains(one.name) &&
        std::all_of(names.begin(), names.end(), is_known_by_then))
      last = &one;
  }
  for (const total& one : input_.totals) {
    if (one.is_per_row && !one.is_running && names.contains(one.name) &&
        (last == nullptr || last->variable != one.variable || !last->is_per_row))
      throw syntax_error(0, message{"declared.total-and-list"});
  }
  for (const std::size_t name : last != nullptr ? names : std::set<std::size_t>{}) {
    if (name >= name_of_i || (name < input_.variables.size() && !input_.is_single(name)))
      throw syntax_error(0, message{"declared.total-and-list"});
  }
  return last;
}

std::optional<std::size_t> limit_reader::many_valued(std::span<const expression> parts) const {
  const std::set<std::size_t> names = names_in(parts);
  for (const std::size_t name : names) {
    const std::size_t last = *names.rbegin();
    if (name == last || last >= input_.variables.size() || input_.is_single(name)) continue;
    const variable& used = input_.variables[name];
    if (used.line != input_.variables[last].line || used.width) return name;
  }
  return std::nullopt;
}

bool limit_reader::needs_lookup(std::span<const expression> parts, bool in_total) const {
  const std::set<std::size_t> names = names_in(parts);
  return (!names.empty() && *names.rbegin() >= input_.variables.size()) ||
         ((has_subscripts_ || in_total) && many_valued(parts));
}

reference limit_reader::at_i_and_j(std::size_t which) const {
  const variable& array = input_.variables[which];
  const expression one = expression::of_number(1);
  const expression i = expression::of_name(name_of_i, "i");
  if (input_.is_single(which)) return {which, one, one, which, array.name};
  if (!input_.lines[array.line].repeats) return {which, one, i, which, array.name + "[i]"};
  if (!array.width) return {which, i, one, which, array.name + "[i]"};
  return {which, i, expression::of_name(name_of_j, "j"), which, array.name + "[i][j]"};
}

expression limit_reader::with_references(const expression& formula) {
  return formula.renamed([&](std::size_t name) {
    if (name >= input_.variables.size() || input_.is_single(name)) return name;
    reference item = at_i_and_j(name);
    for (const reference& known : references_) {
      if (known.text == item.text) return known.name;
    }
    item.name = first_reference + references_.size();
    return references_.emplace_back(std::move(item)).name;
  });
}

void limit_reader::collect(const expression& formula, std::set<std::size_t>& names) const {
  for (const std::size_t name : formula.names()) {
    if (!names.insert(name).second || name < first_reference) continue;
    collect(references_[name - first_reference].row, names);
    collect(references_[name - first_reference].col, names);
  }
}

/// Whether i and j follow from the place of an item: each is in a subscript such as n + 1 - i.
bool limit_reader::finds_indices(const reference& own, const std::set<std::size_t>& used) const {
  std::set<std::size_t> found;
  // A single number of a case has the case's number for i.
  if (input_.is_single(own.variable) &&
      input_.variables[own.variable].line >= input_.first_case_line)
    found.insert(name_of_i);
  for (const expression* subscript : {&own.row, &own.col}) {
    std::vector<std::size_t> indices = subscript->names();
    std::erase_if(indices, [](std::size_t name) { return name < name_of_i; });
    if (indices.empty()) continue;
    const auto is_curved = [](const expression::term& one) {
      return std::string_view{"#$+-*"}.find(one.action) == std::string_view::npos;
    };
    if (indices.size() > 1 || indices[0] >= first_reference ||
        std::any_of(subscript->terms.begin(), subscript->terms.end(), is_curved))
      return false;
    found.insert(indices[0]);
  }
  return (found.contains(name_of_i) || !used.contains(name_of_i)) &&
         (found.contains(name_of_j) || !used.contains(name_of_j));
}

std::vector<placed_expressions> limit_reader::placed(std::vector<expression> parts) {
  std::set<std::size_t> used;
  for (expression& part : parts) collect(part = with_references(part), used);
  std::size_t last = 0;
  for (const std::size_t name : used) last = std::max(last, read_at(name));
  const std::size_t last_line = input_.variables[last].line;

  for (const total& one : input_.totals) {
    if (one.is_running && used.contains(one.name) &&
        (input_.variables[one.variable].line != last_line || *used.rbegin() < first_reference) &&
        last != one.variable)
      throw syntax_error(
          0, message{"declared.running-alone",
                     {{"word", input_.extra_names[one.name - input_.variables.size()].text}}});
  }

  std::vector<reference> candidates;
  if (input_.is_single(last)) candidates.push_back(at_i_and_j(last));
  for (const reference& one : references_) {
    const variable& array = input_.variables[one.variable];
    if (!used.contains(one.name)) continue;

    const auto is_later_in_its_row = [&](const reference& other) {
      return used.contains(other.name) && other.variable > one.variable &&
             other.row.text == one.row.text;
    };
    if (array.line == last_line && !input_.is_single(last) &&
        std::none_of(references_.begin(), references_.end(), is_later_in_its_row))
      candidates.push_back(one);
  }
  std::vector<placed_expressions> places;
  for (const reference& own : candidates) {
    if (!finds_indices(own, used)) throw syntax_error(0, message{"declared.hard-subscripts"});
    places.push_back(placed_at(own, used, parts));
  }
  if (places.empty()) throw syntax_error(0, message{"declared.hard-subscripts"});
  return places;
}

placed_expressions limit_reader::placed_at(const reference& own, const std::set<std::size_t>& used,
                                           std::vector<expression> parts) {
  constexpr std::size_t most_names = 2000;
  if (input_.extra_names.size() > most_names) throw syntax_error(0, message{"declared.too-long"});
  std::map<std::size_t, std::size_t> names{{own.name, own.variable}};
  const auto add_name = [&](std::size_t old, extra_name added) {
    names[old] = input_.variables.size() + input_.extra_names.size();
    input_.extra_names.push_back(std::move(added));
    return names[old];
  };
  const auto new_name = [&](std::size_t old) { return old < name_of_i ? old : names.at(old); };
  lookup items{.index = add_name(name_of_i, {"i", {}})};
  add_name(name_of_j, {"j", {}});
  items.own = {own.variable, own.row.renamed(new_name), own.col.renamed(new_name), own.variable,
               own.text};
  for (const reference& one : references_) {
    if (!used.contains(one.name) || one.name == own.name) continue;
    items.others.push_back({one.variable, one.row.renamed(new_name), one.col.renamed(new_name),
                            add_name(one.name, {one.text, one.variable})});
  }
  for (expression& part : parts) part = part.renamed(new_name);
  return {std::move(items), std::move(parts)};
}

}  // namespace gyre::input
