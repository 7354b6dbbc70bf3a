#include "problems/disks/model.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "problems/disks/erasers.hpp"

namespace gyre::disks {
namespace {

enum empty_form { when_it_adjusts = 1, after_every_command };
enum equal_form { equal_gains = 1, equal_loses };
enum moving_form {
  after_each_number = 1,
  running_total,
  after_each_disk,
  after_lowering,
  after_raising
};
enum erased_form { erased_is_zero = 1, erased_is_minus_one };
enum turn_form {
  disks_from_zero = 1,
  one_step,
  one_step_more,
  one_step_fewer,
  always_clockwise,
  always_counter_clockwise,
  all_from_x,
  never_turns,
  last_disk_stays,
  doubling_multiples,
  steps_modulo_four,
};
enum adjustment_form {
  lowers_then_raises = 1,
  rounds_mean,
  sum_one_more,
  sum_one_less,
  count_one_more,
  count_one_less,
  always_adjusts,
  never_adjusts,
  flag_never_reset,
  away_from_mean,
  only_lowers,
  only_raises,
  mean_is_zero,
  mean_is_infinite,
};

class simulation {
 public:
  simulation(grid numbers, const hypothesis& made)
      : board_(std::move(numbers)),
        made_(made),
        gone_(made[erased_adjusted] == erased_is_minus_one ? -1 : 0) {}

  /// Returns false if the program crashes. Fills in `record` if there is one.
  bool apply(const disk_command& command, command_record* record) {
    for (std::size_t row = 0; row < board_.rows; ++row) {
      const std::int64_t shift = shift_made(command, row);
      if (shift != 0) shift_row(board_.cells, row, board_.cols, shift);
      if (record != nullptr) record->shifts.push_back(shift);
    }
    if (record != nullptr) record->turned = state();

    const bool matched = erase_matches(board_, gone_, made_);
    const std::size_t style = made_[other_adjustment];
    flag_ = matched || (flag_ && style == flag_never_reset);
    const bool adjusts = style == always_adjusts || (!flag_ && style != never_adjusts);
    const exact_mean mean = current_mean();
    if (mean.count == 0 && made_[empty_mean] != 0 &&
        (adjusts || made_[empty_mean] == after_every_command)) {
      return false;
    }
    const bool adjusted = adjusts && mean.sum != 0;
    if (adjusted) adjust(mean);
    if (record != nullptr) {
      record->after = state();
      if (adjusted) record->mean = mean;
    }
    return true;
  }

  [[nodiscard]] exact_mean current_mean() const {
    exact_mean mean;
    for (const std::int64_t number : board_.cells) {
      if (number != gone_) mean.sum += number;
      if (number != gone_ || made_[mean_counts_erased] != 0) ++mean.count;
    }
    return mean;
  }

 private:
  [[nodiscard]] snapshot state() const {
    snapshot cells;
    for (const std::int64_t number : board_.cells) {
      cells.push_back(number == gone_ ? std::nullopt : std::optional{number});
    }
    return cells;
  }

  [[nodiscard]] std::int64_t shift_made(const disk_command& command, std::size_t row) const {
    const std::size_t form = made_[other_turn];
    const auto x = static_cast<std::size_t>(command.multiple);
    const std::size_t disk = form == disks_from_zero ? row : row + 1;
    bool turns = made_[only_disk_x] != 0 ? disk == x : disk % x == 0;
    if (form == all_from_x) turns = disk >= x;
    if (form == doubling_multiples) turns = turns && std::has_single_bit(disk / x);
    if (!turns || form == never_turns || (form == last_disk_stays && disk == board_.rows)) return 0;

    std::int64_t steps = form == one_step ? 1 : command.steps;
    steps += (form == one_step_more ? 1 : 0) - (form == one_step_fewer ? 1 : 0);
    if (form == steps_modulo_four) steps %= 4;
    bool clockwise = (command.direction == direction::clockwise) != (made_[wrong_direction] != 0);
    if (form == always_clockwise || form == always_counter_clockwise) {
      clockwise = form == always_clockwise;
    }
    return clockwise ? steps : -steps;
  }

