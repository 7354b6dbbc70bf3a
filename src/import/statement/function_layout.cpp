#include "import/statement/function_layout.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/replaced.hpp"
#include "base/text.hpp"
#include "import/statement/limit_names.hpp"

namespace gyre::importing {
namespace {

using nlohmann::json;

/// Discarded if it is no JSON, even with the quotes and the truth values of Python.
json value_written_as(std::string_view text) {
  const auto is_shallow = [](int depth, json::parse_event_t, json&) { return depth < 5; };
  std::string plain{trimmed(text, " \n`,")};
  json value = json::parse(plain, is_shallow, false);
  for (const auto& [odd, usual] : {std::pair{"'", "\""},
                                   {"“", "\""},
                                   {"”", "\""},
                                   {"True", "true"},
                                   {"False", "false"},
                                   {"\n", ""}})
    plain = replaced(plain, odd, usual);
  return value.is_discarded() ? json::parse(plain, is_shallow, false) : value;
}

/// The names and values of `a = [1, 2], b = "x"`.
std::vector<std::pair<std::string, json>> assignments_in(std::string_view text) {
  std::vector<std::pair<std::string, json>> found;
  for (std::size_t sign = text.find('='); sign != std::string_view::npos; sign = text.find('=')) {
    const std::string name{trimmed(text.substr(0, sign), " \n`,")};
    text.remove_prefix(sign + 1);
    // The value ends at the first comma or line break outside all brackets and quotes.
    std::size_t end = 0;
    for (int depth = 0, quotes = 0; end < text.size(); ++end) {
      quotes ^= int{text[end] == '"'};
      if (quotes == 0) depth += int{text[end] == '['} - int{text[end] == ']'};
      if (quotes == 0 && depth == 0 && (text[end] == ',' || text[end] == '\n') &&
          !trimmed(text.substr(0, end)).empty())
        break;
    }
    found.emplace_back(name, value_written_as(text.substr(0, end)));
    text.remove_prefix(end);
  }
  return found;
}

void add_example(function_examples& examples, const std::vector<json>& values, const json& answer) {
  answered_sample sample{"", answer.is_discarded() ? "" : answer.dump() + '\n'};
  for (const json& value : values) {
    if (value.is_discarded()) return;
    sample.input += value.dump() + '\n';
  }
  if (values.size() == examples.names.size()) examples.samples.push_back(std::move(sample));
}

bool is_identifier(const std::string& text) {
  return !text.empty() && input::scanner{text}.word() == text &&
         std::isalpha(static_cast<unsigned char>(text[0])) != 0;
}

/// As the story declares them, in "void push(int val)".
std::vector<std::string> parameters_of(const std::string& method, const sections& parts) {
  std::vector<std::string> names;
  for (const statement_line& line : parts.story) {
    const std::size_t start = line.text.find(method + '(');
    if (start == std::string::npos || !mentions(line.text.substr(0, start + method.size()), method))
      continue;
    const std::string rest = line.text.substr(start + method.size() + 1);
    for (const std::string& one : outer_parts(rest.substr(0, rest.find(')')), ",")) {
      if (!one.empty()) names.push_back(one.substr(one.rfind(' ') + 1));
    }
    break;
  }
  return names;
}

/// Such an example is a list of calls and a list of their arguments.
std::optional<function_examples> examples_of_class(const sections& parts) {
  function_examples examples;
  for (const answered_sample& one : parts.samples) {
    const std::size_t second = std::min(one.input.find("\"]"), one.input.size() - 2) + 2;
    const json calls = value_written_as(one.input.substr(0, second));
    const json given = value_written_as(one.input.substr(second));
    const json answer = value_written_as(one.output);
    const auto is_name = [](const json& call) { return call.is_string() && is_identifier(call); };
    if (!calls.is_array() || calls.size() < 2 || !given.is_array() ||
        given.size() != calls.size() || !std::all_of(calls.begin(), calls.end(), is_name))
      return std::nullopt;
    examples.class_name = calls[0];
    examples.names = parameters_of(examples.class_name, parts);
    for (std::size_t i = 1; i < calls.size(); ++i)
      examples.methods[calls[i]] = parameters_of(calls[i], parts);
    if (!given[0].is_array() || given[0].size() != examples.names.size()) return std::nullopt;
    examples.samples.push_back({calls.dump() + '\n' + given.dump() + '\n',
                                answer.is_discarded() ? "" : answer.dump() + '\n'});
  }
  return examples.samples.empty() ? std::nullopt : std::optional{std::move(examples)};
}

/// What the examples show of one argument.
struct seen_values {
  std::size_t depth = 0;
  std::vector<json> leaves;
  std::set<std::size_t> widths;  ///< of rows, or of the strings in a list
  std::size_t rows = 0;
  bool is_ragged = false;

