#include "input/expression.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "input/tokens.hpp"

namespace gyre::input {
namespace {

using term = expression::term;

/// No limit of a real problem comes near this, and it bounds the parser's and evaluator's stacks.
constexpr std::size_t most_terms = 60;

class parser {
 public:
  parser(scanner& text, const name_reader& read_name) : text_(text), read_name_(read_name) {}

  expression sum() { return chain("+-", &parser::factors); }

 private:
  expression chain(std::string_view signs, expression (parser::*operand)()) {
    expression left = (this->*operand)();
    while (signs.find(text_.next()) != std::string_view::npos) {
      const char sign = text_.next();
      text_.accept({&sign, 1});
      left = combined(left, sign, (this->*operand)());
    }
    return left;
  }

  expression combined(const expression& left, char sign, const expression& right) {
    const std::size_t finest = std::max(left.decimals, right.decimals);
    if (finest > 0 && (sign == '/' || sign == '%' || sign == '^' || sign == term::common_divisor))
      text_.fail(message{"declared.whole-only"});
    if (sign != '*') return left.with_decimals(finest).joined(sign, right.with_decimals(finest));
    expression product = left.joined(sign, right);
    product.decimals += right.decimals;
    return product;
  }

  expression factors() { return chain("*/%", &parser::power); }

  expression power() {
    if (++operands_ > most_terms / 2) text_.fail(message{"declared.too-long"});
    if (text_.accept("-")) return combined(expression::of_number(0), '-', power());
    expression base = atom();
    if (!text_.accept("^") && !text_.accept("**")) return base;
    return combined(base, '^', power());
  }

  expression atom() {
    if (std::isdigit(static_cast<unsigned char>(text_.next())) != 0) return number();
    scanner ahead = text_;
    const std::string_view word = ahead.word();
    const char sign = word == "min"   ? term::least
                      : word == "max" ? term::greatest
                      : word == "gcd" ? term::common_divisor
                                      : '\0';
    if (!(word.empty() || sign != '\0' || word == "abs") || !ahead.accept("(")) return read_name_();
    text_ = ahead;
    expression inside = sum();
    if (word == "abs") inside.terms.push_back({term::absolute});
    while (sign != '\0' && text_.accept(",")) inside = combined(inside, sign, sum());
    text_.expect(")");
    return inside;
  }

  expression number() {
    const std::size_t start = text_.offset();
    std::string digits{text_.word()};
    const std::string_view fraction = text_.accept(".") ? text_.word() : "";
    digits += fraction;
    std::erase(digits, '_');
    const std::optional<std::int64_t> value = parse_integer(digits);
    if (!value) throw syntax_error(start, why_not_integer(digits));
    expression read = expression::of_number(*value);
    read.decimals = fraction.size();
    return read;
  }

