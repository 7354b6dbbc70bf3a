// A function's input as people paste it, and the constraints that no declaration suits.
#include <gmock/gmock.h>

#include "base/catalogue.hpp"
#include "packs/rotation/registry.hpp"

namespace gyre::test {
namespace {

/// The input in the judge's format, or where and why it is refused.
std::string read_as(const char* name, const std::string& text) {
  const catalogue say{"en"};
  try {
    return parse_text(*find_problem(name), text)->text();
  } catch (const input_error& error) {
    return std::to_string(error.place().line) + ":" + std::to_string(error.place().column) + ": " +
           say(error.reason());
  } catch (const failure& error) {
    return say(error.reason());
  }
}

std::string first_violation(const char* name, const std::string& text) {
  const std::vector<violation> broken = find_problem(name)->violations(text);
  if (broken.empty()) return "";
  return std::to_string(broken[0].place.line) + ": " + catalogue{"en"}(broken[0].rule);
}

TEST(Arguments, AreReadAsTheSitesShowThem) {
  for (const char* const text :
       {"[[1,2],[3,-4]]\n7", "\xEF\xBB\xBF[[1, 2],\r\n [3, -4]]\r\n7\r\n", "{{1,2},{3,-4}}\t7",
        "Input: grid = [[1,2],[3,-4]], k = 7\n", "# mine\n```\n[[1,2,],[3,-4],]\n\n7\n```\n"})
    EXPECT_EQ(read_as("lc1914", text), "[[1,2],[3,-4]]\n7\n") << text;
  EXPECT_EQ(read_as("pg118670", "[[1,2],[3,4]], ['ShiftRow', \"Rotate\"]"),
            "[[1,2],[3,4]]\n[\"ShiftRow\",\"Rotate\"]\n");
  EXPECT_EQ(read_as("pg77485", "3\t2\t[[2,1,3,2]]"), "3\n2\n[[2,1,3,2]]\n");
}

TEST(Arguments, ABrokenOneGetsItsPlaceAndCause) {
  const std::vector<std::array<const char*, 3>> cases{
      {"lc48", "[[1,2],[3]]", "1:11: this row of matrix has 1 item, expected 2"},
      {"lc48", "[[1,2],\n[3,4,5]]", "2:6: each row of matrix has 2 items, so expected ']'"},
      {"lc48", "[[1,2]]", "1:1: matrix must have as many rows as columns"},
      {"lc48", "[[1.5]]", "1:3: expected a whole number, found the fraction '1.5'"},
      {"lc48", "[[[1]]]", "1:3: expected one item of matrix, found '[1]]]'"},
      {"lc48", "[]", "1:1: in matrix, n is 0, but must be at least 1"},
      {"lc48", "1 2", "1:1: expected '[' to open a list of matrix, found '1'"},
      {"lc1914", "[[1,2],[3,4]]", "1:14: the input ends before k does"},
      {"pg77485", "2 2 [[1,1,3,2]]", "1:5: in queries, x2 is 3, but must be from 2 to 2"},
      {"pg118670", "[[1,2],[3,4]] [\"Shift\"]",
       "1:17: operations is Shift, but must be one of Rotate, ShiftRow"}};
  for (const auto& [name, text, error] : cases) EXPECT_EQ(read_as(name, text), error);
}

TEST(Arguments, AreValidOnlyAsJsonWithinTheLimits) {
  EXPECT_EQ(first_violation("lc1914", "[[1, 2], [3, 4]]\n1\n"), "");
  EXPECT_EQ(first_violation("lc1914", "[[1,2],[3,4]]\n0\n"),
            "2: k is 0, but must be from 1 to 1000000000");
  EXPECT_THAT(first_violation("lc1914", "[[1,2],[3,4]], k = 1\n"),
              testing::StartsWith("1: an input must be plain JSON"));
}

TEST(BoardRule, APurifierOutOfPlaceIsRefused) {
  const auto room = [](std::initializer_list<std::size_t> purifier) {
    grid cells = grid::filled(6, 6, 0);
    for (const std::size_t cell : purifier) cells.cells[cell] = -1;
    return "6 6 1\n" + lines_text(cells.cells, 6);
  };
  using testing::HasSubstr;
  EXPECT_EQ(read_as("17144", room({12, 18})), room({12, 18}));
  EXPECT_THAT(read_as("17144", room({})), HasSubstr("within rows 3 to 4"));
  EXPECT_THAT(read_as("17144", room({12})), HasSubstr("row 4, column 1 breaks"));
  EXPECT_THAT(first_violation("17144", room({6, 12})), testing::StartsWith("3: the purifier"));
  EXPECT_THAT(first_violation("17144", room({12, 18, 35})), HasSubstr("row 6, column 6 breaks"));
}

}  // namespace
}  // namespace gyre::test
