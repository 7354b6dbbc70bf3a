#include <utility>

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

}  // namespace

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
  return mentions(text, {"void main"}) && mentions(text, {"class "}) &&
         !mentions(text, {"fun main"});
}

void java_analyser::adapt(prepared_source& source,
                          const std::filesystem::path& /*original*/) const {
  const std::string text = source.text;
  const token_list tokens = tokenize(text, false);
  source.file_name = "Main.java";
  adapt_classes(tokens, source);
  add_package(tokens, source);
}

}  // namespace gyre::languages::java
