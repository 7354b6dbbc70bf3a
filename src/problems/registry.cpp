#include "problems/registry.hpp"

#include <vector>

namespace gyre {

extern const rules disk_rules, flip_rules, gear_rules, ring_rules, square_rules;

std::span<const problem* const> all_problems() {
  static const problem problems[] = {
      {"14891", "", gear_rules},       //
      {"16926", "", ring_rules},       //
      {"16927", "rings", ring_rules},  //
      {"16935", "", flip_rules},       //
      {"17406", "", square_rules},     //
      {"17822", "disks", disk_rules},  //
  };
  static const std::vector<const problem*> listed = [] {
    std::vector<const problem*> all;
    for (const problem& one : problems) all.push_back(&one);
    return all;
  }();
  return listed;
}

const problem* find_problem(std::string_view name) {
  for (const problem* candidate : all_problems()) {
    if (candidate->is_named(name)) return candidate;
  }
  return nullptr;
}

}  // namespace gyre
