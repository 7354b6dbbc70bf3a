#include "problems/rings/problem.hpp"

#include <algorithm>
#include <gyre/rings.hpp>

#include "problems/rings/instance.hpp"
#include "problems/rings/model.hpp"

namespace gyre::rings {
namespace {

constexpr field cell_limit{"A", 1, max_cell};

message odd_side(const triple& header) {
  return message{"rings.odd-side", {{"side", std::min(header[0], header[1])}}};
}

bool has_odd_side(const triple& header) { return std::min(header[0], header[1]) % 2 != 0; }

class ring_problem final : public problem {
 public:
  ring_problem(std::string_view id, std::string_view alias, std::int64_t max_steps)
      : id_(id),
        alias_(alias),
        limits_{{{"N", 2, max_side}, {"M", 2, max_side}, {"R", 1, max_steps}}} {}

  [[nodiscard]] problem_info info() const override {
    const std::vector<argument> bounds{
        {"max_side", max_side}, {"max_steps", max_steps()}, {"max_cell", max_cell}};
    return {.id = id_,
            .alias = alias_,
            .topic = "rings",
            .title = message{"rings.title." + std::string(id_)},
            .constraints = message{"rings.constraints", bounds},
            .bounds = bounds,
            .seconds = 1,
            .megabytes = 512};
  }

  void solve(input_reader& input, const byte_sink& output) const override {
    const parsed read = this->read(input);
    read.cells.visit([&](auto cells) {
      rotate_rings(grid_view{cells.data(), read.rows, read.cols}, read.steps);
      write_lines(cells, read.cols, output);
    });
  }

  [[nodiscard]] instance_ptr parse(input_reader& input) const override {
    const parsed read = this->read(input);
    return read.cells.visit([&](auto cells) {
      return make_instance({read.rows, read.cols, {cells.begin(), cells.end()}}, read.steps);
    });
  }

  void validate(strict_reader& input) const override {
    const auto numbers = input.line(limits_, limits_.size());
    if (!numbers) return;
    const triple header{(*numbers)[0], (*numbers)[1], (*numbers)[2]};
    if (has_odd_side(header)) input.report(odd_side(header));
    input.lines(header[0], {&cell_limit, 1}, header[1]);
  }

  [[nodiscard]] std::vector<family> families() const override { return make_families(max_steps()); }

  [[nodiscard]] std::vector<instance_ptr> samples() const override {
    return {make_instance(grid::counting(2, 3), 1), make_instance(grid::counting(4, 6), 3)};
  }

  [[nodiscard]] std::span<const mistake> mistakes() const override { return modelled_mistakes(); }

  [[nodiscard]] instance_ptr probe(random_source& random) const override {
    return make_probe(random);
  }

  [[nodiscard]] std::vector<finding> detect(const symptoms& seen) const override {
    return detect_single_steps(seen, max_steps());
  }

  [[nodiscard]] std::optional<gyre::lesson> lesson() const override { return in_place_lesson(); }

 private:
  struct parsed {
    std::size_t rows;
    std::size_t cols;
    std::int64_t steps;
    cell_buffer cells;
  };

  [[nodiscard]] std::int64_t max_steps() const { return limits_[2].most; }

  parsed read(input_reader& input) const {
    const triple header = input.read_header({{{"N", 1}, {"M", 1}, {"R"}}});
    const auto rows = static_cast<std::size_t>(header[0]);
    const auto cols = static_cast<std::size_t>(header[1]);
    cell_buffer cells = input.read_grid(rows, cols, {"A"});
    input.finish();

    input.check_limits(limits_, header);
    if (has_odd_side(header)) input.note_outside_limits(odd_side(header));
    input.check_limits(cell_limit, cells);
    return {rows, cols, header[2], std::move(cells)};
  }

  std::string_view id_;
  std::string_view alias_;
  triple_fields limits_;
};

}  // namespace

const problem& problem_16926() {
  static const ring_problem few_steps{"16926", "", 1000};
  return few_steps;
}

const problem& problem_16927() {
  static const ring_problem many_steps{"16927", "rings", 1'000'000'000};
  return many_steps;
}

}  // namespace gyre::rings
