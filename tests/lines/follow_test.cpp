#include "locate/follow.hpp"

#include <gtest/gtest.h>

#include "locate/examine.hpp"
#include "locate/gather.hpp"

namespace gyre::locate {
namespace {

/// 1 2 / 1 3 turns into 1 2 / 3 1, and then its 3 is erased.
std::vector<stage> stages() {
  return {{{{1, 2}, {1, 3}}, message{"input"}, 0},
          {{{1, 2}, {3, 1}}, message{"turn"}, 1},
          {{{1, 2}, {std::nullopt, 1}}, message{"erase"}, 1}};
}

/// Each of `writes` is "STATEMENT VARIABLE ROWS".
watched_run run_of(const std::vector<std::string>& writes, bool passed = false) {
  outcome run;
  for (const std::string& write : writes)
    run.output += "\036s " + write.substr(0, 1) + "\n\036c " + write + '\n';
  return {stages(), read_trail(run, 10, 3), passed};
}

divergence followed(const std::vector<watched_run>& runs) {
  return follow(runs, {"a", "b"}).value_or(divergence{{}, "no board"});
}

TEST(Trail, IsSplitFromTheOutputEvenWithinALine) {
  outcome run;
  run.output = "1 \036h 3\n2\n\036h 99\n\036c 3 0 -1 x ;\n\036x\n";
  const trail left = read_trail(run, 10, 1);
  EXPECT_EQ(left.run.output, "1 2\n");
  EXPECT_EQ(left.run.ending, ending::abandoned);
  EXPECT_EQ(left.ran, std::set<std::size_t>{3});
  ASSERT_EQ(left.writes.size(), 1U);
  EXPECT_EQ(left.writes[0].after[0], (board::value_type{-1, std::nullopt}));
}

TEST(Follow, BlamesTheWriteOfAWrongCellInAnArrayThatCountsFromOne) {
  const divergence found =
      followed({run_of({"1 0 0 0 0;0 1 2;0 1 3;", "2 0 0 0 0;0 1 2;0 3 1;",
                        "3 0 0 0 0;0 1 2;0 -1 1;", "4 0 0 0 0;0 1 -1;0 -1 1;"})});
  const parted_boards boards = found.boards.value_or(parted_boards{message{"none"}});
  EXPECT_EQ(found.culprit, 4U);
  EXPECT_EQ(boards.right, "1 2\n. 1\n");
  EXPECT_EQ(boards.own, "1 -1\n. 1\n");
}

TEST(Follow, BlamesTheCodeThatDoesTheMissingWorkOnOtherInputs) {
  const std::vector<std::string> start{"1 0 1 2;1 3;", "2 0 1 2;3 1;"};
  const divergence found =
      followed({run_of(start), run_of({start[0], start[1], "7 0 1 2;0 1;"}, true)});
  EXPECT_EQ(found.culprit, 7U);
  EXPECT_EQ(found.deed.value_or(message{""}).id, "lines.missed");
}

TEST(Follow, DoesNotBlameAPhaseThatARightRunNeverStores) {
  const watched_run by_offsets = run_of({"1 0 1 2;1 3;", "3 0 1 2;1 0;"}, true);
  EXPECT_EQ(followed({run_of({"1 0 1 2;1 3;", "3 0 1 0;1 0;"}), by_offsets}).variable, "no board");
}

TEST(Follow, BlamesAPhaseThatOnlyALuckyRunDoesNotStore) {
  const std::vector<std::string> start{"1 0 1 2;1 3;", "2 0 1 2;3 1;"};
  const divergence found = followed(
      {run_of(start), run_of(start, true), run_of({start[0], start[1], "7 0 1 2;0 1;"}, true)});
  EXPECT_EQ(found.culprit, 7U);
}

TEST(Follow, FindsNothingWrongWithABoardThatMovesToAnotherVariable) {
  const divergence found = followed({run_of({"1 0 1 2;1 3;", "2 1 1 2;3 1;", "3 1 1 2;x 1;"})});
  EXPECT_FALSE(found.boards);
  EXPECT_EQ(found.variable, "b");
}

TEST(Follow, BlamesTheStatementThatIsWrongForMostOfItsCells) {
  const std::vector<stage> turn{{{{1, 2}, {3, 4}}, message{"input"}, 0},
                                {{{2, 4}, {1, 3}}, message{"turn"}, 1}};
  watched_run run =
      run_of({"1 0 1 2;3 4;", "2 0 2 2;3 4;", "2 0 2 4;3 4;", "2 0 2 4;3 9;", "5 0 2 4;9 9;"});
  run.stages = turn;
  EXPECT_EQ(followed({run}).culprit, 5U);
}

/// Follows a run whose board of 1 2 3 / 4 5 6 should become 1 2 3 / 6 4 5.
divergence gathered(const std::vector<std::string>& writes) {
  std::vector<watched_run> runs{run_of(writes)};
  runs[0].stages = {{{{1, 2, 3}, {4, 5, 6}}, message{"input"}, 0},
                    {{{1, 2, 3}, {6, 4, 5}}, message{"turn"}, 1}};
  std::vector<std::string> names{"a", "b", "c"};
  gather_rows(runs, names);
  return follow(runs, names).value_or(divergence{{}, "no board"});
}

TEST(Gather, MakesABoardOfAFlatArray) {
  const divergence found = gathered({"1 1 0 1 2 3 4 5 6;", "2 0 7 7;", "3 1 0 1 2 3 5 6 4;"});
  EXPECT_EQ(found.variable, "b");
  EXPECT_EQ(found.culprit, 3U);
  EXPECT_EQ(found.boards.value_or(parted_boards{message{"none"}}).own, "1 2 3\n5 6 4\n");
}

TEST(Gather, MakesABoardOfOneVariableForEachRow) {
  const divergence found = gathered({"1 0 49 50 51;", "2 2 52 53 54;", "3 2 53 54 52;"});
  EXPECT_EQ(found.variable, "a, c");
  EXPECT_EQ(found.culprit, 3U);
}

TEST(Gather, LeavesRowsAloneBesideAWholeBoard) {
  EXPECT_EQ(gathered({"1 0 1 2 3;", "1 1 4 5 6;", "2 2 1 2 3;4 5 6;", "3 2 1 2 3;5 6 4;"}).variable,
            "c");
}

TEST(CrashLine, IsTheInnermostInEachRuntimesOrder) {
  EXPECT_EQ(crash_line("File \"main.py\", line 9\nFile \"main.py\", line 4\n", "main.py"), 4U);
  EXPECT_EQ(
      crash_line("at List.get(List.java:7)\nat f(Main.java:12)\nat g(Main.java:30)", "Main.java"),
      12U);
  EXPECT_EQ(crash_line("Segmentation fault", "main.c"), 0U);
}

}  // namespace
}  // namespace gyre::locate
