#include "cli/discovery.hpp"

#include <algorithm>
#include <set>

#include "base/patterns.hpp"
#include "host/files.hpp"
#include "languages/registry.hpp"
#include "run/source.hpp"

namespace gyre::cli {
namespace {

namespace fs = std::filesystem;

bool is_source(const fs::path& path) {
  if (languages::language_by_extension(path) != nullptr) return true;
  // In "17822. 원판 돌리기" or "boj.17822", what follows the dot is no extension.
  const std::string extension = path.extension().string();
  const bool has_extension =
      extension.size() > 1 && std::all_of(extension.begin() + 1, extension.end(), [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
      });
  constexpr std::size_t largest = std::size_t{256} << 10;
  return !has_extension && fs::file_size(path) <= largest &&
         languages::language_by_content(languages::decode_source(host::read_file(path, largest))) !=
             nullptr;
}

struct walker {
  void walk(const fs::path& folder) {
    std::set<fs::path> entries;
    for (const fs::directory_entry& entry : fs::directory_iterator{folder})
      entries.insert(entry.path());
    for (const fs::path& path : entries) {
      try {
        visit(path);
      } catch (const std::system_error&) {
        found.others.push_back({path.string(), "unreadable"});
      }
    }
  }

  void visit(const fs::path& path) {
    const fs::file_status status = fs::symlink_status(path);
    const std::string name = path.filename().string();
    std::error_code absent;
    if (fs::is_directory(status)) {
      if (!name.starts_with('.') && name != "node_modules" &&
          !fs::equivalent(path, avoided, absent))
        walk(path);
      return;
    }
    solution_file solution{path.string(), root.string()};
    const std::string_view foreign = any_language ? "" : languages::foreign_language(path);
    if (fs::is_symlink(status)) {
      if (languages::language_by_extension(path) == nullptr)
        return found.others.push_back({path.string(), "link"});
      // A link in someone else's folder could show a private file in a compiler's message.
      solution.why_not = {"unreadable", message{"check.skip.link"}};
    } else if (!fs::is_regular_file(status) ||
               !(any_language || !foreign.empty() || is_source(path))) {
      return;
    } else if (!first_match(path.stem().string(),
                            R"(^((single)?gen(erate|erator)?|checker|validator)(_\w+|\d*)$)")
                    .empty()) {
      return found.others.push_back({path.string(), "helper"});
    } else if (!foreign.empty()) {
      // A script or a page's code is no solution.
      if (key_of(path, root).number.empty() && site_in(path).empty() && problems_of(path).empty())
        return;
      solution.why_not = {"unknown-language", message{"check.skip.language", {{"name", foreign}}}};
    }
    found.solutions.push_back(std::move(solution));
  }

  fs::path root;
  fs::path avoided;
  bool any_language;
  folder_contents& found;
};

}  // namespace

void find_solutions(const fs::path& folder, const fs::path& avoided, bool any_language,
                    folder_contents& found) {
  walker{folder, avoided, any_language, found}.walk(folder);
}

}  // namespace gyre::cli
