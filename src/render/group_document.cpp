#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "render/report_document.hpp"

namespace gyre::render {
namespace {

std::string mistake_ids(const report& checked) {
  std::vector<std::string> ids;
  for (const finding& found : checked.diagnosis.findings) ids.push_back(found.id);
  return fmt::format("{}", fmt::join(ids, " "));
}

/// An id is a short name only to a reader of English.
std::string mistake_names(const report& checked, const catalogue& say) {
  if (say.language() == "en") return mistake_ids(checked);
  std::vector<std::string> titles;
  for (const finding& found : checked.diagnosis.findings)
    titles.push_back(say(mistake_title(checked, found.id)));
  return fmt::format("{}", fmt::join(titles, "; "));
}

std::string note_ids(const report& checked, bool urgent_only) {
  std::vector<std::string> ids;
  for (const note& one : checked.notes) {
    if (one.urgent || !urgent_only) ids.push_back((urgent_only ? "!" : "") + one.id);
  }
  return fmt::format("{}", fmt::join(ids, " "));
}

/// Why it was not checked; or on what input it is at odds with the group.
std::string reason_of(const report& checked, const catalogue& say) {
  if (checked.verdict == verdict::not_checked) return say(checked.notes.back().text);
  const auto* const doubt =
      checked.counterexample ? &checked.counterexample->input->expected().doubt : nullptr;
  return checked.verdict == verdict::differs && doubt != nullptr && *doubt ? say(**doubt) : "";
}

/// Every solution is counted once.
std::string summary_of(std::span<const report> reports, const catalogue& say) {
  std::map<verdict, std::size_t> counts;
  for (const report& checked : reports) ++counts[checked.verdict];
  std::string text =
      say("group.summary", {{"accepted", counts[verdict::accepted]}, {"count", reports.size()}});
  counts.erase(verdict::accepted);
  const char* separator = "; ";
  for (const auto& [given, count] : counts) {
    text += std::exchange(separator, ", ") +
            say("group.count", {{"verdict", message{"verdict." + std::string(verdict_id(given))}},
                                {"count", count}});
  }
  return text;
}

std::string seconds_of(const report& checked) {
  return fmt::format("{:.2f}", checked.peak_seconds);
}

std::string megabytes_of(const report& checked) {
  return fmt::format("{:.0f}", static_cast<double>(checked.peak_bytes) / (1 << 20));
}

table commonest_mistakes(std::span<const report> reports, const catalogue& say) {
  std::map<std::pair<std::string, std::string>, std::size_t> counts;
  for (const report& checked : reports) {
    for (const finding& found : checked.diagnosis.findings)
      ++counts[{found.id, say(mistake_title(checked, found.id))}];
  }
  std::vector<std::pair<std::pair<std::string, std::string>, std::size_t>> ranked{counts.begin(),
                                                                                  counts.end()};
  std::stable_sort(ranked.begin(), ranked.end(),
                   [](auto& a, auto& b) { return a.second > b.second; });
  constexpr std::size_t most_listed = 8;
  ranked.resize(std::min(ranked.size(), most_listed));
  table commonest{{say("group.solutions"), say("group.mistake"), say("group.meaning")}, {}};
  for (const auto& [mistake, count] : ranked)
    commonest.rows.push_back({{std::to_string(count), mistake.first, mistake.second}});
  if (say.language() != "en") {
    commonest.header.pop_back();
    for (table::row& row : commonest.rows) row.cells.erase(row.cells.begin() + 1);
  }
  return commonest;
}

table by_member(std::span<const report> reports, std::span<const std::string> members,
                const catalogue& say) {
  constexpr std::array marks{"AC", "WA", "RE", "TLE", "MLE", "OLE", "CE", "?", "DIFF", "AC?"};
  std::set<std::string> problems;
  std::map<std::string, std::map<std::string, std::set<std::string>>> results;
  for (std::size_t i = 0; i < members.size(); ++i) {
    if (members[i].empty()) continue;
    const std::string id =
        reports[i].problem != nullptr ? printable(reports[i].problem->id()) : "?";
    problems.insert(id);
    results[members[i]][id].insert(marks[static_cast<std::size_t>(reports[i].verdict)]);
  }
  table solved{{say("group.member")}, {}};
  solved.header.insert(solved.header.end(), problems.begin(), problems.end());
  for (auto& [member, verdicts] : results) {
    table::row& row = solved.rows.emplace_back(table::row{{printable(member)}});
    for (const std::string& id : problems)
      row.cells.push_back(fmt::format("{}", fmt::join(verdicts[id], " ")));
  }
  return solved;
}

std::string csv_cell(const std::string& text) {
  // An apostrophe keeps a spreadsheet from running the text; some take full-width signs too.
  const std::string_view start =
      std::string_view{text}.substr(std::min(text.find_first_not_of(' '), text.size()));
  bool formula = false;
  for (const char* const sign : {"=", "+", "-", "@", "＝", "＋", "－", "＠"})
    formula |= start.starts_with(sign);
  std::string cell = formula ? "\"'" : "\"";
  for (const char c : text) cell.append(c == '"' ? 2 : 1, c);
  return cell + '"';
}

}  // namespace

document group_document(std::span<const report> reports, std::span<const std::string> members,
                        const catalogue& say) {
  if (reports.empty()) return {heading{say("group.nothing")}};
  table results{{say("group.file"), say("group.verdict"), say("group.remarks"), say("group.time"),
                 say("group.memory")},
                {}};

  bool any_urgent = false;
  for (const report& checked : reports) {
    const bool ran = checked.cases > 0;
    const bool is_checked = checked.verdict != verdict::not_checked;
    const std::string urgent = is_checked ? note_ids(checked, true) : "";
    const std::string mistakes =
        is_checked ? mistake_names(checked, say) : cropped(reason_of(checked, say), 160);
    results.rows.push_back(
        {{printable(checked.path), verdict_name(checked, say),
          fmt::format("{}{}{}", mistakes, mistakes.empty() || urgent.empty() ? "" : " ", urgent),
          ran ? seconds_of(checked) + " s" : "", ran ? megabytes_of(checked) + " MB" : ""},
         is_passed_over(checked) ? tone::muted : tone_of(checked.verdict),
         results.rows.size()});

    any_urgent |= !urgent.empty();
  }
  document blocks{heading{summary_of(reports, say)}, std::move(results)};
  if (any_urgent) blocks.emplace_back(paragraph{say("group.urgent"), tone::muted});
  for (const report& checked : reports) {
    const std::string reason = checked.counterexample ? reason_of(checked, say) : "";
    if (!reason.empty())
      blocks.emplace_back(paragraph{printable(checked.path) + ": " + reason, tone::warning});
  }
  if (table solved = by_member(reports, members, say); !solved.rows.empty()) {
    blocks.emplace_back(heading{say("group.by-member")});
    blocks.emplace_back(std::move(solved));
  }
  if (table commonest = commonest_mistakes(reports, say); !commonest.rows.empty()) {
    blocks.emplace_back(heading{say("group.commonest")});
    blocks.emplace_back(std::move(commonest));
  }
  return blocks;
}

std::string group_csv(std::span<const report> reports, const catalogue& say) {
  std::string text = "\xEF\xBB\xBF";
  const auto add_row = [&](std::vector<std::string> cells) {
    std::transform(cells.begin(), cells.end(), cells.begin(), csv_cell);
    text += fmt::format("{}\r\n", fmt::join(cells, ","));
  };
  add_row({say("group.file"), say("group.problem"), say("group.language"), say("group.verdict"),
           say("group.mistakes"), say("group.notes"), say("group.cases"),
           say("group.time") + " (s)", say("group.memory") + " (MB)", say("group.reason")});
  for (const report& checked : reports) {
    add_row({printable(checked.path),
             checked.problem != nullptr ? std::string(checked.problem->info().id) : "",
             checked.language,
             say.language() == "en" ? std::string(verdict_id(checked.verdict))
                                    : verdict_name(checked, say),
             mistake_ids(checked), note_ids(checked, false), std::to_string(checked.cases),
             seconds_of(checked), megabytes_of(checked), reason_of(checked, say)});
  }
  return text;
}

}  // namespace gyre::render
