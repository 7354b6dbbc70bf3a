// What separates numbers in text as people save and paste it, and what a word turns out to be.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "format/text_stream.hpp"
#include "text/message.hpp"

namespace gyre {

/// A word is cut at this length; no number is as long.
inline constexpr std::size_t max_word_bytes = 64;

/// The length of the blank `offset` bytes past the cursor, or 0 if there is none.
std::size_t blank_at(text_stream& text, std::size_t offset);

/// The length of the line break at the cursor, or 0 if there is none.
std::size_t line_break_at(text_stream& text);

/// The word that starts `offset` bytes past the cursor; empty at the end of the line.
std::string word_at(text_stream& text, std::size_t offset);

/// Whether a byte never occurs in text.
bool is_binary(int byte);

/// Whether `word` was meant as a number, though perhaps not a whole one.
bool looks_numeric(std::string_view word);

std::optional<std::int64_t> parse_integer(std::string_view word);

/// Why parse_integer refuses `word`.
message why_not_integer(std::string_view word);

}  // namespace gyre
