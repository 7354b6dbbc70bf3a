// What a check says, and in what order.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>

#include "base/catalogue.hpp"
#include "render/document.hpp"
#include "report/report.hpp"

namespace gyre::render {

struct report_layout {
  /// A page has room for the whole input, and plays mistaken runs beside right ones.
  bool for_page = false;
  std::size_t width = 100;
  /// The command that reruns just the counterexample; empty if there is none.
  std::string rerun;
  std::string saved_to;
  /// The terminal shows the findings at once. Without them comes what is found later: the line,
  /// the fix, and the notes after the first `notes_said`.
  bool has_findings = true;
  bool has_closing = true;
  std::size_t notes_said = 0;
  /// The lines that a brief report may take, which its essential parts may still exceed. With
  /// none, it has every detail.
  std::optional<std::size_t> room = {};
  bool is_applying = false;
};

/// A brief report takes this many lines, of which the findings may take the first so many.
inline constexpr std::size_t screen_lines = 40;
inline constexpr std::size_t findings_lines = 26;

document report_document(const report& checked, const catalogue& say, const report_layout& layout);

/// A table of the solutions, whose rows lead to sections in the same order, and their commonest
/// mistakes. If `members` says whose each is, there is also a table by member and problem.
document group_document(std::span<const report> reports, std::span<const std::string> members,
                        const catalogue& say);

/// The same table for a spreadsheet: UTF-8 with a byte order mark, in which no cell is a formula.
std::string group_csv(std::span<const report> reports, const catalogue& say);

std::string verdict_name(const report& checked, const catalogue& say);
tone tone_of(verdict given);
message mistake_title(const report& checked, const std::string& id);

/// Whether an input is short enough to print whole.
bool is_small(const std::string& input);

}  // namespace gyre::render
