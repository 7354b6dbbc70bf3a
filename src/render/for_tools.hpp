// Reports in the formats of editors and CI services. In each, a user's text stays text.
#pragma once

#include <span>

#include "check/report.hpp"
#include "render/catalogue.hpp"
#include "render/document.hpp"

namespace gyre::render {

/// `file:line: message` for a failing verdict, each location, and each note that has a line.
std::string gnu_lines(const report& checked, const catalogue& say);

/// The same as GitHub's workflow commands, which annotate those lines.
std::string github_lines(const report& checked, const catalogue& say);

/// A test case for each report. `details` holds what the terminal would show of each.
std::string junit_xml(std::span<const report> reports, std::span<const std::string> details,
                      const catalogue& say);

/// GitHub's Markdown, without the players.
std::string markdown_text(const document& blocks, const catalogue& say);

}  // namespace gyre::render
