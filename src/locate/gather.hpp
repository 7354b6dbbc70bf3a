// Makes a board of a flat array, or of one variable for each row.
#pragma once

#include "locate/follow.hpp"

namespace gyre::locate {

/// Leaves in each run only writes of whole boards. If the program keeps none but in containers of
/// numbers, those become one new variable, which joins `names`.
void gather_rows(std::vector<watched_run>& runs, std::vector<std::string>& names);

}  // namespace gyre::locate
