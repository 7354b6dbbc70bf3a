// Whole-number arithmetic over the names of an input, as in `min(N, M) % 2` or `2^N`.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/message.hpp"
#include "input/arithmetic.hpp"

namespace gyre::input {

/// A mistake in a declaration, `offset` bytes into the text that was being parsed.
struct syntax_error : failure {
  syntax_error(std::size_t at, message reason) : failure(std::move(reason)), offset(at) {}
  std::size_t offset;
  /// Which of the limits that text is, if it is one.
  std::optional<std::size_t> limit;
  /// If not empty, the mistake has no place of its own, and concerns the variable of this name.
  std::string about;
};

/// A cursor over a declaration's text. It skips spaces, but not line breaks.
class scanner {
 public:
  explicit scanner(std::string_view text) : text_(text) {}

  [[nodiscard]] std::string_view rest();
  [[nodiscard]] std::size_t offset() { return text_.size() - rest().size(); }
  /// What has been read from `start` on.
  [[nodiscard]] std::string since(std::size_t start) const;

  bool accept(std::string_view symbol);
  void expect(std::string_view symbol);
  /// Letters, digits and underscores; empty if there are none.
  std::string_view word();
  /// A word that is not empty, and is no function's name.
  std::string name();
  /// What stands between quotes.
  std::string_view quoted();
  /// The same, if an input could hold it as one word.
  std::string symbol();
  /// The first character of the rest, and the one before that; a line break if there is none.
  char next() { return rest().empty() ? '\n' : rest().front(); }
  char previous() { return offset() == 0 ? '\n' : text_[offset() - 1]; }
  bool is_after_space() { return previous() == ' ' || previous() == '\t'; }
  [[noreturn]] void fail(message reason) { throw syntax_error(offset(), std::move(reason)); }

 private:
  std::string_view text_;
  std::size_t at_ = 0;
};

struct expression {
  /// In postfix order. `action` is an operator's sign, or one of these.
  struct term {
    static constexpr char number = '#', name = '$', least = '<', greatest = '>', absolute = '|',
                          common_divisor = 'g', prime = 'p';
    char action;
    std::int64_t value = 0;  ///< the number, or the name's index
  };
  std::vector<term> terms;
  std::string text;
  std::size_t offset = 0;    ///< in the text that was being parsed
  std::size_t decimals = 0;  ///< its value counts in units of the last one

  static expression of_number(std::int64_t value) {
    return {{{term::number, value}}, std::to_string(value)};
  }
  static expression of_name(std::size_t name, std::string text, std::size_t decimals = 0) {
    return {{{term::name, static_cast<std::int64_t>(name)}}, std::move(text), 0, decimals};
  }

  /// The value, given each name's.
  [[nodiscard]] arithmetic::number exact(std::span<const std::int64_t> names) const;
  /// The same, but stopped at the ends of 64 bits. What is undefined is at the lower end.
  std::int64_t operator()(std::span<const std::int64_t> names) const;

  [[nodiscard]] bool mentions(std::size_t name) const;
  [[nodiscard]] bool is_name(std::size_t name) const { return terms.size() == 1 && mentions(name); }
  /// The name with the highest index, which is the last to be read.
  [[nodiscard]] std::optional<std::size_t> last_name() const;
  /// The m of `... % m`.
  [[nodiscard]] std::optional<expression> divisor() const;
  [[nodiscard]] expression plus(std::int64_t amount) const;
  /// With `sign` as arithmetic::applied takes it. The text stays this one's.
  [[nodiscard]] expression joined(char sign, const expression& right) const;
  /// The same value in finer units, if it has fewer decimals than `wanted`.
  [[nodiscard]] expression with_decimals(std::size_t wanted) const;
  [[nodiscard]] expression renamed(const std::function<std::size_t(std::size_t)>& new_name) const;
  /// In the order of the text, and as often as they stand there.
  [[nodiscard]] std::vector<std::size_t> names() const;
};

/// Reads what stands at the cursor, which is no number, bracket, min, max, gcd or abs; or throws.
using name_reader = std::function<expression()>;

/// Throws syntax_error.
expression parse_expression(scanner& text, const name_reader& read_name);

}  // namespace gyre::input
