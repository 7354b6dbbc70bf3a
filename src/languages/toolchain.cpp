#include "languages/toolchain.hpp"

#include <fmt/core.h>

#include <map>
#include <mutex>
#include <sstream>

#include "host/cage.hpp"
#include "host/host.hpp"
#include "text/message.hpp"

namespace gyre::languages {
namespace {

void add_prefix(const fs::path& prefix, std::vector<fs::path>& visible) {
  for (const char* const part :
       {"bin", "lib", "lib64", "libexec", "lib-python", "lib_pypy", "conf", "jre", "build.txt",
        "pyvenv.cfg", "include", "x86_64-conda-linux-gnu"}) {
    std::error_code ignored;
    if (fs::exists(prefix / part, ignored)) visible.push_back(prefix / part);
  }
}

void add_program(const fs::path& program, toolchain& found) {
  const std::vector<fs::path> parts = installation_of(program);
  found.visible.insert(found.visible.end(), parts.begin(), parts.end());
  found.identity +=
      fmt::format("{} {} {}\n", fs::canonical(program).string(), fs::file_size(program),
                  fs::last_write_time(program).time_since_epoch().count());
}

/// Asks one of the user's own tools about itself, outside the sandbox, where its shim works.
std::vector<std::string> ask(const host::command& question, const language& wanted) {
  constexpr std::size_t gigabyte = std::size_t{1} << 30;
  host::cage outside{{false, {}, fs::current_path(), {}, host::whole_environment()}};
  const outcome answer = outside.run(question, "", {10, 20, gigabyte, gigabyte});
  std::vector<std::string> lines;
  std::istringstream text{answer.output + answer.errors};
  for (std::string line; std::getline(text, line);) lines.push_back(line);
  if (!answer.succeeded() || lines.empty()) {
    throw failure(message{"toolchain.broken",
                          {{"tool", question.front()},
                           {"output", lines.empty() ? "" : lines.front()},
                           {"install", wanted.install}}});
  }
  return lines;
}

fs::path locate(const std::string& name, const language& wanted) {
  if (const auto found = host::find_program(name)) return *found;
  throw failure(message{"toolchain.missing", {{"tool", name}, {"install", wanted.install}}});
}

/// `tool` is a JDK's folder, or any program of its bin folder.
void add_java(const std::string& tool, toolchain& found) {
  const language& java = *find_language("java");
  fs::path home = tool;
  if (!fs::is_directory(home / "bin")) {
    const fs::path program = fs::canonical(locate(tool, java));
    home = program.parent_path().parent_path();
    if (!fs::exists(home / "release")) {
      constexpr std::string_view key = "java.home = ";
      const std::string launcher = locate(program.parent_path() / "java", java);
      for (const std::string& line :
           ask({launcher, "-XshowSettings:properties", "-version"}, java)) {
        if (line.find(key) != std::string::npos) home = line.substr(line.find(key) + key.size());
      }
    }
  }
  found.java = locate(home / "bin/java", java);
  found.javac = host::find_program(home / "bin/javac").value_or("");
  add_program(found.java, found);
  // conda keeps libraries that its JDK needs two folders up.
  if (fs::exists(home / "../../conda-meta"))
    add_prefix(fs::canonical(home / "../.."), found.visible);
  found.environment.push_back("JAVA_HOME=" + found.java.parent_path().parent_path().string());
}

toolchain discover(const language& wanted, const std::string& name) {
  toolchain found;
  if (wanted.runtime == runtime::java) {
    add_java(name, found);
    found.tool = locate(found.java.parent_path() / "javac", wanted);
    return found;
  }
  found.tool = locate(name, wanted);
  if (wanted.runtime == runtime::python) {
    const std::vector<std::string> paths =
        ask({found.tool, "-I", "-c", "import sys; print(sys.executable); print(sys.base_prefix)"},
            wanted);
    found.tool = locate(paths.front(), wanted);
    if (paths.size() > 1) add_prefix(paths[1], found.visible);
  } else if (wanted.runtime == runtime::node) {
    found.tool = locate(ask({found.tool, "-p", "process.execPath"}, wanted).front(), wanted);
  } else if (wanted.runtime == runtime::kotlin) {
    found.tool = fs::canonical(found.tool);
    const fs::path prefix = found.tool.parent_path().parent_path();
    const bool from_conda = fs::exists(prefix / "conda-meta");
    if (from_conda) found.environment.push_back("CONDA_PREFIX=" + prefix.string());
    add_java(from_conda && fs::exists(prefix / "bin/java") ? prefix / "bin/java" : "java", found);
  }
  add_program(found.tool, found);
  return found;
}

}  // namespace

std::vector<fs::path> installation_of(const fs::path& program) {
  std::vector<fs::path> visible;
  const fs::path home = host::environment("HOME").value_or("/");
  for (const fs::path& path : {program, fs::canonical(program)}) {
    const fs::path prefix = path.parent_path().parent_path();
    std::error_code ignored;
    if (path.parent_path().filename() == "bin" && !fs::equivalent(prefix, home, ignored)) {
      add_prefix(prefix, visible);
    } else {
      visible.push_back(path);
    }
  }
  return visible;
}

toolchain find_toolchain(const language& wanted, const std::string& chosen) {
  // A folder of solutions asks for the same few again and again.
  static std::mutex guard;
  static std::map<std::pair<std::string_view, std::string>, toolchain> known;
  const std::lock_guard lock{guard};
  const std::pair key{wanted.id, chosen.empty() ? std::string(wanted.tool) : chosen};
  if (!known.contains(key)) known.emplace(key, discover(wanted, key.second));
  return known.at(key);
}

}  // namespace gyre::languages
