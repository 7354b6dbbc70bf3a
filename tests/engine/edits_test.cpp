#include "repair/edits.hpp"

#include <gtest/gtest.h>

#include "base/replaced.hpp"
#include "instrument/switch_sites.hpp"
#include "locate/prints.hpp"
#include "repair/draft.hpp"
#include "repair/patch.hpp"
#include "support/edit_examples.hpp"

namespace gyre {
namespace {

bool mends(const char* language, const std::string& before, const std::string& after) {
  return edit_between(language, before, after).weight > 0;
}

/// That of the edit which puts `now` for `old`.
double weight_of(const char* language, const std::string& text, const char* old, const char* now) {
  return edit_between(language, text, replaced(text, old, now)).weight;
}

std::string in_main(const std::string& body) {
  return "int n, m, a[9][9];\nint main() {\n" + body + "}\n";
}

TEST(Edits, WrapAnIndexAndDropTheTestThatKeptItFromTheEdge) {
  const std::string loop = "  for (int j = 0; j < m; j++)\n";
  EXPECT_TRUE(mends("c", in_main(loop + "    if (j+1 < m && a[0][j+1]) a[0][j+1] = 0;\n"),
                    in_main(loop + "    if (a[0][(j+1)%m]) a[0][(j+1)%m] = 0;\n")));
}

TEST(Edits, GuardADivisionInTheAuthorsIndentationAndLineEnds) {
  EXPECT_TRUE(mends("python", "def f(s, c):\r\n\tprint(s / c)\r\n",
                    "def f(s, c):\r\n\tif c == 0:\r\n\t\treturn\r\n\tprint(s / c)\r\n"));
}

TEST(Edits, PassAStringByReferenceAndBracketNoBareNumbers) {
  EXPECT_TRUE(mends("cpp", "void f(string s) { s.pop_back(); }\n",
                    "void f(string& s) { s.pop_back(); }\n"));
  EXPECT_FALSE(mends("python", "n = 8\nprint(n // 2 - 1)\n", "n = 8\nprint(n // (2 - 1))\n"));
}

TEST(Edits, RemoveWithoutASandboxOnlyWhatCalculates) {
  const auto is_arithmetic = [](const std::string& statement) {
    const syntax::edit removal =
        edit_between("c", in_main("  n = 1;\n  " + statement + '\n'), in_main("  n = 1;\n"));
    EXPECT_EQ(removal.why, "spare-statement") << statement;
    return removal.is_arithmetic;
  };
  for (const char* one : {"m += 4;", "m++;", "if (m) a[0][0] = 2;"})
    EXPECT_TRUE(is_arithmetic(one)) << one;
  for (const char* one : {"m = f();", "f();", "if (m) return 0;"})
    EXPECT_FALSE(is_arithmetic(one)) << one;
}

TEST(Edits, RaiseTheRecursionLimitOnlyOnceSysIsImported) {
  for (const std::string start : {"'Gears.'\nimport sys\n", "n = 1\nimport sys\n"})
    EXPECT_TRUE(mends("python", start + "f()\n", start + "sys.setrecursionlimit(10**6)\nf()\n"));
}

TEST(Edits, RepeatAStatementThatOnlyOneOfTwoLikeVariablesHas) {
  const std::string steps = "  a[n][2] = a[n][1];\n  a[n][1] = 0;\n  a[m][2] = a[m][1];\n";
  EXPECT_EQ(edit_between("c", in_main(steps), in_main(steps + "  a[m][1] = 0;\n")).why,
            "missing-twin");
}

TEST(Edits, KeepTheFractionOfAMean) {
  EXPECT_TRUE(
      mends("cpp", in_main("  int mean = n / m;\n"), in_main("  double mean = (double) n / m;\n")));
}

TEST(Edits, ReadFromACopyAndAddTheHeaderThatItNeeds) {
  const std::string loop = "  for (int j = 1; j < m; j++) a[0][j] = ";
  EXPECT_TRUE(mends(
      "c", in_main(loop + "a[0][j - 1];\n"),
      "#include <string.h>\n" + in_main("  int before[9][9];\n  memcpy(before, a, sizeof(a));\n" +
                                        loop + "before[0][j - 1];\n")));
}

TEST(Edits, MendTheSlipsOfEachLanguage) {
  EXPECT_TRUE(mends("pypy", "a = [[0] * 3] * 2\n", "a = [[0] * 3 for _ in range(2)]\n"));
  EXPECT_TRUE(mends("node", "a.sort();\n", "a.sort((a, b) => a - b);\n"));
  EXPECT_TRUE(mends("java", "class A { boolean f(Integer a, Integer b) { return a == b; } }",
                    "class A { boolean f(Integer a, Integer b) { return a.equals(b); } }"));
  EXPECT_TRUE(mends("python", "a = list(zip(*a))[::-1]\n",
                    "a = [list(cells) for cells in zip(*a)][::-1]\n"));
  EXPECT_TRUE(mends("c", in_main("  int sum;\n"), in_main("  int sum = 0;\n")));
}

TEST(Edits, MendASlipInEachPlaceThatItWasCopiedTo) {
  EXPECT_TRUE(mends("c", in_main("  if (n <= 2 || m <= 2) return 0;\n"),
                    in_main("  if (n < 2 || m < 2) return 0;\n")));
  const std::string start = "def up(): pass\ndef down(): pass\nop = 1\n";
  EXPECT_TRUE(mends("python", start + "if op == 1: down()\nif op == 2: up()\n",
                    start + "if op == 1: up()\nif op == 2: down()\n"));
}

TEST(Edits, AddWhatTheOtherAxisHas) {
  const std::string start = "top, left, bottom, right = 0, 0, 3, 3\n";
  EXPECT_TRUE(mends("python", start + "while top < bottom:\n  top += 1\n",
                    start + "while top < bottom and left < right:\n  top += 1\n"));
  EXPECT_TRUE(mends("python", start + "top += 1\n", start + "top += 1\nleft += 1\n"));
}

TEST(Edits, MoveBrackets) {
  EXPECT_TRUE(mends("c", in_main("  n = n + 1 % m;\n"), in_main("  n = (n + 1) % m;\n")));
  EXPECT_TRUE(mends("c", in_main("  n = n % 2 * m - 4;\n"), in_main("  n = n % (2 * m - 4);\n")));
  EXPECT_TRUE(mends("c", "#define MIN(a, b) a < b ? a : b // least\n",
                    "#define MIN(a, b) ((a) < (b) ? (a) : (b)) // least\n"));
  EXPECT_TRUE(mends("c", in_main("  if (n)\n    n--;\n    m--;\n"),
                    in_main("  if (n) {\n    n--;\n    m--;\n  }\n")));
  EXPECT_TRUE(mends("c", in_main("  if (n); m--;\n"), in_main("  if (n) m--;\n")));
}

struct slip {
  const char* language;
  const char* text;
  const char* wrong;
  const char* right;
  const char* why;
};

TEST(Edits, MendEachKindOfSlipAndSayWhy) {
  const auto slips = std::to_array<slip>({
      {"c", "int q[9]; q[++n] = m;", "++n", "n++", "moment"},
      {"c", "while (--n) m++;", "--n", "n--", "moment"},
      {"c", "f(++n);", "++n", "n + 1", "operator"},
      {"c", "n =+ m;", "=+", "+=", "operator"},
      {"c", "if (n == 1 || 2) m++;", "|| 2", "|| n == 2", "comparison"},
      {"c", "if (0 <= n < m) m++;", "n < m", "n && n < m", "comparison"},
      {"c", "int *p = malloc(m);", "(m)", "(m * sizeof(int))", "bytes"},
      {"c", "int *p; *p++;", "*p++", "(*p)++", "brackets"},
      {"c", "int *p, t = *p; n = *p;", "n = *p", "n = t", "variable"},
      {"c", "int q[9]; q[n] = q[n + 1];", "q[n] = q[n + 1]", "q[n + 1] = q[n]", "order"},
      {"c", "int q[9]; n = q[2] != q[6];", "q[2] != q[6]", "q[6] != q[2]", "order"},
      {"c", "int q[50][60];", "[50][60]", "[51][61]", "array-size"},
      {"c", "int q[55];", "55", "5500", "array-size"},
      {"c", "f(n, m, 3);", "(n, m,", "(n - 1, m - 1,", "off-by-one"},
      {"c", "n += 6;", "6", "8", "number"},
      {"c", "if (n < m) n--; else if (n > m) n++;", "< m) n--; else if (n >",
       "> m) n--; else if (n <", "comparison"},
      {"cpp", "n = *max_element(a, b);", "max_", "min_", "extreme"},
      {"java", "class A { void f() { d.add(d.pollLast()); } }", "add", "addFirst", "end"},
      {"python", "a = [1]\na = a.reverse()\n", "a = a.r", "a.r", "in-place"},
      {"python", "ok = False\nok = ok or f(1, 2)\n", "ok or f(1, 2)", "f(1, 2) or ok",
       "short-circuit"},
      {"python", "a = [1]\nb = turn(a[::-1])\n", "a[::-1])", "a)[::-1]", "order"},
      {"python", "def f(a):\n  a[0] = 1\nb = f(b)\n", "= 1\n", "= 1\n  return a\n",
       "missing-statement"},
      {"python", "def f(a):\n  a[0] = 1\na = [2]\ng()\n", "g()\n", "g()\nf(a)\n",
       "missing-statement"},
      {"node", "const a = read().slice(1);\nb = [...a];\n", "[...a]",
       "a.map((cells) => [...cells])", "shallow"},
      {"node", "let a = [1];\na.concat(b);\n", "a.concat", "a = a.concat", "dropped"},
  });
  for (const slip& one : slips) {
    const std::string text = one.language[0] == 'c' ? in_main(one.text) : one.text;
    EXPECT_EQ(edit_between(one.language, text, replaced(text, one.wrong, one.right)).why, one.why)
        << one.text;
  }
}

TEST(Edits, StartAMinimumHigh) {
  for (const char* const step : {"b = min(b, n)\n", "if n < b: b = n\n"})
    EXPECT_GT(weight_of("python", std::string{"b = 0\n"} + step, "0", "1000000000"), 5);
  EXPECT_EQ(weight_of("python", "b = 0\nb += n\n", "0", "1000000000"), 0);
}

TEST(Edits, AreLikelierIfTheyMakeALineLikeAnother) {
  const auto weight_beside = [](const std::string& other) {
    return weight_of("python", "i, j, k = read()\nwhile j > 1: j -= 2\n" + other, "j > 1", "j > k");
  };
  EXPECT_GT(weight_beside("while i > k: i -= 2\n"), weight_beside("while i > k: i -= 3\n"));
}

TEST(Edits, EndACaseThatRunsOn) {
  const std::string text =
      in_main("  switch (n) {\n  case 1: m++;\n  case 2:\n    if (m) m--;\n  case 3: n++;\n  }\n");
  EXPECT_GT(weight_of("c", text, "m++;", "m++; break;"), 0);
  EXPECT_GT(weight_of("c", text, "m--;", "m--;\n    break;"), 0);
}

TEST(Edits, WrapACounterThatIsStepped) {
  const std::string text = in_main("  for (int i = 0; i < m; i++) {\n    n++;\n  }\n");
  EXPECT_GT(weight_of("c", text, "n++", "n = (n + 1) % m"), 0);
}

TEST(Edits, ResetAVariableJustBeforeItIsNeeded) {
  const std::string text =
      "def add():\n  seen.append(1)\nseen = []\nwhile go():\n  x = read()\n  add()\n";
  EXPECT_GT(weight_of("python", text, "  add()", "  seen = []\n  add()"),
            weight_of("python", text, "  x =", "  seen = []\n  x ="));
  const std::string start = "while go():\n  x = read()\n";
  EXPECT_EQ(
      edit_between("python", "n = 0\n" + start + "  n += x\n", start + "  n = 0\n  n += x\n").line,
      4U);
}

TEST(Edits, AreLikelierIfTheyPutNamesInTheirUsualOrder) {
  const std::string text = "r, c = read()\nf(c, r)\ng(r, c)\n";
  EXPECT_GT(weight_of("python", text, "f(c, r)", "f(r, c)"),
            weight_of("python", text, "g(r, c)", "g(c, r)"));
}

TEST(Edits, WriteOnlyAMacroThatIsANumber) {
  const std::string text =
      "#define QUIET\n#define ll long long\n#define SIDE 9\n" + in_main("  n = m;\n");
  EXPECT_GT(weight_of("c", text, "= m", "= SIDE"), 0);
  EXPECT_EQ(weight_of("c", text, "= m", "= QUIET"), 0);
  EXPECT_EQ(weight_of("c", text, "= m", "= ll"), 0);
}

TEST(Edits, HaveALoopCountTheOtherWayOrOneFurtherOn) {
  const std::string loop = in_main("  for (int i = 0; i < n; ++i) m = i;\n");
  EXPECT_TRUE(mends("c", loop, in_main("  for (int i = n - 1; i >= 0; i--) m = i;\n")));
  EXPECT_TRUE(mends("c", loop, in_main("  for (int i = 1; i <= n; ++i) m = i;\n")));
}

TEST(Edits, SaveAValueThatIsOverwritten) {
  EXPECT_TRUE(mends("python", "n, m = 1, 2\nn = m; m = n\n", "n, m = 1, 2\nn, m = m, n\n"));
  EXPECT_TRUE(mends("c", in_main("  n = m;\n  m = n;\n"),
                    in_main("  int saved = n;\n  n = m;\n  m = saved;\n")));
}

TEST(Edits, ReachTheVariableThatANewOneHides) {
  EXPECT_TRUE(mends("c", in_main("  int n = m;\n"), in_main("  n = m;\n")));
  EXPECT_TRUE(mends("python", "n = 1\ndef f():\n  n = n + 1\n",
                    "n = 1\ndef f():\n  global n\n  n = n + 1\n"));
}

TEST(Edits, SeeThroughWhatTheGrammarOfCppMistakes) {
  EXPECT_TRUE(mends("cpp", in_main("  vector<vector<int>> b(n, vector<int>(m));\n"),
                    in_main("  vector<vector<int>> b(m, vector<int>(n));\n")));
  EXPECT_TRUE(mends("cpp", in_main("  for (auto row : a) f(row);\n"),
                    in_main("  for (auto& row : a) f(row);\n")));
}

TEST(Edits, KnowTheIntegersBehindAnAliasAndInAList) {
  EXPECT_TRUE(mends("cpp", "typedef int num;\nint f(num a, num b) { return a - b; }\n",
                    "typedef int num;\nint f(num a, num b) { return b - a; }\n"));
  const std::string start = "class A { long f(List<Integer> a) { return ";
  EXPECT_TRUE(
      mends("java", start + "a.get(0) * a.get(1); } }", start + "(long) a.get(0) * a.get(1); } }"));
}

TEST(Edits, AreNeverSwitchedWhereTheCompilerNeedsAConstant) {
  const syntax::profile language = syntax::profile::of("cpp").value_or(syntax::profile{});
  const syntax::code program{language, "const int A = 5, B = A + 1, C = 7;\nint a[B];\n"};
  const auto is_switched = [&](char digit) {
    const std::size_t at = program.text().find(digit);
    return instrument::site_of(program, {at, at + 1, "9"}) != nullptr;
  };
  EXPECT_FALSE(is_switched('5'));
  EXPECT_FALSE(is_switched('1'));
  EXPECT_TRUE(is_switched('7'));
}

TEST(Draft, TakesBackAnEarlierEditUnlessALaterOneChangedIt) {
  const syntax::profile python = syntax::profile::of("python").value_or(syntax::profile{});
  const auto with = [&](const repair::draft& before, const syntax::change& one) {
    return before.with({python, before.text}, {{one}, "number", 1, false, 1}, before.text);
  };
  const repair::draft first = with({"a = 1\nb = 2\n", {}}, {10, 11, "222"});
  EXPECT_EQ(with(first, {4, 5, "111"}).without(0).value_or(repair::draft{}).text,
            "a = 111\nb = 2\n");
  EXPECT_FALSE(with(first, {10, 13, "3"}).without(0));
}

TEST(Edits, AddTheParenthesesThatTheOperatorsNeed) {
  EXPECT_TRUE(mends("python", "i = 1\nif i < 2 or a[i] > 3: f()\n",
                    "i = 1\nif i >= 0 and (i < 2 or a[i] > 3): f()\n"));
}

TEST(Edits, NeverTurnAGlobalOfPythonsIntoALocal) {
  const std::string start = "n = 0\nn += 1\ndef f():\n";
  EXPECT_FALSE(mends("python", start + "  print(n)\n", start + "  n = 0\n  print(n)\n"));
  const std::string unpacked = "n, m = read()\nn, m = m, n\ndef f():\n  print(n)\n";
  EXPECT_EQ(weight_of("python", unpacked, "  print", "  n = 0;\n  print"), 0);
}

TEST(Edits, NeverCallAFunctionThatCLacks) {
  const std::string start = "int min(int a, int b) { return a < b ? a : b; }\n";
  EXPECT_FALSE(
      mends("c", start + in_main("  n = min(n, m);\n"), start + in_main("  n = max(n, m);\n")));
}

TEST(Edits, EachMakesItsOwnExamples) {
  const std::vector<repair::edit_record> records = repair::edit_records(nullptr);
  ASSERT_GT(records.size(), 100U);
  for (const repair::edit_record& one : records) expect_examples_hold(one);
}

TEST(Edits, PreferOneMembershipTestToADoubleNegation) {
  const std::string negated = "if x not in y: f()\n";
  EXPECT_GT(weight_of("python", negated, "not in", "in"),
            weight_of("python", negated, "x not", "not x not"));
  const std::string prefixed = "if not x in y: f()\n";
  EXPECT_GT(weight_of("python", prefixed, "not x", "x"),
            weight_of("python", prefixed, "x in", "x not in"));
}

TEST(Prints, AreRemovedWithTheLoopsAndCallsThatOnlyPrint) {
  const syntax::profile python = syntax::profile::of("python").value_or(syntax::profile{});
  const syntax::code program{python,
                             "def show():\n  print(a)\n"
                             "a = input('numbers: ')\n"
                             "show()\n"
                             "for x in a:\n  print(x)\n"
                             "for x in a:\n  a += x\n  print(x)\n"};
  std::vector<std::size_t> lines;
  for (const syntax::edit& one : locate::print_removals(program)) lines.push_back(one.line);
  EXPECT_EQ(lines, (std::vector<std::size_t>{4, 5, 9, 3}));
}

TEST(Patch, KeepsLineEndsAndSaysWhereTheLastIsMissing) {
  EXPECT_EQ(repair::unified_diff("a\r\nb", "a\r\nc", "my file.py"),
            "--- my file.py\t\n+++ my file.py\t\n@@ -1,2 +1,2 @@\n a\r\n"
            "-b\n\\ No newline at end of file\n+c\n\\ No newline at end of file\n");
}

TEST(Patch, HasAHunkForEachDistantChange) {
  EXPECT_EQ(repair::unified_diff("1\n2\n3\n4\n5\n6\n7\n8\n9\n", "2\n3\n4\n5\n6\n7\n8\n9\nx\n", "f"),
            "--- f\t\n+++ f\t\n@@ -1,4 +1,3 @@\n-1\n 2\n 3\n 4\n@@ -7,3 +6,4 @@\n 7\n 8\n 9\n+x\n");
}

TEST(Patch, TracesLinesBackThroughEdits) {
  EXPECT_EQ(repair::lines_before("a\nb\nc\nd\n", "new\na\nB\nd\n"),
            (std::vector<std::size_t>{0, 1, 1, 2, 4, 4}));
}

}  // namespace
}  // namespace gyre
