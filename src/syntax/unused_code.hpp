// The parts of a long template that a program never uses.
#pragma once

#include <set>

#include "syntax/tree.hpp"

namespace gyre::syntax {

inline bool is_class(const node& one) {
  return is_among(one.kind, "class_definition class_declaration struct_specifier");
}

/// The offsets of the functions and classes that no code in use mentions by name. It may miss a
/// call, such as one by reflection, so these are only left unwatched and are never removed.
std::set<std::size_t> unused_definitions(const node& root);

}  // namespace gyre::syntax
