#include "input/generate.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

#include "input/builder.hpp"
#include "input/graph_shapes.hpp"

namespace gyre::input {
namespace {

bool has_names(const std::vector<expression>& bounds) {
  return std::any_of(bounds.begin(), bounds.end(), [](auto& one) { return one.last_name(); });
}

/// Up to `count` values of the range, from 1 upwards or else as near zero as it allows.
range near_zero(range allowed, std::int64_t count) {
  if (allowed.most < 0)
    return {allowed.least + count > allowed.most ? allowed.least : allowed.most + 1 - count,
            allowed.most};
  const std::int64_t least = std::max(allowed.least, -count / 2);
  return {least, allowed.most - count < least ? allowed.most : least + count - 1};
}

std::int64_t bits_of(range allowed) {
  const auto half = static_cast<std::uint64_t>(allowed.most / 2 - allowed.least / 2);
  return std::min<std::int64_t>(static_cast<std::int64_t>(std::bit_width(half)), 60);
}

class wish_maker {
 public:
  wish_maker(const declaration& shape, const recipe& wanted, random_source& random)
      : shape_(shape), wanted_(wanted), random_(random), board_(shape.board()) {
    for (std::size_t i = 0; i < shape.variables.size(); ++i)
      is_size_.push_back(shape.is_size(i) && shape.variables[i].spelling.decimals == 0);
    const auto is_decimal = [](const variable& one) { return one.spelling.decimals > 0; };
    if (std::any_of(shape.variables.begin(), shape.variables.end(), is_decimal))
      zeros_ = random.pick<std::size_t>({0, 0, 1, 18});
  }

  std::int64_t operator()(slot at) {
    if (is_size_[at.variable]) return size(at);
    if (const list_rule* graph = shape_.graph_with(at.variable)) return edge_end(at, *graph);
    const variable& named = shape_.variables[at.variable];
    // Small decimals should not all be hundredths, nor all whole.
    if (named.spelling.decimals > 0 && !std::exchange(is_rounding_, true)) return rounded(at);
    is_rounding_ = false;
    for (const auto& [name, part] : wanted_.narrowed) {
      if (name == named.name) at.allowed = part;
    }
    if (at.variable == board_) return item(at, wanted_.board);
    if (wanted_.rest == flavour::chain) return link(at);
    // Positions and kinds of command are all worth trying, however small the numbers should be.
    const bool is_choice = has_names(named.judged.most) || has_names(named.implied.most) ||
                           at.allowed.most / 2 - at.allowed.least / 2 < 8;
    const bool keeps_small = wanted_.rest == flavour::low || wanted_.rest == flavour::small;
    if (!named.judged.allowed.empty() && wanted_.rest != flavour::equal)
      return named.judged.allowed[random_.below(named.judged.allowed.size())];
    return item(at, is_choice && keeps_small ? flavour::uniform : wanted_.rest);
  }

 private:
  std::int64_t rounded(slot at) {
    std::int64_t unit = 1;
    for (std::size_t zeros = std::min(zeros_, shape_.variables[at.variable].spelling.decimals);
         zeros > 0; --zeros)
      unit *= 10;
    at.allowed = {at.allowed.least / unit, at.allowed.most / unit};
    const std::int64_t item = (*this)(at);
    return at.allowed.admits(item) ? item * unit : item;
  }

  std::int64_t edge_end(const slot& at, const list_rule& graph) {
    const std::size_t index = at.row + at.col;
    const bool is_first_end = at.variable == graph.variables[0];
    if (index == 0 && is_first_end) {
      const auto is_directed = [&](const list_rule& rule) {
        return rule.variables == graph.variables && rule.limit->name == "acyclic";
      };
      edges_ = edges_of(
          shape_of_graph(), at.allowed, at.rows * at.cols,
          std::any_of(shape_.list_rules.begin(), shape_.list_rules.end(), is_directed), random_);
    }
    return index < edges_.size() ? edges_[index][is_first_end ? 0 : 1] : within(at.allowed);
  }

  /// The flavours that the largest inputs have give each hard shape its turn.
  graph_shape shape_of_graph() {
    if (wanted_.rest == flavour::chain) return graph_shape::plain_chain;
    if (wanted_.rest == flavour::highest) return graph_shape::chain;
    if (wanted_.rest == flavour::lowest) return graph_shape::star;
    if (wanted_.rest == flavour::zero) return graph_shape::caterpillar;
    return static_cast<graph_shape>(
        std::min<std::int64_t>(random_.between(1, 10), std::int64_t(graph_shape::loose)));
  }

