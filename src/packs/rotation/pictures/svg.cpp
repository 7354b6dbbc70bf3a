#include "packs/rotation/pictures/svg.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "base/text.hpp"

namespace gyre::render {
namespace {

// Tints of the Okabe-Ito palette, which colour-blind readers can tell apart.
constexpr std::array track_fills{"#cfe8f8", "#fbe3b3", "#c4ebdf", "#f0d7e5"};
constexpr const char* erased_fill = "#f6c9a8";
constexpr const char* empty_fill = "#f2f2f2";
constexpr double widest_figure = 1600;
constexpr double margin = 24;
constexpr double font_size = 15;
constexpr double line_height = 20;
/// Past this, a figure shows the tracks and no numbers.
constexpr std::size_t most_cells = 2500;
/// A figure without numbers is this long, and stretched until it is at least so wide.
constexpr double outline_length = 480;
constexpr double least_outline_width = 120;
/// Tracks that are thinner than this share a colour with their neighbours, or all would blur.
constexpr double least_band = 10;

/// Whether it would be a hairline if it were drawn to scale.
bool is_thin(const trace& run) {
  const std::size_t length = std::max(run.rows, run.cols);
  return run.layout == track_layout::rectangles && length > 60 &&
         length > 8 * std::min(run.rows, run.cols);
}

struct point {
  double x;
  double y;
};

std::string text_at(point at, std::string_view text, std::string_view attributes = "") {
  return fmt::format(R"(<text x="{:.1f}" y="{:.1f}" dy=".35em" {}>{}</text>)"
                     "\n",
                     at.x, at.y, attributes, markup_escaped(text));
}

class panel_drawer {
 public:
  explicit panel_drawer(const trace& run) : run_(run), numbered_(!is_thin(run)) {
    std::size_t digits = 1;
    double rows = 0;
    double cols = 0;
    for (const frame& state : run.frames) {
      rows = std::max(rows, static_cast<double>(state.rows()));
      cols = std::max(cols, static_cast<double>(state.cols));
      numbered_ &= state.cells.size() <= most_cells;
      for (std::size_t cell = 0; numbered_ && cell < state.cells.size(); ++cell)
        digits = std::max(digits, std::to_string(state.cells[cell].value_or(0)).size());
    }
    pitch_ = numbered_ ? std::max(52.0, 30 + 9.0 * static_cast<double>(digits))
                       : outline_length / std::max(rows, cols);
    hub_ = std::max(0.5, cols / (2 * std::numbers::pi) - 0.4) * pitch_;
    if (is_round()) pitch_ *= 0.8;
    diameter_ = 2 * (hub_ + (is_apart() ? 1 : rows) * pitch_);
    size_ = is_round() ? point{diameter_ * (is_apart() ? rows : 1), diameter_}
                       : point{cols * pitch_, rows * pitch_};
    if (is_thin(run))
      stretch_ = {std::max(1.0, least_outline_width / size_.x),
                  std::max(1.0, least_outline_width / size_.y)};
  }

  [[nodiscard]] point size() const { return {size_.x * stretch_.x, size_.y * stretch_.y}; }

  [[nodiscard]] std::size_t tracks_per_band() const {
    const double track = pitch_ * std::max(stretch_.x, stretch_.y);
    return run_.tracks.empty() ? 1 : static_cast<std::size_t>(std::ceil(least_band / track));
  }

  /// `next` is the turn that follows, which points the arrows.
  [[nodiscard]] std::string draw(const frame& state, const frame& before, const frame* next) const {
    std::string svg;
    for (std::size_t track = run_.tracks.size(); track-- > 0;) svg += track_shape(track);
    if (run_.layout == track_layout::grid) svg += tiles(state);
    if (!numbered_)
      return fmt::format("<g transform=\"scale({:.2f} {:.2f})\">\n{}</g>\n", stretch_.x, stretch_.y,
                         svg);
    for (std::size_t cell = 0, count = state.is_one_step() ? state.sources.size() : 0; cell < count;
         ++cell) {
      if (state.sources[cell] != cell) svg += arrow(state.sources[cell], cell, state.cols);
    }
    for (std::size_t track = 0; is_apart() && track < state.shifts.size(); ++track) {
      const std::int64_t shift = state.shifts[track];
      if (shift != 0) svg += text_at(hub_of(track), shift > 0 ? "↻" : "↺", R"(font-size="34")");
    }
    for (std::size_t track = 0; !is_round() && next != nullptr && track < next->shifts.size();
         ++track) {
      svg += arrows(run_.tracks[track], next->shifts[track]);
    }
    for (const auto* links : {&state.links, &state.seam_links}) {
      for (const cell_pair& link : *links) svg += joining_line(link);
    }
    std::vector<std::string> marks(state.cells.size());
    for (const std::size_t cell : state.raised) marks[cell] = "+1";
    for (const std::size_t cell : state.lowered) marks[cell] = "-1";
    for (const std::size_t cell : state.starred) marks[cell] = "★";
    for (const std::size_t cell : state.erased) marks[cell] = "x";
    for (std::size_t cell = 0; cell < marks.size(); ++cell)
      svg += cell_shape(cell, marks[cell] == "x" ? before : state, marks[cell]);
    return svg;
  }

