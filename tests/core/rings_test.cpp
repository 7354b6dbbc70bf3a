// CTest runs this once for each set of vector kernels.
#include <gtest/gtest.h>

#include <array>
#include <gyre/rings.hpp>
#include <limits>
#include <memory>
#include <random>
#include <string>

#include "support/naive.hpp"

namespace {

using gyre::grid_view;

naive::matrix counting(std::size_t rows, std::size_t cols) {
  naive::matrix grid(rows, std::vector<std::int64_t>(cols));
  for (std::size_t i = 0; i < rows * cols; ++i)
    grid[i / cols][i % cols] = static_cast<std::int64_t>(i + 1);
  return grid;
}

/// Turns a grid of T that lies inside a larger one, whose other cells must not change.
template <class T>
testing::AssertionResult turns_rightly(std::size_t rows, std::size_t cols, std::int64_t steps,
                                       std::size_t padding = 0, unsigned threads = 1) {
  const auto make = [](std::int64_t number) {
    if constexpr (std::is_same_v<T, std::string>) {
      return "a string too long to be stored inline " + std::to_string(number);
    } else if constexpr (std::is_same_v<T, std::array<char, 3>>) {
      return T{static_cast<char>(number), static_cast<char>(number >> 8), 'x'};
    } else {
      // Short cells take the high bits too, so that they do not repeat every 256 places.
      if (sizeof(T) < 4) number += number / 251 + number / 63'001;
      return static_cast<T>(number * (sizeof(T) == 8 ? 0x100000001 : 1));
    }
  };
  const std::size_t stride = cols + padding;
  const auto laid_out = [&](const naive::matrix& grid) {
    std::vector<T> cells(rows * stride, make(0));
    for (std::size_t i = 0; i < rows * cols; ++i)
      cells[i / cols * stride + padding + i % cols] = make(grid[i / cols][i % cols]);
    return cells;
  };
  const naive::matrix grid = counting(rows, cols);
  std::vector<T> cells = laid_out(grid);
  gyre::rotate_rings(grid_view<T>{cells.data() + padding, rows, cols, stride}, steps,
                     {.threads = threads});
  if (cells == laid_out(naive::rotate(grid, steps))) return testing::AssertionSuccess();
  return testing::AssertionFailure() << rows << "x" << cols << " by " << steps;
}

TEST(Rings, OneStepIsCounterClockwise) {
  std::vector<int> cells{1, 2, 3, 4, 5, 6, 7, 8, 9, 8, 7, 6, 5, 4, 3, 2};
  gyre::rotate_rings(grid_view<int>{cells.data(), 4, 4}, 1);
  EXPECT_EQ(cells, (std::vector{2, 3, 4, 8, 1, 7, 7, 6, 5, 6, 8, 2, 9, 5, 4, 3}));
}

TEST(Rings, EverySmallShapeAndStepCount) {
  for (std::size_t rows = 1; rows <= 10; ++rows) {
    for (std::size_t cols = 1; cols <= 10; ++cols) {
      for (std::int64_t steps = -40; steps <= 40; ++steps)
        ASSERT_TRUE(turns_rightly<std::int32_t>(rows, cols, steps));
    }
  }
}

template <class T>
class RingCells : public testing::Test {};
using CellTypes = testing::Types<std::uint8_t, std::int16_t, std::int32_t, float, std::int64_t,
                                 double, std::array<char, 3>, std::string>;
TYPED_TEST_SUITE(RingCells, CellTypes, );

TYPED_TEST(RingCells, SeveralBandsInASubRectangle) {
  using limits = std::numeric_limits<std::int64_t>;
  for (const std::int64_t steps : {std::int64_t{1}, std::int64_t{-77}, std::int64_t{999'999'937},
                                   limits::min(), limits::max()}) {
    EXPECT_TRUE(turns_rightly<TypeParam>(150, 141, steps, 5));
    EXPECT_TRUE(turns_rightly<TypeParam>(18, 200, steps));
    EXPECT_TRUE(turns_rightly<TypeParam>(200, 30, steps, 1));
  }
}

template <class T>
class VectorCells : public testing::Test {};
using VectorCellTypes = testing::Types<std::uint8_t, std::uint16_t, std::int32_t, std::int64_t>;
TYPED_TEST_SUITE(VectorCells, VectorCellTypes, );

TYPED_TEST(VectorCells, EveryShiftAroundOneTile) {
  constexpr std::size_t tile = 32 / sizeof(TypeParam);
  for (const std::size_t rows : {std::size_t{2}, tile - 1, tile + 2, 2 * tile + 1}) {
    for (const std::size_t cols : {tile - 1, tile, 2 * tile + 3}) {
      for (std::int64_t steps = 0; steps <= static_cast<std::int64_t>(2 * (rows + cols)); ++steps)
        ASSERT_TRUE(turns_rightly<TypeParam>(rows, cols, steps, rows % 2));
    }
  }
}

TYPED_TEST(VectorCells, RandomShapesAndSteps) {
  std::mt19937_64 random{1};
  for (int round = 0; round < 150; ++round) {
    const std::size_t longest = round % 10 == 0 ? 400 : 100;
    const std::size_t rows = 2 + random() % longest;
    const std::size_t cols = 2 + random() % longest;
    ASSERT_TRUE(
        turns_rightly<TypeParam>(rows, cols, static_cast<std::int64_t>(random()), rows % 3));
  }
}

TYPED_TEST(VectorCells, GridsTooLargeForTheCache) {
  EXPECT_TRUE(turns_rightly<TypeParam>(1100 / sizeof(TypeParam), 1024, 999'999'937));
  EXPECT_TRUE(turns_rightly<TypeParam>(5003, 290 / sizeof(TypeParam), -999'999'937, 1));
}

TYPED_TEST(VectorCells, TallThinGrids) {
  std::mt19937_64 random{2};
  for (const std::size_t cols : {4U, 5U, 7U, 8U, 16U, 19U, 37U}) {
    const std::size_t least_rows = 256 * cols;
    const std::size_t rows_of_some_blocks =
        std::max(least_rows, 200'000 / sizeof(TypeParam) / cols);
    for (const std::int64_t steps : {1, -3, 1000})
      ASSERT_TRUE(turns_rightly<TypeParam>(least_rows + random() % 40, cols, steps));
    ASSERT_TRUE(turns_rightly<TypeParam>(rows_of_some_blocks + random() % 40, cols,
                                         static_cast<std::int64_t>(random())));
  }
  // The outer ring goes right round, and half-way round.
  for (const std::int64_t steps : {4004, 2002})
    EXPECT_TRUE(turns_rightly<TypeParam>(2000, 4, steps));
}

TEST(Rings, AGridLargeEnoughToTryTwoWidthsOfBand) {
  EXPECT_TRUE(turns_rightly<std::int64_t>(2051, 2049, 999'999'937));
}

TEST(Rings, ThreadsGiveTheSameResult) {
  for (const unsigned threads : {2U, 3U, 64U})
    EXPECT_TRUE(turns_rightly<std::int64_t>(701, 650, 123'456'789, 2, threads));
  EXPECT_TRUE(turns_rightly<std::uint8_t>(1501, 1430, -123'456'789, 0, 2));
  EXPECT_TRUE((turns_rightly<std::array<char, 3>>(901, 850, 123'456'789, 0, 2)));
}

TEST(Rings, GridsTooThinForScratch) {
  EXPECT_TRUE(turns_rightly<std::int64_t>(2, 1'100'000, 700'001));
  EXPECT_TRUE(turns_rightly<std::int64_t>(600'000, 3, -123'457));
  EXPECT_TRUE(turns_rightly<std::int64_t>(200'000, 4, 123'457, 1));
}

TEST(Rings, MoveOnlyCellsWithNoDefaultConstructor) {
  struct boxed {
    explicit boxed(std::int64_t number) : value(std::make_unique<std::int64_t>(number)) {}
    std::unique_ptr<std::int64_t> value;
  };
  std::vector<boxed> cells;
  for (std::int64_t number = 1; number <= 30; ++number) cells.emplace_back(number);
  gyre::rotate_rings(grid_view<boxed>{cells.data(), 5, 6}, 7);
  const naive::matrix expected = naive::rotate(counting(5, 6), 7);
  for (std::size_t i = 0; i < cells.size(); ++i) EXPECT_EQ(*cells[i].value, expected[i / 6][i % 6]);
}

TEST(Rings, RotatedPositionAgreesWithTurning) {
  for (std::size_t rows = 1; rows <= 7; ++rows) {
    for (std::size_t cols = 1; cols <= 7; ++cols) {
      const naive::matrix before = counting(rows, cols);
      for (const std::int64_t steps :
           {std::int64_t{0}, std::int64_t{1}, std::int64_t{-5}, std::int64_t{23}, INT64_MIN}) {
        const naive::matrix after = naive::rotate(before, steps);
        for (std::size_t i = 0; i < rows * cols; ++i) {
          const gyre::cell_position to =
              gyre::rotated_position(rows, cols, {i / cols, i % cols}, steps);
          ASSERT_EQ(after[to.row][to.col], before[i / cols][i % cols]);
        }
      }
    }
  }
}

TEST(Rings, BadArgumentsThrowAndChangeNothing) {
  std::vector<int> cells{1, 2, 3, 4};
  EXPECT_THROW((grid_view<int>{cells.data(), 2, 2, 1}), std::invalid_argument);
  EXPECT_THROW((grid_view<int>{nullptr, 2, 2}), std::invalid_argument);
  EXPECT_THROW((grid_view<int>{cells.data(), SIZE_MAX / 2, 4}), std::invalid_argument);
  EXPECT_THROW(gyre::rotate_rings(grid_view<int>{cells.data(), 2, 2}, 1, {.threads = 0}),
               std::invalid_argument);
  EXPECT_THROW((void)gyre::rotated_position(2, 2, {2, 0}, 1), std::out_of_range);
  gyre::rotate_rings(grid_view<int>{nullptr, 0, 5}, 1);
  EXPECT_EQ(cells, (std::vector{1, 2, 3, 4}));
}

}  // namespace
