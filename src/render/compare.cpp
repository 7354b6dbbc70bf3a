#include "render/compare.hpp"

#include <algorithm>

#include "base/replaced.hpp"
#include "base/text.hpp"

namespace gyre::render {
namespace {

using word_list = std::vector<std::string_view>;

word_list words_at(const word_list& lines, std::size_t row) {
  return row >= lines.size() || lines[row].empty() ? word_list{} : split(lines[row], ' ');
}

std::size_t first_difference(const word_list& right, const word_list& given,
                             const answer_rule& rule) {
  const auto agree = [&](auto expected, auto printed) { return rule.agrees(expected, printed); };
  return static_cast<std::size_t>(
      std::mismatch(right.begin(), right.end(), given.begin(), given.end(), agree).first -
      right.begin());
}

/// Where a window of `size` starts, if `focus` is to be in it.
std::size_t window_start(std::size_t focus, std::size_t size) {
  return focus < size ? 0 : focus - size / 3;
}

/// "[[1,2],[3,4]]" as two lines. Nothing unless it is all numbers, `depth` lists deep.
std::optional<std::string> as_rows(std::string_view json, std::size_t depth) {
  json = json.substr(0, json.find_last_not_of('\n') + 1);
  if (json.find_first_not_of('[') != depth || json.size() <= 2 * depth) return std::nullopt;
  std::string rows{json.substr(depth, json.size() - 2 * depth)};
  rows = replaced(depth == 2 ? replaced(rows, "],[", "\n") : rows, ",", " ");
  const bool is_plain = rows.find_first_not_of("-0123456789 \n") == std::string::npos;
  return is_plain && !rows.ends_with('\n') ? std::optional{rows} : std::nullopt;
}

comparison compared(std::string_view expected, std::string_view actual, const char* actual_label,
                    std::size_t width, std::size_t most_lines, const catalogue& say,
                    const answer_rule& rule) {
  const word_list right = significant_lines(expected);
  const word_list given = significant_lines(actual);
  const std::size_t wrong_row = first_difference(right, given, rule);
  const word_list right_words = words_at(right, wrong_row);
  std::size_t word_width = 1;
  for (const std::string_view word : right_words) word_width = std::max(word_width, word.size());
  const std::size_t most_words =
      std::max<std::size_t>((width - std::min<std::size_t>(width, 8)) / (word_width + 2), 2);
  const std::size_t first_row = window_start(wrong_row, most_lines);
  const std::size_t first_word =
      window_start(first_difference(right_words, words_at(given, wrong_row), rule), most_words);

  const auto side_of = [&](const char* label, const word_list& own, const word_list& other) {
    comparison::side side{say(label), {}};
    if (first_row + first_word > 0) {
      side.label = say("report.cropped",
                       {{"label", side.label}, {"line", first_row + 1}, {"word", first_word + 1}});
    }
    const comparison::token gap{"..."};
    if (first_row > 0) side.lines.push_back({gap});
    for (std::size_t row = first_row; row < std::min(own.size(), first_row + most_lines); ++row) {
      const word_list words = words_at(own, row);
      const word_list facing = words_at(other, row);
      std::vector<comparison::token>& line = side.lines.emplace_back();
      if (first_word > 0) line.push_back(gap);
      for (std::size_t i = first_word; i < std::min(words.size(), first_word + most_words); ++i) {
        const std::string shown = words[i].empty()
                                      ? say("report.space")
                                      : cropped(printable(words[i].substr(0, 200)), 24);
        const bool agrees =
            i < facing.size() &&
            (&own == &right ? rule.agrees(words[i], facing[i]) : rule.agrees(facing[i], words[i]));
        line.push_back({shown, !agrees});
      }
      if (words.size() > first_word + most_words) line.push_back(gap);
    }
    if (own.size() > first_row + most_lines) side.lines.push_back({gap});
    return side;
  };
  return {side_of("report.expected", right, given), side_of(actual_label, given, right)};
}

/// For what a function gave back, as JSON.
comparison compared_values(std::string_view expected, std::string_view actual, std::size_t width,
                           std::size_t most_lines, const catalogue& say, const answer_rule& rule,
                           bool has_rows) {
  const std::size_t depth = expected.find_first_not_of('[');
  const std::optional<std::string> rows = as_rows(actual, depth);
  if (has_rows && (rows || actual.empty()) && as_rows(expected, depth)) {
    return compared(as_rows(expected, depth).value_or(""), rows.value_or(""), "report.result",
                    width, most_lines, say, rule);
  }
  const auto spaced = [](std::string_view json) {
    std::string text;
    bool is_quoted = false;
    for (std::size_t at = 0; at < json.size(); ++at) {
      is_quoted ^= json[at] == '"';
      text += json[at];
      if (json[at] == '\\' && at + 1 < json.size()) text += json[++at];
      if (json[at] == ',' && !is_quoted) text += ' ';
    }
    return text;
  };
  comparison both =
      compared(spaced(expected), spaced(actual), "report.result", width, most_lines, say, rule);
  both.expected.is_json = both.actual.is_json = true;
  return both;
}

}  // namespace

comparison compare(const instance& input, std::string_view actual, std::size_t width,
                   const catalogue& say, std::size_t rows) {
  const problem_file& declared = input.owner().file();
  comparison shown =
      declared.function
          ? compared_values(input.answer(), actual, width, rows, say, declared.answer,
                            declared.function->is_exact)
          : compared(input.answer(), actual, "report.actual", width, rows, say, declared.answer);
  if (declared.checker.empty()) return shown;
  // Under a checker, to differ is not to be wrong.
  shown.expected.label.replace(0, say("report.expected").size(), say("report.one-answer"));
  for (comparison::side* side : {&shown.expected, &shown.actual}) {
    for (std::vector<comparison::token>& line : side->lines) {
      for (comparison::token& word : line) word.differs = false;
    }
  }
  return shown;
}

}  // namespace gyre::render
