// Runs the examples of an edit record, which are its tests.
#pragma once

#include <gtest/gtest.h>

#include "repair/draft.hpp"
#include "repair/edit_records.hpp"

namespace gyre {

/// The edit that makes `after` of `before`; one with no name and no weight if there is none.
inline syntax::edit edit_between(std::string_view language_id, const std::string& before,
                                 const std::string& after,
                                 const repair::edit_source* pack = nullptr,
                                 const repair::edit_clues& clues = {}) {
  const syntax::profile language = syntax::profile::of(language_id).value_or(syntax::profile{});
  const syntax::code program{language, before};
  for (const syntax::edit& one : repair::edits_of(program, pack, clues)) {
    if (repair::draft{before}.with(program, one, before).text == after) return one;
  }
  return {.weight = 0};
}

/// The example with its lines that start with `sign`, and without those of another. The
/// reference has only its own lines.
inline std::string side_of(const repair::edit_record::section& example, char sign) {
  std::string text;
  for (const std::string_view line : example.lines) {
    if ((line[0] == ' ' && sign != '|') || line[0] == sign) (text += line.substr(2)) += '\n';
  }
  return text;
}

/// Of the edits that give one text only the likeliest is kept, and it must be this record's.
inline void expect_examples_hold(const repair::edit_record& record,
                                 const repair::edit_source* pack = nullptr) {
  EXPECT_FALSE(record.examples.empty()) << record.name;
  for (const repair::edit_record::section& example : record.examples) {
    const std::string before = side_of(example, '-');
    const std::string after = side_of(example, '+');
    for (const std::string_view language : syntax::words_of(example.languages)) {
      const syntax::profile profile = syntax::profile::of(language).value_or(syntax::profile{});
      const syntax::code reference{profile, side_of(example, '|')};
      const std::string_view maker = edit_between(language, before, after, pack, {&reference}).name;
      EXPECT_TRUE(maker == record.name)
          << "The " << language << " example of " << record.name << " is made by "
          << (maker.empty() ? "no edit" : maker) << ":\n"
          << before << "to\n"
          << after;
    }
  }
}

}  // namespace gyre
