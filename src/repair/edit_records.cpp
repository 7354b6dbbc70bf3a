#include "repair/edit_records.hpp"

#include <algorithm>

#include "base/replaced.hpp"
#include "base/resources.hpp"
#include "base/text.hpp"
#include "repair/edit_source.hpp"

namespace gyre::repair {
namespace {

/// Takes the first word off `line`, with the spaces around it.
std::string_view take_word(std::string_view& line) {
  const auto skip_spaces = [&] {
    line.remove_prefix(std::min(line.find_first_not_of(' '), line.size()));
  };
  skip_spaces();
  const std::string_view word = line.substr(0, line.find(' '));
  line.remove_prefix(word.size());
  skip_spaces();
  return word;
}

/// `text` with each `@key{A}{B}` as the language spells it. In a pattern, the tokens of a spelling
/// get spaces between them.
std::string spelled(std::string text, const syntax::profile& language, bool is_pattern) {
  // From the right, so that an argument is spelled before what holds it.
  for (std::size_t at = text.rfind('@'); at != std::string::npos; at = text.rfind('@')) {
    const std::string key{syntax::placeholder_at(text, at)};
    std::size_t end = at + 1 + key.size();
    syntax::bindings arguments;
    for (char name = 'A'; end < text.size() && text[end] == '{'; ++name) {
      const std::size_t close = text.find('}', end);
      arguments[{name}] = text.substr(end + 1, close - end - 1);
      end = close + 1;
    }
    std::string spelling = language.spell(key, arguments);
    if (is_pattern) spelling = replaced(replaced(spelling, ".", " . "), "$", " $");
    text.replace(at, end - at, spelling);
  }
  return text;
}

}  // namespace

double weight_in(std::string_view line) { return std::stoi(std::string(take_word(line))) / 100.0; }

std::vector<edit_record> records_in(std::string_view file) {
  std::vector<edit_record> records;
  edit_record::section* open = nullptr;
  for (std::string_view line : lines_of(resource_named(file))) {
    if (line.starts_with(' ') && open != nullptr) {
      open->lines.push_back(line.substr(2));
      continue;
    }
    const std::string_view key = take_word(line);
    if (key == "edit") records.push_back({line, line});
    if (key == "reason") records.back().why = line;
    if (key == "reason.en") records.back().english = line;
    if (key == "reason.ko") records.back().korean = line;
    if (key == "code") records.back().coded = line;
    if (key == "for" || key == "example") {
      auto& sections = key == "for" ? records.back().patterns : records.back().examples;
      open = &sections.emplace_back(edit_record::section{line});
    }
  }
  return records;
}

std::vector<edit_record> edit_records(const edit_source* pack) {
  std::vector<edit_record> records;
  const auto add = [&](std::string_view file) {
    for (edit_record& one : records_in(file)) records.push_back(std::move(one));
  };
  for (const resource& file : resources_matching("src/repair/", ".edits")) add(file.name);
  if (pack != nullptr) add(pack->edit_file());
  return records;
}

std::vector<rewrite> rewrites_of(const edit_record& record, const syntax::profile& language) {
  constexpr std::string_view arrow = " ==> ";
  std::vector<rewrite> rewrites;
  for (const edit_record::section& some : record.patterns) {
    const std::vector<std::string_view> ids = syntax::words_of(some.languages);
    if (std::none_of(ids.begin(), ids.end(), [&](auto id) { return language.is(id); })) continue;
    for (std::string_view line : some.lines) {
      rewrite& rule = rewrites.emplace_back();
      rule.line = line;
      take_word(line);
      rule.where = take_word(line);
      const std::size_t middle = line.find(arrow);
      const std::string pattern = spelled(std::string(line.substr(0, middle)), language, true);
      for (const std::string_view token : syntax::words_of(pattern))
        rule.pattern.emplace_back(token);
      if (middle != std::string_view::npos) {
        rule.replacement =
            spelled(std::string(line.substr(middle + arrow.size())), language, false);
      }
    }
  }
  return rewrites;
}

}  // namespace gyre::repair
