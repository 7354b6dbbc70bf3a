// The settings in a small YAML file.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace gyre::cli {

/// The words of each value, which may be a text or a list. A key within another is "outer/inner".
using yaml_settings = std::map<std::string, std::vector<std::string>>;

/// Empty if there is no such file. Throws failure if it is not YAML.
yaml_settings read_yaml(const std::filesystem::path& path);

}  // namespace gyre::cli
