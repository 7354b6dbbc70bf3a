#include "input/shrinks.hpp"

#include <algorithm>
#include <numeric>
#include <set>

namespace gyre::input {
namespace {

/// Past so many items, they are changed in stretches and not one by one.
constexpr std::size_t few = 48;

struct slice {
  std::size_t first;
  std::size_t count;

  [[nodiscard]] bool holds(std::size_t index) const { return index - first < count; }
};

/// Stretches worth cutting from a list of `size`, longest first.
std::vector<slice> slices_of(std::size_t size, std::size_t least_left) {
  constexpr std::size_t most_places = 8;
  std::vector<slice> cuts;
  for (std::size_t count = size - std::min(size, least_left); count > 0;
       count = count == 3 ? 2 : count / 2) {
    const std::size_t room = size - count;
    const std::size_t gaps = std::min(room, count > 2 ? 1 : most_places);
    for (std::size_t gap = 0; gap <= gaps; ++gap)
      cuts.push_back({room - gap * room / std::max<std::size_t>(gaps, 1), count});
  }
  return cuts;
}

/// A minus sign makes a number a little harder to read. Sums stop short of overflowing.
std::int64_t plus_magnitude(std::int64_t sum, std::int64_t item) {
  constexpr std::int64_t huge = INT64_MAX / 4;
  return std::min(sum + 2 * std::abs(std::clamp(item, -huge, huge)) + (item < 0 ? 1 : 0), huge);
}

/// A small move towards 0. By ones, a long number would take millions of steps.
std::int64_t step_for(std::int64_t item) {
  constexpr std::int64_t longest_counted = 200;
  if (item > longest_counted || item < -longest_counted) return item / 8;
  return item < 0 ? -1 : 1;
}

bool is_counting(const std::vector<std::int64_t>& items) {
  std::int64_t next = 0;
  return std::all_of(items.begin(), items.end(), [&](std::int64_t item) { return item == ++next; });
}

/// What is left of a column without some rows and some columns, each item changed by `map`.
template <class Row, class Col, class Map>
column without(const column& old, Row drops_row, Col drops_col, Map map) {
  column kept;
  for (std::size_t row = 0; row < old.rows(); ++row) {
    if (drops_row(row)) continue;
    std::size_t col = 0;
    for (const std::int64_t item : old.row(row)) {
      if (!drops_col(col++)) kept.items.push_back(map(item));
    }
    if (!old.row_ends.empty()) kept.row_ends.push_back(kept.items.size());
  }
  return kept;
}

bool depends(const std::optional<expression>& extent, std::size_t size) {
  return extent && extent->mentions(size);
}

/// Lowers a size by `cut.count`, and takes that stretch out of everything that has the size.
void cut_along(const declaration& shape, values& scope, std::size_t size, slice cut,
               bool renumber) {
  const auto count = static_cast<std::int64_t>(cut.count);
  scope.columns[size].items.front() -= count;
  if (depends(shape.cases, size) && cut.first + cut.count <= scope.cases.size()) {
    const auto first = scope.cases.begin() + static_cast<std::ptrdiff_t>(cut.first);
    scope.cases.erase(first, first + count);
  }
  for (std::size_t which = size + 1; which < shape.variables.size(); ++which) {
    const variable& sized = shape.variables[which];
    const bool cuts_rows = depends(shape.lines[sized.line].repeats, size);
    const bool cuts_cols = depends(sized.width, size);
    const bool is_position =
        renumber && shape.bounds(size, which) && shape.extent_of(which) == nullptr;
    scope.columns[which] = without(
        scope.columns[which], [&](std::size_t row) { return cuts_rows && cut.holds(row); },
        [&](std::size_t col) { return cuts_cols && cut.holds(col); },
        [&](std::int64_t item) {
          return item - (is_position && item > std::int64_t(cut.first) ? count : 0);
        });
  }
}

/// Merges the two ends of some edges. A chain stays a chain, and a tree a tree.
void contract(const declaration& shape, values& scope, const list_rule& graph, std::size_t size,
              slice edges) {
  std::int64_t& nodes = scope.columns[size].items.front();
  const std::int64_t first = graph.least(std::vector<std::int64_t>(shape.variables.size(), nodes));
  const auto count = static_cast<std::size_t>(nodes);
  const auto index_of = [&](std::int64_t node) {
    return static_cast<std::size_t>(node) - static_cast<std::size_t>(first);
  };
  graphs::components merged{count};
  for (std::size_t edge = edges.first; edges.holds(edge); ++edge) {
    const auto end = [&](std::size_t side) {
      return std::min(index_of(scope.columns[graph.variables[side]].items[edge]), count - 1);
    };
    nodes -= merged.join(end(0), end(1)) ? 1 : 0;
  }
  std::vector<std::int64_t> numbers;
  for (std::int64_t next = first; numbers.size() < count;) {
    const std::size_t kept = merged.first_of(numbers.size());
    numbers.push_back(kept == numbers.size() ? next++ : numbers[kept]);
  }
  const expression& edge_count = *shape.size_of(graph);
  if (const auto name = edge_count.last_name();
      name && *name != size && !scope.columns[*name].items.empty())
    scope.columns[*name].items.front() -= static_cast<std::int64_t>(edges.count);
  for (std::size_t which = size + 1; which < shape.variables.size(); ++which) {
    const variable& sized = shape.variables[which];
    const auto dropper = [&](const std::optional<expression>& extent) {
      const bool has_edges = extent && extent->text == edge_count.text;
      return [&, has_edges, has_nodes = depends(extent, size)](std::size_t index) {
        return has_edges ? edges.holds(index)
                         : has_nodes && index < count && merged.first_of(index) != index;
      };
    };
    const bool is_node = shape.bounds(size, which) && shape.extent_of(which) == nullptr;
    scope.columns[which] =
        without(scope.columns[which], dropper(shape.lines[sized.line].repeats),
                dropper(sized.width), [&](std::int64_t item) {
                  return is_node && index_of(item) < count ? numbers[index_of(item)] : item;
                });
  }
}

class edit_lister {
 public:
  edit_lister(const declaration& shape, const values& scope, bool counts_up)
      : shape_(shape), scope_(scope), board_(shape.board()) {
    if (counts_up && board_ && !items(*board_).empty()) counted_ = board_;
    for (std::size_t i = 0; i < scope.columns.size(); ++i) {
      if (items(i).empty() || !shape.is_single(i) || !shape.is_size(i)) continue;
      (shape.counts_commands(i) ? counts_ : sides_).push_back(i);
    }
  }

