// Files as people save them.
#include "support/cli.hpp"
#include "support/tools.hpp"

namespace cli_test {
namespace {

class Habits : public Cli {
 protected:
  /// Each of these solutions copies its input's numbers into the answer, so it must read them.
  void expect_accepted(const std::string& name, const std::string& source, const id_set& notes,
                       const std::string& more = "") const {
    const json report = check_once(name, source, more);
    EXPECT_EQ(report["verdict"], "accepted") << name << report;
    EXPECT_EQ(ids_of(report["notes"]), notes) << name;
  }
};

TEST_F(Habits, Python) {
  const std::string right = example("16927/accepted.py");
  expect_accepted("배열 돌리기 2/풀이 (최종)", right, {});
  expect_accepted("cp949.py", "# \xB9\xE8\xBF\xAD\r\n" + right, {});
  expect_accepted("declared.py", "# coding: cp949\nassert len('\xB9\xE8') == 1\n" + right, {});
  expect_accepted("bom.py", "\xEF\xBB\xBF" + right, {});
  expect_accepted("dead.py",
                  "import sys\n# sys.stdin = open('a.txt')\nif False: open('b.txt')\n" + right, {});
  for (const char* const path :
       {"input.txt", "../data/16927_input.txt", "/Users/me/in.txt", R"(C:\\boj\\in.txt)"}) {
    expect_accepted("file.py",
                    std::string("import sys\nsys.stdin = open('") + path + "')\n" + right,
                    {"reads-file"});
  }
  if (lacks("pypy3")) GTEST_SKIP() << "pypy3 is not installed";
  expect_accepted("pypy.py", "import __pypy__\n" + right, {}, "--language pypy");
}

TEST_F(Habits, Java) {
  if (lacks("javac")) GTEST_SKIP() << "javac is not installed";
  const std::string right = example("16927/accepted.java");
  expect_accepted("Other.java",
                  edited(right, "public class", "class Helper { /* void main( */ }\npublic class"),
                  {});
  expect_accepted("B.java", "package boj.gold;\n" + edited(right, "class Main", "class 배열돌리기"),
                  {"class-not-main", "package-line"});
  expect_accepted("C.java",
                  "// \xB9\xE8\xBF\xAD\r\n" +
                      edited(right, "System.in", "new java.io.FileInputStream(\"src/input.txt\")"),
                  {"reads-file"});
  EXPECT_TRUE(contains(shell("gyre check 16927 B.java --only --input one.in").output,
                       "!! The judge would refuse this file"));
}

TEST_F(Habits, Kotlin) {
  if (lacks("kotlinc")) GTEST_SKIP() << "kotlinc is not installed";
  expect_accepted("a.kt", "package boj.`16927`\n" + example("16927/accepted.kt"), {"package-line"});
}

TEST_F(Habits, Node) {
  if (lacks("node")) GTEST_SKIP() << "node is not installed";
  const std::string rest =
      ").toString().split(/\\s+/);\nconsole.log(a[4], a[6] + '\\n' + a[3], a[5]);\n";
  expect_accepted("a.js",
                  "const a = require('fs').readFileSync(process.platform === 'linux' ? "
                  "'/dev/stdin' : './input.txt'" +
                      rest,
                  {});
  expect_accepted("b.js", "const a = require('fs').readFileSync(__dirname + '/input.txt'" + rest,
                  {"reads-file"});
}

TEST_F(Habits, Cpp) {
  const std::string head = "#include <cstdio>\nint a[7];\nint main() {\n";
  const std::string tail =
      "for (int& x : a) scanf(\"%d\", &x);\nprintf(\"%d %d \\r\\n%d %d\\n\\n\", a[4], a[6], a[3], "
      "a[5]);\n}\n";
  expect_accepted(
      "guarded.cpp",
      head + "#ifndef ONLINE_JUDGE\nfreopen(\"input.txt\", \"r\", stdin);\n#endif\n" + tail, {});
  expect_accepted("file.cpp", head + "freopen(\"input.txt\", \"r\", stdin);\n" + tail,
                  {"reads-file"});
  const json report = check_once("ub.cpp", head + "volatile int i = 7, x = a[i];\n" + tail);
  EXPECT_EQ(report["verdict"], "accepted");
  EXPECT_TRUE(
      contains(report["notes"].dump(), "Line 4 has undefined behaviour (index 7 out of bounds"));
}

TEST_F(Habits, ACompileErrorNamesTheUsersFile) {
  for (const char* const name : {"mine.cpp", "mine.py"}) {
    const json report = check_once(name, "\nint main( {\n");
    EXPECT_EQ(report["verdict"], "compile-error");
    EXPECT_TRUE(contains(report["compiler_output"], name));
  }
}

TEST_F(Habits, ACommandOfTheUsersOwn) {
  const std::string script = "read h; read a b; read c d; echo $b $d; echo $a $c\n";
  expect_accepted("it's $(x).sh", script, {}, "--run 'sh {}'");
  write("sub/a.sh", script);
  EXPECT_EQ(check("16927 --run 'sh sub/a.sh' --only --input one.in")["verdict"], "accepted");
  EXPECT_EQ(check("16927 --run \"sh $PWD/sub/a.sh\" --only --input one.in")["verdict"], "accepted");
}

TEST_F(Habits, TooSlowForCPythonButNotForPyPy) {
  if (lacks("pypy3")) GTEST_SKIP() << "pypy3 is not installed";
  write("a.py", "import sys\nwhile sys.implementation.name == 'cpython': pass\n" +
                    example("16927/accepted.py"));
  const json report = check("16926 a.py --time-limit 0.3 --only --input one.in");
  EXPECT_EQ(report["verdict"], "time-limit");
  EXPECT_EQ(ids_of(report["notes"]), id_set{"passes-with-pypy"});
}

TEST_F(Habits, LeavingTheWarmRunnerIsNoted) {
  write("a.py",
        "import sys\nassert '--serve' not in sys.orig_argv\n" + example("16927/shared_modulus.py"));
  const json report = check("16927 a.py");
  EXPECT_EQ(report["verdict"], "wrong-answer");
  EXPECT_EQ(ids_of(report["mistakes"]), id_set{"shared-modulus"});
  EXPECT_EQ(ids_of(report["notes"]), id_set{"fresh-processes"});
}

TEST_F(Habits, TheRerunCommandRerunsTheCounterexample) {
  write("my 'best'.py", example("16927/shared_modulus.py"));
  for (const char* const more : {"", "--save out"}) {
    const result again = shell(std::string("gyre check 16927 my*.py --hint cause --details ") +
                               more + " | tail -1 | sed 's/$/ --details/' > rerun; bash rerun");
    EXPECT_EQ(again.status, 1);
    EXPECT_TRUE(contains(again.output, "wrong answer on the 4x5 grid, R = 14"));
    EXPECT_TRUE(contains(again.output, "Tried 1 case"));
  }
  EXPECT_EQ(shell("gyre solve 16927 out/counterexample.in").output, read("out/counterexample.ans"));
}

TEST_F(Habits, HeadersArePrecompiledWhenWantedAgainAndChangeNoVerdict) {
  if (!gyre::host::is_like_judge()) GTEST_SKIP() << "only Linux precompiles";
  const auto verdict_after = [&](const std::string& addition) {
    write("a.cpp", example("16927/accepted.cpp") + addition);
    const result run =
        shell("XDG_CACHE_HOME=$PWD/cache gyre check 16927 a.cpp --only --input one.in --json");
    return json::parse(run.output)["verdict"].get<std::string>();
  };
  EXPECT_EQ(verdict_after(""), "accepted");
  EXPECT_FALSE(fs::exists(folder() / "cache/gyre/shared"));
  EXPECT_EQ(verdict_after("int second;\n"), "accepted");
  EXPECT_TRUE(contains(shell("ls cache/gyre/shared/*/files").output, "library.h.gch"));
  EXPECT_EQ(verdict_after("std::regex not_included;\n"), "compile-error");
}

TEST_F(Habits, ConcurrentChecksShareOneCachedBuild) {
  write("a.c", example("16927/accepted.c"));
  const result run = shell(
      "export XDG_CACHE_HOME=$PWD/cache; for i in 1 2 3 4; do gyre check 16927 a.c --only --input "
      "one.in --json & done | grep -c accepted;"
      "ls -A cache/gyre/builds | wc -l");
  EXPECT_EQ(run.output, "4\n2\n");  // the judge's build and the sanitizer's
}

}  // namespace
}  // namespace cli_test
