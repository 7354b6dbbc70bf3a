// What a written type says of a value.
#pragma once

#include "syntax/code.hpp"

namespace gyre::syntax {

/// Sets the depth, the sort of item and the width of `one`, from its type and its declarator.
void read_type(variable& one, const node& declarator);

/// What a function with this type returns.
sort sort_returned(const node& type);

}  // namespace gyre::syntax
