#include "render/lines_document.hpp"

#include <map>
#include <set>

#include "base/text.hpp"
#include "render/screen.hpp"

namespace gyre::render {
namespace {

std::string shown(std::string_view line) {
  if (line.starts_with("\xEF\xBB\xBF")) line.remove_prefix(3);
  const std::string text = printable_lines(line.substr(0, line.find_last_not_of(" \t\r") + 1));
  return text.substr(0, text.find('\n'));
}

tone emphasis_of(const location& place) { return place.is_tested() ? tone::bad : tone::warning; }

source_view::line marked_line(const line_findings& found, const location& place) {
  return {std::to_string(place.line), shown(lines_of(found.source)[place.line - 1]),
          emphasis_of(place)};
}

heading title_of(const location& place, const catalogue& say) {
  const bool only_adds = place.text.id == "lines.add-before" || place.text.id == "lines.add-after";
  return {say(only_adds ? place.text.id + ".title" : "lines.title." + place.kind,
              {{"line", place.line}})};
}

/// The lines of one tested kind go under one heading, as no one of them is enough. A fix quotes
/// them itself.
report_part tested_places(const line_findings& found, const std::string& kind,
                          const catalogue& say) {
  std::map<std::size_t, const location*> places;
  for (const location& place : found.locations) {
    if (place.kind == kind) places.emplace(place.line, &place);
  }
  if (places.empty()) return {};
  const location& first = *places.begin()->second;
  std::string numbers;
  source_view lines;
  document reasons;
  for (const auto& [line, place] : places) {
    if (!places.contains(line - 1)) {
      numbers += (numbers.empty() ? "" : ", ") + std::to_string(line);
    } else if (!places.contains(line + 1)) {
      numbers += '-' + std::to_string(line);
    }
    lines.lines.push_back(marked_line(found, *place));
    if (const std::optional<message>& reason = place->reason)
      reasons.emplace_back(paragraph{say("lines.at", {{"line", line}, {"text", *reason}})});
  }
  const bool is_lone = places.size() == 1;
  if (is_lone || kind != "fix") reasons = {paragraph{say(first.reason.value_or(first.text))}};
  if (reasons.empty()) reasons = {paragraph{say("lines.fix-several", first.text.arguments)}};
  document least{is_lone ? title_of(first, say)
                         : heading{say("lines.titles." + kind, {{"lines", numbers}})}};
  if (!found.fix) least.emplace_back(std::move(lines));
  reasons.insert(reasons.begin(), least.begin(), least.end());
  return {reasons, is_lone && kind == "fix" ? reasons : least};
}

/// A brief one has no indentation to spare, and no unchanged line but those around an addition.
source_view diff_view(std::string_view patch, std::string label, bool is_brief) {
  source_view view{std::move(label), {}};
  std::vector<std::string_view> lines = lines_of(patch);
  std::erase_if(lines, [](std::string_view line) { return line.starts_with('\\'); });
  const auto sign_at = [&](std::size_t i) { return i < lines.size() ? lines[i].front() : '@'; };
  std::size_t number = 0;
  std::size_t indent = SIZE_MAX;
  for (std::size_t i = 2, start = i; i < lines.size(); ++i) {
    const char sign = sign_at(i);
    if (sign == '@' && number != 0 && !is_brief) view.lines.push_back({"", "...", tone::muted});
    if (sign == '@') number = std::stoul(std::string(lines[i].substr(4)));
    const bool is_beside_addition = sign_at(i + 1) == '+' || (start < i && sign_at(start) == '+');
    if (sign == ' ' || sign == '@') start = i + 1;
    if (sign == '@') continue;
    const std::string place = sign == '+' ? "" : std::to_string(number++);
    if (is_brief && sign == ' ' && !is_beside_addition) continue;
    const std::string text = shown(lines[i].substr(1));
    indent = std::min(indent, text.find_first_not_of(' '));
    const tone mood = sign == '-' ? tone::bad : sign == '+' ? tone::good : tone::plain;
    view.lines.push_back({place, sign + (' ' + text), mood});
  }
  for (source_view::line& one : view.lines) one.text.erase(2, is_brief ? indent : 0);
  return view;
}

/// A program that only differs from the reference may be right, so a change to it is no fix.
std::string worded_for(const report& checked, const std::string& id) {
  return checked.verdict == verdict::differs ? id + ".differs" : id;
}

document fix_blocks(const report& checked, const tested_fix& fix, const catalogue& say,
                    bool is_brief) {
  const bool has_title = !is_brief || checked.verdict == verdict::differs;
  return {diff_view(fix.shown, has_title ? say(worded_for(checked, "lines.patch")) : "", is_brief),
          paragraph{say(worded_for(checked, "lines.tested"),
                        {{"cases", with_commas(static_cast<std::int64_t>(fix.cases))}}),
                    tone::good}};
}

}  // namespace

std::vector<report_part> lines_parts(const report& checked, const catalogue& say, bool is_brief) {
  const line_findings& found = checked.lines;
  std::vector<report_part> parts{tested_places(found, "fix", say),
                                 tested_places(found, "prints", say)};
  if (found.fix) {
    const document fix = fix_blocks(checked, *found.fix, say, is_brief);
    parts.push_back({fix, fix});
  }
  std::set<std::size_t> quoted;
  for (const location& place : found.locations) {
    const bool is_first = quoted.empty();
    const bool is_new = quoted.insert(place.line).second;
    if (place.is_tested() || place.text.id.starts_with("note.") ||
        (found.fix && place.kind == "agrees"))
      continue;
    document blocks{title_of(place, say), paragraph{say(place.reason.value_or(place.text))}};
    if (is_new) blocks.insert(blocks.begin() + 1, source_view{{}, {marked_line(found, place)}});
    // Beside a tested fix, where the fault merely shows is a detail.
    if (!is_brief || !found.fix) parts.push_back({blocks, is_first ? blocks : document{}});
  }
  if (found.remark) {
    const document remark{paragraph{say(*found.remark), tone::muted}};
    parts.push_back({remark, remark});
  }
  return parts;
}

document lines_document(const report& checked, const catalogue& say) {
  document blocks;
  for (const report_part& part : lines_parts(checked, say, false)) append(blocks, part.whole);
  return blocks;
}

document lines_page(const report& checked, const catalogue& say) {
  const line_findings& found = checked.lines;
  document blocks;
  if (!found.locations.empty())
    blocks.emplace_back(heading{say(worded_for(checked, "lines.heading"))});
  source_view source{printable(checked.path), {}};
  for (const std::string_view line : lines_of(found.source))
    source.lines.push_back({std::to_string(source.lines.size() + 1), shown(line)});
  section folded{say(worded_for(checked, "lines.show-fix"))};
  for (const location& place : found.locations) {
    source_view::line& marked = source.lines[place.line - 1];
    if (marked.remarks.empty()) marked.tone = emphasis_of(place);
    marked.remarks.push_back(say(place.text));
    if (place.reason)
      folded.blocks.emplace_back(
          paragraph{say("lines.at", {{"line", place.line}, {"text", *place.reason}})});
  }
  if (!found.locations.empty()) {
    source.focus = found.locations.front().line - 1;
    blocks.emplace_back(std::move(source));
  }
  if (found.fix) {
    append(folded.blocks, fix_blocks(checked, *found.fix, say, false));
    blocks.emplace_back(std::move(folded));
  }
  // The page has the notes already.
  if (found.remark && !found.remark->id.starts_with("note."))
    blocks.emplace_back(paragraph{say(*found.remark), tone::muted});
  return blocks;
}

}  // namespace gyre::render
