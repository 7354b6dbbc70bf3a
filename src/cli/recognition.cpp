#include "cli/recognition.hpp"

#include <algorithm>

#include "host/files.hpp"
#include "languages/source.hpp"
#include "problems/registry.hpp"
#include "text/replaced.hpp"
#include "text/text.hpp"

namespace gyre::cli {
namespace {

namespace fs = std::filesystem;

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

std::vector<const problem*> by_number(const std::string& name) {
  const std::vector<std::string> numbers = numbers_in(name);
  return problems_that([&](const problem* one) {
    return std::count(numbers.begin(), numbers.end(), one->info().id) > 0;
  });
}

std::vector<const problem*> by_title(const std::string& name) {
  // Longer titles are taken out first, as one may begin with a shorter one.
  std::vector<std::pair<std::string, const problem*>> titles;
  for (const problem* one : all_problems()) {
    for (const std::string& title : one->folded_titles()) titles.emplace_back(title, one);
  }
  std::stable_sort(titles.begin(), titles.end(),
                   [](auto& a, auto& b) { return a.first.size() > b.first.size(); });
  std::string rest = folded(name);
  std::vector<const problem*> held;
  for (const auto& [title, one] : titles) {
    if (!holds_whole(rest, title)) continue;
    rest = replaced(rest, title, "/");
    held.push_back(one);
  }
  return problems_that([&](auto* one) { return std::count(held.begin(), held.end(), one) > 0; });
}

std::vector<const problem*> by_link(const fs::path& path) {
  constexpr std::size_t largest = std::size_t{1} << 20;
  constexpr std::size_t opening = 2000;
  std::error_code unreadable;
  if (fs::file_size(path, unreadable) > largest || unreadable) return {};
  const std::string text =
      languages::decode_source(host::read_file(path, largest)).substr(0, opening);
  return problems_that([&](const problem* one) {
    const std::string id{one->info().id};
    return holds_whole(text, "acmicpc.net/problem/" + id) || holds_whole(text, "boj.kr/" + id);
  });
}

}  // namespace

std::vector<const problem*> problems_of(const fs::path& path, bool by_links) {
  for (const auto in_name : {by_number, by_title}) {
    for (fs::path rest = fs::absolute(path).lexically_normal(); rest.has_relative_path();
         rest = rest.parent_path()) {
      if (auto found = in_name(rest.filename()); !found.empty()) return found;
    }
  }
  return by_links ? by_link(path) : std::vector<const problem*>{};
}

std::string unsupported_in_path(const fs::path& path, const fs::path& base) {
  for (fs::path rest = fs::absolute(path).lexically_normal().lexically_relative(
           fs::absolute(base).lexically_normal());
       rest.has_relative_path(); rest = rest.parent_path()) {
    const std::vector<std::string> numbers = numbers_in(rest.filename());
    for (const problem* known : all_problems()) {
      if (std::count(numbers.begin(), numbers.end(), known->info().id) > 0) return "";
    }
    const auto other = std::find_if(numbers.begin(), numbers.end(), could_be_problem);
    if (other != numbers.end()) return *other;
  }
  return "";
}

}  // namespace gyre::cli
