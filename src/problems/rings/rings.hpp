// What the files of the rings share.
#pragma once

#include "problems/problem.hpp"
#include "problems/ring_turn.hpp"

namespace gyre::rings {

inline std::int64_t steps_of(const instance& input) { return input["R"].front(); }

/// The two problems differ only in this.
inline std::int64_t max_steps(const problem& owner) {
  return owner.shape().variables[owner.shape().index_of("R")].judged.most.front()({});
}

/// Outermost first.
std::vector<ring> rings_of(const grid& cells);

/// "the inner ring" and the like.
message ring_name(ring ring, const grid& cells);

std::vector<family> aimed_families(const problem& owner);
instance_ptr probe(const problem& owner, random_source& random);
std::vector<lazy_instance> lap_shrinks(const instance& input);
std::vector<message> examine(const instance& input, std::span<const std::int64_t> printed,
                             const prober& probe);
std::vector<finding> detect_single_steps(const problem& owner, const symptoms& seen);
lesson in_place_lesson();

}  // namespace gyre::rings
