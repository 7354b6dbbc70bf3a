
#include "languages/java/java.hpp"
#include "languages/java/jvm.hpp"

namespace gyre::languages::java {
namespace {

class java_builder final : public builder {
 public:
  [[nodiscard]] toolchain discover(const language& wanted, const std::string& name) const override {
    toolchain found;
    add_jdk(name, found);
    found.tool = locate(found.runtime.parent_path() / "javac", wanted);
    return found;
  }

  void build(build_job& job) const override {
    job.compile(
        joined({{job.tools.tool, "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-d", "."},
                job.source.units()}));
    run_on_jvm(job, ".");
  }
};

constexpr java_analyser reads;
constexpr java_builder builds;

}  // namespace

constexpr language java{
    "java",    "java",        ".java", "javac", "sudo apt install default-jdk-headless",
    jvm_flags, jvm_allowance, reads,   builds};

}  // namespace gyre::languages::java
