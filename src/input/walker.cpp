#include "input/walker.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace gyre::input {

walker::walker(const declaration& declared, bool reads_text)
    : shape(declared),
      now(declared.variables.size() + declared.extra_names.size()),
      sums(declared.totals.size()),
      is_compared_(declared.variables.size()),
      reads_text_(reads_text),
      kept_(is_compared_.size()),
      is_counted_(is_compared_.size()),
      used_items_(is_compared_.size()),
      found_(is_compared_.size()) {
  const auto compare = [&](const lookup& items) {
    is_compared_[items.own.variable] = 1;
    for (const reference& other : items.others) is_compared_[other.variable] = 1;
  };
  for (std::size_t which = 0; which < is_compared_.size(); ++which) {
    const variable& one = shape.variables[which];
    if (one.judged.is_distinct || one.solvable.is_distinct)
      is_compared_[which] = is_counted_[which] = 1;
    for (const item_condition& rule : one.judged.item_conditions) compare(rule.items);
  }
  for (const line& next : shape.lines) {
    for (const std::vector<std::size_t>& group : next.distinct_in) {
      for (const std::size_t which : group) is_compared_[which] = 1;
    }
  }
  for (const list_rule& rule : shape.list_rules) {
    for (const std::size_t which : rule.variables) is_compared_[which] = 1;
    if (rule.other) is_compared_[*rule.other] = 1;
  }
  for (const total& one : shape.totals) {
    is_compared_[one.variable] = 1;
    if (one.items) compare(*one.items);
    if (one.seen_in) is_compared_[*one.seen_in] = is_counted_[*one.seen_in] = 1;
  }
}

values walker::walk() {
  values input;
  bool is_unbroken = walk_lines(0, shape.first_case_line, input);
  if (!is_unbroken || !shape.cases) return input;
  const std::optional<std::size_t> unknown =
      reads_text_ ? shape.unwritten(shape.cases) : std::nullopt;
  if (!unknown) case_count = size_from(*shape.cases);
  for (; is_unbroken &&
         (unknown ? has_row(shape.ending, false) : std::ssize(input.cases) < case_count);
       ++case_index)
    is_unbroken = walk_lines(shape.first_case_line, shape.lines.size(), input.cases.emplace_back());
  if (is_unbroken && unknown) set_count(*unknown, std::ssize(input.cases), input);
  if (is_unbroken) check_totals(true);
  return input;
}

bool walker::walk_lines(std::size_t first, std::size_t end, values& filled) {
  scope = &filled;
  filled.columns.resize(shape.variables.size());
  for (std::size_t i = 0; i < sums.size(); ++i) {
    const total& one = shape.totals[i];
    if (shape.variables[one.variable].line >= first && !shape.is_single(one.variable))
      set_sum(i, one.start());
  }
  for (const line& next : std::span{shape.lines}.subspan(first, end - first)) {
    current_ = &next;
    if (!used_rows_.empty()) used_rows_ = {};
    for (const std::size_t which : next.variables) {
      kept_[which].clear();
      if (!used_items_[which].empty()) used_items_[which] = {};
    }
    if (reads_text_ && shape.variables[next.variables.front()].is_count) continue;
    // After a dead end, the names that a size needs may be unset.
    if (!goes_on() || !walk_rows(next, filled)) return false;
    check_lists(false);
    check_totals(false);
  }
  return goes_on();
}

