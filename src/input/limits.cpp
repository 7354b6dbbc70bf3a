// From the text of one limit to constraints. Each comparison is given to the last name that it
// mentions, so it can be checked as soon as that is read.

#include <algorithm>

#include "input/limit_reader.hpp"
#include "input/parsing.hpp"
#include "input/tokens.hpp"

namespace gyre::input {
namespace {

/// gyre's numbers have 64 bits, and would silently cover only a part of a wider range.
expression within_64_bits(expression bound) {
  if (!bound.last_name() && !arithmetic::fits_64_bits(bound.exact({})))
    throw syntax_error(bound.offset, message{"declared.wide-bound", {{"word", bound.text}}});
  return bound;
}

/// Adds `test` to the rules of a name as a bound, if it is one. With <, the sides differ by `gap`.
bool add_bound(constraints& rules, std::size_t name, const condition& test, std::int64_t gap) {
  const bool is_equal = test.relation == "==";
  if (test.relation == "!=") return false;
  if (test.left.is_name(name) && !test.right.mentions(name)) {
    rules.most.push_back(within_64_bits(test.right.plus(-gap)));
    if (is_equal) rules.least.push_back(test.right);
    return true;
  }
  if (!test.right.is_name(name) || test.left.mentions(name)) return false;
  rules.least.push_back(within_64_bits(test.left.plus(gap)));
  if (is_equal) rules.most.push_back(test.left);
  return true;
}

class limit_parser {
 public:
  limit_parser(declaration& input, std::string_view text, constraints variable::*kind)
      : input_(input), whole_(text), text_(text), kind_(kind) {}

  void parse() {
    scanner ahead = text_;
    const std::string_view word = ahead.word();
    if (const list_limit* limit = list_limit_named(word);
        (limit || word == "distinct") && ahead.accept("(")) {
      text_ = ahead;
      const std::vector<expression> listed = reader_.operands();
      const std::vector<std::size_t> names = reader_.variables_in(listed);
      const variable& first = input_.variables[names[0]];
      // W[i] is one row, or the letters of one word.
      const bool names_row = first.width && input_.lines[first.line].repeats &&
                             std::count(listed[0].text.begin(), listed[0].text.end(), '[') == 1;
      if (limit == nullptr && names_row) limit = list_limit_named("distinct-in-row");
      limit != nullptr ? add(*limit, names, names_row) : distinct(listed);
      text_.expect(")");
    } else if (word == "prime" && ahead.accept("(")) {
      text_ = ahead;
      const expression one = expression::of_number(1);
      for (const expression& number : reader_.operands()) {
        if (number.decimals > 0) throw syntax_error(number.offset, message{"declared.whole-only"});
        add_test({number.joined(expression::term::prime, one), "==", one, std::string(whole_)}, 0,
                 false);
      }
      text_.expect(")");
    } else if (std::vector<expression> first = reader_.operands(); text_.accept("in ")) {
      membership(reader_.variables_in(first));
    } else if (text_.accept("not in ")) {
      relate("not-in", reader_.variables_in(first));
    } else {
      comparisons(reader_.chain(std::move(first)));
    }
    if (!text_.rest().empty()) text_.fail(message{"declared.expected-line-end"});
  }

 private:
  [[noreturn]] void fail(const char* id, std::size_t which) const {
    throw syntax_error(0, message{id, {{"word", input_.variables[which].name}}});
  }

  void add(const list_limit& limit, std::vector<std::size_t> names, bool names_row = false) {
    using takes = enum list_limit::takes;
    list_rule rule{.limit = &limit, .text = std::string(whole_)};
    if (names_row && limit.takes != takes::two_lists) rule.members = member_kind::item_of_last_row;
    if (limit.takes != takes::rows && names.size() != (limit.takes == takes::list ? 1 : 2))
      throw syntax_error(
          0, message{limit.takes == takes::list ? "declared.one-list" : "declared.two-lists",
                     {{"word", limit.name}}});
    for (const std::size_t which : names) {
      const variable& one = input_.variables[which];
      const variable& kind = input_.variables[input_.lines[one.line].variables.front()];
      if (!one.kinds.empty() && one.kinds.size() < kind.symbols.size() + kind.judged.allowed.size())
        fail("declared.list-in-kinds", which);
      if (input_.is_single(which) && (limit.takes != takes::two_lists || which != names[0]))
        fail("declared.one-number", which);
    }
    if (limit.takes == takes::two_lists) {
      rule.other = names.back();
      names.pop_back();
      if (input_.variables[*rule.other].line >= input_.variables[names[0]].line)
        fail("declared.drawn-from-later", *rule.other);
    }
    const auto extent = [&](std::size_t which) {
      const variable& one = input_.variables[which];
      const bool has_rows = input_.lines[one.line].repeats.has_value();
      return has_rows ? (one.width ? one.name : std::to_string(one.line)) : '[' + one.width->text;
    };
    for (std::size_t i = 1; i < names.size(); ++i) {
      if (names[i] <= names[i - 1] || extent(names[i]) != extent(names[0]))
        fail("declared.not-together", names[i]);
    }
    rule.variables = std::move(names);
    if (kind_ == &variable::judged) input_.list_rules.push_back(std::move(rule));
  }

