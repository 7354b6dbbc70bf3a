// Plans for the limits that no single item can keep: those on a whole list, and totals.

#include <algorithm>

#include "input/item_builder.hpp"

namespace gyre::input {

std::int64_t item_builder::wish_for(const slot& at, std::size_t position) {
  const planned_items& plan = planned_[at.variable];
  return position - plan.first < plan.items.size() ? plan.items[position - plan.first] : wish_(at);
}

/// Plans each list that starts with this variable's next item.
void item_builder::arrange_lists(std::size_t which) {
  const auto starts_here = [&](const list_rule& rule) {
    const std::size_t first = rule.variables.front();
    const bool has_length = rule.members == member_kind::word && shape.has_length(first);
    return which == first - (has_length ? 1 : 0) &&
           (row_ == 0 || rule.members == member_kind::item_of_last_row);
  };

  for (const list_rule& rule : shape.list_rules) {
    if (starts_here(rule)) arrange(rule);
  }
}

/// The wishes for the rows of one variable that a rule's list covers.
item_rows item_builder::wishes_for(std::size_t which, const list_rule& rule, range allowed) {
  const variable& wanted = shape.variables[which];
  const bool has_length = rule.members == member_kind::word && shape.has_length(which);
  const std::size_t end = rule.members == member_kind::item_of_last_row ? row_ + 1 : rows_;
  const std::size_t before = scope->columns[which].items.size();
  item_rows rows;
  item_row earlier;
  for (std::size_t row = row_; row < end && std::ssize(earlier) <= most_items; ++row) {
    if (has_length) {
      const range lengths{shape.variables[which - 1].lowest(now),
                          shape.variables[which - 1].highest(now)};
      const slot at{which - 1, case_index, row, 0, rows_, 1, lengths, now, {}};
      now[which - 1] = std::max(lengths.least, std::min(wish_for(at, row), lengths.most));
    }
    const auto cols = static_cast<std::size_t>(
        wanted.width ? std::clamp<std::int64_t>((*wanted.width)(now), 0, most_items) : 1);
    item_row& items = rows.emplace_back();
    for (std::size_t col = 0; col < cols; ++col) {
      const slot at{which, case_index, row, col, rows_, cols, allowed, now, earlier};
      items.push_back(
          std::clamp(wish_for(at, before + earlier.size()), allowed.least, allowed.most));
      earlier.push_back(items.back());
    }
  }
  return rows;
}

void item_builder::arrange(const list_rule& rule) {
  limited_list list = empty_list(rule);
  const std::size_t first = rule.variables.front();
  const bool is_graph = rule.limit->takes == list_limit::takes::edges;
  std::vector<item_rows> wishes;
  std::vector<const item_rows*> names;
  for (const std::size_t which : rule.variables) {
    const range allowed =
        is_graph ? range{list.least, list.most}
                 : range{shape.variables[which].lowest(now), shape.variables[which].highest(now)};
    if (allowed.least > allowed.most) return;
    wishes.push_back(wishes_for(which, rule, allowed));
  }
  names.reserve(wishes.size());
  for (const item_rows& rows : wishes) names.push_back(&rows);
  list.members = members_of(names, rule.members);
  // With u < v or u > v, an edge has only one way to be written.
  const auto order_ends = [&] {
    const constraints& second = shape.variables[rule.variables.back()].judged;
    const auto has_first = [&](const expression& bound) { return bound.mentions(first); };
    const bool rises = std::any_of(second.least.begin(), second.least.end(), has_first);
    if (!is_graph || rises == std::any_of(second.most.begin(), second.most.end(), has_first))
      return;
    for (item_row& edge : list.members) {
      if (rises != (edge[0] < edge[1])) std::swap(edge[0], edge[1]);
    }
  };
  order_ends();
  rule.limit->mend(list);
  order_ends();
  for (std::size_t i = 0; i < rule.variables.size(); ++i) {
    planned_items& plan =
        planned_[rule.variables[i]] = {scope->columns[rule.variables[i]].items.size(), {}};
    for (const item_row& member : list.members) {
      if (rule.members == member_kind::word) {
        plan.items.insert(plan.items.end(), member.begin(), member.end());
      } else {
        plan.items.push_back(member[i]);
      }
    }
  }
  if (rule.members != member_kind::word || !shape.has_length(first)) return;
  planned_[first - 1] = {};
  for (const item_row& word : list.members) planned_[first - 1].items.push_back(std::ssize(word));
}

/// Of the same variable; for a single number, those of the later cases.
std::int64_t item_builder::items_after(const slot& at, bool in_its_row) const {
  if (in_its_row) return static_cast<std::int64_t>(at.cols - at.col - 1);
  if (shape.is_single(at.variable))
    return case_count - static_cast<std::int64_t>(at.case_index) - 1;
  return static_cast<std::int64_t>((at.rows - at.row) * at.cols - at.col - 1);
}

void item_builder::find_shares(const slot& at) {
  using arithmetic::applied;
  shares_.clear();
  for (std::size_t i = 0; i < sums.size() && leeway_ != leeway::none; ++i) {
    const total& one = shape.totals[i];
    const bool is_own = one.variable == at.variable;
    // In sum(N * M), N must leave room for the least M.
    const bool comes_before = !one.is_count && shape.is_single(one.variable) &&
                              one.term.mentions(at.variable) &&
                              shape.variables[at.variable].line >= shape.first_case_line;
    if (one.is_running || (!is_own && !comes_before)) continue;
    std::array<number, 2> terms{0, 1};
    for (std::size_t end = 0; end < 2 && !one.is_count; ++end) {
      corner_ = now;
      for (const std::size_t name : one.term.names()) {
        if (name >= shape.variables.size() ||
            shape.variables[name].line < (shape.is_single(one.variable)
                                              ? shape.first_case_line
                                              : shape.variables[one.variable].line))
          continue;
        corner_[name] =
            (end == 0 ? shape.variables[name].lowest : shape.variables[name].highest)(corner_);
        if (name > at.variable && end == 0) now[name] = corner_[name];
      }
      terms[end] = one.term.exact(corner_);
    }
    const auto [least, most] = bounds_of(one.rules);
    const number left = items_after(at, one.is_per_row);
    const auto room = [&](number bound, number each) {
      return applied('-', applied('-', bound, sums[i]), applied('*', left, each));
    };
    shares_.push_back({i,
                       is_own ? room(least, std::max(terms[0], terms[1])) : -arithmetic::too_large,
                       room(most, std::min(terms[0], terms[1]))});
  }
}

bool item_builder::share_out(const slot& at) {
  bool has_narrowed = false;
  bool is_taken = false;
  for (share& part : shares_) {
    const total& one = shape.totals[part.total];
    const number left = items_after(at, one.is_per_row);
    if (one.variable != at.variable) continue;
    const auto [least, most] = bounds_of(one.rules);
    number& aim = aims_[part.total];
    number& due = due_[part.total];
    if ((at.row == 0 || one.is_per_row) && at.col == 0 &&
        (at.case_index == 0 || !shape.is_single(at.variable))) {
      due = 0;
      const auto within = [&](number count) {
        return static_cast<std::int64_t>(std::clamp<number>(count, 0, left + 1));
      };
      // One long list among short ones is as hard a case as many of one length.
      aim = !one.is_count ? (sharing_->one_in(2) ? -1 : 0)
            : most <= left || least > 1
                ? sharing_->between(within(least), within(std::max(least, most)))
                : -1;
    }
    if (aim < 0) continue;
    if (one.is_count) {
      // What an item cannot take, such as a wall of a maze, stays due for the next.
      due += sharing_->between(0, static_cast<std::int64_t>(left)) < aim - due ? 1 : 0;
      part.least = part.most = due > sums[part.total] && !std::exchange(is_taken, true) ? 1 : 0;
    } else if (const number even = (most - sums[part.total]) / (left + 1);
               even > 0 && even < INT64_MAX / 2) {
      part.most =
          std::min(part.most,
                   std::max<number>(part.least, sharing_->between(std::int64_t(even / 2 + 1),
                                                                  std::int64_t(even + even / 2))));
    }
    has_narrowed = true;
  }
  return has_narrowed;
}

}  // namespace gyre::input
