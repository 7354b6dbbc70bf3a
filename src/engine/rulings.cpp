#include "engine/rulings.hpp"

#include <fmt/format.h>

#include "base/patterns.hpp"
#include "check/grading.hpp"
#include "engine/own_source.hpp"
#include "run/analyser.hpp"

namespace gyre::engine {
namespace {

/// A warm run that takes over a second is done again, which only a long text would need.
constexpr std::size_t longest_ruled_warm = 200'000;

ruling ruling_of(const outcome& run, bool is_right) {
  if (is_right) return {};
  require_judges_libraries(run.errors);
  // As Python, the JVM and Node report an exception. A failed assertion is meant as a refusal.
  const bool has_crashed =
      !first_match(run.errors.substr(0, 4000), R"(Traceback \(most recent call|\n\s+at .+:\d+)")
           .empty() &&
      !languages::mentions(run.errors, {"AssertionError"});
  return {false, gist_of(run.errors + run.output.substr(0, 2000)), has_crashed};
}

}  // namespace

ruling checker::on(std::string_view input, std::string_view output, std::string_view answer,
                   bool afresh) {
  const std::string key =
      fmt::format("{} {} {}{}{}", input.size(), output.size(), input, output, answer);
  const auto ask = [&] {
    const outcome ran = is_icpc() ? run(std::string(output), false, std::array{input, answer})
                                  : run("", !afresh && key.size() <= longest_ruled_warm,
                                        std::array{input, output, answer});
    const int right = is_icpc() ? 42 : 0;
    if (ran.ending != ending::exited || ran.code < right || ran.code > (is_icpc() ? 43 : 2)) {
      fail(account_of(
          ran, message{"own.on-output",
                       {{"input", check::in_brief(input)}, {"output", check::in_brief(output)}}}));
    }
    return ruling_of(ran, ran.code == right);
  };
  return afresh ? ask() : rulings_.of(key, ask);
}

void checker::require_accepting(std::string_view input, std::string_view answer) {
  const ruling given = on(input, answer, answer);
  if (given.is_right) return;
  fail(
      message{
          "own.refuses-answer",
          {{"answer", check::in_brief(answer)}, {"when", on_input(input)}, {"words", given.text}}},
      "own.checker-or-reference");
}

ruling validator::on(const std::string& input) {
  if (path().empty()) return {};
  return rulings_.of(input, [&] {
    const outcome ran = run(input, input.size() <= longest_ruled_warm);
    if (ran.ending != ending::exited && ran.signal != "SIGABRT")
      fail(account_of(ran, on_input(input)));
    return ruling_of(
        ran, ran.ending == ending::exited && (ran.code == 42 || (ran.code == 0 && !is_icpc())));
  });
}

}  // namespace gyre::engine
