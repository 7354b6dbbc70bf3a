// What is told from text alone. The complaints are as the tools print them.
#include <gtest/gtest.h>

#include "base/catalogue.hpp"
#include "languages/registry.hpp"
#include "run/source_notes.hpp"

namespace gyre::languages {
namespace {

const analyser& reader(std::string_view name) { return find_language(name)->analyser; }

/// "id:line", once its words have been found in both languages.
std::string summary(const std::optional<note>& found) {
  if (!found) return "";
  for (const char* const call_language : {"en", "ko"})
    EXPECT_NE(catalogue{call_language}(found->text), "");
  return found->id + ":" + std::to_string(found->line);
}

TEST(Languages, AreToldByTheirWords) {
  for (const auto& [text, id] : std::vector<std::pair<std::string, std::string>>{
           {"#include <stdio.h>", "c"},
           {"#include <stdio.h>\nusing namespace std;", "cpp"},
           {"class A { void main(", "java"},
           {"fun main() {}", "kotlin"},
           {"n = input()", "python"},
           {"def solution(a):\n  fun = a", "python"},
           {"function solution(a) {}", "node"},
           {"var twoSum = function(a) {};", "node"},
           {"class Solution {\n  public int[] solution(int a) {", "java"},
           {"class Solution {\n  fun solution(a: Int): Int {", "kotlin"},
           {"class Solution {\npublic:\n  int f(int a) {", "cpp"},
           {"const input = require('fs'); input()", "node"}}) {
    EXPECT_EQ(language_by_content(text)->id, id);
  }
  EXPECT_EQ(foreign_language("풀이.Swift"), "Swift");
  EXPECT_EQ(foreign_language("boj.16927"), "");
}

TEST(Warnings, OnlyCertainOnesAreShownOnAProgramThatPasses) {
  const std::vector<warning> found = reader("cpp").warnings(
      "main.cpp:1:5: warning: unused variable ‘x’ [-Wunused-variable]\n"
      "main.cpp:2:5: warning: ignoring return value of ‘int scanf()’ [-Wunused-result]\n"
      "main.cpp:3:5: warning: comparison of integer expressions of different signedness "
      "[-Wsign-compare]\n"
      "main.cpp:4:5: warning: suggest parentheses around ‘&&’ within ‘||’ [-Wparentheses]\n"
      "main.cpp:5:5: warning: suggest parentheses around assignment used as truth value "
      "[-Wparentheses]\n"
      "main.cpp:6:5: warning: format ‘%d’ expects argument of type ‘int’ [-Wformat=]\n"
      "main.cpp:7:5: warning: ‘d’ is used uninitialized [-Wuninitialized]\n");
  const auto shown = [&](verdict given) {
    std::string all;
    for (const note& one : warning_notes("", found, given)) all += summary(one) + " ";
    return all;
  };
  EXPECT_EQ(shown(verdict::accepted), "uninitialised:7 ");
  EXPECT_EQ(shown(verdict::wrong_answer), "uninitialised:7 compiler-warning:5 compiler-warning:6 ");
}

TEST(Invisible, CharactersCountInCodeAndInWhatIsPrinted) {
  const std::string text = "# \u00A0\nprint('\u3000')\nx\b = 1\n";
  EXPECT_EQ(summary(invisible_in_code(text, reader("python"))), "invisible-character:3");
  EXPECT_EQ(summary(invisible_in_output(text, reader("python"), "1\u30002")),
            "invisible-character:2");
  EXPECT_EQ(summary(invisible_in_output(text, reader("python"), "1 2")), "");
  EXPECT_EQ(without_invisible("a\u00A0b\u200Bc"), "a bc");
}

TEST(Unflushed, IsSaidOnlyWhereNothingCouldFlush) {
  const auto explained = [](const char* name, const std::string& text) {
    return summary(reader(name).explain(text, {}));
  };
  const std::string java =
      "var in = new BufferedReader(r);\nPrintWriter w = new PrintWriter(System.out);\nw.print(1);";
  EXPECT_EQ(explained("java", java + "in.close();"), "unflushed:2");
  EXPECT_EQ(explained("java", java + "w.close();"), "");
  EXPECT_EQ(explained("java", java + "w.flush();"), "");
  EXPECT_EQ(explained("java", "var w = new PrintWriter(System.out, true); w.println(1);"), "");
  EXPECT_EQ(explained("java", "try (var w = new PrintWriter(System.out)) { w.print(1); }"), "");
  EXPECT_EQ(explained("java", "var w = new PrintWriter(System.out); f();"), "");
  const std::string kotlin = "val n = 1\nval w = System.out.bufferedWriter()\nw.write(n)\n";
  EXPECT_EQ(explained("kotlin", kotlin), "unflushed:2");
  EXPECT_EQ(explained("kotlin", kotlin + "w.use { }"), "");
  EXPECT_EQ(
      explained("kotlin", "\nfun main() = with(System.out.bufferedWriter()) {\n  write(\"1\")\n}"),
      "unflushed:2");
  EXPECT_EQ(explained("python", "print(1)\nos._exit(0)"), "unflushed:2");
  EXPECT_EQ(explained("c", "puts(s); fflush(stdout); _exit(0);"), "");
}

TEST(Novelties, AreToldFromOrdinaryErrors) {
  struct example {
    const char* language;
    const char* complaints;
    const char* since;
    const char* text = "";
  };
  for (const example& one : std::vector<example>{
           {"cpp", "main.cpp:1:10: fatal error: print: No such file or directory", "14"},
           {"cpp", "error: ‘print’ was not declared in this scope", "14", "print(\"{}\", 1);"},
           {"cpp", "error: ‘print’ was not declared in this scope", "", "print(board);"},
           {"java", "  symbol:   method getLast()\n  location: variable a of type List<Integer>",
            "21"},
           {"java", "  symbol:   method getLast()\n  location: variable a of type Ring", ""},
           {"kotlin", "error: unresolved reference: sumOf\nerror: unresolved reference: readln\n",
            "1.6"},
           {"kotlin", "error: unresolved reference: readlnn\n", ""},
           {"python", "line 1\n    def f[T](x):\n         ^\nSyntaxError: expected '('", "3.12"},
           {"python", "SyntaxError: f-string: unmatched '['", "3.12", "f'{a['k']}'"},
           {"python", "SyntaxError: f-string: unmatched '['", "", "print(f'{a[0}', 'x')"},
           {"python", "ImportError: cannot import name 'batched' from 'itertools'", "3.12"},
           {"node", "TypeError: Object.groupBy is not a function", "21"},
           {"node", "TypeError: sets.union is not a function", "", "const sets = new Forest();"}}) {
    EXPECT_EQ(find_novelty(one.text, reader(one.language), one.complaints)
                  .value_or(novelty_in_use{})
                  .since,
              one.since)
        << one.complaints;
  }
  EXPECT_TRUE(is_older("3.9", "3.12"));
  EXPECT_FALSE(is_older("25.0", "25"));
}

TEST(Java, OnlyAMainThatNeedsJava25IsNoted) {
  const auto notes_on = [](const std::string& text) {
    std::string all;
    for (const note& one : prepare_source(text, "A.java", *find_language("java")).notes)
      all += summary(one);
    return all;
  };
  EXPECT_EQ(
      notes_on("public class Main { static public void main(String... a) {} void main() {} }"), "");
  EXPECT_EQ(notes_on("class Main {\u00A0public static void main(String[] a) {} }"), "");
  EXPECT_EQ(notes_on("class Main {\npublic void main(String[] a) {} }"), "newer-java:2");
  EXPECT_EQ(notes_on("public static void main() {}\nclass Ring {}"), "newer-java:1");
}

}  // namespace
}  // namespace gyre::languages
