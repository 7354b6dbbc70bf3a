// Reports in the formats of editors and CI services. In each, a user's text stays text.
#pragma once

#include <span>

#include "base/catalogue.hpp"
#include "render/document.hpp"
#include "report/report.hpp"

namespace gyre::render {

/// `file:line: message` for any verdict but accepted, each location, and each note that has a line.
std::string gnu_lines(const report& checked, const catalogue& say);

/// The same as one workflow command of GitHub's, which shows only ten annotations of a kind for a
/// step. It stands at the line of the first remark. Empty if there is nothing to say.
std::string github_annotation(const report& checked, const catalogue& say);

/// A warning at the top of a file. `text` is printable.

/// A test case for each report. `details` holds what the terminal would show of each.
std::string junit_xml(std::span<const report> reports, std::span<const std::string> details,
                      const catalogue& say);

/// GitHub's Markdown, without the players.
std::string markdown_text(const document& blocks, const catalogue& say);

}  // namespace gyre::render
