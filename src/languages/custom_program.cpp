// `--run COMMAND`: the command runs in a scratch folder, and sees only the files that it names.
#include <algorithm>

#include "host/host.hpp"
#include "languages/program.hpp"

namespace gyre::languages {
namespace {

/// The command's words as a shell would split them, near enough to spot file names.
std::vector<std::string> shell_words(std::string_view command) {
  std::vector<std::string> words(1);
  char quote = 0;
  for (std::size_t i = 0; i < command.size(); ++i) {
    const char c = command[i];
    if (quote == 0 && c == '\\' && i + 1 < command.size()) {
      words.back() += command[++i];
    } else if (quote == 0 ? c == '\'' || c == '"' : c == quote) {
      quote = quote == 0 ? c : '\0';
    } else if (quote == 0 && std::string_view{" \t\n;&|<>()"}.find(c) != std::string_view::npos) {
      words.emplace_back();
    } else {
      words.back() += c;
    }
  }
  std::erase(words, "");
  return words;
}

}  // namespace

program custom_program(const std::optional<fs::path>& source, const build_settings& settings) {
  program custom;
  custom.sandboxed = settings.sandboxed;
  const std::string copy = source ? "./" + source->filename().string() : "";
  if (source) fs::copy_file(*source, custom.files->path() / copy);

  const std::vector<std::string> words = shell_words(settings.run_command);
  std::string search_path;
  for (const std::string& word : words) {
    std::error_code ignored;
    const bool is_file = fs::is_regular_file(word, ignored);
    // A folder counts only when spelled as a path, and never one that holds the working folder.
    const bool is_folder = word.find('/') != std::string::npos && fs::is_directory(word, ignored) &&
                           !host::holds(word, fs::current_path());
    if ((is_file || is_folder) && fs::path{word}.is_relative()) {
      custom.visible.push_back(fs::canonical(word));
      custom.links.emplace_back(word, fs::canonical(word));
    } else if (const auto tool = host::find_program(word)) {
      const std::vector<fs::path> parts = installation_of(*tool);
      custom.visible.insert(custom.visible.end(), parts.begin(), parts.end());
    } else if ((is_file || is_folder) && !word.starts_with("/dev/") &&
               !word.starts_with("/proc/")) {
      custom.visible.push_back(fs::path{word}.lexically_normal());
    }
  }
  // A version manager's shim cannot work in the sandbox, so its real tool goes first on the path.
  for (const char* const id : {"python", "pypy", "node"}) {
    const language& known = *find_language(id);
    if (std::find(words.begin(), words.end(), known.tool) == words.end()) continue;
    const toolchain tools = find_toolchain(known, "");
    custom.visible.insert(custom.visible.end(), tools.visible.begin(), tools.visible.end());
    search_path += tools.tool.parent_path().string() + ":";
  }
  custom.environment.push_back("PATH=" + search_path +
                               host::environment("PATH").value_or("/usr/bin:/bin"));

  std::string command = settings.run_command;
  for (std::size_t at = 0; source && (at = command.find("{}", at)) != std::string::npos;) {
    // The name goes in as a parameter, so that it is never read as shell code.
    const bool quoted = at > 0 && command[at - 1] == '\'';
    const bool double_quoted = at > 0 && command[at - 1] == '"';
    command.replace(at, 2, quoted ? R"('"$1"')" : double_quoted ? "$1" : R"("$1")");
  }
  custom.command = {"/bin/sh", "-c", command, "sh", copy};
  return custom;
}

}  // namespace gyre::languages