  std::vector<edit> list(bool keep_work) {
    if (counted_) edits_.emplace_back(recounted([](values&) {}));
    add_contractions();
    for (const std::size_t count : counts_) add_cuts({count}, keep_work);
    if (sides_.size() > 1) add_cuts(sides_, keep_work);
    for (const std::size_t side : sides_) add_cuts({side}, keep_work);
    for (std::size_t i = 0; i < scope_.columns.size() && !keep_work; ++i) {
      const bool is_size = shape_.is_single(i) && shape_.extent_of(i) != nullptr;
      if (!items(i).empty() && !is_size && !(i == counted_ && is_counting(items(i))))
        add_smaller_items(i);
    }
    if (!keep_work) add_trades();
    if (!keep_work) add_joint_zeros();
    return std::move(edits_);
  }

 private:
  [[nodiscard]] const std::vector<std::int64_t>& items(std::size_t which) const {
    return scope_.columns[which].items;
  }

  [[nodiscard]] std::size_t value_of(std::size_t size) const {
    return static_cast<std::size_t>(std::max<std::int64_t>(items(size).front(), 0));
  }

  [[nodiscard]] edit recounted(edit change) const {
    return [change = std::move(change), board = *counted_](values& scope) {
      change(scope);
      std::iota(scope.columns[board].items.begin(), scope.columns[board].items.end(), 1);
    };
  }

