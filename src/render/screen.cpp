#include "render/screen.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"

namespace gyre::render {

std::string with_commas(std::int64_t number) {
  std::string text = std::to_string(number);
  for (std::size_t at = text.size(); at > (number < 0 ? 4U : 3U);) text.insert(at -= 3, ",");
  return text;
}

text_line& text_line::add(std::string text, std::string_view colour) {
  pieces.push_back({std::move(text), colour});
  return *this;
}

std::size_t text_line::width() const {
  std::size_t total = 0;
  for (const piece& part : pieces) total += width_of(part.text);
  return total;
}

panel side_by_side(panel left, const panel& right, std::size_t right_start) {
  left.resize(std::max(left.size(), right.size()));
  for (std::size_t row = 0; row < right.size(); ++row) {
    left[row].add(std::string(right_start - left[row].width(), ' '));
    left[row].pieces.insert(left[row].pieces.end(), right[row].pieces.begin(),
                            right[row].pieces.end());
  }
  return left;
}

std::size_t widest_of(const panel& lines) {
  std::size_t widest = 0;
  for (const text_line& line : lines) widest = std::max(widest, line.width());
  return widest;
}

void screen::line(const text_line& content, std::size_t indent) {
  std::string text(indent, ' ');
  for (const text_line::piece& part : content.pieces) {
    const bool inked =
        style_.colour && !part.ink.empty() && part.text.find_first_not_of(' ') != std::string::npos;
    text += inked ? fmt::format("\x1b[{}m{}\x1b[0m", part.ink, part.text) : part.text;
  }
  (text_ += text.substr(0, text.find_last_not_of(' ') + 1)) += '\n';
}

void screen::lines(const panel& content, std::size_t indent) {
  for (const text_line& one : content) line(one, indent);
}

void screen::prose(std::string_view text, std::string_view colour, std::string_view lead) {
  for (const std::string& part : wrapped(text, style_.width - lead.size())) {
    line(text_line{std::string(lead) + part, colour});
  }
}

void screen::beside(const panel& left, const panel& right, std::size_t least_left_width) {
  constexpr std::size_t indent = 2;
  const std::size_t right_start = std::max(widest_of(left), least_left_width) + 5;
  if (indent + right_start + widest_of(right) > style_.width) {
    lines(left);
    gap();
    lines(right);
    return;
  }
  lines(side_by_side(left, right, right_start), indent);
}

void screen::gap() {
  if (!text_.empty() && !text_.ends_with("\n\n")) text_ += '\n';
}

}  // namespace gyre::render
