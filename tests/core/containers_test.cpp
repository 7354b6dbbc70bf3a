// The library on the containers and integer types that callers already have.
#include <gtest/gtest.h>

#include <array>
#include <deque>
#include <gyre/disks.hpp>
#include <gyre/rings.hpp>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "support/naive.hpp"

namespace {

template <class T>
using nested = std::vector<std::vector<T>>;

template <class Grid>
concept rotatable = requires(Grid&& grid) {
  gyre::rotate_rings(std::forward<Grid>(grid), 1);
};

static_assert(!rotatable<const nested<int>&> && !rotatable<const nested<bool>&>);
static_assert(!rotatable<nested<int>>, "the result would be lost with the temporary");
static_assert(!rotatable<std::vector<int>&> && !rotatable<int**>);

/// Fills `grid` with `make(1)`, `make(2)` and so on, turns it, and compares each cell.
template <class Grid, class Make = std::identity>
testing::AssertionResult rows_turn_rightly(Grid&& grid, std::int64_t steps, Make make = {}) {
  naive::matrix numbers;
  int count = 0;
  for (auto& row : grid) {
    numbers.emplace_back();
    for (auto&& cell : row) {
      numbers.back().push_back(++count);
      cell = make(count);
    }
  }
  gyre::rotate_rings(grid, steps);
  numbers = naive::rotate(numbers, steps);
  for (std::size_t row = 0; row < numbers.size(); ++row) {
    for (std::size_t col = 0; col < numbers[row].size(); ++col) {
      if (grid[row][col] != make(static_cast<int>(numbers[row][col])))
        return testing::AssertionFailure() << "row " << row << ", column " << col;
    }
  }
  return testing::AssertionSuccess();
}

template <class Call>
std::string refusal_of(Call call) {
  try {
    call();
  } catch (const std::invalid_argument& error) {
    return error.what();
  }
  return "nothing was refused";
}

TEST(Containers, VectorsOfEverySmallShape) {
  for (std::size_t rows = 1; rows <= 8; ++rows) {
    for (std::size_t cols = 1; cols <= 8; ++cols) {
      nested<int> grid(rows, std::vector<int>(cols));
      for (int steps = -30; steps <= 30; ++steps)
        ASSERT_TRUE(rows_turn_rightly(grid, steps)) << rows << "x" << cols << " by " << steps;
      ASSERT_TRUE(rows_turn_rightly(grid, INT64_MIN));
    }
  }
}

TEST(Containers, Arrays) {
  int plain[40][50];
  EXPECT_TRUE(rows_turn_rightly(plain, 999'999'937));
  EXPECT_TRUE(rows_turn_rightly(std::span{plain}.subspan(3, 20), -7));
  EXPECT_TRUE(rows_turn_rightly(std::array<std::array<int, 5>, 4>{}, 3));
  EXPECT_TRUE(rows_turn_rightly(std::vector<std::array<int, 5>>(6), 3));
  EXPECT_TRUE(rows_turn_rightly(std::deque<std::array<int, 50>>(6), 3));
  std::vector<int> vectors[2]{{0, 0, 0}, {0, 0, 0}};
  EXPECT_TRUE(rows_turn_rightly(vectors, 2));
}

TEST(Containers, OtherRowsAndCells) {
  const auto long_text = [](int number) { return std::string(40, 'x') + std::to_string(number); };
  std::string texts[4][5];
  EXPECT_TRUE(rows_turn_rightly(texts, 9, long_text));
  EXPECT_TRUE(rows_turn_rightly(nested<std::string>(4, std::vector<std::string>(5)), 9, long_text));
  EXPECT_TRUE(rows_turn_rightly(nested<bool>(6, std::vector<bool>(70)), 11,
                                [](int number) { return number % 3 == 0; }));
  EXPECT_TRUE(rows_turn_rightly(std::vector(5, std::deque<int>(300)), -400));

  std::vector<std::string> letters{"abc", "def"};
  gyre::rotate_rings(letters, 1, {.threads = 4});
  EXPECT_EQ(letters, (std::vector<std::string>{"bcf", "ade"}));

  nested<std::unique_ptr<int>> boxes(2);
  for (auto& row : boxes) row.resize(2);
  boxes[0][0] = std::make_unique<int>(7);
  gyre::rotate_rings(boxes, 1);
  EXPECT_EQ(*boxes[1][0], 7);
}

TEST(Containers, EmptyGridsStayEmpty) {
  for (const std::size_t rows : {0U, 3U}) {
    nested<int> grid(rows);
    gyre::rotate_rings(grid, 1);
    EXPECT_EQ(grid, nested<int>(rows));
    EXPECT_EQ(gyre::disk_board{grid}.disk_count(), rows);
  }
  std::vector<std::array<int, 3>> no_rows;
  EXPECT_NO_THROW(gyre::rotate_rings(no_rows, 1));
  std::array<std::array<int, 0>, 3> no_columns{};
  EXPECT_NO_THROW(gyre::rotate_rings(no_columns, 1));
}

TEST(Containers, RaggedRowsAreRefusedAndNothingChanges) {
  const nested<int> ragged{{1, 2}, {3, 4}, {5, 6, 7}};
  nested<int> grid = ragged;
  EXPECT_EQ(refusal_of([&] { gyre::rotate_rings(grid, 1); }),
            "gyre::rotate_rings: the rows are ragged: row 2 has length 3, but row 0 has length 2");
  EXPECT_THROW(gyre::rotate_rings(grid, 0), std::invalid_argument);
  EXPECT_THROW(gyre::rotate_rings(std::span{grid}.first(2), 1, {.threads = 0}),
               std::invalid_argument);
  EXPECT_EQ(grid, ragged);
  EXPECT_THROW(gyre::disk_board{ragged}, std::invalid_argument);
}

TEST(Containers, ABoardIsMadeFromRows) {
  const int plain[2][3]{{1, 2, 3}, {4, 5, 6}};
  EXPECT_EQ(gyre::disk_board{plain}.at(1, 0), 4);
  EXPECT_EQ(gyre::disk_board(nested<int>{{1, 2, 3}, {4, 5, 6}}).at(0, 2), 3);
}

TEST(IntSizes, NeedNoCast) {
  std::vector<int> cells{1, 2, 3, 4, 5, 6};
  int rows = 2;
  int cols = 3;
  gyre::rotate_rings(gyre::grid_view{cells.data(), rows, cols}, 1);
  EXPECT_EQ(cells, (std::vector{2, 3, 6, 1, 4, 5}));
  gyre::rotate_rings(gyre::grid_view<int>{cells.data(), cells.size() / 3, rows, cols}, 1);
  EXPECT_EQ(cells, (std::vector{3, 4, 6, 2, 1, 5}));
  EXPECT_EQ(gyre::rotated_position(rows, cols, {1, 2}, 1), (gyre::cell_position{0, 2}));

  gyre::disk_board board{{cells.data(), rows, cols}};
  EXPECT_EQ(board.turn({rows, gyre::direction::clockwise, cols}).mean, (gyre::exact_mean{21, 6}));
}

TEST(IntSizes, NegativeOnesAreRefused) {
  int cell = 0;
  using view = gyre::grid_view<int>;
  EXPECT_EQ(refusal_of([&] { view(&cell, -1, 0); }), "gyre::grid_view: the row count is negative");
  EXPECT_EQ(refusal_of([&] { view(&cell, 0U, -1); }),
            "gyre::grid_view: the column count is negative");
  EXPECT_EQ(refusal_of([&] { view(&cell, 1, 1, -1L); }),
            "gyre::grid_view: the row stride is negative");
  EXPECT_EQ(refusal_of([] { (void)gyre::rotated_position(2, -2, {}, 1); }),
            "gyre::rotated_position: the column count is negative");
}

TEST(IntSizes, EverySpellingFindsOneOverload) {
  enum { side = 2 };
  std::vector<int> cells{1, 2, 3, 4};
  const auto rotate = &gyre::rotate_rings<int>;
  rotate({cells.data(), side, std::integral_constant<std::size_t, 2>{}}, 1, {});
  gyre::rotate_rings<int>({cells.data(), 2, 2}, 1);
  EXPECT_EQ(cells, (std::vector{4, 3, 2, 1}));
  const gyre::cell_position below{1, 0};
  EXPECT_EQ(gyre::rotated_position(2, 2, {.row = 0, .col = 0}, 1), below);
  EXPECT_EQ(gyre::rotated_position(side, side, {0, 0}, 1), below);
  const gyre::disk_board board{gyre::grid_view{cells.data(), 2, 2}};
  EXPECT_EQ(gyre::disk_board{board}.sum(), 10);
}

}  // namespace
