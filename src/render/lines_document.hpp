// What a report says of the lines at fault, and of the fix.
#pragma once

#include <vector>

#include "base/catalogue.hpp"
#include "render/document.hpp"
#include "report/report.hpp"

namespace gyre::render {

/// Something that a report says, and what it says in its place where room is short.
struct report_part {
  document whole;
  document least;
};

/// For the terminal: the fix and its lines, and then the lines with weaker evidence. A brief fix
/// is shown without the lines around it.
std::vector<report_part> lines_parts(const report& checked, const catalogue& say, bool is_brief);

/// The whole of those.
document lines_document(const report& checked, const catalogue& say);

/// The same with the whole source, and with the fix folded.
document lines_page(const report& checked, const catalogue& say);

}  // namespace gyre::render
