// A statement as a file: a saved page, Markdown, or text that was copied from a page.
#pragma once

#include <string>

#include "engine/read_problem.hpp"

namespace gyre::cli {

bool is_statement(const std::string& path);

/// Gives `request` the text, the title and the site of the statement at `path`, and reads it.
/// With no path, there are only the request's samples.
engine::problem_reading read_statement_at(const std::string& path, engine::reading_request request);

}  // namespace gyre::cli
