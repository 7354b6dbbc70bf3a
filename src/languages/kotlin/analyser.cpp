
#include <array>

#include "base/patterns.hpp"
#include "languages/kotlin/kotlin.hpp"

namespace gyre::languages::kotlin {
namespace {

/// A top-level main is in the class named after the file; a static one, in its own object or class.
std::string main_class_of(const token_list& tokens) {
  std::string_view owner;
  int depth = 0;
  for (std::size_t i = 0; i + 2 < tokens.size(); ++i) {
    depth += static_cast<int>(tokens[i].is("{")) - static_cast<int>(tokens[i].is("}"));
    if (depth == 0 && (tokens[i].is("object") || tokens[i].is("class"))) owner = tokens[i + 1].text;
    if (tokens[i].is("JvmName") && depth == 0 && i >= 2 && tokens[i - 2].is("file"))
      return std::string(tokens[i + 2].text);
    if (tokens[i].is("JvmStatic") && tokens[i + 2].is("main")) return std::string(owner);
  }
  return "MainKt";
}

}  // namespace

bool kotlin_analyser::recognises(std::string_view text) const {
  return mentions(text, {"fun main"}) || line_matching(text, R"(^\s*fun \w+\()") != 0;
}

void kotlin_analyser::adapt(prepared_source& source,
                            const std::filesystem::path& /*original*/) const {
  const token_list tokens = tokenize(source.text, false);
  source.file_name = "Main.kt";
  source.main_class = main_class_of(tokens);
  add_package(tokens, source);
}

std::span<const novelty> kotlin_analyser::novelties() const {
  static constexpr auto known = std::to_array<novelty>({
      {"1.4", "",
       R"([Uu]nresolved reference:? '?(ArrayDeque|removeFirst|removeLast|removeFirstOrNull|removeLastOrNull|sumOf|maxOrNull|minOrNull|maxByOrNull|minByOrNull|maxOfOrNull|minOfOrNull|appendLine|runningFold|runningReduce|onEachIndexed|flatMapIndexed|countOneBits)\b)"},
      {"1.4", "maxOf { }", R"(error: .*\n.*\.(maxOf|minOf)\s*\{)"},
      {"1.4", "when { ... continue }", R"('break' and 'continue' are not allowed in 'when')"},
      {"1.4", "fun interface", R"(error: .*\n.*\bfun\s+interface\b)"},
      {"1.4", "f(a, b,)",
       R"(error: [Ee]xpecting (an argument|a parameter declaration|an expression|an element|a name)\n(.*,\s*\)|.*,\s*\n|\s*\)))"},
      {"1.5", "",
       R"([Uu]nresolved reference:? '?(digitToInt|digitToChar|lowercase|uppercase|lowercaseChar|uppercaseChar|firstNotNullOf|floorDiv)\b)"},
      {"1.5", "Char.code", R"([Uu]nresolved reference:? '?(code)\b)",
       R"((\x27|\]|\bit|\bch?)\.code\b)"},
      {"1.5", "sealed interface", R"(error: .*\n.*\b(sealed\s+interface|value\s+class)\b)"},
      {"1.6", "",
       R"([Uu]nresolved reference:? '?(readln|readlnOrNull|buildList|buildSet|buildMap)\b)"},
      {"1.9", "..<", R"(error: .*\n.*\.\.<)"},
      {"1.9", "data object", R"(error: .*\n.*\bdata\s+object\b)"},
      {"1.9", "Enum.entries", R"([Uu]nresolved reference:? '?(entries)\b)", R"(\benum\s+class\b)"},
  });
  return known;
}

}  // namespace gyre::languages::kotlin
