#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gyre::host {

/// `text` as UTF-8, or nothing if it is not valid in `encoding`, which iconv must know.
std::optional<std::string> to_utf8(std::string_view text, const char* encoding);

}  // namespace gyre::host
