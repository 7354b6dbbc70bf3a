// The declaration's syntax, on the shapes of problems that are not built in.
#include <gmock/gmock.h>

#include "format/builder.hpp"
#include "format/draw.hpp"
#include "format/input_reader.hpp"
#include "format/problem_file.hpp"
#include "format/shrinks.hpp"
#include "format/strict_reader.hpp"
#include "render/catalogue.hpp"
#include "shapes.hpp"

namespace gyre::test {
namespace {

using namespace format;

values read(const declaration& shape, std::string_view text) {
  return input_reader{source_of(text)}.read(shape);
}

class Shape : public testing::TestWithParam<shape_case> {
 protected:
  declaration shape = parse_problem_file(GetParam().file()).input;
};

INSTANTIATE_TEST_SUITE_P(Declared, Shape, testing::ValuesIn(shape_cases),
                         [](const auto& entry) { return entry.param.name; });

TEST_P(Shape, ReadsAndWritesALegalInputAndFaultsAnIllegalOne) {
  EXPECT_TRUE(violations_in(shape, GetParam().legal).empty());
  EXPECT_EQ(text_of(shape, read(shape, GetParam().legal)), GetParam().legal);
  const std::vector<violation> broken = violations_in(shape, GetParam().illegal);
  ASSERT_EQ(broken.size(), 1U);
  EXPECT_EQ(render::catalogue{"en"}(broken[0].rule), GetParam().complaint);
}

TEST_P(Shape, DrawsLegalInputsThatShrinkToTheLeast) {
  random_source random{7};
  for (int taste = 0; taste <= static_cast<int>(flavour::patches); ++taste) {
    values input = draw(
        shape, {{0, 9}, {0, 4}, static_cast<flavour>(taste), static_cast<flavour>(taste)}, random);
    for (bool shrank = true; std::exchange(shrank, false);) {
      ASSERT_TRUE(violations_in(shape, text_of(shape, input)).empty()) << text_of(shape, input);
      for (const edit& change : shrinking_edits(shape, input, false, false)) {
        values rough = input;
        change(rough);
        const std::optional<values> smaller = legalised(shape, rough);
        if (!smaller || size_of(shape, *smaller, false) >= size_of(shape, input, false)) continue;
        input = *smaller;
        shrank = true;
        break;
      }
    }
    EXPECT_EQ(text_of(shape, input), GetParam().least);
  }
}

TEST(Draw, TheLargestInputKeepsToAConditionOnItsSizes) {
  const declaration shape =
      parse_problem_file(
          shape_case{"", "N M\nA[N][M]", R"("2 <= N, M <= 5000", "N * M <= 10^4", "0 <= A <= 9")"}
              .file())
          .input;
  random_source random{1};
  EXPECT_TRUE(text_of(shape, draw(shape, {{INT64_MAX, INT64_MAX}, {0, 0}}, random))
                  .starts_with("5000 2\n"));
}

TEST(ProblemFile, AMistakeGetsItsLineColumnAndCause) {
  const auto error_in = [](const std::string& text) -> std::string {
    try {
      parse_problem_file(text);
    } catch (const input_error& error) {
      return std::to_string(error.place().line) + ":" + std::to_string(error.place().column) +
             ": " + render::catalogue{"en"}(error.reason());
    }
    return "";
  };
  const auto file = [](const char* input, const char* limits) {
    return shape_case{"", input, limits}.file();
  };
  const std::vector<std::pair<std::string, std::string>> cases{
      {"version = 2", "1:11: this file is of version 2, and this gyre reads version 1"},
      {"version = 1", "1:1: the file lacks `title`"},
      {file("N\nA[M]", ""),
       "5:3: a size may use only single numbers that come before it, and 'M' is none"},
      {file("N N", ""), "4:3: the name 'N' is taken already"},
      {file("N\n(a b[N]", ""), "5:8: expected ')'"},
      {file("N", "'1 <= N <= sqrt(9)'"),
       "6:22: there is no function 'sqrt'; there are min, max and abs"},
      {file("N", R"("1 <= K")"), "6:17: the input has no 'K'"},
      {file("N", R"("1 <= N")"), "6:10: no limit says how large 'N' may be"},
      {file("N", R"("1 <= N <= 9")") + "limit = 3", "7:1: there is no key `limit`"},
  };
  for (const auto& [text, error] : cases) EXPECT_EQ(error_in(text), error) << text;
  for (const char* const stray : {"\u00e9", "\u300b", "\ufe50", "\ud55c"})
    EXPECT_TRUE(error_in(std::string("version") + stray).starts_with("1:8: ")) << stray;
}

}  // namespace
}  // namespace gyre::test
