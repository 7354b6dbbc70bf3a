#include "import/layout.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <tuple>

#include "base/replaced.hpp"
#include "base/text.hpp"
#include "import/line_pattern.hpp"
#include "input/tokens.hpp"

namespace gyre::importing {
namespace {

void note_number(field& seen, std::int64_t number) {
  constexpr std::size_t most_kept = 64;
  ++seen.count;
  seen.numbers.insert(number);
  if (seen.numbers.size() > most_kept) seen.numbers.erase(std::next(seen.numbers.begin()));
}

/// How many digits follow the point; nothing unless it is a number as a program would print it.
std::optional<std::size_t> decimals_of(std::string_view word) {
  const std::size_t point = std::min(word.find('.'), word.size());
  const std::string_view whole =
      word.substr(word.starts_with('-') ? 1 : 0, point - (word.starts_with('-') ? 1 : 0));
  if (whole.empty() || (whole.size() > 1 && whole[0] == '0') || point + 1 == word.size() ||
      word.find_first_not_of("0123456789", point + 1) != std::string_view::npos ||
      !parse_integer(replaced(std::string(word), ".", "")))
    return std::nullopt;
  return word.size() - std::min(point + 1, word.size());
}

class layout_writer {
 public:
  explicit layout_writer(input_pattern pattern) : pattern_(std::move(pattern)) {}

  bool read(const example& text) {
    std::vector<std::int64_t> rows(pattern_.lines.size());
    const bool fits = follow(
        pattern_, text, [&](std::size_t line, const word_row& row, const known_numbers& known) {
          const line_pattern& shape = pattern_.lines[line];
          const bool has_kinds = !shape.kinds.empty();
          ++rows[line];
          if (shape.list && shape.list->is_unwritten)
            note_number(unwritten_[line], std::ssize(row));
          for (std::size_t i = has_kinds ? 1 : 0; i < row.size(); ++i) {
            const std::size_t place = has_kinds ? i : std::min(i, shape.singles);
            words_seen& seen = seen_[{line, has_kinds ? row[0] : "", place}];
            if (seen.words.empty())
              seen.lengths = amounts_from({known.begin(), known.lower_bound({line, place})});
            seen.words.push_back(row[i]);
            std::erase_if(seen.lengths,
                          [&](const amount& one) { return one(known) != std::ssize(row[i]); });
          }
        });
    if (pattern_.cases && pattern_.cases->is_unwritten) note_number(unwritten_[SIZE_MAX], rows[0]);
    if (const auto& last = pattern_.lines.back().rows; last && last->is_unwritten)
      note_number(unwritten_[rows.size() - 1], rows.back());
    return fits;
  }

  std::optional<layout> write() {
    const std::string until =
        pattern_.ending.empty() ? "" : fmt::format(" until '{}'", fmt::join(pattern_.ending, " "));
    for (std::size_t line = 0; line < pattern_.lines.size(); ++line) {
      if (pattern_.cases && line == pattern_.first_case_line) made_.input += "(\n";
      made_.input += line_text(line) + '\n';
    }
    if (pattern_.cases) made_.input += ")" + extent(*pattern_.cases, SIZE_MAX) + '\n';
    if (pattern_.cases && is_sayable_)
      (pattern_.cases->first ? made_.fields.front() : made_.fields.back()).counts_cases = true;
    made_.input.insert(made_.input.size() - 1, until);
    return is_sayable_ ? std::optional{std::move(made_)} : std::nullopt;
  }

 private:
  struct words_seen {
    std::vector<std::string_view> words;
    std::vector<amount> lengths;  ///< those that each word has had
  };

  /// i and j are left for subscripts.
  std::string new_name(std::string_view letters) {
    const std::size_t index = names_used_[letters]++;
    return letters[index % letters.size()] +
           (index < letters.size() ? "" : std::to_string(index / letters.size() + 1));
  }

  std::string size_name(word_place place) {
    if (!is_sayable_) return "";
    field& size = made_.fields[index_of_.at(place)];
    size.is_size = true;
    is_sayable_ &= size.holds == field::sort::integer;
    return size.name;
  }

  std::string add_unwritten(field counted) {
    counted.name = new_name("nmk");
    counted.is_size = counted.is_unwritten = true;
    return "[?" + made_.fields.emplace_back(std::move(counted)).name + "]";
  }

  std::string extent(const amount& count, std::size_t line) {
    if (count.is_unwritten) return add_unwritten(unwritten_[line]);
    if (!count.first) return fmt::format("[{}]", count.constant);
    const std::string name = size_name(*count.first);
    if (count.second) return fmt::format("[{} {} {}]", name, count.sign, size_name(*count.second));
    if (count.sign == '^') return "[2^" + name + "]";
    if (count.sign == '*') return fmt::format("[{} * {}]", count.constant, name);
    return "[" + name + (count.constant == 0 ? "" : count.constant < 0 ? " - 1" : " + 1") + "]";
  }

