#include "format/builder.hpp"

#include <algorithm>
#include <numeric>

namespace gyre::format {
namespace {

class builder final : walker {
 public:
  builder(const declaration& declared, const std::function<std::int64_t(const slot&)>& wish)
      : walker(declared), wish_(wish), spare_(declared.variables.size()) {}

  std::optional<values> make(std::size_t* stuck_at) {
    values input = walk();
    if (stuck_at != nullptr) *stuck_at = latest_;
    return stuck_ ? std::nullopt : std::optional{std::move(input)};
  }

 private:
  bool begin_line(const line& /*next*/, std::int64_t row, std::int64_t rows) override {
    row_ = static_cast<std::size_t>(row);
    rows_ = static_cast<std::size_t>(rows);
    return !stuck_;
  }

  void end_line() override {}

  void take(std::size_t which, std::int64_t count, std::vector<std::int64_t>& items) override {
    if (stuck_) return;
    latest_ = which;
    const variable& wanted = shape.variables[which];
    // An empty row counts too, or endless ones would pass.
    const std::int64_t taken = std::max<std::int64_t>(count, 1);
    if (taken > (most_items - made_) / (row_ == 0 ? static_cast<std::int64_t>(rows_) : 1)) {
      const std::optional<expression>& size =
          wanted.width ? wanted.width : shape.lines[wanted.line].repeats;
      throw limits_error(size ? size->last_name().value_or(which) : which,
                         message{"declared.too-large", {{"most", most_items}}});
    }
    made_ += taken;
    const range allowed = whole_range(wanted);
    stuck_ |= count > 0 && allowed.least > allowed.most;
    if (items.empty()) spare_[which] = allowed.least;
    const auto cols = static_cast<std::size_t>(count);
    for (std::size_t col = 0; col < cols && !stuck_; ++col) {
      std::int64_t item = wish_({which, case_index, row_, col, rows_, cols, allowed, now, items});
      item = std::clamp(item, allowed.least, allowed.most);
      if (!wanted.judged.is_range()) item = nearest(which, item, allowed);
      settle(which, items.emplace_back(item));
    }
  }

  [[nodiscard]] range whole_range(const variable& wanted) const {
    if (!wanted.symbols.empty()) return {0, std::ssize(wanted.symbols) - 1};
    const range stated = range_of(wanted.judged);
    range implied = range_of(wanted.implied);
    if (!wanted.judged.allowed.empty())
      implied = {wanted.judged.allowed.front(), wanted.judged.allowed.back()};
    return {std::max(stated.least, implied.least), std::min(stated.most, implied.most)};
  }

  std::int64_t nearest(std::size_t which, std::int64_t wished, range allowed) {
    const constraints& rules = shape.variables[which].judged;
    const auto suits = [&](std::int64_t item) {
      return allowed.admits(item) && obeys(which, rules, item);
    };
    if (suits(wished)) return wished;
    const auto below =
        std::find_if(rules.allowed.rbegin(), rules.allowed.rend(),
                     [&](std::int64_t item) { return item < wished && suits(item); });
    if (below != rules.allowed.rend()) return *below;
    // Far enough for parities and small multiples.
    const std::int64_t reach = rules.distinct ? 2 : 400;
    for (std::int64_t away = 1; away <= reach; ++away) {
      if (wished >= INT64_MIN + away && suits(wished - away)) return wished - away;
      if (wished <= INT64_MAX - away && suits(wished + away)) return wished + away;
    }
    // Distinct items that wish for the same take the lowest that is free.
    std::int64_t& low = spare_[which];
    if (!rules.distinct) low = allowed.least;
    for (std::size_t tries = rules.distinct ? 1'000'000 : 10'000;
         tries > 0 && low < allowed.most && !suits(low); --tries)
      ++low;
    stuck_ |= !suits(low);
    if (rules.distinct || stuck_) return low;
    // A condition such as N * M <= 100000 holds up to some point.
    for (std::int64_t middle = 0; (middle = std::midpoint(low, wished)) != low;)
      (suits(middle) ? low : wished) = middle;
    return low;
  }

  const std::function<std::int64_t(const slot&)>& wish_;
  std::vector<std::int64_t> spare_;
  std::size_t row_ = 0;
  std::size_t rows_ = 0;
  std::size_t latest_ = 0;
  std::int64_t made_ = 0;
  bool stuck_ = false;
};

}  // namespace

std::optional<values> build(const declaration& shape,
                            const std::function<std::int64_t(const slot&)>& wish,
                            std::size_t* stuck_at) {
  return builder{shape, wish}.make(stuck_at);
}

std::optional<values> legalised(const declaration& shape, const values& rough) {
  return build(shape, [&](const slot& at) -> std::int64_t {
    const bool in_case = shape.variables[at.variable].line >= shape.first_case_line;
    if (in_case && rough.cases.empty()) return 0;
    const values& scope =
        in_case ? rough.cases[std::min(at.case_index, rough.cases.size() - 1)] : rough;
    const column& old = scope.columns[at.variable];
    if (old.rows() == 0) return 0;
    const std::span<const std::int64_t> row = old.row(std::min(at.row, old.rows() - 1));
    return row.empty() ? 0 : row[std::min(at.col, row.size() - 1)];
  });
}

}  // namespace gyre::format
