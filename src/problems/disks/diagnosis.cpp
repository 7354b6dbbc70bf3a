// Putting what a wrong program did into the numbers of its input.
#include <algorithm>

#include "problems/disks/boards.hpp"
#include "problems/disks/model.hpp"
#include "problems/printed_numbers.hpp"

namespace gyre::disks {
namespace {

bool overflowed_stack(const behaviour& run) {
  return run.ending == behaviour::ending::overflowed_stack;
}

instance_ptr all_equal(std::size_t side) {
  return make_instance(grid::filled(side, side, 1), {{2, direction::clockwise, 1}});
}

}  // namespace

message disk_instance::explain(const hypothesis& made, std::size_t which) const {
  hypothesis mended = made;
  mended[which] = 0;
  const std::vector<command_record> wrong = model_run(*this, made);
  const std::vector<command_record> better = model_run(*this, mended);
  std::size_t at = 0;
  while (at + 1 < better.size() && at < wrong.size() && wrong[at].after == better[at].after) ++at;

  std::vector<argument> facts{{"rows", numbers_.rows},
                              {"cols", numbers_.cols},
                              {"cells", numbers_.cells.size()},
                              {"number", at + 1},
                              {"command", command_text(commands_[at])},
                              {"x", commands_[at].multiple},
                              {"twice_x", 2 * commands_[at].multiple}};
  const bool clockwise = commands_[at].direction == direction::clockwise;
  facts.emplace_back("d", clockwise ? 0 : 1);
  facts.emplace_back("way", message{clockwise ? "disks.shifts-right" : "disks.shifts-left"});

  // The first place where the two runs part, and the board that the command met.
  const snapshot input{numbers_.cells.begin(), numbers_.cells.end()};
  const snapshot& met = at < wrong.size() ? wrong[at].turned : input;
  std::size_t cell = 0;
  if (at < wrong.size() && at < better.size()) {
    const auto parts = [&](std::size_t i) {
      const bool about_erasing =
          which == no_wrap || which == radial_wrap || which == erase_while_scanning;
      return about_erasing ? wrong[at].after[i].has_value() != better[at].after[i].has_value()
                           : wrong[at].after[i] != better[at].after[i];
    };
    while (cell + 1 < met.size() && !parts(cell)) ++cell;
  }
  const auto count = std::count_if(met.begin(), met.end(), [](auto n) { return n.has_value(); });
  const exact_mean mean{sum_of(met), std::max<std::int64_t>(count, 1)};
  facts.insert(facts.end(), {{"disk", cell / numbers_.cols + 1},
                             {"position", cell % numbers_.cols + 1},
                             {"value", met[cell].value_or(0)},
                             {"count", count},
                             {"mean", mean_text(mean)},
                             {"floor", mean.sum / mean.count},
                             {"diluted", mean_text({mean.sum, std::ssize(met)})}});
  return message{"disks.mistake." + std::string(modelled_mistakes()[which].id), std::move(facts)};
}

std::vector<message> disk_instance::examine(std::span<const std::int64_t> /*printed*/,
                                            const prober& probe) const {
  // The program prints only a sum, so it is asked again with ever more of the commands.
  const gyre::trace right = trace({});
  command_list prefix;
  for (const disk_command& command : commands_) {
    prefix.push_back(command);
    const std::optional<behaviour> run = probe(disk_instance{numbers_, prefix}, 2);
    if (!run) return {};
    const std::vector<std::int64_t> printed = printed_numbers(run->output);
    const frame& outcome = right.frames[2 * prefix.size()];
    const bool has_sum = run->ending == behaviour::ending::finished && !printed.empty() &&
                         printed.back() != unreadable_number;
    if (has_sum && printed.back() == sum_of(outcome.cells)) continue;
    return {message{has_sum ? "disks.fact.first-difference" : "disks.fact.first-failure",
                    {{"number", prefix.size()},
                     {"sum", sum_of(outcome.cells)},
                     {"printed", has_sum ? printed.back() : 0}}},
            right.frames[2 * prefix.size() - 1].caption, outcome.caption};
  }
  return {};
}

std::vector<finding> detect_deep_recursion(const symptoms& seen) {
  constexpr double patience = 2;
  const auto overflows = [&](const instance& input) {
    const std::optional<behaviour> run = seen.probe(input, patience);
    return run ? std::optional{overflowed_stack(*run)} : std::nullopt;
  };
  // A recursion that never ends overflows on a small group too, and is another mistake.
  instance_ptr example = all_equal(max_side);
  if (overflows(*example) != true || overflows(*all_equal(6)) != false) return {};
  random_source random{1};
  const grid scattered = unmatched_board({max_side, max_side}, 1, max_number, random);
  if (overflows(*behind_first_turn(scattered, {{2, direction::clockwise, 1}})) != false) return {};

  if (overflowed_stack(seen.on_counterexample)) {
    example = seen.counterexample;
  } else if (constexpr std::size_t just_over_1000 = 32;
             overflows(*all_equal(just_over_1000)) == true) {
    example = all_equal(just_over_1000);
  }
  std::size_t most_erased = 0;
  const trace run = example->trace({});
  for (const frame& step : run.frames) {
    most_erased = std::max(most_erased, step.erased.size());
  }
  return {{"recursion-depth", message{"disks.mistake.recursion-depth", {{"count", most_erased}}},
           example, ""}};
}

}  // namespace gyre::disks
