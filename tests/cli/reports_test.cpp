// What a report says, and must not say, beyond the ids that the example solutions declare.
#include "support/cli.hpp"

namespace cli_test {
namespace {

class Reports : public Cli {
 protected:
  /// Checks the right Python solution of `problem` with one part of it changed.
  [[nodiscard]] json check_edited(const std::string& problem, const std::string& old_part,
                                  const std::string& new_part) const {
    write("a.py", edited(example(problem + "/accepted.py"), old_part, new_part));
    return check(problem + " a.py");
  }
};

TEST_F(Reports, ASymptomOfAnotherMistakeIsNotNamed) {
  const json rows =
      check_edited("16927", "for row in grid:", "for row in (grid + [[0] * m] * m)[:m]:");
  EXPECT_EQ(ids_of(rows["mistakes"]), id_set{"assumes-square"});
  const json mean = check_edited("17822", "sum(map(sum, disks)) / len(alive)", "float('inf')");
  EXPECT_EQ(ids_of(mean["mistakes"]), id_set{});
}

TEST_F(Reports, ARuleThatIsBrokenInAnUnknownWayIsNotCalledRight) {
  const json report = check_edited("17822", "        disks[i] = disks[i][cut:] + disks[i][:cut]\n",
                                   "        disks[i] = disks[i][cut:] + disks[i][:cut]\n"
                                   "        if d == 1: cut = m - cut\n");
  const auto ruled_out = report["ruled_out"].get<id_set>();
  EXPECT_EQ(ids_of(report["mistakes"]), id_set{});
  EXPECT_FALSE(ruled_out.contains("wrong-direction"));
  EXPECT_TRUE(ruled_out.contains("integer-mean"));
  EXPECT_FALSE(contains(report["facts"].dump(), "as if"));
}

TEST_F(Reports, ALibrarysMeanOfNothingIsAnEmptyMean) {
  const json report = check_edited(
      "17822", "if alive and not matched:\n        mean = sum(map(sum, disks)) / len(alive)",
      "if not matched:\n        import statistics\n"
      "        mean = statistics.mean(disks[i][j] for i, j in alive)");
  EXPECT_EQ(ids_of(report["mistakes"]), id_set{"empty-mean"});
}

TEST_F(Reports, EachExplanationFollowsItsOwnInput) {
  write("a.py", edited(example("16927/shared_modulus.py"), "print(*row)", "print(*row, sep=',')"));
  const std::string text = shell("gyre check 16927 a.py --hint cause --details").output;
  std::size_t at = 0;
  for (const char* const part :
       {"2 2 1\n", " 2,4\n", " ^^^\n", "(layout)", "(shared-modulus)", "4 5 14\n", "14 mod 6"}) {
    at = text.find(part, at);
    ASSERT_NE(at, std::string::npos) << part << text;
  }
}

TEST_F(Reports, ASolutionToAnotherProblemIsRecognised) {
  write("a.py", example("17822/accepted.py"));
  const json report = check("16927 a.py");
  EXPECT_EQ(report["verdict"], "runtime-error");
  EXPECT_EQ(ids_of(report["notes"]), id_set{"other-problem"});
  EXPECT_TRUE(contains(report["notes"].dump(), "samples of 17822"));
}

}  // namespace
}  // namespace cli_test
