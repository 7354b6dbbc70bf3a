// Tracks that are rings of the grid, drawn with the way they move between their cells:
//
//     1 < 2 < 3 < 4
//     v           ^
//     5 > 6 > 7 > 8
#include <algorithm>
#include <array>

#include "render/terminal.hpp"
#include "text/text.hpp"

namespace gyre::render {
namespace {

constexpr std::size_t left_out = SIZE_MAX;
constexpr std::size_t most_rows = 16;
constexpr std::size_t most_details = 12;

/// Indices below `size`: all of them, or at most `most` from the two ends around `left_out`.
cell_list ends_of(std::size_t size, std::size_t most) {
  cell_list shown;
  const std::size_t tail = std::max<std::size_t>((most - 1) / 2, 1);
  const std::size_t head = std::max<std::size_t>(most - 1 - tail, 1);
  for (std::size_t i = 0; i < size; ++i) {
    if (size > std::max(most, head + tail) && i == head) {
      shown.push_back(left_out);
      i = size - tail;
    }
    shown.push_back(i);
  }
  return shown;
}

class rectangle_drawer {
 public:
  rectangle_drawer(const trace& run, const trace_focus& focus, std::size_t width)
      : run_(run), focus_(focus), places_(run.rows * run.cols) {
    for (std::size_t track = 0; track < run.tracks.size(); ++track) {
      const cell_list& cells = run.tracks[track];
      for (std::size_t i = 0; i < cells.size(); ++i)
        places_[cells[i]] = {track, cells[(i + 1) % cells.size()]};
    }
    for (const auto& number : run.frames.front().cells) {
      cell_width_ = std::max(cell_width_, std::to_string(number.value_or(0)).size());
    }
    rows_ = ends_of(run.rows, focus.everything ? run.rows : most_rows);
    cols_ = ends_of(run.cols, std::max<std::size_t>(
                                  (width + 1) / (std::max<std::size_t>(cell_width_, 2) + 3), 3));
  }

  [[nodiscard]] bool crops() const { return rows_.size() < run_.rows || cols_.size() < run_.cols; }

  /// `shifts` point the arrows; with none, plain lines join each track.
  [[nodiscard]] panel draw(const std::string& label, const frame& state,
                           const std::vector<std::int64_t>& shifts) const {
    panel lines{text_line{label, ink::bold}};
    for (const std::size_t row : rows_) {
      if (row == left_out) {
        lines.emplace_back(padded_left(":", cell_width_), ink::faint);
        continue;
      }
      text_line numbers;
      text_line below;
      for (const std::size_t col : cols_) {
        if (col == left_out) {
          numbers.add("... ", ink::faint);
          below.add("    ");
          continue;
        }
        const std::size_t cell = row * run_.cols + col;
        numbers.add(padded_left(std::to_string(state.cells[cell].value_or(0)), cell_width_),
                    ink_of(cell));
        below.add(padded_left(joint(cell, cell + run_.cols, shifts, "|v^"), cell_width_),
                  ink_of(cell));
        if (col + 1 == run_.cols) break;
        numbers.add(" " + joint(cell, cell + 1, shifts, "-><") + " ", ink_of(cell));
        below.add("   ");
      }
      lines.push_back(std::move(numbers));
      if (row + 1 < run_.rows) lines.push_back(std::move(below));
    }
    return lines;
  }

 private:
  struct place {
    std::size_t track = left_out;
    std::size_t next = left_out;  ///< clockwise
  };

  [[nodiscard]] bool is_shown(std::size_t track) const {
    return track != left_out && focus_.track.value_or(track) == track;
  }

  [[nodiscard]] std::string_view ink_of(std::size_t cell) const {
    constexpr std::array inks{ink::cyan, ink::yellow, ink::magenta};
    return is_shown(places_[cell].track) ? inks[places_[cell].track % inks.size()] : ink::faint;
  }

  /// `signs` are for standing still, moving from `first` to `second`, and moving the other way.
  [[nodiscard]] std::string joint(std::size_t first, std::size_t second,
                                  const std::vector<std::int64_t>& shifts,
                                  std::string_view signs) const {
    if (second >= places_.size() || !is_shown(places_[first].track)) return " ";
    const bool clockwise = places_[first].next == second;
    if (!clockwise && places_[second].next != first) return " ";
    const std::int64_t shift = shifts.empty() ? 0 : shifts[places_[first].track];
    return std::string(signs.substr(shift == 0 ? 0 : (shift > 0) == clockwise ? 1 : 2, 1));
  }

  const trace& run_;
  const trace_focus& focus_;
  std::vector<place> places_;
  std::size_t cell_width_ = 1;
  cell_list rows_;
  cell_list cols_;
};

void draw_unrolled(screen& out, const cell_list& track, const frame& state,
                   const std::string& label) {
  std::string numbers;
  for (const std::size_t cell : track)
    numbers += std::to_string(state.cells[cell].value_or(0)) + " ";
  out.gap();
  out.prose(label, ink::bold, "  ");
  out.prose(numbers, ink::none, "  ");
}

}  // namespace

bool draw_rectangles(screen& out, const trace& run, const trace_focus& focus,
                     const catalogue& say) {
  const rectangle_drawer drawer{run, focus, out.width() - 2};
  const std::vector<message>& details = run.frames.front().details;
  out.prose(say(run.frames.front().caption));
  const cell_list listed =
      ends_of(details.size(), focus.everything ? details.size() : most_details);
  for (const std::size_t i : listed)
    out.prose(i == left_out ? "..." : say(details[i]), ink::none, "  ");

  for (std::size_t i = 1; i < run.frames.size(); ++i) {
    const frame& before = run.frames[i - 1];
    const frame& after = run.frames[i];
    if (focus.step.value_or(after.step) != after.step) continue;
    out.gap();
    out.prose(say(after.caption));
    out.gap();
    out.beside(drawer.draw(say("explain.before"), before, after.shifts),
               drawer.draw(say("explain.after"), after, {}));
    if (!focus.track) continue;
    draw_unrolled(out, run.tracks[*focus.track], before, say("explain.unrolled-before"));
    draw_unrolled(out, run.tracks[*focus.track], after, say("explain.unrolled-after"));
  }
  return !focus.track && (drawer.crops() || listed.size() < details.size());
}

}  // namespace gyre::render
