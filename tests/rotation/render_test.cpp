#include <gtest/gtest.h>

#include <filesystem>
#include <set>

#include "base/catalogue.hpp"
#include "base/text.hpp"
#include "host/files.hpp"
#include "render/compare.hpp"
#include "render/for_tools.hpp"
#include "run/source_tokens.hpp"

namespace {

using namespace gyre;

std::set<std::string> placeholders(const std::string& text) {
  std::set<std::string> names;
  for (std::size_t at = 0; (at = text.find('{', at)) != std::string::npos;) {
    ++at;
    names.insert(text.substr(at, text.find_first_of(":}", at) - at));
  }
  return names;
}

TEST(Catalogues, BothLanguagesHaveTheSameMessagesAndArguments) {
  const catalogue english{"en"};
  const catalogue korean{"ko"};
  EXPECT_EQ(english.entries().size(), korean.entries().size());
  for (const auto& [id, text] : english.entries()) {
    ASSERT_TRUE(korean.entries().contains(id)) << id;
    if (id == "common.bilingual") continue;
    EXPECT_EQ(placeholders(text), placeholders(korean.entries().at(id))) << id;
  }
}

TEST(Catalogues, EveryIdInTheSourceHasAMessage) {
  const catalogue english{"en"};
  std::set<std::string> prefixes;
  for (const auto& entry : english.entries())
    prefixes.insert(entry.first.substr(0, entry.first.find('.') + 1));
  const std::string app_words =
      host::read_file(GYRE_SOURCE_DIR "/src/browser/words/app-messages.en.txt", SIZE_MAX);
  std::size_t found = 0;
  for (const auto& file : std::filesystem::recursive_directory_iterator{GYRE_SOURCE_DIR "/src"}) {
    if (file.path().extension() != ".cpp" && file.path().extension() != ".hpp") continue;
    const std::string source = host::read_file(file.path(), SIZE_MAX);
    const std::vector<languages::source_token> tokens = languages::tokenize(source, false);
    for (std::size_t i = 2; i < tokens.size(); ++i) {
      const std::string id =
          (tokens[i - 2].is("make_note") || tokens[i - 2].is("make_doubt") ? "note." : "") +
          std::string(tokens[i].text);
      if (tokens[i].kind != languages::source_token::kind::string || id.ends_with('.') ||
          !prefixes.contains(id.substr(0, id.find('.') + 1)))
        continue;
      const bool is_apps = file.path().parent_path().filename() == "browser" &&
                           app_words.find("\n" + id + " = ") != std::string::npos;
      EXPECT_TRUE(is_apps || english.entries().contains(id)) << id << " in " << file.path();
      ++found;
    }
  }
  EXPECT_GT(found, 200U);
}

TEST(Catalogues, WordsFitTheirNumbers) {
  const catalogue english{"en"};
  EXPECT_EQ(english("disks.frame.erase", {{"count", 1}}), "Equal neighbours are erased: 1 number.");
  EXPECT_EQ(english("disks.frame.erase", {{"count", 2}}),
            "Equal neighbours are erased: 2 numbers.");
  const catalogue korean{"ko"};
  for (const auto& [value, written] :
       {std::pair{3, "3으로"}, {7, "7로"}, {12, "12로"}, {10, "10으로"}}) {
    EXPECT_NE(korean("strict.spelling", {{"word", "x"}, {"value", value}}).find(written),
              std::string::npos);
  }
  EXPECT_EQ(korean("input.a-row", {{"total", 1}, {"number", 1}}), "1개 행 중 첫 번째 행");
  EXPECT_EQ(korean("input.a-row", {{"total", 11}, {"number", 11}}), "11개 행 중 11번째 행");
  EXPECT_NE(korean("input.ends-early", {{"record", message{"input.the-header"}}}).find("첫 줄이"),
            std::string::npos);
}

TEST(Text, AnyBytesBecomeHarmless) {
  EXPECT_EQ(printable("a\x1b[2J\xFF\xC2\x9B한\xE2\x80\x8B\xC0\xAF"),
            R"(a\x1b[2J\xff\u009b한\u200b\xc0\xaf)");
  EXPECT_EQ(markup_escaped("<a b=\"&\">"), "&#60;a b=&#34;&#38;&#34;&#62;");
  EXPECT_EQ(shell_quoted("a/b.py"), "a/b.py");
  EXPECT_EQ(shell_quoted("it's $(x)"), R"('it'\''s $(x)')");
  EXPECT_EQ(shell_quoted("a\nb"), R"($'a\x0ab')");
}

TEST(Text, HangulIsTwoColumnsWide) {
  EXPECT_EQ(width_of("반례 1"), 6U);
  EXPECT_EQ(padded_right("\u1112\u1161\u11AB.py", 6),
            "\u1112\u1161\u11AB.py ");  // as macOS saves it
  EXPECT_EQ(cropped("가나다라마", 8), "가나...");
  EXPECT_EQ(wrapped("가나 다라 마", 9), (std::vector<std::string>{"가나 다라", "마"}));
}

TEST(ForTools, ASolutionHasOneAnnotationThatHoldsEveryRemark) {
  const auto said = [](const char* text) { return message{"common.verbatim", {{"text", text}}}; };
  const catalogue say{"en"};
  report checked{.path = "week/a.py", .verdict = verdict::wrong_answer};
  checked.lines.locations = {{3, "fix", said("Here.")}, {7, "crash", said("Or here.")}};
  EXPECT_EQ(render::github_annotation(checked, say),
            "::error file=week/a.py,line=3,title=gyre::wrong answer%0AHere.%0Aa.py:7: Or here.\n");

  checked.verdict = verdict::differs;
  checked.notes = {{.id = "doubt", .text = said("Why."), .is_doubt = true}};
  EXPECT_EQ(render::gnu_lines(checked, say),
            "week/a.py:1: error: differs from the reference: Why.\n"
            "week/a.py:3: warning: Here.\nweek/a.py:7: warning: Or here.\n");

  checked.verdict = verdict::unconfirmed;
  checked.lines = {};
  EXPECT_EQ(render::github_annotation(checked, say),
            "::warning file=week/a.py,line=1,title=gyre::unconfirmed: Why.\n");
  const std::string xml = render::junit_xml({&checked, 1}, std::vector<std::string>{""}, say);
  EXPECT_NE(xml.find(R"(failures="0" errors="0")"), std::string::npos);
  EXPECT_NE(xml.find("<system-out>unconfirmed: Why.</system-out>"), std::string::npos);
}

TEST(Comparison, IsCroppedAroundTheFirstDifference) {
  std::string expected;
  for (int i = 0; i < 10'000; ++i) expected += i % 100 == 99 ? "5\n" : "5 ";
  std::string actual = expected;
  actual[std::size_t{2} * (70 * 100 + 80)] = '6';
  const render::comparison shown = render::compare(
      *parse_text(*find_problem("16927"), "100 100 1\n" + expected), actual, 60, catalogue{"en"});
  std::vector<std::string> marked;
  for (const auto& line : shown.actual.lines) {
    EXPECT_LE(line.size(), 20U);
    for (const auto& token : line) {
      if (token.differs) marked.push_back(token.text);
    }
  }
  EXPECT_LE(shown.actual.lines.size(), 16U);
  EXPECT_EQ(marked, std::vector<std::string>{"6"});
}

}  // namespace
