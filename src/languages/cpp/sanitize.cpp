#include "languages/cpp/sanitize.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdlib>

#include "languages/builder.hpp"

namespace gyre::languages::cpp {
namespace {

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

program build_sanitized(const solution& checked) {
  build_settings settings = checked.settings;
  host::command flags = split_words(settings.flags.value_or(std::string(checked.written_in.flags)));
  std::erase(flags, "-static");
  settings.flags = fmt::format(
      "{} -w -O0 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS",
      fmt::join(flags, " "));
  program built = build(checked.source, checked.written_in, settings);
  built.environment.emplace_back(
      "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:print_legend=0");
  built.environment.emplace_back("UBSAN_OPTIONS=print_stacktrace=1");
  return built;
}

std::optional<note> search_sanitized(const solution& checked, check::runner& sanitized,
                                     const instance_ptr& counterexample) {
  const prepared_source& source = checked.source;
  std::vector<lazy_instance> cases;
  if (counterexample) cases.emplace_back([&] { return counterexample; });
  // The bounds and the largest cases matter most here, and they come last.
  std::vector<family> families = counterexample ? std::vector<family>{} : checked.owner.families();
  std::reverse(families.begin(), families.end());
  for (const family& sampled : families) {
    constexpr std::size_t per_family = 24;
    const std::size_t stride =
        sampled.kind == family::kind::heavy ? 3 : sampled.count / per_family + 1;
    const std::vector<lazy_instance> some =
        check::cases_of(sampled, checked.plan.search.seed, 0, stride);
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
  return note_at(checked.text, line, id, {{"what", what}, {"input", found->input->describe()}});
}

}  // namespace

std::optional<note> find_undefined_behaviour(const solution& checked, instance_ptr counterexample) {
  if (!counterexample && checked.plan.only_inputs) counterexample = checked.plan.inputs.front();
  try {
    program built = build_sanitized(checked);
    built.links = checked.links;
    // Shadow memory and unoptimized code need room of their own.
    process_runner runner{
        built,
        {10 * checked.limits.seconds, 4 * checked.limits.memory_bytes},
        {checked.threads, {{check::phase::searching, 3}, {check::phase::shrinking, 1.5}}}};
    return search_sanitized(checked, runner, counterexample);
  } catch (const compile_failure&) {
    return make_note("no-sanitizer");
  }
}

}  // namespace gyre::languages::cpp
