#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace gyre::fix {

/// A unified diff that `patch` applies to `before`, whatever its line ends.
std::string unified_diff(std::string_view before, std::string_view after, std::string_view name);

/// For each line of `after`, from 1, the line of `before` that it is, replaces or precedes.
std::vector<std::size_t> lines_before(std::string_view before, std::string_view after);

}  // namespace gyre::fix
