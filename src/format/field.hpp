#pragma once

#include <cstdint>
#include <limits>
#include <string_view>

namespace gyre {

/// A named number of an input, and the range that it must lie in.
struct field {
  std::string_view name;
  std::int64_t least = std::numeric_limits<std::int64_t>::min();
  std::int64_t most = std::numeric_limits<std::int64_t>::max();

  [[nodiscard]] constexpr bool admits(std::int64_t value) const {
    return least <= value && value <= most;
  }
};

}  // namespace gyre