  void add(const json& value, std::size_t level = 0) {
    if (!value.is_array()) return leaves.push_back(value);
    depth = std::max(depth, level + 1);
    std::set<std::size_t> own;
    for (const json& item : value) {
      add(item, level + 1);
      own.insert(item.is_string() ? item.get_ref<const std::string&>().size() : item.size());
    }
    if (level > 0) return;
    rows += value.size();
    is_ragged |= own.size() > 1;
    widths.insert(own.begin(), own.end());
  }
  template <class Test>
  [[nodiscard]] bool has(Test test) const {
    return std::any_of(leaves.begin(), leaves.end(), test);
  }
};

class argument_declarer {
 public:
  argument_declarer(const std::vector<stated_sentence>& stated,
                    const std::vector<std::string>& facts)
      : facts_(facts) {
    for (const stated_sentence& one : stated) {
      if (!one.is_of_story) limits_.insert(limits_.end(), one.limits.begin(), one.limits.end());
    }
  }

  void add(const std::string& name, const seen_values& seen, item_type declared, bool is_first) {
    field held{.name = name, .is_named = true, .first_index = 0};
    if (seen.has([](auto& one) { return one.is_string(); })) held.holds = field::sort::string;
    if (seen.has([](auto& one) { return one.is_number_float(); }))
      held.holds = field::sort::decimal;
    const bool is_text = held.holds == field::sort::string;
    if (seen.depth > 2 ||
        seen.has([&](auto& one) { return one.is_object() || one.is_string() != is_text; }))
      throw failure(message{"statement.odd-argument", {{"name", name}}});
    std::string form = form_of(name, seen, declared);
    const bool has_letters = is_text && seen.depth > 0 &&
                             (seen.depth == 2 || declared == item_type::character) &&
                             !seen.has([](auto& one) { return one.dump().size() != 3; });
    if (has_letters) form = "chars";
    if (form.ends_with("Node") || form.ends_with("Tree")) held.group = seen.depth > 0 ? "Node" : "";
    if (form == "bool") held.holds = field::sort::truth;
    const std::size_t depth = seen.depth + (is_text && !has_letters ? 1 : 0);
    std::string line = name + decimals_of(held);
    if (depth > 0) held.sizes.push_back(add_size(name + "_length"));
    held.is_array = depth > 0;
    held.is_repeated = depth > 1;
    if (seen.depth == 2 && !has_letters && (is_text || has_columns(name, seen)))
      return add_columns(held, seen);
    if (depth == 2) {
      const bool is_table =
          !seen.is_ragged && (seen.depth == 2 || seen.rows > 6 || says(name + "[i][j]") ||
                              says("== len(" + name + "[") || says("len(" + name + "[i]) =="));
      held.sizes.push_back(is_table ? add_size(name + "_width") : add_unwritten(name + "_width"));
      line = is_table ? fmt::format("{}[{}][{}]", line, held.sizes[0], held.sizes[1])
                      : fmt::format("({}[?{}])[{}]", line, held.sizes[1], held.sizes[0]);
    } else if (depth == 1) {
      line += '[' + held.sizes[0] + ']';
    }
    // A number that others depend on must be drawn before them.
    const auto is_bounded_by_it = [&](const std::string& limit) {
      const std::vector<std::string> parts = chain_parts(limit);
      return parts.size() > 1 && mentions(limit, name) &&
             (mentions(parts.back(), name) || limit.find("==") != std::string::npos) &&
             form.empty();
    };
    if (depth == 0 && (is_first || std::any_of(limits_.begin(), limits_.end(), is_bounded_by_it))) {
      numbers_ += line + ' ';
    } else {
      made_.input += line + '\n';
    }
    made_.arguments.push_back(form.empty() ? name : fmt::format("{0}: {1}({0})", name, form));
    made_.fields.push_back(std::move(held));
  }

