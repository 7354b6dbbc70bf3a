#include "problems/rings/model.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <optional>

#include "problems/rings/overwrites.hpp"

namespace gyre::rings {
namespace {

enum shared_form { outer_length_only = 1, outer_then_own, carried_inward };
enum miscount_form { one_more = 1, one_fewer, always_one };
enum stray_form { by_area = 1, by_four, by_rows, by_cols };
enum skip_form { outer_ring_only = 1, not_the_innermost, not_the_outermost };

/// What a program does with a shift that its ring's length does not bound.
enum overlong_form {
  steps_unreduced = 1,
  slices_past_the_end,
  indexes_by_its_modulus,
  loops_to_its_modulus,
};

/// A miscounted length is the true one plus `extra`, plus `per_depth` for each ring further in.
struct length_error {
  std::int64_t extra;
  std::int64_t per_depth;
};
constexpr std::array<length_error, 15> length_errors{{{0, 4},
                                                      {4, 0},
                                                      {0, 6},
                                                      {2, 0},
                                                      {-4, 0},
                                                      {1, 0},
                                                      {-1, 0},
                                                      {-2, 0},
                                                      {3, 0},
                                                      {0, 2},
                                                      {0, 7},
                                                      {0, -4},
                                                      {0, -8},
                                                      {4, 4},
                                                      {8, 0}}};
enum other_length_form { ring_area = length_errors.size() + 1, half_length };

std::int64_t believed_length(const grid& cells, std::size_t depth, std::size_t form) {
  const ring ring = ring::of(cells.rows, cells.cols, depth);
  const auto length = static_cast<std::int64_t>(ring.length());
  if (form == 0) return length;
  if (form == ring_area) return static_cast<std::int64_t>(ring.height * ring.width);
  if (form == half_length) return length / 2;
  const length_error error = length_errors[form - 1];
  return length + error.extra + error.per_depth * static_cast<std::int64_t>(depth);
}

bool is_skipped(std::size_t depth, std::size_t rings, std::size_t form) {
  return (form == outer_ring_only && depth > 0) ||
         (form == not_the_innermost && depth + 1 == rings) ||
         (form == not_the_outermost && depth == 0);
}

bool is_at_risk(const grid& cells, const hypothesis& made) {
  const std::size_t sides = made[assumes_square];  // bit 0: wide grids; bit 1: tall grids
  return counted_rings(cells, made[ring_count]) > detail::ring_count(cells.rows, cells.cols) ||
         ((sides & 1U) != 0 && cells.cols > cells.rows) ||
         ((sides & 2U) != 0 && cells.rows > cells.cols);
}

/// For each index of the ring, the index whose number ends up there; nothing if the program
/// runs off its array.
std::optional<source_map> ring_sources(ring ring, ring_plan plan, const hypothesis& made) {
  const std::size_t length = ring.length();
  const bool clockwise = made[wrong_direction] != 0;
  const auto steps = static_cast<std::size_t>(plan.steps);
  if (made[overwritten_cell] != 0) {
    return overwriting_turn(ring, steps, clockwise, made[overwritten_cell]);
  }
  const std::size_t style = made[overlong_shift];
  const bool by_modulus = style == indexes_by_its_modulus || style == loops_to_its_modulus;
  const std::size_t modulus = by_modulus ? static_cast<std::size_t>(plan.modulus) : length;
  if (modulus > length && (style == loops_to_its_modulus || steps % modulus != 0)) {
    return std::nullopt;
  }
  source_map sources(length);
  std::iota(sources.begin(), sources.end(), 0);
  if (style == slices_past_the_end && steps >= length) return sources;
  const std::size_t shift = clockwise ? modulus - steps % modulus : steps;
  for (std::size_t i = 0; i < (style == loops_to_its_modulus ? modulus : length); ++i) {
    sources[i] = (i + shift) % modulus;
  }
  return sources;
}

}  // namespace

std::span<const mistake> modelled_mistakes() {
  static constexpr std::array<mistake, 10> mistakes{{
      {"shared-modulus", carried_inward},
      {"wrong-ring-length", half_length},
      {"wrong-direction"},
      {"ring-count", 3, mistake::kind::regional},
      {"assumes-square", 3, mistake::kind::regional},
      {"overwritten-cell", overwrite_forms},
      {"miscounted-steps", always_one, mistake::kind::rival},
      {"skipped-rings", not_the_outermost, mistake::kind::rival},
      {"stray-modulus", by_cols, mistake::kind::rival},
      {"overlong-shift", loops_to_its_modulus, mistake::kind::style},
  }};
  return mistakes;
}

std::size_t counted_rings(const grid& cells, std::size_t form) {
  const std::array<std::size_t, 4> sides{std::min(cells.rows, cells.cols), cells.cols, cells.rows,
                                         std::max(cells.rows, cells.cols)};
  return sides[form] / 2;
}

ring_plan plan_ring(const grid& cells, std::int64_t steps, std::size_t depth,
                    const hypothesis& made) {
  const auto length_at = [&](std::size_t at) {
    return believed_length(cells, at, made[wrong_ring_length]);
  };
  const std::size_t shared = made[shared_modulus];
  const std::int64_t modulus = length_at(shared == outer_length_only ? 0 : depth);
  if (std::min(modulus, length_at(0)) <= 0) return {0, 0};
  if (const std::size_t stray = made[stray_modulus]; stray != 0) {
    const std::array<std::size_t, by_cols> moduli{cells.cells.size(), 4, cells.rows, cells.cols};
    steps %= static_cast<std::int64_t>(moduli[stray - 1]);
  }
  if (shared != 0) steps %= length_at(0);
  for (std::size_t outer = 1; shared == carried_inward && outer < depth; ++outer) {
    steps %= std::max<std::int64_t>(length_at(outer), 1);
  }
  if (made[overlong_shift] != steps_unreduced) steps %= modulus;
  const std::array<std::int64_t, 4> counted{steps, steps + 1, std::max<std::int64_t>(steps - 1, 0),
                                            1};
  return {modulus, counted[made[miscounted_steps]]};
}

prediction ring_instance::predict(const hypothesis& made) const {
  prediction result{prediction::kind::numbers, cells_.cells, is_at_risk(cells_, made)};
  const std::vector<ring> rings = rings_of(cells_);
  for (const ring ring : rings) {
    if (is_skipped(ring.depth, rings.size(), made[skipped_rings])) continue;
    const ring_plan plan = plan_ring(cells_, steps_, ring.depth, made);
    const auto sources = plan.modulus > 0 ? ring_sources(ring, plan, made) : std::nullopt;
    if (!sources) return {prediction::kind::undefined, {}, result.at_risk};
    for (std::size_t i = 0; i < ring.length(); ++i) {
      const cell_position to = ring.position(i);
      const cell_position from = ring.position((*sources)[i]);
      result.numbers[to.row * cells_.cols + to.col] = cells_.at(from.row, from.col);
    }
  }
  return result;
}

}  // namespace gyre::rings
