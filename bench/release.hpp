// The library behind plain types, so that one program can time two releases of it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace bench {

struct ring_work {
  std::size_t cell_bytes;
  std::size_t rows;
  std::size_t cols;
  const char* remark = "";
  std::int64_t steps = 999'999'937;
  unsigned threads = 1;
};

struct disk_work {
  struct command {
    std::size_t multiple;
    bool clockwise;
    std::size_t steps;
  };

  std::size_t rows;
  std::size_t cols;
  std::vector<std::int32_t> numbers;
  std::vector<command> commands;
};

struct release {
  void (*turn_rings)(const ring_work& work, void* cells);
  /// Returns the final sum.
  std::int64_t (*turn_disks)(const disk_work& work);
};

extern const release today;
extern const release earlier;

/// Calls `use` with `cells` as a pointer to integers of that size.
template <class Use>
void with_typed_cells(void* cells, std::size_t cell_bytes, Use use) {
  if (cell_bytes == 1) use(static_cast<std::uint8_t*>(cells));
  if (cell_bytes == 2) use(static_cast<std::uint16_t*>(cells));
  if (cell_bytes == 4) use(static_cast<std::int32_t*>(cells));
  if (cell_bytes == 8) use(static_cast<std::int64_t*>(cells));
}

}  // namespace bench
