// A folder of solutions, and the exported package.
#include "base/text.hpp"
#include "support/cli.hpp"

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
       {"0 of 6 solutions accepted; wrong answer: 3, compile error: 1, not checked: 2",
        "=cmd/b/17822.py           compile error", "2          shared-modulus",
        "=cmd/17822.py             not checked    a symbolic link",
        "=cmd/c/116927.py          not checked    nothing tells its problem"}) {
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
  // One file is missing, and the path of another names another problem.
  EXPECT_EQ(verdicts, (std::vector<std::string>{"wrong-answer", "not-checked", "not-checked",
                                                "compile-error"}));
}

TEST_F(Cli, AFoldersFilesForOtherProblemsArePassedOver) {
  for (const std::string name : {"1000.py", "boj_10828/a.py", "16927/2178.py", "20231234.py",
                                 "2024/a.py", "0312.py", "1000/16927.py", "16927_1234.py"}) {
    write("cs1010/" + name, "print('2 4\\n1 3')\n");
  }
  const result run = shell("gyre check 16927 cs1010/ --no-sandbox --only --input one.in");
  EXPECT_TRUE(contains(run.output, "5 of 8 solutions accepted; not checked: 3"));
  EXPECT_TRUE(contains(run.output, "1000.py         not checked  the path names another problem"));
  EXPECT_EQ(run.status, 0);
  EXPECT_TRUE(
      contains(shell("cd cs1010; gyre check . --no-sandbox --only --input ../one.in").output,
               "no statement, samples or problem file"));
}

TEST_F(Cli, AKoreanTableNamesMistakesInKorean) {
  write("group/16927.py", example("16927/shared_modulus.py"));
  const std::string table = shell("gyre check group --no-sandbox --hint cause --lang ko").output;
  EXPECT_TRUE(contains(table, "틀렸습니다  모든 테두리에 같은 나머지를 사용"));
  EXPECT_FALSE(contains(table, "shared-modulus"));
}

TEST_F(Cli, AProblemIsKnownByItsTitleOrALink) {
  const auto problem_of = [&](const std::string& name, const std::string& source = "") {
    write(name, source + "\ndef (");
    return check(gyre::shell_quoted(name))["problem"];
  };
  EXPECT_EQ(problem_of("배열\u2005돌리기\u00a02/a.py"), "16927");
  EXPECT_EQ(problem_of("\u110b\u116f\u11ab\u1111\u1161\u11ab_돌리기.py"), "17822");
  EXPECT_EQ(problem_of("TurningRingsManyTimes.py"), "16927");
  EXPECT_EQ(problem_of("a.py", "# https://www.acmicpc.net/problem/17406"), "17406");
  EXPECT_EQ(problem_of("16926 원판 돌리기.py"), "16926");
  EXPECT_EQ(problem_of("톱니바퀴 (2).py"), "15662");
  EXPECT_EQ(problem_of("배열 돌리기.py"), "17276");
  EXPECT_EQ(problem_of("미세먼지\u2005안녕\uff01.py"), "17144");
  for (const char* const sequel : {"톱니바퀴 (3).py", "배열 돌리기 7.py", "미세먼지.py"})
    EXPECT_EQ(problem_of(sequel), json()) << sequel;
  EXPECT_EQ(problem_of("b.py", "# boj.kr/16926, boj.kr/16927"), json());
  EXPECT_TRUE(contains(shell("gyre check b.py").errors, "both 16926 and 16927 fit it"));
  EXPECT_EQ(shell("gyre solve '배열돌리기 2' one.in").output, "2 4\n1 3\n");
}

TEST_F(Cli, APackageHasALicenceAndKeepsItsUuid) {
  const result run = shell(
      "gyre export 17822 -o a >&2; gyre export 17822 --seed 2 -o b >&2; gyre export 16926 -o c >&2;"
      "grep -hE '^uuid: [0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$' ?/problem.yaml | uniq -c |"
      "awk '{print $1}'");
  EXPECT_EQ(run.output, "2\n1\n");
  EXPECT_TRUE(contains(read("a/problem.yaml"), "\nlicense: permission\n"));
  EXPECT_TRUE(contains(read("a/problem.yaml"), "\nvalidation: custom\n"));
}

class Package : public Cli, public testing::WithParamInterface<const char*> {};

INSTANTIATE_TEST_SUITE_P(Exported, Package,
                         testing::Values("14891", "16926", "16927", "16935", "17144", "17276",
                                         "17406", "17822", "20058"));

TEST_P(Package, ItsValidatorAndSubmissionsBehaveOnItsData) {
  ASSERT_EQ(shell(std::string("gyre export ") + GetParam() + " -o pack").status, 0);
  EXPECT_TRUE(read("pack/problem_statement/problem.en.tex").starts_with("\\problemname{"));
  EXPECT_TRUE(contains(read("pack/problem_statement/problem.ko.tex"), "\\fi\n\\problemname{"));
  const result judged = shell("bash '" GYRE_SOURCE_DIR "/tests/cli/judge_package.sh' pack");
  EXPECT_EQ(judged.output, "the package is sound\n") << judged.errors;
}

}  // namespace
}  // namespace cli_test
