// What a report says of the lines at fault, and of the fix.
#pragma once

#include "check/report.hpp"
#include "render/catalogue.hpp"
#include "render/document.hpp"

namespace gyre::render {

/// For the terminal: what is known before a fix is looked for.
document evidence_document(const report& checked, const catalogue& say, std::size_t width);

/// For the terminal: the fix, or else the suspicions.
document fix_document(const report& checked, const catalogue& say);

/// Both, with the whole source, and with the fix folded.
document lines_page(const report& checked, const catalogue& say, std::size_t width);

}  // namespace gyre::render
