#include <fstream>

#include "languages/java/jvm.hpp"
#include "languages/kotlin/kotlin.hpp"
#include "languages/obstacle.hpp"

namespace gyre::languages::kotlin {
namespace {

/// Debian's Kotlin is 1.3, and lacks functions that solutions now use as a matter of course.
/// That says nothing against the solution, so it must not be called a compile error.
void blame_old_kotlin(const toolchain& tools, const std::string& complaints) {
  std::string version;
  std::ifstream{tools.tool.parent_path().parent_path() / "build.txt"} >> version;
  if (!version.empty() && version >= "1.6") return;  // Debian's has no such file.
  for (const std::string& name :
       split_words("readln readlnOrNull ArrayDeque removeFirst removeLast sumOf maxOrNull "
                   "minOrNull appendLine buildList digitToInt")) {
    if (complaints.find("unresolved reference: " + name + "\n") != std::string::npos) {
      throw obstacle("missing-toolchain", message{"toolchain.old-kotlin", {{"name", name}}});
    }
  }
}

class kotlin_builder final : public builder {
 public:
  [[nodiscard]] toolchain discover(const language& wanted, const std::string& name) const override {
    toolchain found{fs::canonical(locate(name, wanted))};
    const fs::path prefix = found.tool.parent_path().parent_path();
    const bool from_conda = fs::exists(prefix / "conda-meta");
    if (from_conda) found.environment.push_back("CONDA_PREFIX=" + prefix.string());
    java::add_jdk(from_conda && fs::exists(prefix / "bin/java") ? prefix / "bin/java" : "java",
                  found);
    found.add_program(found.tool);
    return found;
  }

  void build(build_job& job) const override {
    try {
      job.compile(joined({{job.tools.tool, "-J-XX:TieredStopAtLevel=1", "-J-Xmx1g", "-nowarn",
                           "-include-runtime", "-d", "Main.jar"},
                          job.source.units()}),
                  120);
    } catch (const compile_failure& error) {
      blame_old_kotlin(job.tools, error.output());
      throw;
    }
    java::run_on_jvm(job, "Main.jar");
  }
};

constexpr kotlin_analyser reads;
constexpr kotlin_builder builds;

}  // namespace

constexpr language kotlin{"kotlin",
                          "kotlin",
                          ".kt",
                          "kotlinc",
                          "sudo apt install kotlin",
                          java::jvm_flags,
                          java::jvm_allowance,
                          reads,
                          builds};

}  // namespace gyre::languages::kotlin
