
#include <array>

#include "base/patterns.hpp"
#include "languages/node/node.hpp"

namespace gyre::languages::node {

bool node_analyser::recognises(std::string_view text) const {
  return mentions(text, {"require(", "console.log", "process.stdout"}) ||
         line_matching(text, R"(^(function \w+ *\(|(const|let|var) \w+ *= *(function|\(.*=>)))") !=
             0;
}

void node_analyser::adapt(prepared_source& source, const std::filesystem::path& original) const {
  if (original.extension() == ".mjs") source.file_name = "main.mjs";
}

symptom node_analyser::symptom_of(std::string_view errors) const {
  if (mentions(errors, {"heap out of memory"})) return symptom::out_of_memory;
  if (mentions(errors, {"by zero", "Reduce of empty array"})) return symptom::divided_by_zero;
  if (mentions(errors, {"Maximum call stack size"})) return symptom::overflowed_stack;
  return symptom::none;
}

std::string node_analyser::missing_file(std::string_view errors) const {
  const std::vector<std::string> match =
      first_match(errors, R"re(ENOENT: no such file or directory, open '(.+)')re");
  return match.empty() ? "" : match[1];
}

std::optional<note> node_analyser::explain(std::string_view /*text*/, const outcome& run) const {
  const std::vector<std::string> module =
      first_match(run.errors, "Cannot find (?:module|package) '([^']+)'");
  if (module.empty()) return std::nullopt;
  return make_note("missing-module", {{"name", module[1]}}, true);
}

std::span<const novelty> node_analyser::novelties() const {
  static constexpr auto known = std::to_array<novelty>({
      {"14", "?.", R"(\?\.[\w(\[].*\n.*\n\nSyntaxError: Unexpected token '\.')"},
      {"14", "?\?", R"(\?\?.*\n.*\n\nSyntaxError: Unexpected token '\?')"},
      {"15", "?\?=", R"((\?\?|\|\||&&)=.*\n.*\n\nSyntaxError: Unexpected token '=')"},
      {"15", "", R"(\b(replaceAll) is not a function)"},
      {"16.6", "", R"(\b(at) is not a function)"},
      {"17", "", R"((structuredClone) is not defined)"},
      {"18", "", R"(\b(findLast|findLastIndex) is not a function)"},
      {"20", "", R"(\b(toSorted|toReversed|toSpliced) is not a function)"},
      {"21", "", R"(\b(Object\.groupBy|Map\.groupBy) is not a function)"},
      {"22", "", R"(\b(Array\.fromAsync|Promise\.withResolvers) is not a function)"},
      {"22", "",
       R"(\b(union|intersection|difference|symmetricDifference|isSubsetOf|isSupersetOf|isDisjointFrom) is not a function)",
       R"(\bnew Set\b)"},
      {"22", "Iterator.prototype.map",
       R"((keys|values|entries)\(\.\.\.\)\.(map|filter|reduce|forEach|take|drop|toArray|some|every) is not a function|Iterator is not defined)"},
      {"24", "using", R"(\busing\s+\w+\s*=.*\n.*\n\nSyntaxError)"},
      {"24", "", R"(\b(RegExp\.escape) is not a function)"},
  });
  return known;
}

}  // namespace gyre::languages::node
