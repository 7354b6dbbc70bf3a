// Baekjoon 14891: a gear turns one tooth, and with it each neighbour whose touching tooth differs.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "problems/explanation.hpp"
#include "problems/problem.hpp"

namespace gyre::gears {
namespace {

constexpr std::size_t teeth = 8;
constexpr std::size_t right_tooth = 2;
constexpr std::size_t left_tooth = 6;

/// A form of `turn-while-checking`, less one, is the set of gears that are compared in time.
enum in_time_bits : std::size_t {
  chosen_with_left = 1,
  others_on_left = 2,
  chosen_with_right = 4,
  others_on_right = 8
};

/// A form of `shared-direction`, less one, is a set of these.
enum shared_bits : std::size_t {
  right_side_first = 1,
  chosen_takes_it = 2,
  flips_before_check = 4
};

/// A form of `no-chain-stop`, less one, is one of these for each side, as two digits in base 5.
enum beyond { by_distance, flips_when_turning, clockwise_after_still, counter_after_still, stops };

enum twice_form { always = 1, if_both_sides_turn, if_inner_gear };

constexpr std::array mistakes{
    mistake{"turn-while-checking", 15},
    mistake{"shared-direction", 8},
    mistake{"no-chain-stop", 24},
    mistake{"turned-twice", if_inner_gear},
    mistake{"wrong-direction"},
    regional("negative-offset", 3),  // past a lap clockwise, counter-clockwise, or either
    rival("equal-teeth-engage"),
    rival("teeth-swapped"),
    rival("teeth-from-one"),
    rival("same-direction"),
    rival("neighbours-only"),
    rival("never-left"),
    rival("never-right"),
    rival("first-gear-unreached"),
    rival("last-gear-unreached"),
    rival("score-by-number"),
    rival("score-counts"),
    rival("score-reversed"),
    rival("score-of-zeros"),
};
using made_list = mistakes_made<mistakes>;

/// What one command makes each gear do, worked out as a program that follows `made` does.
class chain {
 public:
  chain(const grid& gears, std::size_t chosen, std::int64_t direction, made_list made)
      : shifts(gears.rows), gears_(gears), chosen_(chosen), made_(made), direction_(direction) {
    const std::size_t shared = made("shared-direction") ? made.form("shared-direction") - 1 : 0;
    shifts[chosen] = direction;
    const bool right_first = (shared & right_side_first) != 0;
    const bool first_turned = sweep(right_first, (shared & flips_before_check) != 0);
    if (!made("shared-direction")) direction_ = direction;
    const bool second_turned = sweep(!right_first, (shared & flips_before_check) != 0);
    if ((shared & chosen_takes_it) != 0) shifts[chosen] = direction_;
    const std::array twice{false, true, first_turned && second_turned,
                           chosen > 0 && chosen + 1 < gears.rows};
    if (twice[made.form("turned-twice")]) shifts[chosen] *= 2;
  }

  std::vector<std::int64_t> shifts;
  std::vector<cell_pair> links;  ///< the teeth that it found to engage

 private:
  /// Returns whether any gear on that side turns.
  bool sweep(bool rightwards, bool flips_early) {
    if (rightwards ? made_("never-right") : made_("never-left")) return false;
    const std::size_t sides = made_("no-chain-stop") ? made_.form("no-chain-stop") - 1 : 24;
    const auto after_still = static_cast<beyond>(rightwards ? sides % 5 : sides / 5);
    const std::size_t links_before = links.size();
    const std::size_t first = made_("first-gear-unreached") ? 1 : 0;
    const std::size_t end = gears_.rows - (made_("last-gear-unreached") ? 1 : 0);
    for (std::size_t from = chosen_; rightwards ? from + 1 < end : from > first;) {
      const std::size_t to = rightwards ? from + 1 : from - 1;
      const cell_pair touching{tooth(from, rightwards, has_turned(from, rightwards)),
                               tooth(to, !rightwards, false)};
      const bool engages =
          (gears_.cells[touching[0]] != gears_.cells[touching[1]]) != made_("equal-teeth-engage");
      if (engages || flips_early || after_still == by_distance)
        direction_ = made_("same-direction") ? direction_ : -direction_;
      if (shifts[from] == 0 && after_still == clockwise_after_still) direction_ = 1;
      if (shifts[from] == 0 && after_still == counter_after_still) direction_ = -1;
      if (engages) {
        shifts[to] = direction_;
        links.push_back({std::min(touching[0], touching[1]), std::max(touching[0], touching[1])});
      }
      if ((!engages && after_still == stops) || made_("neighbours-only")) break;
      from = to;
    }
    return links.size() > links_before;
  }

  [[nodiscard]] bool has_turned(std::size_t gear, bool rightwards) const {
    const std::size_t bit = gear == chosen_ ? (rightwards ? chosen_with_right : chosen_with_left)
                                            : (rightwards ? others_on_right : others_on_left);
    return made_("turn-while-checking") && ((made_.form("turn-while-checking") - 1) & bit) == 0;
  }

  /// The cell, on the board before the command, of the tooth that faces that way.
  [[nodiscard]] std::size_t tooth(std::size_t gear, bool on_right, bool turned) const {
    std::size_t place = on_right != made_("teeth-swapped") ? right_tooth : left_tooth;
    if (made_("teeth-from-one")) ++place;
    return gear * teeth +
           (place + teeth - static_cast<std::size_t>(turned ? shifts[gear] : 0)) % teeth;
  }

