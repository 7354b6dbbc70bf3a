// Solutions that are functions, in files as people save them.
#include "host/host.hpp"
#include "support/cli.hpp"

namespace cli_test {
namespace {

struct saved_file {
  std::string name;
  std::string tool;
  std::string text;
  std::string verdict;
  id_set notes = {};
  std::size_t line = 0;  ///< of its crash, or of the compiler's complaint
};

const std::string python_class = "class Solution:\n  def rotate(self, m: List[List[int]]):\n";
const std::string turning_loop =
    "for (int i = 0; i < 4; i++) t[i % 2][1 - i / 2] = m[i / 2][i % 2];\n";

const std::vector<saved_file> saved_files{
    {"habits.py", "python3", "from preImport import *\nimport pytest\n" + python_class + R"(
    print(m)
    m[:] = [deque(1.0 * cell for cell in row) for row in zip(*copy.deepcopy(m)[::-1])]
print(Solution().rotate([[1, 2][3, 4]]))
)",
     "accepted"},
    {"old.py",
     "python3",
     R"(class Solution(object):
  def rotate(self, m):
    ":type m: List[List[int]]"
    print "turning", m
    m[:] = zip(*m[::-1])[:5 / 2]
)",
     "accepted",
     {"python-2"}},
    {"crash.py", "python3", python_class + "    m[2] = 0\n", "runtime-error", {}, 3},
    {"lacking.py",
     "python3",
     "import not_here\n" + python_class + "    not_here.turn(m)\n",
     "not-checked",
     {"missing-library"}},
    {"idle.py", "python3", python_class + "    pass\n", "wrong-answer", {"argument-unchanged"}},
    {"strings.py",
     "python3",
     python_class + "    m[:] = [['3', '1'], ['4', '2']]\n",
     "wrong-answer",
     {"wrong-type"}},
    {"fragment.py", "python3", "print([[3, 1], [4, 2]])\n", "not-checked", {"no-function"}},
    {"habits.js", "node", R"(import assert, { ok as sure } from "assert"
export default function rotate(m) {
  turned = m.map((_, i) => Int32Array.from(m, (row) => row[i]).reverse())
  console.log(turned)
  m.splice(0, m.length, ...turned)
}
const tried = [[1, 2], [3, 4]]
rotate(tried)
sure(tried[0][0] === 3)
)",
     "accepted"},
    {"crash.js",
     "node",
     "var rotate = function (m) {\n  m[2][0] = 0;\n};\n",
     "runtime-error",
     {},
     2},
    {"habits.java",
     "javac",
     R"(package mine;
import org.junit.Test;
public class 회전 {
  @Test
  public void works() { Assert.fail(); }
  class Solution {
    public void rotate(int[][] m) {
      System.out.println(new Pair<>(1, new ArrayList<>()));
      int[][] t = new int[2][2];
)" + turning_loop +
         "System.arraycopy(t, 0, m, 0, 2); } } }\n",
     "accepted",
     {"function-elsewhere", "own-import"}},
    {"crash.java",
     "javac",
     "class Solution {\n void rotate(int[][] m) {\n  m[2] = null;\n } }\n",
     "runtime-error",
     {},
     3},
    {"habits.cpp", "g++", R"(class Solution {
 public:
  void rotate(vector<vector<int>>& m) {
    ios::sync_with_stdio(false);
    cout << "turning" << endl;
    printf("%d\n", m[0][0]);
    auto t = m;
)" + turning_loop + "m = t; } };\nint main() { return run_my_tests(); }\n",
     "accepted"},
    {"outside.cpp",
     "g++",
     R"(struct Solution {
  void rotate(vector<vector<int>>& m) {
    [[maybe_unused]] volatile int past = m[0][2];
    auto t = m;
)" + turning_loop +
         "m = t; } };\n",
     "runtime-error",
     {"site-sanitizes", "undefined-behaviour"},
     3},
    {"plain.c",
     "gcc",
     "void rotate(int** m, int n, int* sizes) {}\n",
     "not-checked",
     {"unknown-language"}},
};

class SavedFunction : public Cli, public testing::WithParamInterface<saved_file> {};

INSTANTIATE_TEST_SUITE_P(Files, SavedFunction, testing::ValuesIn(saved_files),
                         [](const auto& entry) { return edited(entry.param.name, ".", "_"); });

