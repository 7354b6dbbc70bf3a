// A solution step by step, in terms that a renderer can draw without knowing the problem.
// Cells are named by their flat index, row * cols + col.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "text/message.hpp"

namespace gyre {

using cell_list = std::vector<std::size_t>;
using cell_pair = std::array<std::size_t, 2>;

struct frame {
  frame(std::vector<std::optional<std::int64_t>> state, message title)
      : cells(std::move(state)), caption(std::move(title)) {}

  std::vector<std::optional<std::int64_t>> cells;  ///< after this step; empty where erased
  message caption;
  std::vector<message> details;
  /// The command or step that this frame belongs to, from 1; 0 for the input.
  std::size_t step = 0;
  /// How far each track moved, clockwise if positive. Empty if this frame is not a turn.
  std::vector<std::int64_t> shifts;
  cell_list erased;
  cell_list raised;
  cell_list lowered;
  std::vector<cell_pair> links;       ///< equal neighbours
  std::vector<cell_pair> seam_links;  ///< those that meet across the ends of a row
};

/// A worked example: two small grids side by side in each of its steps.
struct lesson {
  struct figure {
    message caption;
    std::vector<std::int64_t> cells;
    cell_list written;
  };
  message title;
  message summary;
  std::size_t cols;
  std::array<message, 2> headings;
  std::vector<std::array<figure, 2>> steps;
};

enum class track_layout {
  rectangles,  ///< tracks are rings of the grid, outermost first
  circles,     ///< each row is a track, innermost first
};

struct trace {
  track_layout layout = track_layout::rectangles;
  std::size_t rows = 0;
  std::size_t cols = 0;
  std::vector<cell_list> tracks;      ///< loops of cells that move together, listed clockwise
  std::vector<cell_list> neighbours;  ///< of each cell, where the rules have such a notion
  std::vector<frame> frames;          ///< the input first, the final state last
};

struct trace_options {
  /// Give the first few single steps a frame each, where a turn is otherwise one frame.
  bool single_steps = false;
  /// Describe only this track, from 0.
  std::optional<std::size_t> track;
};

/// Throws failure if so many frames of so many cells would be too much to hold and draw.
inline void check_drawable(std::size_t cells, std::size_t frames) {
  constexpr std::size_t most_cells = 10'000'000;
  if (frames > 20'000 || cells > most_cells / frames) {
    throw failure(message{"explain.too-large", {{"cells", cells}, {"frames", frames}}});
  }
}

/// How many single steps get a frame: few enough that the judge's largest page stays under 5 MB.
constexpr std::size_t most_single_steps(std::size_t cells) {
  return std::clamp<std::size_t>(200'000 / cells, 1, 64);
}

}  // namespace gyre
