#include "import/statement/drawn_layout.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/replaced.hpp"
#include "base/text.hpp"
#include "import/statement/limit_names.hpp"
#include "import/statement/wordings.hpp"
#include "input/tokens.hpp"

namespace gyre::importing {
namespace {

using drawn_item = drawing::item;
using drawn_row = drawing::row;
using drawn_block = std::vector<drawn_row>;

/// A row of no items stands for dots. Nothing if the line is prose.
std::optional<drawn_row> row_drawn_in(const statement_line& line, const word_rules& rules) {
  phrase_finder finder{words_of(line.text, rules)};
  drawn_row row;
  bool follows_dots = false;
  for (std::size_t at = 0; at < finder.words().size();) {
    const std::optional<phrase>& cell = finder.at("cell", at);
    if (!cell) return std::nullopt;
    const bool is_glued = !finder.words()[std::exchange(at, cell->end)].follows_space;
    std::vector<std::string> parts =
        outer_parts(replaced(replaced(cell->meaning, "[", ";"), "]", ""), ";");
    drawn_item next{parts[0], {parts.begin() + 1, parts.end()}};
    next.last = next.first;
    next.is_literal = next.name.find_first_of("'0123456789") == 0;
    if (!line.is_in_block && next.first.empty() && next.name.size() > 3) return std::nullopt;
    drawn_item* const before = row.items.empty() ? nullptr : &row.items.back();
    if (before != nullptr && before->name == next.name && !next.first.empty() &&
        (follows_dots || before->first != before->last || parse_integer(next.first.back()))) {
      before->last = next.first;
      before->is_glued |= is_glued && !follows_dots;
    } else if (next.name != "...") {
      if (follows_dots && before != nullptr) return std::nullopt;
      row.items.push_back(std::move(next));
    }
    follows_dots = cell->meaning == "...";
  }
  return row;
}

/// How many there are from one subscript to another.
std::string count_between(const std::string& first, const std::string& last) {
  const std::int64_t extra = 1 - (first.size() == 1 ? parse_integer(first).value_or(1) : 1);
  if (extra == 1 && last.ends_with(" - 1")) return last.substr(0, last.size() - 4);
  if (const auto number = last.size() < 9 ? parse_integer(last) : std::nullopt)
    return std::to_string(*number + extra);
  return extra == 0 ? last : fmt::format("{} {} {}", last, extra < 0 ? '-' : '+', std::abs(extra));
}

/// Makes one row of a line, or of the first and the last of several like it.
drawn_row joined_rows(drawn_row first, drawn_row last, bool is_repeated) {
  for (std::size_t i = 0; i < first.items.size(); ++i) {
    drawn_item& one = first.items[i];
    std::vector<std::string>& end = last.items[i].last;
    if (one.first.empty() || end.empty()) continue;
    if (is_repeated && (one.first[0] == "11" || one.first[0] == "00")) {  // A_{11} ... A_{HW}
      const std::string both = replaced(end[0], " * ", "");
      end = {both.substr(0, 1), both.substr(1)};
      one.first.assign(2, one.first[0].substr(1));
    }
    one.first_index = one.first[0].size() == 1 ? parse_integer(one.first[0]).value_or(1) : 1;
    if (is_repeated && first.count.empty()) first.count = count_between(one.first[0], end[0]);
    if (is_repeated ? one.first.size() == 2 : one.first != end) {
      one.width = count_between(one.first.back(), end.back());
      one.is_glued |= last.items[i].is_glued;
    } else if (!is_repeated) {
      one.name = (one.group = one.name) + '_' + one.first.back();
    }
  }
  for (drawn_item& one : first.items) {
    if (is_repeated) one.width = one.width.substr(0, one.width.find('_'));  // F_{N,C_N}
  }
  return first;
}

drawn_block with_repeats_joined(const drawn_block& lines) {
  const auto is_alike = [](const drawn_row& one, const drawn_row& other) {
    return std::equal(one.items.begin(), one.items.end(), other.items.begin(), other.items.end(),
                      [](auto& a, auto& b) {
                        return a.name == b.name && !a.first.empty() && !b.first.empty() &&
                               (a.first[0] != b.first[0]);
                      });
  };
  drawn_block rows;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    if (lines[at].items.empty()) continue;
    const std::size_t first = at;
    for (std::size_t next = at + 1; next < lines.size(); ++next) {
      if (is_alike(lines[first], lines[next])) at = next;
      if (at != next && !lines[next].items.empty()) break;
    }
    rows.push_back(joined_rows(lines[first], lines[at], at > first));
  }
  return rows;
}

/// The forms of query that stand in backticks, such as `1 x`.
std::vector<drawn_block> quoted_queries(const sections& parts, const word_rules& rules) {
  std::vector<drawn_block> queries;
  name_set kinds;
  for (const auto* lines : {&parts.input, &parts.story}) {
    for (const statement_line& line : *lines) {
      const std::vector<std::string_view> pieces = split(line.text, '`');
      const std::size_t at = pieces.size() > 2 && pieces[0].empty() ? 1 : 0;
      const auto row =
          row_drawn_in({std::string(pieces[at].substr(0, pieces[at].find(':')))}, rules);
      if (row && !row->items.empty() && row->items[0].is_literal &&
          kinds.insert(row->items[0].name).second)
        queries.push_back({*row});
    }
  }
  return queries;
}

/// What the limits say that a name holds.
field::sort sort_by_limits(const std::string& name, bool is_list,
                           const std::vector<stated_sentence>& stated) {
  field::sort found = field::sort::integer;
  for (const stated_sentence& sentence : stated) {
    for (const std::string& limit : sentence.limits) {
      const std::size_t brace = limit.find(" {");
      if (!mentions(limit.substr(0, brace), name)) continue;
      if (limit.find(" of {") != std::string::npos ||
          limit.find("len(" + name + (is_list ? "[" : "")) != std::string::npos)
        return field::sort::string;
      if (brace != std::string::npos &&
          limit.find_first_not_of("0123456789 {},'-", brace) != std::string::npos)
        found = field::sort::word;
    }
  }
  return found;
}

}  // namespace