bool walker::walk_rows(const line& next, values& filled) {
  const std::optional<std::size_t> unknown =
      reads_text_ ? shape.unwritten(next.repeats) : std::nullopt;
  const std::int64_t rows = unknown        ? range_of(shape.variables[*unknown].judged).least
                            : next.repeats ? size_from(*next.repeats)
                                           : 1;
  if (next.is_inline) begin_inline(next, rows > 0 || !next.ending.empty());
  std::vector<std::size_t> sizes_before;
  std::vector<arithmetic::number> sums_before;
  std::int64_t row = 0;
  while (unknown ? goes_on() && has_row(next.ending, next.is_inline) : row < rows) {
    sizes_before.clear();
    for (std::size_t i = 0; i < sums.size(); ++i) {
      const total& one = shape.totals[i];
      if (!one.seen_in) set_sum(i, one.is_per_row ? one.start() : sums[i], true);
    }
    sums_before = sums;
    for (const std::size_t which : next.variables) {
      now[which] = 0;
      sizes_before.push_back(filled.columns[which].items.size());
    }
    if (!begin_line(next, row, std::max(rows, row + 1))) return false;
    take_row(filled);
    check_lists(true);
    check_totals(false, true);
    if (!end_line()) {
      undo_row(filled, sizes_before);
      for (std::size_t i = 0; i < sums.size(); ++i) set_sum(i, sums_before[i]);
      continue;
    }
    for (std::size_t i = 0; i < next.distinct_in.size(); ++i) used_rows_.insert(row_key(i));
    ++row;
  }
  if (next.is_inline && goes_on()) end_inline();
  if (unknown && goes_on()) set_count(*unknown, row, filled);
  return goes_on();
}

void walker::set_count(std::size_t which, std::int64_t count, values& filled) {
  begin_items(which);
  if (const auto wrong = breach(which, shape.variables[which].judged, count, "input.out-of-range"))
    broken(*wrong, which, nullptr);
  settle(which, filled.columns[which].items.emplace_back(count));
}

bool walker::is_in_row(const variable& one) const {
  return one.kinds.empty() || one.is_in(now[shape.lines[one.line].variables.front()]);
}

void walker::begin_items(std::size_t which) {
  if (!is_compared(which)) return;
  kept_[which].emplace_back();
  look_up_next(which);
}

void walker::take_row(values& filled) {
  for (const std::size_t which : current_->variables) {
    const variable& next = shape.variables[which];
    column& held = filled.columns[which];
    begin_items(which);
    if (is_in_row(next)) {
      take(which, !next.width ? 1 : goes_on() ? size_from(*next.width) : 0, held.items);
    } else if (!next.width) {
      held.items.push_back(0);
    }
    if (next.width) held.row_ends.push_back(held.items.size());
  }
}

void walker::undo_row(values& filled, const std::vector<std::size_t>& sizes_before) {
  auto size = sizes_before.begin();
  for (const std::size_t which : current_->variables) {
    filled.columns[which].items.resize(*size++);
    if (shape.variables[which].width) filled.columns[which].row_ends.pop_back();
    if (!is_compared(which)) continue;
    for (const std::int64_t item : kept_[which].back()) {
      if (is_counted_[which] != 0 && --used_items_[which][item] == 0)
        used_items_[which].erase(item);
    }
    kept_[which].pop_back();
  }
}

std::int64_t walker::size_from(const expression& size) const {
  if (size.exact(now) == arithmetic::undefined)
    throw limits_error(size.last_name().value(),
                       with_values("input.undefined", size.text, size, size));
  return std::max<std::int64_t>(size(now), 0);
}

void walker::set_latest(std::size_t which, std::int64_t value) {
  now[which] = value;
  for (const total& one : shape.totals) {
    if (one.variable != which || !one.seen_in) continue;
    const auto used = used_items_[*one.seen_in].find(value);
    now[one.name] = used == used_items_[*one.seen_in].end() ? 0 : used->second;
  }
}

void walker::settle(std::size_t which, std::int64_t value) {
  set_latest(which, value);
  if (!is_compared(which)) return;
  // Last to first, as a term may use a running total that is listed before it.
  for (std::size_t i = sums.size(); i-- > 0;) {
    if (const total& one = shape.totals[i]; one.variable == which && !one.seen_in)
      set_sum(i, arithmetic::applied(one.sign, sums[i], term_of(i)));
  }
  kept_[which].back().push_back(value);
  if (is_counted_[which] != 0) ++used_items_[which][value];
  look_up_next(which);
}

void walker::set_sum(std::size_t total, arithmetic::number sum, bool starts_row) {
  sums[total] = sum;
  if (!starts_row && shape.counts_earlier_rows(shape.totals[total])) return;
  now[shape.totals[total].name] =
      static_cast<std::int64_t>(std::clamp<arithmetic::number>(sum, INT64_MIN, INT64_MAX));
}

