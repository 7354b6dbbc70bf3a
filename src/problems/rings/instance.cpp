#include "problems/rings/instance.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <gyre/rings.hpp>

namespace gyre::rings {
namespace {

/// Sides to try in place of `side`: ever smaller cuts, and the few smallest sides.
std::vector<std::size_t> smaller_sides(std::size_t side) {
  std::vector<std::size_t> sides{side};
  for (std::size_t cut = side - 2; cut > 0; cut /= 2) sides.push_back(side - cut);
  for (const std::size_t small : {side - 2, std::size_t{3}, std::size_t{4}, std::size_t{6}}) {
    if (small >= 2 && small < side) sides.push_back(small);
  }
  return sides;
}

std::vector<std::int64_t> smaller_steps(std::int64_t steps, const grid& cells) {
  std::vector<std::int64_t> choices{1, 2, 3};
  for (const ring ring : {rings_of(cells).front(), rings_of(cells).back()}) {
    const auto length = static_cast<std::int64_t>(ring.length());
    choices.insert(choices.end(), {length, steps % length, steps % length + length});
  }
  for (std::int64_t cut = steps / 2; cut > 0; cut /= 2) choices.push_back(steps - cut);
  std::erase_if(choices, [&](std::int64_t choice) { return choice < 1 || choice >= steps; });
  std::sort(choices.begin(), choices.end());
  return choices;
}

}  // namespace

std::vector<ring> rings_of(const grid& cells) {
  std::vector<ring> rings;
  for (std::size_t depth = 0; depth < detail::ring_count(cells.rows, cells.cols); ++depth) {
    rings.push_back(ring::of(cells.rows, cells.cols, depth));
  }
  return rings;
}

std::vector<std::int64_t> unrolled(const grid& cells, ring ring) {
  std::vector<std::int64_t> numbers(ring.length());
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    numbers[i] = cells.at(ring.position(i).row, ring.position(i).col);
  }
  return numbers;
}

instance_ptr make_instance(grid cells, std::int64_t steps) {
  return std::make_shared<const ring_instance>(std::move(cells), steps);
}

grid ring_instance::turned(std::int64_t steps) const {
  grid result = cells_;
  rotate_rings(result.view(), steps);
  return result;
}

std::string ring_instance::text() const {
  return fmt::format("{} {} {}\n{}", cells_.rows, cells_.cols, steps_,
                     lines_text(cells_.cells, cells_.cols));
}

std::string ring_instance::answer() const { return lines_text(turned(steps_).cells, cells_.cols); }

message ring_instance::describe() const {
  return message{"rings.instance", {{"rows", cells_.rows}, {"cols", cells_.cols}, {"R", steps_}}};
}

instance_size ring_instance::size() const {
  const bool counts_up = cells_ == grid::counting(cells_.rows, cells_.cols);
  return {std::ssize(cells_.cells), steps_, counts_up ? 0 : cells_.sum(),
          static_cast<std::int64_t>(cells_.rows)};
}

std::vector<lazy_instance> ring_instance::shrinks(bool keep_work) const {
  const auto self = std::static_pointer_cast<const ring_instance>(shared_from_this());
  const std::size_t rows = cells_.rows;
  const std::size_t cols = cells_.cols;
  const bool counts_up = cells_ == grid::counting(rows, cols);
  std::vector<lazy_instance> smaller;
  const auto add = [&](auto edit, std::int64_t steps) {
    smaller.emplace_back([self, edit, steps] { return make_instance(edit(self->cells_), steps); });
  };
  const auto add_counting = [&](std::size_t new_rows, std::size_t new_cols, std::int64_t steps) {
    add([=](const grid&) { return grid::counting(new_rows, new_cols); }, steps);
  };
  if (!counts_up) add_counting(rows, cols, steps_);

  std::vector<std::pair<std::size_t, std::size_t>> shapes;
  for (const std::size_t new_rows : smaller_sides(rows)) {
    for (const std::size_t new_cols : smaller_sides(cols)) {
      if (is_legal_shape(new_rows, new_cols)) shapes.emplace_back(new_rows, new_cols);
    }
  }
  std::stable_sort(shapes.begin(), shapes.end(),
                   [](auto a, auto b) { return a.first * a.second < b.first * b.second; });
  for (const auto& shape : shapes) {
    const std::size_t new_rows = shape.first;
    const std::size_t new_cols = shape.second;
    if (counts_up) {
      add_counting(new_rows, new_cols, steps_);
      // What goes wrong at one lap of this grid may go wrong at one lap of a smaller one.
      const auto lap = static_cast<std::int64_t>(ring::of(new_rows, new_cols, 0).length());
      if (!keep_work && lap < steps_) add_counting(new_rows, new_cols, lap);
      continue;
    }
    for (const bool from_end : {true, false}) {
      add(
          [=](const grid& cells) {
            return cells.without_rows(from_end ? new_rows : 0, rows - new_rows)
                .without_cols(from_end ? new_cols : 0, cols - new_cols);
          },
          steps_);
    }
  }
  if (keep_work) return smaller;

  for (const std::int64_t steps : smaller_steps(steps_, cells_)) add(std::identity{}, steps);
  if (counts_up) return smaller;
  add([](const grid& cells) { return cells.ranked(); }, steps_);
  for (const slice cut : slices_to_cut(cells_.cells.size(), 1)) {
    for (const std::int64_t divisor : {max_cell, std::int64_t{10}, std::int64_t{2}}) {
      add(
          [=](grid cells) {
            for (std::int64_t& cell : std::span{cells.cells}.subspan(cut.first, cut.count)) {
              cell = (cell + divisor - 1) / divisor;
            }
            return cells;
          },
          steps_);
    }
  }
  return smaller;
}

}  // namespace gyre::rings
