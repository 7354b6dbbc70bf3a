// The edits that are worth trying on a program.
#pragma once

#include <string>
#include <vector>

#include "syntax/edit.hpp"

namespace gyre::fix {

using edit_list = std::vector<syntax::edit>;

/// Each gives another text, in the program's own line ends. They are in no order.
edit_list edits_of(const syntax::code& program);

/// Those that the language's table of rewrites describes.
void add_rewrites(const syntax::code& program, edit_list& edits);
/// Those that remove or move statements.
void add_moves(const syntax::code& program, edit_list& edits);
/// Those that change several places at once.
void add_reworks(const syntax::code& program, edit_list& edits);

/// Something that could be written at a place, and how well it fits there, up to about 1.
struct term {
  std::string text;
  double fit = 1;
};

/// What `$kind` may stand for at `place`, best first. syntax/common.dialect lists the kinds.
std::vector<term> terms_for(const syntax::code& program, std::string_view kind,
                            const syntax::node& place);

/// Whether `place` is of the kind `where`. syntax/common.dialect lists the kinds.
bool is_place(const syntax::code& program, std::string_view where, const syntax::node& place);

/// `pattern` with its `$name`s filled in, to stand at `place`: with the parentheses that the
/// operators need, and with the program's own indentation and spacing.
std::string written_at(const syntax::code& program, const syntax::node& place,
                       std::string_view pattern, const syntax::bindings& values);

/// Puts written_at() in place of `place`.
syntax::change rewritten(const syntax::code& program, const syntax::node& place,
                         std::string_view pattern, const syntax::bindings& values);

/// Whether a variable takes its value from a container, and is not itself an index.
bool holds_cell(const syntax::code& program, const syntax::variable& one);

/// The statements of a loop's, branch's or function's body.
std::vector<const syntax::node*> body_of(const syntax::node& holder);

/// The statement that follows in the same block, or null.
const syntax::node* next_statement(const syntax::node& statement);

}  // namespace gyre::fix
