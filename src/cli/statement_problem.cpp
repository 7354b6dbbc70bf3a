#include "cli/statement_problem.hpp"

#include <filesystem>

#include "base/text.hpp"
#include "cli/console.hpp"
#include "cli/html_text.hpp"
#include "host/files.hpp"
#include "languages/registry.hpp"

namespace gyre::cli {
namespace {

std::string ending_of(const std::string& path) {
  return folded(std::filesystem::path{path}.extension().string());
}

}  // namespace

bool is_statement(const std::string& path) {
  const std::string ending = ending_of(path);
  return ending == "md" || ending == "html" || ending == "htm" || ending == "txt";
}

engine::problem_reading read_statement_at(const std::string& path,
                                          engine::reading_request request) {
  constexpr std::size_t largest_page = std::size_t{8} << 20;
  const std::string saved =
      path.empty() ? "" : languages::decode_source(host::read_file(path, largest_page));
  const std::string ending = ending_of(path);
  request.statement = ending == "md"             ? text_of_markdown(saved)
                      : ending.starts_with("ht") ? text_of_html(saved)
                                                 : saved;
  if (request.known.title.empty())
    request.known.title = std::filesystem::path{path}.stem().string();
  if (request.known.judge == judge::none) request.known.judge = importing::judge_linked_in(saved);
  return engine::read_problem(request);
}

}  // namespace gyre::cli
