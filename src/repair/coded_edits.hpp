// The edits that no pattern can describe. Each has the name of its record in edits/coded.edits.
#pragma once

#include "repair/edits.hpp"

namespace gyre::repair {

/// Those that remove or move statements.
void add_moves(const syntax::code& program, edit_list& edits);
/// Those that change several places at once.
void add_several_places(const syntax::code& program, edit_list& edits);
/// Those that change how a variable or a macro is declared.
void add_declarations(const syntax::code& program, edit_list& edits);
/// Those that make an `int` a `long`.
void add_widenings(const syntax::code& program, edit_list& edits);
/// Those that change a number, a text, the order of a list, or where brackets stand.
void add_respellings(const syntax::code& program, edit_list& edits);

}  // namespace gyre::repair
