#include "format/values.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "format/arguments.hpp"
#include "format/tokens.hpp"

namespace gyre::format {
namespace {

void write_lines(const declaration& shape, std::span<const line> lines, const values& scope,
                 std::string& text) {
  for (const line& next : lines) {
    for (std::size_t row = 0; row < scope.columns[next.variables.front()].rows(); ++row) {
      for (const std::size_t which : next.variables) {
        const variable& written = shape.variables[which];
        if (written.is_length) continue;
        for (const std::int64_t item : scope.columns[which].row(row)) {
          if (written.symbols.empty()) {
            const fmt::format_int digits{item};
            text.append(digits.data(), digits.size());
          } else {
            text += written.symbols[static_cast<std::size_t>(item)];
          }
          if (!written.is_string) text += ' ';
        }
        if (written.is_string) text += ' ';
      }
      if (text.ends_with(' ')) text.pop_back();
      text += '\n';
    }
  }
}

}  // namespace

std::span<const std::int64_t> column::row(std::size_t index) const {
  if (row_ends.empty()) return {&items[index], 1};
  const std::size_t begin = index == 0 ? 0 : row_ends[index - 1];
  return std::span{items}.subspan(begin, row_ends[index] - begin);
}

std::string text_of(const declaration& shape, const values& input) {
  if (!shape.arguments.empty()) return arguments_text(shape, input);
  std::string text;
  write_lines(shape, std::span{shape.lines}.first(shape.first_case_line), input, text);
  for (const values& one : input.cases)
    write_lines(shape, std::span{shape.lines}.subspan(shape.first_case_line), one, text);
  return text;
}

walker::walker(const declaration& declared)
    : shape(declared), now(declared.variables.size()), used_(now.size()) {}

values walker::walk() {
  values input;
  bool goes_on = walk_lines(0, shape.first_case_line, input);
  const std::int64_t cases = shape.cases ? (*shape.cases)(now) : 0;
  for (; goes_on && std::ssize(input.cases) < cases; ++case_index)
    goes_on = walk_lines(shape.first_case_line, shape.lines.size(), input.cases.emplace_back());
  return input;
}

bool walker::walk_lines(std::size_t first, std::size_t end, values& scope) {
  scope.columns.resize(now.size());
  for (auto& used : used_) used.clear();
  for (const line& next : std::span{shape.lines}.subspan(first, end - first)) {
    const std::int64_t rows = next.repeats ? (*next.repeats)(now) : 1;
    for (std::int64_t row = 0; row < rows; ++row) {
      for (const std::size_t which : next.variables) now[which] = 0;
      if (!begin_line(next, row, rows)) return false;
      for (const std::size_t which : next.variables) {
        const std::optional<expression>& width = shape.variables[which].width;
        column& filled = scope.columns[which];
        take(which, width ? std::max<std::int64_t>((*width)(now), 0) : 1, filled.items);
        if (width) filled.row_ends.push_back(filled.items.size());
      }
      end_line();
    }
  }
  return true;
}

void walker::settle(std::size_t which, std::int64_t value) {
  now[which] = value;
  if (shape.variables[which].judged.distinct) used_[which].insert(value);
}

std::int64_t walker::words_in(const line& row) const {
  constexpr std::int64_t countless = INT64_MAX / 64;
  std::int64_t words = 0;
  for (const std::size_t which : row.variables) {
    const variable& next = shape.variables[which];
    if (next.is_length) continue;
    words += next.width && !next.is_string
                 ? std::clamp<std::int64_t>((*next.width)(now), 0, countless)
                 : 1;
  }
  return words;
}

range walker::range_of(const constraints& rules) const {
  range allowed;
  for (const expression& bound : rules.least) allowed.least = std::max(allowed.least, bound(now));
  for (const expression& bound : rules.most) allowed.most = std::min(allowed.most, bound(now));
  return allowed;
}

bool walker::holds(const condition& rule) const {
  const std::int64_t left = rule.left(now);
  const std::int64_t right = rule.right(now);
  if (rule.relation == "!=") return left != right;
  return left == right ? rule.relation != "<" : left < right && rule.relation != "==";
}

bool walker::obeys(std::size_t which, const constraints& rules, std::int64_t value) {
  now[which] = value;
  return (rules.allowed.empty() ||
          std::binary_search(rules.allowed.begin(), rules.allowed.end(), value)) &&
         !(rules.distinct && used_[which].contains(value)) &&
         std::all_of(rules.conditions.begin(), rules.conditions.end(),
                     [&](const condition& rule) { return holds(rule); });
}

message walker::complaint(const condition& rule) const {
  const std::vector<expression::term>& terms = rule.left.terms;
  const bool is_parity = rule.relation == "==" && terms.back().action == '%' &&
                         rule.left.text.ends_with(" % 2") && !rule.right.last_name();
  if (is_parity) {
    const expression halved{{terms.begin(), terms.end() - 2}, {}};
    return message{
        rule.right(now) == 0 ? "input.not-even" : "input.not-odd",
        {{"name", rule.left.text.substr(0, rule.left.text.size() - 4)}, {"value", halved(now)}}};
  }
  std::vector<std::string> known;
  for (std::size_t i = 0; i < now.size(); ++i) {
    if (rule.left.mentions(i) || rule.right.mentions(i))
      known.push_back(fmt::format("{} = {}", shape.variables[i].name, now[i]));
  }
  return message{"input.condition",
                 {{"name", rule.text}, {"values", fmt::format("{}", fmt::join(known, ", "))}}};
}

std::optional<message> walker::objection(std::size_t which, const constraints& rules,
                                         std::int64_t value) {
  if (obeys(which, rules, value)) return std::nullopt;
  for (const condition& rule : rules.conditions) {
    if (!holds(rule)) return complaint(rule);
  }
  return message{
      rules.distinct && used_[which].contains(value) ? "input.repeated" : "input.not-in-set",
      {{"name", shape.variables[which].name},
       {"value", value},
       {"choices", fmt::format("{}", fmt::join(rules.allowed, ", "))}}};
}

std::optional<message> walker::breach(std::size_t which, const constraints& rules,
                                      std::int64_t value, const char* bounded) {
  const range allowed = range_of(rules);
  if (!allowed.admits(value))
    return out_of_range(bounded, shape.variables[which].name, value, allowed);
  return rules.is_range() ? std::nullopt : objection(which, rules, value);
}

std::optional<message> walker::decode(std::size_t which, std::string_view word, std::int64_t count,
                                      std::vector<std::int64_t>& items) const {
  const variable& wanted = shape.variables[which];
  if (std::any_of(word.begin(), word.end(), [](unsigned char c) { return is_binary(c); }))
    return message{"input.binary"};
  const std::size_t step = wanted.is_string ? 1 : word.size();
  for (std::size_t at = 0; at < word.size(); at += step) {
    const auto found =
        std::find(wanted.symbols.begin(), wanted.symbols.end(), word.substr(at, step));
    if (found == wanted.symbols.end()) {
      return message{
          wanted.is_string ? "input.wrong-character" : "input.not-in-set",
          {{"name", wanted.name},
           {"value", word.substr(0, max_word_bytes)},
           {"choices", wanted.is_string ? wanted.alphabet
                                        : fmt::format("{}", fmt::join(wanted.symbols, ", "))}}};
    }
    items.push_back(found - wanted.symbols.begin());
  }
  if (!wanted.is_string || std::ssize(word) == count) return std::nullopt;
  return message{"input.wrong-length",
                 {{"name", wanted.name}, {"found", word.size()}, {"size", count}}};
}

message out_of_range(const char* bounded, std::string_view name, std::int64_t value,
                     range allowed) {
  return message{
      allowed.most == INT64_MAX    ? "input.too-small"
      : allowed.least == INT64_MIN ? "input.too-great"
                                   : bounded,
      {{"name", name}, {"value", value}, {"least", allowed.least}, {"most", allowed.most}}};
}

}  // namespace gyre::format