arithmetic::number walker::term_of(std::size_t total) {
  const input::total& one = shape.totals[total];
  const bool is_found = !one.items || (look_up(*one.items) != found::nothing && is_complete_);
  return is_found ? one.term.exact(now) : one.start();
}

walker::found walker::look_up(const lookup& items) {
  const std::size_t which = items.own.variable;
  const std::array<std::int64_t, 2> place{std::ssize(kept_[which]),
                                          std::ssize(kept_[which].back()) + 1};
  const std::array<const expression*, 2> subscripts{&items.own.row, &items.own.col};
  now[items.index] = static_cast<std::int64_t>(case_index) + 1;
  for (std::size_t side = 0; side < 2; ++side) {
    const std::size_t index = subscripts[side]->last_name().value_or(0);
    if (index < items.index || (side == 1 && items.own.row.mentions(index))) continue;
    now[index] = 0;
    const arithmetic::number at_0 = subscripts[side]->exact(now);
    now[index] = 1;
    now[index] = arithmetic::solved(at_0, subscripts[side]->exact(now), place[side]);
  }
  if (items.own.row(now) != place[0] || items.own.col(now) != place[1]) return found::nothing;
  found state = found::settled;
  is_complete_ = true;
  for (const reference& other : items.others) {
    const std::array at{other.row(now), other.col(now)};
    const bool is_own = other.variable == which && at == place;
    if (is_own || other.row.mentions(which) || other.col.mentions(which)) state = found::moving;
    const std::optional<std::int64_t> item =
        is_own ? now[which] : item_at(kept_[other.variable], at[0], at[1]);
    is_complete_ &= item.has_value();
    now[other.name] = item.value_or(0);
  }
  return is_complete_ || state == found::moving ? state : found::nothing;
}

void walker::look_up_next(std::size_t which) {
  found_[which].clear();
  for (const item_condition& rule : shape.variables[which].judged.item_conditions)
    found_[which].push_back(look_up(rule.items));
}

std::vector<const item_condition*> walker::settled_conditions(std::size_t which) const {
  std::vector<const item_condition*> rules;
  for (std::size_t i = 0; i < found_[which].size(); ++i) {
    if (found_[which][i] == found::settled)
      rules.push_back(&shape.variables[which].judged.item_conditions[i]);
  }
  return rules;
}

const item_condition* walker::failing_item_condition(std::size_t which, const constraints& rules) {
  for (std::size_t i = 0; i < rules.item_conditions.size(); ++i) {
    const item_condition& rule = rules.item_conditions[i];
    const found state = found_[which][i];
    const bool applies =
        state == found::settled ||
        (state == found::moving && look_up(rule.items) != found::nothing && is_complete_);
    if (applies && !rule.test.holds(now)) return &rule;
  }
  return nullptr;
}

limited_list walker::empty_list(const list_rule& rule) const {
  const bool has_words = rule.members == member_kind::word;
  return {{},
          rule.other
              ? members_of({&kept_[*rule.other]}, has_words ? member_kind::word : member_kind::item)
              : item_rows{},
          rule.least(now),
          rule.most(now)};
}

void walker::check_lists(bool of_one_row) {
  for (const list_rule& rule : shape.list_rules) {
    const variable& last = shape.variables[rule.variables.back()];
    if (&shape.lines[last.line] != current_ ||
        of_one_row != (rule.members == member_kind::item_of_last_row) || !goes_on())
      continue;
    std::vector<const item_rows*> names;
    for (const std::size_t which : rule.variables) names.push_back(&kept_[which]);
    limited_list list = empty_list(rule);
    list.members = members_of(names, rule.members);
    // An item that is missing or out of range has had its own complaint.
    const auto is_whole = [&](const item_row& member) {
      const auto is_within = [&](std::int64_t item) {
        return item >= list.least && item <= list.most;
      };
      return rule.members == member_kind::word ||
             (member.size() == names.size() &&
              std::all_of(member.begin(), member.end(), is_within));
    };
    if (std::all_of(list.members.begin(), list.members.end(), is_whole) && !rule.limit->mend(list))
      broken(message{"input.breaks-limit", {{"name", rule.text}}}, rule.variables.back(),
             shape.size_of(rule));
  }
}

