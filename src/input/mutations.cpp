#include "input/mutations.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "input/builder.hpp"

namespace gyre::input {
namespace {

/// Makes one rough change, around an item that it picks.
class mutator {
 public:
  mutator(const declaration& shape, values& input, random_source& random)
      : shape_(shape), input_(input), random_(random), scope_(&input) {
    if (!input.cases.empty() && !random.one_in(5))
      scope_ = &input.cases[random.below(input.cases.size())];
    which_ = column_in(*scope_);
    at_ = random.below(std::max<std::size_t>(items().size(), 1));
  }

  void move_by(std::int64_t gap) {
    if (items().empty()) return;
    const number sign = random_.pick({-1, 1});
    const number move = sign * gap + random_.pick({0, 0, 0, 0, -1, 1});
    // Moving a list as one keeps what its differences have reached.
    const bool moves_all = random_.one_in(3);
    for (std::size_t i = 0; i < items().size(); ++i) {
      if (moves_all || i == at_) set(i, items()[i] + move);
    }
  }

  void change(const material& bold) {
    const std::size_t kind = random_.below(13);
    const std::span strings{bold.constants.strings};
    if (items().empty() || kind < 2) return disturb(shape_, input_, random_);
    if (kind == 2 && !strings.empty())
      return plant_strings(shape_, *scope_, strings.subspan(random_.below(strings.size())),
                           random_);
    if (kind < 6) return set(at_, telling_number(bold.constants.numbers));
    if (kind < 9) return rearrange();
    if (kind == 9) return splice(random_.one_in(2) ? bold.other : values{input_});
    if (kind == 10) return fill(telling_number(bold.constants.numbers));
    if (kind == 11) return move_by(random_.between(1, 6));
    scale();
  }

 private:
  using number = arithmetic::number;
  using order = std::vector<std::size_t>;

  std::vector<std::int64_t>& items() { return scope_->columns[which_].items; }

  /// One that has items, if any has; a list rather than a single number.
  std::size_t column_in(const values& scope) {
    std::vector<std::size_t> filled;
    for (std::size_t i = 0; i < scope.columns.size(); ++i)
      filled.insert(filled.end(), std::min<std::size_t>(scope.columns[i].items.size(), 3), i);
    return filled.empty() ? 0 : filled[random_.below(filled.size())];
  }

  std::int64_t any_item() {
    const std::vector<std::int64_t>& some = scope_->columns[column_in(*scope_)].items;
    return some[random_.below(some.size())];
  }

  /// Sizes stay small, since a search can only afford quick runs.
  void set(std::size_t index, number value) {
    constexpr std::int64_t longest = 130;
    const std::int64_t most =
        shape_.extent_of(which_) != nullptr ? std::max(longest, items()[index]) : INT64_MAX;
    items()[index] = static_cast<std::int64_t>(std::clamp<number>(value, INT64_MIN, most));
  }

  /// One at which programs tend to change their course.
  number telling_number(std::span<const std::int64_t> constants) {
    if (const std::size_t symbols = shape_.variables[which_].symbols.size(); symbols > 0)
      return random_.one_in(2) ? any_item() : number{random_.below(symbols)};
    const number old = items()[at_];
    const number a = any_item();
    const number b = any_item();
    const number constant = constants.empty() ? a : constants[random_.below(constants.size())];
    const number power = number{1} << random_.below(random_.pick<std::size_t>({8, 32, 62}));
    const auto value = random_.pick<number>(
        {a, a, a + b, a - b, a * b, a * a, -old, 2 * old, old / 2, old + random_.between(-9, 9),
         random_.between(-2, 12), constant, constant, constant * random_.between(2, 9), power,
         random_.pick({INT64_MIN, INT64_MAX})});
    return value + random_.pick({0, 0, 0, -1, 1});
  }

