// Writes a package's input validator, as one C++ file that needs nothing of gyre.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/replaced.hpp"
#include "base/resources.hpp"
#include "base/text.hpp"
#include "package/package.hpp"

namespace gyre::package {
namespace {

using namespace input;

std::string literal(std::string_view text) {
  return '"' +
         replaced(replaced(replaced(std::string(text), "\\", "\\\\"), "\"", "\\\""), "\n", " ") +
         '"';
}

class validator_writer {
 public:
  validator_writer(const declaration& shape, std::string_view board_check)
      : shape_(shape), board_check_(board_check) {}

  std::string write() {
    open("int main()");
    add("using namespace exact_input;");
    add("using gyre::arithmetic::applied, gyre::arithmetic::holds, gyre::arithmetic::solved;");
    for (std::size_t name = 0; name < shape_.variables.size() + shape_.extra_names.size(); ++name)
      add(fmt::format("[[maybe_unused]] {} {} = 0;",
                      name < shape_.variables.size() ? "long long" : "gyre::arithmetic::number",
                      name_of(name)));
    add(fmt::format("gyre::item_rows kept[{}];", shape_.variables.size()));
    add(fmt::format("std::map<long long, long long> used[{}];", shape_.variables.size()));
    add("long long cases = 0;");
    add("start();");
    for (std::size_t i = 0; i < shape_.lines.size(); ++i) {
      if (i == shape_.first_case_line) open_loop("cases", shape_.cases, shape_.ending, false);
      write_line(shape_.lines[i]);
    }
    if (shape_.cases) close_loop("cases", shape_.cases);
    write_totals(nullptr);
    add("return finish();");
    close();
    return code_;
  }

 private:
  /// A prefix keeps the declaration's names clear of C++'s.
  [[nodiscard]] std::string name_of(std::size_t name) const {
    const bool has_word =
        name < shape_.variables.size() && shape_.variables[name].name.find_first_of("\"|") != 0;
    return has_word ? "the_" + shape_.variables[name].name : fmt::format("name_{}", name);
  }

  [[nodiscard]] std::string code_of(const expression& formula) const {
    using term = expression::term;
    std::vector<std::string> stack;
    for (const term& next : formula.terms) {
      if (next.action == term::number) {
        stack.push_back(next.value == INT64_MIN ? "INT64_MIN" : std::to_string(next.value));
      } else if (next.action == term::name) {
        stack.push_back(name_of(static_cast<std::size_t>(next.value)));
      } else {
        const std::string right = stack.back();
        if (next.action != term::absolute) stack.pop_back();
        stack.back() = fmt::format("applied('{}', {}, {})", next.action, stack.back(), right);
      }
    }
    return stack.back();
  }

  void add(const std::string& statement) {
    code_ += std::string(2 * depth_, ' ') + statement + "\n";
  }
  void require(const std::string& test, const std::string& rule) {
    add(fmt::format("require({}, {});", test, literal(rule)));
  }
  void require(const condition& rule) {
    require(fmt::format(R"(holds({}, "{}", {}))", code_of(rule.left), rule.relation,
                        code_of(rule.right)),
            rule.text + " must hold");
  }

  void open(const std::string& head) {
    add(head + " {");
    ++depth_;
  }

  void close() {
    --depth_;
    add("}");
  }

  void open_loop(const char* counter, const std::optional<expression>& count,
                 const std::string& ending = "", bool is_inline = false) {
    if (shape_.unwritten(count))
      return open(
          fmt::format("for (; has_row({}, {}); ++{})", literal(ending), is_inline, counter));
    require(code_of(*count) + " != gyre::arithmetic::undefined", "a size has no value");
    open(fmt::format("for (; {0} < {1}; ++{0})", counter, code_of(*count)));
  }

  void close_loop(const char* counter, const std::optional<expression>& count) {
    close();
    const std::optional<std::size_t> counted = shape_.unwritten(count);
    if (!counted) return;
    add(fmt::format("kept[{}] = {{{{}}}};", *counted));
    write_item(*counted, counter);
  }

