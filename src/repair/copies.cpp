#include "repair/copies.hpp"

#include "repair/places.hpp"

namespace gyre::repair {
namespace {

using syntax::change;
using syntax::code;
using syntax::edit;
using syntax::node;

/// Equal for two edits that make the same change, or opposite ones, to code of one shape.
std::string gist_of(const code& program, const edit& one) {
  const change& made = one.changes.front();
  std::string_view old = std::string_view{program.text()}.substr(made.begin, made.end - made.begin);
  std::string_view now = made.text;
  for (; !old.empty() && !now.empty() && old.front() == now.front(); now.remove_prefix(1))
    old.remove_prefix(1);
  for (; !old.empty() && !now.empty() && old.back() == now.back(); now.remove_suffix(1))
    old.remove_suffix(1);
  const node& phrase = phrase_of(program, made);
  const auto before = std::count_if(phrase.children.begin(), phrase.children.end(),
                                    [&](const node* part) { return part->end <= made.begin; });
  // The signs that change are no part of the shape, so that `a < b` goes with `c > d`.
  std::string shape = shape_of(phrase);
  std::erase_if(shape, [&](char c) {
    return c != '_' && (old.find(c) != std::string::npos || now.find(c) != std::string::npos);
  });
  return (std::to_string(before) + shape + '\n')
      .append(std::min(old, now))
      .append("\n")
      .append(std::max(old, now));
}

void add_together(const std::vector<const edit*>& some, double share, edit_list& together) {
  edit all{.name = "copied-slip",
           .weight = 0,
           .line = some.front()->line,
           .why = some.front()->why,
           .english = some.front()->english,
           .korean = some.front()->korean};
  for (const edit* one : some) {
    if (!all.changes.empty() && one->changes.front().begin < all.changes.back().end) continue;
    all.changes.push_back(one->changes.front());
    all.weight = std::max(all.weight, share * one->weight);
  }
  if (all.changes.size() > 1) together.push_back(std::move(all));
}

}  // namespace

void add_copies(const code& program, edit_list& edits) {
  constexpr double least_weight = 2.5;
  constexpr std::size_t farthest = 6;  // lines
  std::map<std::string, std::vector<const edit*>> alike;
  for (const edit& one : edits) {
    if (one.changes.size() == 1 && one.weight >= least_weight &&
        one.changes.front().text.size() <= 40 &&
        !surrounding(program, one.changes.front()).is_statement)
      alike[gist_of(program, one)].push_back(&one);
  }
  edit_list together;
  const auto phrase = [&](const edit* one) -> const node& {
    return phrase_of(program, one->changes.front());
  };
  for (auto& [gist, group] : alike) {
    std::stable_sort(group.begin(), group.end(), [](const edit* a, const edit* b) {
      return a->changes.front().begin < b->changes.front().begin;
    });
    std::map<std::size_t, std::vector<const edit*>> by_line;
    std::map<std::string_view, std::vector<const edit*>> by_text;
    for (std::size_t i = 0; i < group.size(); ++i) {
      const node& here = phrase(group[i]);
      by_line[here.line].push_back(group[i]);
      by_text[here.text].push_back(group[i]);
      const std::size_t apart = i > 0 ? here.line - phrase(group[i - 1]).line : 0;
      if (apart > 0 && apart <= farthest) add_together({group[i - 1], group[i]}, 0.35, together);
    }
    for (const auto& [line, some] : by_line) add_together(some, 0.7, together);
    for (const auto& [text, some] : by_text) add_together(some, 0.4, together);
  }
  edits.insert(edits.end(), together.begin(), together.end());
}

}  // namespace gyre::repair
