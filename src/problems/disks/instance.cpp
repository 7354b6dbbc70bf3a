#include "problems/disks/instance.hpp"

#include <fmt/core.h>

namespace gyre::disks {

instance_ptr make_instance(grid numbers, command_list commands) {
  return std::make_shared<const disk_instance>(std::move(numbers), std::move(commands));
}

disk_board make_board(const grid& numbers) {
  const std::vector<std::int32_t> narrow(numbers.cells.begin(), numbers.cells.end());
  return disk_board{grid_view{narrow.data(), numbers.rows, numbers.cols}};
}

std::string command_text(const disk_command& command) {
  return fmt::format("{} {} {}", command.multiple,
                     command.direction == direction::clockwise ? 0 : 1, command.steps);
}

std::string mean_text(exact_mean mean) {
  std::string text = fmt::format("{}/{} = {}", mean.sum, mean.count, mean.sum / mean.count);
  // Digits are cut, never rounded: a mean just under 3 must not read as 3.
  std::int64_t rest = mean.sum % mean.count;
  if (rest != 0) text += '.';
  for (int digits = 0; rest != 0 && digits < 4; ++digits, rest %= mean.count) {
    rest *= 10;
    text += std::to_string(rest / mean.count);
  }
  return rest == 0 ? text : text + "...";
}

std::int64_t shift_of(const disk_command& command, std::size_t row, std::size_t cols) {
  if (static_cast<std::int64_t>(row + 1) % command.multiple != 0) return 0;
  const std::int64_t places = command.steps % static_cast<std::int64_t>(cols);
  return command.direction == direction::clockwise ? places : -places;
}

void turn_board(grid& board, const disk_command& command, std::int64_t sign) {
  for (std::size_t row = 0; row < board.rows; ++row) {
    shift_row(board.cells, row, board.cols, sign * shift_of(command, row, board.cols));
  }
}

std::string disk_instance::text() const {
  std::string text = fmt::format("{} {} {}\n{}", numbers_.rows, numbers_.cols, commands_.size(),
                                 lines_text(numbers_.cells, numbers_.cols));
  for (const disk_command& command : commands_) text += command_text(command) + "\n";
  return text;
}

std::string disk_instance::answer() const {
  disk_board board = make_board(numbers_);
  for (const disk_command& command : commands_) board.turn(command);
  return std::to_string(board.sum()) + "\n";
}

message disk_instance::describe() const {
  return message{
      "disks.instance",
      {{"rows", numbers_.rows}, {"cols", numbers_.cols}, {"commands", commands_.size()}}};
}

instance_size disk_instance::size() const {
  std::int64_t command_total = 0;
  for (const disk_command& command : commands_) {
    command_total += command.multiple + command.steps + static_cast<int>(command.direction);
  }
  return {std::ssize(numbers_.cells), std::ssize(commands_), numbers_.sum(), command_total};
}

}  // namespace gyre::disks
