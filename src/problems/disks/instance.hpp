#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <gyre/disks.hpp>
#include <utility>
#include <vector>

#include "problems/grid.hpp"
#include "problems/problem.hpp"

namespace gyre::disks {

// The judge's limits.
inline constexpr std::size_t max_side = 50;
inline constexpr std::size_t max_commands = 50;
inline constexpr std::int64_t max_number = 1000;

using command_list = std::vector<disk_command>;

/// A board between commands, with nothing where a number was erased.
using snapshot = std::vector<std::optional<std::int64_t>>;

class disk_instance final : public instance {
 public:
  disk_instance(grid numbers, command_list commands)
      : numbers_(std::move(numbers)), commands_(std::move(commands)) {}

  [[nodiscard]] std::string text() const override;
  [[nodiscard]] std::string answer() const override;
  [[nodiscard]] message describe() const override;
  [[nodiscard]] instance_size size() const override;
  [[nodiscard]] std::vector<lazy_instance> shrinks(bool keep_work) const override;
  [[nodiscard]] prediction predict(const hypothesis& made) const override;
  [[nodiscard]] message explain(const hypothesis& made, std::size_t which) const override;
  [[nodiscard]] std::vector<message> examine(std::span<const std::int64_t> printed,
                                             const prober& probe) const override;
  [[nodiscard]] gyre::trace trace(const trace_options& options) const override;
  [[nodiscard]] gyre::trace mistaken_trace(const hypothesis& made) const override;

  [[nodiscard]] const grid& numbers() const { return numbers_; }
  [[nodiscard]] const command_list& commands() const { return commands_; }

 private:
  grid numbers_;
  command_list commands_;
};

instance_ptr make_instance(grid numbers, command_list commands);

disk_board make_board(const grid& numbers);

/// The command as the input spells it: "x d k".
std::string command_text(const disk_command& command);

/// "22/6 = 3.666...", or "12/4 = 3".
std::string mean_text(exact_mean mean);

/// The clockwise shift that `command` gives row `row` of a board `cols` wide, under one lap.
std::int64_t shift_of(const disk_command& command, std::size_t row, std::size_t cols);

/// Turns one row of a flat board, clockwise if `shift` is positive.
template <class Cell>
void shift_row(std::vector<Cell>& cells, std::size_t row, std::size_t cols, std::int64_t shift) {
  const auto width = static_cast<std::int64_t>(cols);
  const auto begin = cells.begin() + static_cast<std::int64_t>(row) * width;
  std::rotate(begin, begin + (width - shift % width) % width, begin + width);
}

/// Makes the turn of `command` if `sign` is 1, or undoes it if -1.
void turn_board(grid& board, const disk_command& command, std::int64_t sign);

std::vector<family> make_families();
instance_ptr make_probe(random_source& random);
std::vector<finding> detect_deep_recursion(const symptoms& seen);

}  // namespace gyre::disks
