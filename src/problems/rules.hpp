// What a problem supplies in code, beside its declaration. Only `run` is required.
#pragma once

#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "format/draw.hpp"
#include "format/input_reader.hpp"
#include "format/number_writer.hpp"
#include "format/random.hpp"
#include "problems/instance.hpp"
#include "problems/recorder.hpp"

namespace gyre {

/// What a family is asked for.
struct case_request {
  const problem& owner;
  std::size_t index;  ///< under the family's count; cases grow with it
  std::size_t count;
  std::size_t max_side;  ///< at least 2; a problem's own least side comes first
  random_source random;
  std::uint64_t seed;

  /// A bound on the sides that grows from `first` to `last` over the family.
  [[nodiscard]] std::size_t growing_bound(std::size_t first, std::size_t last) const;
  /// A side of at least 2, under that bound.
  std::size_t growing_side(std::size_t first, std::size_t last);
  /// An input by the recipe, as far as `max_side` allows.
  instance_ptr drawn(format::recipe wanted);
};

/// A named generator of legal inputs. The message "<topic>.family.<name>" describes it, or
/// "family.<name>" if it is a plain one.
struct family {
  std::string_view name;
  std::size_t count;  ///< the cases that a check takes from it
  std::function<instance_ptr(case_request&)> make;
  enum class kind {
    systematic,  ///< the smallest inputs in order of size, whatever the seed
    aimed,
    heavy,  ///< the slowest and largest, always timed in a fresh process
  };
  family::kind kind = kind::aimed;
  const problem* owner = nullptr;
  bool is_plain = false;

  [[nodiscard]] instance_ptr generate(std::uint64_t seed, std::size_t index,
                                      std::size_t max_side = SIZE_MAX) const;
};

/// A family whose inputs follow a recipe, which may depend on how far the family has come.
family drawn_family(std::string_view name, std::size_t count,
                    format::recipe (*recipe_for)(case_request&),
                    enum family::kind kind = family::kind::aimed);

/// For `rules::work`, where each command visits every cell.
inline std::int64_t cells_times_commands(const instance& input) {
  return input.size()[0] * std::max<std::int64_t>(input.size()[1], 1);
}

/// A constraint on the board that no declaration suits.
struct board_rule {
  struct breach {
    std::size_t row;
    message reason;
  };
  std::optional<breach> (*check)(const grid& board);
  /// Makes any board obey it, by changing little.
  void (*impose)(grid& board);
  /// The check in C++, for a package's validator to run on each `row` and `col`.
  std::string_view validator_code;
};

struct rules {
  /// Its folder, and the prefix of its message ids. "gears+row" is in the folder `gears`, and has
  /// that topic's words wherever it has none of its own.
  std::string_view topic;

  /// The rules, written once. With no mistake made this is the reference; with some, their model.
  /// Either way it gives `frames` what it does.
  prediction (*run)(const instance& input, const hypothesis& made, recorder& frames);

  /// More specific mistakes come first, and win ties.
  std::span<const mistake> mistakes = {};
  /// Whether the board's numbers only move, so that 1, 2, 3... shows a fault best.
  bool only_moves = false;
  /// The id of a style that the statement leaves open, which is accepted with a note.
  std::string_view open_case = {};

  /// Where the input has no array to hold it.
  grid (*board)(const instance& input) = nullptr;
  const board_rule* constraint = nullptr;
  /// About how many cells a step-by-step solution visits. It keeps most cases cheap.
  std::int64_t (*work)(const instance& input) = nullptr;

  /// Aimed families. One that has the name of a plain family takes its place.
  std::vector<family> (*families)(const problem& owner) = nullptr;
  /// A small, quick input that exercises few rules at once, where the plain ones will not do.
  instance_ptr (*probe)(const problem& owner, random_source& random) = nullptr;
  /// Legal inputs to try before the plain shrinks.
  std::vector<lazy_instance> (*shrinks)(const instance& input) = nullptr;

  /// More numbers for the explanation of mistake `which`, where the frames do not hold them.
  std::vector<argument> (*facts)(const instance&, const hypothesis&, std::size_t which) = nullptr;
  /// What can be said of as many wrong numbers as the answer has, without naming a mistake.
  std::vector<message> (*examine)(const instance& input, std::span<const std::int64_t> printed,
                                  const prober& probe) = nullptr;
  /// Finds, by experiment, mistakes that have no one output to predict.
  std::vector<finding> (*detect)(const problem& owner, const symptoms& seen) = nullptr;

  /// A faster way than `run` from an input to its answer.
  void (*solve)(const problem& owner, input_reader& input, const byte_sink& output) = nullptr;
  gyre::lesson (*lesson)() = nullptr;
};

}  // namespace gyre
