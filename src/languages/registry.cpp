#include "languages/registry.hpp"

#include <array>
#include <cctype>
#include <string>

#include "host/host.hpp"
#include "languages/cpp/cpp.hpp"
#include "languages/custom/custom.hpp"
#include "languages/java/java.hpp"
#include "languages/kotlin/kotlin.hpp"
#include "languages/node/node.hpp"
#include "languages/python/python.hpp"

namespace gyre::languages {
namespace {

const std::array<std::reference_wrapper<const language>, 7> languages{
    cpp::cpp, cpp::c, java::java, kotlin::kotlin, python::cpython, python::pypy, node::node};

std::string lower_case(std::string text) {
  for (char& c : text) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  return text;
}

bool has_extension(const language& candidate, const std::string& extension) {
  return (std::string(candidate.extensions) + " ").find(extension + " ") != std::string::npos;
}

}  // namespace

std::span<const std::reference_wrapper<const language>> all_languages() { return languages; }

const language& custom_language() { return custom::custom; }

const language* find_language(std::string_view name) {
  const std::string wanted = lower_case(std::string(name));
  for (const language& candidate : languages) {
    if (wanted == candidate.id || wanted == candidate.other_name || wanted == candidate.tool ||
        has_extension(candidate, "." + wanted)) {
      return &candidate;
    }
  }
  return nullptr;
}

const language* language_by_extension(const std::filesystem::path& path) {
  const std::string extension = lower_case(path.extension().string());
  for (const language& candidate : languages) {
    if (extension.size() > 1 && has_extension(candidate, extension)) return &candidate;
  }
  return nullptr;
}

std::string_view foreign_language(const std::filesystem::path& path) {
  constexpr auto names = std::to_array<std::pair<std::string_view, std::string_view>>(
      {{".clj", "Clojure"},   {".cs", "C#"},
       {".d", "D"},           {".dart", "Dart"},
       {".erl", "Erlang"},    {".ex", "Elixir"},
       {".exs", "Elixir"},    {".f90", "Fortran"},
       {".fs", "F#"},         {".go", "Go"},
       {".groovy", "Groovy"}, {".hs", "Haskell"},
       {".jl", "Julia"},      {".kts", "Kotlin script"},
       {".lisp", "Lisp"},     {".lua", "Lua"},
       {".ml", "OCaml"},      {".nim", "Nim"},
       {".pas", "Pascal"},    {".php", "PHP"},
       {".pl", "Perl"},       {".r", "R"},
       {".rb", "Ruby"},       {".rs", "Rust"},
       {".scala", "Scala"},   {".sh", "Shell"},
       {".sql", "SQL"},       {".swift", "Swift"},
       {".ts", "TypeScript"}, {".vb", "Visual Basic"},
       {".zig", "Zig"}});
  const std::string wanted = lower_case(path.extension().string());
  for (const auto& [extension, name] : names) {
    if (extension == wanted) return name;
  }
  return {};
}

const language* language_by_content(std::string_view source) {
  if (source.find('\0') != std::string_view::npos) return nullptr;
  for (const language& candidate : languages) {
    if (candidate.analyser.recognises(source)) return &candidate;
  }
  return nullptr;
}

}  // namespace gyre::languages
