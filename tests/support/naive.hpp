// The rules as the statements give them, one step at a time. Shares no code with the engine.
#pragma once

#include <cstdint>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

namespace naive {

using matrix = std::vector<std::vector<std::int64_t>>;

/// Any number of steps; negative is clockwise.
matrix rotate(const matrix& grid, std::int64_t steps);

struct step {
  std::size_t erased = 0;
  bool adjusted = false;
};

/// 0 is an erased place.
step turn(matrix& disks, std::int64_t x, int d, std::int64_t k);

std::int64_t sum(const matrix& numbers);

/// The answer to an input of any built-in problem.
std::string solve(std::string_view id, const std::string& input);

// The parts of that. Each gives nothing for a problem that is not its own.
std::optional<std::string> solve_family(std::string_view id, const std::string& input);
std::optional<std::string> solve_function(std::string_view id, const std::string& input);

}  // namespace naive
