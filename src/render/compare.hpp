#pragma once

#include <string_view>

#include "base/catalogue.hpp"
#include "problem/problem.hpp"
#include "render/document.hpp"

namespace gyre::render {

/// The answer to `input` beside the `actual` output, cropped around the first word that is wrong so
/// that each fits in `width` columns and `rows` lines. A function's lists are shown as rows where
/// they can be.
comparison compare(const instance& input, std::string_view actual, std::size_t width,
                   const catalogue& say, std::size_t rows = 14);

}  // namespace gyre::render
