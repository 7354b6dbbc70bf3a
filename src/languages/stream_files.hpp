#pragma once

#include <optional>

#include "languages/solution.hpp"

namespace gyre::languages {

/// If the program needs files in place of its standard streams, gives `checked` links that stand
/// in for them, and returns the note on that. A name in the source may be dead code or a log, so
/// only runs decide.
std::optional<note> provide_stream_files(solution& checked, const program& built);

}  // namespace gyre::languages
