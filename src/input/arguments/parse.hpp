// From JSON, as people paste it, to the items of each variable. Sizes and limits come later.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "input/text_stream.hpp"
#include "input/values.hpp"

namespace gyre::input {

/// What the arguments hold of one variable.
struct given_column : column {
  const written_argument* in = nullptr;  ///< null if the variable goes unsaid
  input_place place;                     ///< of that argument
};

/// An item that has been found to break a limit.
struct faulty_item {
  std::size_t variable = 0;
  std::size_t index = 0;  ///< in its column
  std::int64_t value = 0;
  message reason{""};
};

/// One for each variable. Throws input_error, which is at `faulty` if that is in the text.
std::vector<given_column> parse_arguments(const declaration& shape, text_stream& text,
                                          const faulty_item* faulty = nullptr);

/// `reason` concerns the variable `which` of `given`, and comes to name that argument.
message in_argument(const declaration& shape, const written_argument& given, std::size_t which,
                    message reason);

}  // namespace gyre::input
