#include "import/line_pattern.hpp"

#include <algorithm>
#include <set>

#include "input/tokens.hpp"

namespace gyre::importing {
namespace {

constexpr std::size_t most_singles = 8;
constexpr std::size_t most_kinds = 12;
constexpr std::size_t most_lines = 12;
constexpr amount unwritten{.is_unwritten = true};

using row_listener = std::function<void(std::size_t, const word_row&, const known_numbers&)>;

/// How far one example has been read.
struct cursor {
  std::span<const word_row> rest;
  known_numbers known = {};

  void note_numbers(std::size_t line, const word_row& row, std::size_t count) {
    for (std::size_t i = 0; i < std::min(count, row.size()); ++i)
      known[{line, i}] = parse_integer(row[i]).value_or(-1);
  }

  /// Nothing if there are not so many.
  [[nodiscard]] std::optional<std::span<const word_row>> next(
      const std::optional<amount>& rows) const {
    const std::int64_t count = !rows ? 1 : rows->is_unwritten ? std::ssize(rest) : (*rows)(known);
    if (count < 0 || count > std::ssize(rest)) return std::nullopt;
    return rest.first(static_cast<std::size_t>(count));
  }

  /// Kinds of row that are new are added to `wanted`.
  bool read(std::size_t line, line_pattern& wanted, const row_listener& listen = {}) {
    const auto rows = next(wanted.rows);
    if (!rows) return false;
    for (const word_row& row : *rows) {
      note_numbers(line, row, wanted.singles);
      const std::int64_t after = std::ssize(row) - std::int64_t(wanted.singles);
      if (!wanted.kinds.empty()) {
        if (row.empty() ||
            wanted.kinds.try_emplace(row[0], row.size()).first->second != row.size() ||
            wanted.kinds.size() > most_kinds)
          return false;
      } else if (after < 0 ||
                 (wanted.list ? !wanted.list->is_unwritten && after != (*wanted.list)(known)
                              : after != 0)) {
        return false;
      }
      if (listen) listen(line, row, known);
    }
    // Those of a repeated line have no one value.
    if (wanted.rows) known.erase(known.lower_bound({line, 0}), known.end());
    rest = rest.subspan(rows->size());
    return true;
  }
};

/// Tries one line after another on all the examples at once, and goes back from a dead end. Of
/// several cases it reads only the first, until the whole pattern is put to the test.
class pattern_finder {
 public:
  /// Each allows more, and so would also fit by chance what an earlier one explains.
  enum class freedom { none, uneven_kinds, unwritten_amounts };

  pattern_finder(std::span<const example> examples, freedom allowed, word_row ending = {})
      : examples_(examples), freedom_(allowed) {
    pattern_.ending = std::move(ending);
  }

  /// With `as_cases`, the first line must be a count of cases.
  std::optional<input_pattern> find(bool as_cases = false) {
    as_cases_ = as_cases;
    std::vector<cursor> start;
    for (const example& one : examples_)
      start.push_back({std::span{one}.first(one.size() - (pattern_.ending.empty() ? 0 : 1))});
    return extend(start) ? std::optional{pattern_} : std::nullopt;
  }

 private:
  bool is_complete() {
    if (pattern_.lines.size() <= pattern_.first_case_line) return false;
    const std::optional<amount>& last =
        pattern_.cases ? pattern_.cases : pattern_.lines.back().rows;
    if (!pattern_.ending.empty() && !(last && last->is_unwritten)) return false;
    input_pattern whole = pattern_;
    if (!std::all_of(examples_.begin(), examples_.end(),
                     [&](auto& one) { return follow(whole, one, {}); }))
      return false;
    pattern_ = std::move(whole);
    return true;
  }

