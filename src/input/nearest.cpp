// The search for the legal item that is nearest to a wish.

#include <algorithm>
#include <numeric>

#include "input/item_builder.hpp"

namespace gyre::input {

bool item_builder::suits(std::size_t which, number item, range allowed) {
  return item >= allowed.least && item <= allowed.most &&
         obeys(which, shape.variables[which].judged, static_cast<std::int64_t>(item)) &&
         std::all_of(shares_.begin(), shares_.end(), [&](const share& part) {
           const number term = term_of(part.total);
           return term >= part.least && term <= part.most;
         });
}

/// Values at which a condition that fails at `wished` may come to hold, nearest first.
std::vector<arithmetic::number> item_builder::solutions(std::size_t which, std::int64_t wished,
                                                        range allowed) {
  std::vector<number> found;
  std::vector<const condition*> rules;
  for (const condition& rule : shape.variables[which].judged.conditions) rules.push_back(&rule);
  for (const item_condition* rule : settled_conditions(which)) rules.push_back(&rule->test);
  // A test such as `x == 0 or x >= y` changes at the values that stand in it.
  const auto add_values_in = [&](const expression& test) {
    for (const expression::term& one : test.terms) {
      if (one.action == expression::term::number) found.push_back(one.value);
      if (one.action == expression::term::name) found.push_back(now[std::size_t(one.value)]);
    }
  };
  for (const share& part : shares_) add_values_in(shape.totals[part.total].term);
  // An item that seen() asks for is among the earlier ones: a recent one, or any.
  for (const total& one : shape.totals) {
    if (one.variable != which || !one.seen_in) continue;
    const item_rows& rows = rows_of(*one.seen_in);
    for (std::size_t back = 1; back <= 40 && !rows.empty(); ++back) {
      const item_row& row =
          rows[back <= std::min<std::size_t>(rows.size(), 32) ? rows.size() - back
                                                              : random_.below(rows.size())];
      if (!row.empty()) found.push_back(row[random_.below(row.size())]);
    }
  }
  for (const condition* const next : rules) {
    const condition& rule = *next;
    if (rule.left.terms.back().action == expression::term::prime) {
      for (const number step : {-1, 1}) {
        number item = wished;
        while (item > allowed.least && item < allowed.most && item > 1 &&
               !arithmetic::is_prime(item))
          item += step;
        found.insert(found.end(), {item, 2});
      }
      continue;
    }
    add_values_in(rule.left);
    const auto gap_at = [&](std::int64_t item) {
      now[which] = item;
      return arithmetic::applied('-', rule.left.exact(now), rule.right.exact(now));
    };
    const number gap = gap_at(wished);
    if (rule.holds(now) || gap == arithmetic::undefined) continue;
    const std::optional<expression> modulus =
        rule.left.divisor() ? rule.left.divisor() : rule.right.divisor();
    if (const number step = modulus ? modulus->exact(now) : 0; step > 0) {
      for (const number move : {gap % step, -gap % step})
        found.insert(found.end(), {wished + move - step, wished + move, wished + move + step});
      continue;
    }
    const auto is_as_wrong = [&](std::int64_t item) {
      return gap < 0 ? gap_at(item) < 0 : gap_at(item) > 0;
    };
    for (std::int64_t beyond : {allowed.least, allowed.most}) {
      if (gap == 0 || is_as_wrong(beyond)) continue;
      for (std::int64_t wrong = wished, middle = 0;
           (middle = std::midpoint(wrong, beyond)) != wrong;)
        (is_as_wrong(middle) ? wrong : beyond) = middle;
      found.push_back(beyond);
    }
  }
  std::sort(found.begin(), found.end(), [&](number a, number b) {
    return std::pair{arithmetic::magnitude(a - wished), a} <
           std::pair{arithmetic::magnitude(b - wished), b};
  });
  return found;
}

std::optional<std::int64_t> item_builder::nearest(std::size_t which, std::int64_t wished,
                                                  range allowed) {
  const constraints& rules = shape.variables[which].judged;
  const auto suits = [&](number item) { return this->suits(which, item, allowed); };
  const auto around = [&](number centre, int reach) -> std::optional<std::int64_t> {
    for (int away = 0; away <= reach; ++away) {
      if (suits(centre - away)) return centre - away;
      if (away > 0 && suits(centre + away)) return centre + away;
    }
    return std::nullopt;
  };
  if (suits(wished)) return wished;
  if (leeway_ == leeway::none) return std::nullopt;
  if (!rules.allowed.empty()) {
    std::optional<std::int64_t> best;
    for (const std::int64_t item : rules.allowed) {
      if ((!best || item < wished) && suits(item)) best = item;
    }
    return best;
  }
  bool limits_repeats = false;
  bool is_drawn = false;
  for (const total& one : shape.totals) {
    if (one.variable == which && one.seen_in)
      (one.seen_in == which ? limits_repeats : is_drawn) = true;
  }
  // A value that a distinct list has refused once is refused for good, as with seen(A) < 2.
  const bool is_lasting = shares_.empty() && !is_drawn &&
                          (limits_repeats || (rules.is_distinct && rules.item_conditions.empty()));
  if (const auto close = around(wished, is_lasting ? 2 : 8)) return close;
  const auto nearest_from = [&](std::int64_t legal) {
    for (std::int64_t middle = 0; (middle = std::midpoint(legal, wished)) != legal;)
      (suits(middle) ? legal : wished) = middle;
    return legal;
  };
  for (const std::int64_t end : {allowed.least, allowed.most}) {
    if (!shares_.empty() && suits(end)) return nearest_from(end);
  }
  for (const number solution :
       is_lasting&& limits_repeats ? std::vector<number>{} : solutions(which, wished, allowed)) {
    if (const auto close = around(solution, 2)) return close;
  }
  // Distinct items that wish for the same take the lowest that is free. For others, a long search
  // is not worth its time where rows are being tried again.
  std::int64_t& low = spare_[which];
  if (!is_lasting || low < allowed.least) low = allowed.least;
  const bool is_retrying = failures_ > 0 || was_retried_ || !shares_.empty() || is_drawn;
  for (std::size_t tries = is_lasting    ? 1'000'000
                           : is_retrying ? 0
                                         : 10'000;
       tries > 0 && low < allowed.most && !suits(low); --tries)
    ++low;
  if (!suits(low)) return std::nullopt;
  // Several conditions together may still hold up to some point.
  return is_lasting ? low : nearest_from(low);
}

}  // namespace gyre::input
