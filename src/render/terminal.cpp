#include "render/terminal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "base/text.hpp"
#include "render/picture.hpp"

namespace gyre::render {
namespace {

std::string_view ink_of(tone mood) {
  constexpr std::array inks{ink::none, ink::green, ink::red, ink::yellow, ink::faint};
  return inks[static_cast<std::size_t>(mood)];
}

void widen(std::vector<std::size_t>& widths, std::size_t column, std::string_view text) {
  widths.resize(std::max(widths.size(), column + 1));
  widths[column] = std::max(widths[column], width_of(text));
}

bool holds_only_numbers(const comparison::side& side) {
  return std::all_of(side.lines.begin(), side.lines.end(), [](const auto& tokens) {
    return std::all_of(tokens.begin(), tokens.end(), [](const comparison::token& token) {
      return !token.differs || token.text == "." ||
             token.text.find_first_not_of("-0123456789") == std::string::npos;
    });
  });
}

/// Two lone words need no mark to show where they differ.
bool is_one_word(const comparison::side& side) {
  return side.lines.empty() || (side.lines.size() == 1 && side.lines[0].size() == 1);
}

class document_drawer {
 public:
  document_drawer(screen& out, const catalogue& say) : out_(out), say_(say) {}

  void draw(const document& blocks) {
    for (const block& next : blocks) std::visit(*this, next);
  }

  void operator()(const heading& title) {
    if (out_.text().size() != heading_end_) out_.gap();
    out_.prose(title.text, ink::bold);
    heading_end_ = out_.text().size();
    under_heading_ = true;
  }

  void operator()(const paragraph& text) {
    const bool continues = text.tone == tone::muted && out_.text().size() == muted_end_;
    const bool follows = std::exchange(under_heading_, false) && text.tone == tone::plain;
    if (!follows && !continues) out_.gap();
    out_.prose(text.text, ink_of(text.tone), text.tone == tone::warning ? "!! " : "");
    if (text.tone == tone::muted) muted_end_ = out_.text().size();
  }

  // Never indented, so that it can be pasted as it stands.
  void operator()(const listing& code) {
    if (!code.label.empty()) (*this)(heading{code.label});
    under_heading_ = false;
    const std::size_t tail = code.most_lines / 3;
    const std::size_t head = code.most_lines - tail - 1;
    const std::vector<std::string_view> lines = lines_of(code.text);
    for (std::size_t i = 0; i < lines.size(); ++i) {
      if (!code.whole && i == head && lines.size() > head + tail + 1) {
        out_.line(text_line{say_("report.lines-left-out",
                                 {{"count", with_commas(std::ssize(lines) -
                                                        static_cast<std::int64_t>(head + tail))}}),
                            ink::faint});
        i = lines.size() - tail;
      }
      out_.line(text_line{code.whole ? std::string(lines[i]) : cropped(lines[i], out_.width())});
    }
  }

  void operator()(const comparison& outputs) {
    const bool is_marked = !is_one_word(outputs.expected) || !is_one_word(outputs.actual);
    const panel expected = panel_of(outputs.expected, ink::green, is_marked);
    const panel actual = panel_of(outputs.actual, ink::red, is_marked);
    under_heading_ = false;
    if (outputs.input) {
      panel all{text_line{outputs.input->label, ink::bold}};
      for (const std::string_view line : lines_of(outputs.input->text))
        all.emplace_back(std::string(line));
      for (const panel* next : {&expected, &actual})
        all = side_by_side(all, *next, widest_of(all) + 4);
      if (widest_of(all) <= out_.width()) {
        out_.gap();
        return out_.lines(all, 0);
      }
      (*this)(*outputs.input);
    }
    out_.gap();
    out_.beside(expected, actual);
  }

  void operator()(const picture_ptr& shown) {
    shown->draw(out_, say_);
    under_heading_ = false;
  }

  void operator()(const table& grid) {
    std::vector<std::size_t> widths;
    for (std::size_t i = 0; i < grid.header.size(); ++i) {
      widen(widths, i, grid.header[i]);
      for (const table::row& row : grid.rows) widen(widths, i, row.cells[i]);
    }
    // The widest column gives way until the table fits, and its cells wrap.
    constexpr std::size_t narrowest = 22;
    while (std::accumulate(widths.begin(), widths.end(), 2 * widths.size() - 2) > out_.width() &&
           *std::max_element(widths.begin(), widths.end()) > narrowest) {
      --*std::max_element(widths.begin(), widths.end());
    }
    if (!std::exchange(under_heading_, false)) out_.gap();
    draw_row(grid.header, widths, ink::bold);
    for (const table::row& row : grid.rows) draw_row(row.cells, widths, ink_of(row.tone));
  }