  /// The indices of a list after a stretch is cut, repeated, reversed or moved.
  order new_order(std::size_t count) {
    order kept(count);
    std::iota(kept.begin(), kept.end(), 0);
    if (count == 0) return kept;
    const std::size_t length = random_.one_in(2) ? 1 : 1 + random_.below(count);
    const auto first = kept.begin() + std::ptrdiff_t(random_.below(count - length + 1));
    const order stretch(first, first + std::ptrdiff_t(length));
    const std::size_t kind = random_.below(5);
    if (kind == 0) std::reverse(first, first + std::ptrdiff_t(length));
    if (kind == 1 || kind == 2) kept.erase(first, first + std::ptrdiff_t(length));
    if (kind >= 2) {
      kept.insert(kept.begin() + std::ptrdiff_t(random_.below(kept.size() + 1)), stretch.begin(),
                  stretch.end());
    }
    return kept;
  }

  /// Puts `rows` of a column, and `cols` of each row or of one, in a new order. Null keeps the old.
  void reorder(std::size_t which, const order* rows, const order* cols,
               std::optional<std::size_t> only_row = {}) {
    const column old = std::exchange(scope_->columns[which], {});
    column& made = scope_->columns[which];
    for (std::size_t i = 0; old.rows() > 0 && i < (rows != nullptr ? rows->size() : old.rows());
         ++i) {
      const auto row = old.row(std::min(rows != nullptr ? (*rows)[i] : i, old.rows() - 1));
      if (cols == nullptr || row.empty() || only_row.value_or(i) != i) {
        made.items.insert(made.items.end(), row.begin(), row.end());
      } else {
        for (const std::size_t col : *cols)
          made.items.push_back(row[std::min(col, row.size() - 1)]);
      }
      if (!old.row_ends.empty()) made.row_ends.push_back(made.items.size());
    }
  }

  /// Changes the order and the number of a list's items, with all that has the same size.
  void rearrange() {
    const variable& picked = shape_.variables[which_];
    const std::optional<expression>& repeats = shape_.lines[picked.line].repeats;
    const bool is_across = picked.width && (!repeats || random_.one_in(2));
    if (!is_across && !repeats) return move_by(random_.between(1, 3));
    const column& held = scope_->columns[which_];
    const std::size_t row = random_.below(held.rows());
    const std::size_t count = is_across ? held.row(row).size() : held.rows();
    const order moved = new_order(count);
    const std::optional<std::size_t> size = (is_across ? picked.width : repeats)->last_name();
    if (size && !scope_->columns[*size].items.empty()) {
      std::vector<std::int64_t>& sizes = scope_->columns[*size].items;
      sizes[std::min(row, sizes.size() - 1)] += std::ssize(moved) - std::int64_t(count);
    }
    if (is_across && (!size || !shape_.is_single(*size)))
      return reorder(which_, nullptr, &moved, row);
    const auto follows = [&](const std::optional<expression>& extent) {
      return extent && (size ? extent->mentions(*size) : &extent == &repeats) ? &moved : nullptr;
    };
    for (std::size_t i = 0; i < shape_.variables.size(); ++i) {
      const variable& one = shape_.variables[i];
      reorder(i, follows(shape_.lines[one.line].repeats), follows(one.width));
    }
  }

  /// Copies a stretch of `source` over this list: from the same variable, or now and then another.
  void splice(const values& source) {
    const values& scope = scope_ == &input_ || source.cases.empty()
                              ? source
                              : source.cases[random_.below(source.cases.size())];
    const auto& from = scope.columns[random_.one_in(3) ? column_in(scope) : which_].items;
    if (from.empty()) return;
    const bool is_whole = random_.one_in(3);
    for (std::size_t i = is_whole ? 0 : at_, j = is_whole ? 0 : random_.below(from.size());
         i < items().size() && j < from.size();)
      set(i++, from[j++]);
  }

  /// Gives a stretch one value, or values that rise or fall evenly; or sorts the list.
  void fill(number value) {
    if (random_.one_in(5)) return std::sort(items().begin(), items().end());
    const number step = random_.pick({0, 0, 1, -1});
    const std::size_t end = at_ + 1 + random_.below(items().size() - at_);
    for (std::size_t i = random_.one_in(3) ? 0 : at_; i < end; ++i) set(i, value += step);
  }

