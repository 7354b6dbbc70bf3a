#include "cli/discovery.hpp"

#include <algorithm>
#include <set>

#include "host/files.hpp"
#include "languages/source.hpp"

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

bool is_source(const fs::path& path) {
  if (languages::language_by_extension(path) != nullptr) return true;
  // In "17822. 원판 돌리기" or "boj.17822", what follows the dot is no extension.
  const std::string extension = path.extension();
  const bool has_extension =
      extension.size() > 1 && std::all_of(extension.begin() + 1, extension.end(), [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
      });
  constexpr std::size_t largest = std::size_t{256} << 10;
  return !has_extension && fs::file_size(path) <= largest &&
         languages::language_by_content(languages::decode_source(host::read_file(path, largest))) !=
             nullptr;
}

class walker {
 public:
  walker(fs::path root, const problem* given, std::span<const problem* const> problems,
         bool any_language)
      : root_(std::move(root)), given_(given), problems_(problems), any_language_(any_language) {}

  void walk(const fs::path& folder) {
    std::set<fs::path> entries;
    for (const fs::directory_entry& entry : fs::directory_iterator{folder})
      entries.insert(entry.path());
    for (const fs::path& path : entries) {
      try {
        visit(path);
      } catch (const std::system_error&) {
        found.others.push_back({path, "unreadable"});
      }
    }
  }

  folder_contents found;

 private:
  void visit(const fs::path& path) {
    const fs::file_status status = fs::symlink_status(path);
    if (fs::is_directory(status)) {
      if (!path.filename().string().starts_with('.') && path.filename() != "node_modules")
        walk(path);
      return;
    }
    // A link in someone else's folder could show a private file in a compiler's message.
    if (fs::is_symlink(status)) return found.others.push_back({path, "link"});
    if (!fs::is_regular_file(status) || !(any_language_ || is_source(path))) {
      return found.others.push_back({path, "not-source"});
    }
    // No number in a path says anything about a problem of the user's own.
    if (given_ != nullptr && given_->own() != nullptr)
      return found.solutions.push_back({path, given_});
    if (!unsupported_in_path(path, root_, problems_).empty())
      return found.others.push_back({path, given_ != nullptr ? "other-problem" : "unsupported"});
    const problem* const named = problem_in_path(path, problems_);
    if (named == nullptr && given_ == nullptr) return found.others.push_back({path, "no-problem"});
    if (named != nullptr && given_ != nullptr && named != given_)
      return found.others.push_back({path, "other-problem"});
    found.solutions.push_back({path, named != nullptr ? named : given_});
  }

  fs::path root_;
  const problem* given_;
  std::span<const problem* const> problems_;
  bool any_language_;
};

}  // namespace

const problem* problem_in_path(const fs::path& path, std::span<const problem* const> problems) {
  for (fs::path rest = fs::absolute(path).lexically_normal(); rest.has_relative_path();
       rest = rest.parent_path()) {
    std::set<const problem*> named;
    for (const std::string& number : numbers_in(rest.filename())) {
      for (const problem* candidate : problems) {
        if (candidate->info().id == number) named.insert(candidate);
      }
    }
    if (!named.empty()) return named.size() == 1 ? *named.begin() : nullptr;
  }
  return nullptr;
}

std::string unsupported_in_path(const fs::path& path, const fs::path& base,
                                std::span<const problem* const> problems) {
  for (fs::path rest = fs::absolute(path).lexically_normal().lexically_relative(
           fs::absolute(base).lexically_normal());
       rest.has_relative_path(); rest = rest.parent_path()) {
    const std::vector<std::string> numbers = numbers_in(rest.filename());
    for (const problem* known : problems) {
      if (std::count(numbers.begin(), numbers.end(), known->info().id) > 0) return "";
    }
    const auto other = std::find_if(numbers.begin(), numbers.end(), could_be_problem);
    if (other != numbers.end()) return *other;
  }
  return "";
}

folder_contents find_solutions(const fs::path& folder, const problem* given,
                               std::span<const problem* const> problems, bool any_language) {
  walker search{folder, given, problems, any_language};
  search.walk(folder);
  return std::move(search.found);
}

}  // namespace gyre::cli