  /// Names of one repeated line make a row that comes only once; single numbers all differ; and the
  /// items of any other name differ among themselves.
  void distinct(const std::vector<expression>& listed) {
    const std::vector<std::size_t> group = reader_.variables_in(listed);
    line& first = input_.lines[input_.variables[group.front()].line];
    const auto is_in_row = [&](std::size_t name) {
      return first.repeats && &input_.lines[input_.variables[name].line] == &first;
    };
    if (group.size() > 1 && std::all_of(group.begin(), group.end(), is_in_row)) {
      if (kind_ == &variable::judged) first.distinct_in.push_back(group);
      return;
    }
    for (std::size_t i = 0; i < group.size(); ++i) {
      if (!input_.is_single(group[i])) (input_.variables[group[i]].*kind_).is_distinct = true;
      for (std::size_t j = 0; j < i; ++j) {
        if (input_.is_single(group[i]) && input_.is_single(group[j]))
          compare(listed[j], "!=", listed[i], 0, false);
      }
    }
  }

  /// "a-c0" is a, b, c and 0.
  std::vector<std::string> characters(std::string_view listed) {
    const std::size_t start = text_.offset() - listed.size();
    std::vector<std::string> symbols;
    for (std::size_t i = 0; i < listed.size(); ++i) {
      const char first = listed[i];
      if (i + 2 < listed.size() && listed[i + 1] == '-') i += 2;
      if (first < ' ' || listed[i] < first || listed[i] > '~')
        throw syntax_error(start, message{"declared.bad-symbol"});
      for (char c = first; c <= listed[i]; ++c) symbols.emplace_back(1, c);
    }
    if (symbols.empty()) throw syntax_error(start, message{"declared.bad-symbol"});
    return symbols;
  }

  /// To the list that is named next.
  void relate(std::string_view limit, const std::vector<std::size_t>& members) {
    const std::size_t source = reader_.variables_in({reader_.operand()}).front();
    for (const std::size_t name : members) add(*list_limit_named(limit), {name, source});
  }

  void membership(const std::vector<std::size_t>& members) {
    if (std::isalpha(static_cast<unsigned char>(text_.next())) != 0) return relate("in", members);
    const bool is_string = !text_.accept("{");
    const std::string_view alphabet = is_string ? text_.quoted() : "";
    std::vector<std::string> symbols =
        is_string ? characters(alphabet) : std::vector<std::string>{};
    std::vector<expression> numbers;
    for (bool more = !is_string; more; more = text_.accept(",")) {
      if (numbers.empty() && text_.rest().find_first_of("'\"") == 0) {
        symbols.push_back(text_.symbol());
      } else if (numbers.emplace_back(reader_.operand()).last_name() || !symbols.empty()) {
        text_.fail(message{"declared.mixed-set"});
      }
    }
    if (!is_string) text_.expect("}");
    for (const std::size_t name : members) {
      variable& member = input_.variables[name];
      if (member.is_long_number) fail("declared.long-number", name);
      const std::vector<std::size_t>& row = input_.lines[member.line].variables;
      if (name == row.front() && !input_.variables[row.back()].kinds.empty())
        fail("declared.name-twice", name);
      std::vector<std::int64_t>& allowed = (member.*kind_).allowed = {};
      for (const expression& value : numbers) {
        if (value.decimals > member.spelling.decimals)
          throw syntax_error(value.offset, message{"declared.whole-only"});
        allowed.push_back(within_64_bits(value.with_decimals(member.spelling.decimals))({}));
      }
      std::sort(allowed.begin(), allowed.end());
      if (symbols.empty()) continue;
      if (input_.extent_of(name) != nullptr) fail("declared.bound-on-symbols", name);
      member.symbols = symbols;
      member.alphabet = alphabet;
      member.is_string = is_string;
    }
  }

  void comparisons(const comparison_chain& chain) {
    if (chain.relations.empty()) text_.fail(message{"declared.expected-relation"});
    if (text_.rest().starts_with("or ") || text_.rest().starts_with("and "))
      return add_test({reader_.truth(chain), "==", expression::of_number(1), std::string(whole_)},
                      0, false);
    const auto& [sides, relations] = chain;
    for (std::size_t from = 0; from < relations.size(); ++from) {
      const char way = relations[from].front();
      std::int64_t gap = 0;
      for (std::size_t to = from; to < relations.size() && relations[to].front() == way; ++to) {
        // A decimal between two whole numbers does not push them further apart.
        const bool is_whole = sides[to].front().decimals == 0;
        if (relations[to].size() == 1)
          gap = is_whole && sides[to + 1].front().decimals == 0 ? gap + 1
                                                                : std::max<std::int64_t>(gap, 1);
        for (const expression& left : sides[from]) {
          for (const expression& right : sides[to + 1])
            compare(left, relations[to], right, gap, to > from);
        }
      }
    }
  }

