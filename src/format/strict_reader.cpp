#include "format/strict_reader.hpp"

#include <algorithm>
#include <string>

#include "format/tokens.hpp"

namespace gyre {
namespace {

constexpr std::string_view separators = " \t";

/// Rules are alike if they have one id and, where they concern a field, one field.
bool alike(const message& one, const message& other) {
  const bool concerns_field = !one.arguments.empty() && one.arguments[0].name == "name";
  return one.id == other.id &&
         (!concerns_field || one.arguments[0].text == other.arguments[0].text);
}

}  // namespace

strict_reader::strict_reader(std::string_view text) : rest_(text) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  if (rest_.starts_with(byte_order_mark)) {
    violations_.push_back({{}, message{"strict.byte-order-mark"}});
    rest_.remove_prefix(byte_order_mark.size());
  } else if (rest_.starts_with("\xFF\xFE") || rest_.starts_with("\xFE\xFF")) {
    violations_.push_back({{}, message{"strict.utf-16"}});
    rest_ = {};
    lost_track_ = true;
  }
}

void strict_reader::report(const message& rule, std::size_t at) {
  constexpr std::size_t listed_places = 3;
  std::size_t listed = 0;
  for (violation& earlier : violations_) {
    if (alike(earlier.rule, rule) && ++listed == listed_places) {
      ++earlier.repeats;
      return;
    }
  }
  constexpr std::size_t context = 32;
  const std::size_t from = at - std::min(at, context);
  const std::string_view lead = line_.substr(0, at);
  const auto characters =
      std::count_if(lead.begin(), lead.end(), [](char c) { return (c & 0xC0) != 0x80; });
  violations_.push_back(
      {{line_number_, static_cast<std::size_t>(characters) + 1,
        (from > 0 ? "..." : "") + std::string(lead.substr(from)),
        std::string(line_.substr(at, context)) + (line_.size() > at + context ? "..." : "")},
       rule});
}

bool strict_reader::next_line() {
  ++line_number_;
  line_ = rest_.substr(0, rest_.find_first_of("\r\n"));
  if (rest_.empty()) return false;
  rest_.remove_prefix(line_.size());
  if (rest_.empty()) report(message{"strict.no-final-newline"}, line_.size());
  if (rest_.starts_with('\r')) {
    report(message{"strict.carriage-return"}, line_.size());
    rest_.remove_prefix(1);
  }
  if (rest_.starts_with('\n')) rest_.remove_prefix(1);
  return true;
}

std::size_t strict_reader::skip_separator(std::size_t at) {
  const std::size_t end = std::min(line_.find_first_not_of(separators, at), line_.size());
  if (end == at) return end;
  if (at == 0 || end == line_.size()) {
    report(message{"strict.stray-space"}, at);
  } else if (line_.substr(at, end - at) != " ") {
    report(message{"strict.separator"}, at);
  }
  return end;
}

std::optional<std::int64_t> strict_reader::check_number(std::string_view word, field wanted,
                                                        std::size_t at) {
  const std::optional<std::int64_t> number = parse_integer(word);
  if (!number) {
    report(why_not_integer(word.substr(0, max_word_bytes)), at);
    return std::nullopt;
  }
  if (word != std::to_string(*number)) {
    report(message{"strict.spelling", {{"word", word}, {"value", *number}}}, at);
  }
  if (!wanted.admits(*number)) {
    report(message{"input.out-of-range",
                   {{"name", wanted.name},
                    {"value", *number},
                    {"least", wanted.least},
                    {"most", wanted.most}}},
           at);
  }
  return number;
}

std::optional<std::vector<std::int64_t>> strict_reader::line(std::span<const field> fields,
                                                             std::size_t count) {
  if (lost_track_) return std::nullopt;
  while (next_line() && line_.find_first_not_of(separators) == std::string_view::npos) {
    report(message{"strict.blank-line"});
  }
  if (line_.empty()) {
    report(message{"strict.missing-line", {{"size", count}}});
    lost_track_ = true;
    return std::nullopt;
  }

  std::vector<std::int64_t> numbers;
  std::size_t words = 0;
  std::size_t first_extra = line_.size();
  for (std::size_t at = skip_separator(0); at < line_.size(); ++words) {
    const std::string_view word = line_.substr(at, line_.find_first_of(separators, at) - at);
    if (words == count) first_extra = at;
    if (words < count) {
      const std::optional<std::int64_t> number =
          check_number(word, fields[words % fields.size()], at);
      if (number) numbers.push_back(*number);
    }
    at = skip_separator(at + word.size());
  }
  if (words != count) {
    report(message{"strict.count", {{"found", words}, {"size", count}}}, first_extra);
  }
  if (numbers.size() == count) return numbers;
  // Without its header, nothing can be said about the rest of an input.
  lost_track_ = lines_read_ == 0;
  return std::nullopt;
}

void strict_reader::lines(std::int64_t lines, std::span<const field> fields, std::int64_t count) {
  lost_track_ |= lines < 0 || count < 1;
  for (std::int64_t i = 0; i < lines && !lost_track_; ++i) {
    ++lines_read_;
    line(fields, static_cast<std::size_t>(count));
  }
}

std::vector<violation> strict_reader::finish() {
  if (!lost_track_ && next_line()) report(message{"strict.extra-line"});
  std::stable_sort(violations_.begin(), violations_.end(), [](const auto& a, const auto& b) {
    return std::pair{a.place.line, a.place.column} < std::pair{b.place.line, b.place.column};
  });
  return std::move(violations_);
}

}  // namespace gyre