drawing::drawing(const sections& parts) {
  std::string all;
  for (const statement_line& line : parts.input) all += line.text + '\n';
  const std::vector<std::string> named =
      names_in(replaced(replaced(all, "1 ", "1, "), "2 ", "2, "));
  const word_rules rules{{named.begin(), named.end()}};
  std::vector<drawn_block> blocks(1);
  for (const statement_line& line : parts.input) {
    if (const auto row = line.text.empty() ? std::nullopt : row_drawn_in(line, rules)) {
      blocks.back().push_back(*row);
    } else if (!blocks.back().empty()) {
      blocks.emplace_back();
    }
  }
  std::erase_if(blocks, [](auto& one) { return one.empty(); });
  if (blocks.empty()) return;
  rows_ = with_repeats_joined(blocks.front());
  blocks.erase(blocks.begin());
  // A row such as query_1 or case_1 stands for what later blocks draw.
  const bool stands_for_more = !rows_.empty() && !rows_.back().count.empty() &&
                               rows_.back().items.size() == 1 &&
                               rows_.back().items[0].name.size() > 1;
  if (!stands_for_more) return;
  if (blocks.empty()) blocks = quoted_queries(parts, rules);
  if (blocks.empty()) return;
  const std::string count = rows_.back().count;
  rows_.pop_back();
  if (blocks.size() == 1 && (blocks[0][0].items.empty() || !blocks[0][0].items[0].is_literal)) {
    cases_ = count;
    first_case_row_ = rows_.size();
    for (drawn_row& row : with_repeats_joined(blocks[0])) rows_.push_back(std::move(row));
    return;
  }
  for (const drawn_block& block : blocks) {
    for (drawn_row row : block) {
      if (row.items.empty()) continue;
      row.items[0].is_literal = true;
      rows_.push_back({std::move(row.items), count, true});
    }
  }
}

