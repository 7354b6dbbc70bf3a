// What every problem supplies. The judge and the renderers work through these interfaces alone.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "format/input_reader.hpp"
#include "format/number_writer.hpp"
#include "format/random.hpp"
#include "format/strict_reader.hpp"
#include "problems/mistake.hpp"
#include "problems/trace.hpp"
#include "text/message.hpp"

namespace gyre {

/// Inputs are built on demand, since a list of large ones would not fit in memory.
using lazy_instance = std::function<instance_ptr()>;

/// Compared in order: cells, then commands or steps, then what makes an input hard to read.
using instance_size = std::array<std::int64_t, 4>;

/// One input of a problem. Immutable.
class instance : public std::enable_shared_from_this<instance> {
 public:
  virtual ~instance() = default;

  /// The input in the judge's format.
  [[nodiscard]] virtual std::string text() const = 0;
  /// The right output, from the engine.
  [[nodiscard]] virtual std::string answer() const = 0;
  /// A phrase such as "a 4x5 grid, R = 14".
  [[nodiscard]] virtual message describe() const = 0;
  [[nodiscard]] virtual instance_size size() const = 0;

  /// Legal inputs that resemble this one, boldest first; the shrinker ignores any that is not
  /// smaller. With `keep_work`, the amount of work asked for is left alone.
  [[nodiscard]] virtual std::vector<lazy_instance> shrinks(bool keep_work) const = 0;

  [[nodiscard]] virtual prediction predict(const hypothesis& made) const = 0;
  /// What mistake number `which` of `made` does on this input, in this input's numbers.
  [[nodiscard]] virtual message explain(const hypothesis& made, std::size_t which) const = 0;
  /// What can be said about the wrong numbers that a program printed, without naming a mistake.
  [[nodiscard]] virtual std::vector<message> examine(std::span<const std::int64_t> printed,
                                                     const prober& probe) const = 0;

  /// The engine's run. Throws failure if it is too large to draw.
  [[nodiscard]] virtual gyre::trace trace(const trace_options& options) const = 0;
  /// The run of a program that follows `made`, frame for frame beside trace({}).
  [[nodiscard]] virtual gyre::trace mistaken_trace(const hypothesis& made) const = 0;
};

/// What a family is asked for.
struct case_request {
  std::size_t index;  ///< under the family's count; cases grow with it
  std::size_t count;
  std::size_t max_side;  ///< at least 2
  random_source random;

  /// A side of at least 2, under a bound that grows from `first` to `last` over the family.
  std::size_t growing_side(std::size_t first, std::size_t last);
};

/// A named generator of legal inputs, described by the message "<topic>.family.<name>".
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

  [[nodiscard]] instance_ptr generate(std::uint64_t seed, std::size_t index,
                                      std::size_t max_side = SIZE_MAX) const;
};

struct problem_info {
  std::string_view id;
  std::string_view alias;  ///< may be empty
  std::string_view topic;  ///< its folder, and the prefix of its message ids
  message title;
  message constraints;
  /// The limits as numbers, for the package's statement and validator.
  std::vector<argument> bounds;
  double seconds;
  std::size_t megabytes;
};

class problem {
 public:
  virtual ~problem() = default;

  [[nodiscard]] virtual problem_info info() const = 0;

  /// Reads the whole input, and only then writes the answer.
  virtual void solve(input_reader& input, const byte_sink& output) const = 0;
  [[nodiscard]] virtual instance_ptr parse(input_reader& input) const = 0;
  /// Reads the input by the judge's format and constraints; `input` collects what is broken.
  virtual void validate(strict_reader& input) const = 0;

  /// In the order that a check goes through them.
  [[nodiscard]] virtual std::vector<family> families() const = 0;
  /// The inputs that a package shows in its statement.
  [[nodiscard]] virtual std::vector<instance_ptr> samples() const = 0;

  /// More specific mistakes come first, and win ties.
  [[nodiscard]] virtual std::span<const mistake> mistakes() const = 0;
  /// A small, quick input that tends to exercise few rules at once.
  [[nodiscard]] virtual instance_ptr probe(random_source& random) const = 0;
  /// Finds the mistakes that show in time or depth, not in the numbers printed.
  [[nodiscard]] virtual std::vector<finding> detect(const symptoms& seen) const = 0;

  [[nodiscard]] virtual std::optional<gyre::lesson> lesson() const { return std::nullopt; }
};

/// Parses `text` as one of `owner`'s inputs.
instance_ptr parse_text(const problem& owner, std::string_view text);

/// The rules of the judge's format and constraints that `text` breaks.
std::vector<violation> validate_text(const problem& owner, std::string_view text);

}  // namespace gyre