  /// Keeps how the numbers stand to each other, and changes how large they are.
  void scale() {
    const auto factor = random_.pick<number>({1, 1, -1, 2, 3, 1000, 1'000'000});
    const number shift = factor == 1 ? number{any_item()} * random_.pick({-1, 1}) : 0;
    const std::size_t only = random_.one_in(2) ? which_ : SIZE_MAX;
    for (which_ = 0; which_ < scope_->columns.size(); ++which_) {
      const bool is_amount = !shape_.is_size(which_) && shape_.variables[which_].symbols.empty();
      if (!is_amount || (only != SIZE_MAX && which_ != only)) continue;
      for (std::size_t i = 0; i < items().size(); ++i) set(i, items()[i] * factor + shift);
    }
  }

  const declaration& shape_;
  values& input_;
  random_source& random_;
  values* scope_;
  std::size_t which_ = 0;
  std::size_t at_ = 0;
};

bool raise_large_numbers(const declaration& shape, values& scope) {
  bool has_any = false;
  for (values& one : scope.cases) has_any |= raise_large_numbers(shape, one);
  for (std::size_t which = 0; which < scope.columns.size(); ++which) {
    std::vector<std::int64_t>& items = scope.columns[which].items;
    const auto large = std::find_if(items.begin(), items.end(), [](std::int64_t item) {
      return arithmetic::magnitude(item) > 1'000'000;
    });
    if (large == items.end() || shape.is_size(which)) continue;
    std::fill(items.begin(), items.end(), *large < 0 ? INT64_MIN : INT64_MAX);
    has_any = true;
  }
  return has_any;
}

std::optional<values> legal_or_none(const declaration& shape, const values& rough) try {
  return legalised(shape, rough);
} catch (const limits_error&) {
  return std::nullopt;  // A size has become too large.
}

}  // namespace

std::optional<values> mutated(const declaration& shape, values start, random_source& random,
                              const material* bold) {
  for (std::size_t left = 1 + random.below(4); left > 0; --left) {
    if (bold == nullptr) disturb(shape, start, random);
    if (bold != nullptr) mutator{shape, start, random}.change(*bold);
    // At once, so that the rows of a size that has grown can be changed next.
    std::optional<values> legal = legal_or_none(shape, start);
    if (!legal || (bold != nullptr && random.one_in(3))) return legal;
    start = std::move(*legal);
  }
  return start;
}

std::optional<values> moved_by(const declaration& shape, values start, std::int64_t gap,
                               random_source& random) {
  mutator{shape, start, random}.move_by(gap);
  return legal_or_none(shape, start);
}

std::optional<values> grown(const declaration& shape, const values& start, std::int64_t step,
                            random_source& random) try {
  const std::uint64_t growing = random.one_in(3) ? UINT64_MAX : random.next();  // a bit for each
  const std::size_t manner = random.below(4);
  const wish_source wish = [&](const slot& at) -> std::int64_t {
    const bool in_case = shape.variables[at.variable].line >= shape.first_case_line;
    const values& scope =
        in_case && !start.cases.empty() ? start.cases[at.case_index % start.cases.size()] : start;
    const column& old = scope.columns[at.variable];
    const auto row =
        old.rows() == 0 ? std::span<const std::int64_t>{} : old.row(at.row % old.rows());
    if (row.empty())
      return manner == 0 ? at.allowed.least : random.between(at.allowed.least, at.allowed.most);
    const std::int64_t like = row[at.col % row.size()];
    const bool is_size = shape.is_size(at.variable);
    if (is_size && shape.is_single(at.variable) && (growing >> at.variable % 64) % 2 == 1)
      return std::min(like, INT64_MAX - step) + step;
    if (is_size || manner == 0 || (at.row < old.rows() && at.col < row.size())) return like;
    if (manner > 1) return random.between(at.allowed.least, at.allowed.most);
    return std::min(at.earlier.empty() ? like : at.earlier.back(), INT64_MAX - 1) + 1;
  };
  return build(shape, wish, leeway::nearest);
} catch (const limits_error&) {
  return std::nullopt;
}

std::optional<values> with_extremes(const declaration& shape, values start) {
  return raise_large_numbers(shape, start) ? legal_or_none(shape, start) : std::nullopt;
}

}  // namespace gyre::input
