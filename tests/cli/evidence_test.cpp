// A line that is shown without a fix rests on something that gyre saw happen there.
#include <array>
#include <sstream>

#include "base/text.hpp"
#include "support/cli.hpp"
#include "support/tools.hpp"

namespace cli_test {
namespace {

class Evidence : public Sandboxed {
 protected:
  json report_on(const std::string& declaration, const std::string& reference,
                 const std::string& name, const std::string& source) {
    write("p.toml",
          "version = 1\ntitle = 't'\nreference = 'right.py'\nanswers = 'unique'\n" + declaration);
    write("right.py", reference);
    write(name, source);
    return check("p.toml --hint fix --no-deadline " + name);
  }
};

TEST_F(Evidence, AParameterThatPartsFromTheReferenceBlamesNoLineOfItsFunction) {
  const std::string show = "def show(value):\n    print(value)\nn = int(input())\n";
  const json report =
      report_on("input = 'N'\nlimits = ['1 <= N <= 99']",
                show + "show(n * 7 + n // 50 * (n ^ 21) ** 3)", "a.py", show + "show(n * 7)\n");
  EXPECT_EQ(report["verdict"], "wrong-answer");
  for (const json& place : report["locations"]) EXPECT_EQ(place["line"], 4) << report;
}

TEST_F(Evidence, ALoopMacroIsEditedAndNotToWriteBeforeTheArray) {
  if (lacks("g++")) GTEST_SKIP() << "C++ is not installed";
  const json report =
      report_on("input = '''\nN\nA[N]\n'''\nlimits = ['2 <= N <= 9', '1 <= A <= 99']",
                "input()\nprint(sum(map(int, input().split()[1:])))", "a.cpp",
                R"(#include <iostream>
#define rep(i, n) for (int i = 0; i < (n); ++i)
int n, a[20], sum;
int main() {
  std::cin >> n;
  rep(i, n) std::cin >> a[i];
  rep(i, n) sum += a[i];
  std::cout << sum << std::endl;
}
)");
  ASSERT_FALSE(report["fix"].is_null()) << report;
  EXPECT_TRUE(contains(report["fix"]["patch"], "+  rep(i, n) sum += a[i + 1];"));
}

TEST_F(Evidence, AFailureOfFloatingPointIsNotMendedByAnotherDivision) {
  const std::string read =
      "def share(a):\n    return a / (a + 1)\na, b = map(int, input().split())\n";
  const json report =
      report_on("input = 'a b'\nlimits = ['10^9 - 9 <= a, b <= 10^9']", read + "print(int(a < b))",
                "a.py", read + "print(int(share(a) < share(b)))\n");
  EXPECT_TRUE(contains(report["locations"].dump(), "floating-point"));
  const std::string patch =
      report["fix"].is_null() ? "" : report["fix"]["patch"].get<std::string>();
  for (const std::string_view line : gyre::lines_of(patch))
    EXPECT_FALSE(line.starts_with("+ ") && line.find(" / ") != std::string_view::npos) << patch;
}

TEST_F(Evidence, LongNumbersThatMustStayCloseShrinkInFewSteps) {
  const std::string read = "input()\na, b, c = map(int, input().split())\n";
  const json report =
      report_on("input = '''\nN\nA[N]\n'''\nlimits = ['3 <= N <= 3', '1 <= A <= 10^9']",
                read + "print(a + b + c)", "a.py",
                read + "print(a + b + c + (a < 9 and b == c and b > 10 ** 6))\n");
  std::istringstream words{report["counterexample"]["input"].get<std::string>()};
  std::array<int, 4> numbers{};
  for (int& one : numbers) words >> one;
  EXPECT_EQ(numbers[1], 1);
  EXPECT_LT(numbers[2], 1'200'000);
}

}  // namespace
}  // namespace cli_test