  void write_line(const line& next) {
    if (shape_.variables[next.variables.front()].is_count) return;
    open("");
    for (const std::size_t which : next.variables) {
      add(fmt::format("kept[{0}].clear(), used[{0}].clear();", which));
    }
    for (const total& one : shape_.totals) {
      if (is_on(one.variable, next) && !shape_.is_single(one.variable))
        add(fmt::format("{}{} = {};",
                        shape_.counts_earlier_rows(one) ? "gyre::arithmetic::number " : "",
                        sum_of(one), one.start()));
    }
    for (std::size_t i = 0; i < next.distinct_in.size(); ++i)
      add(fmt::format("std::set<gyre::item_rows> rows_{};", i));
    add("[[maybe_unused]] long long row = 0;");
    if (next.repeats) open_loop("row", next.repeats, next.ending, next.is_inline);
    for (const total& one : shape_.totals) {
      if (!is_on(one.variable, next)) continue;
      if (one.is_per_row) add(fmt::format("{} = {};", sum_of(one), one.start()));
      if (shape_.counts_earlier_rows(one)) add(name_of(one.name) + " = " + sum_of(one) + ';');
    }
    for (const std::size_t which : next.variables) write_variable(which, next);
    write_totals(&next, true);
    for (std::size_t i = 0; i < next.distinct_in.size(); ++i) {
      std::vector<std::string> lacks;
      for (const std::size_t which : next.distinct_in[i])
        lacks.push_back('!' + is_in_row(which, next));
      require(
          fmt::format("{} || rows_{}.insert({{kept[{}].back()}}).second", fmt::join(lacks, " || "),
                      i, fmt::join(next.distinct_in[i], "].back(), kept[")),
          "a row is repeated");
    }
    write_lists(next, true);
    if (!next.is_inline) add("end_line();");
    if (next.repeats) close_loop("row", next.repeats);
    if (next.is_inline) add("end_line();");
    write_lists(next, false);
    write_totals(&next);
    close();
  }

  /// What its terms are added to.
  [[nodiscard]] std::string sum_of(const total& one) const {
    return name_of(one.name) + (shape_.counts_earlier_rows(one) ? "_so_far" : "");
  }

  [[nodiscard]] bool is_on(std::size_t which, const line& next) const {
    return &shape_.lines[shape_.variables[which].line] == &next;
  }

  [[nodiscard]] std::string is_in_row(std::size_t which, const line& next) const {
    const std::vector<std::int64_t>& kinds = shape_.variables[which].kinds;
    return kinds.empty() ? "true" : is_among(name_of(next.variables.front()), kinds);
  }

  static std::string is_among(const std::string& name, const std::vector<std::int64_t>& items) {
    return fmt::format("({} == {})", name, fmt::join(items, " || " + name + " == "));
  }

  static std::string format_of(const variable& read) {
    const spelling& format = read.spelling;
    return fmt::format("{{{}, {}, {}}}", format.digits, format.decimals,
                       format.glue ? literal(*format.glue) : "std::nullopt");
  }

  void write_variable(std::size_t which, const line& next) {
    const variable& read = shape_.variables[which];
    const auto begin_string = [&](const variable& string, const std::string& is_there) {
      return fmt::format("begin_string({}, {}, {})", is_there, format_of(string),
                         string.has_spaces());
    };
    std::vector<std::string> symbols;
    for (const std::string& symbol : read.symbols) symbols.push_back(literal(symbol));
    add(fmt::format("kept[{}].emplace_back();", which));
    add(name_of(which) + " = 0;");
    open(read.kinds.empty() ? "" : "if " + is_in_row(which, next));
    if (read.is_string && !shape_.has_length(which))
      add(begin_string(read, read.width ? code_of(*read.width) + " > 0" : "true") + ';');
    if (read.width) add("long long col = 0;");
    if (read.width) open_loop("col", read.width);
    write_item(which, read.is_length && !shape_.variables[which + 1].is_string ? "words_left()"
                      : read.is_length ? begin_string(shape_.variables[which + 1], "!at_line_end()")
                      : read.is_string
                          ? fmt::format("character({})",
                                        literal(fmt::format("{}", fmt::join(read.symbols, ""))))
                      : symbols.empty() ? fmt::format("number({})", format_of(read))
                                        : fmt::format("keyword({}, {{{}}})", format_of(read),
                                                      fmt::join(symbols, ", ")));
    for (const std::string_view code : lines_of(which == shape_.board() ? board_check_ : ""))
      add(std::string(code));
    if (read.width) close();
    if (read.is_string) add("end_string();");
    close();
  }

