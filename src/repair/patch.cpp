#include "repair/patch.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>

namespace gyre::repair {
namespace {

struct diff_line {
  char sign;
  std::string_view text;  ///< with its line end, if it has one
};

std::vector<std::string_view> whole_lines(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
    text.remove_prefix(lines.back().size());
  }
  return lines;
}

/// By the longest common subsequence, which is quick enough for the lines between the equal ends.
std::vector<diff_line> diff(std::string_view before, std::string_view after) {
  std::vector<std::string_view> a = whole_lines(before);
  std::vector<std::string_view> b = whole_lines(after);
  std::vector<diff_line> lines;
  std::vector<diff_line> ending;
  const auto [a_rest, b_rest] = std::mismatch(a.begin(), a.end(), b.begin(), b.end());
  for (auto same = a.begin(); same != a_rest; ++same) lines.push_back({' ', *same});
  a.erase(a.begin(), a_rest);
  b.erase(b.begin(), b_rest);
  for (; !a.empty() && !b.empty() && a.back() == b.back(); a.pop_back(), b.pop_back())
    ending.push_back({' ', a.back()});
  std::vector common(a.size() + 1, std::vector<std::uint32_t>(b.size() + 1));
  for (std::size_t i = a.size(); i-- > 0;) {
    for (std::size_t j = b.size(); j-- > 0;) {
      common[i][j] =
          a[i] == b[j] ? common[i + 1][j + 1] + 1 : std::max(common[i + 1][j], common[i][j + 1]);
    }
  }
  for (std::size_t i = 0, j = 0; i < a.size() || j < b.size();) {
    if (i < a.size() && j < b.size() && a[i] == b[j]) {
      lines.push_back({' ', a[i++]});
      ++j;
    } else if (j == b.size() || (i < a.size() && common[i + 1][j] >= common[i][j + 1])) {
      lines.push_back({'-', a[i++]});
    } else {
      lines.push_back({'+', b[j++]});
    }
  }
  lines.insert(lines.end(), ending.rbegin(), ending.rend());
  return lines;
}

}  // namespace

std::string unified_diff(std::string_view before, std::string_view after, std::string_view name) {
  constexpr std::size_t context = 3;
  const std::vector<diff_line> lines = diff(before, after);
  std::vector<bool> shown(lines.size() + context + 1);
  for (std::size_t i = 0; i < lines.size(); ++i) {
    for (std::size_t near = i - std::min(i, context); near <= i + context; ++near)
      shown[near] = shown[near] || (lines[i].sign != ' ' && near < lines.size());
  }
  // The tab tells `patch` where a name with spaces ends.
  std::string patch = fmt::format("--- {0}\t\n+++ {0}\t\n", name);
  std::size_t old_line = 1;
  std::size_t new_line = 1;
  for (std::size_t i = 0; i < lines.size(); ++i, ++old_line, ++new_line) {
    const std::size_t old_start = old_line;
    const std::size_t new_start = new_line;
    std::string hunk;
    for (; shown[i]; ++i) {
      (hunk += lines[i].sign) += lines[i].text;
      if (!hunk.ends_with('\n')) hunk += "\n\\ No newline at end of file\n";
      old_line += lines[i].sign == '+' ? 0U : 1U;
      new_line += lines[i].sign == '-' ? 0U : 1U;
    }
    if (hunk.empty()) continue;
    patch += fmt::format("@@ -{},{} +{},{} @@\n{}", old_start, old_line - old_start, new_start,
                         new_line - new_start, hunk);
  }
  return patch;
}

std::vector<std::size_t> lines_before(std::string_view before, std::string_view after) {
  const std::size_t last = std::max<std::size_t>(whole_lines(before).size(), 1);
  std::vector<std::size_t> origins{0};
  std::size_t next = 1;
  std::size_t removed = 0;  // just before, and not yet replaced
  for (const diff_line& one : diff(before, after)) {
    if (one.sign == ' ') removed = 0;
    if (one.sign != '-') origins.push_back(std::min(next - removed, last));
    if (one.sign == '-') ++removed;
    if (one.sign == '+' && removed > 0) --removed;
    if (one.sign != '+') ++next;
  }
  origins.push_back(last);
  return origins;
}

std::vector<changed_line> changed_lines(std::string_view before, std::string_view after) {
  using how = enum changed_line::how;
  const std::vector<std::string_view> lines = whole_lines(before);
  std::vector<changed_line> changes;
  std::size_t next = 1;
  char previous = ' ';
  for (const diff_line& one : diff(before, after)) {
    // Removed lines come before those that take their place.
    if (one.sign == '-') changes.push_back({next});
    if (one.sign == '+' && previous == ' ') {
      const bool precedes_code = next <= lines.size() &&
                                 lines[next - 1].find_first_not_of(" \t\r\n}") != std::string::npos;
      changes.push_back(precedes_code || next == 1 ? changed_line{next, how::added_before}
                                                   : changed_line{next - 1, how::added_after});
    }
    if (one.sign != '+') ++next;
    previous = one.sign;
  }
  return changes;
}

changed_line nearest_change(const std::vector<changed_line>& changes, std::size_t line) {
  const auto distance = [&](const changed_line& one) {
    return std::max(one.line, line) - std::min(one.line, line);
  };
  const auto nearest = std::min_element(
      changes.begin(), changes.end(), [&](auto& a, auto& b) { return distance(a) < distance(b); });
  return nearest == changes.end() ? changed_line{line} : *nearest;
}

}  // namespace gyre::repair
