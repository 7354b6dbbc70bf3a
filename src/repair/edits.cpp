#include "repair/edits.hpp"

#include <set>
#include <stdexcept>

#include "base/replaced.hpp"
#include "repair/coded_edits.hpp"
#include "repair/copies.hpp"
#include "repair/habits.hpp"
#include "repair/rewrites.hpp"
#include "repair/unbounded.hpp"

namespace gyre::repair {
namespace {

/// In C and C++ that leaves a size with any value, and each such run takes all memory.
bool skips_a_read(const syntax::code& program, const syntax::edit& one) {
  return std::any_of(one.changes.begin(), one.changes.end(), [&](const syntax::change& part) {
    const std::vector<std::string_view> old = syntax::words_of(
        std::string_view{program.text()}.substr(part.begin, part.end - part.begin));
    return !old.empty() && (old[0].starts_with("scanf") || old[0].starts_with("cin")) &&
           (part.text.starts_with("if") ||
            part.text.find(old[0].substr(0, 3)) == std::string::npos);
  });
}

void apply_records(const std::vector<edit_record>& records, edit_list& edits) {
  std::map<std::string_view, const edit_record*> by_name;
  for (const edit_record& one : records) by_name[one.name] = &one;
  for (syntax::edit& one : edits) {
    const auto found = by_name.find(one.name);
    if (found == by_name.end()) throw std::logic_error("no edit record " + std::string(one.name));
    one.why = found->second->why;
    one.english = found->second->english;
    one.korean = found->second->korean;
    if (one.rule.empty()) one.rule = found->second->coded;
    one.weight *= weight_in(one.rule);
  }
}

}  // namespace

edit_list edits_of(const syntax::code& program, const edit_source* pack, const edit_clues& clues) {
  const std::vector<edit_record> records = edit_records(pack);
  edit_list edits;
  add_rewrites(program, records, pack, clues, edits);
  add_moves(program, edits);
  add_several_places(program, edits);
  add_declarations(program, edits);
  add_widenings(program, edits);
  add_respellings(program, edits);
  add_unbounded(program, edits);
  const std::string& text = program.text();
  for (syntax::edit& one : edits) {
    const auto start = text.begin() + static_cast<std::ptrdiff_t>(one.changes.front().begin);
    if (one.line == 0)
      one.line = 1 + static_cast<std::size_t>(std::count(text.begin(), start, '\n'));
  }
  std::erase_if(edits, [&](const syntax::edit& one) {
    return clues.is_idle(one.line) || skips_a_read(program, one);
  });
  apply_records(records, edits);
  add_copies(program, edits);
  favour_habits(program, edits);
  std::stable_sort(edits.begin(), edits.end(),
                   [](auto& a, auto& b) { return a.weight > b.weight; });

  const bool uses_crlf = text.find("\r\n") != std::string::npos;
  std::set<std::size_t> seen{std::hash<std::string>{}(text)};
  edit_list distinct;
  for (syntax::edit& one : edits) {
    for (syntax::change& part : one.changes) {
      if (uses_crlf) part.text = replaced(replaced(part.text, "\r\n", "\n"), "\n", "\r\n");
    }
    if (seen.insert(std::hash<std::string>{}(syntax::changed(text, one.changes))).second)
      distinct.push_back(std::move(one));
  }
  return distinct;
}

}  // namespace gyre::repair
