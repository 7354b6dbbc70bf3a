// The declaration's syntax, on the shapes of problems that are not built in.
#include <gmock/gmock.h>

#include "base/catalogue.hpp"
#include "input/builder.hpp"
#include "input/generate.hpp"
#include "input/input_reader.hpp"
#include "input/shrinks.hpp"
#include "input/strict_reader.hpp"
#include "input/variations.hpp"
#include "problem/problem_file.hpp"
#include "shapes.hpp"

namespace gyre::test {
namespace {

using namespace input;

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
  EXPECT_EQ(catalogue{"en"}(broken[0].rule), GetParam().complaint);
}

TEST_P(Shape, DrawsLegalInputsThatShrinkToTheLeast) {
  random_source random{7};
  for (int taste = 0; taste <= static_cast<int>(flavour::patches); ++taste) {
    values input = generate(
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
    ASSERT_EQ(text_of(shape, input), GetParam().least) << taste;
  }
}

TEST(Generate, TheLargestInputKeepsToAConditionOnItsSizes) {
  const declaration shape =
      parse_problem_file(
          shape_case{"", "N M\nA[N][M]", R"("2 <= N, M <= 5000", "N * M <= 10^4", "0 <= A <= 9")"}
              .file())
          .input;
  random_source random{1};
  EXPECT_TRUE(text_of(shape, generate(shape, {{INT64_MAX, INT64_MAX}, {0, 0}}, random))
                  .starts_with("5000 2\n"));
}

declaration shape_with(const char* input, const char* limits) {
  return parse_own_problem_file(shape_case{"", input, limits}.file()).input;
}

std::string largest_of(const declaration& shape, flavour taste) {
  random_source random{1};
  const range all{INT64_MAX, INT64_MAX};
  return text_of(shape, generate(shape, {all, all, taste, taste}, random));
}

TEST(Generate, BoundsAreExactToTheEndsOf64Bits) {
  const declaration whole = shape_with("A", R"("-2^63 <= A < 2^63")");
  EXPECT_EQ(largest_of(whole, flavour::highest), "9223372036854775807\n");
  EXPECT_EQ(largest_of(whole, flavour::lowest), "-9223372036854775808\n");
  EXPECT_EQ(largest_of(shape_with("A", R"("1 <= A <= 10^20 / 10^5")"), flavour::highest),
            "1000000000000000\n");
  EXPECT_EQ(largest_of(shape_with("N K", R"x("1 <= N <= 200", "1 <= K <= min(99, 2^N - 1)")x"),
                       flavour::highest),
            "200 99\n");
  EXPECT_THROW(shape_with("N K", R"("1 <= N <= 200", "1 <= K <= 2^N")"), input_error);
}

TEST(Generate, AnEquationIsSolvedAndAModulusKept) {
  EXPECT_EQ(
      largest_of(shape_with("A B", R"("1 <= A, B <= 10^9", "A + B == 10^9")"), flavour::lowest),
      "1 999999999\n");
  EXPECT_EQ(
      largest_of(shape_with("N", R"("1 <= N <= 10^9", "N % 1000003 == 7")"), flavour::highest),
      "999003004\n");
  const declaration squares = shape_with("A B C", R"("1 <= A, B, C <= 1000", "A*A + B*B == C*C")");
  std::set<std::string> triples;
  random_source random{1};
  for (int i = 0; i < 40; ++i) triples.insert(text_of(squares, generate(squares, {}, random)));
  EXPECT_GT(triples.size(), 5U);
  for (const std::string& text : triples) EXPECT_TRUE(violations_in(squares, text).empty());
}

TEST(Generate, ASizeThatTheOtherLimitsCannotFillComesAsNearAsItCan) {
  const declaration pairs = shape_with(
      "N M\n(u v)[M]", R"x("2 <= N <= 5", "1 <= M <= 999", "1 <= u < v <= N", "distinct(u, v)")x");
  EXPECT_TRUE(largest_of(pairs, flavour::highest).starts_with("5 10\n"));
  const declaration ragged = shape_with(
      "N\n(k B[k])[N]", R"x("1 <= N <= 100", "0 <= k <= N", "1 <= B <= N", "distinct(B)")x");
  EXPECT_TRUE(violations_in(ragged, largest_of(ragged, flavour::uniform)).empty());
}

TEST(Generate, AChainJoinsEachPositionToTheNext) {
  const declaration graph =
      shape_with("N\n(u v w)[N - 1]", R"("2 <= N <= 4", "1 <= u < v <= N", "1 <= w <= 9")");
  EXPECT_EQ(largest_of(graph, flavour::chain), "4\n1 2 9\n2 3 9\n3 4 9\n");
}

TEST(Generate, SizesPastWhatItCanAffordAreLoweredAndNotRefused) {
  const declaration cases =
      shape_with("T\n(\nN\nA[N]\n)[T]", R"("1 <= T <= 50", "2 <= N <= 10^6", "1 <= A <= 9")");
  EXPECT_TRUE(is_too_large(cases));
  const declaration square = shape_with("N\nG[N][N]", R"("1 <= N <= 10^9", "G in '01'")");
  random_source random{0};
  const auto cells =
      std::ssize(generate(square, {{INT64_MAX, INT64_MAX}, {}}, random).columns[1].items);
  EXPECT_GT(cells, most_items / 2);
  EXPECT_LE(cells, most_items);
  EXPECT_TRUE(may_exceed(square, 20'000));
  EXPECT_FALSE(may_exceed(
      shape_with("H W\nG[H][W]", R"("1 <= H, W", "H * W <= 10^4", "G in '01'")"), 20'000));
  EXPECT_THROW(shape_with("G[9999][9999]", R"("G in '01'")"), input_error);
}

TEST(Generate, TheLargestTreesAreAChainAStarAndACaterpillar) {
  const declaration tree =
      shape_with("N\n(u v)[N - 1]", R"x("2 <= N <= 100", "1 <= u, v <= N", "tree(u, v)")x");
  const auto degrees_of = [&](flavour taste) {
    const values input = read(tree, largest_of(tree, taste));
    std::vector<int> degrees(101);
    for (const std::size_t end : {1U, 2U}) {
      for (const std::int64_t node : input.columns[end].items)
        ++degrees[static_cast<std::size_t>(node)];
    }
    return std::pair{*std::max_element(degrees.begin(), degrees.end()),
                     std::count(degrees.begin(), degrees.end(), 1)};
  };
  EXPECT_THAT(degrees_of(flavour::highest), testing::Pair(2, 2));
  EXPECT_THAT(degrees_of(flavour::lowest), testing::Pair(99, 99));
  EXPECT_THAT(degrees_of(flavour::zero), testing::Pair(3, 51));
}

TEST(Generate, ACountedSymbolMayStandAnywhereAndIntervalsFillTheirList) {
  const declaration maze = shape_with("G[4][5]", R"x("G in '.#S'", "count(G, 'S') == 1")x");
  std::set<std::size_t> places;
  random_source random{1};
  for (int i = 0; i < 200; ++i) places.insert(text_of(maze, generate(maze, {}, random)).find('S'));
  EXPECT_EQ(places.size(), 20U);
  const declaration intervals =
      shape_with("N\n(l r)[N]", R"("1 <= N <= 2000", "1 <= l < r <= 10^9", "r[i] < l[i + 1]")");
  for (const flavour taste : {flavour::uniform, flavour::highest, flavour::lowest})
    EXPECT_TRUE(largest_of(intervals, taste).starts_with("2000\n"));
}

TEST(Generate, EveryInputIsListedIfThereAreFew) {
  const declaration graph =
      shape_with("N M\n(u v)[M]", R"("1 <= N <= 2", "0 <= M <= 2", "1 <= u < v <= N")");
  std::vector<std::string> texts;
  const auto all = every_input(graph, 10);
  for (const values& one : all.value()) texts.push_back(text_of(graph, one));
  EXPECT_THAT(texts, testing::ElementsAre("1 0\n", "2 0\n", "2 1\n1 2\n", "2 2\n1 2\n1 2\n"));
  EXPECT_FALSE(every_input(graph, 3));
}

TEST(Constants, AreReadAsPeopleWriteThem) {
  const constants found = constants_in("x2 = 1e9 + 7; y = 10 ** 5, 1LL << 20, 50_000, 1, 'ab', 'x'",
                                       shape_with("S[?n]", R"("1 <= n <= 9", "S in 'a-c'")"));
  EXPECT_THAT(found.numbers,
              testing::ElementsAre(1'000'000'000, 1'000'000'007, 100'000, 1 << 20, 50'000));
  EXPECT_THAT(found.strings, testing::ElementsAre("ab"));
}

TEST(ProblemFile, AMistakeGetsItsLineColumnAndCause) {
  const auto error_in = [](const std::string& text) -> std::string {
    try {
      parse_own_problem_file(text);
    } catch (const input_error& error) {
      return std::to_string(error.place().line) + ":" + std::to_string(error.place().column) +
             ": " + catalogue{"en"}(error.reason());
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
      {file("N", "'1 <= N <= mni(9)'"),
       "6:22: there is no function or limit 'mni'. Did you mean 'min'?"},
      {file("N\n(u v)[N]", "'conected(u, v)'"),
       "7:12: there is no function or limit 'conected'. Did you mean 'connected'?"},
      {file("N\n(u v)[N]", "'tree(u)'"), "7:12: tree takes two names, as in tree(u, v)"},
      {file("A[3]", R"("A in '0-9'", "1 <= A")"),
       "6:26: 'A' is listed as characters or words, so it can be no size, and no number can bound "
       "it; list just the ones that it may hold"},
      {file("A[3]", R"("A in '1-9'", "1 <= A <= 9")") + "samples = ['191']", ""},
      {file("A[3]", "'A[0] == 1'"), "6:14: subscripts count from 1, so the first item is A[1]"},
      {file("A[3]", R"("A in 'ab'", "A[1] == 'c'")"),
       "6:33: A can never be 'c'; add that to its characters or words"},
      {file("(1 r | 2 l r)[3]", "'l <= r'"),
       "6:12: only some kinds of row have 'l', so it cannot be used here; give each kind its own "
       "names"},
      {file("(a)[?n]\nb", ""),
       "5:1: the rows above run to the end of the input; if something follows them, say what "
       "ends them, as in (a b)[?n] until '0 0'"},
      {file("N", R"("1 <= N <= 9 / 0")"),
       "6:22: 9 / 0 cannot be worked out: it divides by zero, overflows, or has a negative "
       "exponent"},
      {file("N", R"("1 <= N <= 2^63")"),
       "6:22: 2^63 does not fit in a 64-bit integer. A longer number needs a name of its own, and "
       "one limit such as 1 <= N <= 10^100"},
      {file("N", R"("1 <= N <= 9")") + "answers = 'one'",
       "7:11: `answers` cannot be 'one'. Choose from: unique, any-order, many."},
      {file("N", R"("1 <= K")"), "6:17: the input has no 'K'. Did you mean 'N'?"},
      {file("N", R"("1 <= N")"), "6:11: no limit says how large 'N' may be"},
      {file("N", R"("1 <= N <= 9")") + "limit = 3",
       "7:1: there is no key `limit`. Did you mean 'limits'?"},
  };
  for (const auto& [text, error] : cases) EXPECT_EQ(error_in(text), error) << text;
  for (const char* const stray : {"\u00e9", "\u300b", "\ufe50", "\ud55c"})
    EXPECT_TRUE(error_in(std::string("version") + stray).starts_with("1:8: ")) << stray;
}

}  // namespace
}  // namespace gyre::test