  bool extend(const std::vector<cursor>& now) {
    if (is_complete()) return true;
    if (pattern_.lines.size() == most_lines || tries_left_ == 0) return false;
    --tries_left_;
    if (as_cases_ && !pattern_.cases && pattern_.lines.size() == 1)
      return add_cases(now, {word_place{0, 0}});
    const std::vector<amount> amounts = amounts_from(now.front().known);
    if (std::any_of(amounts.begin(), amounts.end(),
                    [&](auto& rows) { return add_line(now, rows); }))
      return true;
    if (!pattern_.cases && pattern_.lines.size() == 1 && add_cases(now, {word_place{0, 0}}))
      return true;
    // A table of a fixed size, such as a sudoku.
    const std::span<const word_row> rest = now.front().rest;
    const auto alike = std::find_if(rest.begin(), rest.end(),
                                    [&](auto& row) { return row.size() != rest[0].size(); }) -
                       rest.begin();
    if (alike > 5 && add_line(now, amount{.constant = alike})) return true;
    const bool may_run_on = freedom_ == freedom::unwritten_amounts && !pattern_.cases;
    if (may_run_on && add_line(now, unwritten)) return true;
    if (may_run_on && pattern_.lines.empty() && add_cases(now, unwritten)) return true;
    return add_line(now, std::nullopt);
  }

  bool add_cases(std::vector<cursor> now, const amount& count) {
    // The number of cases is no size within one.
    for (cursor& one : now) one.known.erase({0, 0});
    pattern_.cases = count;
    pattern_.first_case_line = pattern_.lines.size();
    if (extend(now)) return true;
    pattern_.cases.reset();
    pattern_.first_case_line = 0;
    return false;
  }

  bool add_line(const std::vector<cursor>& now, const std::optional<amount>& count) {
    std::vector<const word_row*> rows;
    bool repeats = false;
    for (const cursor& one : now) {
      const auto some = one.next(count);
      if (!some) return false;
      for (const word_row& row : *some) rows.push_back(&row);
      repeats |= some->size() > 1;
    }
    if (count && !repeats) return false;
    for (line_pattern& line : rows_like(rows, count, now.front().known)) {
      std::vector<cursor> after = now;
      const std::size_t index = pattern_.lines.size();
      if (!std::all_of(after.begin(), after.end(),
                       [&](cursor& one) { return one.read(index, line); }))
        continue;
      pattern_.lines.push_back(std::move(line));
      if (extend(after)) return true;
      pattern_.lines.pop_back();
      return false;  // Another reading of the same rows would end at the same place.
    }
    return false;
  }

  /// Whether the first words are few beside the second, as those that name a query are.
  static bool start_with_kinds(const std::vector<const word_row*>& rows) {
    std::set<std::string_view> firsts;
    std::set<std::string_view> seconds;
    for (const word_row* row : rows) {
      if (row->size() < 2) return false;
      firsts.insert((*row)[0]);
      seconds.insert((*row)[1]);
    }
    return rows.size() >= 30 && firsts.size() > 1 && firsts.size() <= 4 &&
           seconds.size() > firsts.size() + 2;
  }

  /// What `rows` may be, likeliest first.
  std::vector<line_pattern> rows_like(const std::vector<const word_row*>& rows,
                                      const std::optional<amount>& count,
                                      known_numbers known) const {
    const word_row& first = *rows.front();
    const bool is_even = std::all_of(rows.begin(), rows.end(),
                                     [&](auto* row) { return row->size() == first.size(); });
    const line_pattern plain{count, first.size()};
    const line_pattern by_kind{count, 0, {}, {{first.empty() ? "" : first[0], first.size()}}};
    std::vector<line_pattern> found;
    if (is_even && first.empty()) return found;
    if (is_even && first.size() <= 4 && count && start_with_kinds(rows)) found.push_back(by_kind);
    // A statement's one sample may well have a list of three.
    for (const auto& [place, value] : known) {
      if (!count && examples_.size() < 4 && value > 1) found.push_back({count, 0, amount{place}});
    }
    if (is_even && first.size() <= 3) found.push_back(plain);
    // With its own size among the words before it, a list may start later.
    for (std::size_t singles = 0; singles <= std::min<std::size_t>(3, first.size()); ++singles) {
      for (const amount& length : amounts_from(known)) {
        const bool is_forced =
            singles > 0 && (length.sign != '+' || length.constant != 0 || length.second);
        if (!is_forced) found.push_back({count, singles, length});
      }
      known[{pattern_.lines.size(), singles}] = 0;
    }
    if (is_even && first.size() <= most_singles && (count || first.size() <= 6))
      found.push_back(plain);
    if (is_even) found.push_back({count, 0, amount{.constant = std::ssize(first)}});
    std::set<std::string_view> kinds;
    for (const word_row* row : rows) kinds.insert(row->empty() ? "" : row->front());
    if (freedom_ != freedom::none && count && 3 * kinds.size() <= 2 * rows.size())
      found.push_back(by_kind);
    // Any number of lines of any length would fit every text, and say nothing.
    if (freedom_ == freedom::unwritten_amounts && !count &&
        !(pattern_.cases && pattern_.cases->is_unwritten))
      found.push_back({count, 0, unwritten});
    return found;
  }

