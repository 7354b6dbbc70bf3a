// A folder of solutions, and the exported package.
#include "support/cli.hpp"
#include "text/text.hpp"

namespace cli_test {
namespace {

TEST_F(Sandboxed, AFolderEndsWithATableAndOneBadFileStopsNothing) {
  write("=cmd/홍길동/boj_16927.py", example("16927/shared_modulus.py"));
  write("=cmd/b/16927/a.py", example("16927/shared_modulus.py"));
  write("=cmd/b/17822.py", "def (");
  write("=cmd/c/17822", example("17822/integer_mean.py"));
  write("=cmd/c/116927.py", "");
  write("=cmd/README.md", "");
  write("=cmd/.git/16927.py", "");
  fs::create_symlink("b/17822.py", folder() / "=cmd/17822.py");

  const result table = shell("gyre check =cmd --csv a.csv");
  EXPECT_EQ(table.status, 1);
  for (const char* const part :
       {"0 of 4 solutions accepted", "=cmd/b/17822.py           compile error",
        "2          shared-modulus", "Passed over 1 file (a symbolic link)",
        "(not source code in a known language): =cmd/README.md",
        "(the path does not name one of gyre's problems): =cmd/c/116927.py"}) {
    EXPECT_TRUE(contains(table.output, part));
  }
  EXPECT_TRUE(read("a.csv").starts_with("\xEF\xBB\xBF\"File\""));
  EXPECT_TRUE(contains(read("a.csv"),
                       "\r\n\"'=cmd/홍길동/"
                       "boj_16927.py\",\"16927\",\"python\",\"wrong-answer\",\"shared-modulus\""));

  const result lines = shell("gyre check 17822 =cmd/c/17822 none.py =cmd/b --json");
  EXPECT_EQ(lines.status, 2);
  std::vector<std::string> verdicts;
  for (const std::string_view line : gyre::lines_of(lines.output))
    verdicts.push_back(json::parse(line)["verdict"]);
  EXPECT_EQ(verdicts, (std::vector<std::string>{"wrong-answer", "not-checked", "compile-error"}));
}

TEST_F(Cli, ExportNeverOverwritesUnaskedAndLeavesNothingWhenItFails) {
  write("taken/mine", "kept");
  EXPECT_TRUE(contains(shell("gyre export 17822 -o taken").errors, "--force"));
  EXPECT_EQ(shell("ulimit -f 8; gyre export 17822 -o taken --force || gyre export 17822 -o new.zip")
                .status,
            2);
  EXPECT_EQ(shell("ls -A . taken").output, ".:\none.in\ntaken\n\ntaken:\nmine\n");
  EXPECT_EQ(shell("gyre export 17822 -o taken/ --force && gyre export 17822 -o a.zip && python3 -m "
                  "zipfile -e a.zip unzipped && diff -r taken unzipped")
                .status,
            0);
}

class Package : public Cli, public testing::WithParamInterface<const char*> {};

INSTANTIATE_TEST_SUITE_P(Exported, Package, testing::Values("16926", "16927", "17822"));

TEST_P(Package, ItsValidatorAndSubmissionsBehaveOnItsData) {
  ASSERT_EQ(shell(std::string("gyre export ") + GetParam() + " -o pack").status, 0);
  EXPECT_TRUE(read("pack/problem_statement/problem.ko.tex").starts_with("\\problemname{"));
  const result judged = shell("bash '" GYRE_SOURCE_DIR "/tests/cli/judge_package.sh' pack");
  EXPECT_EQ(judged.output, "the package is sound\n") << judged.errors;
}

}  // namespace
}  // namespace cli_test
