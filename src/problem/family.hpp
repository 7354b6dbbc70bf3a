// Named generators of legal inputs, from which a search takes its cases.
#pragma once

#include "base/random.hpp"
#include "input/generate.hpp"
#include "problem/instance.hpp"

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
  instance_ptr generated(input::recipe wanted);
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

  /// Those are the short ones.
  [[nodiscard]] bool is_of_large_inputs() const { return count <= 100 && kind != kind::systematic; }

  [[nodiscard]] instance_ptr generate(std::uint64_t seed, std::size_t index,
                                      std::size_t max_side = SIZE_MAX) const;
};

/// A family whose inputs follow a recipe, which may depend on how far the family has come.
family generated_family(std::string_view name, std::size_t count,
                        input::recipe (*recipe_for)(case_request&),
                        enum family::kind kind = family::kind::aimed);

}  // namespace gyre
