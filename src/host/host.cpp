// What is the same on every host.
#include "host/host.hpp"

#include <algorithm>
#include <cstdlib>

namespace gyre::host {

std::optional<std::string> environment(const char* name) {
  const char* const value = std::getenv(name);
  if (value == nullptr || *value == '\0') return std::nullopt;
  return value;
}

std::size_t terminal_width() {
  constexpr std::size_t narrowest = 20;
  const long chosen = std::strtol(environment("COLUMNS").value_or("").c_str(), nullptr, 10);
  const std::size_t width = chosen > 0 ? static_cast<std::size_t>(chosen) : terminal_columns();
  return width > 0 ? std::max(width, narrowest) : 80;
}

std::string search_path(const std::vector<std::filesystem::path>& first, bool users_own) {
  std::string setting = "PATH=";
  for (const std::filesystem::path& folder : first) setting += folder.string() + list_separator();
  // Windows finds libraries by the path too.
  return setting + (users_own || is_windows() ? environment("PATH") : std::nullopt)
                       .value_or("/usr/local/bin:/usr/bin:/bin");
}

}  // namespace gyre::host
