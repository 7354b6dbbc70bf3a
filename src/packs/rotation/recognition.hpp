// Telling which problem a file is for: by a number or a title in its path, or a link in its text.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "problem/problem.hpp"

namespace gyre {

/// The site that a name or an address speaks of, as the key `judge` would spell it; or empty.
std::string_view site_named(std::string_view text);

/// The site that is named nearest the end of `path`; or empty.
std::string_view site_in(const std::filesystem::path& path);

/// Whether that is a site of which gyre has no problem.
bool is_of_other_site(const std::filesystem::path& path);

/// The problems that fit the file, by the first of these that fits any: the numbers nearest the end
/// of its path, the titles nearest the end, the links in its first lines, and a LeetCode number
/// that the folder or the function bears out. So one, or none, or several between which gyre does
/// not choose.
std::vector<const problem*> problems_of(const std::filesystem::path& path, bool by_links = true);

/// The one problem that a statement is of, by its link; or else by its samples and, among problems
/// that share those, its title. Null if there is none.
const problem* problem_stated_in(const std::string& text, std::span<const answered_sample> samples);

/// The number of a problem that gyre does not have, if `path` holds one nearer its end than any
/// that it has; or else "". That is four or five digits that are no year and start with no zero.
/// The part that `path` shares with `base` is left out: its numbers may be a course's or a user's.
std::string unsupported_in_path(const std::filesystem::path& path,
                                const std::filesystem::path& base, const problem* given = nullptr);

}  // namespace gyre