  std::int64_t size(const slot& at) {
    if (wanted_.only.value_or(at.variable) != at.variable) return at.allowed.least;
    const bool is_count = shape_.counts_commands(at.variable);
    range extents = is_count ? wanted_.commands : wanted_.side;
    if (is_count && wanted_.frugal)
      extents.most = std::min(extents.most, std::max<std::int64_t>(at.allowed.most / 2, 3));
    if (!is_count && wanted_.square && side_) extents = {*side_, *side_};
    const std::int64_t most = largest_within(at, extents.most);
    const std::int64_t chosen =
        random_.between(std::min(largest_within(at, extents.least), most), most);
    if (!is_count) side_ = extent(at, chosen);
    return chosen;
  }

  [[nodiscard]] std::int64_t extent(const slot& at, std::int64_t value) const {
    const expression* const size = shape_.extent_of(at.variable);
    if (size == nullptr) return value;
    std::vector<std::int64_t> names(at.names.begin(), at.names.end());
    std::replace(names.begin(), names.end(), 0, 1);  // those not read yet
    names[at.variable] = value;
    return (*size)(names);
  }

  [[nodiscard]] std::int64_t largest_within(const slot& at, std::int64_t most) const {
    range left = at.allowed;
    while (left.least < left.most) {
      const std::int64_t middle = std::midpoint(left.most, left.least);
      left = extent(at, middle) <= most ? range{middle, left.most} : range{left.least, middle - 1};
    }
    return left.least;
  }

  /// The size that bounds a position, such as the N of a graph's u.
  [[nodiscard]] std::optional<std::size_t> size_over(std::size_t position) const {
    const variable& bounded = shape_.variables[position];
    for (const constraints* rules : {&bounded.judged, &bounded.implied}) {
      for (const expression& bound : rules->most) {
        if (bound.last_name() && shape_.is_single(*bound.last_name())) return bound.last_name();
      }
    }
    return std::nullopt;
  }

  [[nodiscard]] std::int64_t link(const slot& at) const {
    const std::optional<std::size_t> size = size_over(at.variable);
    if (!size) return at.allowed.most;
    const std::size_t before = at.variable - 1;
    const bool is_second = shape_.variables[before].line == shape_.variables[at.variable].line &&
                           size_over(before) == size;
    if (is_second && shape_.is_single(at.variable)) return at.allowed.most;
    if (is_second) return std::min(at.names[before], at.allowed.most - 1) + 1;
    const auto step = static_cast<std::int64_t>(at.row + at.col);
    return std::min(at.allowed.least, INT64_MAX - step) +
           step % (std::max<std::int64_t>(at.names[*size], 2) - 1);
  }

  std::int64_t within(range allowed) { return random_.between(allowed.least, allowed.most); }

  std::int64_t item(const slot& at, flavour taste) {
    const range all = at.allowed;
    const std::size_t index = at.earlier.size();
    const auto spread = [&](std::size_t place) {
      const auto width =
          static_cast<std::uint64_t>(all.most) - static_cast<std::uint64_t>(all.least);
      const std::size_t count = std::max(at.rows * at.cols, place + 1);
      const std::uint64_t step = width >= count ? width / count * place : width * place / count;
      return static_cast<std::int64_t>(static_cast<std::uint64_t>(all.least) + step);
    };
    switch (taste) {
      case flavour::low:
        return within(near_zero(all, low_values_));
      case flavour::small:
        return within(near_zero(all, 9));
      case flavour::scaled:
        if (scale_ == 0) scale_ = random_.between(1, 64);
        return within(near_zero(all, std::int64_t{2} << (bits_of(all) * scale_ / 64)));
      case flavour::counting:
        return all.admits(1) && all.admits(static_cast<std::int64_t>(at.rows * at.cols))
                   ? static_cast<std::int64_t>(index) + 1
                   : within(all);
      case flavour::equal:
        return index > 0 ? at.earlier.front() : within(all);
      case flavour::rising:
        return spread(index);
      case flavour::nearly_sorted:
        return random_.one_in(at.rows * at.cols / 2 + 1) ? within(all) : spread(index);
      case flavour::falling:
        return spread(at.rows * at.cols - std::min(index + 1, at.rows * at.cols));
      case flavour::negative:
        return within({all.least, all.least < 0 ? std::min<std::int64_t>(all.most, -1) : all.most});
      case flavour::extremes:
        if (all.least == all.most) return all.least;
        return random_.pick(
            {all.least, all.least, all.least + 1, all.most - 1, all.most, all.most});
      case flavour::highest:
        return all.most;
      case flavour::lowest:
        return all.least;
      case flavour::zero:
        return 0;
      case flavour::chain:
        return link(at);
      case flavour::glued:
        return random_.pick<std::int64_t>({1, 1, 11, 11, 111, 2, 12, 21});
      case flavour::sparse:
        return random_.one_in(6) ? within(near_zero(all, 9)) : near_zero(all, 1).least;
      case flavour::patches:
        if (index == 0 || random_.one_in(12)) return within(all);
        return at.earlier[index - (index >= at.cols && random_.one_in(2) ? at.cols : 1)];
      case flavour::uniform:
        break;
    }
    return within(all);
  }

