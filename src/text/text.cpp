#include "text/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cctype>

namespace gyre {
namespace {

struct character {
  char32_t code;
  std::size_t bytes;  ///< 0 if it is not valid UTF-8
};

character first_character(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  const auto bytes = static_cast<std::size_t>(std::countl_one(lead));
  if (bytes == 0) return {lead, 1};
  if (bytes == 1 || bytes > 4 || bytes > text.size()) return {0, 0};
  char32_t code = lead & (0x7FU >> bytes);
  for (const char next : text.substr(1, bytes - 1)) {
    if ((next & 0xC0) != 0x80) return {0, 0};
    code = code << 6 | static_cast<char32_t>(next & 0x3F);
  }
  const char32_t least = bytes == 2 ? 0x80 : bytes == 3 ? 0x800 : 0x10000;
  const bool valid = code >= least && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
  return {code, valid ? bytes : 0};
}

/// Controls, and the invisible characters that hide a difference or reorder a line.
bool is_unsafe(char32_t code) {
  return code < 0x20 || (code >= 0x7F && code < 0xA0) || (code >= 0x200B && code <= 0x200F) ||
         (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069) || code == 0xFEFF;
}

}  // namespace

std::string printable(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) {
    const character next = first_character(bytes);
    if (next.bytes > 0 && !is_unsafe(next.code)) {
      text += bytes.substr(0, next.bytes);
    } else if (next.bytes > 1) {
      text += fmt::format("\\u{:04x}", static_cast<unsigned>(next.code));
    } else if (bytes.front() == '\t') {
      text += "\\t";
    } else {
      text += fmt::format("\\x{:02x}", static_cast<unsigned char>(bytes.front()));
    }
    bytes.remove_prefix(std::max<std::size_t>(next.bytes, 1));
  }
  return text;
}

std::string printable_lines(std::string_view bytes) {
  std::string text;
  for (std::string_view line : lines_of(bytes)) {
    if (line.ends_with('\r')) line.remove_suffix(1);
    const std::vector<std::string_view> pieces = split(line, '\t');
    for (std::size_t i = 0; i < pieces.size(); ++i)
      text += (i > 0 ? "    " : "") + printable(pieces[i]);
    text += '\n';
  }
  return text;
}

std::size_t width_of(std::string_view text) {
  // fmt knows each character's width, and tells it through the padding that it adds.
  const std::size_t roomy = 2 * text.size();
  return roomy - (fmt::formatted_size("{:<{}}", text, roomy) - text.size());
}

std::string padded_left(std::string_view text, std::size_t width) {
  return fmt::format("{:>{}}", text, width);
}

std::string padded_right(std::string_view text, std::size_t width) {
  return fmt::format("{:<{}}", text, width);
}

std::string cropped(std::string_view text, std::size_t width) {
  if (text.size() <= 4 * width && width_of(text) <= width) return std::string(text);
  std::size_t end = 0;
  for (std::size_t used = 3; end < text.size();) {
    const std::size_t bytes = std::max<std::size_t>(first_character(text.substr(end)).bytes, 1);
    used += width_of(text.substr(end, bytes));
    if (used > width) break;
    end += bytes;
  }
  return std::string(text.substr(0, end)) + "...";
}

std::vector<std::string> wrapped(std::string_view text, std::size_t width) {
  std::vector<std::string> lines(1);
  for (const std::string_view word : split(text, ' ')) {
    if (!lines.back().empty() && width_of(lines.back()) + 1 + width_of(word) > width)
      lines.emplace_back();
    if (!lines.back().empty()) lines.back() += ' ';
    lines.back() += word;
  }
  return lines;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (;;) {
    pieces.push_back(text.substr(0, text.find(separator)));
    if (pieces.back().size() == text.size()) return pieces;
    text.remove_prefix(pieces.back().size() + 1);
  }
}

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines = split(text, '\n');
  if (lines.back().empty()) lines.pop_back();
  return lines;
}

std::string markup_escaped(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    const bool special = c == '<' || c == '>' || c == '&' || c == '"';
    escaped += special ? fmt::format("&#{};", static_cast<int>(c)) : std::string(1, c);
  }
  return escaped;
}

std::string shell_quoted(std::string_view word) {
  const auto is_plain = [](unsigned char c) {
    return std::isalnum(c) != 0 ||
           std::string_view{"_-./:,+"}.find(static_cast<char>(c)) != std::string_view::npos;
  };
  if (!word.empty() && std::all_of(word.begin(), word.end(), is_plain)) return std::string(word);
  const bool needs_escapes = printable(word) != word;
  std::string quoted = needs_escapes ? "$'" : "'";
  for (const char c : word) {
    if (needs_escapes && !is_plain(static_cast<unsigned char>(c))) {
      quoted += fmt::format("\\x{:02x}", static_cast<unsigned char>(c));
    } else {
      quoted += c == '\'' ? std::string(R"('\'')") : std::string(1, c);
    }
  }
  return quoted + "'";
}

}  // namespace gyre
