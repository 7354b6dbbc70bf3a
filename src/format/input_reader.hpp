#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "format/cell_buffer.hpp"
#include "format/field.hpp"
#include "format/text_stream.hpp"
#include "text/message.hpp"

namespace gyre {

inline constexpr std::int64_t max_cells = std::int64_t{1} << 30;

using triple = std::array<std::int64_t, 3>;
using triple_fields = std::array<field, 3>;

/// Reads an input as people save or paste it, and throws input_error where it is broken.
///
/// An input is a series of records: the header, each row, each command. A record has a line to
/// itself, unless all the remaining records share one line. Anything in between is an error, so
/// that a swapped N and M is never read as some other grid.
class input_reader {
 public:
  explicit input_reader(byte_source source) : text_(std::move(source)) {}

  /// Reads a header whose first two numbers are a grid's sides, skipping any title above it.
  triple read_header(const triple_fields& fields);

  cell_buffer read_grid(std::size_t rows, std::size_t cols, field cell);

  /// Reads the `number`-th of `total` commands, counting from 1.
  triple read_command(const triple_fields& fields, std::int64_t number, std::int64_t total);

  /// Checks that nothing follows the last record.
  void finish();

  /// These note the first value of the input that lies outside the judge's limits.
  void check_limits(const triple_fields& limits, const triple& values);
  void check_limits(field limit, const cell_buffer& cells);
  void note_outside_limits(const message& reason);

  [[nodiscard]] const std::vector<message>& notes() const { return notes_; }

 private:
  struct record {
    std::string_view label;  ///< a message id
    std::int64_t number;
    std::int64_t total;
    std::size_t size;
  };

  [[nodiscard]] message describe_record() const;
  void check_limit(field limit, std::int64_t value);
  void skip_blanks();
  void skip_blank_lines();
  [[nodiscard]] bool at_line_end();
  [[nodiscard]] bool at_title();
  void skip_titles();
  void begin_record(record next);
  void end_record();
  std::int64_t read_number(field wanted, std::size_t taken);
  triple read_triple(const triple_fields& fields);
  std::size_t read_plain_numbers(std::size_t most, field cell, cell_buffer& cells);

  text_stream text_;
  record record_{};
  std::size_t records_begun_ = 0;
  /// Set once a record is followed on its line: the error to give if another line has more.
  std::optional<input_error> overlong_line_;
  std::vector<message> notes_;
  bool within_limits_ = true;
};

}  // namespace gyre
