// Making legal inputs: each item is the legal value nearest to the one wished for.
#pragma once

#include <functional>
#include <optional>

#include "format/values.hpp"

namespace gyre::format {

/// The item that is wanted next.
struct slot {
  std::size_t variable;
  std::size_t case_index;
  std::size_t row;
  std::size_t col;
  std::size_t rows;
  std::size_t cols;
  range allowed;
  std::span<const std::int64_t> names;    ///< each variable's latest item
  std::span<const std::int64_t> earlier;  ///< this variable's items so far
};

/// Nothing if the wishes lead to an item that no value suits.
std::optional<values> build(const declaration& shape,
                            const std::function<std::int64_t(const slot&)>& wish);

/// The legal input nearest to `rough`. Its arrays are cut, or their ends repeated, to fit its
/// sizes.
std::optional<values> legalised(const declaration& shape, const values& rough);

}  // namespace gyre::format
