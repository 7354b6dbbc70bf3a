#include "support/naive.hpp"

#include <algorithm>
#include <stdexcept>

namespace naive {
namespace {

struct place {
  std::size_t row;
  std::size_t col;
};

/// The cells that a number visits, starting at the top left corner and going down.
std::vector<place> tour(std::size_t top, std::size_t bottom, std::size_t right) {
  std::vector<place> visited;
  place at{top, top};
  do {
    visited.push_back(at);
    if (at.col == top && at.row < bottom) {
      ++at.row;
    } else if (at.row == bottom && at.col < right) {
      ++at.col;
    } else if (at.col == right && at.row > top) {
      --at.row;
    } else {
      --at.col;
    }
  } while (at.row != top || at.col != top);
  return visited;
}

bool has_equal_neighbour(const matrix& disks, std::size_t i, std::size_t j) {
  const std::size_t m = disks[i].size();
  const std::int64_t own = disks[i][j];
  return own != 0 &&
         ((m > 1 && (disks[i][(j + 1) % m] == own || disks[i][(j + m - 1) % m] == own)) ||
          (i > 0 && disks[i - 1][j] == own) || (i + 1 < disks.size() && disks[i + 1][j] == own));
}

std::string printed(const matrix& grid) {
  std::string text;
  for (const auto& row : grid) {
    for (const std::int64_t number : row) text += std::to_string(number) + " ";
    text.back() = '\n';
  }
  return text;
}

void spin(std::vector<std::string>& gears, std::size_t gear, std::size_t from, bool clockwise) {
  if (gear > 0 && gear - 1 != from && gears[gear - 1][2] != gears[gear][6])
    spin(gears, gear - 1, gear, !clockwise);
  if (gear < 3 && gear + 1 != from && gears[gear + 1][6] != gears[gear][2])
    spin(gears, gear + 1, gear, !clockwise);
  gears[gear] = (gears[gear] + gears[gear]).substr(clockwise ? 7 : 1, 8);
}

int gear_score(std::istream& in) {
  std::vector<std::string> gears(4);
  std::size_t gear = 0;
  in >> gears[0] >> gears[1] >> gears[2] >> gears[3] >> gear;
  for (int d = 0; in >> gear >> d;) spin(gears, gear - 1, gear - 1, d == 1);
  return std::stoi(std::string{gears[3][0], gears[2][0], gears[1][0], gears[0][0]}, nullptr, 2);
}

void flip_or_slide(matrix& grid, int operation) {
  const std::size_t n = grid.size();
  const std::size_t m = grid[0].size();
  if (operation == 3 || operation == 4) {
    matrix transposed(m, std::vector<std::int64_t>(n));
    for (std::size_t i = 0; i < n * m; ++i) transposed[i % m][i / m] = grid[i / m][i % m];
    grid = transposed;
  }
  if (operation == 1 || operation == 4) std::reverse(grid.begin(), grid.end());
  for (auto& row : grid) {
    if (operation == 2 || operation == 3) std::reverse(row.begin(), row.end());
  }
  for (int times = operation == 5 ? 1 : operation == 6 ? 3 : 0; times > 0; --times) {
    for (std::size_t i = 0; i < n / 2; ++i) {
      for (std::size_t j = 0; j < m / 2; ++j) {
        std::swap(grid[i][j], grid[i][j + m / 2]);
        std::swap(grid[i][j], grid[i + n / 2][j + m / 2]);
        std::swap(grid[i][j], grid[i + n / 2][j]);
      }
    }
  }
}

struct square {
  std::size_t row;
  std::size_t col;
  std::size_t reach;
};

std::int64_t least_row_sum(const matrix& grid, const std::vector<square>& unused) {
  std::int64_t least = INT64_MAX;
  for (std::size_t row = 0; row < grid.size() && unused.empty(); ++row)
    least = std::min(least, sum({grid[row]}));
  for (std::size_t next = 0; next < unused.size(); ++next) {
    const auto [row, col, reach] = unused[next];
    const std::size_t side = 2 * reach + 1;
    matrix part(side, std::vector<std::int64_t>(side));
    for (std::size_t i = 0; i < side * side; ++i)
      part[i / side][i % side] = grid[row - 1 - reach + i / side][col - 1 - reach + i % side];
    part = rotate(part, -1);
    matrix turned = grid;
    for (std::size_t i = 0; i < side * side; ++i)
      turned[row - 1 - reach + i / side][col - 1 - reach + i % side] = part[i / side][i % side];
    std::vector<square> rest = unused;
    rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(next));
    least = std::min(least, least_row_sum(turned, rest));
  }
  return least;
}

}  // namespace