name_set drawing::names() const {
  name_set found;
  for (const row& line : rows_) {
    for (const item& one : line.items) {
      if (!one.is_literal) found.insert(one.group.empty() ? one.name : one.group);
    }
  }
  return found;
}

layout drawing::written(const std::vector<row>& rows, std::size_t decimals) const {
  layout made;
  for (std::size_t line = 0; line < rows.size(); ++line) {
    const row& drawn = rows[line];
    std::string text;
    for (const item& one : drawn.items) {
      text += text.empty() ? "" : " ";
      if (one.is_literal) {
        const bool is_bare = parse_integer(one.name) || one.name.starts_with('\'');
        text += is_bare ? decoded_symbols(one.name) : '\'' + one.name + '\'';
        continue;
      }
      field added{.name = one.name,
                  .line = line,
                  .holds = one.is_glued ? field::sort::string : one.holds,
                  .is_array = !one.width.empty(),
                  .is_repeated = !drawn.count.empty() && !drawn.is_kind,
                  .is_named = true,
                  .group = one.group,
                  .first_index = one.first_index};
      if (added.is_repeated) added.sizes.push_back(drawn.count);
      if (added.is_array) added.sizes.push_back(one.width);
      std::string form =
          one.name + (one.holds == field::sort::decimal ? fmt::format("{{.{}}}", decimals) : "");
      added.decimals = one.holds == field::sort::decimal ? decimals : 0;
      const bool is_new = std::none_of(made.fields.begin(), made.fields.end(),
                                       [&](auto& other) { return other.name == one.name; });
      if (added.holds == field::sort::string && !one.is_glued) {
        added.sizes.push_back(one.name + "_length");
        if (is_new)
          made.fields.push_back(
              {.name = added.sizes.back(), .line = line, .is_size = true, .is_unwritten = true});
        form += "[?" + added.sizes.back() + "]";
        if (added.is_array) form = fmt::format("{{{}}}", form);
      }
      text += form + (added.is_array ? '[' + one.width + ']' : "");
      if (is_new) made.fields.push_back(std::move(added));
    }
    if (!cases_.empty() && line == first_case_row_) made.input += "(\n";
    const bool follows_kind = drawn.is_kind && line > 0 && rows[line - 1].is_kind;
    const bool ends_row = !drawn.is_kind || line + 1 == rows.size();
    made.input += drawn.count.empty() ? text + '\n'
                                      : (follows_kind ? " | " : "(") + text +
                                            (ends_row ? ")[" + drawn.count + "]\n" : "");
  }
  if (!cases_.empty()) made.input += ")[" + cases_ + "]\n";
  return made;
}

std::vector<layout> drawing::layouts(const std::vector<stated_sentence>& stated,
                                     std::size_t decimals) const {
  std::vector<row> rows = rows_;
  for (row& line : rows) {
    for (item& one : line.items) {
      one.holds = sort_by_limits(one.group.empty() ? one.name : one.group,
                                 !one.width.empty() || !line.count.empty(), stated);
    }
  }
  std::vector<layout> ways;
  const auto add_way = [&](auto is_changed, auto change) {
    std::vector<row> changed = rows;
    for (row& line : changed) {
      for (item& one : line.items) {
        if (!one.is_literal && is_changed(line, one)) change(one);
      }
    }
    ways.push_back(written(changed, decimals));
  };
  const auto add_ways = [&](auto is_changed) {
    add_way(is_changed, [](item& one) { one.holds = field::sort::string; });
    add_way(is_changed, [](item& one) { one.is_glued = !one.width.empty(); });
    if (decimals > 0) add_way(is_changed, [](item& one) { one.holds = field::sort::decimal; });
  };
  if (names().empty()) return ways;
  ways.push_back(written(rows, decimals));
  for (const std::string& name : names())
    add_ways([&](const row&, const item& one) { return one.name == name; });
  // Or all but the first line, which has the sizes; or all.
  add_ways(
      [&](const row& line, const item&) { return line.items[0].name != rows[0].items[0].name; });
  add_ways([](const row&, const item&) { return true; });
  return ways;
}

}  // namespace gyre::importing
