// What a good C++ programmer would write for 16927: one read, from_chars, std::rotate for each
// ring, to_chars and one write. It trusts its input.
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <charconv>
#include <memory>

#include "baselines.hpp"

int main(int count, char** words) {
  const int file = count > 1 ? open(words[1], O_RDONLY) : -1;
  struct stat status {};
  if (fstat(file, &status) != 0) return 2;
  const auto size = static_cast<std::size_t>(status.st_size);
  const auto input = std::make_unique_for_overwrite<char[]>(size);
  if (read(file, input.get(), size) != status.st_size) return 2;

  const char* cursor = input.get();
  const auto next = [&] {
    int number = 0;
    cursor = std::from_chars(cursor, input.get() + size, number).ptr + 1;
    return number;
  };
  const auto rows = static_cast<std::size_t>(next());
  const auto cols = static_cast<std::size_t>(next());
  const auto steps = static_cast<std::size_t>(next());
  const auto grid = std::make_unique_for_overwrite<int[]>(rows * cols);
  for (std::size_t i = 0; i < rows * cols; ++i) grid[i] = next();

  bench::rotate_ring_by_ring(grid.get(), rows, cols, steps);

  // The output is no longer than the input, whose memory is already paid for.
  char* end = input.get();
  for (std::size_t row = 0; row < rows; ++row) {
    for (std::size_t col = 0; col < cols; ++col) {
      end = std::to_chars(end, input.get() + size, grid[row * cols + col]).ptr;
      *end++ = ' ';
    }
    end[-1] = '\n';
  }
  return write(STDOUT_FILENO, input.get(), static_cast<std::size_t>(end - input.get())) > 0 ? 0 : 2;
}