  scanner& text_;
  const name_reader& read_name_;
  std::size_t operands_ = 0;
};

}  // namespace

std::string_view scanner::rest() {
  at_ = std::min(text_.find_first_not_of(" \t\r", at_), text_.size());
  return text_.substr(at_);
}

std::string scanner::since(std::size_t start) const {
  const std::string_view read = text_.substr(start, at_ - start);
  return std::string(read.substr(0, read.find_last_not_of(' ') + 1));
}

bool scanner::accept(std::string_view symbol) {
  if (!rest().starts_with(symbol)) return false;
  at_ += symbol.size();
  return true;
}

void scanner::expect(std::string_view symbol) {
  if (!accept(symbol)) fail(message{"declared.expected", {{"word", symbol}}});
}

std::string_view scanner::word() {
  const std::string_view text = rest();
  const auto end = std::find_if(text.begin(), text.end(),
                                [](unsigned char c) { return std::isalnum(c) == 0 && c != '_'; });
  at_ += static_cast<std::size_t>(end - text.begin());
  return {text.begin(), end};
}

std::string scanner::name() {
  const std::size_t start = offset();
  std::string read{word()};
  if (read.empty()) fail(message{"declared.expected-value"});
  if (next() == '(')
    throw syntax_error(start, message{"declared.unknown-function", {{"word", read}}});
  return read;
}

std::string scanner::symbol() {
  std::string read{quoted()};
  if (read.empty() || read.find_first_of(" \t\r\n") != std::string::npos)
    fail(message{"declared.bad-symbol"});
  return read;
}

std::string_view scanner::quoted() {
  const std::string_view quote = rest().starts_with('\'') ? "'" : "\"";
  expect(quote);
  const std::string_view inside = text_.substr(at_, text_.find(quote, at_) - at_);
  at_ += inside.size();
  expect(quote);
  return inside;
}

arithmetic::number expression::exact(std::span<const std::int64_t> names) const {
  std::array<arithmetic::number, most_terms + 16> stack;  // Limits join a few expressions.
  arithmetic::number* end = stack.data();
  arithmetic::number top = 0;
  for (const term& next : terms) {
    if (next.action == term::number || next.action == term::name) {
      *end++ = top;
      top = next.action == term::number ? next.value : names[static_cast<std::size_t>(next.value)];
    } else {
      top = arithmetic::applied(next.action, next.action == term::absolute ? top : *--end, top);
    }
  }
  return top;
}

std::int64_t expression::operator()(std::span<const std::int64_t> names) const {
  return static_cast<std::int64_t>(
      std::clamp<arithmetic::number>(exact(names), INT64_MIN, INT64_MAX));
}

std::optional<expression> expression::divisor() const {
  if (terms.back().action != '%') return std::nullopt;
  auto first = terms.end() - 1;
  for (int lacking = 1; lacking > 0;) {
    const char action = (--first)->action;
    if (action != term::absolute)
      lacking += action == term::number || action == term::name ? -1 : 1;
  }
  return expression{{first, terms.end() - 1}};
}

bool expression::mentions(std::size_t name) const {
  return std::any_of(terms.begin(), terms.end(), [&](const term& one) {
    return one.action == term::name && static_cast<std::size_t>(one.value) == name;
  });
}

std::optional<std::size_t> expression::last_name() const {
  std::optional<std::size_t> last;
  for (const term& one : terms) {
    if (one.action == term::name)
      last = std::max(last.value_or(0), static_cast<std::size_t>(one.value));
  }
  return last;
}

expression expression::plus(std::int64_t amount) const {
  expression moved = *this;
  if (amount != 0) moved.terms.insert(moved.terms.end(), {{term::number, amount}, {'+'}});
  return moved;
}

expression expression::joined(char sign, const expression& right) const {
  expression both = *this;
  both.terms.insert(both.terms.end(), right.terms.begin(), right.terms.end());
  both.terms.push_back({sign});
  return both;
}

expression expression::with_decimals(std::size_t wanted) const {
  if (wanted <= decimals) return *this;
  expression finer =
      joined('*', of_number(10).joined('^', of_number(std::int64_t(wanted - decimals))));
  finer.decimals = wanted;
  return finer;
}

expression expression::renamed(const std::function<std::size_t(std::size_t)>& new_name) const {
  expression changed = *this;
  for (term& one : changed.terms) {
    if (one.action == term::name)
      one.value = static_cast<std::int64_t>(new_name(static_cast<std::size_t>(one.value)));
  }
  return changed;
}

std::vector<std::size_t> expression::names() const {
  std::vector<std::size_t> found;
  for (const term& one : terms) {
    if (one.action == term::name) found.push_back(static_cast<std::size_t>(one.value));
  }
  return found;
}

expression parse_expression(scanner& text, const name_reader& read_name) {
  const std::size_t start = text.offset();
  expression parsed = parser{text, read_name}.sum();
  parsed.text = text.since(start);
  parsed.offset = start;
  if (!parsed.last_name() && parsed.exact({}) == arithmetic::undefined)
    throw syntax_error(start, message{"declared.undefined", {{"word", parsed.text}}});
  return parsed;
}

}  // namespace gyre::input
