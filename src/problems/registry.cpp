#include "problems/registry.hpp"

#include <array>

#include "problems/disks/problem.hpp"
#include "problems/rings/problem.hpp"

namespace gyre {

std::span<const problem* const> all_problems() {
  static const std::array problems{
      &rings::problem_16926(),
      &rings::problem_16927(),
      &disks::problem_17822(),
  };
  return problems;
}

const problem* find_problem(std::string_view name) {
  for (const problem* candidate : all_problems()) {
    const problem_info info = candidate->info();
    if (!name.empty() && (name == info.id || name == info.alias)) return candidate;
  }
  return nullptr;
}

}  // namespace gyre
