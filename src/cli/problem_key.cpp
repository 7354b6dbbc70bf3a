#include "cli/problem_key.hpp"

#include <algorithm>

#include "base/patterns.hpp"
#include "base/text.hpp"
#include "cli/sample_files.hpp"

namespace gyre::cli {
namespace {

namespace fs = std::filesystem;

/// The first group of the last match.
std::string last_found(std::string_view text, std::string_view pattern) {
  const std::vector<std::vector<std::string>> found = all_matches(text, pattern);
  return found.empty() ? "" : found.back()[1];
}

/// BaekjoonHub saves "12100. 2048/2048.py", and LeetHub "0001-two-sum/0001-two-sum.py".
std::string number_of_folder(const fs::path& path) {
  const std::string folder =
      fs::absolute(path).lexically_normal().parent_path().filename().string();
  const std::vector<std::string> parts = first_match(folder, R"(^0*(\d+)[.-](\D.*))");
  const std::string stem = folded(path.stem().string());
  const bool is_its_own =
      !parts.empty() && (stem == folded(parts[2]) || stem == folded(folder) || stem == "readme");
  return is_its_own ? parts[1] : "";
}

std::string number_in_path(const fs::path& path, const fs::path& base, std::string_view site) {
  const std::string within = fs::absolute(path)
                                 .lexically_normal()
                                 .lexically_relative(fs::absolute(base).lexically_normal())
                                 .generic_string();
  // A contest has several problems, each with a letter.
  if (site == "atcoder" || site == "codeforces")
    return folded(
        last_found(within, R"(((?:[aA][bBrRgG][cC])?\d{3,4}[-_/ ]?[a-hA-H][12]?)(?![a-zA-Z\d]))"));
  if (std::string number = number_of_folder(path); !number.empty()) return number;
  if (site == "leetcode")
    return last_found('/' + within, R"(/(?:lc_?)?0*(\d{1,4})(?:[-_. ]+[a-zA-Z]|/))");
  if (site == "programmers") return last_found(within, R"((?:^|\D)(\d{5,6}|1[78]\d\d)(?!\d))");
  return unsupported_in_path(path, base);
}

}  // namespace

std::string problem_key::id() const {
  if (number.empty() || is_baekjoons()) return number;
  return (site == "programmers" ? "pg" : site == "leetcode" ? "lc" : site) + number;
}

problem_key key_of(const fs::path& path, const fs::path& base) {
  if (path.empty()) return {};
  const std::string text = small_text_at(path);
  std::string_view site = site_in(path);
  for (const std::string& page : {text, small_text_at(path.parent_path() / "README.md")}) {
    const std::vector<std::string> link = first_match(page.substr(0, 600), R"(https?://[\w.-]+)");
    if (site.empty() && !link.empty()) site = site_named(link[0]);
  }
  const std::string number = number_in_path(path, base, site);
  // Other sites have Baekjoon's numbers too. It has no such class, and numbers no cases so.
  if (site.empty() &&
      !first_match(text, R"(class Solution|['"`]#(\$?\{|%d|['"] *(\+|<<|, *t)))").empty())
    site = "other";
  return {std::string(site), number};
}

judge judge_of(std::string_view site) {
  return std::count(judge_words.begin(), judge_words.end(), site) > 0 ? judge_named(site)
                                                                      : judge::none;
}

}  // namespace gyre::cli
