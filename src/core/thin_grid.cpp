// The grid is transposed where it lies, a block of rows at a time, so that each column becomes a
// few long runs of memory. The rings are turned along those, and the blocks are transposed back.
#include "core/thin_grid.hpp"

#include <algorithm>
#include <cstring>
#include <memory>

namespace gyre::detail {
namespace {

/// Three blocks are in use at a time, which suits the smallest L2 caches.
constexpr std::size_t wanted_block_bytes = std::size_t{64} << 10;
/// Shorter runs cost more to find than to copy.
constexpr std::size_t least_run_bytes = 512;

/// Cells that follow each other both in a ring and in memory.
struct run {
  char* first;
  std::size_t length;
  bool leads_down;
};

class thin_grid {
 public:
  thin_grid(char* cells, const grid_shape& shape)
      : kernels_(simd::ring_kernels_for(shape.cell_bytes)),
        cells_(cells),
        shape_(shape),
        run_bytes_(simd::spread_pitch(std::max(wanted_block_bytes / shape.cols, least_run_bytes))),
        block_rows_(run_bytes_ / shape.cell_bytes),
        block_bytes_(run_bytes_ * shape.cols),
        scratch_(std::make_unique_for_overwrite<char[]>(block_bytes_ + (shape.rows + shape.cols) *
                                                                           shape.cell_bytes)) {}

  void turn(std::int64_t steps) const {
    const std::size_t blocks = (shape_.rows + block_rows_ - 1) / block_rows_;
    const std::size_t whole_blocks = shape_.rows / block_rows_;
    for (std::size_t block = 0; block < blocks; ++block)
      kernels_.split_block(
          block_at(block, block + 1 < whole_blocks ? lines_of(block + 2) : scratch_.get()));
    for (std::size_t depth = 0; depth < ring_count(shape_.rows, shape_.cols); ++depth)
      turn_ring(ring::of(shape_.rows, shape_.cols, depth), steps);
    for (std::size_t block = blocks; block-- > 0;)
      kernels_.join_block(block_at(block, lines_of(block == 0 ? 0 : block - 1)));
  }

 private:
  /// A block's columns take the place of the block before it, which has just been read.
  [[nodiscard]] char* lines_of(std::size_t block) const {
    return block == 0 ? scratch_.get() : cells_ + (block - 1) * block_bytes_;
  }

  [[nodiscard]] simd::column_block block_at(std::size_t block, const char* upcoming) const {
    return {cells_ + block * block_bytes_,
            std::min(block_rows_, shape_.rows - block * block_rows_),
            shape_.cols,
            lines_of(block),
            run_bytes_,
            upcoming};
  }

  [[nodiscard]] run run_at(ring ring, std::size_t index, bool mirrored) const {
    const auto [row, col] = ring.position(index);
    const std::size_t in_block = row % block_rows_;
    char* const first = lines_of(row / block_rows_) + in_block * shape_.cell_bytes +
                        (mirrored ? shape_.cols - 1 - col : col) * run_bytes_;
    if (index >= ring.bottom_left())
      return {first, std::min(ring.length() - index, in_block + 1), true};
    if (index < ring.top_right() || index >= ring.bottom_right()) return {first, 1, false};
    return {first, std::min(ring.bottom_right() - index, block_rows_ - in_block), false};
  }

  /// Copies `count` cells, whose runs `from(i)` and `to(i)` find.
  template <class From, class To>
  void copy(std::size_t count, From from, To to) const {
    for (std::size_t done = 0; done < count;) {
      const run source = from(done);
      const run target = to(done);
      const std::size_t length = std::min({source.length, target.length, count - done});
      const auto lowest = [&](run cells) {
        return cells.first - (cells.leads_down ? (length - 1) * shape_.cell_bytes : 0);
      };
      // The processor cannot foresee the leap to the next run.
      if (done + block_rows_ < count) {
        const run next = from(done + block_rows_);
        if (next.length >= length) simd::prefetch(lowest(next), length * shape_.cell_bytes);
      }
      if (source.leads_down == target.leads_down) {
        std::memmove(lowest(target), lowest(source), length * shape_.cell_bytes);
      } else {
        kernels_.copy_reversed(lowest(source), lowest(target), length);
      }
      done += length;
    }
  }

  void turn_ring(ring ring, std::int64_t steps) const {
    // Past half a lap, the other way round is shorter, and that is this way in a mirror.
    const bool mirrored = 2 * ring.reduce(steps) > ring.length();
    const auto from_index = [=, this](std::size_t start) {
      return [=, this](std::size_t i) { return run_at(ring, start + i, mirrored); };
    };
    const std::size_t shift = mirrored ? ring.length() - ring.reduce(steps) : ring.reduce(steps);
    if (shift == 0) return;
    const auto spare = [=, this](std::size_t i) {
      return run{scratch_.get() + block_bytes_ + i * shape_.cell_bytes, shift - i, false};
    };
    copy(shift, from_index(0), spare);
    copy(ring.length() - shift, from_index(shift), from_index(0));
    copy(shift, spare, from_index(ring.length() - shift));
  }

  const simd::ring_kernels& kernels_;
  char* cells_;
  grid_shape shape_;
  std::size_t run_bytes_;
  std::size_t block_rows_;
  std::size_t block_bytes_;
  /// The first block's columns, and then room for half a ring.
  std::unique_ptr<char[]> scratch_;
};

}  // namespace

void turn_thin_grid(char* cells, const grid_shape& shape, std::int64_t steps) {
  thin_grid{cells, shape}.turn(steps);
}

}  // namespace gyre::detail
