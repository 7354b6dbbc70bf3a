#include "packs/rotation/recognition.hpp"

#include <algorithm>

#include "base/patterns.hpp"
#include "base/replaced.hpp"
#include "base/text.hpp"
#include "host/files.hpp"
#include "languages/registry.hpp"
#include "packs/rotation/registry.hpp"
#include "run/analyser.hpp"
#include "run/function/function.hpp"

namespace gyre {
namespace {

namespace fs = std::filesystem;
using languages::mentions;

std::vector<std::string> numbers_in(const std::string& name) {
  constexpr const char* digits = "0123456789";
  std::vector<std::string> numbers;
  for (std::size_t at = name.find_first_of(digits); at != std::string::npos;) {
    const std::size_t end = name.find_first_not_of(digits, at);
    numbers.push_back(name.substr(at, end - at));
    at = name.find_first_of(digits, end);
  }
  return numbers;
}

bool could_be_problem(const std::string& number) {
  // Years are kept to those that people write today, as 1920 and 2042 are well-known problems.
  const bool is_year = number.size() == 4 && number >= "1990" && number < "2040";
  return (number.size() == 4 || number.size() == 5) && number[0] != '0' && !is_year;
}

template <class Fits>
std::vector<const problem*> problems_that(Fits fits) {
  std::vector<const problem*> found;
  std::copy_if(all_problems().begin(), all_problems().end(), std::back_inserter(found), fits);
  return found;
}

/// A digit after a title makes it another one, such as that of a sequel.
bool holds_whole(std::string_view text, std::string_view part) {
  for (std::size_t at = 0; (at = text.find(part, at)) != std::string_view::npos; ++at) {
    if (text.substr(at + part.size(), 1).find_first_of("0123456789") != 0) return true;
  }
  return false;
}

/// Its number at its site.
std::string number_of(const problem& one) { return numbers_in(std::string(one.info().id)).front(); }

bool is_leetcodes(const problem& one) { return one.info().id.starts_with("lc"); }

/// LeetCode's numbers are often padded with zeros.
bool has_number(const std::string& name, const problem& one, std::string_view prefix = "") {
  for (const std::string& number : numbers_in(name)) {
    const std::size_t zeros = is_leetcodes(one) ? number.find_first_not_of('0') : 0;
    if (zeros < number.size() && number.substr(zeros) == number_of(one) &&
        mentions(folded(name), {std::string(prefix) + number}))
      return true;
  }
  return false;
}

/// LeetCode's are too small to tell by themselves, and Baekjoon has them too.
std::vector<const problem*> by_number(const std::string& name) {
  return problems_that(
      [&](const problem* one) { return has_number(name, *one, is_leetcodes(*one) ? "lc" : ""); });
}

std::string text_of(const fs::path& path) {
  constexpr std::size_t largest = std::size_t{1} << 20;
  std::error_code unreadable;
  if (fs::file_size(path, unreadable) > largest || unreadable) return {};
  return languages::decode_source(host::read_file(path, largest));
}

/// Whether it has the problem's function in a class that is named for it, and not as a helper.
bool has_function_of(const problem& one, const fs::path& path) try {
  const languages::language* written_in = languages::language_by_extension(path);
  const std::string text = written_in != nullptr ? text_of(path) : "";
  if (text.empty() || mentions(text, {" solution(", "stdin"})) return false;
  const std::vector<std::string> home =
      languages::function::submit(text, written_in->id, *one.file().function).home.names;
  return home.empty() ? written_in->id == "node"
                      : mentions(home.back(), {"Solution", number_of(one)});
} catch (const failure&) {
  return false;
}

/// One of LeetCode's numbers counts under a folder of that name, or with the function in the file.
std::vector<const problem*> by_bare_number(const fs::path& path) {
  const std::string_view named = site_in(path);
  const std::string name =
      fs::absolute(path).parent_path().filename().string() + '/' + path.filename().string();
  return problems_that([&](const problem* one) {
    return is_leetcodes(*one) && has_number(name, *one) &&
           (named.empty() ? has_function_of(*one, path) : named == "leetcode");
  });
}

std::vector<const problem*> by_title(const std::string& name) {
  // Longer titles are taken out first, as one may begin with a shorter one.
  std::vector<std::pair<std::string, const problem*>> titles;
  for (const problem* one : all_problems()) {
    for (const std::string& title : one->folded_titles()) titles.emplace_back(title, one);
    if (one->info().id == "pg118670") titles.emplace_back("matrixandoperation", one);
  }
  std::stable_sort(titles.begin(), titles.end(),
                   [](auto& a, auto& b) { return a.first.size() > b.first.size(); });
  std::string rest = folded(name);
  std::vector<const problem*> held;
  for (const auto& [title, one] : titles) {
    if (!holds_whole(rest, title) && !holds_whole(rest, title + number_of(*one))) continue;
    rest = replaced(rest, title, "/");
    held.push_back(one);
  }
  return problems_that([&](auto* one) { return std::count(held.begin(), held.end(), one) > 0; });
}

std::vector<const problem*> by_link(const std::string& whole) {
  constexpr std::size_t opening = 2000;
  const std::string text = whole.substr(0, opening);
  return problems_that([&](const problem* one) {
    const std::string number = number_of(*one);
    const auto follows = [&](const char* start) { return holds_whole(text, start + number); };
    if (one->info().id == number) return follows("acmicpc.net/problem/") || follows("boj.kr/");
    if (!is_leetcodes(*one)) return follows("programmers.co.kr/learn/courses/30/lessons/");
    const auto links = all_matches(text, R"(leetcode[.\w-]+/problems/([\w-]+))");
    return follows("@lc app=leetcode id=") || follows("@lc app=leetcode.cn id=") ||
           std::any_of(links.begin(), links.end(), [&](const std::vector<std::string>& link) {
             return folded(link[1]) == folded(one->info().known_as);
           });
  });
}

}  // namespace

std::string_view site_named(std::string_view text) {
  constexpr auto sites = std::to_array<std::string_view>(
      {"baekjoon boj acmicpc 백준", "programmers 프로그래머스", "leetcode 리트코드 릿코드",
       "codetree 코드트리", "jungol 정올", "codeup 코드업", "softeer 소프티어", "atcoder",
       "codeforces"});
  const std::string name = folded(text);
  for (const std::string_view names : sites) {
    for (const std::string_view one : split(names, ' ')) {
      if (mentions(name, {one})) return names.substr(0, names.find(' '));
    }
  }
  if (name == "lc") return "leetcode";
  return first_match(name, R"((^|[^a-z])swea($|[^a-z]|d\d)|swexpert)").empty() ? "" : "swea";
}

std::string_view site_in(const fs::path& path) {
  for (fs::path rest = fs::absolute(path); rest.has_relative_path(); rest = rest.parent_path()) {
    if (const std::string_view site = site_named(rest.filename().string()); !site.empty())
      return site;
  }
  return {};
}

bool is_of_other_site(const fs::path& path) {
  const std::string_view site = site_in(path);
  return !site.empty() && site != "baekjoon" && site != "programmers" && site != "leetcode";
}

std::vector<const problem*> problems_of(const fs::path& path, bool by_links) {
  // Codetree has 17144 under another story, with the same input and limits.
  if (mentions(folded(fs::absolute(path).string()), {"시공의돌풍", "herosofstorm"}))
    return {find_problem("17144")};
  for (const auto in_name : {by_number, by_title}) {
    if (is_of_other_site(path)) break;  // Its numbers and titles are its own.
    for (fs::path rest = fs::absolute(path).lexically_normal(); rest.has_relative_path();
         rest = rest.parent_path()) {
      if (auto found = in_name(rest.filename().string()); !found.empty()) return found;
    }
  }
  if (auto found = by_links ? by_link(text_of(path)) : std::vector<const problem*>{};
      !found.empty())
    return found;
  return by_bare_number(path);
}

const problem* problem_stated_in(const std::string& text,
                                 std::span<const answered_sample> samples) {
  if (const std::vector<const problem*> linked = by_link(text); linked.size() == 1)
    return linked[0];
  // One short answer could be right by chance.
  if (samples.empty() || (samples.size() == 1 && samples[0].output.size() < 10)) return nullptr;
  std::vector<const problem*> fitting = problems_that([&](const problem* one) {
    return std::all_of(samples.begin(), samples.end(), [&](const answered_sample& sample) {
      return sample.input.size() < 2000 && one->violations(sample.input).empty() &&
             parse_text(*one, sample.input)->accepts(sample.output);
    });
  });
  if (fitting.size() > 1) {
    const std::string opening = folded(first_characters(text, 200));
    std::erase_if(fitting, [&](const problem* one) {
      return !mentions(opening, {folded(one->info().known_as)});
    });
  }
  return fitting.size() == 1 ? fitting[0] : nullptr;
}

std::string unsupported_in_path(const fs::path& path, const fs::path& base, const problem* given) {
  for (fs::path rest = fs::absolute(path).lexically_normal().lexically_relative(
           fs::absolute(base).lexically_normal());
       rest.has_relative_path(); rest = rest.parent_path()) {
    const std::vector<std::string> numbers = numbers_in(rest.filename().string());
    if (!by_number(rest.filename().string()).empty()) return "";
    const auto other = std::find_if(numbers.begin(), numbers.end(), could_be_problem);
    if (other == numbers.end()) continue;
    std::vector<const problem*> meant = problems_of(path);
    if (given != nullptr && site_in(path) != "baekjoon" && site_in(path) != "programmers")
      meant.push_back(given);
    const auto has_it = [&](const problem* one) { return number_of(*one) == *other; };
    return std::any_of(meant.begin(), meant.end(), has_it) ? "" : *other;
  }
  return "";
}

}  // namespace gyre
