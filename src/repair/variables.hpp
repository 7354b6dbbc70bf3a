// How a program uses its variables.
#pragma once

#include "syntax/edit.hpp"

namespace gyre::repair {

/// The variable of the same sort that is declared just after `one`, or just before it if `side` is
/// -1, as M is after N. Null if there is none.
const syntax::variable* twin_of(const syntax::code& program, const syntax::variable& one, int side);

/// `word`, or `word2` and so on if the program has it.
std::string unused_name(const syntax::code& program, const std::string& word);

std::vector<const syntax::node*> uses_in(const syntax::variable& one, const syntax::node& part);
std::vector<syntax::change> renamed(const syntax::variable& one, const syntax::node& part,
                                    std::string_view name);

/// Whether the variable, or anything in it, may be changed after it is declared.
bool is_changed(const syntax::variable& one);

/// Whether anything is done with the variable but to set it, or its items.
bool is_read(const syntax::variable& one);

/// Whether `statement`, or a function that it calls, mentions the variable.
bool touches(const syntax::code& program, const syntax::node& statement,
             const syntax::variable& one, int calls = 2);

/// How the program asks for the length of `text`, which is `one` or a row of it.
std::string length_of(const syntax::code& program, const syntax::variable& one,
                      const std::string& text);
/// What follows `one` to give its item $A.
std::string item_form(const syntax::code& program, const syntax::variable& one);
/// `text` in quotes, or empty if it would need escapes. One letter that `is_compared` is a `char`.
std::string literal_for(const syntax::code& program, std::string_view text, bool is_compared);
/// Whether `method` works on one end of a container that offers no such thing at the other.
bool is_one_ended(const syntax::code& program, const syntax::node& method);

/// Whether a variable takes its value from a container, and is not itself an index.
bool holds_cell(const syntax::code& program, const syntax::variable& one);

}  // namespace gyre::repair