  /// Says what the words are, and returns what follows the name in the layout.
  std::string classify(const words_seen& seen, field& made) {
    const std::set<std::string_view> words(seen.words.begin(), seen.words.end());
    std::set<std::optional<std::size_t>> decimals;
    std::string letters;
    field length{.line = made.line,
                 .kind = made.kind,
                 .is_array = made.is_array,
                 .is_repeated = made.is_repeated};
    for (const std::string_view word : words) {
      decimals.insert(decimals_of(word));
      note_number(length, std::ssize(word));
      for (const char c : word)
        letters += letters.find(c) == std::string::npos ? std::string{c} : "";
    }
    const auto has_only = [&](const char* some) {
      return letters.find_first_not_of(some) == std::string::npos;
    };
    const bool has_size = !seen.lengths.empty() && length.most() > 2;
    if (decimals.size() == 1 && *decimals.begin() && !has_size &&
        !(has_only("01") && length.most() > 3)) {
      made.decimals = **decimals.begin();
      for (const std::string_view word : words)
        note_number(made, *parse_integer(replaced(std::string(word), ".", "")));
      made.count = seen.words.size();
      if (made.decimals > 0) made.holds = field::sort::decimal;
      return made.decimals > 0 ? fmt::format("{{.{}}}", made.decimals) : "";
    }
    if (length.most() == 1 ||
        (!has_size && words.size() <= 12 && seen.words.size() >= 4 * words.size())) {
      made.holds = field::sort::word;
      made.symbols = {words.begin(), words.end()};
      return "";
    }
    // A time, a date or JSON has an inner format, which changing its characters would break.
    is_sayable_ &=
        has_size || letters.find_first_of("[\"") == std::string::npos || has_only("[](){}<>");
    is_sayable_ &= has_size || has_only("0123456789") || !has_only("0123456789.:-/+,") ||
                   letters.find_first_of("0123456789") == std::string::npos;
    made.holds = field::sort::string;
    for (const char c : letters) made.symbols.insert({c});
    return seen.lengths.empty() ? add_unwritten(length) : extent(seen.lengths.front(), 0);
  }

  std::string item_text(std::size_t line, std::string_view kind, std::size_t place) {
    const line_pattern& shape = pattern_.lines[line];
    field made{.line = line,
               .kind = std::string(kind),
               .is_array = shape.list && place == shape.singles,
               .is_repeated = shape.rows.has_value()};
    const words_seen& seen = seen_[{line, kind, place}];
    is_sayable_ &= !seen.words.empty();
    if (!is_sayable_) return "";
    const std::string form = classify(seen, made);
    const bool is_string = made.holds == field::sort::string;
    const bool is_inline = made.is_array && (is_string || shape.list->is_unwritten);
    const std::string width = made.is_array ? extent(*shape.list, line) : "";
    const bool has_rows = shape.rows && !shape.rows->is_unwritten && kind.empty();
    for (const std::string& size :
         {has_rows ? extent(*shape.rows, line) : "", width, is_string ? form : ""}) {
      if (!size.empty()) made.sizes.push_back(replaced(size.substr(1, size.size() - 2), "?", ""));
    }
    made.is_array |= is_string;
    made.name = new_name(is_string          ? "STUVW"
                         : made.is_array    ? "ABCDEFG"
                         : made.is_repeated ? "abcdefghxyz"
                                            : "NMKLPQRXYZ");
    index_of_[{line, place}] = made_.fields.size();
    const std::string text = made_.fields.emplace_back(std::move(made)).name + form;
    return (is_inline ? '{' + text + '}' : text) + width;
  }

  std::string line_text(std::size_t line) {
    const line_pattern& shape = pattern_.lines[line];
    std::string text;
    for (const auto& [kind, words] : shape.kinds) {
      text += fmt::format(parse_integer(kind) ? fmt::runtime("{}{}") : fmt::runtime("{}'{}'"),
                          text.empty() ? "" : " | ", kind);
      for (std::size_t place = 1; place < words; ++place)
        text += ' ' + item_text(line, kind, place);
    }
    for (std::size_t place = 0; place < shape.singles + (shape.list ? 1 : 0); ++place)
      text += (place > 0 ? " " : "") + item_text(line, "", place);
    return shape.rows && is_sayable_ ? '(' + text + ')' + extent(*shape.rows, line) : text;
  }

  input_pattern pattern_;
  std::map<std::tuple<std::size_t, std::string_view, std::size_t>, words_seen> seen_;
  std::map<std::size_t, field> unwritten_;  ///< by line; SIZE_MAX for the cases
  std::map<word_place, std::size_t> index_of_;
  std::map<std::string_view, std::size_t> names_used_;
  layout made_;
  bool is_sayable_ = true;
};

}  // namespace

std::string field::between(std::int64_t low, std::int64_t high) const {
  const auto written = [&](std::int64_t value) {
    std::string text = fmt::format("{:0{}}", value, decimals + (value < 0 ? 2 : 1));
    return decimals == 0 ? text : text.insert(text.size() - decimals, ".");
  };
  return fmt::format("{} <= {} <= {}", written(low), name, written(high));
}

std::optional<layout> layout_of(std::span<const std::string> examples, bool has_cases) {
  std::vector<example> texts;
  for (const std::string& text : examples) {
    example& rows = texts.emplace_back();
    for (const std::string_view line : lines_of(text))
      std::erase(rows.emplace_back(split(line, ' ')), "");
  }
  std::optional<input_pattern> pattern = pattern_of(texts, has_cases);
  if (!pattern) return std::nullopt;
  layout_writer writer{std::move(*pattern)};
  const bool fits =
      std::all_of(texts.begin(), texts.end(), [&](auto& one) { return writer.read(one); });
  return fits ? writer.write() : std::nullopt;
}

}  // namespace gyre::importing