matrix rotate(const matrix& grid, std::int64_t steps) {
  matrix result = grid;
  for (std::size_t top = 0; 2 * top + 2 <= std::min(grid.size(), grid[0].size()); ++top) {
    const std::vector<place> path = tour(top, grid.size() - 1 - top, grid[0].size() - 1 - top);
    const auto ahead = static_cast<std::size_t>(steps % std::ssize(path) + std::ssize(path));
    for (std::size_t i = 0; i < path.size(); ++i) {
      const place to = path[(i + ahead) % path.size()];
      result[to.row][to.col] = grid[path[i].row][path[i].col];
    }
  }
  return result;
}

std::int64_t sum(const matrix& numbers) {
  std::int64_t total = 0;
  for (const auto& row : numbers) {
    for (const std::int64_t number : row) total += number;
  }
  return total;
}

step turn(matrix& disks, std::int64_t x, int d, std::int64_t k) {
  const std::size_t m = disks[0].size();
  const std::size_t by = static_cast<std::size_t>(k) % m;
  for (std::size_t i = 0; i < disks.size(); ++i) {
    if (static_cast<std::int64_t>(i + 1) % x != 0) continue;
    const auto old = disks[i];
    for (std::size_t j = 0; j < m; ++j) disks[i][(d == 0 ? j + by : j + m - by) % m] = old[j];
  }
  const matrix turned = disks;
  step done;
  std::int64_t count = 0;
  for (std::size_t i = 0; i < disks.size(); ++i) {
    for (std::size_t j = 0; j < m; ++j) {
      count += turned[i][j] != 0 ? 1 : 0;
      if (!has_equal_neighbour(turned, i, j)) continue;
      disks[i][j] = 0;
      ++done.erased;
    }
  }
  done.adjusted = done.erased == 0 && count > 0;
  const std::int64_t total = sum(disks);
  for (auto& disk : disks) {
    for (std::int64_t& number : disk) {
      if (done.adjusted && number != 0 && number * count != total)
        number += number * count > total ? -1 : 1;
    }
  }
  return done;
}

std::string solve(std::string_view id, const std::string& input) {
  if (const std::optional<std::string> answer = solve_family(id, input)) return *answer;
  if (const std::optional<std::string> answer = solve_function(id, input)) return *answer;
  std::istringstream in{input};
  if (id == "14891") return std::to_string(gear_score(in)) + "\n";
  std::size_t n = 0;
  std::size_t m = 0;
  std::int64_t third = 0;
  in >> n >> m >> third;
  matrix numbers(n, std::vector<std::int64_t>(m));
  for (auto& row : numbers) {
    for (std::int64_t& number : row) in >> number;
  }
  if (id == "17822") {
    int d = 0;
    for (std::int64_t x = 0, k = 0; in >> x >> d >> k;) turn(numbers, x, d, k);
    return std::to_string(sum(numbers)) + "\n";
  }
  if (id == "16935") {
    for (int operation = 0; in >> operation;) flip_or_slide(numbers, operation);
    return printed(numbers);
  }
  if (id == "17406") {
    std::vector<square> squares;
    for (square next{}; in >> next.row >> next.col >> next.reach;) squares.push_back(next);
    return std::to_string(least_row_sum(numbers, squares)) + "\n";
  }
  if (id != "16926" && id != "16927")
    throw std::invalid_argument("no naive solver for this problem");
  return printed(rotate(numbers, third));
}

}  // namespace naive
