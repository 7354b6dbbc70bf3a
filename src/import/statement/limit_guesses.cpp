// The limits that a statement leaves out, guessed from its samples.
#include <fmt/format.h>

#include <algorithm>

#include "import/statement/limit_fitter.hpp"
#include "import/statement/wordings.hpp"
#include "input/input_reader.hpp"

namespace gyre::importing {
namespace {

/// Every item that the variable has in `read`. A query of another kind holds a 0 for it.
void add_items(const input::declaration& shape, std::size_t which, const input::values& read,
               std::set<std::int64_t>& items) {
  const input::variable& one = shape.variables[which];
  const std::vector<std::int64_t>& kinds =
      read.columns[shape.lines[one.line].variables.front()].items;
  const std::vector<std::int64_t>& own = read.columns[which].items;
  for (std::size_t i = 0;
       i < own.size() && (one.line < shape.first_case_line) == !(shape.cases && read.cases.empty());
       ++i) {
    if (one.width || one.kinds.empty() || one.is_in(kinds[i])) items.insert(own[i]);
  }
  for (const input::values& inner : read.cases) add_items(shape, which, inner, items);
}

/// `side` if it is a number, or else the number that ends a chain of limits with that name in it.
std::string number_above(const std::string& side, const std::vector<std::string>& limits) {
  const auto is_number = [](const std::string& text) {
    return text.find_first_not_of("0123456789^* ") == std::string::npos;
  };
  for (const std::string& limit : limits) {
    const std::vector<std::string> parts = chain_parts(limit);
    if (!is_number(side) && parts.size() > 2 && parts[1].starts_with('<') &&
        is_number(parts.back()) && std::count(parts.begin(), parts.end(), side) > 0)
      return parts.back();
  }
  return is_number(side) ? side : "";
}

/// A string's characters, where one letter or digit stands for all once there are several.
std::string alphabet_like(const std::set<std::int64_t>& items,
                          const std::vector<std::string>& symbols) {
  std::string letters;
  for (const std::int64_t item : items) letters += symbols[std::size_t(item)];
  std::string alphabet;
  for (const std::string_view range : {"a-z", "A-Z", "0-9"}) {
    const auto is_in_range = [&](char c) { return c >= range[0] && c <= range[2]; };
    if (std::count_if(letters.begin(), letters.end(), is_in_range) < 7) continue;
    std::erase_if(letters, is_in_range);
    alphabet += range;
  }
  const char* const hyphen = std::erase(letters, '-') > 0 ? "-" : "";
  std::erase(letters, '\'');
  return '\'' + (alphabet + letters + hyphen) + '\'';
}

}  // namespace

/// Where a size equals an earlier number in every sample, either may be the one that is meant.
void limit_fitter::guess_equal_sizes(bool is_from_samples) {
  const auto is_number = [](const field& one) {
    return one.is_single() && one.holds == field::sort::integer;
  };
  for (auto later = shape_.fields.begin(); function_.empty() && later != shape_.fields.end();
       ++later) {
    for (auto earlier = shape_.fields.begin(); is_number(*later) && earlier != later; ++earlier) {
      const bool is_open = later->is_unwritten
                               ? !is_bounded(later->name) && samples_.size() > 1
                               : is_from_samples && later->is_size != earlier->is_size;
      if (is_open && is_number(*earlier) && !earlier->is_unwritten)
        add(later->name + " == " + earlier->name, guessed);
    }
  }
}

/// Where a rule may have been missed, the inputs keep to what all the samples do. Such inputs are
/// the likeliest to be legal.
void limit_fitter::guess_rules(bool has_unread_difference) {
  const auto lacks = [&](const char* word) {
    return std::none_of(limits.begin(), limits.end(),
                        [&](auto& limit) { return mentions(limit, word); });
  };
  if (lacks("tree") && lacks("connected") && shape_.input.find(" - 1]\n") != std::string::npos)
    add("tree(Edges)", guessed);
  const field* earlier_list = nullptr;
  for (const field& one : shape_.fields) {
    if (one.sizes.empty()) continue;
    const std::string& width = one.sizes.back();
    const bool is_text = one.holds == field::sort::string;
    // Programmers often leaves unsaid that two lists are equally long.
    if (function_ == "solution" && !is_text && one.sizes.size() == 1 && one.is_array &&
        samples_.size() > 1) {
      if (earlier_list != nullptr && earlier_list->sizes != one.sizes)
        add(width + " == " + earlier_list->sizes[0], guessed);
      earlier_list = &one;
    }
    for (int count = 2; count <= 9 && !is_text && one.sizes.size() == 2 &&
                        shape_.find(width) != nullptr && !is_bounded(width);
         ++count)
      add(fmt::format("{0} <= {1} <= {0}", count, width), guessed);
    if (unread.empty()) continue;
    if (has_unread_difference && lacks("distinct")) add("distinct(" + one.name + ")", guessed);
    for (char mark = 'A'; mark <= 'Z' && is_text && one.is_repeated && samples_.size() > 1; ++mark)
      add(fmt::format("count({}, '{}') == 1", one.name, mark), guessed);
  }
}

void limit_fitter::guess_the_rest() {
  // Rows that grow by one in every sample are a triangle.
  for (const field& one : shape_.fields) {
    if (one.is_unwritten && !is_bounded(one.name) &&
        shape_.input.find("[?" + one.name + "])[") != std::string::npos)
      add(one.name + " == i", guessed);
  }
  const std::vector<std::string> known = all_limits();
  const problem_file wide = *declared(known);
  std::vector<input::values> seen;
  for (const std::string& sample : samples_)
    seen.push_back(input_reader{source_of(sample)}.read(wide.input));
  for (const field& one : shape_.fields) {
    const std::size_t which = wide.input.index_of(one.name);
    std::set<std::int64_t> items;
    for (const input::values& read : seen) add_items(wide.input, which, read, items);
    if (items.empty()) items.insert(1);
    bool lacks_least = false;
    bool lacks_most = false;
    for (const std::string& filled : std::span{wide.limits}.subspan(known.size())) {
      if (filled.starts_with(one.name + " in ")) {
        const std::string alphabet = alphabet_like(items, wide.input.variables[which].symbols);
        const bool is_number =
            alphabet.find_first_not_of("'0123456789") == std::string::npos && alphabet.size() > 5;
        guessed.push_back(one.name + " in " + (is_number ? "'0-9'" : alphabet));
        if (guessed.back().ends_with("'0-9'")) add(one.name + "[first] != '0'", guessed);
      }
      lacks_least |= filled.ends_with("<= " + one.name);
      lacks_most |= filled.starts_with(one.name + " <=");
    }
    const std::vector<std::string> bounds = chain_parts(
        one.between(is_cautious_ ? *items.begin() : std::min<std::int64_t>(*items.begin(), 1),
                    *items.rbegin()));
    // A chain such as M <= N <= 100 bounds a name through others, so that is no guess.
    for (const std::string& limit : known) {
      const std::vector<std::string> parts = chain_parts(limit);
      for (std::size_t at = 0; parts.size() > 2 && parts[1].starts_with('<') && at < parts.size();
           at += 2) {
        if (!mentions(parts[at], one.name) || parts[at].find('-') != std::string::npos) continue;
        if (at > 0 && std::exchange(lacks_least, false))
          limits.push_back(bounds[0] + " <= " + one.name);
        if (const std::string most =
                number_above(parts.back().substr(0, parts.back().find('[')), known);
            !most.empty() && std::exchange(lacks_most, false))
          limits.push_back(one.name + " <= " + most);
      }
    }
    if (lacks_least || lacks_most)
      guessed.push_back((lacks_least ? bounds[0] + " <= " : "") + one.name +
                        (lacks_most ? " <= " + bounds[4] : ""));
  }
}

}  // namespace gyre::importing
