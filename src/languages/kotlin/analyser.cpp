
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
  return mentions(text, {"fun main"});
}

void kotlin_analyser::adapt(prepared_source& source,
                            const std::filesystem::path& /*original*/) const {
  const token_list tokens = tokenize(source.text, false);
  source.file_name = "Main.kt";
  source.main_class = main_class_of(tokens);
  add_package(tokens, source);
}

}  // namespace gyre::languages::kotlin
