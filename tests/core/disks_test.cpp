// CTest runs this once for each set of vector kernels.
#include <gtest/gtest.h>

#include <functional>
#include <gyre/disks.hpp>
#include <numeric>
#include <random>

#include "support/naive.hpp"

namespace {

using gyre::direction;
using gyre::disk_board;
using numbers_view = gyre::grid_view<const std::int32_t>;

struct scenario {
  std::size_t rows;
  std::size_t cols;
  std::int32_t least;
  std::uint32_t spread;
  int commands = 25;
  /// Changes the random numbers before the board is made.
  std::function<void(std::vector<std::int32_t>&)> arrange = [](auto&) {};
};

testing::AssertionResult follows_the_rules(const scenario& shape, std::mt19937& random) {
  std::vector<std::int32_t> cells(shape.rows * shape.cols);
  for (std::int32_t& cell : cells)
    cell = shape.least + static_cast<std::int32_t>(random() % shape.spread);
  shape.arrange(cells);
  naive::matrix disks(shape.rows, std::vector<std::int64_t>(shape.cols));
  for (std::size_t i = 0; i < cells.size(); ++i) disks[i / shape.cols][i % shape.cols] = cells[i];
  disk_board board{numbers_view{cells.data(), shape.rows, shape.cols}};
  for (int command = 1; command <= shape.commands; ++command) {
    const auto x = static_cast<std::int64_t>(1 + random() % (shape.rows + 1));
    const auto d = static_cast<int>(random() % 2);
    const auto k = static_cast<std::int64_t>(random() % (2 * shape.cols));
    const std::int64_t sum_before = board.sum();
    const gyre::turn_result did =
        board.turn({x, d == 0 ? direction::clockwise : direction::counter_clockwise, k});
    const naive::step should = naive::turn(disks, x, d, k);
    bool agrees = did.erased == should.erased && did.mean.has_value() == should.adjusted &&
                  board.sum() == naive::sum(disks);
    if (did.mean)
      agrees &=
          *did.mean == gyre::exact_mean{sum_before, static_cast<std::int64_t>(board.remaining())};
    for (std::size_t i = 0; i < cells.size(); ++i) {
      agrees &= board.at(i / shape.cols, i % shape.cols).value_or(0) ==
                disks[i / shape.cols][i % shape.cols];
    }
    if (!agrees)
      return testing::AssertionFailure()
             << shape.rows << "x" << shape.cols << ", command " << command;
  }
  return testing::AssertionSuccess();
}

TEST(Disks, EverySmallShape) {
  std::mt19937 random{1};
  for (std::size_t rows = 1; rows <= 8; ++rows) {
    for (std::size_t cols = 1; cols <= 8; ++cols) {
      for (const std::uint32_t spread : {1U, 2U, 4U, 8U, 12U, 20U, 40U, 1000U})
        ASSERT_TRUE(follows_the_rules({rows, cols, 1, spread}, random));
    }
  }
}

TEST(Disks, EveryVectorTailInBothLaneWidths) {
  std::mt19937 random{2};
  for (std::size_t cols = 9; cols <= 140; ++cols) {
    for (const std::uint32_t spread : {6U, 90U, 1500U}) {
      for (const std::uint32_t top : {32'767U, 32'768U, 2'147'483'647U}) {
        ASSERT_TRUE(follows_the_rules(
            {2 + cols % 4, cols, static_cast<std::int32_t>(top - spread + 1), spread}, random));
      }
    }
  }
}

TEST(Disks, ManyDisksAndLongOnes) {
  std::mt19937 random{3};
  for (const std::int32_t least : {1, 1'000'000}) {
    for (const std::uint32_t spread : {1U, 5U, 300U, 20'000U}) {
      for (const std::size_t cols : {1U, 2U, 70U})
        ASSERT_TRUE(follows_the_rules({100, cols, least, spread}, random));
      for (const std::size_t cols : {255U, 257U, 4032U, 4033U, 8100U})
        ASSERT_TRUE(follows_the_rules({3, cols, least, spread, 12}, random));
    }
  }
  EXPECT_TRUE(follows_the_rules({40, 4100, 1, 30, 3}, random));
}

TEST(Disks, WideNumbersThatShareAFingerprint) {
  std::mt19937 random{4};
  const auto repeat_low_half = [](std::vector<std::int32_t>& cells) {
    for (std::int32_t& cell : cells) cell *= 0x10001;
  };
  for (const std::uint32_t spread : {20U, 30'000U})
    EXPECT_TRUE(follows_the_rules({6, 90, 1, spread, 25, repeat_low_half}, random));
}

// Few matches and many commands, so that adjusting is put off for most numbers. Some start near
// the mean, and some have a twin, whose erasure moves the mean.
TEST(Disks, NumbersDriftTowardsTheMeanAndMeetThere) {
  std::mt19937 random{5};
  for (const std::uint32_t spread : {16'000U, 32'767U, 100'000U, 2'147'483'647U}) {
    for (const std::size_t crowd : {0U, 3U, 8U, 40U}) {
      const auto arrange = [&](std::vector<std::int32_t>& cells) {
        for (int twins = 0; twins < 40; ++twins)
          cells[random() % cells.size()] = cells[random() % cells.size()];
        // Neighbours that reach the mean together.
        std::fill_n(cells.begin(), crowd, 0);
        const auto mean = std::accumulate(cells.begin(), cells.end(), std::int64_t{0}) /
                          static_cast<std::int64_t>(cells.size() - crowd);
        for (std::size_t i = 0; i < crowd; ++i)
          cells[i] = static_cast<std::int32_t>(mean - 70 + static_cast<int>(random() % 140));
      };
      ASSERT_TRUE(follows_the_rules({30, 25, 1, spread, 200, arrange}, random));
      ASSERT_TRUE(follows_the_rules({3, 270, 1, spread, 200, arrange}, random));
    }
  }
}

TEST(Disks, ALongDiskDoesNotOverflowItsTallies) {
  // Nearly every number is above the mean, so the lanes' changes do not cancel.
  std::vector<std::int32_t> cells(1'200'000);
  for (std::size_t i = 0; i < cells.size(); ++i)
    cells[i] = i % 1000 == 0 ? 1 : 30'000 + static_cast<int>(i % 2);
  naive::matrix disks{{cells.begin(), cells.end()}};
  disk_board board{numbers_view{cells.data(), 1, cells.size()}};
  EXPECT_TRUE(board.turn({}).mean.has_value());
  naive::turn(disks, 1, 0, 0);
  EXPECT_EQ(board.sum(), naive::sum(disks));
}

TEST(Disks, AnEmptyBoardIsFine) {
  const std::vector<std::int32_t> cells{7, 7, 0, 7, 7, 0};
  disk_board board{numbers_view{cells.data(), 2, 2, 3}};
  EXPECT_EQ(board.turn({.multiple = 2, .direction = direction::clockwise, .steps = 1}).erased, 4U);
  const gyre::turn_result again =
      board.turn({.multiple = INT64_MAX, .direction = direction::clockwise, .steps = INT64_MAX});
  EXPECT_EQ(again.erased, 0U);
  EXPECT_FALSE(again.mean.has_value());
  EXPECT_EQ(board.sum(), 0);
  EXPECT_EQ(disk_board(numbers_view{nullptr, 0, 0}).turn({}).erased, 0U);
}

TEST(Disks, BadArgumentsThrowAndChangeNothing) {
  const std::vector<std::int32_t> cells{1, 2, 3, 4, 0, -1};
  EXPECT_THROW(disk_board(numbers_view{cells.data(), 1, 5}), std::invalid_argument);
  EXPECT_THROW(disk_board(numbers_view{&cells[5], 1, 1}), std::invalid_argument);
  disk_board board{numbers_view{cells.data(), 2, 2}};
  EXPECT_THROW(board.turn({0, direction::clockwise, 1}), std::invalid_argument);
  EXPECT_THROW(board.turn({2, direction::clockwise, -1}), std::invalid_argument);
  EXPECT_THROW(board.turn({2, static_cast<direction>(2), 1}), std::invalid_argument);
  EXPECT_THROW((void)board.at(2, 0), std::out_of_range);
  EXPECT_EQ(board.at(1, 0), 3);
  EXPECT_EQ(board.sum(), 10);
}

}  // namespace
