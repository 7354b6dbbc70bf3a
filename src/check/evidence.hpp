// The bar that a fitted mistake must clear to be named. A wrong name is worse than none.
#pragma once

#include <span>

#include "check/fit.hpp"

namespace gyre::check {

/// Whether making mistake `which`, on top of the rest of `made`, changes what `input` predicts.
bool tells_apart(const instance& input, const hypothesis& made, std::size_t which);

/// Whether `seen` shows mistake `which` at work, just as `assumed` says.
bool shows(const observation& seen, const theory& assumed, std::size_t which,
           enum mistake::kind kind);

/// Whether the observations bear out mistake `which`. Only those from `first_fresh` on, which came
/// after it was first suspected, count in its favour; all of them count against it.
bool is_borne_out(std::span<const observation> seen, std::size_t first_fresh, const theory& assumed,
                  std::size_t which, std::span<const mistake> mistakes);

/// Whether part `which` of `assumed` is borne out, and `assumed` predicted every observation.
bool is_flawless(std::span<const observation> seen, std::size_t first_fresh, const theory& assumed,
                 std::size_t which);

/// Whether the program was mostly right where mistake `which` would have made it wrong, and
/// failed there not much more often than elsewhere.
bool is_ruled_out(std::span<const observation> seen, const theory& assumed, std::size_t which,
                  const mistake& about);

}  // namespace gyre::check
