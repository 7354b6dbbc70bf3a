
#include "base/patterns.hpp"
#include "languages/java/java.hpp"
#include "languages/java/jvm.hpp"

namespace gyre::languages::java {
namespace {

void note_what_is_newer(build_job& job, const std::string& complaints) {
  const std::vector<std::string> error =
      first_match(complaints, R"(Main\.java:(\d{1,7}): error: (.*)(?:\n.*\n.*\n +symbol: +(.*))?)");
  const std::vector<note>& notes = job.source.notes;
  const bool is_said = std::any_of(notes.begin(), notes.end(),
                                   [](const note& one) { return one.id == "newer-java"; });
  // --release also hides the JDK's internal classes, which are not new.
  if (error.empty() || is_said || mentions(error[2], {"sun."})) return;
  const std::string words = error[3].empty() ? error[2] : error[2] + ": " + error[3];
  job.built.notes.push_back(newer_than_judge(job.source.text, std::stoul(error[1]),
                                             message{"common.verbatim", {{"text", words}}}));
}

/// It starts sooner from an archive of the classes that javac loaded in an earlier run.
std::optional<shortcut> resident_javac(const host::command& javac, const build_job& job) {
  if (!add_servers(job, job.tools.tool)) return std::nullopt;
  const std::optional<fs::path> folder =
      job.prepare(server_sources(), joined({javac,
                                            {"-J-XX:ArchiveClassesAtExit=javac.jsa", "--release",
                                             std::string(judges_release), "GyreWarmRunner.java"}}));
  host::command server{job.tools.runtime.string()};
  if (folder) server.push_back("-XX:SharedArchiveFile=" + (*folder / "javac.jsa").string());
  const host::command rest = split_words(
      "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData -Xmx512m -Xlog:disable "
      "-cp ../.gyre-runner GyreCompiler");
  return shortcut{folder.value_or(""), {}, joined({server, rest})};
}

/// Whether the judge's Java is known, and this JDK can compile for it.
bool can_compile_as_judge(const build_job& job) {
  const fs::path facts = job.tools.runtime.parent_path().parent_path() / "release";
  const std::vector<std::string> own = first_match(
      fs::exists(facts) ? host::read_file(facts, SIZE_MAX) : "", R"(JAVA_VERSION="(\d{1,3}))");
  const std::string release{job.settings.java_release};
  return !release.empty() && (own.empty() || std::stoi(own[1]) >= std::stoi(release));
}

class java_builder final : public builder {
 public:
  [[nodiscard]] toolchain discover(const language& wanted, const std::string& name) const override {
    toolchain found;
    add_jdk(name, found);
    found.tool = locate(found.runtime.parent_path() / "javac", wanted);
    return found;
  }

  [[nodiscard]] std::string version_flag() const override { return "-version"; }

  void build(build_job& job) const override {
    const host::command javac =
        joined({{job.tools.tool.string()},
                split_words("-J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData "
                            "-encoding UTF-8 -Xlint:divzero,empty,fallthrough -d .")});
    if (job.settings.warm) job.find_shortcut = [&job, javac] { return resident_javac(javac, job); };
    const auto compile = [&](const host::command& release) {
      job.compile(joined({javac, release, job.source.units()}));
    };
    if (!job.source.driver.empty() || (!job.settings.is_probed && !can_compile_as_judge(job))) {
      compile({});
      return run_on_jvm(job, ".");
    }
    try {
      compile(job.settings.is_probed
                  ? host::command{"-Xmaxerrs", "1000", "-XDshould-stop.ifError=FLOW"}
                  : host::command{"--release", std::string(job.settings.java_release)});
    } catch (const compile_failure& as_judge) {
      if (as_judge.was_stopped() || job.settings.is_probed) throw;
      compile({});
      note_what_is_newer(job, as_judge.output());
    }
    run_on_jvm(job, ".");
  }
};

constexpr java_analyser reads;
constexpr java_builder builds;

}  // namespace

constexpr language java{"java",
                        "Java",
                        "JVM",
                        "java",
                        ".java",
                        "javac",
                        {"sudo apt install default-jdk-headless", "brew install --cask temurin",
                         "winget install EclipseAdoptium.Temurin.21.JDK"},
                        jvm_flags,
                        reads,
                        builds};

}  // namespace gyre::languages::java
