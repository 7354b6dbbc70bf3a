#include <array>
#include <utility>

#include "base/patterns.hpp"
#include "languages/java/java.hpp"

namespace gyre::languages::java {
namespace {

std::string package_of(const token_list& tokens) {
  const auto keyword =
      std::find_if(tokens.begin(), tokens.end(), [](auto& t) { return t.is("package"); });
  std::string name;
  for (auto part = keyword; tokens.end() - part > 1 && (part == keyword || part->is("."));
       part += 2) {
    (name += part[1].text) += '.';
  }
  return name;
}

/// Finds the class that has main, and takes `public` off the top-level classes so that the file
/// may have any name.
void adapt_classes(const token_list& tokens, prepared_source& source) {
  std::vector<std::string> scopes;  // for each open brace, the class that it opens or lies in
  std::string declared;
  std::string other_public_class;
  bool is_public = false;
  for (std::size_t i = 0; i + 2 < tokens.size(); ++i) {
    const source_token& token = tokens[i];
    const bool names_type = (token.is("class") || token.is("interface") || token.is("enum")) &&
                            (i == 0 || !tokens[i - 1].is("."));
    if (token.is("public") && scopes.empty()) {
      source.text.replace(token.offset, token.text.size(), token.text.size(), ' ');
      is_public = true;
    } else if (names_type) {
      declared = (scopes.empty() ? "" : scopes.back() + "$") + std::string(tokens[i + 1].text);
      if (std::exchange(is_public, false) && declared != "Main") other_public_class = declared;
    } else if (token.is("{")) {
      scopes.push_back(declared.empty() && !scopes.empty() ? scopes.back() : declared);
      declared.clear();
      is_public = false;
    } else if (token.is("}") && !scopes.empty()) {
      scopes.pop_back();
    } else if (token.is("void") && tokens[i + 1].is("main") && tokens[i + 2].is("(") &&
               !scopes.empty() && (source.main_class.empty() || scopes.back() == "Main")) {
      source.main_class = scopes.back();
    }
  }
  if (source.main_class.empty()) source.main_class = "Main";
  const std::string culprit = source.main_class != "Main" ? source.main_class : other_public_class;
  if (!culprit.empty())
    source.notes.push_back(make_note("class-not-main", {{"name", culprit}}, true));
}

/// Where main is declared, if only Java 25 and later would start it.
std::optional<std::size_t> relaxed_main(const token_list& tokens) {
  std::optional<std::size_t> found;
  for (std::size_t i = 0; i + 3 < tokens.size(); ++i) {
    if (!tokens[i].is("void") || !tokens[i + 1].is("main") || !tokens[i + 2].is("(")) continue;
    // A stray invisible character may cling to a word.
    bool is_public = false;
    bool is_static = false;
    for (std::size_t before = i; before-- > 0 && tokens[before].kind == source_token::kind::word;) {
      is_public |= mentions(tokens[before].text, {"public"});
      is_static |= mentions(tokens[before].text, {"static"});
    }
    // In an interface it is public without saying so.
    is_public |=
        std::any_of(tokens.begin(), tokens.end(), [](auto& t) { return t.is("interface"); });
    if (is_public && is_static && !tokens[i + 3].is(")")) return std::nullopt;
    found = tokens[i].offset;
  }
  return found;
}

}  // namespace

note newer_than_judge(std::string_view text, std::size_t line, message what) {
  note newer =
      note_at(text, line, "newer-java", {{"what", std::move(what)}, {"release", judges_release}});
  newer.urgent = true;
  return newer;
}

symptom jvm_analyser::symptom_of(std::string_view errors) const {
  if (mentions(errors, {"OutOfMemoryError"})) return symptom::out_of_memory;
  if (mentions(errors, {"by zero", "OptionalDouble.getAsDouble"})) return symptom::divided_by_zero;
  if (mentions(errors, {"StackOverflowError"})) return symptom::overflowed_stack;
  return symptom::none;
}

void jvm_analyser::add_package(const token_list& tokens, prepared_source& source) {
  const std::string package = package_of(tokens);
  if (package.empty()) return;
  source.main_class.insert(0, package);
  source.notes.push_back(
      make_note("package-line", {{"name", package.substr(0, package.size() - 1)}}, true));
}

bool java_analyser::recognises(std::string_view text) const {
  return (mentions(text, {"void main"}) ||
          line_matching(text, R"(^\s*public [\w<>, [\]]+\()") != 0) &&
         mentions(text, {"class "}) && !mentions(text, {"fun main"});
}

void java_analyser::adapt(prepared_source& source,
                          const std::filesystem::path& /*original*/) const {
  const std::string text = source.text;
  const token_list tokens = tokenize(text, false);
  source.file_name = "Main.java";
  adapt_classes(tokens, source);
  add_package(tokens, source);
  if (const std::optional<std::size_t> offset = relaxed_main(tokens))
    source.notes.push_back(
        newer_than_judge(text, line_at(text, *offset), message{"java.relaxed-main"}));
}

std::string jvm_analyser::missing_file(std::string_view errors) const {
  const std::vector<std::string> match = first_match(
      errors,
      R"re(FileNotFoundException: (.+) \((?!Permission|Read-only|Is a dir|Too many)|NoSuchFileException: (.+))re");
  return match.empty() ? "" : match[1] + match[2];
}

std::vector<warning> java_analyser::warnings(std::string_view output) const {
  std::vector<warning> found;
  for (const auto& match : all_matches(
           output, R"(Main\.java:(\d{1,7}): warning: \[(?:divzero|empty|fallthrough)\] (.*))"))
    found.push_back({std::stoul(match[1]), match[2]});
  return found;
}

std::span<const novelty> java_analyser::novelties() const {
  static constexpr auto known = std::to_array<novelty>({
      {"25", "IO", R"(symbol: +(variable|class) IO\b)", R"(\bIO\.(read|print))"},
      {"25", "void main()",
       R"(Main method not found|class, interface.* expected|(unnamed|implicitly declared) classes)",
       R"(\bvoid\s+main\s*\(\s*\))"},
      {"25", "void main(String[])", R"(Main method is not static)"},
      {"25", "void main(String[])", R"(Main method not found)",
       R"(^\s*(static\s+)?void\s+main\s*\(\s*String\s*(\[|\.\.\.|\w+\s*\[))"},
      {"25", "import module", R"(error: .*\n\s*import\s+module\s)"},
      {"22", "_", R"(as of release \d+, (?:'_'|the underscore)|unnamed variables are)"},
      {"21", "case Type name", R"(patterns in switch statements are|null in switch cases is)"},
      {"21", "instanceof Record(...)",
       R"(error: .*\n.*\b(instanceof|case)\s+[A-Z]\w*\(\s*\w+\s+\w+)"},
      {"21", "",
       R"(symbol: +method (getFirst|getLast|addFirst|addLast|removeFirst|removeLast|reversed)\(.*\n.*location: .*\b(?:List|ArrayList|LinkedHashSet)\b)"},
      {"21", "",
       R"(symbol: +method (reversed)\(.*\n.*location: .*\b(?:Deque|ArrayDeque|LinkedList|TreeSet|TreeMap)\b)"},
      {"21", "", R"(symbol: +method (repeat)\(.*\n.*location: .*\b(?:StringBuilder)\b)"},
      {"21", "", R"(symbol: +method (clamp)\(.*\n.*location: .*\b(?:Math)\b)"},
      {"18", "", R"(symbol: +method (ceilDiv|ceilMod)\(.*\n.*location: .*\b(?:Math)\b)"},
      {"16", "", R"(symbol: +method (toList)\(.*\n.*location: .*\b(?:Stream)\b)"},
      {"16", "record", R"(error: .*\n.*\brecord\s+\w+\s*\()"},
      {"16", "instanceof Type name", R"(error: .*\n.*\binstanceof\s+\w+\s+\w+)"},
      {"15", R"(""")", R"(unclosed string literal\n.*\x22{3})"},
      {"14", "case ... ->", R"(error: .*\n.*\bcase\s[^:]*->)"},
  });
  return known;
}

}  // namespace gyre::languages::java
