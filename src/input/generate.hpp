// Random legal inputs of a given size and flavour, from the declaration alone.
#pragma once

#include "base/random.hpp"
#include "input/values.hpp"

namespace gyre::input {

/// How the items of a variable are chosen.
enum class flavour {
  uniform,
  low,     ///< two or three values, as near zero as the limits allow
  small,   ///< about ten such values
  scaled,  ///< of one order of magnitude, any being as likely as another
  counting,
  equal,
  rising,
  falling,
  negative,
  extremes,  ///< at and next to both limits
  highest,
  lowest,
  zero,    ///< or as near it as the limits allow
  chain,   ///< each row joins a position to the next, and all else is highest
  glued,   ///< numbers such as 1, 11 and 111, which read alike if nothing separates them
  sparse,  ///< one value, with a few others scattered over it
  nearly_sorted,
  patches,  ///< large groups of equal neighbours
};

struct recipe {
  /// The extents of the board, and of the lists of commands, within the limits.
  range side;
  range commands;
  flavour board = flavour::uniform;
  flavour rest = flavour::uniform;
  bool square = false;
  /// If set, only this variable takes the size asked for, and the others their least.
  std::optional<std::size_t> only = {};
  /// Keeps to the lower half of a short limit on the commands, since their cost may be steep.
  bool frugal = false;
  /// Variables that keep to a part of their range.
  std::vector<std::pair<std::string_view, range>> narrowed = {};
};

/// Sizes that would take it past `most_items` are lowered, and then `was_lowered` is set. Throws
/// limits_error if the limits seem to admit no input, or only ones that are too large.
values generate(const declaration& shape, const recipe& wanted, random_source& random,
                bool* was_lowered = nullptr);

/// Whether the limits allow more than `most_items`. It makes the largest input.
bool is_too_large(const declaration& shape);

/// Whether an input may have more items than `count`. It makes none that has very many more.
bool may_exceed(const declaration& shape, std::size_t count);

}  // namespace gyre::input
