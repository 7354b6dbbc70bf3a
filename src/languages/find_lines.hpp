// Gives src/locate and src/fix their workshop: real compilers, the sandbox, and a backstop.
#pragma once

#include "languages/check_file.hpp"
#include "languages/solution.hpp"

namespace gyre::languages {

/// Adds to the report of a failed check as much as `options.hint` asks for.
/// Ctrl-C ends it early, with what it has found.
void find_lines(const solution& checked, const check::failed_case& failed,
                const check_options& options, report& result);

}  // namespace gyre::languages
