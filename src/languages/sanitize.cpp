#include "languages/sanitize.hpp"

#include <algorithm>
#include <cstdlib>
#include <sstream>

namespace gyre::languages {
namespace {

std::string source_line(const std::string& text, std::size_t number) {
  std::istringstream lines{text};
  std::string line;
  while (number > 0 && std::getline(lines, line)) --number;
  line.erase(0, line.find_first_not_of(" \t"));
  return line.substr(0, std::min<std::size_t>(line.find_last_not_of(" \t\r") + 1, 200));
}

/// The sanitizer's own words for what went wrong; empty if it found nothing.
std::string complaint(const std::string& errors) {
  const auto after = [&](std::string_view marker, const char* enders) -> std::string {
    const std::size_t found = errors.find(marker);
    if (found == std::string::npos) return {};
    const std::size_t start = found + marker.size();
    return errors.substr(start, errors.find_first_of(enders, start) - start);
  };
  if (errors.find("Assertion '__n < this->size()' failed") != std::string::npos)
    return "index out of bounds";
  for (const std::string& words : {after("runtime error: ", "\n"), after(": Assertion '", "\n"),
                                   after("ERROR: AddressSanitizer: ", " \n")}) {
    if (words.ends_with("' failed.")) return "'" + words.substr(0, words.size() - 1);
    if (!words.empty()) return words;
  }
  return {};
}

}  // namespace

std::optional<note> find_undefined_behaviour(const problem& owner, check::runner& sanitized,
                                             const prepared_source& source,
                                             const instance_ptr& counterexample,
                                             std::uint64_t seed) {
  std::vector<lazy_instance> cases;
  if (counterexample) cases.emplace_back([&] { return counterexample; });
  // The bounds and the largest cases matter most here, and they come last.
  std::vector<family> families = counterexample ? std::vector<family>{} : owner.families();
  std::reverse(families.begin(), families.end());
  for (const family& sampled : families) {
    constexpr std::size_t per_family = 24;
    const std::size_t stride =
        sampled.kind == family::kind::heavy ? 3 : sampled.count / per_family + 1;
    const std::vector<lazy_instance> some = check::cases_of(sampled, seed, 0, stride);
    cases.insert(cases.end(), some.begin(), some.end());
  }
  std::optional<check::failed_case> found =
      check::first_failure(sanitized, cases, {.patience = counterexample ? 3.0 : 1.0},
                           verdict::runtime_error)
          .failure;
  if (!found) return std::nullopt;
  if (!counterexample) check::shrink(*found, sanitized, {});

  const std::string& errors = found->run.errors;
  const std::string what = complaint(errors);
  const std::size_t place = errors.find(source.file_name + ":");
  if (what.empty() || place == std::string::npos) return std::nullopt;
  const std::size_t line = std::strtoul(&errors[place + source.file_name.size() + 1], nullptr, 10);
  const bool is_plain_crash = what == "ABRT";  // an uncaught exception or a failed assert
  const char* const id = is_plain_crash ? "crash-line" : "undefined-behaviour";
  return make_note(id, {{"line", line},
                        {"code", source_line(source.text, line)},
                        {"what", what},
                        {"input", found->input->describe()}});
}

}  // namespace gyre::languages
