// Checking where people work: on every save, in an editor, and in a study group's repository.
#include "base/text.hpp"
#include "support/cli.hpp"

namespace cli_test {
namespace {

const std::string right_on_one = "print('2 4\\n1 3')\n";
const std::string crashing =
    "n = 1\nprint('```\\n<b>@all</b> ::error::x\\x1b\\uffff', 1 // n)\nn // 0\n";
const std::string once = " --no-sandbox --only --input one.in";

TEST_F(Cli, TheDoctorSaysHowToGetWhatIsMissing) {
  const result run = shell(R"sh(mkdir bin; ln -s "$(command -v python3)" "$(command -v gyre)" bin
                                COLUMNS=300 PATH=$PWD/bin gyre doctor | tr -s ' ')sh");
  EXPECT_EQ(run.status, 0);
  EXPECT_TRUE(contains(run.output, "python found Python 3."));
  EXPECT_TRUE(contains(run.output, "node missing node was not found. Install it with"));
  EXPECT_TRUE(contains(run.output, "sandbox missing"));
}

TEST_F(Cli, WatchChecksEverySaveAndTriesTheLastCounterexampleFirst) {
  write("a.py", example("16927/shared_modulus.py"));
  write("crash.py", crashing);
  const result run = shell(R"sh(
    gyre check 16927 a.py --watch --hint cause --json >out 2>log &
    after() { for _ in $(seq 1000); do grep -qs "$1" log out && break; sleep 0.1; done; }
    after waiting; echo >>a.py
    after 'note: it '; mv a.py a.py~; sleep 0.3; mv crash.py a.py
    after runtime-error
    kill $!; wait; cat log)sh");
  EXPECT_TRUE(contains(run.output, "it still fails on the 4x5 grid, R = 14"));
  const std::string reports = read("out");
  EXPECT_EQ(json::parse(gyre::lines_of(reports).front())["verdict"], "wrong-answer");
  EXPECT_EQ(json::parse(gyre::lines_of(reports).back())["cases"], 1);
  EXPECT_TRUE(contains(shell("gyre check 16927 a.py a.py~ --watch").errors, "one source file"));
}

TEST_F(Cli, TheGnuFormatGivesFileLineAndMessage) {
  write("a.py", crashing);
  write("b.c", "int main() {\n  return x;\n}\n");
  write("c.py", right_on_one);
  const result run = shell("gyre check 16927 a.py b.c c.py --format gnu --hint line" + once);
  EXPECT_EQ(run.status, 1);
  EXPECT_TRUE(run.output.starts_with("a.py:3: error: runtime error on the 2x2 grid, R = 1\n"));
  EXPECT_TRUE(contains(run.output, "\nb.c:2: error: compile error: "));
  EXPECT_FALSE(contains(run.output, "c.py"));
  EXPECT_TRUE(contains(run.errors, "1 of 3 solutions accepted"));
}

TEST_F(Cli, NamesAndOutputStayTextInMarkdownAndXml) {
  write("g/<i>|*x*\n\"&@me/16927.py", crashing);
  write("g/b/16927.py", right_on_one);
  const std::string command = "gyre check g --markdown a.md --junit a.xml" + once;
  EXPECT_EQ(shell(command).status, 1);
  EXPECT_EQ(shell(command).status, 1) << "its own reports are replaced";
  EXPECT_TRUE(
      contains(read("a.md"), R"(| g/\<i\>\|\*x\*\\x0a"\&@<!---->me/16927.py | runtime error |)"));
  EXPECT_TRUE(contains(read("a.md"), "\n````text\n"));
  const result parsed = shell(R"sh(python3 -c "import xml.etree.ElementTree as E
root = E.parse('a.xml').getroot()
print(root.get('failures'), root[0][0].get('name'), '<b>@all</b>' in root[0][0][0].text)")sh");
  EXPECT_EQ(parsed.output, "1 g/<i>|*x*\\x0a\"&@me/16927.py True\n");
  write("notes.md", "# Mine\n");
  EXPECT_EQ(shell("gyre check g --markdown notes.md" + once).status, 2);
  EXPECT_EQ(read("notes.md"), "# Mine\n");
}

TEST_F(Cli, ExcludeTakesGlobsOfWholeNames) {
  for (const std::string name : {"old/a.py", "older/a.py", "주차/[1] b.py", "x/y/z/c.py", "x/c.py"})
    write("g/" + name, right_on_one);
  const auto kept = [&](const std::string& globs) {
    return shell("gyre check 16927 g --json " + globs + once + " | wc -l").output;
  };
  EXPECT_EQ(kept("--exclude old"), "4\n");
  EXPECT_EQ(kept("--exclude 'old*/' --exclude '주?/[1]*'"), "2\n");
  EXPECT_EQ(kept("--exclude './g/x/**/c.py'"), "3\n");
  EXPECT_EQ(kept("--exclude 'x/*.py'"), "4\n");
}

TEST_F(Cli, MembersAreTheLevelAtWhichProblemsRecur) {
  const auto table_of = [&](const std::string& root, std::initializer_list<const char*> names) {
    for (const char* const name : names) write(root + "/" + name, "def (");
    const std::string text = shell("gyre check --no-sandbox " + root + " | tr -s ' '").output;
    return text.substr(std::min(text.find("Member"), text.size()));
  };
  const std::string table = "Member 16927 17822\n민수 CE CE\n지우 CE\n";
  EXPECT_TRUE(table_of("a", {"w1/민수/16927.py", "w1/지우/boj16927.py", "w2/민수/17822.py"})
                  .starts_with(table));
  EXPECT_TRUE(
      table_of("b", {"16927/민수.py", "16927/지우.py", "17822/민수.py"}).starts_with(table));
  EXPECT_EQ(table_of("c", {"python/16927.py", "pypy/16927.py", "gold/17822/main.py"}), "");
}

TEST_F(Sandboxed, TheActionChecksWhatAPullRequestChanges) {
  write("repo/old/16927.py", crashing);
  write("repo/old/1001.py", crashing);
  write("repo/a/16927.py", right_on_one);
  ASSERT_EQ(
      shell(R"sh(cd repo; git init -q -b main; git config user.name a; git config user.email a@b
                       git add .; git commit -qm base; git checkout -qb change)sh")
          .status,
      0);
  const std::string action =
      "cd repo; GYRE_CHANGED=main GYRE_EXCLUDE=$'draft\\n' "
      "GITHUB_STEP_SUMMARY=../summary " GYRE_SOURCE_DIR "/action/check.sh";
  for (const char* const name : {"a/1000.py", "a/16927.rs", "a/notes.md", "draft/1002.py"})
    write(std::string("repo/") + name, crashing);
  const result unknown = shell(action);
  EXPECT_EQ(unknown.status, 0);
  EXPECT_EQ(unknown.output.substr(0, unknown.output.find("::stop-commands")),
            "::warning file=a/1000.py,line=1,title=gyre::not checked: no statement, samples or "
            "problem file lies beside it\n"
            "::warning file=a/16927.rs,line=1,title=gyre::not checked: gyre cannot run Rust\n");
  EXPECT_TRUE(contains(read("summary"), "0 of 2 solutions accepted"));

  for (const char* const name : {"repo/a/1000.py", "repo/a/16927.rs"}) fs::remove(folder() / name);
  write("repo/김,a:%/16927.py", crashing);
  write("repo/draft/16927.py", crashing);
  const result run = shell("(cd repo; git add .; git commit -qm change); " + action);
  EXPECT_EQ(run.status, 1);
  EXPECT_TRUE(
      run.output.starts_with("::error file=김%2Ca%3A%25/16927.py,line=3,title=gyre::runtime error"))
      << run.output;
  EXPECT_FALSE(contains(run.output, "\n::error")) << "a solution has one annotation";
  EXPECT_TRUE(contains(read("summary"), "0 of 1 solution accepted"));
  const result first_push =
      shell("cd repo; GYRE_CHANGED=" + std::string(40, '0') +
            " GYRE_PATH=old GITHUB_STEP_SUMMARY=../summary " GYRE_SOURCE_DIR "/action/check.sh");
  EXPECT_TRUE(contains(first_push.output, "\n::error file=old/16927.py"));
  EXPECT_TRUE(contains(shell("gyre check repo --changed=--output=x").errors, "git could not tell"));
}

}  // namespace
}  // namespace cli_test
