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

/// No input is made with more numbers or characters than this.
inline constexpr std::int64_t most_items = 5'000'000;

/// The limits of a variable are at fault: they admit too much, or nothing.
struct limits_error : failure {
  limits_error(std::size_t which, message reason) : failure(std::move(reason)), variable(which) {}
  std::size_t variable;
};

/// Nothing if the wishes lead to an item that no value suits; `stuck_at` is then its variable.
/// Throws limits_error past `most_items`.
std::optional<values> build(const declaration& shape,
                            const std::function<std::int64_t(const slot&)>& wish,
                            std::size_t* stuck_at = nullptr);

/// The legal input nearest to `rough`. Its arrays are cut, or their ends repeated, to fit its
/// sizes.
std::optional<values> legalised(const declaration& shape, const values& rough);

}  // namespace gyre::format
