#include "languages/source.hpp"

#include <algorithm>
#include <cctype>

#include "host/encoding.hpp"
#include "languages/source_tokens.hpp"

namespace gyre::languages {
namespace {

using token_list = std::vector<source_token>;

bool declares_encoding(std::string_view python) {
  const std::string_view head = python.substr(0, python.find('\n', python.find('\n') + 1));
  return head.starts_with('#') && head.find("coding") != std::string_view::npos &&
         (head.find("949") != std::string_view::npos || head.find("euc") != std::string_view::npos);
}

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
void adapt_java(const token_list& tokens, prepared_source& source) {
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

/// A top-level main is in the class named after the file; a static one, in its own object or class.
std::string kotlin_main_class(const token_list& tokens) {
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

bool looks_like_file(std::string_view text) {
  if (text.size() > 200 || text.starts_with("/dev/") || text.find('\n') != std::string_view::npos)
    return false;
  const std::string_view name = text.substr(text.find_last_of("/\\") + 1);
  for (const char* const ending : {".txt", ".TXT", ".in", ".inp", ".dat", ".out", ".input"}) {
    if (name.ends_with(ending)) return true;
  }
  return name == "input" || name == "stdin";
}

std::string unescaped(std::string_view literal) {
  std::string text;
  for (std::size_t i = 0; i < literal.size(); ++i) {
    text += literal[i];
    if (literal.substr(i).starts_with("\\\\")) ++i;
  }
  return text;
}

bool is_opened_for_writing(const token_list& tokens, std::size_t name) {
  if (name + 2 < tokens.size() && tokens[name + 1].is(",") &&
      tokens[name + 2].kind == source_token::kind::string &&
      tokens[name + 2].text.find_first_of("wax") == 0) {
    return true;
  }
  const auto at = tokens.begin() + static_cast<std::ptrdiff_t>(name);
  return std::any_of(
      at - std::min<std::ptrdiff_t>(at - tokens.begin(), 3), at, [](const source_token& token) {
        return token.text.ends_with("Writer") || token.text.starts_with("writeFile") ||
               token.is("ofstream") || token.is("FileOutputStream") || token.is("PrintStream");
      });
}

/// Lists the strings that may name a file. Whether one is really opened is found by running.
void find_stream_files(const token_list& tokens, prepared_source& source) {
  std::size_t inserted = 0;
  for (std::size_t i = 1; i + 1 < tokens.size(); ++i) {
    const source_token& token = tokens[i];
    const bool opened = i > 1 && tokens[i - 1].is("(") &&
                        (tokens[i - 2].text.ends_with("open") || tokens[i - 2].is("File") ||
                         tokens[i - 2].is("FileInputStream") || tokens[i - 2].is("FileReader"));
    if (token.kind != source_token::kind::string || token.text.empty() ||
        token.text.starts_with("/dev/") || token.text.starts_with("/proc/") ||
        !(opened || looks_like_file(token.text))) {
      continue;
    }
    const bool written = is_opened_for_writing(tokens, i);
    if (written && token.text.find("out") == std::string_view::npos) continue;
    std::string path =
        unescaped(token.text.substr(token.text.starts_with("${") ? token.text.find('}') + 1 : 0));
    if (path.starts_with('/')) {
      // An absolute path becomes relative, unless it is only the tail of one.
      if (token.text.starts_with('/') && !tokens[i - 1].is("+"))
        source.text.insert(token.offset + inserted++, ".");
      path.insert(0, ".");
    }
    source.stream_files.push_back({path, written});
  }
}

}  // namespace

std::string decode_source(std::string_view bytes) {
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
  const bool is_utf16 = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
  for (const char* const encoding : {is_utf16 ? "UTF-16" : "UTF-8", "CP949", "ISO-8859-1"}) {
    if (auto text = host::to_utf8(bytes, encoding)) return std::move(*text);
  }
  return std::string(bytes);
}

prepared_source prepare_source(std::string_view bytes, const std::filesystem::path& path,
                               const language& written_in) {
  const bool is_python = written_in.runtime == runtime::python;
  const bool on_jvm = written_in.runtime == runtime::java || written_in.runtime == runtime::kotlin;
  const std::string text =
      is_python && declares_encoding(bytes) ? std::string(bytes) : decode_source(bytes);
  const std::string_view extension =
      path.extension() == ".mjs" ? ".mjs"
                                 : written_in.extensions.substr(0, written_in.extensions.find(' '));
  prepared_source source{(on_jvm ? "Main" : "main") + std::string(extension), text, {}, {}, {}};

  const token_list tokens = tokenize(text, is_python);
  if (written_in.runtime == runtime::java) adapt_java(tokens, source);
  if (written_in.runtime == runtime::kotlin) source.main_class = kotlin_main_class(tokens);
  if (const std::string package = on_jvm ? package_of(tokens) : ""; !package.empty()) {
    source.main_class.insert(0, package);
    source.notes.push_back(
        make_note("package-line", {{"name", package.substr(0, package.size() - 1)}}, true));
  }
  find_stream_files(tokens, source);
  return source;
}

}  // namespace gyre::languages
