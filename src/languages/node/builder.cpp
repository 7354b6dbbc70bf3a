
#include "languages/builder.hpp"

#include "languages/node/node.hpp"

namespace gyre::languages::node {
namespace {

class node_builder final : public builder {
 public:
  [[nodiscard]] toolchain discover(const language& wanted, const std::string& name) const override {
    return builder::discover(wanted,
                             ask({locate(name, wanted), "-p", "process.execPath"}, wanted).front());
  }

  void build(build_job& job) const override {
    const std::string& file = job.source.file_name;
    job.compile({job.tools.tool, "--check", file});
    job.built.command = joined({{job.tools.tool}, job.flags, {job.source.entry()}});
    // Node evaluates an ES module only once in a process.
    if (!file.ends_with(".mjs")) job.serve_with("src/languages/node/warm_runner.cjs");
  }
};

constexpr node_analyser reads;
constexpr node_builder builds;

}  // namespace

constexpr language node{"node",
                        "Node",
                        "Node",
                        "javascript",
                        ".js .cjs .mjs",
                        "node",
                        "sudo apt install nodejs",
                        "--stack-size=65536",
                        {3, 2, 2, 0},
                        reads,
                        builds};

}  // namespace gyre::languages::node
