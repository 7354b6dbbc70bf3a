// The ways in which a turn done in place loses a number.
#pragma once

#include <cstddef>
#include <vector>

#include "problems/rings/instance.hpp"

namespace gyre::rings {

/// For each index of a ring, the index whose number ends up there.
using source_map = std::vector<std::size_t>;

inline constexpr std::size_t overwrite_forms = 15 + 4 + 16 + 15 + 8 + 8;

/// What `steps` steps do to a ring, in a form from 1 to overwrite_forms.
source_map overwriting_turn(ring ring, std::size_t steps, bool clockwise, std::size_t form);

}  // namespace gyre::rings
