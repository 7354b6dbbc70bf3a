// Each benchmark is named "work|method"; bench/report.py divides the methods of one work.
#include <benchmark/benchmark.h>

#include <cstring>
#include <gyre/rings.hpp>
#include <random>
#include <string>

#include "baselines.hpp"

namespace {

constexpr std::int64_t many_steps = 999'999'937;

template <class Run>
void add(const std::string& work, const char* method, Run run) {
  benchmark::RegisterBenchmark((work + "|" + method).c_str(), run)->UseRealTime();
}

struct ring_work {
  std::size_t rows;
  std::size_t cols;
  const char* remark = "";
  std::int64_t steps = many_steps;
  unsigned threads = 1;
};

template <class T>
void add_rings(ring_work work) {
  const std::string name = "rings int" + std::to_string(8 * sizeof(T)) + " " +
                           std::to_string(work.rows) + "x" + std::to_string(work.cols) +
                           work.remark;
  const auto timing = [work](auto operation) {
    return [=](benchmark::State& state) {
      std::vector<T> grid(work.rows * work.cols, 1);
      std::vector<T> copy(grid);
      for ([[maybe_unused]] auto iteration : state) {
        operation(grid.data(), copy.data());
        benchmark::DoNotOptimize(grid.data());
        benchmark::DoNotOptimize(copy.data());
        benchmark::ClobberMemory();
      }
    };
  };
  add(name, "memcpy", timing([work](T* grid, T* copy) {
        std::memcpy(copy, grid, work.rows * work.cols * sizeof(T));
      }));
  add(name, "gyre", timing([work](T* grid, T*) {
        gyre::rotate_rings(gyre::grid_view<T>{grid, work.rows, work.cols}, work.steps,
                           {work.threads});
      }));
  add(name, "std::rotate", timing([work](T* grid, T*) {
        gyre::bench::rotate_ring_by_ring(grid, work.rows, work.cols,
                                         static_cast<std::size_t>(work.steps));
      }));
}

void add_disks(const std::string& name, std::uint32_t largest, bool random_multiple) {
  constexpr std::size_t side = 1000;
  std::mt19937 random{1};
  std::vector<std::int32_t> numbers(side * side);
  for (std::int32_t& number : numbers) number = static_cast<std::int32_t>(1 + random() % largest);
  std::vector<gyre::disk_command> commands(300);
  for (gyre::disk_command& command : commands) {
    command = {random_multiple ? static_cast<std::int64_t>(2 + random() % (side - 1)) : 2,
               static_cast<gyre::direction>(random() % 2),
               static_cast<std::int64_t>(1 + random() % (side - 1))};
  }
  const std::int64_t answer = gyre::bench::simulate_disks(numbers, side, side, commands);
  add(name, "direct", [=](benchmark::State& state) {
    for ([[maybe_unused]] auto iteration : state)
      benchmark::DoNotOptimize(gyre::bench::simulate_disks(numbers, side, side, commands));
  });
  add(name, "gyre", [=](benchmark::State& state) {
    for ([[maybe_unused]] auto iteration : state) {
      gyre::disk_board board{gyre::grid_view{numbers.data(), side, side}};
      for (const gyre::disk_command& command : commands) board.turn(command);
      if (board.sum() != answer) state.SkipWithError("the sums differ");
    }
  });
}

}  // namespace

int main(int count, char** words) {
  for (const std::size_t side : {300U, 3000U, 4096U, 8000U}) add_rings<std::int32_t>({side, side});
  add_rings<std::int32_t>({3000, 3000, ", one step", 1});
  add_rings<std::int32_t>({8000, 8000, ", two threads", many_steps, 2});
  add_rings<std::int32_t>({2, 4'000'000});
  add_rings<std::int32_t>({16, 500'000});
  add_rings<std::int32_t>({500'000, 16});
  add_rings<std::int8_t>({3000, 3000});
  add_rings<std::int16_t>({3000, 3000});
  add_rings<std::int64_t>({3000, 3000});
  add_disks("disks, numbers to 1000, x = 2", 1000, false);
  add_disks("disks, numbers to 1000, random x", 1000, true);
  add_disks("disks, numbers to 10^9, x = 2", 1'000'000'000, false);
  benchmark::Initialize(&count, words);
  benchmark::RunSpecifiedBenchmarks();
  return 0;
}
