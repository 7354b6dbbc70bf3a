
#include "languages/java/jvm.hpp"

#include "base/resources.hpp"
#include "host/host.hpp"
#include "languages/java/java.hpp"

namespace gyre::languages::java {

void add_jdk(const std::string& tool, toolchain& found) {
  fs::path home = tool;
  if (!fs::is_directory(home / "bin")) {
    const fs::path program = fs::canonical(locate(tool, java));
    home = program.parent_path().parent_path();
    if (!fs::exists(home / "release")) {
      constexpr std::string_view key = " java.home = ";
      const std::string launcher = locate(program.parent_path() / "java", java).string();
      for (const std::string& line :
           ask({launcher, "-XshowSettings:properties", "-version"}, java)) {
        if (line.find(key) != std::string::npos) home = line.substr(line.find(key) + key.size());
      }
    }
  }
  found.runtime = locate(home / "bin/java", java);
  found.add_program(found.runtime);
  // conda keeps libraries that its JDK needs two folders up.
  if (fs::exists(home / "../../conda-meta")) found.add_prefix(fs::canonical(home / "../.."));
  found.environment.push_back("JAVA_HOME=" + found.runtime.parent_path().parent_path().string());
}

std::vector<source_file> server_sources() {
  std::vector<source_file> files;
  for (const std::string name : {"GyreWarmRunner.java", "GyreClassFile.java", "GyreCompiler.java"})
    files.push_back({name, std::string(resource_named("src/languages/java/" + name))});
  return files;
}

bool add_servers(const build_job& job, const fs::path& javac) try {
  job.compile_helper(server_sources(),
                     {javac.string(), "-J-XX:TieredStopAtLevel=1", "-d", ".gyre-runner",
                      "GyreWarmRunner.java", "GyreCompiler.java"});
  return true;
} catch (const compile_failure&) {
  return false;  // Fresh processes give the same verdicts.
}

void run_on_jvm(build_job& job, std::string class_path) {
  const host::command jvm =
      joined({{job.tools.runtime.string()}, job.flags, {"-XX:-UsePerfData", "-XX:-PrintWarnings"}});
  const fs::path javac_place = job.tools.runtime.parent_path() / "javac";
  const auto javac = host::find_program(javac_place.string());
  for (const source_file& file : job.source.companions) {
    if (file.name != job.source.driver) continue;
    job.compile_helper({file}, {locate(javac_place, java).string(), "-J-XX:TieredStopAtLevel=1",
                                "-encoding", "UTF-8", "-d", ".gyre-call", file.name});
    class_path += host::list_separator() + std::string(".gyre-call");
  }
  job.built.command = joined({jvm, {"-cp", class_path, job.source.main_class}});
  if (!job.settings.warm || !javac || !add_servers(job, *javac)) return;
  // Small cases end before the optimizing compiler would pay off. A class may be loaded for each of
  // them, and needs no verifying, as a compiler has just made it.
  job.built.warm_server =
      joined({jvm,
              {"-XX:TieredStopAtLevel=1", "-Xmn32m", "-XX:+UnlockDiagnosticVMOptions",
               "-XX:-BytecodeVerificationRemote", "-cp",
               class_path + host::list_separator() + ".gyre-runner", "GyreWarmRunner",
               job.source.main_class}});
}

}  // namespace gyre::languages::java
