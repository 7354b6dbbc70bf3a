// Applies the patterns of the edit records to every place that each one suits.
#pragma once

#include "repair/edit_records.hpp"
#include "repair/edits.hpp"

namespace gyre::repair {

void add_rewrites(const syntax::code& program, const std::vector<edit_record>& records,
                  const edit_source* pack, const edit_clues& clues, edit_list& edits);

}  // namespace gyre::repair