  std::span<const example> examples_;
  freedom freedom_;
  input_pattern pattern_;
  bool as_cases_ = false;
  std::size_t tries_left_ = 300;
};

}  // namespace

std::int64_t amount::operator()(const known_numbers& known) const {
  // In another example, that word may be no number.
  if ((first && !known.contains(*first)) || (second && !known.contains(*second))) return -1;
  const std::int64_t left = first ? known.at(*first) : 0;
  const std::int64_t right = second ? known.at(*second) : constant;
  if (left < 0 || left > INT32_MAX || (second && (right < 0 || right > INT32_MAX))) return -1;
  if (sign == '^') return left < 31 ? std::int64_t{1} << left : -1;
  return sign == '*' ? left * right : left + right;
}

std::vector<amount> amounts_from(const known_numbers& known) {
  const std::vector<std::pair<word_place, std::int64_t>> latest_first(known.rbegin(), known.rend());
  std::vector<amount> found;
  for (const auto& [sign, constant] :
       {std::pair{'+', 0}, {'+', -1}, {'+', 1}, {'*', 2}, {'*', 3}, {'^', 0}}) {
    for (const auto& one : latest_first) found.push_back({one.first, sign, constant});
  }
  for (auto one = known.begin(); one != known.end() && known.size() <= most_singles; ++one) {
    for (auto other = one; other != known.end(); ++other) {
      found.push_back({one->first, '*', 0, other->first});
      if (other != one) found.push_back({one->first, '+', 0, other->first});
    }
  }
  return found;
}

std::optional<input_pattern> pattern_of(std::span<const example> examples, bool has_cases) {
  if (examples.empty() ||
      std::any_of(examples.begin(), examples.end(), [](auto& one) { return one.empty(); }))
    return std::nullopt;
  using freedom = pattern_finder::freedom;
  std::optional<input_pattern> found;
  if (has_cases) found = pattern_finder{examples, freedom::none}.find(true);
  // Cases of one line each are plainer as rows.
  if (!found || found->lines.size() <= 2) found = pattern_finder{examples, freedom::none}.find();
  if (!found) found = pattern_finder{examples, freedom::uneven_kinds}.find();
  const word_row& last = examples.front().back();
  if (!found &&
      std::all_of(examples.begin(), examples.end(), [&](auto& one) { return one.back() == last; }))
    found = pattern_finder{examples, freedom::unwritten_amounts, last}.find();
  return found ? found : pattern_finder{examples, freedom::unwritten_amounts}.find();
}

bool follow(input_pattern& pattern, const example& text, const row_listener& listen) {
  cursor now{text};
  if (!pattern.ending.empty()) {
    if (text.empty() || text.back() != pattern.ending) return false;
    now.rest = now.rest.first(text.size() - 1);
  }
  const auto read_lines = [&](std::size_t first, std::size_t end) {
    now.known.erase(now.known.lower_bound({first, 0}), now.known.end());
    while (first < end && now.read(first, pattern.lines[first], listen)) ++first;
    return first == end;
  };
  if (!read_lines(0, pattern.first_case_line)) return false;
  const bool runs_on = pattern.cases && pattern.cases->is_unwritten;
  std::int64_t left = pattern.cases ? (*pattern.cases)(now.known) : 1;
  for (; runs_on ? !now.rest.empty() : left > 0; --left) {
    const std::size_t before = now.rest.size();
    if (!read_lines(pattern.first_case_line, pattern.lines.size()) || now.rest.size() == before)
      return false;
  }
  return now.rest.empty() && (runs_on || left == 0);
}

}  // namespace gyre::importing
