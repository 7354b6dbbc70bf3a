// The text of a saved page, with its headings, lists, tables and superscripts as Markdown has them.
#pragma once

#include <string>
#include <string_view>

namespace gyre::cli {

/// Each throws failure if there are more tags, or deeper ones, than a statement needs.
std::string text_of_html(std::string_view html);
/// Markdown may hold HTML, as BaekjoonHub's and LeetHub's does.
std::string text_of_markdown(std::string_view markdown);

}  // namespace gyre::cli
