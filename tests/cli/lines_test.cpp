// The line and the fix, with real compilers.
#include "base/replaced.hpp"
#include "support/cli.hpp"

namespace cli_test {
namespace {

/// The lines of one kind of location.
std::vector<int> lines_of(const json& report, const std::string& kind) {
  std::vector<int> lines;
  for (const json& one : report["locations"]) {
    if (one["kind"] == kind) lines.push_back(one["line"]);
  }
  return lines;
}

class Lines : public Sandboxed {
 protected:
  /// Checks `source`, and leaves in `patched` what `patch` makes of the fix.
  json mend(const std::string& problem, const std::string& name, const std::string& source) {
    write(name, source);
    json report = check(problem + " " + name + " --hint fix --no-deadline");
    EXPECT_EQ(read(name), source);
    if (report["fix"].is_null()) return report;
    write("fix.patch", report["fix"]["patch"]);
    EXPECT_EQ(shell("patch " + name + " < fix.patch").status, 0);
    patched = read(name);
    return report;
  }

  /// A problem of one's own, `sum.toml`, whose answer is the sum of a list.
  void write_sum_problem() const {
    write("sum.toml", R"(version = 1
title = "Sum"
input = "N\nA[N]"
limits = ["1 <= N <= 3", "1 <= A <= 5"]
reference = "sum.c"
answers = "unique"
)");
    write("sum.c", R"(#include <stdio.h>
int main() {
  int v, sum = 0;
  for (scanf("%d", &v); scanf("%d", &v) == 1;) sum += v;
  printf("%d\n", sum);
}
)");
  }

  std::string patched;
};

TEST_F(Lines, ThreeSlipsTakeThreeEdits) {
  std::string source = example("17822/accepted.py");
  source = gyre::replaced(source, "cut = m - k if d == 0", "cut = m - k if d == 1");
  source = gyre::replaced(source, "if alive and not matched", "if not matched");
  source = gyre::replaced(source, "elif disks[i][j] < mean:", "else:");
  EXPECT_EQ(lines_of(mend("17822", "a.py", source), "fix").size(), 3U) << patched;
}

TEST_F(Lines, PatchesAPythonFileAsSavedAndRemovesItsPrints) {
  const auto saved = [](const std::string& text) {
    std::string bytes = "\xEF\xBB\xBF";
    for (const char c : text.substr(0, text.size() - 1))
      bytes += c == '\n' ? "\r\n" : std::string{c};
    return bytes;
  };
  const std::string wrong = example("17822/integer_mean.py");
  const json report =
      mend("17822", "mine.py", saved(edited(wrong, "disks = [", "print('start')\ndisks = [")));
  EXPECT_EQ(lines_of(report, "prints"), std::vector{3});
  EXPECT_EQ(lines_of(report, "fix"), std::vector{24});
  EXPECT_EQ(patched, saved(edited(wrong, " // ", " / ")));
}

TEST_F(Lines, ChainsTwoEditsInCpp) {
  const std::string wrong = edited(example("17822/no_wrap.cpp"), "value > mean", "value >= mean");
  const json report = mend("17822", "mine.cpp", wrong);
  const std::vector<int> lines = lines_of(report, "fix");
  EXPECT_EQ(std::set(lines.begin(), lines.end()), (std::set{23, 44}));
  EXPECT_TRUE(contains(patched, "next[i][(j + 1) % m] = 0"));
}

TEST_F(Lines, FindsTheCrashAndTheMixUpInJava) {
  const std::string wrong = example("16927/assumes_square.java");
  const json report = mend("16927", "Main.java", wrong);
  EXPECT_EQ(lines_of(report, "crash"), std::vector{15});
  EXPECT_EQ(patched, edited(wrong, "[n][n]", "[n][m]"));
}

TEST_F(Lines, NamesTheLoopOfASlowProgramInNodeAndNotThoseThatItRepeats) {
  write("mine.js", edited(example("16927/accepted.js"), "const [n, m, r]",
                          "function step() { for (let j = 0; j < 9; j++) lines.at = j; }\n"
                          "for (let i = 0; i < lines[0].split(' ')[2]; i++)\n"
                          "  for (let side = 0; side < 4; side++) step();\n"
                          "const [n, m, r]"));
  const json report = check("16927 mine.js --hint line --time-limit 0.5 --no-deadline");
  EXPECT_EQ(lines_of(report, "slow"), std::vector{4});
  EXPECT_TRUE(report["fix"].is_null());
}

TEST_F(Lines, PrintsTheCauseThenTheLineThenTheFixForC) {
  write("mine.c", example("17822/erased_match.c"));
  const std::string output = shell("gyre check 17822 mine.c --no-deadline --html page.html").output;
  std::size_t at = 0;
  for (const char* const part :
       {"erased-match", "missing before line 24", "+ ", "--apply makes the change"}) {
    at = output.find(part, at);
    ASSERT_NE(at, std::string::npos) << part << " in\n" << output;
  }
  EXPECT_TRUE(contains(read("page.html"), R"("type":"section","title":"Show the fix")"));
}

// The compiler refuses most edits of a stream or a smart pointer, and at great length.
TEST_F(Lines, AreFoundInALoopThatTestsAStream) {
  write_sum_problem();
  const std::string wrong = R"(#include <iostream>
#include <memory>
int main() {
  long long n, v, sum = 0;
  std::cin >> n;
  while (std::cin >> v) {
    auto held = std::make_shared<long long>(v);
    if (held) sum -= std::max(v, *held);
  }
  std::cout << sum;
}
)";
  EXPECT_EQ(lines_of(mend("sum.toml", "mine.cpp", wrong), "fix"), std::vector{8});
  EXPECT_EQ(patched, edited(wrong, "-=", "+="));
}

TEST_F(Lines, AreFoundDespiteCrLineEndsAndADocstringBeforeAFutureImport) {
  write_sum_problem();
  const std::string wrong =
      "'Sum.'\rfrom __future__ import annotations\rinput()\rt = 0\r"
      "for v in input().split():\r\tt -= int(v)\rprint(t)\r";
  EXPECT_EQ(lines_of(mend("sum.toml", "mine.py", wrong), "fix"), std::vector{6});
  EXPECT_EQ(patched, edited(wrong, "-=", "+="));
}

TEST_F(Lines, NameThePrintOfAProgramThatPrintsNoAnswerAndGuessNoOther) {
  write_sum_problem();
  const json report = mend("sum.toml", "mine.py", "input()\nline = input()\nprint('read', line)\n");
  ASSERT_EQ(report["locations"].size(), 1U);
  EXPECT_EQ(lines_of(report, "output"), std::vector{3});
  EXPECT_TRUE(contains(report["remark"], "small edits, and found no fix"));
}

TEST_F(Lines, AreNotGivenForAnAcceptedProgramOrForTheCauseAlone) {
  write("one.in", "2 2 1\n1 2\n3 4\n");
  write("right.py", example("16927/accepted.py"));
  write("wrong.py", example("16927/layout.py"));
  for (const std::string arguments : {"right.py --hint fix", "wrong.py --hint cause"}) {
    const json report = check("16927 --only --input one.in " + arguments);
    EXPECT_EQ(report["locations"], json::array());
    EXPECT_TRUE(report["fix"].is_null());
  }
  EXPECT_TRUE(contains(shell("gyre check 16927 --hint all wrong.py").errors, "cause, line or fix"));
}

}  // namespace
}  // namespace cli_test
