#pragma once

#include <cstddef>
#include <string_view>

#include "render/catalogue.hpp"
#include "render/document.hpp"

namespace gyre::render {

/// The two outputs word by word, cropped around their first difference so that each side fits
/// `width` columns.
comparison compare(std::string_view expected, std::string_view actual, std::size_t width,
                   const catalogue& say);

/// The same for what a function gave back. Lists of numbers are shown as rows.
comparison compare_values(std::string_view expected, std::string_view actual, std::size_t width,
                          const catalogue& say);

}  // namespace gyre::render
