#include <fmt/core.h>

#include <algorithm>

#include "locate/classic_failures.hpp"

namespace gyre::locate {
namespace {

using syntax::node;

/// The kind of slow operation in the statement's own code, by the profile's lists; or empty.
std::string slow_kind(const syntax::code& program, const node& statement,
                      std::int64_t nanoseconds) {
  // Reading and printing are slow by their number. The rest are slow only on long containers.
  const char* const kinds =
      nanoseconds > 3000 ? "moving searching reading printing" : "reading printing";
  for (const node* part : statement.all()) {
    if (!part->named || part->statement() != &statement) continue;
    const syntax::variable* target =
        part->sign() == "+=" ? program.variable_of(*part->children[0]) : nullptr;
    if (target != nullptr && target->value != nullptr && target->value->is(syntax::role::string) &&
        nanoseconds > 3000)
      return "joining";
    // A call is known by its name, or with the start of its arguments; a variable by its type.
    std::string word{part->is(syntax::role::binary) ? part->sign() : part->text};
    std::string start;
    if (part->is(syntax::role::call)) {
      word = syntax::callee_of(*part);
      start = part->children.back()->text.substr(0, 3);
    } else if (const syntax::variable* named = program.variable_of(*part)) {
      word = named->type != nullptr ? named->type->text : "";
    }
    for (const std::string_view kind : syntax::words_of(kinds)) {
      const std::string_view known = program.language()["slow." + std::string(kind)];
      if (syntax::is_among(word + start, known) || syntax::is_among(word, known))
        return std::string(kind);
    }
  }
  return {};
}

}  // namespace

std::optional<location> slow_operation(instrument::probed_program& probed, const instance& slow) {
  constexpr std::int64_t stride = 251;
  const syntax::code& program = probed.program();
  const std::string text = slow.text();
  instrument::run_record left =
      probed.run({text, 3'000'000, fmt::format(" {} {}", instrument::timing_switch, stride)});
  double total = 0;
  double most = 0;
  std::string kind;
  std::size_t line = 0;
  for (auto& [statement, times] : left.nanoseconds) {
    // The median leaves out the times at which another process had the core.
    std::sort(times.begin(), times.end());
    const std::int64_t usual = times[times.size() / 2];
    const double seconds =
        times.size() < 3 ? 0 : 1e-9 * double(usual) * double(stride) * double(times.size());
    total += seconds;
    if (seconds <= most) continue;
    most = seconds;
    kind = slow_kind(program, *program.statements()[statement], usual);
    line = program.statements()[statement]->line;
  }
  if (kind.empty() || 2 * most < total || most < std::min(1.0, probed.limits().seconds / 3))
    return std::nullopt;
  const std::string advice{program.language()["quick." + kind]};
  return location{line, "slow-operation",
                  message{"lines.slow-operation",
                          {{"seconds", fmt::format("{:.1f}", most)},
                           {"total", fmt::format("{:.1f}", total)},
                           {"why", message{"lines.slow." + kind, {{"instead", advice}}}}}}};
}

}  // namespace gyre::locate