 private:
  [[nodiscard]] bool is_apart() const { return run_.layout == track_layout::wheels; }
  [[nodiscard]] bool is_round() const { return run_.layout == track_layout::circles || is_apart(); }

  [[nodiscard]] point hub_of(std::size_t track) const {
    return {diameter_ * (0.5 + (is_apart() ? static_cast<double>(track) : 0)), diameter_ / 2};
  }

  [[nodiscard]] double inset_of(std::size_t track) const {
    return (0.5 + (is_apart() ? 0 : static_cast<double>(track))) * pitch_;
  }

  /// One rectangle for each run of cells in a row that move together.
  [[nodiscard]] std::string tiles(const frame& state) const {
    const auto group_of = [&](std::size_t cell) {
      return state.groups.empty() ? 0U : state.groups[cell];
    };
    std::string svg;
    for (std::size_t first = 0, end = 1; first < state.cells.size(); first = end++) {
      while (end % state.cols != 0 && group_of(end) == group_of(first)) ++end;
      const point at = centre_of(first, state.cols);
      svg += fmt::format(
          R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" fill="{}" shape-rendering="crispEdges"/>)"
          "\n",
          at.x - pitch_ / 2, at.y - pitch_ / 2, static_cast<double>(end - first) * pitch_, pitch_,
          group_of(first) == 0 ? empty_fill
                               : track_fills[(group_of(first) - 1) % track_fills.size()]);
    }
    return svg;
  }

  [[nodiscard]] point centre_of(std::size_t cell, std::size_t cols) const {
    const double down = inset_of(cell / cols);
    const auto col = static_cast<double>(cell % cols);
    if (!is_round()) return {(col + 0.5) * pitch_, down};
    const double angle = 2 * std::numbers::pi * col / static_cast<double>(cols);
    const point hub = hub_of(cell / cols);
    return {hub.x + (hub_ + down) * std::sin(angle), hub.y - (hub_ + down) * std::cos(angle)};
  }

  [[nodiscard]] std::string track_shape(std::size_t track) const {
    const std::size_t per_band = tracks_per_band();
    const std::string paint = fmt::format(
        R"(fill="none" stroke="{}" stroke-width="{:.2f}" stroke-linejoin="round")",
        track_fills[track / per_band % track_fills.size()], pitch_ * (per_band == 1 ? 0.9 : 1.2));
    const double inset = inset_of(track);
    if (is_round())
      return fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="{:.1f}" {}/>)"
                         "\n",
                         hub_of(track).x, hub_of(track).y, hub_ + inset, paint);
    return fmt::format(R"(<rect x="{0:.2f}" y="{0:.2f}" width="{1:.2f}" height="{2:.2f}" {3}/>)"
                       "\n",
                       inset, size_.x - 2 * inset, size_.y - 2 * inset, paint);
  }

  [[nodiscard]] std::string arrow(std::size_t source, std::size_t cell, std::size_t cols) const {
    const point from = centre_of(source, cols);
    const point to = centre_of(cell, cols);
    return fmt::format(
        R"svg(<path d="M-4-5L4 0L-4 5z" fill="#555" transform="translate({:.1f} {:.1f}) rotate({:.0f})"/>)svg"
        "\n",
        (from.x + to.x) / 2, (from.y + to.y) / 2,
        std::atan2(to.y - from.y, to.x - from.x) * 180 / std::numbers::pi);
  }

  [[nodiscard]] std::string arrows(cell_list track, std::int64_t shift) const {
    if (shift < 0) std::reverse(track.begin(), track.end());
    std::string svg;
    for (std::size_t i = 0; shift != 0 && i < track.size(); ++i)
      svg += arrow(track[i], track[(i + 1) % track.size()], run_.cols);
    return svg;
  }

  [[nodiscard]] std::string joining_line(const cell_pair& link) const {
    const bool along_track = link[0] / run_.cols == link[1] / run_.cols;
    const bool clockwise = link[1] == link[0] + 1;
    const point from = centre_of(link[0], run_.cols);
    const point to = centre_of(link[1], run_.cols);
    const double radius = along_track ? std::hypot(from.x - size_.x / 2, from.y - size_.y / 2) : 0;
    return fmt::format(
        R"(<path d="M{:.1f} {:.1f}A{:.1f} {:.1f} 0 0 {:d} {:.1f} {:.1f}" fill="none" stroke="#d55e00" stroke-width="4"/>)"
        "\n",
        from.x, from.y, radius, radius, clockwise, to.x, to.y);
  }