  /// A class's methods, whose parameters are taken for numbers.
  void add_calls(const std::map<std::string, std::vector<std::string>>& methods) {
    std::string row;
    for (const auto& [method, parameters] : methods) {
      row += (row.empty() ? "('" : " | '") + method + '\'';
      for (const std::string& name : parameters) {
        row += ' ' + name;
        if (std::none_of(made_.fields.begin(), made_.fields.end(),
                         [&](auto& one) { return one.name == name; }))
          made_.fields.push_back({.name = name, .is_named = true});
      }
    }
    made_.input += row + ")[" + add_size("calls") + "]\n";
  }

  layout finish() {
    const std::string first{trimmed(numbers_ + sizes_)};
    made_.input.insert(0, first.empty() ? "" : first + '\n');
    return std::move(made_);
  }

 private:
  [[nodiscard]] bool says(const std::string& part) const {
    return std::any_of(limits_.begin(), limits_.end(),
                       [&](auto& one) { return one.find(part) != std::string::npos; });
  }

  static std::string decimals_of(field& held) {
    held.decimals = held.holds == field::sort::decimal ? 2 : 0;
    return held.decimals > 0 ? "{.2}" : "";
  }

  [[nodiscard]] std::string form_of(const std::string& name, const seen_values& seen,
                                    item_type declared) const {
    const auto is_fact = [&](const char* fact) {
      return std::count(facts_.begin(), facts_.end(), fact) > 0;
    };
    if (seen.has([](auto& one) { return one.is_boolean(); })) return "bool";
    // JavaScript declares no types, so there the usual names must tell.
    const bool may_be_node = declared == item_type::unknown && seen.depth == 1 && says("Node");
    if (declared == item_type::list_node || (may_be_node && is_fact("holds list")))
      return "ListNode";
    if (declared != item_type::tree_node &&
        !(may_be_node &&
          (name.starts_with("root") || seen.has([](auto& one) { return one.is_null(); }))))
      return "";
    return seen.depth == 0                  ? "TreeNode"
           : is_fact("holds search-tree")   ? "SearchTree"
           : is_fact("holds complete-tree") ? "CompleteTree"
                                            : "TreeNode";
  }

  std::string add_unwritten(const std::string& name) {
    return made_.fields.emplace_back(field{.name = name, .is_size = true, .is_unwritten = true})
        .name;
  }

  std::string add_size(const std::string& name) {
    sizes_ += name + ' ';
    return add_unwritten(name);
  }

  /// As the statement names them, in "edges[i] = [a, b]"; it may be none.
  [[nodiscard]] std::vector<std::string> column_names(const std::string& name,
                                                      std::size_t width) const {
    for (const std::string& fact : facts_) {
      std::vector<std::string> words = outer_parts(fact, " ");
      if (words.size() == width + 2 && words[0] == "columns" &&
          (words[1] == name || words[1] == "?"))
        return {words.begin() + 2, words.end()};
    }
    return {};
  }

  [[nodiscard]] bool has_columns(const std::string& name, const seen_values& seen) const {
    if (seen.widths.size() != 1) return false;
    const std::size_t width = *seen.widths.begin();
    return !column_names(name, width).empty() ||
           says(fmt::format("len({}[i]) == {}", name, width)) || says(name + "[i][0]") ||
           (width <= 3 && seen.rows > 4 && !says("len(" + name + "["));
  }

