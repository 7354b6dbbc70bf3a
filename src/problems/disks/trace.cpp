#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "problems/disks/model.hpp"

namespace gyre::disks {
namespace {

std::vector<cell_list> neighbours_of(std::size_t rows, std::size_t cols) {
  std::vector<cell_list> neighbours(rows * cols);
  for (std::size_t cell = 0; cell < neighbours.size(); ++cell) {
    const std::size_t first = cell - cell % cols;
    if (cols > 1) neighbours[cell].push_back(first + (cell + 1) % cols);
    if (cols > 2) neighbours[cell].push_back(first + (cell + cols - 1) % cols);
    if (cell >= cols) neighbours[cell].push_back(cell - cols);
    if (cell + cols < neighbours.size()) neighbours[cell].push_back(cell + cols);
  }
  return neighbours;
}

frame turn_frame(const command_record& record, const disk_command& command, std::size_t number) {
  std::vector<std::size_t> moved;
  std::int64_t shift = 0;
  for (std::size_t row = 0; row < record.shifts.size(); ++row) {
    if (record.shifts[row] == 0) continue;
    moved.push_back(row + 1);
    shift = record.shifts[row];
  }
  constexpr std::size_t most_listed = 6;
  const std::string listed =
      moved.size() <= most_listed
          ? fmt::format("{}", fmt::join(moved, ", "))
          : fmt::format("{}, {}, {}, ..., {}", moved[0], moved[1], moved[2], moved.back());
  const char* const id = moved.empty()       ? "disks.frame.no-turn"
                         : moved.size() == 1 ? "disks.frame.turn-one"
                                             : "disks.frame.turn-many";
  frame turn{
      record.turned,
      message{id,
              {{"number", number},
               {"command", command_text(command)},
               {"disks", listed},
               {"places", std::abs(shift)},
               {"way", message{shift > 0 ? "common.clockwise" : "common.counter-clockwise"}}}}};
  turn.shifts = record.shifts;
  return turn;
}

frame outcome_frame(const command_record& record, const trace& board) {
  frame outcome{record.after, message{"disks.frame.empty"}};
  for (std::size_t cell = 0; cell < record.after.size(); ++cell) {
    const auto before = record.turned[cell];
    const auto after = record.after[cell];
    if (after) {
      if (after > before) outcome.raised.push_back(cell);
      if (after < before) outcome.lowered.push_back(cell);
      continue;
    }
    if (!before) continue;
    outcome.erased.push_back(cell);
    for (const std::size_t other : board.neighbours[cell]) {
      if (other < cell || record.after[other] || record.turned[other] != before) continue;
      const bool across_seam = board.cols > 2 && other - cell == board.cols - 1;
      (across_seam ? outcome.seam_links : outcome.links).push_back({cell, other});
    }
  }
  if (!outcome.erased.empty()) {
    outcome.caption = message{"disks.frame.erase", {{"count", outcome.erased.size()}}};
  } else if (record.mean) {
    const bool moved = !outcome.raised.empty() || !outcome.lowered.empty();
    outcome.caption = message{moved ? "disks.frame.adjust" : "disks.frame.all-at-mean",
                              {{"mean", mean_text(*record.mean)},
                               {"raised", outcome.raised.size()},
                               {"lowered", outcome.lowered.size()}}};
  } else if (sum_of(record.after) != 0) {
    outcome.caption = message{"disks.frame.unchanged"};
  }
  if (!outcome.seam_links.empty()) {
    outcome.details.push_back(
        message{"disks.frame.seam", {{"count", outcome.seam_links.size()}, {"cols", board.cols}}});
  }
  outcome.details.push_back(message{"disks.frame.sum", {{"sum", sum_of(record.after)}}});
  return outcome;
}

trace trace_of(const disk_instance& input, const std::vector<command_record>& records) {
  const grid& numbers = input.numbers();
  trace result{track_layout::circles,
               numbers.rows,
               numbers.cols,
               {},
               neighbours_of(numbers.rows, numbers.cols),
               {}};
  for (std::size_t row = 0; row < numbers.rows; ++row) {
    cell_list& track = result.tracks.emplace_back(numbers.cols);
    std::iota(track.begin(), track.end(), row * numbers.cols);
  }
  result.frames.emplace_back(snapshot{numbers.cells.begin(), numbers.cells.end()},
                             message{"disks.frame.input", {{"input", input.describe()}}});
  result.frames.back().details.push_back(message{"disks.frame.sum", {{"sum", numbers.sum()}}});
  for (std::size_t i = 0; i < records.size(); ++i) {
    result.frames.emplace_back(turn_frame(records[i], input.commands()[i], i + 1)).step = i + 1;
    result.frames.emplace_back(outcome_frame(records[i], result)).step = i + 1;
  }
  return result;
}

}  // namespace

std::int64_t sum_of(const snapshot& board) {
  std::int64_t sum = 0;
  for (const auto& number : board) sum += number.value_or(0);
  return sum;
}

std::vector<command_record> engine_run(const disk_instance& input) {
  const std::size_t cols = input.numbers().cols;
  disk_board board = make_board(input.numbers());
  snapshot state{input.numbers().cells.begin(), input.numbers().cells.end()};
  std::vector<command_record> records;
  for (const disk_command& command : input.commands()) {
    command_record& record = records.emplace_back();
    // The engine turns and erases in one call, so the board between is drawn from the shifts.
    for (std::size_t row = 0; row < input.numbers().rows; ++row) {
      record.shifts.push_back(shift_of(command, row, cols));
      shift_row(state, row, cols, record.shifts.back());
    }
    record.turned = state;
    record.mean = board.turn(command).mean;
    for (std::size_t cell = 0; cell < state.size(); ++cell) {
      state[cell] = board.at(cell / cols, cell % cols);
    }
    record.after = state;
  }
  return records;
}

trace disk_instance::trace(const trace_options& /*options*/) const {
  check_drawable(numbers_.cells.size(), 1 + 2 * commands_.size());
  return trace_of(*this, engine_run(*this));
}

trace disk_instance::mistaken_trace(const hypothesis& made) const {
  return trace_of(*this, model_run(*this, made));
}

}  // namespace gyre::disks
