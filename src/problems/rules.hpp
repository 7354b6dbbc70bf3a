// What a problem supplies in code, beside its declaration. Only `run` is required.
#pragma once

#include <functional>
#include <span>
#include <string_view>
#include <vector>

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

struct rules {
  std::string_view topic;  ///< its folder, and the prefix of its message ids

  /// The rules, written once. With no mistake made this is the reference; with some, their model.
  /// Either way it gives `frames` what it does.
  prediction (*run)(const instance& input, const hypothesis& made, recorder& frames);

  /// More specific mistakes come first, and win ties.
  std::span<const mistake> mistakes = {};
  /// Whether the board's numbers only move, so that 1, 2, 3... shows a fault best.
  bool only_moves = false;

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