  const grid& gears_;
  std::size_t chosen_;
  made_list made_;
  std::int64_t direction_;
};

std::int64_t score(const grid& gears, made_list made) {
  std::int64_t total = 0;
  for (std::size_t gear = 0; gear < gears.rows; ++gear) {
    std::int64_t weight = std::int64_t{1}
                          << (made("score-reversed") ? gears.rows - 1 - gear : gear);
    if (made("score-by-number")) weight = static_cast<std::int64_t>(gear) + 1;
    if ((gears.at(gear, 0) == 1) != made("score-of-zeros"))
      total += made("score-counts") ? 1 : weight;
  }
  return total;
}

/// Two frames: the teeth that engage, and then the turn.
void record(grid gears, const chain& moved, const std::vector<argument>& command,
            recorder& frames) {
  frame& met = frames.add(gears, "gears.phase.compare", message{"gears.frame.command", command});
  met.links = moved.links;
  std::sort(met.links.begin(), met.links.end());
  for (const auto& [left, right] : met.links) {
    met.details.push_back(message{"gears.frame.engage",
                                  {{"left", left / teeth + 1},
                                   {"right", right / teeth + 1},
                                   {"one", gears.cells[left]},
                                   {"other", gears.cells[right]}}});
  }
  if (met.links.empty()) met.details.emplace_back("gears.frame.alone");

  std::vector<std::size_t> turning;
  for (std::size_t gear = 0; gear < gears.rows; ++gear) {
    gears.turn_row(gear, moved.shifts[gear]);
    if (moved.shifts[gear] != 0) turning.push_back(gear + 1);
  }
  frame& turned =
      frames.add(gears, "phase.turn",
                 message{turning.size() == 1 ? "gears.frame.turn-one" : "gears.frame.turn-many",
                         {{"gears", fmt::format("{}", fmt::join(turning, ", "))}}});
  turned.shifts = moved.shifts;
  turned.facts = command;
}

prediction run(const instance& input, const hypothesis& forms, recorder& frames) {
  const made_list made{forms};
  grid gears = input.board();
  if (frames)
    frames.start(track_layout::wheels, gears,
                 message{"frame.input", {{"input", input.describe()}}});
  const std::span chosen = input["g"];
  const std::span directions = input["d"];
  std::vector<std::int64_t> offsets(gears.rows);
  std::size_t laps = 0;  // as the forms of `negative-offset`
  for (std::size_t i = 0; i < chosen.size(); ++i) {
    const std::int64_t direction = made("wrong-direction") ? -directions[i] : directions[i];
    const chain moved{gears, static_cast<std::size_t>(chosen[i] - 1), direction, made};
    if (frames.begin_step(gears)) {
      record(
          gears, moved,
          {{"number", i + 1}, {"g", chosen[i]}, {"d", directions[i]}, {"way", way_of(direction)}},
          frames);
    }
    for (std::size_t gear = 0; gear < gears.rows; ++gear) {
      gears.turn_row(gear, moved.shifts[gear]);
      offsets[gear] += moved.shifts[gear];
      if (std::abs(offsets[gear]) > std::int64_t{teeth}) laps |= offsets[gear] > 0 ? 1U : 2U;
    }
  }
  frames.end(gears);
  const std::int64_t total = score(gears, made);
  if (frames)
    frames.trace.frames.back().details.push_back(message{"gears.frame.score", {{"score", total}}});
  return {{total}, 1, (laps & made.form("negative-offset")) != 0};
}

/// Random teeth engage half the time, so these are set to engage; and since a score shows one
/// tooth in eight, some runs are long and go one way.
instance_ptr engaged(const problem& owner, std::size_t count, bool one_way, random_source& random) {
  grid gears = grid::filled(4, teeth, 0);
  for (std::int64_t& tooth : gears.cells) tooth = random.between(0, 1);
  for (std::size_t gear = 1; gear < gears.rows; ++gear) {
    if (!random.one_in(4)) gears.at(gear, left_tooth) = 1 - gears.at(gear - 1, right_tooth);
  }
  std::vector<std::vector<std::int64_t>> commands(2);
  for (std::size_t i = 0; i < count; ++i) {
    const bool repeats = one_way && i > 0 && !random.one_in(12);
    commands[0].push_back(repeats ? commands[0].front() : random.between(1, 4));
    commands[1].push_back(repeats ? commands[1].front() : random.pick({-1, 1}));
  }
  return owner.make(gears, std::move(commands));
}

std::vector<family> aimed_families(const problem& /*owner*/) {
  return {{"chains", 600,
           [](case_request& asked) {
             return engaged(asked.owner, 1 + asked.index / 100, false, asked.random);
           }},
          {"one-way", 200, [](case_request& asked) {
             return engaged(asked.owner, 8 + asked.index * 92 / 199, true, asked.random);
           }}};
}

instance_ptr probe(const problem& owner, random_source& random) {
  const bool one_way = random.one_in(6);
  return engaged(owner, one_way ? 6 + random.below(16) : 1 + random.below(3), one_way, random);
}

}  // namespace

extern const gyre::rules rules{.topic = "gears",
                               .run = run,
                               .mistakes = mistakes,
                               .families = aimed_families,
                               .probe = probe,
                               .examine = first_wrong_command};

}  // namespace gyre::gears
