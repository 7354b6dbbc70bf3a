// Baekjoon 17144: dust spreads to its neighbours, and then two loops of wind carry it to a
// purifier.
#include "packs/rotation/rules.hpp"

#include <algorithm>

#include "packs/rotation/neighbours.hpp"
#include "packs/rotation/ring_turn.hpp"

namespace gyre::dust {
namespace {

constexpr std::int64_t purifier = -1;

enum scan_form { every_cell = 1, dusty_at_first, spreading_at_first };

constexpr std::array mistakes{
    mistake{"purifier-counted"},
    mistake{"spread-threshold"},
    mistake{"spread-into-purifier"},
    mistake{"spread-while-scanning", spreading_at_first},
    mistake{"wrong-direction", 3},  // the upper loop, the lower, or both
    mistake{"loop-ends-early",
            6},  // the same, twice: the cell left out is cleared, or keeps its dust
    rival("outlet-not-cleared", 3),
    rival("spread-off-the-grid"),
    rival("wind-first"),
    rival("second-too-few"),
    rival("second-too-many"),
    rival("adds-two"),
};
using made_list = mistakes_made<mistakes>;

/// The row of the purifier's upper half; past the last row if there is none.
std::size_t upper_row(const grid& room) {
  std::size_t row = 0;
  while (row < room.rows && room.at(row, 0) != purifier) ++row;
  return row;
}

void place_purifier(grid& room) {
  std::size_t upper = upper_row(room);
  if (upper < 2 || upper + 4 > room.rows)
    upper = 2 + static_cast<std::size_t>(std::abs(room.sum())) % (room.rows - 5);
  std::replace(room.cells.begin(), room.cells.end(), purifier, std::int64_t{0});
  room.at(upper, 0) = room.at(upper + 1, 0) = purifier;
}

std::optional<board_rule::breach> check_purifier(const grid& room) {
  const std::size_t upper = upper_row(room);
  for (std::size_t cell = 0; cell < room.cells.size(); ++cell) {
    const std::size_t row = cell / room.cols;
    if ((room.cells[cell] == purifier) != (cell % room.cols == 0 && row - upper < 2))
      return {{row, message{"dust.stray", {{"row", row + 1}, {"column", cell % room.cols + 1}}}}};
  }
  if (upper >= 2 && upper + 4 <= room.rows) return std::nullopt;
  return {{upper % room.rows, message{"dust.misplaced", {{"last", room.rows - 2}}}}};
}

constexpr board_rule purifier_rule{check_purifier, place_purifier, R"(static long long upper = -9;
if (the_A == -1 && upper < 0) upper = row;
require((the_A == -1) == (col == 0 && row - upper < 2), "the purifier is two cells of column 1");
require(row + 1 < the_R || (upper >= 2 && upper + 4 <= the_R), "the purifier is out of place");)"};

/// The least dust that spreads.
std::int64_t least_spread(made_list made) { return made("spread-threshold") ? 6 : 5; }

/// The least dust with which a cell must begin the second, to be looked at.
std::int64_t least_at_first(made_list made) {
  return std::array{0, 0, 1, 5}[made.form("spread-while-scanning")];
}

void spread(grid& room, made_list made) {
  const grid before = room;
  const std::size_t scan = made.form("spread-while-scanning");
  for (std::size_t cell = 0; cell < room.cells.size(); ++cell) {
    const std::int64_t amount = (scan == 0 ? before : room).cells[cell];
    if (amount < least_spread(made) || before.cells[cell] < least_at_first(made)) continue;
    std::int64_t shares = 0;
    for_neighbours(room, cell, [&](std::size_t next) {
      const bool is_open = before.cells[next] != purifier;
      if (is_open) room.cells[next] += amount / 5;
      if (is_open || made("spread-into-purifier")) ++shares;
    });
    room.cells[cell] -= amount / 5 * (made("spread-off-the-grid") ? 4 : shares);
  }
}

void record_spread(const grid& room, std::int64_t second, made_list made, recorder& frames) {
  const char* const id = made("spread-while-scanning") ? "dust.frame.spread-in-turn"
                         : made("spread-threshold")    ? "dust.frame.spread-from"
                                                       : "dust.frame.spread";
  frame& now = frames.add(room, "dust.phase.spread",
                          message{id, {{"number", second}, {"least", least_spread(made)}}});
  if (least_at_first(made) > 0)
    now.details.push_back(message{"dust.frame.passed-over", {{"least", least_at_first(made)}}});
  made.describe("dust", {"spread-into-purifier", "spread-off-the-grid", "wind-first"}, now.details);
}

bool blows_clockwise(bool is_upper, made_list made) {
  return is_upper == ((made.form("wrong-direction") & (is_upper ? 1U : 2U)) != 0);
}

/// Returns the loop's cells, from the purifier on along the wind, and where each one's dust came
/// from.
std::array<cell_list, 2> blow(grid& room, bool is_upper, made_list made) {
  const auto here = [&](std::size_t form) { return (form & (is_upper ? 1U : 2U)) != 0; };
  const std::size_t top = is_upper ? 0 : upper_row(room) + 1;
  const ring loop = ring::of(is_upper ? upper_row(room) + 1 : room.rows - top, room.cols, 0);
  cell_list cells = cells_of(loop, room.cols, top * room.cols);
  if (is_upper) std::rotate(cells.data(), &cells[loop.bottom_left()], cells.data() + cells.size());
  if (!blows_clockwise(is_upper, made)) std::reverse(cells.begin() + 1, cells.end());

  // Air leaves the purifier clean, so it and the cell after it take nothing from upwind.
  cell_list order = first_cells(cells.size());
  for (std::size_t i = 2; i < order.size(); ++i) order[i] = i - 1;
  const std::size_t early = made.form("loop-ends-early");
  const bool ends_early = early != 0 && here((early - 1) % 3 + 1);
  if (ends_early) order.back() = order.size() - 1;
  cell_list sources = turn_cells(room, cells, order);
  if (!here(made.form("outlet-not-cleared"))) room.cells[cells[1]] = 0;
  if (ends_early && early <= 3) room.cells[cells.back()] = 0;
  return {std::move(cells), std::move(sources)};
}

prediction run(const instance& input, const hypothesis& forms, recorder& frames) {
  const made_list made{forms};
  grid room = board_of(input);
  const cell_list machine{upper_row(room) * room.cols, (upper_row(room) + 1) * room.cols};
  if (frames)
    frames.start(track_layout::grid, room, opening(input)).details.emplace_back("dust.frame.key");
  const auto total = [&] { return room.sum() - 2 * purifier; };
  const std::int64_t seconds =
      input["T"].front() + (made("second-too-many") ? 1 : 0) - (made("second-too-few") ? 1 : 0);
  for (std::int64_t second = 1; second <= seconds; ++second) {
    const bool recorded = frames.begin_step(room);
    const auto spread_now = [&] {
      spread(room, made);
      if (recorded) record_spread(room, second, made, frames);
    };
    if (!made("wind-first")) spread_now();
    const std::int64_t before = total();
    const std::array loops{blow(room, true, made), blow(room, false, made)};
    if (recorded) {
      frame& now = frames.add(room, "dust.phase.wind",
                              message{"dust.frame.wind",
                                      {{"number", second},
                                       {"upper", way_of(blows_clockwise(true, made) ? 1 : -1)},
                                       {"lower", way_of(blows_clockwise(false, made) ? 1 : -1)},
                                       {"before", before},
                                       {"after", total()}}});
      made.describe("dust", {"loop-ends-early", "outlet-not-cleared"}, now.details);
      show_turn(now, loops[0][0], loops[0][1], 1);
      show_turn(now, loops[1][0], loops[1][1], 2);
    }
    if (made("wind-first")) spread_now();
  }
  const std::int64_t answer =
      total() + (made("purifier-counted") ? 2 * purifier : 0) + (made("adds-two") ? 2 : 0);
  frames.end(room, answer == total() ? "dust.frame.total" : "dust.frame.own-total",
             {total(), answer});
  if (frames) {
    made.describe("dust", {"purifier-counted", "adds-two", "second-too-few", "second-too-many"},
                  frames.trace.frames.back().details);
    for (frame& one : frames.trace.frames) one.starred = machine;
  }
  return {{answer}};
}

/// Only the total is printed, so the dust needs some seconds to reach the purifier.
input::recipe dusty(std::int64_t side, random_source& random) {
  const auto most = random.pick<std::int64_t>({6, 12, 60, 1000});
  return {.side = {0, side},
          .board = random.pick(
              {input::flavour::uniform, input::flavour::uniform, input::flavour::sparse}),
          .narrowed = {{"A", {0, most}}, {"T", {1, random.pick<std::int64_t>({1, 3, 8})}}}};
}

std::vector<family> aimed_families(const problem& /*owner*/) {
  const auto laps = [](case_request& /*asked*/) {
    return input::recipe{.side = {0, 12}, .narrowed = {{"T", {20, 60}}}};
  };
  return {
      generated_family("dusty", 600, [](case_request& asked) { return dusty(9, asked.random); }),
      generated_family("laps", 30, laps)};
}

}  // namespace

extern const gyre::rules rules{.topic = "dust",
                               .run = run,
                               .mistakes = mistakes,
                               .constraint = &purifier_rule,
                               .work = cells_times_commands,
                               .families = aimed_families,
                               .probe = [](const problem& owner, random_source& random) {
                                 return owner.generated(dusty(8, random), random);
                               }};

}  // namespace gyre::dust
