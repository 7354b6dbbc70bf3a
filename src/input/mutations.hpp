// From one legal input to another that is much like it.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "input/variations.hpp"

namespace gyre::input {

/// What a bold mutation draws on.
struct material {
  const values& other;  ///< an input to take stretches from
  const input::constants& constants;
};

/// `start` after a few changes; nothing if they lead to no legal input. Without `bold`, they are
/// all small. With it, lists also grow, are cut, reordered and spliced, and numbers jump.
std::optional<values> mutated(const declaration& shape, values start, random_source& random,
                              const material* bold = nullptr);

/// `start` with a number or a list moved by `gap`, up or down. That closes the gap between the two
/// sides of a comparison, if one of them is a sum with that number in it.
std::optional<values> moved_by(const declaration& shape, values start, std::int64_t gap,
                               random_source& random);

/// `start` with one of its sizes, or all, raised by up to `step`. What it had stays, and the new
/// items are random, repeat the old ones, or go on from the last.
std::optional<values> grown(const declaration& shape, const values& start, std::int64_t step,
                            random_source& random);

/// `start` with each variable that holds a large number at its limit; nothing if it has none.
std::optional<values> with_extremes(const declaration& shape, values start);

}  // namespace gyre::input
