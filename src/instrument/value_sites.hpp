// The variables and items that get a value at a statement, and can be read again there.
#pragma once

#include <vector>

#include "syntax/code.hpp"

namespace gyre::instrument {

/// Those that `statement` assigns, counts, reads from the input, or calls a method of.
std::vector<const syntax::node*> set_by(const syntax::code& program, const syntax::node& statement);

/// The variables of the loop or the parameters of the function whose body `statement` starts.
std::vector<const syntax::node*> set_before(const syntax::code& program,
                                            const syntax::node& statement);

}  // namespace gyre::instrument
