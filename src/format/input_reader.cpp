#include "format/input_reader.hpp"

#include <algorithm>
#include <limits>
#include <string>

#include "core/simd/kernels.hpp"
#include "format/tokens.hpp"

namespace gyre {

message input_reader::describe_record() const {
  return message{std::string(record_.label),
                 {{"number", record_.number}, {"total", record_.total}}};
}

void input_reader::skip_blanks() {
  while (const std::size_t blank = blank_at(text_, 0)) {
    const bool is_comma = text_.peek() == ',';
    text_.advance(blank);
    if (is_comma && text_.peek() == '0' && word_at(text_, 0).size() == 3 &&
        parse_integer(word_at(text_, 0))) {
      throw input_error(text_.place(), message{"input.thousands"});
    }
  }
}

void input_reader::skip_blank_lines() {
  skip_blanks();
  while (const std::size_t line_break = line_break_at(text_)) {
    text_.advance_line(line_break);
    skip_blanks();
  }
}

bool input_reader::at_line_end() {
  const int next = text_.peek();
  return next == '\n' || next == '\r' || next == text_stream::end_of_input;
}

// A header with a typo must not pass for a title, so two numbers among the first three words
// make a header, as does a line of numbers alone.
bool input_reader::at_title() {
  if (text_.peek() == '#') return true;
  std::size_t offset = 0;
  std::size_t words = 0;
  std::size_t numbers = 0;
  for (; words < 3; ++words) {
    const std::string word = word_at(text_, offset);
    if (word.empty()) break;
    if (looks_numeric(word) && ++numbers == 2) return false;
    offset += word.size();
    while (offset < text_stream::max_lookahead / 2 && blank_at(text_, offset) > 0) {
      offset += blank_at(text_, offset);
    }
  }
  return numbers < words;
}

void input_reader::skip_titles() {
  constexpr std::size_t most_titles = 100;
  std::size_t titles = 0;
  for (std::size_t skipped = 0; skipped < most_titles; ++skipped) {
    skip_blank_lines();
    if (!at_title()) break;
    const std::string lead = text_.place().before;
    const bool names_fence_language = lead.ends_with("```") || lead.ends_with("~~~");
    if (!names_fence_language) ++titles;
    for (; !at_line_end(); text_.advance(1)) {
      if (is_binary(text_.peek())) throw input_error(text_.place(), message{"input.binary"});
    }
  }
  if (titles > 0) notes_.push_back(message{"input.skipped-title", {{"lines", titles}}});
}

void input_reader::begin_record(record next) {
  const std::size_t line = text_.line();
  skip_blank_lines();
  const bool ended = text_.peek() == text_stream::end_of_input;
  if (overlong_line_ && text_.line() != line && !ended) throw input_error(*overlong_line_);
  record_ = next;
  ++records_begun_;
  if (ended) {
    throw input_error(text_.place(), message{"input.ends-early", {{"record", describe_record()}}});
  }
}

void input_reader::end_record() {
  skip_blanks();
  if (at_line_end() || overlong_line_) return;
  const std::string word = word_at(text_, 0);
  if (!parse_integer(word)) throw input_error(text_.place(), why_not_integer(word));
  overlong_line_.emplace(
      text_.place(),
      message{"input.too-many", {{"record", describe_record()}, {"size", record_.size}}});
  // Only the header or the first row can start the line that holds everything.
  if (records_begun_ > 2) throw input_error(*overlong_line_);
}

std::int64_t input_reader::read_number(field wanted, std::size_t taken) {
  skip_blanks();
  if (at_line_end()) {
    const input_error too_few(
        text_.place(),
        message{"input.too-few",
                {{"record", describe_record()}, {"found", taken}, {"size", record_.size}}});
    if (!overlong_line_) throw input_error(too_few);
    skip_blank_lines();
    throw input_error(at_line_end() ? too_few : *overlong_line_);
  }
  const std::string word = word_at(text_, 0);
  const std::optional<std::int64_t> number = parse_integer(word);
  if (!number) throw input_error(text_.place(), why_not_integer(word));

  if (!wanted.admits(*number)) {
    const bool unbounded = wanted.most == std::numeric_limits<std::int64_t>::max();
    throw input_error(text_.place(), message{unbounded ? "input.too-small" : "input.out-of-range",
                                             {{"name", wanted.name},
                                              {"value", *number},
                                              {"least", wanted.least},
                                              {"most", wanted.most}}});
  }
  text_.advance(word.size());
  return *number;
}

triple input_reader::read_triple(const triple_fields& fields) {
  triple numbers{};
  for (std::size_t i = 0; i < numbers.size(); ++i) numbers[i] = read_number(fields[i], i);
  return numbers;
}

triple input_reader::read_header(const triple_fields& fields) {
  skip_titles();
  begin_record({"input.the-header", 1, 1, fields.size()});
  const input_place start = text_.place();
  const triple header = read_triple(fields);
  if (header[0] > max_cells / header[1]) {
    throw input_error(start,
                      message{"input.too-large", {{"rows", header[0]}, {"cols", header[1]}}});
  }
  end_record();
  return header;
}

// The vector path. It takes nothing unusual, and leaves every error to read_number.
std::size_t input_reader::read_plain_numbers(std::size_t most, field cell, cell_buffer& cells) {
  const std::string_view text = text_.buffered();
  constexpr std::size_t most_at_once = 512;
  std::int32_t* const batch = cells.spare(most_at_once + 3);
  const simd::scan_result scanned = simd::active_kernels().scan_numbers(
      text.data(), text.data() + text.size(), batch, std::min(most, most_at_once));
  const std::span<const std::int32_t> numbers{batch, scanned.count};
  constexpr std::int32_t largest_plain = 999'999'999;
  if (numbers.empty() || (!(cell.admits(0) && cell.admits(largest_plain)) &&
                          !std::all_of(numbers.begin(), numbers.end(),
                                       [&](std::int32_t n) { return cell.admits(n); }))) {
    return 0;
  }
  cells.keep(numbers.size());
  text_.advance_ascii(static_cast<std::size_t>(scanned.next - text.data()));
  return numbers.size();
}

cell_buffer input_reader::read_grid(std::size_t rows, std::size_t cols, field cell) {
  cell_buffer cells;
  for (std::size_t row = 1; row <= rows; ++row) {
    begin_record(
        {"input.a-row", static_cast<std::int64_t>(row), static_cast<std::int64_t>(rows), cols});
    for (std::size_t taken = 0; taken < cols;) {
      const std::size_t plain = read_plain_numbers(cols - taken, cell, cells);
      if (plain == 0) cells.append(read_number(cell, taken));
      taken += std::max<std::size_t>(plain, 1);
    }
    end_record();
  }
  return cells;
}

triple input_reader::read_command(const triple_fields& fields, std::int64_t number,
                                  std::int64_t total) {
  begin_record({"input.a-command", number, total, fields.size()});
  const triple command = read_triple(fields);
  end_record();
  return command;
}

void input_reader::finish() {
  const std::size_t line = text_.line();
  skip_blank_lines();
  if (text_.peek() == text_stream::end_of_input) return;
  if (overlong_line_ && text_.line() != line) throw input_error(*overlong_line_);
  const std::string word = word_at(text_, 0);
  throw input_error(text_.place(), is_binary(text_.peek())
                                       ? message{"input.binary"}
                                       : message{"input.trailing",
                                                 {{"word", word}, {"record", describe_record()}}});
}

void input_reader::check_limit(field limit, std::int64_t value) {
  if (limit.admits(value)) return;
  note_outside_limits(message{
      "input.limit",
      {{"name", limit.name}, {"value", value}, {"least", limit.least}, {"most", limit.most}}});
}

void input_reader::check_limits(const triple_fields& limits, const triple& values) {
  for (std::size_t i = 0; i < limits.size() && within_limits_; ++i)
    check_limit(limits[i], values[i]);
}

void input_reader::check_limits(field limit, const cell_buffer& cells) {
  if (!within_limits_) return;
  cells.visit([&](auto numbers) {
    // One unsigned comparison and no early exit, so that the usual case is vectorized.
    using unsigned_cell = std::make_unsigned_t<typename decltype(numbers)::value_type>;
    const auto least = static_cast<unsigned_cell>(limit.least);
    const auto range = static_cast<unsigned_cell>(limit.most - limit.least);
    unsigned_cell outside = 0;
    for (const auto number : numbers)
      outside |= static_cast<unsigned_cell>(number) - least > range ? 1U : 0U;
    for (std::size_t i = 0; outside != 0 && within_limits_; ++i) check_limit(limit, numbers[i]);
  });
}

void input_reader::note_outside_limits(const message& reason) {
  if (within_limits_) notes_.push_back(message{"input.outside-limits", {{"reason", reason}}});
  within_limits_ = false;
}

}  // namespace gyre
