#include "languages/cpp/portability.hpp"

#include <map>
#include <regex>

#include "base/patterns.hpp"
#include "base/text.hpp"
#include "run/analyser.hpp"
#include "run/source_tokens.hpp"

namespace gyre::languages::cpp {

std::string with_wide_longs(std::string_view text) {
  static const std::map<std::string, std::string> wider{
      {"long", "long long"},
      {"LONG_MAX", "LLONG_MAX"},
      {"LONG_MIN", "LLONG_MIN"},
      {"ULONG_MAX", "ULLONG_MAX"},
      {"atol", "atoll"},
      {"stol", "stoll"},
      {"stoul", "stoull"},
      {"strtol", "strtoll"},
      {"strtoul", "strtoull"},
      {"labs", "llabs"},
      {"lround", "llround"},
      {"__builtin_popcountl", "__builtin_popcountll"},
      {"__builtin_clzl", "__builtin_clzll"},
      {"__builtin_ctzl", "__builtin_ctzll"}};
  static const std::regex conversion{R"((%[-+#0-9.*]{0,9})l([diouxX]))"};
  static const std::regex literal{R"((\d{1,20}|0[xX][0-9a-fA-F]{1,16})[uU]?[lL])"};
  const token_list tokens = tokenize(text, false);
  std::string widened;
  std::size_t copied = 0;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const source_token& token = tokens[at];
    const auto is_beside = [&](const char* other) {
      return (at > 0 && tokens[at - 1].is(other)) ||
             (at + 1 < tokens.size() && tokens[at + 1].is(other));
    };
    std::string word{token.text};
    if (token.kind == source_token::kind::string) {
      word = std::regex_replace(word, conversion, "$1ll$2");
    } else if (word == "long" && (is_beside("long") || is_beside("double"))) {
      continue;
    } else if (wider.contains(word)) {
      word = wider.at(word);
    } else if (!is_beside(".") && std::regex_match(word, literal)) {
      const bool is_exponent =
          token.offset >= 3 &&
          !first_match(text.substr(token.offset - 3, 3), R"([\d.][eE][-+])").empty();
      if (!is_exponent) word += word.back();
    }
    widened.append(text, copied, token.offset - copied) += word;
    copied = token.offset + token.text.size();
  }
  return widened.append(text, copied);
}

std::string found_only_at_judge(std::string_view complaints) {
  const std::vector<std::string> missed = first_match(
      complaints,
      R"(error: .*?\b((?:sys|ext|bits|tr[12]|linux)/[\w+./]+|\w+intrin\.h|malloc\.h|)"
      R"(\w+_unlocked|__gnu_\w+|__lg|_Find_\w+|random_shuffle|mmap|[gs]etrlimit|strsep|u_?int|ulong))"
      R"((?:’|'|:))");
  return missed.empty() ? "" : missed[1];
}

std::optional<note> found_only_on_windows(std::string_view text) {
  const token_list tokens = tokenize(text, false);
  for (std::size_t at = 1; at + 1 < tokens.size(); ++at) {
    const std::string word{tokens[at].text};
    if (tokens[at - 1].is("#") && (word.starts_with("if") || word == "define") &&
        (word != "define" || tokens[at + 1].text.ends_with("_s")))
      break;
    const bool is_header =
        at > 1 && tokens[at - 2].is("include") && (folded(word) == "windows" || word == "conio");
    const bool is_call = tokens[at + 1].is("(") && (word == "scanf_s" || word == "printf_s");
    if (!is_header && !is_call) continue;
    note found = note_at(text, line_at(text, tokens[at].offset), "windows-only",
                         {{"name", is_header ? word + ".h" : word}});
    found.urgent = true;
    return found;
  }
  return std::nullopt;
}

}  // namespace gyre::languages::cpp