  void add_columns(const field& list, const seen_values& seen) {
    if (seen.widths.size() != 1 || *seen.widths.begin() > 8)
      throw failure(message{"statement.odd-argument", {{"name", list.name}}});
    const std::vector<std::string> stated = column_names(list.name, *seen.widths.begin());
    std::string row;
    for (std::size_t i = 0; i < *seen.widths.begin(); ++i) {
      field column = list;
      column.group = list.name;
      column.is_array = false;
      column.is_named = !stated.empty() && !mentions(made_.input + numbers_ + row, stated[i]);
      column.name = column.is_named ? stated[i] : fmt::format("{}_{}", list.name, i);
      row += (i > 0 ? " " : "") + column.name + decimals_of(column);
      if (column.holds == field::sort::string)
        row += "[?" + column.sizes.emplace_back(add_unwritten(column.name + "_length")) + "]";
      if (i == 0) made_.arguments.push_back(list.name + ": " + column.name);
      made_.fields.push_back(std::move(column));
    }
    made_.input += fmt::format("({})[{}]\n", row, list.sizes[0]);
  }

  const std::vector<std::string>& facts_;
  std::vector<std::string> limits_;
  layout made_;
  std::string numbers_, sizes_;  ///< which make the first line
};

}  // namespace

std::optional<function_examples> examples_of_function(const sections& parts) {
  if (std::optional<function_examples> of_class = examples_of_class(parts)) return of_class;
  function_examples examples;
  for (const answered_sample& one : parts.samples) {
    std::vector<json> values;
    for (auto& [name, value] : assignments_in(one.input)) {
      if (&one == &parts.samples.front()) examples.names.push_back(name);
      values.push_back(std::move(value));
    }
    json answer = value_written_as(one.output);
    // "2, nums = [1,2,_]": the answer is the start of an argument.
    if (const std::size_t comma = one.output.find(',');
        answer.is_discarded() && comma != std::string::npos) {
      for (auto& [name, value] : assignments_in(replaced(one.output.substr(comma), ",_", ""))) {
        examples.returns = name + "[:result]";
        answer = value;
      }
    }
    add_example(examples, values, answer);
  }
  if (parts.samples.empty() && !parts.table.empty()) {
    // A first column may number the examples.
    std::vector<std::string> heads = parts.table[0];
    for (std::string& head : heads) {
      if (head.ends_with(')'))
        head = trimmed(head.substr(head.rfind('(') + 1), " `)");  // 크기(size)
    }
    const std::ptrdiff_t first = !is_identifier(heads[0]) || folded(heads[0]) == "no" ? 1 : 0;
    examples.names = {heads.begin() + first, heads.end() - 1};
    for (const std::vector<std::string>& row : std::span{parts.table}.subspan(1)) {
      std::vector<json> values;
      for (const std::string& cell :
           std::span{row}.first(row.size() - 1).subspan(std::size_t(first))) {
        values.push_back(value_written_as(cell));
        if (values.back().is_discarded() && is_identifier(cell))
          values.back() = cell;  // without its quotes
      }
      add_example(examples, values, value_written_as(row.back()));
    }
  }
  const bool is_function = !examples.names.empty() && !examples.samples.empty() &&
                           std::all_of(examples.names.begin(), examples.names.end(), is_identifier);
  return is_function ? std::optional{std::move(examples)} : std::nullopt;
}

layout layout_of_function(const function_examples& examples,
                          const std::vector<stated_sentence>& stated,
                          const std::vector<std::string>& facts,
                          const std::optional<signature>& declared) {
  argument_declarer declarer{stated, facts};
  bool is_first = true;
  for (std::size_t i = 0; i < examples.names.size(); ++i) {
    seen_values seen;
    for (const answered_sample& one : examples.samples)
      seen.add(examples.methods.empty() ? json::parse(lines_of(one.input)[i])
                                        : json::parse(lines_of(one.input)[1])[0][i]);
    is_first &= seen.depth == 0;
    const bool is_declared = declared && i < declared->parameters.size();
    declarer.add(examples.names[i], seen,
                 is_declared ? declared->parameters[i].type.item : item_type::unknown, is_first);
  }
  if (!examples.methods.empty()) declarer.add_calls(examples.methods);
  return declarer.finish();
}

}  // namespace gyre::importing
