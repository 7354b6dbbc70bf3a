// Programs that misbehave get the right verdict, and leave nothing behind.
#include <unistd.h>

#include "support/cli.hpp"

namespace cli_test {
namespace {

const std::string answer = "print('2 4\\n1 3', flush=True)\n";

/// With the sandbox and without.
class Survival : public Cli, public testing::WithParamInterface<const char*> {
 protected:
  [[nodiscard]] json run(const std::string& python, const std::string& more = "") const {
    // It misbehaves on one.in alone, so that the probes for a mistake's name are quick.
    return check_once(
        "a.py",
        "import os, sys, time\nif sys.stdin.read() != '2 2 1\\n1 2\\n3 4\\n': exit()\n" + python,
        std::string(GetParam()) + " --memory-limit 200 " + more);
  }

  static std::string marker() { return "600." + std::to_string(getpid()); }
};

INSTANTIATE_TEST_SUITE_P(Either, Survival, testing::Values("", "--no-sandbox"),
                         [](const auto& entry) { return entry.index == 0 ? "Sandboxed" : "Bare"; });

TEST_P(Survival, AFloodLeavesTheReportSmall) {
  const json report = run("while True: print('x' * 9999); print('y' * 9999, file=sys.stderr)");
  EXPECT_EQ(report["verdict"], "output-limit");
  EXPECT_EQ(report["counterexample"]["truncated"], true);
  EXPECT_LT(report.dump().size(), 100'000U);
}

TEST_P(Survival, ChildrenAndFilesDoNotOutliveARun) {
  const json report =
      run("open('junk', 'x').write('x')\nos.mkdir('locked', 0)\n"
          "if os.fork() == 0:\n  os.setsid()\n  os.execvp('sleep', ['sleep', '" +
              marker() + "'])\ntime.sleep(0.3)\n" + answer,
          "--input one.in --input one.in -j 1");
  EXPECT_EQ(report["verdict"], "accepted") << report;
  EXPECT_FALSE(is_running(marker()));
  EXPECT_FALSE(fs::exists(folder() / "junk"));
}

TEST_P(Survival, ProcessesAreCapped) {
  write("a.sh", "[ \"$(xargs)\" = '2 2 1 1 2 3 4' ] || exit\nfor i in $(seq 400); do sleep " +
                    marker() + " & done; wait\n");
  const result capped = shell(
      "gyre check 16927 a.sh --run 'sh {}' --only --input one.in --time-limit 5 --memory-limit "
      "4000 " +
      std::string(GetParam()));
  EXPECT_TRUE(contains(capped.output, "more than 256 processes"));
  EXPECT_FALSE(is_running(marker()));
}

TEST_P(Survival, CtrlCCleansUp) {
  write("a.sh", "setsid sleep " + marker() + " & sleep " + marker() + "\n");
  const result stopped =
      shell("set -m; gyre check 16927 a.sh --run 'sh {}' --time-limit 100 " +
            std::string(GetParam()) + " & for i in $(seq 400); do grep -aqsE 'sleep." + marker() +
            "' /proc/[0-9]*/cmdline && break; sleep "
            "0.05; done; kill -INT $!; wait $!; echo $?");
  EXPECT_EQ(stopped.output, "130\n");
  EXPECT_FALSE(is_running(marker()));
}

TEST_F(Cli, HostileOutputStaysText) {
  const std::string source =
      "import os\nfor fd in 1, 2: os.write(fd, b'\\x1b[2J\\xff\\xc2\\x9b</script>\\n')\n";
  EXPECT_TRUE(contains(check_once("\x1b[1m.py", source)["counterexample"]["actual"], "\uFFFD"));
  const result shown = shell("gyre check 16927 *.py --only --input one.in --html a.html");
  EXPECT_TRUE(contains(shown.output, R"(\x1b[2J\xff\u009b)"));
  EXPECT_EQ(shown.output.find('\x1b'), std::string::npos);
  EXPECT_EQ(shell("grep -o '</script>' a.html | wc -l").output, "2\n");
}

TEST_F(Cli, ACrashShowsItsLine) {
  EXPECT_TRUE(contains(check_once("a.py", "\n[][0]\n")["counterexample"]["stderr"],
                       "File \"a.py\", line 2"));
  const json report = check_once(
      "a.cpp",
      "#include <vector>\nint main() {\n  std::vector<int> none;\n  return none[1 << 20];\n}\n");
  EXPECT_EQ(report["verdict"], "runtime-error");
  EXPECT_TRUE(contains(report["notes"].dump(), "Line 4"));
}

TEST_F(Cli, ACompilerThatRunsAwayIsStopped) {
  const std::string marker = "601." + std::to_string(getpid());
  write("flood", "#!/bin/sh\nsleep " + marker + " &\nexec cat /dev/zero\n");
  fs::permissions(folder() / "flood", fs::perms::owner_all);
  const json report = check_once("a.cpp", "int main() {}\n", "--toolchain ./flood");
  EXPECT_EQ(report["verdict"], "compile-error");
  EXPECT_EQ(ids_of(report["notes"]), id_set{"compiler-stopped"});
  EXPECT_FALSE(is_running(marker));
}

}  // namespace
}  // namespace cli_test
