// The ways in which programs find and erase equal neighbours.
#pragma once

#include <cstddef>
#include <cstdint>

#include "problems/disks/model.hpp"

namespace gyre::disks {

/// Both ways, or one of the two.
inline constexpr std::size_t wrap_forms = 3;
inline constexpr std::size_t search_forms = 3;
inline constexpr std::size_t scanning_forms = 28;
inline constexpr std::size_t neighbour_forms = 6;

/// Erases as a program that follows `made` does, writing `gone`. Returns whether it saw a match.
bool erase_matches(grid& board, std::int64_t gone, const hypothesis& made);

}  // namespace gyre::disks