  [[nodiscard]] edit cutting(const std::vector<std::size_t>& sizes, slice cut,
                             bool renumber) const {
    const edit change = [&shape = shape_, sizes, cut, renumber](values& scope) {
      for (const std::size_t size : sizes) cut_along(shape, scope, size, cut, renumber);
    };
    return counted_ && is_counting(items(*counted_)) ? recounted(change) : change;
  }

  void add_cuts(const std::vector<std::size_t>& sizes, bool keep_work) {
    std::size_t shortest = SIZE_MAX;
    for (const std::size_t size : sizes) shortest = std::min(shortest, value_of(size));
    const std::vector<expression>& bounds = shape_.variables[sizes.front()].judged.least;
    const std::int64_t least = bounds.empty() || bounds[0].last_name() ? 0 : bounds[0]({});
    // A quick run costs little, so a slow input's size is first sought from below.
    for (std::size_t left = 16; keep_work && 2 * left < shortest; left *= 4)
      edits_.push_back(cutting(sizes, {left, shortest - left}, false));
    for (const slice cut : slices_of(shortest, static_cast<std::size_t>(least))) {
      // A slow run is costly to try, and where the cut is made hardly changes its time.
      if (keep_work && cut.first + cut.count != shortest) continue;
      edits_.push_back(cutting(sizes, cut, false));
      if (!keep_work) edits_.push_back(cutting(sizes, cut, true));
    }
  }

  void add_contractions() {
    for (const list_rule& graph : shape_.list_rules) {
      const std::optional<std::size_t> size = graph.most.last_name();
      constexpr std::size_t most_nodes = 5'000'000;
      if (shape_.graph_with(graph.variables[0]) != &graph || !size || items(*size).empty() ||
          value_of(*size) == 0 || value_of(*size) > most_nodes)
        continue;
      for (const slice edges : slices_of(items(graph.variables[0]).size(), 0))
        edits_.emplace_back([&shape = shape_, &graph, size, edges](values& scope) {
          contract(shape, scope, graph, *size, edges);
        });
    }
  }

  /// A smaller board may need more commands to go wrong in the same way.
  void add_trades() {
    for (const std::size_t side : sides_) {
      for (const slice cut : slices_of(value_of(side), value_of(side) - 1)) {
        for (const std::size_t count : counts_) {
          for (const std::int64_t more : {1, 2, 4}) {
            edits_.emplace_back(
                [count, more, smaller = cutting({side}, cut, false)](values& scope) {
                  smaller(scope);
                  scope.columns[count].items.front() += more;
                });
          }
        }
      }
    }
  }

  /// Numbers that a condition ties together may be unable to get smaller one at a time.
  void add_joint_zeros() {
    for (const line& row : shape_.lines) {
      const auto is_tied = [&](std::size_t which) {
        return !shape_.variables[which].judged.conditions.empty() && !shape_.is_size(which);
      };
      if (std::none_of(row.variables.begin(), row.variables.end(), is_tied)) continue;
      edits_.emplace_back([&row](values& scope) {
        for (const std::size_t which : row.variables)
          std::fill(scope.columns[which].items.begin(), scope.columns[which].items.end(), 0);
      });
    }
  }

  template <class Map>
  void add_mapping(std::size_t which, slice part, Map map) {
    edits_.emplace_back([=](values& scope) {
      for (std::int64_t& item :
           std::span{scope.columns[which].items}.subspan(part.first, part.count))
        item = map(item);
    });
  }

