// From a statement, samples or another tool's folder to a verdict. All were written for these
// tests.
#include "support/cli.hpp"

namespace cli_test {
namespace {

constexpr const char* page =
    "<html><body><h2>Largest Gift</h2><p>Time Limit: 2 sec / Memory Limit: 256 MB</p>"
    "<h3>Constraints</h3><ul><li>1 &le; N &le; 10<sup>3</sup></li><li>-9 &le; A<sub>i</sub> &le; "
    "9</li></ul>"
    "<h3>Input</h3><pre>N\nA<sub>1</sub> ... A<sub>N</sub></pre><h3>Output</h3><p>Print the "
    "largest.</p>"
    "<h3>Sample Input 1</h3><pre>3\n1 5 2\n</pre><h3>Sample Output "
    "1</h3><pre>5\n</pre></body></html>";
constexpr const char* largest = "input()\nprint(max(map(int, input().split())))\n";
constexpr const char* never_negative = "input()\nprint(max(0, *map(int, input().split())))\n";

class Statements : public Sandboxed {
 protected:
  Statements() {
    write("s.html", page);
    write("right.py", largest);
    write("mine.py", never_negative);
  }

  json check_mine(const std::string& problem) {
    return check(problem + " mine.py --reference right.py --hint cause");
  }
};

TEST_F(Statements, APageIsEnough) {
  const json report = check_mine("s.html");
  EXPECT_EQ(report["verdict"], "wrong-answer");
  EXPECT_EQ(report["counterexample"]["input"], "1\n-1\n");
  EXPECT_TRUE(contains(shell("gyre check s.html mine.py --reference right.py --hint cause").output,
                       "N / A[N]. Limits: 1 <= N <= 10^3"));
}

TEST_F(Statements, AReadmeBesideTheFileIsFoundAndTheFixIsApplied) {
  const result done = shell(
      "cp -r '" GYRE_SOURCE_DIR
      "/examples/statements/trucks' t && cd t && gyre check mine.py --reference right.py --apply");
  EXPECT_TRUE(contains(done.output, "mine.py: wrong answer"));
  EXPECT_LE(std::count(done.output.begin(), done.output.end(), '\n'), 40);
  EXPECT_EQ(read("t/mine.py"), edited(read("t/mine.py.orig"), ">=", ">"));
}

TEST_F(Statements, AFailureIsOnlyADifferenceWhileASentenceIsUnread) {
  write("s.html", edited(page, "</ul>", "<li>Some gift is worth \x1b[31mhaving.</li></ul>"));
  EXPECT_EQ(check_mine("s.html")["verdict"], "differs");
  const std::string text = shell("gyre check s.html mine.py --reference right.py").output;
  EXPECT_TRUE(contains(text, "Some gift is worth"));
  EXPECT_EQ(text.find('\x1b'), std::string::npos);
}

TEST_F(Statements, TheReferenceChoosesBetweenANumberAndALostPower) {
  write("s.html", edited(page, "10<sup>3</sup>", "103"));
  write("right.py", "assert int(input()) <= 103\nprint(max(map(int, input().split())))\n");
  EXPECT_EQ(shell("gyre new p --from s.html --reference right.py").status, 0);
  EXPECT_TRUE(contains(read("p.toml"), "1 <= N <= 103"));
  EXPECT_TRUE(contains(read("p.toml"), "seconds = 2"));
  EXPECT_EQ(check("p.toml mine.py --hint cause")["verdict"], "wrong-answer");
}

TEST_F(Statements, OneThatCannotBeReadLeavesAFileAsFarAsItGot) {
  write("s.md", "# Gifts\n## Constraints\n- 1 <= N <= 9\n");
  const result refused = shell("gyre new p --from s.md");
  EXPECT_EQ(refused.status, 2);
  EXPECT_TRUE(contains(refused.errors, "no example of an input"));
  EXPECT_TRUE(contains(read("p.toml"), "title = \"Gifts\""));
  std::string deep;
  for (int i = 0; i < 5000; ++i) deep += "<div>";
  write("deep.html", deep);
  EXPECT_TRUE(contains(shell("gyre check deep.html mine.py").errors, "deeper than 400"));
}

TEST_F(Statements, SamplesOfOjOrCphAreEnough) {
  write("mine.py", "input()\nprint(max(map(int, input().split()[1:] or [0])))\n");
  write(
      ".cph/.mine.py_00.prob",
      R"({"url": "", "tests": [{"input": "3\n1 5 2", "output": "5"}, {"input": "2\n4 8", "output": "8"}]})");
  EXPECT_EQ(check_mine("")["verdict"], "differs");
  ASSERT_EQ(shell("rm -r .cph").status, 0);
  write("test/sample-1.in", "3\n1 5 2\n");
  write("test/sample-1.out", "5\n");
  const json report = check_mine("");
  EXPECT_EQ(report["verdict"], "differs");
  EXPECT_EQ(report["counterexample"]["input"], "1\n1\n");
}

TEST_F(Statements, ACheckoutOfTestcaseAcIsKnownByNumber) {
  const std::string folder = "ac/testcase/boj/1234/";
  write(folder + "metadata.yaml", "title: Gifts\ntimeLimitMs: 1000\nmemoryLimitMb: 128\n");
  write(folder + "correct.py", largest);
  write(folder + "generator.py",
        "import random, sys\nrandom.seed(sys.argv[1])\nn = random.randint(1, "
        "4)\nprint(n)\nprint(*(random.randint(-9, 9) for _ in range(n)))\n");
  EXPECT_EQ(check(folder + " mine.py --hint cause")["verdict"], "wrong-answer");
  EXPECT_EQ(check("1234 mine.py --testcase-ac ac --hint cause")["verdict"], "wrong-answer");
  EXPECT_EQ(shell("cp right.py 1234.py && GYRE_TESTCASE_AC=ac gyre check 1234.py").status, 0);
}

TEST_F(Statements, AnIcpcPackageBringsItsTestsAndItsValidator) {
  write("p/problem.yaml", "name: Gifts\nvalidation: custom\n");
  write("p/data/secret/1.in", "2\n-4 -3\n");
  write("p/data/secret/1.ans", "-3\n");
  write("p/output_validators/v.py",
        "import sys\nsys.exit(42 if int(input()) == int(open(sys.argv[2]).read()) else 43)\n");
  EXPECT_EQ(check("--problem p right.py")["verdict"], "accepted");
  EXPECT_EQ(check("--problem p mine.py --hint cause")["verdict"], "wrong-answer");
}

TEST_F(Statements, InAGroupTheOddOneOutDiffersAndEverySolutionHasARow) {
  for (const std::string member : {"ann", "bo", "cy"}) {
    write("group/" + member + "/백준/1234/README.md", page);
    write("group/" + member + "/백준/1234/main.py", member == "bo" ? never_negative : largest);
  }
  write("group/cy/swea/1859.py", largest);
  EXPECT_EQ(shell("gyre check group --csv out.csv").status, 1);
  const std::string rows = read("out.csv");
  EXPECT_TRUE(contains(rows, R"(bo/백준/1234/main.py","1234","python","differs")"));
  EXPECT_TRUE(contains(rows, R"(ann/백준/1234/main.py","1234","python","unconfirmed")"));
  EXPECT_TRUE(contains(rows, "no statement, samples or problem file"));
}

TEST_F(Statements, ApplyKeepsTheEncodingAndTheLineEnds) {
  write("mine.txt", "# 선물\r\ninput()\r\nprint(min(map(int, input().split())))\r\n");
  for (const std::string encoding : {"CP949", "UTF-16"}) {
    const result done = shell("to='iconv -f UTF-8 -t " + encoding + R"('
        $to mine.txt > mine.py && gyre check s.html mine.py --reference right.py --apply
        sed s/min/max/ mine.txt | $to | cmp - mine.py)");
    EXPECT_EQ(done.status, 0) << encoding << done.output << done.errors;
  }
  EXPECT_NE(read("mine.py.orig"), read("mine.py.orig2"));
}

}  // namespace
}  // namespace cli_test
