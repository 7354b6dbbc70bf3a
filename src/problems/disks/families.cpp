#include <algorithm>
#include <array>

#include "problems/disks/boards.hpp"

namespace gyre::disks {
namespace {

shape fitted(shape wanted, const case_request& request) {
  return {std::min(wanted.rows, request.max_side), std::min(wanted.cols, request.max_side)};
}

shape growing_shape(case_request& request, std::size_t first, std::size_t last) {
  return {request.growing_side(first, last), request.growing_side(first, last)};
}

command_list some_commands(shape sides, std::size_t most, random_source& random) {
  const std::size_t count = 1 + random.below(most);
  return random_commands(sides, count, random);
}

/// Every board of a shape with numbers from 1 to `most`, under one command repeated.
struct tiny_group {
  shape sides;
  std::size_t most;
  disk_command command;
  std::size_t repeats;
};

const std::vector<instance_ptr>& tiny_cases() {
  constexpr disk_command plain{2, direction::clockwise, 1};
  constexpr std::array<tiny_group, 9> groups{{{{2, 2}, 3, plain, 1},
                                              {{2, 2}, 3, plain, 2},
                                              {{2, 2}, 3, plain, 3},
                                              {{2, 3}, 2, plain, 1},
                                              {{2, 3}, 2, {2, direction::counter_clockwise, 1}, 1},
                                              {{2, 3}, 2, {2, direction::clockwise, 2}, 1},
                                              {{3, 2}, 2, plain, 1},
                                              {{3, 2}, 2, {3, direction::clockwise, 1}, 1},
                                              {{4, 2}, 2, plain, 1}}};
  static const std::vector<instance_ptr> cases = [&] {
    std::vector<instance_ptr> all;
    for (const tiny_group& group : groups) {
      grid board = grid::filled(group.sides.rows, group.sides.cols, 1);
      for (bool more = true; more;) {
        all.push_back(make_instance(board, command_list(group.repeats, group.command)));
        // Counts up, with the cells as digits.
        more = std::any_of(board.cells.rbegin(), board.cells.rend(), [&](std::int64_t& digit) {
          digit = digit % static_cast<std::int64_t>(group.most) + 1;
          return digit != 1;
        });
      }
    }
    std::stable_sort(all.begin(), all.end(),
                     [](auto& a, auto& b) { return a->size() < b->size(); });
    return all;
  }();
  return cases;
}

instance_ptr tiny(case_request& request) {
  const auto& chosen = static_cast<const disk_instance&>(*tiny_cases()[request.index]);
  const bool fits = std::max(chosen.numbers().rows, chosen.numbers().cols) <= request.max_side;
  constexpr std::size_t two_by_two_cases = 243;
  return tiny_cases()[fits ? request.index : request.index % two_by_two_cases];
}

instance_ptr with_groups(shape sides, std::size_t most_commands, random_source& random) {
  const auto most = random.pick<std::int64_t>({9, 30, max_number});
  grid board = unmatched_board(sides, 1, most, random);
  for (auto groups = random.pick<std::size_t>({1, 1, 2, 3}); groups > 0; --groups) {
    const auto group = static_cast<group_shape>(random.below(group_shapes - 1));
    paint_group(board, group, random.between(1, most), random);
  }
  return behind_first_turn(std::move(board), some_commands(sides, most_commands, random));
}

instance_ptr near_mean(shape sides, std::size_t most_commands, random_source& random) {
  grid board = board_near_mean(sides, random.between(-1, 1), random);
  return behind_first_turn(std::move(board), some_commands(sides, most_commands, random));
}

instance_ptr emptying(shape sides, std::size_t most_commands, random_source& random) {
  grid board = grid::filled(sides.rows, sides.cols, random.between(1, 9));
  for (std::size_t survivors = random.below(4); survivors > 0; --survivors) {
    const std::size_t cell = random.below(board.cells.size());
    board.cells[cell] = random.between(10, 13);
  }
  return behind_first_turn(std::move(board), some_commands(sides, most_commands, random));
}

instance_ptr turns(shape sides, std::size_t most_commands, random_source& random) {
  return planted_matches(sides, some_commands(sides, most_commands, random), random);
}

instance_ptr uniform(shape sides, std::size_t most_commands, random_source& random) {
  const auto most = random.pick<std::int64_t>({3, 6, 12, 40, max_number});
  grid board = random_board(sides, 1, most, random);
  return make_instance(std::move(board), some_commands(sides, most_commands, random));
}

using maker = instance_ptr (*)(shape, std::size_t, random_source&);

auto growing(maker make, std::size_t last_side, std::size_t last_commands) {
  return [=](case_request& request) {
    const shape sides = growing_shape(request, 4, last_side);
    return make(sides, 2 + (last_commands - 1) * request.index / request.count, request.random);
  };
}

instance_ptr large_boards(case_request& request) {
  const std::size_t least = 12 + (max_side - 15) * request.index / request.count;
  const shape sides{least + request.random.below(5), least + request.random.below(5)};
  constexpr std::array<maker, 4> makers{with_groups, near_mean, with_groups, turns};
  return makers[request.index % makers.size()](fitted(sides, request), 2, request.random);
}

constexpr std::array<std::size_t, 4> bound_sides{2, 3, max_side - 1, max_side};

instance_ptr bounds(case_request& request) {
  random_source& random = request.random;
  const std::size_t variant = request.index % 8;
  const std::size_t pairing = request.index / 8;
  const shape sides = fitted({bound_sides[pairing / 4], bound_sides[pairing % 4]}, request);
  const auto rows = static_cast<std::int64_t>(sides.rows);
  const auto cols = static_cast<std::int64_t>(sides.cols);
  // Long runs on the largest boards are slow, and are left to the heavy family.
  const bool large = sides.rows * sides.cols > 1000;
  command_list commands(large ? 1 + variant % 2
                              : std::array{1UL, 2UL, max_commands - 1, max_commands}[variant % 4]);
  for (disk_command& command : commands) {
    command = {std::clamp<std::int64_t>(random.pick<std::int64_t>({2, 3, rows - 1, rows}), 2, rows),
               random.pick({direction::clockwise, direction::counter_clockwise}),
               std::clamp<std::int64_t>(random.pick<std::int64_t>({1, 2, cols - 2, cols - 1}), 1,
                                        cols - 1)};
  }
  if (variant >= 4) return planted_matches(sides, commands, random);
  grid board = random_board(sides, 0, 3, random);
  for (std::int64_t& number : board.cells)
    number = number < 2 ? number + 1 : max_number + 2 - number;
  return make_instance(std::move(board), std::move(commands));
}

instance_ptr largest(case_request& request) {
  random_source& random = request.random;
  const shape sides = fitted({max_side, max_side}, request);
  const auto longest_turn = static_cast<std::int64_t>(sides.cols) - 1;
  command_list commands(max_commands, {2, direction::clockwise, longest_turn});
  if (request.index == 4) {
    return planted_matches(sides, random_commands(sides, max_commands, random), random);
  }
  grid board = unmatched_board(sides, 1, max_number - 1, random);
  if (request.index == 3) {
    // Disks lie alternately far below and far above the mean, so every command adjusts.
    const grid low = unmatched_board(sides, 1, 100, random);
    for (std::size_t cell = 0; cell < low.cells.size(); ++cell) {
      board.cells[cell] = low.cells[cell] + (cell / sides.cols % 2 == 0 ? 0 : max_number - 100);
    }
  } else {
    constexpr std::array groups{group_shape::everything, group_shape::snake, group_shape::holed};
    paint_group(board, groups[request.index], max_number, random);
  }
  return behind_first_turn(std::move(board), std::move(commands));
}

}  // namespace

std::vector<family> make_families() {
  return {
      {"tiny", tiny_cases().size(), tiny, family::kind::systematic},
      {"groups", 600, growing(with_groups, 10, 3)},
      {"means", 400, growing(near_mean, 10, 4)},
      {"emptying", 150, growing(emptying, 8, 6)},
      {"turns", 450, growing(turns, 14, 6)},
      {"random", 450, growing(uniform, 12, 16)},
      {"large-boards", 120, large_boards},
      {"bounds", bound_sides.size() * bound_sides.size() * 8, bounds},
      {"largest", 5, largest, family::kind::heavy},
  };
}

instance_ptr make_probe(random_source& random) {
  // Squares are common, as they alone say anything about a program that mixes up N and M.
  const std::size_t rows = 2 + random.below(5);
  const shape sides{rows, random.below(5) < 2 ? rows : 2 + random.below(5)};
  const auto make = random.pick<maker>({with_groups, with_groups, with_groups, near_mean, near_mean,
                                        turns, turns, emptying, uniform});
  return make(sides, random.pick<std::size_t>({1, 1, 2, 3}), random);
}

}  // namespace gyre::disks
