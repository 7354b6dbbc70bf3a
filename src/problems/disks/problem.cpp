#include "problems/disks/problem.hpp"

#include <limits>

#include "problems/disks/instance.hpp"
#include "problems/disks/model.hpp"

namespace gyre::disks {
namespace {

constexpr triple_fields header_limits{
    {{"N", 2, max_side}, {"M", 2, max_side}, {"T", 1, max_commands}}};
constexpr field number_limit{"A", 1, max_number};

constexpr triple_fields command_limits(std::int64_t rows, std::int64_t cols) {
  return {{{"x", 2, rows}, {"d", 0, 1}, {"k", 1, std::max<std::int64_t>(cols, 1) - 1}}};
}

/// Hands over the board and then each command as it is read, so that no list need be kept.
template <class OnBoard, class OnCommand>
void read(input_reader& input, OnBoard on_board, OnCommand on_command) {
  const triple header = input.read_header({{{"N", 1}, {"M", 1}, {"T", 0}}});
  input.check_limits(header_limits, header);
  {
    const auto rows = static_cast<std::size_t>(header[0]);
    const auto cols = static_cast<std::size_t>(header[1]);
    const cell_buffer cells =
        input.read_grid(rows, cols, {"A", 1, std::numeric_limits<std::int32_t>::max()});
    input.check_limits(number_limit, cells);
    on_board(grid_view<const std::int32_t>{cells.narrow().data(), rows, cols});
  }
  for (std::int64_t done = 0; done < header[2]; ++done) {
    const triple numbers =
        input.read_command({{{"x", 1}, {"d", 0, 1}, {"k", 0}}}, done + 1, header[2]);
    input.check_limits(command_limits(header[0], header[1]), numbers);
    on_command(disk_command{numbers[0],
                            numbers[1] == 0 ? direction::clockwise : direction::counter_clockwise,
                            numbers[2]});
  }
  input.finish();
}

class disk_problem final : public problem {
 public:
  [[nodiscard]] problem_info info() const override {
    const std::vector<argument> bounds{
        {"max_side", max_side}, {"max_commands", max_commands}, {"max_number", max_number}};
    return {.id = "17822",
            .alias = "disks",
            .topic = "disks",
            .title = message{"disks.title"},
            .constraints = message{"disks.constraints", bounds},
            .bounds = bounds,
            .seconds = 1,
            .megabytes = 512};
  }

  void solve(input_reader& input, const byte_sink& output) const override {
    disk_board board{grid_view<const std::int32_t>{nullptr, 0, 0}};
    read(
        input, [&](auto numbers) { board = disk_board{numbers}; },
        [&](disk_command command) { board.turn(command); });
    output(std::to_string(board.sum()) + "\n");
  }

  [[nodiscard]] instance_ptr parse(input_reader& input) const override {
    grid numbers;
    command_list commands;
    read(
        input,
        [&](auto view) {
          numbers = {
              view.rows(), view.cols(), {view.data(), view.data() + view.rows() * view.cols()}};
        },
        [&](disk_command command) { commands.push_back(command); });
    return make_instance(std::move(numbers), std::move(commands));
  }

  void validate(strict_reader& input) const override {
    const auto header = input.line(header_limits, header_limits.size());
    if (!header) return;
    input.lines((*header)[0], {&number_limit, 1}, (*header)[1]);
    input.lines((*header)[2], command_limits((*header)[0], (*header)[1]), 3);
  }

  [[nodiscard]] std::vector<family> families() const override { return make_families(); }

  [[nodiscard]] std::vector<instance_ptr> samples() const override {
    const grid numbers{3, 4, {5, 2, 7, 5, 3, 8, 2, 6, 4, 9, 1, 3}};
    const disk_command first{2, direction::counter_clockwise, 1};
    return {make_instance(numbers, {first}),
            make_instance(numbers, {first, {3, direction::clockwise, 2}})};
  }

  [[nodiscard]] std::span<const mistake> mistakes() const override { return modelled_mistakes(); }

  [[nodiscard]] instance_ptr probe(random_source& random) const override {
    return make_probe(random);
  }

  [[nodiscard]] std::vector<finding> detect(const symptoms& seen) const override {
    return detect_deep_recursion(seen);
  }
};

}  // namespace

const problem& problem_17822() {
  static const disk_problem turning_disks;
  return turning_disks;
}

}  // namespace gyre::disks
