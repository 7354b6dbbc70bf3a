// On a user's own problem, "accepted" is earned and "wrong" is certain.
#include "support/cli.hpp"
#include "support/tools.hpp"

namespace cli_test {
namespace {

class Verdicts : public Cli {
 protected:
  void declare(const std::string& input, const std::string& limits, const std::string& reference,
               const std::string& more = "answers = 'unique'") {
    write("p.toml", "version = 1\ntitle = 't'\nreference = 'right.py'\ninput = '''\n" + input +
                        "\n'''\nlimits = [" + limits + "]\n" + more);
    write("right.py", reference);
  }

  json check_source(const std::string& source, const std::string& options = "") {
    write("mine.py", source);
    return check("p.toml mine.py " + options);
  }

  /// The verdict, and then the notes in alphabetical order.
  static std::string outcome_of(const json& report) {
    std::string words = report["verdict"];
    for (const std::string& id : ids_of(report["notes"])) words += " " + id;
    return words;
  }

  static constexpr const char* read_list = "input()\na = list(map(int, input().split()))\n";
  static constexpr const char* read_rows =
      "import sys\nrows = [line.split() for line in sys.stdin][1:]\n";
};

TEST_F(Verdicts, EachExtremeIsTriedAtTheLargestSize) {
  declare("N\nA[N]", R"("1 <= N <= 400", "-10^6 <= A <= 10^6")",
          std::string(read_list) + "print(sum(a))");
  for (const std::string value : {"-10**6", "0"}) {
    const json report = check_source(read_list + ("print(sum(a) + (a == [" + value + "] * 400))"));
    EXPECT_EQ(report["verdict"], "wrong-answer") << value;
  }
}

TEST_F(Verdicts, TheLeastSizeIsTriedWithNoRows) {
  declare("N M\n(u v)[M]", R"("1 <= N <= 100", "0 <= M <= 200", "1 <= u < v <= N")",
          "print(input())");
  const json report = check_source("line = input()\nassert line[:2] != '1 '\nprint(line)");
  EXPECT_EQ(report["verdict"], "runtime-error");
  EXPECT_EQ(report["counterexample"]["input"], "1 0\n");
}

TEST_F(Verdicts, RowsAreRepeatedAndNumbersThatReadAlikeAreTried) {
  declare("N\nS[N][9]", R"("1 <= N <= 60", "S in 'a-z'")",
          std::string(read_rows) + "print(len(set(map(str, rows))))");
  EXPECT_EQ(check_source("print(input())")["counterexample"]["input"], "2\naaaaaaaaa\naaaaaaaaa\n");
  declare("N\n(x y)[N]", R"("1 <= N <= 99", "1 <= x, y <= 10^9")", read("right.py"));
  EXPECT_EQ(
      check_source(std::string(read_rows) + "print(len({x + y for x, y in rows}))")["verdict"],
      "wrong-answer");
}

TEST_F(Verdicts, TheConstantsOfBothProgramsAreTried) {
  declare("P", R"("1 <= P <= 10^9")", "p = int(input())\nprint(p + (p >= 50000))");
  EXPECT_EQ(check_source("p = int(input())\nprint(p + (p > 50000))")["counterexample"]["input"],
            "50000\n");
  EXPECT_EQ(check_source(read("right.py") + "\nassert p != 7654322 - 1")["counterexample"]["input"],
            "7654321\n");
  declare("S[?n]", R"("1 <= n <= 100", "S in 'a-z'")", "print(int('hello' in input()))");
  EXPECT_EQ(check_source("print(0)")["counterexample"]["input"], "hello\n");
  EXPECT_EQ(outcome_of(check_source(read("right.py"))), "accepted");
}

TEST_F(Verdicts, NearlyOneAnswerIsUnconfirmedUnlessEveryInputWasTried) {
  const std::string rare = "print(int(int(input()) ** 2 % 999983 == 31337))";
  declare("N", R"("1 <= N <= 10^9")", rare);
  EXPECT_EQ(outcome_of(check_source("print(0)")), "unconfirmed one-answer");
  declare("N", R"("1 <= N <= 70")", rare);
  const json all = check_source("print(0)");
  EXPECT_EQ(outcome_of(all), "accepted every-input");
  EXPECT_EQ(all["cases"], 70);
}

TEST_F(Verdicts, ASizeThatWasNeverReachedIsNamed) {
  declare("N\nA[N]", R"x("1 <= N <= 1000", "1 <= A <= 30", "distinct(A)")x",
          "input()\nprint(input())");
  EXPECT_EQ(outcome_of(check_source(read("right.py"))), "unconfirmed limit-not-reached");
}

TEST_F(Verdicts, AGeneratorsInputsAreCountedAndMeasured) {
  const auto with_generator = [&](const std::string& source) {
    write("gen.c",
          "#include <stdio.h>\n#include \"lib/a.h\"\nint main(int n, char** v) {" + source + "}");
    return check("--run cat --reference right.py --generator gen.c");
  };
  write("right.py", "print(input())");
  write("lib/a.h", "#include \"b.h\"");
  write("lib/b.h", "#define SEED v[1]");
  const json same = with_generator("puts(\"7\");");
  EXPECT_EQ(outcome_of(same), "unconfirmed generated-sizes same-input");
  EXPECT_EQ(same["cases"], 1);
  EXPECT_EQ(outcome_of(with_generator("puts(SEED);")), "unconfirmed generated-sizes");
  EXPECT_EQ(outcome_of(with_generator("printf(\"%s%05000d\\n\", SEED, 0);")),
            "accepted generated-sizes");
}

TEST_F(Verdicts, AFunctionThatNothingCallsIsNotChecked) {
  const std::string function = "def solution(n):\n    return n\n";
  declare("N", R"("1 <= N <= 9")", function);
  EXPECT_EQ(outcome_of(check_source("print(input())")), "not-checked no-function");
  write("right.py", "print(input())");
  EXPECT_EQ(outcome_of(check_source(function)), "not-checked only-a-function");
  EXPECT_EQ(check_source(function + "print(solution(input()))")["verdict"], "accepted");
  write("right.py",
        "class Solution:\n  def one(self, n): return n\n  def two(self, n): return n\n");
  EXPECT_EQ(outcome_of(check_source("print(input())")), "not-checked only-a-function");
}

TEST_F(Verdicts, ADifferenceIsWrongOnlyIfNothingElseCanExplainIt) {
  declare("N", R"("1 <= N <= 9")", "print(0, input())", "");
  const std::string swapped = "print(input(), 0)";
  EXPECT_EQ(outcome_of(check_source(swapped)), "differs answers-unstated by-reference");
  EXPECT_EQ(outcome_of(check_source(swapped, "--answers unique")), "wrong-answer by-reference");
  EXPECT_EQ(outcome_of(check_source(swapped, "--answers many")),
            "differs by-reference many-answers");
  EXPECT_EQ(check_source(swapped, "--answers any-order")["verdict"], "accepted");
  EXPECT_EQ(outcome_of(check_source("print(0)\nprint(input())", "--answers unique")),
            "differs by-reference only-spacing");
  EXPECT_EQ(outcome_of(check_source("print(0, input(), sep='')", "--answers unique")),
            "wrong-answer by-reference same-characters");
  write("illegal.in", "10\n");
  EXPECT_EQ(check_source(swapped, "--answers unique --input illegal.in")["verdict"], "differs");
}

TEST_F(Verdicts, DecimalsGetAToleranceInTheCheckAndInThePackage) {
  declare("N", R"("1 <= N <= 30")", "print('%.9f' % (int(input()) / 3))");
  const std::string rounded = "print('%.7f' % (int(input()) / 3))";
  EXPECT_EQ(check_source(rounded)["verdict"], "accepted");
  EXPECT_EQ(check_source(rounded, "--tolerance 1e-9")["verdict"], "wrong-answer");
  EXPECT_EQ(check_source("print('nan')")["verdict"], "wrong-answer");
  write("right.py", "print('%.9g' % (int(input()) / 3))");
  EXPECT_EQ(outcome_of(check_source(rounded)), "differs by-reference whole-or-decimal");

  write("정답 코드.py", read("right.py"));
  write("p.toml", edited(read("p.toml"), "right.py'", "정답 코드.py'\ntolerance = 1e-3"));
  EXPECT_EQ(shell("gyre export p.toml -o pack >&2; g++ -o judge pack/output_validators/*.cpp;"
                  "echo 2 >a; for x in 2.001 2.01 nan; do echo $x | ./judge a a .; echo $?; done;"
                  "ls pack/submissions/accepted")
                .output,
            "42\n43\n43\naccepted.py\n");
  write("p.toml", edited(read("p.toml"), "unique", "many"));
  EXPECT_EQ(shell("gyre export p.toml -o other").status, 2);
}

TEST_F(Verdicts, NoJudgesRuleIsHeldAgainstIt) {
  declare("N", R"("1 <= N <= 3")", "print(input())");
  write("a.cpp",
        "#include <iostream>\n#include <span>\nstd::span<int> s;\n"
        "int main() { std::cout << std::cin.rdbuf(); }");
  EXPECT_EQ(outcome_of(check("p.toml a.cpp")), "accepted every-input");
  write("a.cpp", "#include <atcoder/no-such-part>\nint main() {}");
  EXPECT_EQ(outcome_of(check("p.toml a.cpp")), "not-checked missing-library");
  EXPECT_EQ(outcome_of(check_source("import atcoder.no_such_part\nprint(input())")),
            "not-checked missing-library");
  if (lacks("javac")) GTEST_SKIP() << "javac is not installed";
  write("Solution.java",
        "package a;\nclass Solution { public static void main(String[] a) {\n"
        "System.out.println(new java.util.Scanner(System.in).next()); } }");
  EXPECT_EQ(outcome_of(check("p.toml Solution.java")), "accepted every-input");
}

TEST_F(Verdicts, TimeThatOnlySomeJudgesAllowIsUnconfirmed) {
  declare("N", R"("1 <= N <= 1")", "print(input())", "seconds = 0.1");
  EXPECT_EQ(
      outcome_of(check_source("import time\nwhile time.process_time() < 0.15: pass\nprint(input())",
                              "--no-warm")),
      "unconfirmed every-input needs-extra-time");
}

TEST_F(Cli, AFileOfAnotherSiteIsNotTakenForBaekjoons) {
  write("group/SWEA/D3/20055. sum/a.py", "print(1)");
  const result run = shell("gyre check --no-sandbox group");
  EXPECT_EQ(run.status, 2);
  EXPECT_TRUE(contains(run.output, "no statement, samples or problem file"));
}

TEST_F(Cli, WhatFollowsTwoDashesIsAPath) {
  write("-a.py", "print(1)");
  EXPECT_EQ(check("16927 --only --input one.in -- -a.py")["path"], "-a.py");
  EXPECT_EQ(shell("gyre new ''").status, 2);
}

TEST_F(Cli, WhatAFunctionWritesToTheBareNameStdoutIsNotItsAnswer) {
  write("a.py",
        "class Solution:\n  def rotate(self, matrix):\n    stdout.write('debug')\n"
        "    matrix[:] = map(list, zip(*matrix[::-1]))\n");
  write("a.in", "[[1,2],[3,4]]\n");
  EXPECT_EQ(check("lc48 a.py --only --input a.in")["verdict"], "accepted");
}

}  // namespace
}  // namespace cli_test
