#include <algorithm>

#include "problems/rings/model.hpp"

namespace gyre::rings {
namespace {

frame frame_of(const grid& cells, message caption) {
  return {{cells.cells.begin(), cells.cells.end()}, std::move(caption)};
}

}  // namespace

trace ring_instance::trace(const trace_options& options) const {
  const std::size_t steps_shown = options.single_steps ? most_single_steps(cells_.cells.size()) : 0;
  check_drawable(cells_.cells.size(), 2 + steps_shown);
  const std::vector<ring> rings = rings_of(cells_);
  gyre::trace result{track_layout::rectangles, cells_.rows, cells_.cols, {}, {}, {}};
  for (const ring ring : rings) {
    cell_list& track = result.tracks.emplace_back();
    for (std::size_t i = 0; i < ring.length(); ++i) {
      track.push_back(ring.position(i).row * cells_.cols + ring.position(i).col);
    }
  }

  const std::int64_t sign = steps_ < 0 ? -1 : 1;
  const message way{steps_ < 0 ? "common.clockwise" : "common.counter-clockwise"};
  const auto magnitude = [](std::int64_t steps) {
    return steps < 0 ? 0 - static_cast<std::uint64_t>(steps) : static_cast<std::uint64_t>(steps);
  };
  const auto add_turn = [&](std::int64_t done, std::int64_t more, const char* caption) {
    frame& turn = result.frames.emplace_back(frame_of(
        turned(done + more),
        message{caption,
                {{"step", magnitude(done + more)}, {"steps", magnitude(more)}, {"way", way}}}));
    turn.step = result.frames.size() - 1;
    for (const ring ring : rings) {
      turn.shifts.push_back(-sign * static_cast<std::int64_t>(magnitude(more) % ring.length()));
    }
  };

  frame& input = result.frames.emplace_back(frame_of(
      cells_, message{"rings.frame.input", {{"input", describe()}, {"rings", rings.size()}}}));
  for (const ring ring : rings) {
    if (options.track && *options.track != ring.depth) continue;
    input.details.push_back(message{"rings.frame.ring",
                                    {{"number", ring.depth + 1},
                                     {"length", ring.length()},
                                     {"steps", magnitude(steps_)},
                                     {"places", magnitude(steps_) % ring.length()},
                                     {"way", way}}});
  }
  if (std::min(cells_.rows, cells_.cols) % 2 == 1) input.details.emplace_back("rings.frame.middle");

  std::int64_t done = 0;
  for (; done != steps_ && magnitude(done) < steps_shown; done += sign) {
    add_turn(done, sign, "rings.frame.step");
  }
  if (done == 0) add_turn(0, steps_, "rings.frame.turn");
  if (done != 0 && done != steps_) add_turn(done, steps_ - done, "rings.frame.rest");
  return result;
}

trace ring_instance::mistaken_trace(const hypothesis& made) const {
  gyre::trace result = trace({});
  result.frames.front().details.clear();
  prediction predicted = predict(made);
  if (predicted.kind != prediction::kind::numbers) {
    result.frames.pop_back();
    return result;
  }
  frame& last = result.frames.back();
  last.cells = {predicted.numbers.begin(), predicted.numbers.end()};
  last.caption = message{"rings.frame.mistaken"};
  for (const ring ring : rings_of(cells_)) {
    const auto places =
        static_cast<std::int64_t>(ring.reduce(plan_ring(cells_, steps_, ring.depth, made).steps));
    last.shifts[ring.depth] = made[wrong_direction] != 0 ? places : -places;
  }
  return result;
}

}  // namespace gyre::rings
