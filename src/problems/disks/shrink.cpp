#include <algorithm>
#include <set>

#include "problems/disks/instance.hpp"

namespace gyre::disks {
namespace {

using edit = std::function<void(grid&, command_list&)>;

/// Cutting is likelier to keep a failure if it is done to the board as the first command leaves
/// it, because that is where the neighbours are.
edit as_turned(edit cut) {
  return [cut = std::move(cut)](grid& numbers, command_list& commands) {
    turn_board(numbers, commands.front(), 1);
    cut(numbers, commands);
    turn_board(numbers, commands.front(), -1);
  };
}

void make_legal(const grid& numbers, command_list& commands) {
  for (disk_command& command : commands) {
    command.multiple = std::min(command.multiple, static_cast<std::int64_t>(numbers.rows));
    command.steps = std::min(command.steps, static_cast<std::int64_t>(numbers.cols) - 1);
  }
}

void add_cuts(const disk_instance& whole, std::vector<edit>& edits) {
  const auto add = [&](const edit& cut) {
    edits.push_back(as_turned(cut));
    edits.push_back(cut);
  };
  for (const slice cut : slices_to_cut(whole.numbers().rows, 2)) {
    add([cut](grid& numbers, command_list& commands) {
      numbers = numbers.without_rows(cut.first, cut.count);
      make_legal(numbers, commands);
    });
  }
  for (const slice cut : slices_to_cut(whole.numbers().cols, 2)) {
    add([cut](grid& numbers, command_list& commands) {
      numbers = numbers.without_cols(cut.first, cut.count);
      make_legal(numbers, commands);
    });
  }
}

void add_fewer_commands(const disk_instance& whole, std::vector<edit>& edits) {
  for (const slice cut : slices_to_cut(whole.commands().size(), 1)) {
    edits.emplace_back([cut](grid&, command_list& commands) {
      const auto first = commands.begin() + static_cast<std::ptrdiff_t>(cut.first);
      commands.erase(first, first + static_cast<std::ptrdiff_t>(cut.count));
    });
  }
  // Start from the board as it is before the last commands, with unequal numbers in the gaps.
  for (const std::size_t kept : {1U, 2U}) {
    if (whole.commands().size() <= kept) break;
    edits.emplace_back([kept](grid& numbers, command_list& commands) {
      disk_board board = make_board(numbers);
      for (; commands.size() > kept; commands.erase(commands.begin())) board.turn(commands.front());
      for (std::size_t i = 0; i < numbers.cells.size(); ++i) {
        numbers.cells[i] = board.at(i / numbers.cols, i % numbers.cols)
                               .value_or(max_number - static_cast<std::int64_t>(i) % max_number);
      }
    });
  }
}

void add_smaller_numbers(const disk_instance& whole, std::vector<edit>& edits) {
  const auto add_mapping = [&](auto map) {
    edits.emplace_back([map](grid& numbers, command_list&) {
      for (std::int64_t& number : numbers.cells) number = std::max<std::int64_t>(map(number), 1);
    });
  };
  const std::vector<std::int64_t>& cells = whole.numbers().cells;
  const std::set<std::int64_t> distinct(cells.begin(), cells.end());
  edits.emplace_back([](grid& numbers, command_list&) { numbers = numbers.ranked(); });
  for (std::int64_t drop = *distinct.rbegin() - 1; drop > 0; drop /= 2) {
    add_mapping([drop](std::int64_t number) { return number - drop; });
  }
  add_mapping([least = *distinct.begin()](std::int64_t number) { return number - least + 1; });
  add_mapping([](std::int64_t number) { return (number + 1) / 2; });

  constexpr std::size_t few = 36;
  if (distinct.size() > few) return;
  for (const std::int64_t value : distinct) {
    add_mapping([value](std::int64_t number) { return number >= value ? number - 1 : number; });
    for (const std::int64_t to : {std::int64_t{1}, std::int64_t{2}, value / 2, value - 1}) {
      add_mapping([=](std::int64_t number) { return number == value ? to : number; });
    }
  }
  for (std::size_t i = 0; i < cells.size() && cells.size() <= few; ++i) {
    for (const std::int64_t to : {std::int64_t{1}, std::int64_t{2}, cells[i] / 2, cells[i] - 1}) {
      if (to > 0) edits.emplace_back([=](grid& numbers, command_list&) { numbers.cells[i] = to; });
    }
  }
}

void add_plainer_commands(const disk_instance& whole, std::vector<edit>& edits) {
  for (std::size_t i = 0; i < whole.commands().size(); ++i) {
    const disk_command now = whole.commands()[i];
    for (const disk_command plainer :
         {disk_command{2, direction::clockwise, 1}, disk_command{2, now.direction, now.steps},
          disk_command{now.multiple, direction::clockwise, now.steps},
          disk_command{now.multiple, now.direction, 1},
          disk_command{now.multiple, now.direction, std::max<std::int64_t>(now.steps - 1, 1)}}) {
      const edit replace = [=](grid&, command_list& commands) { commands[i] = plainer; };
      edits.push_back(i == 0 ? as_turned(replace) : replace);
    }
  }
}

}  // namespace

std::vector<lazy_instance> disk_instance::shrinks(bool keep_work) const {
  std::vector<edit> edits;
  add_fewer_commands(*this, edits);
  add_cuts(*this, edits);
  if (!keep_work) {
    add_smaller_numbers(*this, edits);
    add_plainer_commands(*this, edits);
  }
  const auto self = std::static_pointer_cast<const disk_instance>(shared_from_this());
  std::vector<lazy_instance> smaller;
  smaller.reserve(edits.size());
  for (edit& change : edits) {
    smaller.emplace_back([self, change = std::move(change)] {
      grid numbers = self->numbers_;
      command_list commands = self->commands_;
      change(numbers, commands);
      return make_instance(std::move(numbers), std::move(commands));
    });
  }
  return smaller;
}

}  // namespace gyre::disks
