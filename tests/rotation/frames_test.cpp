// A picture or caption shows only what that run really did.
#include <gmock/gmock.h>

#include "fake_runner.hpp"
#include "packs/rotation/explanation.hpp"
#include "packs/rotation/pictures/player.hpp"
#include "render/report_document.hpp"

namespace gyre::test {
namespace {

using testing::HasSubstr;
using testing::Not;

trace run_of(const char* name, const char* text, const id_set& made = {},
             const trace_options& options = {}) {
  const problem& owner = *find_problem(name);
  return trace_of(*parse_text(owner, text), options, making(owner, made));
}

std::string words(const frame& state, const char* language = "en") {
  const catalogue say{language};
  std::string text = say(state.caption);
  for (const message& detail : state.details) text += " " + say(detail);
  return text;
}

TEST(Frames, ARunThatNeverLooksAcrossTheSeamShowsNoMatchThere) {
  const char* const input = "2 3 1  1 1 1  2 3 4  2 0 1";
  EXPECT_EQ(run_of("disks", input).frames.back().seam_links, (std::vector<cell_pair>{{0, 2}}));
  const frame mistaken = run_of("disks", input, {"no-wrap"}).frames.back();
  EXPECT_EQ(mistaken.links, (std::vector<cell_pair>{{0, 1}, {1, 2}}));
  EXPECT_TRUE(mistaken.seam_links.empty());
  EXPECT_THAT(words(mistaken), Not(HasSubstr("seam")));
}

TEST(Frames, AFalseMatchIsDrawn) {
  const frame radial =
      run_of("disks", "3 2 1  1 2  3 4  1 5  2 0 1", {"radial-wrap"}).frames.back();
  EXPECT_EQ(radial.links, (std::vector<cell_pair>{{0, 4}}));
  EXPECT_THAT(words(radial), HasSubstr("matches disk 1 with disk 3"));
  const frame erased =
      run_of("disks", "2 2 2  2 2  1 3  2 0 1  2 0 1", {"erased-match"}).frames.back();
  EXPECT_THAT(words(erased), HasSubstr("takes two erased places for a match"));
}

TEST(Frames, ACrashPartsFromTheRightRunOnItsOwnCommand) {
  const char* const input = "2 2 3  1 1  1 1  2 0 1  2 0 1  2 0 1";
  const trace right = run_of("disks", input);
  const trace crashed = run_of("disks", input, {"empty-mean"});
  const std::size_t parting = parting_frame(right, crashed);
  ASSERT_EQ(parting + 1, crashed.frames.size());
  EXPECT_EQ(right.frames[parting].step, 2U);
  EXPECT_EQ(crashed.frames[parting].step, 2U);
  EXPECT_THAT(words(crashed.frames[parting]), HasSubstr("divides by their count, 0"));
}

TEST(Frames, ARunThatMissesAMatchDoesNotSayThatThereIsNone) {
  const frame missed = run_of("disks", "2 3 1  1 2 1  4 5 6  2 0 1", {"no-wrap"}).frames.back();
  EXPECT_THAT(words(missed), HasSubstr("Nothing is erased."));
  EXPECT_THAT(words(missed, "ko"), HasSubstr("지운 수가 없습니다."));
}

TEST(Frames, AMistakenAdjustmentGivesTheMeanThatItUsed) {
  const char* const input = "2 2 1  1 2  1 2  2 0 1";
  EXPECT_THAT(words(run_of("disks", input).frames.back()), HasSubstr("The mean is 6/4 = 1.5"));
  EXPECT_THAT(words(run_of("disks", input, {"integer-mean"}).frames.back()),
              HasSubstr("takes 1 for the mean, and gives +1 to 0 places and -1 to 2 places"));
}

TEST(Frames, ThePageSaysWhenARunHasOnlyOneOfTheMistakes) {
  const problem& disks = *find_problem("disks");
  const instance_ptr first = parse_text(disks, "2 2 1  1 2  1 2  2 0 1");
  const instance_ptr second = parse_text(disks, "2 3 1  1 2 1  4 5 6  2 0 1");
  const message nothing{"common.verbatim", {{"text", ""}}};
  report result{.problem = &disks, .verdict = verdict::wrong_answer};
  result.counterexample = {first, "4\n"};
  result.diagnosis.model = making(disks, {"integer-mean", "no-wrap"});
  result.diagnosis.findings = {{"no-wrap", nothing, second, "", making(disks, {"no-wrap"})}};
  std::vector<std::string> labels;
  for (const render::block& part :
       render::report_document(result, catalogue{"en"}, {.for_page = true})) {
    if (const auto* picture = std::get_if<render::picture_ptr>(&part);
        const auto* shown =
            picture != nullptr ? dynamic_cast<const render::player*>(picture->get()) : nullptr)
      labels.push_back(shown->runs.back().label);
  }
  EXPECT_THAT(labels,
              testing::ElementsAre("With this mistake alone", "With the mistakes together"));
}

TEST(Frames, GearsShowTheTeethThatEngageAndThenTurn) {
  const trace run = run_of("14891", "00100000 00100001 01000000 00000001  1  2 1");
  EXPECT_EQ(run.frames[1].links, (std::vector<cell_pair>{{2, 14}, {10, 22}}));
  EXPECT_EQ(run.frames[2].shifts, (std::vector<std::int64_t>{-1, 1, -1, 0}));
  EXPECT_EQ(words(run.frames[2]), "Gears 1, 2, 3 turn together. The score is 6.");
}

TEST(Frames, AQuarterTurnChangesTheShapeAndEachQuadrantKeepsItsColour) {
  const frame turned = run_of("16935", "2 4 1  1 2 3 4  5 6 7 8  3").frames.back();
  EXPECT_EQ(turned.cols, 2U);
  EXPECT_EQ(turned.groups, (std::vector<std::uint8_t>{3, 1, 3, 1, 4, 2, 4, 2}));
}

TEST(Frames, SquaresFollowTheOrderThatGaveTheAnswer) {
  const char* const input = "3 4 2  1 2 3 4  5 6 7 8  9 1 2 3  2 3 1  2 2 1";
  EXPECT_THAT(words(run_of("17406", input).frames[0]),
              HasSubstr("best order of the commands is 2, 1."));
  EXPECT_THAT(words(run_of("17406", input, {"given-order-only"}).frames.back()),
              HasSubstr("15, 16, 20, which gives 15"));
}

TEST(Frames, StepsThatDoNotFitShareAFrameButTheOneAskedForIsKept) {
  const trace run =
      run_of("16935", "2 2 6  1 2 3 4  1 2 3 4 5 6", {}, {.most_cells = 8, .step = 4});
  std::vector<std::size_t> steps;
  for (const frame& state : run.frames) steps.push_back(state.step);
  EXPECT_EQ(steps, (std::vector<std::size_t>{0, 1, 3, 4, 6}));
  EXPECT_EQ(words(run.frames[2]), "Operations 2 to 3, all at once.");
}

}  // namespace
}  // namespace gyre::test
