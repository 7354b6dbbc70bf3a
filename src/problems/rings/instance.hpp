#pragma once

#include <cstddef>
#include <cstdint>
#include <gyre/detail/ring.hpp>
#include <utility>
#include <vector>

#include "problems/grid.hpp"
#include "problems/problem.hpp"

namespace gyre::rings {

using detail::ring;

// The judge's limits. The two problems differ only in the largest R.
inline constexpr std::size_t max_side = 300;
inline constexpr std::int64_t max_cell = 100'000'000;

constexpr bool is_legal_shape(std::size_t rows, std::size_t cols) {
  return rows >= 2 && cols >= 2 && std::min(rows, cols) % 2 == 0;
}

/// Outermost first.
std::vector<ring> rings_of(const grid& cells);

/// A ring's numbers, clockwise from its top left corner.
std::vector<std::int64_t> unrolled(const grid& cells, ring ring);

class ring_instance final : public instance {
 public:
  ring_instance(grid cells, std::int64_t steps) : cells_(std::move(cells)), steps_(steps) {}

  [[nodiscard]] const grid& cells() const { return cells_; }
  [[nodiscard]] std::int64_t steps() const { return steps_; }

  [[nodiscard]] std::string text() const override;
  [[nodiscard]] std::string answer() const override;
  [[nodiscard]] message describe() const override;
  [[nodiscard]] instance_size size() const override;
  [[nodiscard]] std::vector<lazy_instance> shrinks(bool keep_work) const override;
  [[nodiscard]] prediction predict(const hypothesis& made) const override;
  [[nodiscard]] message explain(const hypothesis& made, std::size_t which) const override;
  [[nodiscard]] std::vector<message> examine(std::span<const std::int64_t> printed,
                                             const prober& probe) const override;
  [[nodiscard]] gyre::trace trace(const trace_options& options) const override;
  [[nodiscard]] gyre::trace mistaken_trace(const hypothesis& made) const override;

 private:
  [[nodiscard]] grid turned(std::int64_t steps) const;

  grid cells_;
  std::int64_t steps_;
};

instance_ptr make_instance(grid cells, std::int64_t steps);

std::vector<family> make_families(std::int64_t max_steps);
instance_ptr make_probe(random_source& random);
std::vector<finding> detect_single_steps(const symptoms& seen, std::int64_t max_steps);
lesson in_place_lesson();

}  // namespace gyre::rings
