// Lines of terminal text, with colour that takes no width.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace gyre::render {

struct terminal_style {
  std::size_t width = 100;
  bool colour = false;
};

/// SGR parameters. Colour only ever repeats what the characters already say.
namespace ink {
inline constexpr std::string_view none;
inline constexpr std::string_view bold = "1";
inline constexpr std::string_view faint = "2";
inline constexpr std::string_view red = "1;31";
inline constexpr std::string_view green = "1;32";
inline constexpr std::string_view yellow = "1;33";
inline constexpr std::string_view blue = "34";
inline constexpr std::string_view cyan = "36";
inline constexpr std::string_view magenta = "35";
}  // namespace ink

/// As in 100,000.
std::string with_commas(std::int64_t number);

struct text_line {
  struct piece {
    std::string text;
    std::string_view ink;
  };
  std::vector<piece> pieces;

  text_line() = default;
  explicit text_line(std::string text, std::string_view colour = ink::none) {
    add(std::move(text), colour);
  }

  text_line& add(std::string text, std::string_view colour = ink::none);
  [[nodiscard]] std::size_t width() const;
};

using panel = std::vector<text_line>;

std::size_t widest_of(const panel& lines);
/// As one panel, with `right` starting at the column `right_start`.
panel side_by_side(panel left, const panel& right, std::size_t right_start);

class screen {
 public:
  explicit screen(terminal_style style) : style_(style) {}

  void line(const text_line& content, std::size_t indent = 0);
  void lines(const panel& content, std::size_t indent = 2);
  /// Wraps `text`, starting each line with `lead`.
  void prose(std::string_view text, std::string_view colour = ink::none,
             std::string_view lead = "");
  /// Side by side if they fit, or else one above the other. Both are indented.
  void beside(const panel& left, const panel& right, std::size_t least_left_width = 0);
  /// A blank line, unless one is there already.
  void gap();

  [[nodiscard]] std::size_t width() const { return style_.width; }
  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  terminal_style style_;
  std::string text_;
};

}  // namespace gyre::render
