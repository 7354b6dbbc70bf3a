// gyre agrees with itself: whatever it makes for a problem file, every part of it reads unaltered.
#include <fmt/format.h>

#include "base/replaced.hpp"
#include "package/package.hpp"
#include "problem/problem.hpp"
#include "problem/problem_file.hpp"
#include "support/cli.hpp"
#include "support/random_problem.hpp"

namespace cli_test {
namespace {

using gyre::replaced;

/// Making and reading inputs asks nothing of a reference.
struct no_reference final : gyre::oracle {
  gyre::expectation answer(const gyre::instance& /*input*/) override { return {}; }
  void confirm(const gyre::instance& /*input*/) override {}
  void require_output() override {}
  std::string generated(std::uint32_t /*seed*/) override { return {}; }
  std::pair<std::string, std::string> reference_source() override { return {}; }
};

/// Null if the file is refused, which must be because its limits admit no input.
std::unique_ptr<gyre::problem> problem_of_seed(std::uint64_t seed) try {
  return std::make_unique<gyre::problem>(
      "random", gyre::parse_own_problem_file(gyre::test::random_problem_file(seed)),
      std::make_unique<no_reference>());
} catch (const gyre::input_error& error) {
  EXPECT_EQ(error.reason().id, "declared.unsatisfiable") << gyre::test::random_problem_file(seed);
  return nullptr;
}

/// Some of each family, and the first of the smaller ones that each leads to.
std::set<std::string> inputs_of(const gyre::problem& owner, std::size_t per_family) {
  std::vector<gyre::family> families = owner.families();
  if (auto constants = owner.constants_family("7 1000 'ab' '#' '01'"))
    families.push_back(*constants);
  std::set<std::string> texts;
  for (const gyre::family& source : families) {
    for (std::size_t i = 0; i < std::min(per_family, source.count); ++i) {
      const gyre::instance_ptr input = source.generate(1, i * 37 % source.count);
      texts.insert(input->text());
      const std::vector<gyre::lazy_instance> smaller = input->plain_shrinks(false);
      if (const auto first = smaller.empty() ? nullptr : smaller[i % smaller.size()]())
        texts.insert(first->text());
    }
  }
  return texts;
}

TEST(Agreement, WhatIsMadeIsValidAndIsReadUnalteredHoweverItIsSaved) {
  constexpr std::uint64_t files = 150;
  std::uint64_t refused = 0;
  for (std::uint64_t seed = 0; seed < files; ++seed) {
    SCOPED_TRACE(gyre::test::random_problem_file(seed));
    const auto owner = problem_of_seed(seed);
    refused += owner ? 0U : 1U;
    for (const std::string& text : owner ? inputs_of(*owner, 8) : std::set<std::string>{}) {
      ASSERT_TRUE(owner->violations(text).empty()) << text;
      for (const std::string& saved :
           {text, "\xEF\xBB\xBF" + replaced(text, "\n", "\r\n"), text.substr(0, text.size() - 1)}) {
        gyre::input_reader reader{gyre::source_of(saved)};
        ASSERT_EQ(owner->parse(reader)->text(), text);
        ASSERT_TRUE(reader.notes().empty()) << text;
      }
    }
  }
  EXPECT_LT(refused, files / 8);
}

TEST_F(Cli, ExportedValidatorsAgreeWithValidateOnLegalAndDamagedInputs) {
  std::string code;
  std::string calls;
  std::string script = "g++ -std=c++17 -o validate all.cpp || exit\n";
  std::string expected;
  gyre::random_source random{1};
  for (std::uint64_t seed = 0, count = 0; seed < 40; ++seed) {
    const auto owner = problem_of_seed(seed);
    if (!owner) continue;
    // One build for all, as each would take a second.
    const std::string source = gyre::package::input_validator(owner->shape());
    code += replaced(source.substr(code.empty() ? 0 : source.find("int main()")), "int main()",
                     fmt::format("int main{}()", seed));
    calls += fmt::format("case {0}: return main{0}();\n", seed);
    for (std::string text : inputs_of(*owner, 2)) {
      for (int damage = 0; damage < 2; ++damage, ++count) {
        write(fmt::format("{}.in", count), text);
        script += fmt::format("./validate {0} <{1}.in; echo {0} {1} $?\n", seed, count);
        expected +=
            fmt::format("{} {} {}\n", seed, count, owner->violations(text).empty() ? 42 : 43);
        const std::size_t place = random.below(text.size());
        text[place] = random.pick({'0', '1', '9', 'a', ' ', '\n', text[random.below(text.size())]});
      }
    }
  }
  write("all.cpp",
        code + "int main(int, char** words) { switch (std::atoi(words[1])) {" + calls + "}}");
  EXPECT_EQ(shell(script).output, expected);
}

TEST_F(Cli, TheRerunLineGivesTheSameCounterexample) {
  write("right.py", "import sys\nprint(len(sys.stdin.read()))");
  for (const std::string text : {"#,\n```\n", "\n\n", "';\n-\n", "\n$\"\n"}) {
    write("p.toml",
          "version = 1\ntitle = 't'\ninput = \"S[?n]\\nT[?m]\"\nreference = 'right.py'\n"
          "limits = [\"0 <= n, m <= 3\", \"S in '!-~'\", \"T in '!-~'\"]");
    write("a.in", text);
    const result run = shell(
        "gyre check p.toml --run 'echo 0' --only --input a.in --answers unique --details |"
        "grep -o 'printf.*' >again; bash -c \"$(cat again) --json\"");
    ASSERT_EQ(run.status, 1) << read("again") << run.errors;
    EXPECT_EQ(json::parse(run.output)["counterexample"]["input"], text);
    EXPECT_EQ(json::parse(run.output)["verdict"], "wrong-answer");
  }
}

TEST_F(Cli, AClosedPipeEndsItQuietly) {
  const result run = shell("gyre gen 16927 --family largest | head -c 1");
  EXPECT_EQ(run.output.size(), 1U);
  EXPECT_EQ(run.errors, "");
}

}  // namespace
}  // namespace cli_test