  [[nodiscard]] std::string cell_shape(std::size_t cell, const frame& state,
                                       const std::string& mark) const {
    const point at = centre_of(cell, state.cols);
    const std::optional<std::int64_t>& number = state.cells[cell];
    const bool erased = mark == "x";
    std::string svg =
        fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="{:.1f}" fill="{}"/>)"
                    "\n",
                    at.x, at.y, (is_round() ? pitch_ / 2 - 6 : pitch_ / 2 - 9) * (number ? 1 : 0.4),
                    erased   ? erased_fill
                    : number ? "#fff"
                             : empty_fill);
    if (number)
      svg +=
          text_at(at, std::to_string(*number), erased ? R"(text-decoration="line-through")" : "");
    if (!mark.empty() && !erased)
      svg += text_at({at.x + pitch_ / 3, at.y - pitch_ / 3}, mark,
                     R"(font-size="11" font-weight="bold" fill="#0060a0")");
    return svg;
  }

  const trace& run_;
  bool numbered_;
  double pitch_ = 0;
  double hub_ = 0;
  double diameter_ = 0;
  point size_{};
  point stretch_{1, 1};
};

cell_list chosen_frames(const trace& run, std::optional<std::size_t> step) {
  constexpr std::size_t most_panels = 9;
  if (!step && run.frames.size() > most_panels) return {0, run.frames.size() - 1};
  cell_list chosen;
  for (std::size_t i = 0; i < run.frames.size(); ++i) {
    const bool leads_to_step = i + 1 < run.frames.size() && run.frames[i + 1].step == step;
    if (!step || run.frames[i].step == step || leads_to_step) chosen.push_back(i);
  }
  return chosen;
}

}  // namespace

std::string svg_figure(const trace& run, std::optional<std::size_t> step, const catalogue& say,
                       std::string_view answer) {
  const panel_drawer wish_maker{run};
  const cell_list chosen = chosen_frames(run, step);
  const double width = std::max(wish_maker.size().x, 260.0);
  std::vector<std::vector<std::string>> captions;
  std::size_t caption_lines = 0;
  for (const std::size_t i : chosen) {
    const bool skips_frames = i > 0 && captions.size() == 1 && chosen.front() + 1 != i;
    std::string caption = skips_frames ? say("explain.at-the-end") : say(run.frames[i].caption);
    if (i == 0 && is_thin(run)) caption += " " + say("explain.not-to-scale");
    if (i == 0 && wish_maker.tracks_per_band() > 1)
      caption += " " + say("explain.banded", {{"count", wish_maker.tracks_per_band()}});
    auto& lines = captions.emplace_back(wrapped(caption, static_cast<std::size_t>(width / 8)));
    // An answer that is the board itself is in the picture already.
    if (i + 1 == run.frames.size() && lines_of(answer).size() == 1 && answer.size() <= 24)
      lines.push_back(fmt::format("{}: {}", say("explain.answer"), lines_of(answer).front()));
    caption_lines = std::max(caption_lines, lines.size());
  }
  const point cell{width + 2 * margin, wish_maker.size().y + 2 * margin +
                                           line_height * static_cast<double>(caption_lines)};
  const bool is_stacked = run.layout == track_layout::wheels || cell.x > widest_figure / 2;
  const std::size_t across = std::min<std::size_t>(chosen.size(), is_stacked ? 1 : 3);
  const std::size_t down = (chosen.size() + across - 1) / across;

  const point whole{cell.x * static_cast<double>(across), cell.y * static_cast<double>(down)};
  const double scale = std::min(1.0, widest_figure / whole.x);
  std::string svg = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0:.0f} {1:.0f}" width="{4:.0f}" height="{5:.0f}" )"
      R"(font-family="sans-serif" font-size="{2}" text-anchor="middle" fill="#1a1a1a" role="img">)"
      "\n<title>{3}</title>\n"
      R"(<rect width="100%" height="100%" fill="#fff"/>)"
      "\n",
      whole.x, whole.y, font_size, markup_escaped(say(run.frames.front().caption)), whole.x * scale,
      whole.y * scale);
  for (std::size_t k = 0; k < chosen.size(); ++k) {
    const std::size_t i = chosen[k];
    const std::size_t row = k / across;
    svg +=
        fmt::format(R"svg(<g transform="translate({:.1f} {:.1f})">)svg"
                    "\n",
                    cell.x * static_cast<double>(k % across) + (cell.x - wish_maker.size().x) / 2,
                    cell.y * static_cast<double>(row) + margin);
    svg += wish_maker.draw(run.frames[i], run.frames[i > 0 ? i - 1 : 0],
                           i + 1 < run.frames.size() ? &run.frames[i + 1] : nullptr);
    for (std::size_t line = 0; line < captions[k].size(); ++line) {
      svg += text_at({wish_maker.size().x / 2,
                      wish_maker.size().y + line_height * static_cast<double>(line + 1)},
                     captions[k][line]);
    }
    svg += "</g>\n";
  }
  return svg + "</svg>\n";
}

}  // namespace gyre::render
