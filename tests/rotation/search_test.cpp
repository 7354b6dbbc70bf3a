// Searching and shrinking, over programs that are functions.
#include <gmock/gmock.h>

#include "check/shrink.hpp"
#include "fake_runner.hpp"
#include "render/json.hpp"

namespace gyre::test {
namespace {

using check::phase;

const problem& disks() { return *find_problem("disks"); }

/// Right, except where `fails` holds.
template <class Fails>
program wrong_where(Fails fails) {
  return
      [fails](const instance& input) { return printing(fails(input) ? "-1\n" : input.answer()); };
}

std::size_t largest_erasure(const instance& input) {
  std::size_t most = 0;
  const trace run = trace_of(input, {});
  for (const frame& step : run.frames) most = std::max(most, step.erased.size());
  return most;
}

TEST(Search, ARightProgramPassesEveryFamilyWithNoNote) {
  const report result = checked("14891", following({}));
  EXPECT_EQ(result.verdict, verdict::accepted);
  EXPECT_GE(result.cases, 3000U);
  EXPECT_EQ(notes_in(result), id_set{});
  for (const coverage& family : result.covered) EXPECT_GT(family.cases, 0U) << family.family;
}

TEST(Search, TheReportIsTheSameOnOneCoreAndOnSixteen) {
  std::vector<std::string> reports;
  for (const std::size_t cores : {1U, 16U}) {
    fake_runner runner{disks(), following(making(disks(), {"only-disk-x", "radial-wrap"}))};
    runner.cores = cores;
    reports.push_back(render::report_json(checked(disks(), runner), catalogue{"en"}));
  }
  EXPECT_EQ(reports[0], reports[1]);
  EXPECT_THAT(reports[0], testing::HasSubstr("only-disk-x"));
}

TEST(Search, EachDeadlineLeavesItsNote) {
  for (const auto& [cut, id] : {std::pair{phase::shrinking, "shrinking-cut-short"},
                                {phase::diagnosing, "naming-cut-short"}}) {
    fake_runner runner{disks(), following(making(disks(), {"modulo-four"}))};
    runner.runs_allowed[cut] = 3;
    const report result = checked(disks(), runner);
    EXPECT_EQ(result.verdict, verdict::wrong_answer);
    EXPECT_EQ(notes_in(result), id_set{id});
  }
}

TEST(Search, ASearchThatIsCutShortSaysSoAndStillTriesTheLargestInputs) {
  fake_runner runner{disks(), following({})};
  runner.runs_allowed[phase::searching] = 100;
  const report result = checked(disks(), runner);
  EXPECT_EQ(result.cases, 105U);
  EXPECT_EQ(notes_in(result), id_set{"few-cases"});
  EXPECT_TRUE(runner.inputs_seen.back().starts_with("50 50 50\n"));
}

TEST(Search, ALongerOneGoesOnWithNewInputs) {
  const problem& gears = *find_problem("14891");
  fake_runner counted{gears, following({})};
  EXPECT_GE(checked(gears, counted, {{.more_cases = 4000}}).cases, 4000U);
  EXPECT_GT(std::set(counted.inputs_seen.begin(), counted.inputs_seen.end()).size(), 3500U);

  fake_runner timed{gears, following({})};
  timed.runs_allowed[phase::extending] = 77;
  const report result = checked(gears, timed, {{.open_ended = true}});
  EXPECT_EQ(result.cases, checked("14891", following({})).cases + 77);
  EXPECT_EQ(notes_in(result), id_set{});
}

TEST(Search, FindsAFaultOfHugeGroupsThatLaterCommandsWipeOut) {
  const program masked = wrong_where([](const instance& input) {
    return input["T"][0] == 1 && input.size()[0] > 2400 && largest_erasure(input) > 2400;
  });
  fake_runner runner{disks(), masked};
  EXPECT_TRUE(check::search(disks(), runner, {}).failure.has_value());
}

TEST(Search, TheSanitizerGetsTheLargestRingsWithFewSteps) {
  const std::vector<family> families = find_problem("16926")->families();
  for (const lazy_instance& make : check::cases_of(families.back(), 1, 0, 3)) {
    EXPECT_GE(board_of(*make()).cells.size(), 298U * 299U);
    EXPECT_LE((*make())["R"][0], 3);
  }
}

TEST(Search, EveryProblemTriesLargeBoardsWithFewCommands) {
  for (const problem* owner : all_problems()) {
    const std::vector<family> families = owner->families();
    const auto few = std::find_if(families.begin(), families.end(),
                                  [](auto& one) { return one.name == "few-commands"; });
    const instance_ptr input = few->generate(1, few->count - 1);
    EXPECT_GE(2 * board_of(*input).cells.size(),
              board_of(*families.back().generate(1, 0)).cells.size())
        << owner->info().id;
    if (owner->info().id == "20055") continue;  // It has no commands.
    EXPECT_LE(input->size()[1], 9) << owner->info().id;
  }
}

TEST(Shrinking, ReachesTheSmallestInputThatFails) {
  const report result = checked("16935", wrong_where([](const instance& input) {
                                  return input["N"][0] > 12 &&
                                         std::count(input["op"].begin(), input["op"].end(), 5) >= 2;
                                }));
  EXPECT_TRUE(result.counterexample->input->text().starts_with("14 2 2\n1 2\n3 4\n"));
  EXPECT_TRUE(result.counterexample->input->text().ends_with("27 28\n5 5\n"));
}

TEST(Shrinking, TradesCellsForCommands) {
  const program fails =
      wrong_where([](const instance& input) { return input.size()[0] + 2 * input["T"][0] >= 16; });
  fake_runner runner{disks(), fails};
  const instance_ptr start =
      parse_text(disks(), "3 2 5  1 1 1 1 1 1  2 0 1 2 0 1 2 0 1 2 0 1 2 0 1");
  check::failed_case failure{start, verdict::wrong_answer, fails(*start)};
  EXPECT_TRUE(check::shrink(failure, runner, {}));
  EXPECT_TRUE(failure.input->text().starts_with("2 2 6\n")) << failure.input->text();
}

TEST(Shrinking, KeepsTheVerdictAndLeavesASlowInputsWorkAlone) {
  const report crash = checked("rings", [](const instance& input) {
    return input["N"][0] > 20                          ? crashing()
           : input["N"][0] == 19 && input["M"][0] == 4 ? printing("")
                                                       : printing(input.answer());
  });
  EXPECT_EQ(crash.verdict, verdict::runtime_error);
  EXPECT_TRUE(crash.counterexample->input->text().starts_with("21 2 1\n"));

  const report slow = checked("rings", [](const instance& input) {
    return input["R"][0] > 1'000'000 ? hanging() : printing(input.answer());
  });
  EXPECT_EQ(slow.verdict, verdict::time_limit);
  EXPECT_EQ(slow.counterexample->input->text(), "2 2 1000000000\n1 2\n3 4\n");
}

TEST(Check, AProgramThatAnswersDifferentlyIsToldSoAndGetsNoName) {
  const program clockwise = following(making(*find_problem("rings"), {"wrong-direction"}));
  std::size_t runs = 0;
  const report result = checked("rings", [&](const instance& input) {
    return ++runs % 3 == 0 ? printing(input.answer()) : clockwise(input);
  });
  EXPECT_EQ(notes_in(result), id_set{"unsteady-output"});
  EXPECT_EQ(words_of(result), "");
}

}  // namespace
}  // namespace gyre::test