  /// Negative, zero or positive as `number` is below, at or above the mean that the program uses.
  [[nodiscard]] std::int64_t compared(std::int64_t number, exact_mean mean) const {
    const auto is = [&](adjustment_form form) {
      return static_cast<int>(made_[other_adjustment] == form);
    };
    if (is(mean_is_zero) != 0) return number;
    if (is(mean_is_infinite) != 0) return -1;
    mean.sum += is(sum_one_more) - is(sum_one_less);
    mean.count += is(count_one_more) - is(count_one_less);
    if (mean.count <= 0) return 0;
    if (made_[integer_mean] != 0) return number - mean.sum / mean.count;
    if (made_[other_adjustment] == rounds_mean) {
      return number - (2 * mean.sum + mean.count) / (2 * mean.count);
    }
    return number * mean.count - mean.sum;
  }

  [[nodiscard]] std::int64_t change_of(std::int64_t number, exact_mean mean) const {
    if (number == gone_ && made_[erased_adjusted] == 0) return 0;
    const std::int64_t side = compared(number, mean);
    const std::size_t style = made_[other_adjustment];
    std::int64_t change = side > 0 ? -1 : 1;
    if (side == 0) change = std::array{0, 1, -1}[made_[equal_to_mean]];
    if (style == lowers_then_raises && side > 0 && compared(number - 1, mean) < 0) return 0;
    if ((style == only_lowers && change > 0) || (style == only_raises && change < 0)) return 0;
    return style == away_from_mean ? -change : change;
  }

  void adjust(exact_mean mean) {
    const std::size_t moving = made_[moving_mean];
    if (moving == after_lowering || moving == after_raising) {
      const std::int64_t first = moving == after_lowering ? -1 : 1;
      for (const std::int64_t change : {first, -first}) {
        for (std::int64_t& number : board_.cells) {
          if (change_of(number, mean) == change) number += change;
        }
        mean = current_mean();
      }
      return;
    }
    for (std::size_t cell = 0; cell < board_.cells.size(); ++cell) {
      const std::int64_t change = change_of(board_.cells[cell], mean);
      board_.cells[cell] += change;
      if (moving == running_total) mean.sum += change;
      if (moving == after_each_number ||
          (moving == after_each_disk && (cell + 1) % board_.cols == 0)) {
        mean = current_mean();
      }
    }
  }

  grid board_;
  const hypothesis& made_;
  std::int64_t gone_;  ///< what the program writes in an erased place
  bool flag_ = false;  ///< its "something was erased"
};

}  // namespace

std::span<const mistake> modelled_mistakes() {
  static constexpr std::array<mistake, 17> mistakes{{
      {"empty-mean", after_every_command},
      {"integer-mean"},
      {"equal-to-mean", equal_loses},
      {"moving-mean", after_raising},
      {"mean-counts-erased"},
      {"erased-adjusted", erased_is_minus_one},
      {"erased-match"},
      {"no-wrap", wrap_forms},
      {"radial-wrap", wrap_forms},
      {"erase-while-scanning", scanning_forms},
      {"wrong-direction"},
      {"only-disk-x"},
      {"assumes-square", 3, mistake::kind::regional},
      {"other-turn", steps_modulo_four, mistake::kind::rival},
      {"other-adjustment", mean_is_infinite, mistake::kind::rival},
      {"other-neighbours", neighbour_forms, mistake::kind::rival},
      {"search-style", search_forms, mistake::kind::style},
  }};
  return mistakes;
}

std::vector<command_record> model_run(const disk_instance& input, const hypothesis& made) {
  simulation program{input.numbers(), made};
  std::vector<command_record> records;
  for (const disk_command& command : input.commands()) {
    command_record record;
    if (!program.apply(command, &record)) break;
    records.push_back(std::move(record));
  }
  return records;
}

prediction disk_instance::predict(const hypothesis& made) const {
  const std::size_t sides = made[assumes_square];  // bit 0: wide boards; bit 1: tall boards
  const bool at_risk = ((sides & 1U) != 0 && numbers_.cols > numbers_.rows) ||
                       ((sides & 2U) != 0 && numbers_.rows > numbers_.cols);
  simulation program{numbers_, made};
  for (const disk_command& command : commands_) {
    if (!program.apply(command, nullptr)) return {prediction::kind::divides_by_zero, {}, at_risk};
  }
  return {prediction::kind::numbers, {program.current_mean().sum}, at_risk};
}

}  // namespace gyre::disks