  void write_item(std::size_t which, const std::string& source) {
    const variable& read = shape_.variables[which];
    const expression name = expression::of_name(which, read.name);
    add(fmt::format("kept[{}].back().push_back({} = {});", which, name_of(which), source));
    const constraints& rules = read.judged;
    bool is_counted = rules.is_distinct && !read.is_count;
    for (const total& one : shape_.totals) {
      is_counted |= one.seen_in == which;
      if (one.seen_in && one.variable == which)
        add(fmt::format("{} = used[{}][{}];", name_of(one.name), *one.seen_in, name_of(which)));
    }
    for (const expression& bound : rules.least)
      require({bound, "<=", name, "the lower bound of " + read.name});
    for (const expression& bound : rules.most)
      require({name, "<=", bound, "the upper bound of " + read.name});
    for (const condition& rule : rules.conditions) require(rule);
    if (!rules.allowed.empty())
      require(is_among(name_of(which), rules.allowed), read.name + " is not allowed");
    if (rules.is_distinct && !read.is_count)
      require(fmt::format("used[{}][{}] == 0", which, name_of(which)), read.name + " is repeated");
    if (is_counted) add(fmt::format("++used[{}][{}];", which, name_of(which)));
    for (const item_condition& rule : rules.item_conditions)
      with_items(rule.items, [&] { require(rule.test); });
    // In the walker's order.
    for (std::size_t i = shape_.totals.size(); i-- > 0;) {
      const total& one = shape_.totals[i];
      const auto count_it = [&] {
        add(fmt::format("{0} = applied('{1}', {0}, {2});", sum_of(one), one.sign,
                        code_of(one.term)));
      };
      if (one.variable == which && !one.seen_in)
        one.items ? with_items(*one.items, count_it) : count_it();
    }
  }

  /// Writes what finds the items of a lookup, and in it what `body` writes.
  template <class Body>
  void with_items(const lookup& items, Body body) {
    const std::size_t outside = depth_;
    const std::array places{
        std::pair{&items.own.row, fmt::format("kept[{}].size()", items.own.variable)},
        std::pair{&items.own.col, fmt::format("kept[{}].back().size()", items.own.variable)}};
    add(name_of(items.index) + " = cases + 1;");
    for (const auto& [subscript, place] : places) {
      const std::size_t index = subscript->last_name().value_or(0);
      if (index >= items.index && (subscript == &items.own.row || !items.own.row.mentions(index)))
        add(fmt::format("{0} = solved(({0} = 0, {1}), {2}, {3});", name_of(index),
                        code_of(*subscript), replaced(code_of(*subscript), name_of(index), "1"),
                        place));
      open(fmt::format("if ({} == static_cast<long long>({}))", code_of(*subscript), place));
    }
    for (const reference& other : items.others) {
      open(fmt::format(
          "if (const auto item = gyre::item_at<gyre::arithmetic::number>(kept[{}], {}, {}))",
          other.variable, code_of(other.row), code_of(other.col)));
      add(name_of(other.name) + " = *item;");
    }
    body();
    while (depth_ > outside) close();
  }

  void write_lists(const line& next, bool of_one_row) {
    for (const list_rule& rule : shape_.list_rules) {
      if (!is_on(rule.variables.back(), next) ||
          of_one_row != (rule.members == member_kind::item_of_last_row))
        continue;
      const auto members = [](const std::vector<std::size_t>& names, member_kind kind) {
        return fmt::format("gyre::members_of({{&kept[{}]}}, gyre::member_kind({}))",
                           fmt::join(names, "], &kept["), static_cast<int>(kind));
      };
      open("");
      add(fmt::format(
          "gyre::limited_list list{{{}, {}, std::int64_t({}), std::int64_t({})}};",
          members(rule.variables, rule.members),
          rule.other ? members({*rule.other}, of_one_row ? member_kind::item : rule.members) : "{}",
          code_of(rule.least), code_of(rule.most)));
      require(fmt::format(R"(gyre::list_limit_named("{}")->mend(list))", rule.limit->name),
              rule.text + " must hold");
      close();
    }
  }

  /// Those that end with the line; with none, those over the cases.
  void write_totals(const line* next, bool of_one_row = false) {
    for (const total& one : shape_.totals) {
      if (one.is_per_row != of_one_row) continue;
      if (shape_.is_single(one.variable) ? next != nullptr
                                         : next == nullptr || !is_on(one.variable, *next))
        continue;
      for (const condition& rule : one.rules.conditions) require(rule);
    }
  }

  const declaration& shape_;
  std::string_view board_check_;
  std::string code_;
  std::size_t depth_ = 0;
};

}  // namespace

std::string input_validator(const declaration& shape, std::string_view board_check) {
  std::string code;
  for (const std::string_view header :
       {"input/arithmetic", "input/spelling", "input/limited_list", "input/graph_limits",
        "input/list_limits", "package/exact_input"}) {
    for (const std::string_view text :
         lines_of(resource_named(fmt::format("src/{}.hpp", header)))) {
      if (!text.starts_with("#pragma once") && !text.starts_with("#include \""))
        (code += text) += '\n';
    }
  }
  return code + validator_writer{shape, board_check}.write();
}

}  // namespace gyre::package
