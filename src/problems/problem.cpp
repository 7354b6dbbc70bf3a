#include "problems/problem.hpp"

#include <algorithm>

namespace gyre {

std::size_t case_request::growing_side(std::size_t first, std::size_t last) {
  // Quadratic growth keeps most cases small, where programs run fast and most mistakes show.
  const std::size_t bound = first + (last - first + 1) * index * index / (count * count);
  return 2 + random.below(std::min(bound, max_side) - 1);
}

instance_ptr family::generate(std::uint64_t seed, std::size_t index, std::size_t max_side) const {
  case_request request{index, count, max_side, random_source{seed, name, index}};
  return make(request);
}

instance_ptr parse_text(const problem& owner, std::string_view text) {
  input_reader reader{source_of(text)};
  return owner.parse(reader);
}

std::vector<violation> validate_text(const problem& owner, std::string_view text) {
  strict_reader reader{text};
  owner.validate(reader);
  return reader.finish();
}

}  // namespace gyre
