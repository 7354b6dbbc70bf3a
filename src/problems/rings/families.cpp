#include <algorithm>
#include <array>
#include <numeric>
#include <tuple>

#include "problems/rings/instance.hpp"

namespace gyre::rings {
namespace {

struct shape {
  std::size_t rows;
  std::size_t cols;

  [[nodiscard]] std::int64_t lap(std::size_t depth = 0) const {
    return static_cast<std::int64_t>(ring::of(rows, cols, depth).length());
  }
};

/// The largest legal shape within `wanted` and the requested size.
shape fitted(shape wanted, std::size_t largest) {
  shape sides{std::min(wanted.rows, largest), std::min(wanted.cols, largest)};
  if (!is_legal_shape(sides.rows, sides.cols))
    --(sides.rows < sides.cols ? sides.rows : sides.cols);
  return sides;
}

shape growing_shape(case_request& request, std::size_t first, std::size_t last) {
  return fitted({request.growing_side(first, last), request.growing_side(first, last)}, max_side);
}

instance_ptr counting_case(shape sides, std::int64_t steps) {
  return make_instance(grid::counting(sides.rows, sides.cols), steps);
}

grid random_cells(shape sides, std::int64_t least, std::int64_t most, random_source& random) {
  grid cells = grid::filled(sides.rows, sides.cols, 0);
  for (std::int64_t& cell : cells.cells) cell = random.between(least, most);
  return cells;
}

struct tiny_case {
  shape sides;
  std::int64_t steps;
};

/// Every shape up to 8x8 with every R to just past one lap, smallest first.
const std::vector<tiny_case>& tiny_cases() {
  static const std::vector<tiny_case> cases = [] {
    std::vector<tiny_case> all;
    for (std::size_t rows = 2; rows <= 8; ++rows) {
      for (std::size_t cols = 2; cols <= 8; ++cols) {
        const shape sides{rows, cols};
        if (!is_legal_shape(rows, cols)) continue;
        for (std::int64_t steps = 1; steps <= sides.lap() + 4; ++steps)
          all.push_back({sides, steps});
      }
    }
    const auto order = [](const tiny_case& c) {
      return std::tuple{c.sides.rows * c.sides.cols, c.steps, c.sides.rows};
    };
    std::sort(all.begin(), all.end(), [&](auto& a, auto& b) { return order(a) < order(b); });
    return all;
  }();
  return cases;
}

instance_ptr tiny(case_request& request, std::int64_t /*max_steps*/) {
  const tiny_case chosen = tiny_cases()[request.index];
  return counting_case(fitted(chosen.sides, request.max_side), chosen.steps);
}

instance_ptr many_steps(case_request& request, std::int64_t max_steps) {
  if (request.index == 0) return counting_case({2, 2}, max_steps);
  const shape sides = growing_shape(request, 6, 12);
  const std::int64_t least = request.random.one_in(2) ? max_steps - 30 : max_steps / 100;
  return counting_case(sides, request.random.between(least, max_steps));
}

instance_ptr laps(case_request& request, std::int64_t max_steps) {
  const shape sides = growing_shape(request, 6, 20);
  random_source& random = request.random;
  const std::size_t rings = detail::ring_count(sides.rows, sides.cols);
  std::int64_t period = sides.lap(random.below(rings));
  if (random.one_in(4)) period = std::lcm(period, sides.lap(random.below(rings)));
  if (random.one_in(4)) period /= 2;
  const std::int64_t most_laps = std::max<std::int64_t>(max_steps / period, 1);
  const std::int64_t whole = period * random.between(1, random.one_in(5) ? most_laps : 3);
  return counting_case(sides,
                       std::clamp<std::int64_t>(whole + random.between(-1, 1), 1, max_steps));
}

instance_ptr values(case_request& request, std::int64_t /*max_steps*/) {
  const shape sides = growing_shape(request, 4, 10);
  random_source& random = request.random;
  grid cells = random_cells(sides, 1, random.pick<std::int64_t>({1, 2, 3, 9}), random);
  const std::size_t style = random.below(4);
  for (std::int64_t& cell : cells.cells) {
    if (style == 1) cell = max_cell + 1 - cell;
    if (style == 2) cell = random.pick<std::int64_t>({1, 2, 128, 65536, max_cell - 1, max_cell});
    if (style != 3) continue;
    for (std::size_t zeros = random.below(8); zeros > 0; --zeros) cell *= 10;
  }
  return make_instance(std::move(cells), random.between(1, 2 * sides.lap()));
}

instance_ptr uniform(case_request& request, std::int64_t max_steps) {
  const shape sides = growing_shape(request, 6, 24);
  const std::int64_t most = request.random.one_in(4) ? max_steps : 2 * sides.lap();
  const std::int64_t steps = request.random.between(1, most);
  return make_instance(random_cells(sides, 1, max_cell, request.random), steps);
}

instance_ptr thin(case_request& request, std::int64_t /*max_steps*/) {
  shape sides{request.random.pick<std::size_t>({2, 2, 4, 6}), request.growing_side(30, max_side)};
  if (request.random.one_in(2)) std::swap(sides.rows, sides.cols);
  return counting_case(fitted(sides, request.max_side), request.random.between(1, 40));
}

instance_ptr many_rings(case_request& request, std::int64_t /*max_steps*/) {
  const std::size_t least = 20 + 4 * request.index;
  const shape sides{least + request.random.below(9), least + request.random.below(9)};
  return counting_case(fitted(sides, request.max_side), request.random.between(1, 12));
}

constexpr std::array<shape, 12> bound_shapes{{{2, 2},
                                              {2, 3},
                                              {3, 2},
                                              {4, 4},
                                              {2, max_side - 1},
                                              {max_side - 1, 2},
                                              {2, max_side},
                                              {max_side, 2},
                                              {4, max_side - 1},
                                              {max_side - 1, 4},
                                              {4, max_side},
                                              {max_side, 4}}};

instance_ptr bounds(case_request& request, std::int64_t max_steps) {
  const shape sides = fitted(bound_shapes[request.index / 8], request.max_side);
  const std::array<std::int64_t, 4> steps{1, 2, max_steps - 1, max_steps};
  const std::int64_t least = request.index / 4 % 2 == 0 ? 1 : max_cell - 1;
  return make_instance(random_cells(sides, least, least + 1, request.random),
                       steps[request.index % 4]);
}

/// The R near the limit that costs most when each ring takes R mod its length single steps.
std::int64_t slowest_steps(shape sides, std::int64_t max_steps) {
  std::pair<std::int64_t, std::int64_t> slowest{0, max_steps};
  for (std::int64_t steps = max_steps; steps > std::max<std::int64_t>(max_steps - 2000, 0);
       --steps) {
    std::int64_t work = 0;
    for (std::size_t depth = 0; depth < detail::ring_count(sides.rows, sides.cols); ++depth) {
      work += steps % sides.lap(depth) * sides.lap(depth);
    }
    slowest = std::max(slowest, {work, steps});
  }
  return slowest.second;
}

instance_ptr largest(case_request& request, std::int64_t max_steps) {
  constexpr std::array<shape, 5> shapes{{{max_side, max_side},
                                         {max_side - 2, max_side - 1},
                                         {max_side - 1, max_side - 2},
                                         {max_side, max_side},
                                         {max_side, max_side}}};
  const shape sides = fitted(shapes[request.index], request.max_side);
  const std::array<std::int64_t, 5> steps{max_steps, 1, 2, slowest_steps(sides, max_steps), 3};
  const std::int64_t least = request.index == 4 ? max_cell : 1;
  return make_instance(random_cells(sides, least, max_cell, request.random), steps[request.index]);
}

}  // namespace

std::vector<family> make_families(std::int64_t max_steps) {
  const auto limited = [max_steps](auto make) {
    return [=](case_request& request) { return make(request, max_steps); };
  };
  return {
      {"tiny", tiny_cases().size(), limited(tiny), family::kind::systematic},
      {"many-steps", 100, limited(many_steps)},
      {"laps", 900, limited(laps)},
      {"values", 500, limited(values)},
      {"random", 800, limited(uniform)},
      {"thin", 100, limited(thin)},
      {"many-rings", 28, limited(many_rings)},
      {"bounds", bound_shapes.size() * 8, limited(bounds)},
      {"largest", 5, limited(largest), family::kind::heavy},
  };
}

instance_ptr make_probe(random_source& random) {
  // Squares are common, as they alone say anything about a program that mixes up N and M.
  const std::size_t rows = 2 + random.below(8);
  const auto even = random.pick<std::size_t>({2, 4, 4, 6, 6, 8});
  const shape sides =
      random.one_in(3) ? shape{even, even} : fitted({rows, 2 + random.below(8)}, max_side);
  const auto most =
      random.pick<std::int64_t>({1, 3, sides.lap(), 3 * sides.lap(), 3 * sides.lap()});
  grid cells = grid::counting(sides.rows, sides.cols);
  // Other numbers make a repeated shape a fresh input.
  if (!random.one_in(4)) random.shuffle(cells.cells);
  return make_instance(std::move(cells), random.between(1, most));
}

}  // namespace gyre::rings