  void compare(const expression& left, const std::string& sign, const expression& right,
               std::int64_t gap, bool is_implied) {
    const bool is_turned = sign.front() == '>';
    const std::size_t finest = std::max(left.decimals, right.decimals);
    add_test(
        {(is_turned ? right : left).with_decimals(finest), is_turned ? "<" + sign.substr(1) : sign,
         (is_turned ? left : right).with_decimals(finest),
         left.text + " " + sign + " " + right.text},
        gap, is_implied);
  }

  void add_test(const condition& test, std::int64_t gap, bool is_implied) {
    const std::vector<expression> parts{test.left, test.right};
    const std::optional<std::size_t> last = std::max(test.left.last_name(), test.right.last_name());
    if (is_implied && last < input_.variables.size() && last &&
        !input_.variables[*last].symbols.empty())
      return;
    if (!last || (is_implied && (reader_.needs_lookup(parts) || reader_.many_valued(parts))))
      return;
    for (std::size_t which = 0; which < input_.variables.size(); ++which) {
      const variable& used = input_.variables[which];
      if (!test.left.mentions(which) && !test.right.mentions(which)) continue;
      if (used.is_long_number) fail("declared.long-number", which);
      if (which == *last || !(used.is_count || lacks_in_some_kind(*last, used))) continue;
      if (is_implied) return;
      fail(used.is_count ? "declared.count-unknown" : "declared.in-some-kinds", which);
    }
    if (total* bounded = reader_.last_total(parts)) {
      if (kind_ != &variable::judged) return;
      add_bound(bounded->rules, bounded->name, test, gap);
      bounded->rules.conditions.push_back(test);
    } else if (reader_.needs_lookup(parts)) {
      for (const placed_expressions& one : reader_.placed(parts))
        add_item_test(one.items, {one.parts[0], test.relation, one.parts[1], test.text}, gap);
    } else if (const std::optional<std::size_t> list = reader_.many_valued(parts)) {
      fail("declared.many-values", *list);
    } else if (!is_bound_on_symbols(test, *last)) {
      constraints& rules =
          is_implied ? input_.variables[*last].implied : input_.variables[*last].*kind_;
      if (!add_bound(rules, *last, test, gap) && !is_implied) rules.conditions.push_back(test);
    }
  }

  /// An item is a place among the symbols, so a number cannot bound it. One that all of them meet,
  /// as in 0 <= G <= 1 for '01', does no harm, and any other is refused.
  [[nodiscard]] bool is_bound_on_symbols(const condition& test, std::size_t which) const {
    const std::vector<std::string>& symbols = input_.variables[which].symbols;
    if (symbols.empty() || (test.left.last_name() && test.right.last_name()) ||
        test.text.find_first_of("'\"") != std::string::npos ||
        !(test.left.is_name(which) || test.right.is_name(which)))
      return false;
    for (const std::string& symbol : symbols) {
      const std::optional<std::int64_t> number = parse_integer(symbol);
      if (!number || !test.holds(std::vector<std::int64_t>(which + 1, *number)))
        fail("declared.bound-on-symbols", which);
    }
    return true;
  }

  /// Whether some kind of row has the name `owner` without `used`.
  [[nodiscard]] bool lacks_in_some_kind(std::size_t owner, const variable& used) const {
    if (used.kinds.empty() || owner >= input_.variables.size()) return false;
    const std::vector<std::int64_t>& kinds = input_.variables[owner].kinds;
    return input_.variables[owner].line != used.line ||
           !std::all_of(kinds.begin(), kinds.end(), [&](auto kind) { return used.is_in(kind); });
  }

  void add_item_test(const lookup& items, const condition& test, std::int64_t gap) {
    if (kind_ != &variable::judged) return;
    variable& owner = input_.variables[items.own.variable];
    constraints bounds;
    add_bound(bounds, items.own.variable, test, gap);
    owner.judged.item_conditions.push_back({items, test, bounds.least, bounds.most});
    // Whether the item is held above or below one that comes just before it.
    const std::vector<std::int64_t> ones(input_.variables.size() + input_.extra_names.size(), 1);
    const auto place_of = [&](const reference& item) {
      return std::pair{item.row(ones), item.col(ones)};
    };
    for (const reference& other : items.others) {
      variable& earlier = input_.variables[other.variable];
      if (test.relation.starts_with('<') && earlier.line == owner.line &&
          place_of(other) < place_of(items.own) && bounds.least.size() + bounds.most.size() == 1 &&
          items.others.size() == 1)
        owner.trend = earlier.trend = bounds.most.empty() ? 1 : -1;
    }
  }

  declaration& input_;
  std::string_view whole_;
  scanner text_;
  limit_reader reader_{input_, text_};
  constraints variable::*kind_;
};

}  // namespace

void add_limit(declaration& input, std::string_view text, constraints variable::*kind) {
  limit_parser{input, text, kind}.parse();
}

}  // namespace gyre::input
