#include "support/cli.hpp"

namespace cli_test {
namespace {

TEST_F(Cli, SolvePrintsOnlyTheAnswer) {
  const result run = shell(
      "gyre solve 16926 one.in && gyre solve rings < one.in && echo 2 2 1 1 1 1 2 2 0 1 | gyre "
      "solve disks -");
  EXPECT_EQ(run.output, "2 4\n1 3\n2 4\n1 3\n2\n");
  EXPECT_EQ(run.errors, "");
}

TEST_F(Cli, AnInputErrorPointsAtItsPlace) {
  write("bad.in", "2 2 1\n1\u30002.5\n3 4\n");
  const result run = shell("gyre solve 16927 bad.in");
  EXPECT_EQ(run.status, 2);
  EXPECT_EQ(run.output, "");
  EXPECT_EQ(run.errors,
            "bad.in:2:3: error: expected a whole number, found the fraction '2.5'\n  1\u30002.5\n  "
            "   ^\n");
  EXPECT_TRUE(contains(shell("LC_ALL= LANG=ko_KR.UTF-8 gyre solve 16927 bad.in").errors,
                       "bad.in:2:3: 오류: 정수가"));
}

TEST_F(Cli, WhatGyreCannotDoGetsStatusTwoAndItsCause) {
  write("a.py", "pass\n");
  const std::vector<std::pair<std::string, std::string>> cases{
      {"solve 16927 none.in", "cannot read none.in: no such file or directory"},
      {"solve 16927 .", "cannot read .: it is a directory"},
      {"solve 16927 one.in > /dev/full", "cannot write <stdout>: no space left on the device"},
      {"solve 17823", "there is no problem '17823'. Did you mean '17822'?"},
      {"slove 16927", "there is no command 'slove'. Did you mean 'solve'?"},
      {"explain 16927 one.in --jsno", "Did you mean '--json'?"},
      {"solve 16927 one.in two.in", "unexpected argument 'two.in'"},
      {"solve one.in 16927", "problem comes before the file"},
      {"check a.py 16927", "problem comes before the file"},
      {"solve 17822 one.in", "this is a valid input for 16926"},
      {"check 16927 a.py --lang python", "use --language"},
      {"check 16927 a.py --language ko", "use --lang ko"},
      {"check 16927 a.py --html", "--html: the value OUT is missing"},
      {"check 16927 --html a.py b.py", "a.py is not a page, figure or table"},
      {"explain 16927 --svg one.in", "one.in is not a page, figure or table"},
      {"check 16927 a.py --only", "--only requires --input"},
      {"gen 16927 --seed 1 --seed 2", "--seed may be given only once"},
      {"gen 16927 --seed= 3", "--seed: '' is not a whole number"},
      {"gen 16927 --seed x --lang ko", "--seed: 'x' 값은 0 이상의 정수가 아닙니다"},
      {"--lang ko export 16927",
       "--output 값을 지정해야 합니다. 사용법: `gyre export --lang ko --help`"},
      {"solve 1000", "problem 1000 is not supported. gyre supports 1"},
      {"solve", "PROBLEM is required"},
      {"gen 16927 --seed -1", "'-1' is not a whole number"},
      {"gen 17822 --family mean", "Did you mean 'means'?"},
      {"explain 16927 one.in --ring 2", "--ring is 2, but this input has only 1"},
      {"explain 16927 one.in --html one.in", "one of the files being read"},
      {"explain 16927 one.in --svg none/a.svg", "cannot write none/a.svg"},
      {"check 16927", "name a source file"},
      {"check one.in", "nothing tells which problem"},
      {"check 16927 one.in", "its language cannot be told"},
      {"check 16927 none.py", "no such file"},
      {"check 16927 one.in --language java --toolchain /none/javac",
       "sudo apt install default-jdk-headless"},
      {"check 16927 --run 'no-such-tool a.rb'", "no-such-tool: not found"},
      {"export 16927 -o . --force", "will not be replaced"},
  };
  for (const auto& [arguments, cause] : cases) {
    const result run = shell("gyre " + arguments);
    EXPECT_EQ(run.status, 2) << arguments;
    EXPECT_EQ(run.output, "") << arguments;
    EXPECT_TRUE(contains(run.errors, cause));
  }
  EXPECT_EQ(read("one.in"), "2 2 1\n1 2\n3 4\n");
  EXPECT_EQ(read("a.py"), "pass\n");
}

TEST_F(Cli, HelpVersionAndProblems) {
  for (const char* const command : {"", "solve", "check", "explain", "validate", "gen", "export"}) {
    EXPECT_TRUE(contains(shell(std::string("gyre ") + command + " --help").output, "Example"));
  }
  EXPECT_TRUE(contains(shell("gyre help check").output, "[PROBLEM] PATH..."));
  EXPECT_TRUE(contains(shell("GYRE_SIMD=portable gyre --version").output, "(portable)"));
  EXPECT_TRUE(contains(shell("gyre problems").output, "1 <= R <= 1000000000"));
}

TEST_F(Cli, EveryCommandHasHelpInKoreanThatFitsTheTerminal) {
  for (const std::string command :
       {"", "solve", "check", "explain", "validate", "gen", "export", "problems"}) {
    const std::string help = shell("gyre --lang ko " + command + " --help").output;
    EXPECT_TRUE(contains(help, "사용법: gyre " + command));
    for (const char* const english : {"Usage", "Options", "Example", " the "})
      EXPECT_FALSE(contains(help, english)) << help;
    EXPECT_EQ(shell("LC_ALL= LANG=ko_KR.UTF-8 gyre " + command + " -h").output, help);
    EXPECT_EQ(shell("gyre " + command + " --help --lang=ko").output, help);
    EXPECT_EQ(shell("gyre --lang ko help " + command).output, help);
  }
  EXPECT_LE(std::stoi(shell("COLUMNS=60 gyre check -h --lang ko | wc -L").output), 60);
}

TEST_F(Cli, AnEmptyValueTakesNoFurtherArgument) {
  write("a.py", "print('2 4\\n1 3')\n");
  const result run = shell("gyre check 16927 a.py --flags= --json --html= --only --input one.in");
  EXPECT_EQ(json::parse(run.output)["verdict"], "accepted");
}

TEST_F(Cli, TheRerunCommandKeepsWhatWasAskedFor) {
  write("a.py", "");
  EXPECT_TRUE(contains(
      shell("gyre --lang ko check 16927 a.py --details --flags= --only --input one.in").output,
      "| gyre check 16927 a.py --flags='' --lang ko --only --input -\n"));
}

TEST_F(Cli, AFileForAnUnsupportedProblemIsCalledThat) {
  for (const std::string path : {"1000.py", "boj_10828/Main.java", "16927/1920.py"}) {
    write(path, "");
    EXPECT_EQ(ids_of(check(path + " --input one.in")["notes"]), id_set{"unsupported-problem"});
  }
  EXPECT_TRUE(contains(shell("gyre check 1000.py").errors, "problem 1000 is not supported"));
  write("2024/20231234.py", "");
  EXPECT_EQ(ids_of(check("2024/20231234.py")["notes"]), id_set{"unknown-problem"});
}

TEST_F(Cli, OnlyShowsStandardErrorOfAProgramThatPasses) {
  write("a.py", "import sys\nsys.stderr.write('seen \\x1b')\nprint('2 4\\n1 3')\n");
  EXPECT_TRUE(contains(shell("gyre check 16927 a.py --hint cause --only --input one.in").output,
                       "seen \\x1b"));
  EXPECT_EQ(check("16927 a.py --only --input one.in --input one.in")["stderr"],
            "seen \x1b\nseen \x1b\n");
}

TEST_F(Cli, ValidateListsEachBrokenRuleWithItsPosition) {
  EXPECT_EQ(shell("gyre validate 16927 one.in").status, 0);
  write("bad.in", "3 3 1001\r\n1  2 03\n0 5 6 \n\n7 8\n9");
  const result run = shell("gyre validate 16926 bad.in | grep -v '^ '; exit ${PIPESTATUS[0]}");
  EXPECT_EQ(run.status, 1);
  EXPECT_EQ(run.output,
            "bad.in:1:1: min(N, M) is 3, but must be even\n"
            "bad.in:1:5: R is 1001, but must be from 1 to 1000\n"
            "bad.in:1:9: a line must end in LF alone, with no carriage return (CR)\n"
            "bad.in:2:2: numbers must be separated by exactly one space\n"
            "bad.in:2:6: '03' must be written as 3, with no plus sign or leading zero\n"
            "bad.in:3:1: A is 0, but must be from 1 to 100000000\n"
            "bad.in:3:6: a line must not start or end with a space\n"
            "bad.in:4:1: a line must not be blank\n"
            "bad.in:5:4: this line has 2 numbers, expected 3\n"
            "bad.in:6:1: expected the end of the input, found an extra line\n"
            "bad.in:6:2: the last line must end in a newline\n");
}

// CI runs this under two compilers, which evaluate arguments in different orders.
TEST_F(Cli, GenGivesTheSameBytesEverywhere) {
  EXPECT_EQ(shell("for p in 16926 16927 17822; do for s in $(seq 60); do gyre gen $p --seed $s; "
                  "done; done | cksum")
                .output,
            "3237563869 9904488\n");
  EXPECT_EQ(shell("gyre gen 17822 --seed 3 --family largest --max-size 7 | tee a.in | head -1; "
                  "gyre validate 17822 a.in")
                .output,
            "7 7 50\na.in: a valid input for 17822\n");
}

TEST_F(Cli, ExplainDrawsRingsWithTheirDirection) {
  const std::string text = shell("echo 2 3 -7 1 2 3 4 5 6 | gyre explain rings").output;
  EXPECT_TRUE(contains(text, "Ring 1 has 6 cells: 7 mod 6 = 1 place clockwise."));
  EXPECT_TRUE(contains(
      text, "  1 > 2 > 3     4 - 1 - 2\n  ^       v     |       |\n  4 < 5 < 6     5 - 6 - 3\n"));
  const std::string lesson = shell("gyre explain rings --in-place").output;
  EXPECT_TRUE(contains(lesson, "[1] 5  9 "));
  EXPECT_TRUE(contains(lesson, " 4 [1] 2\n"));
}

TEST_F(Cli, ExplainShowsErasingTheSeamAndTheMean) {
  write("d.in", "2 3 2\n7 1 7\n2 3 5\n2 0 1\n2 1 1\n");
  const std::string text = shell("gyre explain 17822 d.in").output;
  for (const char* const part :
       {"Disk 1 ~[7]  1  [7] ~", "The mean is 11/4 = 2.75", "2+1 3-1 5-1", "Answer: 11"}) {
    EXPECT_TRUE(contains(text, part));
  }
  const json frames = json::parse(shell("gyre explain 17822 d.in --json").output);
  EXPECT_EQ(frames["answer"], "11\n");
  EXPECT_EQ(frames["frames"].front()["grid"], json::parse("[[7, 1, 7], [2, 3, 5]]"));
  EXPECT_EQ(frames["frames"].back()["grid"], json::parse("[[null, 2, null], [3, 2, 4]]"));
  EXPECT_TRUE(
      contains(shell("gyre explain 17822 d.in --svg d.svg && cat d.svg").output, "11/4 = 2.75"));
  EXPECT_TRUE(contains(shell("cat d.svg").output, ">Answer: 11<"));
}

TEST_F(Cli, AFigureOfAThinGridIsStretched) {
  const result run =
      shell("(echo 2 300 1; seq 600 | xargs -n 300) | gyre explain 16927 --svg a.svg && cat a.svg");
  EXPECT_TRUE(contains(run.output, "scale(1.00 37.50)"));
}

TEST_F(Cli, ExplainFitsTheTerminalAndSummarisesLargeInput) {
  for (const char* const arguments : {"16927", "16927 --ring 3", "17822", "17822 --command 2"}) {
    const result run = shell(std::string("set -- ") + arguments +
                             "; for lang in en ko; do gyre gen $1 --family largest | COLUMNS=60 "
                             "gyre explain $@ --lang $lang; done | wc -L");
    EXPECT_LE(std::stoi(run.output), 60) << arguments;
    EXPECT_GT(std::stoi(run.output), 30) << arguments;
  }
  EXPECT_LT(std::stoi(shell("gyre gen 16927 --family largest | gyre explain 16927 | wc -l").output),
            100);
}

}  // namespace
}  // namespace cli_test