  void operator()(const source_view& code) {
    if (!code.label.empty()) (*this)(heading{code.label});
    for (const source_view::line& one : code.lines) {
      // A change may be anywhere in a long line, so it is folded and never cropped.
      std::string margin = padded_left(one.number, 4) + " | ";
      std::string_view rest = one.text;
      do {
        std::size_t count = out_.width() - margin.size();
        while (width_of(first_characters(rest, count)) > out_.width() - margin.size()) --count;
        const std::string_view piece = first_characters(rest, count);
        out_.line(text_line{margin, ink::faint}.add(std::string(piece), ink_of(one.tone)));
        rest.remove_prefix(piece.size());
        margin = "     :   ";
      } while (!rest.empty());
    }
    under_heading_ = code.label.empty();  // A lone line is followed by what is said of it.
  }

  void operator()(const section& part) {
    out_.gap();
    draw(part.blocks);
  }

 private:
  void draw_row(const std::vector<std::string>& cells, const std::vector<std::size_t>& widths,
                std::string_view colour) {
    std::vector<std::vector<std::string>> columns;
    std::size_t height = 0;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      height = std::max(height, columns.emplace_back(wrapped(cells[i], widths[i])).size());
    }
    for (std::size_t row = 0; row < height; ++row) {
      text_line line;
      for (std::size_t i = 0; i < columns.size(); ++i) {
        const bool inked = i == 1 || colour == ink::bold;
        line.add(padded_right(row < columns[i].size() ? columns[i][row] : "", widths[i]),
                 inked ? colour : ink::none);
        line.add("  ");
      }
      out_.line(line);
    }
  }

  /// Brackets and padding would pass for part of an output that is more than numbers.
  [[nodiscard]] panel underlined(const comparison::side& side, std::string_view colour) const {
    panel lines{text_line{side.label, ink::bold}};
    for (const auto& tokens : side.lines) {
      text_line line;
      std::string marks;
      for (const comparison::token& token : tokens) {
        const std::size_t width = width_of(token.text);
        if (line.width() + width + 8 > out_.width()) {
          line.add(" ...");
          break;
        }
        line.add(" ").add(token.text, token.differs ? colour : ink::none);
        marks += ' ' + std::string(width, token.differs ? '^' : ' ');
      }
      lines.push_back(std::move(line));
      marks.erase(marks.find_last_not_of(' ') + 1);
      if (!marks.empty()) lines.emplace_back(marks, colour);
    }
    return lines;
  }

  [[nodiscard]] panel panel_of(const comparison::side& side, std::string_view colour,
                               bool is_marked) const {
    if (!is_marked && !side.lines.empty())
      return {text_line{side.label, ink::bold}, text_line{side.lines[0][0].text, colour}};
    if (side.is_json || !holds_only_numbers(side)) return underlined(side, colour);
    std::vector<std::size_t> widths;
    for (const auto& tokens : side.lines) {
      for (std::size_t i = 0; i < tokens.size(); ++i) widen(widths, i, tokens[i].text);
    }
    panel lines{text_line{side.label, ink::bold}};
    for (const auto& tokens : side.lines) {
      text_line& line = lines.emplace_back();
      for (std::size_t i = 0; i < tokens.size(); ++i) {
        if (line.width() + widths[i] + 8 > out_.width()) {
          line.add(" ...");
          break;
        }
        const std::string& text = tokens[i].text;
        line.add(padded_left(tokens[i].differs ? "[" + text + "]" : text + " ", widths[i] + 2),
                 tokens[i].differs ? colour : ink::none);
      }
    }
    if (side.lines.empty()) lines.emplace_back(say_("page.no_output"), ink::faint);
    return lines;
  }

  screen& out_;
  const catalogue& say_;
  bool under_heading_ = false;
  std::size_t heading_end_ = 0;
  std::size_t muted_end_ = 0;
};

}  // namespace

std::string terminal_text(const document& blocks, const catalogue& say, terminal_style style) {
  screen out{style};
  document_drawer{out, say}.draw(blocks);
  return out.text();
}

std::string located_text(const std::string& name, const input_place& place,
                         const std::string& what) {
  const auto shown = [](std::string text) {
    std::replace(text.begin(), text.end(), '\t', ' ');
    return printable(text);
  };
  const std::string before = shown(place.before);
  std::string text = fmt::format("{}:{}:{}: {}\n", printable(name), place.line, place.column, what);
  if (before.empty() && place.after.empty()) return text;
  return text + fmt::format("  {}{}\n  {}^\n", before, shown(place.after),
                            std::string(width_of(before), ' '));
}

}  // namespace gyre::render