  const declaration& shape_;
  const recipe& wanted_;
  random_source& random_;
  std::optional<std::size_t> board_;
  std::vector<bool> is_size_;
  std::int64_t low_values_ = random_.between(2, 3);
  std::optional<std::int64_t> side_;
  item_rows edges_;
  std::size_t zeros_ = 0;  ///< that end each decimal
  bool is_rounding_ = false;
  std::int64_t scale_ = 0;  ///< in 64ths of a range's bits
};

/// Sizes that the rest of the limits cannot fill, such as more distinct pairs than there are, are
/// made again as large as they were seen to work.
std::optional<values> generate_once(const declaration& shape, const recipe& wanted, leeway freedom,
                                    random_source& random, dead_end& where, bool& was_lowered) {
  constexpr std::size_t most_cuts = 12;
  const random_source start = random;
  std::vector<dead_end> cuts;
  do {
    random = start;
    wish_maker usual{shape, wanted, random};
    const wish_source wish = [&](const slot& at) {
      std::int64_t item = usual(at);
      for (const dead_end& cut : cuts) {
        const bool is_shared =
            cut.is_too_large || shape.variables[at.variable].line < shape.first_case_line;
        if (cut.size == at.variable && (is_shared || cut.case_index == at.case_index))
          item = std::min(item, cut.reached);
      }
      return item;
    };
    if (std::optional<values> input = build(shape, wish, freedom, &where, &random)) return input;
    was_lowered |= where.is_too_large;
    const bool is_futile = !cuts.empty() && cuts.back().size == where.size &&
                           cuts.back().case_index == where.case_index &&
                           cuts.back().reached <= where.reached;
    if (is_futile) break;
    cuts.push_back(where);
  } while (where.size && cuts.size() < most_cuts);
  return std::nullopt;
}

std::optional<values> generate_loosening(const declaration& shape, const recipe& wanted,
                                         random_source& random, dead_end& where,
                                         bool& was_lowered) {
  recipe loosened = wanted;
  for (std::int64_t tries = 1; tries <= 60; ++tries) {
    const leeway freedom = tries % 3 == 1 ? leeway::nearest : leeway::with_room;
    if (std::optional<values> input =
            generate_once(shape, loosened, freedom, random, where, was_lowered))
      return input;
    // Each such try is slow, so the next is a small one. If that fails too, all inputs are too
    // large.
    if (where.is_too_large && tries > 9) break;
    if (where.is_too_large) tries = 9;
    // Limits that tie the numbers together may rule out the very sizes that were asked for.
    if (tries % 3 != 0) continue;
    const auto widened = [&](range old) {
      const std::int64_t asked = tries <= 6 ? old.most : std::min<std::int64_t>(old.most, 4);
      return range{0, std::max(asked, tries * tries / 4)};
    };
    loosened = {widened(wanted.side), widened(wanted.commands)};
  }
  return std::nullopt;
}

std::size_t items_in(const values& input) {
  std::size_t count = 0;
  for (const column& held : input.columns) count += held.items.size();
  for (const values& one : input.cases) count += items_in(one);
  return count;
}

}  // namespace

bool is_too_large(const declaration& shape) {
  random_source random{0};
  bool was_lowered = false;
  generate(shape, {{INT64_MAX, INT64_MAX}, {INT64_MAX, INT64_MAX}}, random, &was_lowered);
  return was_lowered;
}

bool may_exceed(const declaration& shape, std::size_t count) {
  random_source random{0};
  for (const std::int64_t size :
       std::array<std::int64_t, 6>{30, 200, 1000, 5000, 25'000, INT64_MAX}) {
    if (items_in(generate(shape, {{size, size}, {size, size}}, random)) > count) return true;
  }
  return false;
}

values generate(const declaration& shape, const recipe& wanted, random_source& random,
                bool* was_lowered) {
  dead_end where;
  bool is_lowered = false;
  std::optional<values> input = generate_loosening(shape, wanted, random, where, is_lowered);
  // The last resort is always the same, so limits that gave one input give one every time.
  random_source fixed{0};
  if (!input) input = generate_loosening(shape, {{0, 4}, {0, 4}}, fixed, where, is_lowered);
  if (was_lowered != nullptr) *was_lowered = is_lowered;
  if (input) return std::move(*input);
  if (where.is_too_large)
    throw limits_error(where.variable, message{"declared.too-large", {{"most", most_items}}});
  throw limits_error(where.variable, message{"declared.unsatisfiable",
                                             {{"word", shape.variables[where.variable].name}}});
}

}  // namespace gyre::input
