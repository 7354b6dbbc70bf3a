// Problems of the user's own: the guide's examples, and references and generators that fail.
#include "support/cli.hpp"

namespace cli_test {
namespace {

class OwnProblem : public Cli {
 protected:
  OwnProblem() {
    fs::copy(fs::path{GYRE_SOURCE_DIR} / "examples/problems", folder(),
             fs::copy_options::recursive);
  }

  void expect_fault_of(const std::string& role, const json& report, const std::string& words) {
    EXPECT_EQ(report["verdict"], "not-checked");
    EXPECT_EQ(report["notes"].back()["id"], "broken-" + role);
    EXPECT_TRUE(contains(report["notes"].back()["message"], words));
  }
};

TEST_F(OwnProblem, TheGuidesExamplesFailOnTheSmallestInputs) {
  const json cases = check("best-run/problem.toml best-run/mine.py");
  EXPECT_EQ(cases["counterexample"]["input"], "1\n1\n-1\n");
  EXPECT_EQ(cases["counterexample"]["expected"], "-1\n");
  EXPECT_TRUE(ids_of(cases["notes"]).contains("by-reference"));

  const json graph = check("paths/problem.toml paths/mine.cpp");
  EXPECT_TRUE(graph["counterexample"]["input"].get<std::string>().starts_with("3 2\n"));
  EXPECT_TRUE(ids_of(graph["notes"]).contains("undefined-behaviour"));

  const json word = check("palindrome/problem.toml palindrome/mine.py --hint fix --no-deadline");
  EXPECT_EQ(word["counterexample"]["input"].get<std::string>().size(), 3U);
  EXPECT_EQ(word["locations"][0]["line"], 3);
  EXPECT_TRUE(contains(word["fix"]["patch"], "+for i in range(len(word) // 2):"));
}

TEST_F(Cli, ProblemsAreListedAsLinesOfJson) {
  const json last = json::parse(shell("gyre problems --json | tail -1").output);
  EXPECT_EQ(last["id"], "pg118670");
  EXPECT_EQ(last["megabytes"], 512);
}

TEST_F(OwnProblem, AGeneratorNeedsNoFile) {
  const std::string pair = " --reference palindrome/right.py --generator palindrome/generator.py";
  const json report = check("palindrome/mine.py --save saved" + pair);
  EXPECT_EQ(report["counterexample"]["input"].get<std::string>().size(), 3U);
  write("again.in", read("saved/counterexample.in"));
  EXPECT_EQ(
      check("palindrome/mine.py --save saved --only --input again.in" + pair)["counterexample"],
      report["counterexample"]);
}

TEST_F(OwnProblem, TheOtherCommandsTakeTheFile) {
  EXPECT_EQ(shell("echo 3 2 1 2 5 2 3 7 | gyre solve paths/problem.toml").output, "12\n");
  EXPECT_EQ(shell("rm paths/right.py; gyre gen paths/problem.toml --seed 3 >a.in;"
                  "gyre validate paths/problem.toml a.in")
                .status,
            0);
  EXPECT_EQ(shell("gyre export best-run/problem.toml -o pack >&2; cd pack;"
                  "g++ -o ../valid input_validators/validate.cpp; for t in data/*/*.in; do "
                  "../valid <$t; echo $?; done | uniq; ls submissions/accepted")
                .output,
            "42\nright.py\n");
}

TEST_F(OwnProblem, RandomNumbersComeInEveryOrderOfMagnitude) {
  write("p.toml", "version = 1\ntitle = 'N'\ninput = 'N'\nlimits = ['1 <= N < 10^6']");
  EXPECT_EQ(shell("for s in $(seq 120); do gyre gen p.toml --family random --seed $s; done | "
                  "awk '{print length}' | sort -u | xargs")
                .output,
            "1 2 3 4 5 6\n");
}

TEST_F(OwnProblem, AnAnswerOfManyMegabytesIsComparedWhole) {
  write("p.toml", "version = 1\ntitle = 'N'\ninput = 'N'\nlimits = ['1 <= N <= 9']");
  write("n.in", "9\n");
  write("right.py", "print('7' * 1000000 * int(input()) + '1')");
  write("wrong.py", "print('7' * 1000000 * int(input()) + '2')");
  const std::string options = " --reference right.py --only --input n.in";
  EXPECT_EQ(check("p.toml right.py" + options)["verdict"], "accepted");
  EXPECT_EQ(check("p.toml wrong.py --answers unique" + options)["verdict"], "wrong-answer");
}

TEST_F(OwnProblem, ANewFileWorksInBothLanguagesAndReplacesNothing) {
  write("right.py", "input()\nprint(sum(map(int, input().split())))\n");
  EXPECT_EQ(shell("gyre new a >&2; gyre new b --lang ko >&2; for p in a b; do "
                  "echo 2 3 4 | gyre solve $p.toml; done")
                .output,
            "7\n7\n");
  EXPECT_EQ(shell("gyre new a").status, 2);
}

TEST_F(OwnProblem, AReferenceOrGeneratorThatFailsIsNotTheSolutionsFault) {
  const auto with_reference = [&](const std::string& source) {
    write("other.py", source);
    return check("palindrome/problem.toml palindrome/right.py --reference other.py");
  };
  expect_fault_of("reference", with_reference("def ("), "does not compile");
  expect_fault_of("reference", with_reference("print(1 // 0)"), "ZeroDivisionError");
  expect_fault_of("reference", with_reference("assert False"), "lack a limit");
  expect_fault_of("reference", with_reference("input()"), "prints nothing");
  expect_fault_of("reference", with_reference("import os\nprint(os.urandom(8))"), "different");
  write("other.py", "raise ValueError");
  expect_fault_of("generator",
                  check("palindrome/right.py --reference palindrome/right.py --generator other.py"),
                  "with the seed 1");
}

TEST_F(OwnProblem, ASlowReferenceCostsOnlyTheLargestInputs) {
  write("p.toml", R"(version = 1
title = "N"
input = "N"
limits = ["1 <= N <= 10^9"]
reference = "right.c"
seconds = 0.2
)");
  write("right.c", R"(#include <stdio.h>
int main(void) { int n; scanf("%d", &n); while (n > 100000000); printf("%d\n", n); })");
  const json report = check("p.toml --run cat");
  EXPECT_EQ(report["verdict"], "unconfirmed");
  EXPECT_TRUE(ids_of(report["notes"]).contains("slow-reference"));
  EXPECT_GT(report["cases"], 100);
}

TEST_F(OwnProblem, AFileOfVersionOneOpensHoweverItWasSaved) {
  fs::copy(fs::path{GYRE_SOURCE_DIR} / "tests/format/version-1.toml", folder() / "a.toml");
  write("a.in", "2 1 2\n01\n10\n2 1\n3 5 -5 7\nSwap 1 2\nab\n");
  const result run = shell(R"(sed 's/$/\r/' a.toml >b.toml; iconv -t UTF-16 b.toml >c.toml
      iconv -t CP949 b.toml >d.toml; for p in ?.toml; do gyre validate $p a.in || exit; done)");
  EXPECT_EQ(run.status, 0) << run.output << run.errors;
}

TEST_F(OwnProblem, AMistakeInTheFileGetsItsPlace) {
  const std::string right = read("paths/problem.toml");
  const auto error_with = [&](const std::string& old_part, const std::string& new_part) {
    write("a.toml", edited(right, old_part, new_part));
    const result run = shell("gyre gen a.toml");
    EXPECT_EQ(run.status, 2);
    return run.errors;
  };
  EXPECT_TRUE(contains(error_with("version = 1", "version = 2"), "a.toml:1:11: error: this file"));
  EXPECT_TRUE(contains(error_with("u != v", "v > 2000"), "a.toml:7:65: error: no value of 'v'"));
  EXPECT_TRUE(contains(error_with("1 <= M <= 3000", "10^8 <= M <= 10^9"),
                       "a.toml:7:29: error: even the least"));
  EXPECT_TRUE(
      contains(error_with("reference", "samples = ['2 1 1 1 1']\nreference"), "a.toml:8:12"));
  EXPECT_TRUE(contains(error_with("reference", "seconds = 0\nreference"), "from 0.1 to 60"));
}

TEST_F(Cli, StoredAnswersGoWithTheReferencesText) {
  write("p.toml", "version = 1\ntitle = 't'\ninput = 'N'\nlimits = ['1 <= N <= 50']");
  write("mine.py", "print(int(input()))");
  for (const std::string last : {"50", "0", "50"}) {
    write("right.py", "n = int(input())\nprint(n if n < 50 else " + last + ")");
    EXPECT_EQ(check("p.toml mine.py --reference right.py")["counterexample"].is_null(),
              last == "50");
  }
}

}  // namespace
}  // namespace cli_test