void walker::check_totals(bool over_cases, bool of_one_row) {
  for (const total& one : shape.totals) {
    const variable& summed = shape.variables[one.variable];
    const line& row = shape.lines[summed.line];
    if (over_cases != shape.is_single(one.variable) || of_one_row != one.is_per_row ||
        (!over_cases && &row != current_))
      continue;
    const std::optional<expression>& size = over_cases    ? shape.cases
                                            : row.repeats ? row.repeats
                                                          : summed.width;
    for (const condition& rule : one.rules.conditions) {
      if (goes_on() && !rule.holds(now)) broken(complaint(rule), one.variable, &*size);
    }
  }
}

std::string walker::row_key(std::size_t group) const {
  std::string key = std::to_string(group);
  for (const std::size_t which : current_->distinct_in[group]) {
    const item_row& items = kept_[which].back();
    key += '/' + std::to_string(items.size()) + ':';
    key.append(reinterpret_cast<const char*>(items.data()), items.size() * sizeof(std::int64_t));
  }
  return key;
}

std::optional<message> walker::repeated_row() const {
  for (std::size_t group = 0; group < current_->distinct_in.size(); ++group) {
    const auto is_there = [&](std::size_t which) { return is_in_row(shape.variables[which]); };
    const std::vector<std::size_t>& members = current_->distinct_in[group];
    if (!std::all_of(members.begin(), members.end(), is_there) ||
        !used_rows_.contains(row_key(group)))
      continue;
    std::vector<std::string_view> names;
    for (const std::size_t which : current_->distinct_in[group])
      names.emplace_back(shape.variables[which].name);
    return message{"input.repeated-row", {{"name", fmt::format("{}", fmt::join(names, ", "))}}};
  }
  return std::nullopt;
}

bool walker::may_be_empty(std::size_t which) const {
  return shape.variables[which].is_length && range_of(shape.variables[which].judged).least <= 0;
}

std::int64_t walker::words_in(const line& row) const {
  constexpr std::int64_t countless = INT64_MAX / 64;
  std::int64_t words = 0;
  for (const std::size_t which : row.variables) {
    const variable& next = shape.variables[which];
    if (next.is_length || next.spelling.glue || !is_in_row(next)) continue;
    const bool is_needed = shape.has_length(which) && !may_be_empty(which - 1) &&
                           (next.is_string || now[which - 1] == 0);
    words += !next.width || is_needed
                 ? 1
                 : std::clamp<std::int64_t>((*next.width)(now), 0, next.is_string ? 1 : countless);
  }
  return words;
}

std::pair<arithmetic::number, arithmetic::number> walker::bounds_of(
    const constraints& rules) const {
  arithmetic::number least = -arithmetic::too_large;
  arithmetic::number most = arithmetic::too_large;
  for (const expression& bound : rules.least)
    least = arithmetic::applied('>', least, bound.exact(now));
  for (const expression& bound : rules.most)
    most = arithmetic::applied('<', most, bound.exact(now));
  if (least == arithmetic::undefined || most == arithmetic::undefined) return {1, 0};
  return {least, most};
}

range walker::range_of(const constraints& rules) const {
  const auto [least, most] = bounds_of(rules);
  if (least > INT64_MAX || most < INT64_MIN) return {1, 0};
  return {static_cast<std::int64_t>(std::max<arithmetic::number>(least, INT64_MIN)),
          static_cast<std::int64_t>(std::min<arithmetic::number>(most, INT64_MAX))};
}

bool walker::obeys(std::size_t which, const constraints& rules, std::int64_t value) {
  set_latest(which, value);
  return (rules.allowed.empty() ||
          std::binary_search(rules.allowed.begin(), rules.allowed.end(), value)) &&
         !(rules.is_distinct && used_items_[which].contains(value)) &&
         failing_item_condition(which, rules) == nullptr &&
         std::all_of(rules.conditions.begin(), rules.conditions.end(),
                     [&](const condition& rule) { return rule.holds(now); });
}

}  // namespace gyre::input
