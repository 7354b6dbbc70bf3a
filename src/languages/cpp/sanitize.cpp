#include "languages/cpp/sanitize.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <atomic>
#include <cstdlib>

#include "check/grading.hpp"
#include "host/shortage.hpp"
#include "run/analyser.hpp"
#include "run/builder.hpp"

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

/// Small ones first, so that what is found needs no shrinking.
std::vector<lazy_instance> sample_of_cases(const solution& checked) {
  std::vector<lazy_instance> cases;
  for (const instance_ptr& own : checked.plan.inputs) cases.emplace_back([own] { return own; });
  if (checked.plan.only_inputs) return cases;
  for (const family& sampled : checked.owner.families()) {
    // Without a reference, nothing else would show an overflow.
    const bool is_thorough = !checked.owner.has_reference();
    const std::size_t stride = sampled.kind != family::kind::heavy
                                   ? sampled.count / (is_thorough ? 64 : 16) + 1
                               : is_thorough ? 1
                                             : 3;
    const std::vector<lazy_instance> some =
        check::cases_of(sampled, checked.plan.search.seed, 0, stride);
    cases.insert(cases.end(), some.begin(), some.end());
  }
  return cases;
}

std::optional<note> note_on_crash(const solution& checked, const std::string& errors,
                                  const message& described) {
  const std::string what = complaint(errors);
  const std::string marker = checked.source.file_name + ":";
  const std::size_t place = errors.find(marker);
  if (what.empty() || place == std::string::npos) return std::nullopt;
  const std::size_t line = std::strtoul(&errors[place + marker.size()], nullptr, 10);
  const bool is_plain_crash = what == "ABRT";  // an uncaught exception or a failed assert
  return note_at(checked.text, line, is_plain_crash ? "crash-line" : "undefined-behaviour",
                 {{"what", what}, {"input", described}});
}

/// For a program that passes, but not once its unset variables hold junk.
note note_on_luck(const solution& checked, const instance& input) {
  const program usual = checked.build_with(checked.settings.flags);
  for (const warning& one : checked.written_in.analyser.warnings(usual.compiler_output)) {
    if (mentions(one.words, {"uninitialized"}))
      return note_at(checked.text, one.line, "uninitialised", {{"words", one.words}});
  }
  return make_note("passes-by-luck", {{"input", input.describe()}});
}

std::optional<note> run_sanitized(const solution& checked, const instance_ptr& counterexample) {
  const std::vector<lazy_instance> cases =
      counterexample ? std::vector<lazy_instance>{[&] { return counterexample; }}
                     : sample_of_cases(checked);
  const check::run_limits room = checked.sanitizer_limits();
  runner_options options{checked.threads};
  if (checked.has_deadlines) options.backstops = {{check::phase::searching, 30}};
  program built = checked.second_build.get().value();
  built.links = checked.links;
  process_runner sanitized{std::move(built), room, options};

  std::atomic<bool> unfinished{false};
  check::batch trials{.count = cases.size(), .patience = counterexample ? 3.0 : 1e9};
  trials.trial_at = [&](std::size_t index) -> std::optional<check::trial> {
    const instance_ptr input = cases[index]();
    if (!input || !input->is_settled()) return std::nullopt;
    return check::trial{input->text(), [&, input](const outcome& run) {
                          const verdict given = check::grade(run, *input, room);
                          if (run.ending != ending::exited && run.ending != ending::signalled) {
                            unfinished = true;
                            return false;
                          }
                          return given == verdict::runtime_error ||
                                 (given == verdict::wrong_answer && !counterexample);
                        }};
  };
  const check::batch_result result = sanitized.find_first(trials);
  if (!result.found)
    return unfinished || result.cut_short ? std::optional{make_note("sanitizer-cut-short")}
                                          : std::nullopt;
  const instance_ptr input = cases[result.passed]();
  if (result.found->succeeded()) return note_on_luck(checked, *input);
  // Where the check has passed, the report shows no input.
  const bool is_quoted = !counterexample && checked.owner.own() != nullptr;
  return note_on_crash(
      checked, result.found->errors,
      is_quoted ? message{"own.input-quoted", {{"input", check::in_brief(input->text())}}}
                : input->describe());
}

}  // namespace

program build_sanitized(const solution& checked) {
  host::command flags = split_words(flags_of(checked));
  std::erase(flags, "-static");
  const std::string sanitizing = fmt::format(
      "{} -w -O0 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS",
      fmt::join(flags, " "));
  program built = [&] {
    try {
      // Variables that were never set then hold junk, where they often happen to hold 0.
      return checked.build_with(sanitizing + " -ftrivial-auto-var-init=pattern");
    } catch (const compile_failure& error) {
      if (!mentions(error.output(), {"auto-var-init"})) throw;
      return checked.build_with(sanitizing);  // before GCC 12
    }
  }();
  built.environment.emplace_back(
      "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:print_legend=0");
  built.environment.emplace_back("UBSAN_OPTIONS=print_stacktrace=1");
  return built;
}

void look_for_undefined_behaviour(const solution& checked, const instance_ptr& counterexample,
                                  report& result) {
  std::optional<note> found;
  try {
    found = run_sanitized(checked, counterexample);
  } catch (const compile_failure&) {
    found = make_note("no-sanitizer");
  } catch (const host::shortage&) {
    found = make_note("no-sanitizer");
  }
  if (!found) return;
  const auto says_the_same = [&](const note& earlier) {
    return earlier.id == found->id && earlier.line == found->line;
  };
  if (std::none_of(result.notes.begin(), result.notes.end(), says_the_same))
    result.notes.push_back(std::move(*found));
}

}  // namespace gyre::languages::cpp
