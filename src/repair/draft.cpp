#include "repair/draft.hpp"

#include <functional>

#include "base/replaced.hpp"
#include "base/text.hpp"
#include "repair/patch.hpp"
#include "repair/places.hpp"

namespace gyre::repair {
namespace {

using syntax::change;
using syntax::edit;

std::string quoted(std::string_view text) {
  std::string line;
  for (const std::string_view word : syntax::words_of(text)) (line += word) += ' ';
  return cropped(printable(line.substr(0, line.size() - (line.empty() ? 0 : 1))), 70);
}

/// Says why, in terms of the smallest expression or statement around the first change.
message reason_for(const syntax::code& program, const edit& one) {
  const syntax::node* around = &surrounding(program, one.changes.front());
  if (around->field == "arguments") around = around->parent;
  // Changes that go together within a line are quoted together.
  const syntax::node& last = surrounding(program, one.changes.back());
  while (!around->contains(last) && last.line == around->line && !around->is_statement)
    around = around->parent;
  std::vector<syntax::change> inside = one.changes;
  std::erase_if(inside, [&](const syntax::change& part) {
    return part.begin < around->begin || part.end > around->end;
  });
  const std::string before = quoted(around->text);
  const std::string after = quoted(syntax::changed(around->text, inside, around->begin));
  if (one.english.empty())
    return message{"why." + std::string(one.why), {{"old", before}, {"new", after}}};
  const auto filled = [&](std::string_view words) {
    return replaced(replaced(std::string(words), "{old}", before), "{new}", after);
  };
  return message{"common.bilingual", {{"en", filled(one.english)}, {"ko", filled(one.korean)}}};
}

/// In the order of the text.
std::vector<change> changes_for(const syntax::code& program, const edit& one) {
  std::string imports = imports_for(program, one);
  if (program.text().find("\r\n") != std::string::npos) imports = replaced(imports, "\n", "\r\n");
  std::vector<change> changes = one.changes;
  if (!imports.empty()) changes.insert(changes.begin(), {program.top(), program.top(), imports});
  std::stable_sort(changes.begin(), changes.end(), [](const change& a, const change& b) {
    return std::pair{a.begin, a.end} < std::pair{b.begin, b.end};
  });
  return changes;
}

/// Keeps the offsets of `undo` true while `changes` are made.
void keep_up(std::vector<change>& undo, const std::vector<change>& changes) {
  for (change& back : undo) {
    const change before = back;
    for (const change& one : changes) {
      if (one.begin <= before.end && before.begin <= one.end) return undo.clear();
      if (one.begin > before.end) continue;
      back.begin = back.begin + one.text.size() - (one.end - one.begin);
      back.end = back.end + one.text.size() - (one.end - one.begin);
    }
  }
}

}  // namespace

draft draft::with(const syntax::code& program, const edit& one, std::string_view saved) const {
  const std::vector<change> changes = changes_for(program, one);
  draft next{syntax::changed(text, changes), edits};
  for (made_edit& earlier : next.edits) keep_up(earlier.undo, changes);
  const std::vector<std::size_t> saved_lines = lines_before(saved, text);
  // What an edit adds beside its changes, such as a declaration, only serves them.
  std::vector<changed_line> lines = changed_lines(text, next.text);
  const auto only_adds = std::mem_fn(&changed_line::only_adds);
  if (!std::all_of(lines.begin(), lines.end(), only_adds)) std::erase_if(lines, only_adds);
  const std::size_t line = nearest_change(lines, one.line).line;
  made_edit made{saved_lines[std::min(line, saved_lines.size() - 1)], reason_for(program, one)};
  std::size_t added = 0;
  std::size_t removed = 0;
  for (const change& part : changes) {
    const std::size_t begin = part.begin + added - removed;
    made.undo.push_back(
        {begin, begin + part.text.size(), text.substr(part.begin, part.end - part.begin)});
    added += part.text.size();
    removed += part.end - part.begin;
  }
  next.edits.push_back(std::move(made));
  return next;
}

std::optional<draft> draft::without(std::size_t which) const {
  const std::vector<change>& undo = edits[which].undo;
  if (undo.empty()) return std::nullopt;
  draft fewer{syntax::changed(text, undo), edits};
  fewer.edits.erase(fewer.edits.begin() + static_cast<std::ptrdiff_t>(which));
  for (made_edit& other : fewer.edits) keep_up(other.undo, undo);
  return fewer;
}

}  // namespace gyre::repair
