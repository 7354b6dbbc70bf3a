#include "render/lines_document.hpp"

#include <algorithm>

#include "render/compare.hpp"
#include "text/text.hpp"

namespace gyre::render {
namespace {

std::string shown(std::string_view line) {
  if (line.starts_with("\xEF\xBB\xBF")) line.remove_prefix(3);
  const std::string text = printable_lines(line.substr(0, line.find_last_not_of(" \t\r") + 1));
  return text.substr(0, text.find('\n'));
}

tone emphasis_of(const location& place) {
  return place.kind == "suspect" || place.kind == "warning" ? tone::warning : tone::bad;
}

bool comes_late(const location& place) { return place.kind == "fix" || place.kind == "suspect"; }

void add_place(const whereabouts& found, const location& place, const catalogue& say,
               document& blocks) {
  blocks.emplace_back(heading{say("lines.title." + place.kind, {{"line", place.line}})});
  blocks.emplace_back(
      source_view{{},
                  {{std::to_string(place.line), shown(lines_of(found.source)[place.line - 1]),
                    emphasis_of(place)}}});
  blocks.emplace_back(paragraph{say(place.reason.value_or(place.text))});
}

void add_boards(const whereabouts& found, const catalogue& say, std::size_t width,
                document& blocks) {
  const parted_boards& boards = *found.boards;
  comparison both = compare(boards.right, boards.own, width - 2, say);
  both.expected.label = say("lines.right-board");
  both.actual.label = say("lines.own-board");
  blocks.emplace_back(std::move(both));
  if (!boards.input.empty())
    blocks.emplace_back(listing{say("lines.boards-input"), boards.input, true});
}

source_view diff_view(std::string_view patch, std::string label) {
  source_view view{std::move(label), {}};
  const std::vector<std::string_view> lines = lines_of(patch);
  std::size_t number = 0;
  for (std::size_t i = 2; i < lines.size(); ++i) {
    const char sign = lines[i].front();
    if (sign == '@' && number != 0) view.lines.push_back({"", "...", tone::muted});
    if (sign == '@') number = std::stoul(std::string(lines[i].substr(4)));
    if (sign == '@' || sign == '\\') continue;
    const tone mood = sign == '-' ? tone::bad : sign == '+' ? tone::good : tone::plain;
    view.lines.push_back({sign == '+' ? "" : std::to_string(number++),
                          sign + (' ' + shown(lines[i].substr(1))), mood});
  }
  return view;
}

void add_fix(const tested_fix& fix, const catalogue& say, document& blocks) {
  blocks.emplace_back(diff_view(fix.patch, say("lines.patch")));
  blocks.emplace_back(paragraph{say("lines.tested", {{"cases", fix.cases}}), tone::good});
}

}  // namespace

document evidence_document(const report& checked, const catalogue& say, std::size_t width) {
  const whereabouts& found = checked.whereabouts;
  document blocks;
  bool has_boards = found.boards.has_value();
  for (const location& place : found.locations) {
    const bool is_noted = place.text.id.starts_with("note.");
    if (!comes_late(place) && !is_noted) add_place(found, place, say, blocks);
    if (place.kind == "diverges" && std::exchange(has_boards, false))
      add_boards(found, say, width, blocks);
  }
  if (has_boards) {
    blocks.emplace_back(heading{say("lines.title.boards")});
    blocks.emplace_back(paragraph{say(found.boards->summary)});
    add_boards(found, say, width, blocks);
  }
  return blocks;
}

document fix_document(const report& checked, const catalogue& say) {
  const whereabouts& found = checked.whereabouts;
  document blocks;
  for (const location& place : found.locations) {
    if (comes_late(place)) add_place(found, place, say, blocks);
  }
  if (found.fix) add_fix(*found.fix, say, blocks);
  if (found.remark) blocks.emplace_back(paragraph{say(*found.remark), tone::muted});
  return blocks;
}

document lines_page(const report& checked, const catalogue& say, std::size_t width) {
  const whereabouts& found = checked.whereabouts;
  document blocks;
  if (!found.locations.empty() || found.boards) blocks.emplace_back(heading{say("lines.heading")});
  if (found.boards) {
    blocks.emplace_back(paragraph{say(found.boards->summary)});
    add_boards(found, say, width, blocks);
  }
  source_view source{printable(checked.path), {}};
  for (const std::string_view line : lines_of(found.source))
    source.lines.push_back({std::to_string(source.lines.size() + 1), shown(line)});
  section folded{say("lines.show-fix")};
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
    add_fix(*found.fix, say, folded.blocks);
    blocks.emplace_back(std::move(folded));
  }
  if (found.remark && found.remark->id != "note.lines-cut-short")
    blocks.emplace_back(paragraph{say(*found.remark), tone::muted});
  return blocks;
}

}  // namespace gyre::render
