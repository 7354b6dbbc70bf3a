// The rules of the problems whose solutions are functions. Shares no code with the engine.
#include <algorithm>
#include <deque>
#include <nlohmann/json.hpp>
#include <optional>
#include <string_view>
#include <utility>

#include "support/naive.hpp"

namespace naive {
namespace {

template <class Value>
Value next_argument(std::istream& in) {
  std::string line;
  std::getline(in, line);
  return nlohmann::json::parse(line).get<Value>();
}

template <class Value>
std::string json_line(const Value& value) {
  return nlohmann::json(value).dump() + "\n";
}

/// Moves a rectangle's border one place clockwise, and gives the least number on it.
std::int64_t push_border(matrix& grid, std::size_t top, std::size_t left, std::size_t bottom,
                         std::size_t right) {
  std::int64_t carried = grid[top][left];
  std::int64_t least = carried;
  const auto visit = [&](std::size_t i, std::size_t j) {
    std::swap(carried, grid[i][j]);
    least = std::min(least, carried);
  };
  for (std::size_t j = left; j < right; ++j) visit(top, j + 1);
  for (std::size_t i = top; i < bottom; ++i) visit(i + 1, right);
  for (std::size_t j = right; j > left; --j) visit(bottom, j - 1);
  for (std::size_t i = bottom; i > top; --i) visit(i - 1, left);
  return least;
}

std::string answer_lc1914(std::istream& in) {
  const auto grid = next_argument<matrix>(in);
  return json_line(rotate(grid, next_argument<std::int64_t>(in)));
}

std::string answer_lc48(std::istream& in) {
  const auto grid = next_argument<matrix>(in);
  matrix turned = grid;
  for (std::size_t i = 0; i < grid.size(); ++i) {
    for (std::size_t j = 0; j < grid.size(); ++j) turned[j][grid.size() - 1 - i] = grid[i][j];
  }
  return json_line(turned);
}

std::string answer_pg77485(std::istream& in) {
  const auto rows = next_argument<std::size_t>(in);
  const auto cols = next_argument<std::size_t>(in);
  const auto queries = next_argument<std::vector<std::vector<std::size_t>>>(in);
  matrix grid(rows, std::vector<std::int64_t>(cols));
  std::int64_t last = 0;
  for (auto& row : grid) {
    for (std::int64_t& number : row) number = ++last;
  }
  std::vector<std::int64_t> minima;
  minima.reserve(queries.size());
  for (const auto& query : queries)
    minima.push_back(push_border(grid, query[0] - 1, query[1] - 1, query[2] - 1, query[3] - 1));
  return json_line(minima);
}

matrix operated_stepwise(matrix grid, const std::vector<std::string>& operations) {
  for (const std::string& operation : operations) {
    if (operation == "Rotate") {
      push_border(grid, 0, 0, grid.size() - 1, grid[0].size() - 1);
    } else {
      std::rotate(grid.begin(), grid.end() - 1, grid.end());
    }
  }
  return grid;
}

/// The same, with the first column, the last column and each row's middle kept apart.
matrix operated_in_pieces(matrix grid, const std::vector<std::string>& operations) {
  using piece = std::deque<std::int64_t>;
  piece left;
  piece right;
  std::vector<piece> middles;
  std::deque<std::size_t> order;  // Which middle each row has.
  for (const auto& row : grid) {
    left.push_back(row.front());
    right.push_back(row.back());
    order.push_back(middles.size());
    middles.emplace_back(row.begin() + 1, row.end() - 1);
  }
  const auto last_to_front = [](auto& from, auto& to) {
    const auto moved = from.back();
    from.pop_back();
    to.push_front(moved);
  };
  for (const std::string& operation : operations) {
    if (operation == "Rotate") {
      piece& top = middles[order.front()];
      piece& bottom = middles[order.back()];
      top.push_front(left.front());
      left.pop_front();
      last_to_front(top, right);
      bottom.push_back(right.back());
      right.pop_back();
      left.push_back(bottom.front());
      bottom.pop_front();
    } else {
      last_to_front(left, left);
      last_to_front(order, order);
      last_to_front(right, right);
    }
  }
  for (std::size_t i = 0; i < grid.size(); ++i) {
    grid[i].front() = left[i];
    std::copy(middles[order[i]].begin(), middles[order[i]].end(), grid[i].begin() + 1);
    grid[i].back() = right[i];
  }
  return grid;
}

std::string answer_pg118670(std::istream& in) {
  const auto grid = next_argument<matrix>(in);
  const auto operations = next_argument<std::vector<std::string>>(in);
  const bool slow = (grid.size() + grid[0].size()) * operations.size() > 1'000'000;
  return json_line(slow ? operated_in_pieces(grid, operations)
                        : operated_stepwise(grid, operations));
}

}  // namespace

std::optional<std::string> solve_function(std::string_view id, const std::string& input) {
  std::istringstream in{input};
  if (id == "lc1914") return answer_lc1914(in);
  if (id == "lc48") return answer_lc48(in);
  if (id == "pg77485") return answer_pg77485(in);
  if (id == "pg118670") return answer_pg118670(in);
  return std::nullopt;
}

}  // namespace naive