TEST_P(SavedFunction, IsCalledAsItsSiteWould) {
  const saved_file& file = GetParam();
  if (!gyre::host::find_program(file.tool) && !gyre::host::environment("CI"))
    GTEST_SKIP() << file.tool << " is not installed";
  write(file.name, file.text);
  write("one.in", "[[1,2],[3,4]]\n");
  const bool locates = file.line != 0 && file.tool != "g++";
  const json report =
      check("lc48 " + file.name + " --only --input one.in --hint " + (locates ? "line" : "cause"));
  EXPECT_EQ(report["verdict"], file.verdict) << report;
  id_set notes = ids_of(report["notes"]);
  notes.erase("no-sandbox");
  EXPECT_EQ(notes, file.notes);
  if (locates) {
    EXPECT_EQ(report["locations"].at(0)["line"], file.line);
  }
}

TEST_F(Cli, AFunctionsPatchFitsTheFileAsItWasSaved) {
  const std::string saved = R"(var rotate = function (m) {
  m.reverse();
  for (let i = 0; i < m.length; i++)
    for (let j = 1; j < i; j++) [m[i][j], m[j][i]] = [m[j][i], m[i][j]];
};
console.log(rotate([[1]]));
)";
  write("a.js", saved);
  write("fix.patch", check("lc48 a.js --hint fix --no-deadline")["fix"]["patch"]);
  EXPECT_EQ(shell("patch -F0 a.js fix.patch").status, 0);
  EXPECT_EQ(read("a.js"), edited(saved, "j = 1", "j = 0"));
}

TEST_F(Cli, LeetCodeSuppliesLodash) {
  if (!fs::exists("/usr/share/nodejs/lodash")) GTEST_SKIP() << "node-lodash is not installed";
  write("a.js", "var rotate = (m) => Object.assign(m, _.zip(..._.reverse(m)));\n");
  write("one.in", "[[1,2],[3,4]]\n");
  EXPECT_EQ(check("lc48 a.js --only --input one.in")["verdict"], "accepted");
}

TEST_F(Cli, APrintedAnswerIsNotReturned) {
  write("a.py", "def solution(rows, columns, queries):\n  print([1] * len(queries))\n");
  write("one.in", "2\n2\n[[1,1,2,2]]\n");
  EXPECT_TRUE(
      ids_of(check("pg77485 a.py --only --input one.in")["notes"]).contains("prints-answer"));
}

TEST_F(Cli, ACommandPrintsAFunctionsAnswerAsJson) {
  write("one.in", "[[1,2],[3,4]]\n");
  EXPECT_EQ(check("lc48 --run 'echo [[3, 1], [4, 2]]' --only --input one.in")["verdict"],
            "accepted");
}

TEST_F(Cli, AFunctionsProblemIsKnownByItsPathOrHeader) {
  const std::string helper = "def rotate(board): pass\n";
  for (const auto& [path, text, id] : std::vector<std::array<std::string, 3>>{
           {"0048-rotate-image/0048-rotate-image.py", "", "lc48"},
           {"1914-cyclically-rotating-a-grid/solution.py", "", "lc1914"},
           {"RotateImage48.py", "", "lc48"},
           {"LeetCode/1914.py", "", "lc1914"},
           {"48.py", python_class + "    pass\n", "lc48"},
           {"a.py", "# @lc app=leetcode id=48 lang=python3\n", "lc48"},
           {"b.py", "# https://leetcode.com/problems/rotate-image/description/\n", "lc48"},
           {"c.py", "# https://school.programmers.co.kr/learn/courses/30/lessons/77485\n",
            "pg77485"},
           {"프로그래머스/2/행렬\u2005테두리\u2005회전하기.py", "", "pg77485"},
           {"P77485_kim.py", "", "pg77485"},
           {"행렬과연산.py", "", "pg118670"},
           {"MatrixAndOperation.py", "", "pg118670"},
           {"백준/1914.py", "", ""},
           {"boj/48.py", python_class + "    pass\n", ""},
           {"day48/d.py", helper, ""},
           {"e.py", "# @lc app=leetcode id=480\n" + helper, ""}}) {
    write(path, text);
    EXPECT_EQ(check("'" + path + "'")["problem"], id.empty() ? json{} : json(id)) << path;
  }
}

}  // namespace
}  // namespace cli_test
