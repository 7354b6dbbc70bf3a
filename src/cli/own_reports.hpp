// Telling gyre's pages, figures and tables from anyone else's, by how they begin.
#pragma once

#include <cstddef>
#include <string_view>

namespace gyre::cli {

inline constexpr std::size_t report_start_bytes = 1024;

/// `start` is a file's first `report_start_bytes`, or the whole of a shorter one.
bool is_own_report(std::string_view start);

}  // namespace gyre::cli
