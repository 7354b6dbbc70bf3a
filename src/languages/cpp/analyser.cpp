
#include <array>

#include "base/patterns.hpp"
#include "host/host.hpp"
#include "languages/cpp/cpp.hpp"
#include "languages/cpp/portability.hpp"
#include "run/source_notes.hpp"

namespace gyre::languages::cpp {

bool cpp_analyser::recognises(std::string_view text) const {
  const bool looks_like_c = mentions(text, {"stdio.h"}) &&
                            !mentions(text, {"std::", "namespace", "bool ", "iostream", "stdc++"});
  return mentions(text, {"#include", "public:\n", "using namespace std;"}) && looks_like_c == is_c_;
}

void cpp_analyser::adapt(prepared_source& source, const std::filesystem::path& /*original*/) const {
  if (const auto refused = host::is_windows() ? found_only_on_windows(source.text) : std::nullopt)
    source.notes.push_back(*refused);
  if constexpr (sizeof(long) < sizeof(long long)) source.text = with_wide_longs(source.text);
}

symptom cpp_analyser::symptom_of(std::string_view errors) const {
  if (mentions(errors, {"std::bad_alloc"})) return symptom::out_of_memory;
  if (mentions(errors, {"by zero", "Floating point exception"})) return symptom::divided_by_zero;
  return symptom::none;
}

std::string cpp_analyser::missing_file(std::string_view errors) const {
  const std::vector<std::string> match = first_match(errors, R"re(gyre: no file (.+))re");
  return match.empty() ? "" : match[1];
}

std::vector<warning> cpp_analyser::warnings(std::string_view output) const {
  std::vector<warning> found;
  for (const auto& match :
       all_matches(output, R"(main\.c(?:pp)?:(\d{1,7}):\d+: warning: (.*) \[-W([a-z-]+)=?\d?\])")) {
    const std::string& words = match[2];
    const auto among = [&](std::initializer_list<std::string_view> flags) {
      return std::find(flags.begin(), flags.end(), match[3]) != flags.end();
    };
    warning one{std::stoul(match[1]), words};
    if (among({"uninitialized"})) {
      one.kind = warning::kind::unset;
    } else if (among({"aggressive-loop-optimizations", "return-local-addr"}) ||
               (!is_c_ && mentions(words, {"no return statement"}))) {
      one.kind = warning::kind::undefined;
    } else if (among({"parentheses"}) ? mentions(words, {"&&"})
                                      : !among({"maybe-uninitialized",
                                                "return-type",
                                                "array-bounds",
                                                "sequence-point",
                                                "format",
                                                "format-extra-args",
                                                "format-overflow",
                                                "stringop-overflow",
                                                "misleading-indentation",
                                                "dangling-else",
                                                "unused-value",
                                                "div-by-zero",
                                                "overflow",
                                                "shift-count-overflow",
                                                "bool-compare",
                                                "bool-operation",
                                                "tautological-compare",
                                                "logical-not-parentheses",
                                                "int-in-bool-context",
                                                "sizeof-array-argument",
                                                "sizeof-pointer-memaccess",
                                                "sizeof-pointer-div",
                                                "memset-transposed-args",
                                                "memset-elt-size",
                                                "infinite-recursion",
                                                "init-self",
                                                "address",
                                                "multichar",
                                                "int-conversion",
                                                "use-after-free"})) {
      continue;
    }
    found.push_back(std::move(one));
  }
  return found;
}

std::optional<note> cpp_analyser::explain(std::string_view text, const outcome& run) const {
  return exit_without_flush(text, *this, run, {"_exit", "_Exit", "quick_exit"});
}

/// By GCC's versions, and as it complains under its newest standard.
std::span<const novelty> cpp_analyser::novelties() const {
  static constexpr auto known = std::to_array<novelty>({
      {"13", "", R"(fatal error: (format|stdfloat): No such file)"},
      {"14", "", R"(fatal error: (print|generator): No such file)"},
      {"15", "", R"(fatal error: (flat_map|flat_set): No such file)"},
      {"16", "", R"(fatal error: (mdspan): No such file)"},
      {"13", "", R"((?:‘|')(format|format_to)(?:’|') is not a member of (?:‘|')std)"},
      {"13", "",
       R"((?:‘|')(zip|zip_transform|enumerate|adjacent|pairwise|chunk|chunk_by|slide|stride|cartesian_product|repeat|join_with|fold_left|fold_right)(?:’|') is not a member of (?:‘|')std::ranges)"},
      {"14", "", R"((?:‘|')(print|println|generator)(?:’|') is not a member of (?:‘|')std)"},
      {"14", "ranges::to", R"(to(?:’|') is not a member of (?:‘|')std::ranges)"},
      {"15", "", R"((?:‘|')(flat_map|flat_set)(?:’|') is not a member of (?:‘|')std)"},
      {"13", "std::format", R"(format(?:’|') was not declared)", R"(\bformat\(\s*\x22[^\x22]*\{)"},
      {"14", "std::print", R"(print(?:ln)?(?:’|') was not declared)",
       R"(\bprint(ln)?\(\s*\x22[^\x22]*\{)"},
      {"14", "this auto", R"(error: .*\n.*\(\s*this\s+(const\s+)?auto\b)"},
      {"13", "nullptr", R"(nullptr(?:’|') undeclared)"},
      {"13", "constexpr", R"((?:constexpr(?:’|') undeclared|unknown type name (?:‘|')constexpr))"},
  });
  return known;
}

std::optional<note> missing_header(std::string_view text, std::string_view complaints) {
  const std::vector<std::string> match = first_match(
      complaints, R"(main\.c(?:pp)?:(\d{1,7}):\d+: fatal error: (.+\.h\w*): No such file)");
  if (match.empty()) return std::nullopt;
  note missing = note_at(text, std::stoul(match[1]), "missing-header", {{"name", match[2]}});
  missing.urgent = true;
  return missing;
}

}  // namespace gyre::languages::cpp
