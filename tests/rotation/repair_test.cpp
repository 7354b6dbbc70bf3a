// The search for a fix, over a program_maker that runs nothing.
#include "repair/repair.hpp"

#include <gtest/gtest.h>

#include <regex>

#include "base/catalogue.hpp"
#include "packs/rotation/registry.hpp"

namespace gyre::repair {
namespace {

using behaviour_of_input = std::function<std::string(const std::string&)>;

const problem& disks() { return *find_problem("17822"); }

class function_runner final : public check::runner {
 public:
  explicit function_runner(behaviour_of_input prints) : prints_(std::move(prints)) {}

  [[nodiscard]] check::run_limits limits() const override { return {1, 1 << 20}; }
  check::batch_result find_first(const check::batch& trials) override {
    for (std::size_t i = 0; i < trials.count; ++i) {
      // Only a sample is run, as each needs the right answer to be worked out.
      const auto one = i % 50 == 0 ? trials.trial_at(i) : std::nullopt;
      if (one && one->stands_out(run(one->input))) return {i, run(one->input)};
    }
    return {trials.count, std::nullopt};
  }
  std::vector<outcome> run_each(check::phase /*purpose*/, std::span<const std::string> inputs,
                                double /*patience*/) override {
    std::vector<outcome> runs;
    for (const std::string& input : inputs) runs.push_back(run(input));
    return runs;
  }

 private:
  [[nodiscard]] outcome run(const std::string& input) const { return {{}, prints_(input)}; }
  behaviour_of_input prints_;
};

/// Its programs are right with `a / b`, and print -1 otherwise.
struct pretended_maker final : instrument::program_maker {
  product build_probed(const std::string& text) override {
    if (++builds > builds_in_time) throw instrument::out_of_time{};
    if (builds > builds_that_compile) return {};
    std::smatch found;
    std::regex_search(text, found, std::regex{R"(on\[(\d+)\] == (\d+):\n *print\(a / b\))"});
    const std::string wanted = ' ' + found.str(1) + ' ' + found.str(2) + '\n';
    return {std::make_unique<function_runner>([wanted](const std::string& input) {
      const std::size_t start = input.find('\n') + 1;
      const bool is_on = input.substr(0, start).ends_with(wanted);
      return "\036h 1\n" + (is_on ? parse_text(disks(), input.substr(start))->answer() : "-1\n");
    })};
  }
  product build_as_judge(const std::string& /*text*/) override {
    return {std::make_unique<function_runner>([this](const std::string& input) {
      return input.size() < longest_right ? parse_text(disks(), input)->answer() : "-1\n";
    })};
  }

  std::size_t longest_right = SIZE_MAX;
  int builds = 0;
  int builds_in_time = 100;
  int builds_that_compile = 100;
};

report repaired(pretended_maker& maker, hint level, const std::string& start = "a, b = 1, 2\n",
                bool is_sandboxed = true) {
  const syntax::profile python = syntax::profile::of("python").value_or(syntax::profile{});
  const check::failed_case failed{disks().samples().front(), verdict::wrong_answer, {{}, "-1\n"}};
  report result{"mine.py", &disks()};
  result.counterexample = counterexample{failed.input};
  find_repair({level, start + "print(a // b)\n", "main.py", &python, is_sandboxed}, maker, failed,
              result);
  return result;
}

std::string remark_of(const line_findings& found) {
  return found.remark ? catalogue{"en"}(*found.remark) : "";
}

TEST(Repair, OffersTheEditThatPasses) {
  pretended_maker maker;
  const line_findings found = repaired(maker, hint::fix).lines;
  ASSERT_EQ(found.locations.size(), 1U);
  EXPECT_EQ(found.locations[0].line, 2U);
  EXPECT_TRUE(found.fix.value_or(tested_fix{}).patch.ends_with("-print(a // b)\n+print(a / b)\n"));
}

TEST(Repair, KeepsTheFixToItselfIfOnlyTheLineIsAskedFor) {
  pretended_maker maker;
  const line_findings found = repaired(maker, hint::line).lines;
  ASSERT_EQ(found.locations.size(), 1U);
  EXPECT_EQ(found.locations[0].kind, "fix");
  EXPECT_FALSE(found.locations[0].reason || found.fix);
}

TEST(Repair, OffersNoEditThatFailsOnlyLargeInputs) {
  pretended_maker maker;
  maker.longest_right = 3000;
  const line_findings found = repaired(maker, hint::fix).lines;
  EXPECT_FALSE(found.fix);
  ASSERT_EQ(found.locations.size(), 1U);
  EXPECT_EQ(found.locations[0].kind, "helps");
  EXPECT_EQ(found.locations[0].line, 2U);
  EXPECT_TRUE(std::regex_search(remark_of(found), std::regex{"tried [1-9][0-9]* small edits"}));
}

TEST(Repair, SaysThatItTriedNoEditsIfTheyWouldNotCompile) {
  pretended_maker maker;
  maker.builds_that_compile = 1;
  EXPECT_TRUE(remark_of(repaired(maker, hint::fix).lines)
                  .starts_with("gyre tried no edits, because the copy"));
}

TEST(Repair, StatesItsLimitsToAProgramThatIsTooLong) {
  std::string many;
  for (int i = 0; i < 4095; ++i) many += "a = 1\n";
  for (const std::string& start : {many, std::string(400'000, '#') + '\n'}) {
    pretended_maker maker;
    EXPECT_NE(
        remark_of(repaired(maker, hint::fix, start).lines).find("400000 bytes and 4095 statements"),
        std::string::npos);
  }
}

TEST(Repair, LeavesANoteIfTimeRunsOut) {
  pretended_maker maker;
  maker.builds_in_time = 1;
  const report result = repaired(maker, hint::fix);
  ASSERT_EQ(result.notes.size(), 1U);
  EXPECT_EQ(result.notes[0].id, "lines-cut-short");
}

TEST(Repair, BuildsNothingWithoutASandboxIfTheProgramDeletesFiles) {
  pretended_maker maker;
  const report result = repaired(maker, hint::fix, "import os; os.remove('x')\n", false);
  EXPECT_EQ(maker.builds, 0);
  EXPECT_EQ(result.lines.remark.value_or(message{""}).id, "lines.needs-sandbox");
}

}  // namespace
}  // namespace gyre::repair
