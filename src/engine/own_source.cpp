#include "engine/own_source.hpp"

#include <algorithm>

#include "base/patterns.hpp"
#include "base/text.hpp"
#include "host/files.hpp"
#include "languages/registry.hpp"
#include "run/analyser.hpp"
#include "run/cannot_check.hpp"
#include "run/function/function.hpp"
#include "run/source_tokens.hpp"

namespace gyre::engine {

using namespace languages;

std::optional<shown_function> function_in_file(const fs::path& path, const function_keys& keys) {
  constexpr std::size_t largest = std::size_t{1} << 20;
  std::error_code unreadable;
  const language* const written_in = language_by_extension(path);
  if (written_in == nullptr || fs::file_size(path, unreadable) > largest) return std::nullopt;
  std::optional<shown_function> shown =
      function::function_in(decode_source(host::read_file(path, largest)), written_in->id, keys);
  if (shown) shown->path = path.filename().string();
  return shown;
}

void require_whole_program(const solution& checked) {
  if (checked.sent || !function::is_only_a_function(checked.text, checked.written_in.id)) return;
  throw cannot_check("only-a-function",
                     message{checked.is_reference ? "own.which-function" : "own.only-a-function",
                             {{"path", checked.path.filename().string()}}});
}

void require_judges_libraries(std::string_view errors) {
  for (const std::string_view pattern : {
           R"(No module named '(atcoder|acl_cpp|numpy|scipy|numba|networkx|sortedcontainers|)"
           R"(more_itertools|sympy|pandas|sklearn|bitarray|gmpy2|mpmath|shapely|pulp|ortools)\b)",
           R"(fatal error: '?(atcoder|boost|gmp|gmpxx|Eigen)\b.*(?:No such file|not found))",
           R"(package (ac_library) does not exist)",
           R"(Cannot find module '(lodash|mathjs|ac-library-js|tstl|@datastructures-js/[\w-]+))",
       }) {
    if (const std::vector<std::string> match = first_match(errors, pattern); !match.empty())
      throw cannot_check("missing-library", message{"own.no-library", {{"name", match[1]}}});
  }
}

program build_for_any_judge(solution& checked, std::string_view more_flags) {
  const std::string flags = std::string(checked.written_in.flags).append(more_flags);
  try {
    return checked.build_with(more_flags.empty() ? checked.settings.flags : flags);
  } catch (const compile_failure& usual) {
    require_judges_libraries(usual.output());
    const std::string_view id = checked.written_in.id;
    if (usual.was_stopped() || checked.settings.flags || (id != "c" && id != "cpp")) throw;
    const std::string newest = flags + (id == "c" ? " -std=gnu2x" : " -std=gnu++2b");
    try {
      program built = checked.build_with(newest);
      checked.settings.flags = newest;
      return built;
    } catch (const compile_failure&) {
      throw compile_failure(usual);
    }
  }
}

std::vector<source_file> files_named_by(const solution& generator) {
  constexpr std::size_t most_files = 32;
  constexpr std::size_t largest = std::size_t{1} << 20;
  const bool has_modules = generator.written_in.analyser.has_hash_comments();
  const fs::path library = generator.owner.file().folder.library;
  std::vector<source_file> files{{generator.source.file_name, generator.text}};
  for (std::size_t i = 0; i < files.size() && files.size() <= most_files; ++i) {
    const source_file naming = files[i];
    const token_list tokens = tokenize(naming.text, has_modules);
    for (std::size_t at = 1; at < tokens.size(); ++at) {
      const std::string word{tokens[at].text};
      const bool is_module =
          has_modules && (tokens[at - 1].is("import") || tokens[at - 1].is("from"));
      const bool is_header = tokens[at - 1].is("include") && mentions(word, {".h"});
      const bool is_required = at > 1 && tokens[at - 2].is("require") && word.starts_with("./");
      const bool is_class = generator.written_in.id == "java" &&
                            tokens[at].kind == source_token::kind::word &&
                            !mentions(generator.text, {"class " + word});
      if (!is_module && !is_header && !is_required && !is_class) continue;
      fs::path name = (fs::path{naming.name}.parent_path() / word).lexically_normal();
      if (!name.has_extension()) name += is_module ? ".py" : is_class ? ".java" : ".js";
      fs::path path = generator.path.parent_path() / name;
      if (!library.empty() && !fs::exists(path)) path = library / name;
      const auto is_taken = [&](const source_file& file) { return file.name == name; };
      // The copy goes in the build's folder, so its name must stay inside that.
      if (name.has_root_path() || *name.begin() == ".." ||
          !fs::is_regular_file(fs::symlink_status(path)) ||
          std::any_of(files.begin(), files.end(), is_taken))
        continue;
      files.push_back({name.generic_string(), decode_source(host::read_file(path, largest))});
    }
  }
  files.erase(files.begin());
  return files;
}

}  // namespace gyre::engine
