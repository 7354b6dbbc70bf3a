// A ring turner that can make every known mistake, alone or together.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "problems/rings/instance.hpp"

namespace gyre::rings {

/// Indices into a hypothesis, in the order of modelled_mistakes().
enum mistake_index : std::size_t {
  shared_modulus,
  wrong_ring_length,
  wrong_direction,
  ring_count,
  assumes_square,
  overwritten_cell,
  miscounted_steps,
  skipped_rings,
  stray_modulus,
  overlong_shift,
};

std::span<const mistake> modelled_mistakes();

/// How a mistaken program sets about one ring.
struct ring_plan {
  std::int64_t modulus;  ///< what it takes the ring's length to be
  std::int64_t steps;    ///< how many it then makes
};

ring_plan plan_ring(const grid& cells, std::int64_t steps, std::size_t depth,
                    const hypothesis& made);

/// How many rings a program with this form of `ring_count` turns.
std::size_t counted_rings(const grid& cells, std::size_t form);

}  // namespace gyre::rings
