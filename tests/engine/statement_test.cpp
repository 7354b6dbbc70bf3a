// Every statement here was written for these tests.
#include "import/statement.hpp"

#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include "base/replaced.hpp"
#include "import/statement/wordings.hpp"
#include "problem/problem_file.hpp"

namespace gyre::importing {
namespace {

TEST(Wordings, EachIsWhatReadsItsExample) {
  const word_rules rules{{"A", "B", "K", "M", "N", "S", "T", "H", "W", "nums", "edges"}};
  for (const wording& one : all_wordings()) {
    phrase_finder finder{words_of(plainly_spelled(one.example), rules)};
    const std::optional<phrase>& found = finder.at(one.kind, 0);
    EXPECT_TRUE(found && found->by == &one && found->end == finder.words().size())
        << one.kind << ": " << one.example << " is read by "
        << (found && found->by ? found->by->pattern : "nothing");
  }
}

problem_file file_for(const std::string& text, const statement_evidence& known = {}) {
  return parse_own_problem_file(read_statement(text, known).file);
}

/// The layout, the limits, and how many were guessed and not read.
std::string reading_of(const std::string& text, const statement_evidence& known = {}) {
  const problem_file file = file_for(text, known);
  return fmt::format("{}{} [{} guessed, {} unread]", replaced(file.input_text, "\n", " / "),
                     fmt::join(file.limits, "; "), file.guessed.size(), file.unread.size());
}

std::string drawn(const std::string& limits, const std::string& lines, const std::string& sample,
                  const std::string& output = "Print it.") {
  return "# Title\n## Constraints\n" + limits + "\n## Input\n```\n" + lines + "\n```\n## Output\n" +
         output + "\n## Sample Input 1\n```\n" + sample +
         "\n```\n## Sample Output 1\n```\n1\n```\n";
}

TEST(Statement, ADrawnLayoutTakesItsLimits) {
  EXPECT_EQ(
      reading_of(drawn("- $2 \\leq N \\leq 2 \\times 10^5$\n- $1 \\le u_i, v_i \\le N$\n- The "
                       "given graph is a tree.",
                       "N\nu_1 v_1\n\\vdots\nu_{N-1} v_{N-1}", "3\n1 2\n3 2")),
      "N / (u v)[N - 1] / 2 <= N <= 2 * 10^5; 1 <= u, v <= N; tree(u, v) [0 guessed, 0 unread]");
  EXPECT_EQ(
      reading_of(drawn("- 1 ≤ H, W ≤ 50\n- S_i is a string of length W consisting of `#` and `.`.",
                       "H W\nS_1\n:\nS_H", "2 3\n#..\n.#.")),
      "H W / (S[W])[H] / S in '#.'; 1 <= H, W <= 50 [0 guessed, 0 unread]");
  EXPECT_EQ(reading_of(drawn("- 1 ≤ N ≤ 9\n- 0 ≤ A_1 < A_2 < … < A_N ≤ 10⁹", "N\nA_1 A_2 … A_N",
                             "2\n4 7")),
            "N / A[N] / 1 <= N <= 9; 0 <= A <= 10^9; increasing(A) [0 guessed, 0 unread]");
}

TEST(Statement, WhatOneOfSeveralStringsContainsIsCountedInEach) {
  EXPECT_EQ(reading_of(drawn("- 1 ≤ H, W ≤ 50\n- S_i is a string of length W consisting of `o` and "
                             "`x`.\n- S_i contains at least one `x`.",
                             "H W\nS_1\n:\nS_H", "2 3\nxoo\noxx")),
            "H W / (S[W])[H] / S in 'ox'; 1 <= H, W <= 50; count(S[i], 'x') >= 1 [0 guessed, 0 "
            "unread]");
}

TEST(Statement, ProseWithThinSpacesTellsOfCases) {
  // The first case has as many numbers as there are cases, which is only chance.
  EXPECT_EQ(
      reading_of(
          "Input\nThe first line has t (1\u2009≤\u2009t\u2009≤\u20099), the number of test cases. "
          "A case has a line with n (1 ≤ n ≤ 50), and a line with a_i (0 ≤ a_i ≤ 7).\n"
          "Output\nPrint it.\nSample Input\n2\n2\n5 6\n4\n1 2 3 4\nSample Output\n1\n1\n"),
      "t / ( / n / a[n] / )[t] / 1 <= t <= 9; 1 <= n <= 50; 0 <= a <= 7 [0 guessed, 0 unread]");
}

TEST(Statement, ABlockThatExplainsASampleIsNoPartOfItsAnswer) {
  const problem_file file =
      file_for(drawn("- 1 ≤ N ≤ 9", "N", "3") + "It looks so:\n```output1\n1 2\n```\n");
  ASSERT_EQ(file.answered.size(), 1U);
  EXPECT_EQ(file.answered[0].output, "1\n");
}

TEST(Statement, TheNameAIsNoArticle) {
  for (const std::string told : {"The line has a and b.", "첫째 줄에 a와 b가 주어진다."}) {
    EXPECT_EQ(reading_of("Input\n" + told +
                         " (1 ≤ a ≤ 9, 1 ≤ b ≤ 99)\nSample Input\n1 2\nSample Output\n3\n"),
              "a b / 1 <= a <= 9; 1 <= b <= 99 [0 guessed, 0 unread]");
  }
}

TEST(Statement, QueriesAndCasesAreDrawnInLaterBlocks) {
  EXPECT_EQ(
      reading_of(drawn("- 1 ≤ Q ≤ 99\n- 1 ≤ x ≤ 5",
                       "Q\nquery_1\n⋮\nquery_Q\n```\nEach is one of these.\n```\n1 x\n```\n```\n2",
                       "2\n1 3\n2")),
      "Q / (1 x | 2)[Q] / 1 <= Q <= 99; 1 <= x <= 5 [0 guessed, 0 unread]");
}

TEST(Statement, ALostPowerIsRestoredUnlessTheReadingIsCautious) {
  const std::string text = drawn("- 1 ≤ N ≤ 105", "N", "7");
  EXPECT_EQ(reading_of(text), "N / 1 <= N <= 10^5 [0 guessed, 0 unread]");
  EXPECT_EQ(reading_of(text, {.is_cautious = true}), "N / 1 <= N <= 105 [0 guessed, 0 unread]");
}

TEST(Statement, WhatIsNotUnderstoodIsKeptAndWhatIsMissingIsAGuess) {
  const problem_file file =
      file_for(drawn("- 1 ≤ N ≤ 9\n- No three towns are in a row.", "N K", "3 40"));
  EXPECT_EQ(file.unread, std::vector<std::string>{"No three towns are in a row."});
  EXPECT_EQ(file.guessed, std::vector<std::string>{"1 <= K <= 40"});
  // A limit that a sample breaks was misread.
  EXPECT_EQ(file_for(drawn("- 5 ≤ N ≤ 9", "N", "3")).unread,
            std::vector<std::string>{"5 <= N <= 9"});
  EXPECT_EQ(file_for(drawn("- 1 ≤ A, B, C, D ≤ 9\n- (A, B) and (C, D) are distinct.", "A B C D",
                           "1 2 3 4"))
                .unread.size(),
            1U);
}

TEST(Statement, TheOutputSaysWhichAnswersAreRight) {
  const auto rule = [](const std::string& output) {
    return file_for(drawn("- 1 ≤ N ≤ 9", "N", "3", output)).answer;
  };
  EXPECT_EQ(rule("Print the count.").answers, answers::unique);
  EXPECT_EQ(rule("Where several fit, print any of them.").answers, answers::many);
  EXPECT_EQ(rule("It is judged correct even if it has a leading zero.").answers, answers::unstated);
  EXPECT_EQ(rule("Print the towns in any order.").answers, answers::any_order);
  EXPECT_EQ(rule("An absolute error of up to $10^{-4}$ is allowed.").tolerance, 1e-4);
}

TEST(Statement, AKoreanTableGivesAFunction) {
  const std::string text =
      "문제 설명\n배달 구역을 나눕니다.\n제한 사항\nroads의 길이는 1 이상 1,000 "
      "이하입니다.\nroads의 원소는 [a, b] 형태입니다.\n"
      "1 ≤ a < b ≤ n\nn은 2 이상 10억 이하인 자연수입니다.\nname은 알파벳 소문자로만 이루어져 "
      "있습니다.\n1 ≤ name의 길이 ≤ 8\n"
      "입출력 예\nn\troads\tname\tresult\n3\t[[1, 2], [2, 3]]\t\"ab\"\t2\n";
  EXPECT_EQ(reading_of(text),
            "n roads_length name_length / (a b)[roads_length] / name[name_length] / name in 'a-z'; "
            "1 <= roads_length <= 1000; "
            "1 <= a < b <= n; 2 <= n <= 10 * 10^8; 1 <= name_length <= 8 [0 guessed, 0 unread]");
  EXPECT_EQ(file_for(text).judge, judge::programmers);
}

TEST(Statement, ExamplesWithNamesGiveAFunctionOrAClass) {
  EXPECT_EQ(
      reading_of("You are given an array nums sorted in non-decreasing order.\nExample 1:\nInput: "
                 "nums = [1,4], k = 2\nOutput: 3\n"
                 "Constraints:\nn == nums.length\n1 <= k <= n <= 105\n-109 <= nums[i] <= 109\n",
                 {.function = signature{.name = "f"}}),
      "n / nums[n] / k / 1 <= k <= n <= 10^5; -10^9 <= nums <= 10^9; sorted(nums) [0 guessed, 0 "
      "unread]");
  EXPECT_EQ(reading_of("Tally(int start) begins it.\nvoid add(int x) adds.\nint total() "
                       "tells.\nExample 1:\nInput\n[\"Tally\",\"add\",\"total\"]\n[[1],[2],[]]\n"
                       "Output\n[null,null,3]\nConstraints:\n0 <= start, x <= 99\nAt most 50 calls "
                       "will be made to add and total.\n"),
            "start calls / ('add' x | 'total')[calls] / 0 <= start, x <= 99; 1 <= calls <= 50 [0 "
            "guessed, 0 unread]");
}

TEST(Statement, ProseTakesItsLayoutFromTheSamples) {
  const auto prose = [](const std::string& sample) {
    return reading_of(
        "입력\n첫 줄에 N과 K가 주어진다. (1 ≤ N ≤ 100, 0 ≤ K ≤ 9)\n둘째 줄에 수 N개가 주어진다. 각 "
        "수는 1,000보다 작거나 같은 자연수이다.\n"
        "출력\n합을 출력한다.\n예제 입력 1\n" +
        sample + "\n예제 출력 1\n6\n");
  };
  EXPECT_EQ(prose("3 7\n1 2 3"),
            "N K / A[N] / 1 <= N <= 100; 0 <= K <= 9; 1 <= A <= 1000 [0 guessed, 0 unread]");
  // Here either number could be the size.
  EXPECT_TRUE(prose("3 3\n1 2 3").ends_with("K == N [1 guessed, 0 unread]")) << prose("3 3\n1 2 3");
}

TEST(Statement, OneThatCannotBeReadGetsTheReason) {
  const auto reason = [](const std::string& text) {
    return read_statement(text, {}).why_unreadable.value_or(message{""}).id;
  };
  EXPECT_EQ(reason("Add two numbers."), "statement.no-samples");
  EXPECT_EQ(reason("This is an interactive task.\n"), "own.interactive");
  EXPECT_THROW(read_statement(std::string(largest_statement + 1, 'a'), {}), failure);
}

}  // namespace
}  // namespace gyre::importing
