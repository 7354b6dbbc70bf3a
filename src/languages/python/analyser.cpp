
#include <array>

#include "base/patterns.hpp"
#include "base/replaced.hpp"
#include "languages/python/python.hpp"
#include "run/source_notes.hpp"

namespace gyre::languages::python {

bool python_analyser::recognises(std::string_view text) const {
  return (mentions(text, {"input(", "sys.stdin", "sys.argv", "open(0", "from sys import"}) ||
          line_matching(text, R"(^\s*def \w+\(.*:)") != 0) &&
         !mentions(text, {"require(", "console.log", "process.stdout"});
}

/// The copy is in UTF-8, whatever encoding its first two lines declare.
void python_analyser::adapt(prepared_source& source,
                            const std::filesystem::path& /*original*/) const {
  std::string& text = source.text;
  const std::size_t declared = std::min(text.find("coding:"), text.find("coding="));
  if (declared < text.find('\n', text.find('\n') + 1) &&
      text[text.rfind('\n', declared) + 1] == '#')
    text[declared] = ' ';
}

symptom python_analyser::symptom_of(std::string_view errors) const {
  if (mentions(errors, {"MemoryError"})) return symptom::out_of_memory;
  if (mentions(errors, {"ZeroDivisionError", "by zero", "mean requires at least one"}))
    return symptom::divided_by_zero;
  if (mentions(errors, {"RecursionError"})) return symptom::overflowed_stack;
  return symptom::none;
}

std::string python_analyser::missing_file(std::string_view errors) const {
  const std::vector<std::string> match =
      first_match(errors, R"re(No such file or directory: '(.+)')re");
  return match.empty() ? "" : replaced(match[1], R"(\\)", R"(\)");
}

std::vector<warning> python_analyser::warnings(std::string_view output) const {
  std::vector<warning> found;
  for (const auto& match :
       all_matches(output, R"(main\.py:(\d{1,7}): SyntaxWarning: (?!.*invalid escape)(.*))"))
    found.push_back({std::stoul(match[1]), match[2]});
  return found;
}

std::optional<note> python_analyser::explain(std::string_view text, const outcome& run) const {
  const std::vector<std::string> module =
      first_match(run.errors, "ModuleNotFoundError: No module named '(.+)'");
  if (!module.empty()) return make_note("missing-module", {{"name", module[1]}}, true);
  return exit_without_flush(text, *this, run, {"_exit"});
}

std::span<const novelty> python_analyser::novelties() const {
  static constexpr auto known = std::to_array<novelty>({
      {"3.10", "match", R"(\n +match\b.*:\s*\n.*\nSyntaxError)", R"(^\s+case\b.*:)"},
      {"3.10", "",
       R"((?:cannot import name|module '(?:itertools)' has no attribute) '(pairwise)')"},
      {"3.10", "", R"('int' object has no attribute '(bit_count)')"},
      {"3.10", "zip(strict=)", R"(zip\(\) takes no keyword|unexpected keyword argument .strict.)",
       R"(\bzip\(.*strict\s*=)"},
      {"3.10", "bisect(key=)",
       R"((bisect|insort)\w*\(\) .*(keyword argument 'key'|'key' is an invalid)|'key' is an invalid keyword argument for (bisect|insort))"},
      {"3.10", "int | None",
       R"(unsupported operand type\(s\) for \|: '(type|types.GenericAlias)' and)"},
      {"3.11", "",
       R"((?:cannot import name|module '(?:math|typing)' has no attribute) '(cbrt|exp2|Self)')"},
      {"3.11", "except*", R"(\bexcept\s*\*.*\n.*\nSyntaxError)"},
      {"3.12", "",
       R"((?:cannot import name|module '(?:itertools|math|typing)' has no attribute) '(batched|sumprod|override)')"},
      {"3.12", "type X = ...", R"(\n +type\s+\w+(\[.*\])?\s*=.*\n.*\nSyntaxError)"},
      {"3.12", "def f[T]", R"(\n +(def|class)\s+\w+\[.*\n.*\nSyntaxError)"},
      {"3.12", R"(f"{"..."}")", R"(SyntaxError: f-string)",
       R"(\bf(\x22|\x27)(?:(?!\1).)*\{(?:(?!\1)[^}])*\1(?:(?!\1).)*\1[^}]*\})"},
      {"3.12", "f'{\\n}'", R"(f-string expression part cannot include a backslash)"},
      {"3.13", "", R"((?:cannot import name|module '(?:math)' has no attribute) '(fma)')"},
      {"3.14", "",
       R"((?:cannot import name|module '(?:heapq)' has no attribute) '(heappush_max|heappop_max|heapify_max)')"},
      {"3.14", "except A, B:", R"(multiple exception types must be parenthesized)",
       R"(\bexcept\s+[\w.]+(\s*,\s*[\w.]+)+\s*:)"},
  });
  return known;
}

}  // namespace gyre::languages::python