  void add_smaller_items(std::size_t which) {
    const std::vector<std::int64_t>& old = items(which);
    const slice whole{0, old.size()};
    const std::set<std::int64_t> unique(old.begin(), old.end());
    const std::vector<std::int64_t> distinct(unique.begin(), unique.end());
    add_mapping(which, whole, [distinct](std::int64_t item) {
      return std::lower_bound(distinct.begin(), distinct.end(), item) - distinct.begin() + 1;
    });
    for (std::int64_t drop = std::max(distinct.back(), -1 - distinct.front()); drop > 0;
         drop /= 2) {
      add_mapping(which, whole, [drop](std::int64_t item) {
        return item < 0 ? std::min<std::int64_t>(item + drop, -1)
                        : std::max<std::int64_t>(item - drop, 0);
      });
    }
    if (distinct.front() > 0)
      add_mapping(which, whole,
                  [least = distinct.front()](std::int64_t item) { return item - least + 1; });
    add_mapping(which, whole, [](std::int64_t item) { return item - item / 2; });

    const auto plainer = [](std::int64_t item) {
      return std::set<std::int64_t>{0, 1, 2, item < 0 ? -1 : 3, item / 2, item - step_for(item)};
    };
    for (std::size_t i = 0; i < distinct.size() && distinct.size() <= few && old.size() > 1; ++i) {
      const std::int64_t value = distinct[i];
      if (value > 0) {
        add_mapping(which, whole,
                    [=](auto item) { return item >= value ? item - step_for(value) : item; });
      }
      for (const std::int64_t to : plainer(value))
        add_mapping(which, whole, [=](std::int64_t item) { return item == value ? to : item; });
    }
    if (old.size() > few) {
      for (const slice part : slices_of(old.size(), 0))
        add_mapping(which, part, [](std::int64_t) { return 0; });
      return;
    }
    for (std::size_t i = 0; i < old.size(); ++i) {
      for (const std::int64_t to : plainer(old[i]))
        add_mapping(which, {i, 1}, [to](std::int64_t) { return to; });
    }
  }

  const declaration& shape_;
  const values& scope_;
  std::optional<std::size_t> board_;
  std::optional<std::size_t> counted_;
  std::vector<std::size_t> sides_;
  std::vector<std::size_t> counts_;
  std::vector<edit> edits_;
};

}  // namespace

input_size size_of(const declaration& shape, const values& input, bool counts_up) {
  const std::optional<std::size_t> board = shape.board();
  input_size size{};
  bool has_commands = false;
  for (std::size_t which = 0; which < input.columns.size(); ++which) {
    const column& held = input.columns[which];
    const std::int64_t magnitude =
        std::accumulate(held.items.begin(), held.items.end(), std::int64_t{0}, plus_magnitude);
    if (which == board) {
      size[0] = std::ssize(held.items);
      size[2] = counts_up && is_counting(held.items) ? 0 : magnitude;
      size[4] = static_cast<std::int64_t>(held.rows());
    } else if (!shape.is_single(which) || shape.extent_of(which) == nullptr) {
      has_commands |= !shape.is_single(which);
      // A command of several numbers counts once.
      const bool leads = shape.lines[shape.variables[which].line].variables.back() == which;
      if (!shape.is_single(which) && leads) size[1] += std::ssize(held.items);
      // Of two kinds of row, that with fewer numbers is the plainer.
      const std::vector<std::size_t>& row = shape.lines[shape.variables[which].line].variables;
      const bool is_kind = row.front() == which &&
                           std::any_of(row.begin(), row.end(),
                                       [&](auto at) { return !shape.variables[at].kinds.empty(); });
      size[3] = std::min(size[3] + magnitude / (is_kind ? 2 : 1), INT64_MAX / 4);
    }
  }
  if (!has_commands) size[1] = size[3] / 2;
  for (const values& one : input.cases) {
    const input_size part = size_of(shape, one, counts_up);
    for (std::size_t i = 0; i < size.size(); ++i)
      size[i] = std::min(size[i] + part[i], INT64_MAX / 4);
    ++size[4];
  }
  return size;
}

std::vector<edit> shrinking_edits(const declaration& shape, const values& input, bool counts_up,
                                  bool keep_work) {
  std::vector<edit> edits = edit_lister{shape, input, counts_up}.list(keep_work);
  for (std::size_t i = 0; i < std::min(input.cases.size(), few); ++i) {
    for (edit& change : edit_lister{shape, input.cases[i], counts_up}.list(keep_work))
      edits.emplace_back([i, inner = std::move(change)](values& all) { inner(all.cases[i]); });
  }
  return edits;
}

}  // namespace gyre::input
