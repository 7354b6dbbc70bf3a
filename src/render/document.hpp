// A report as a list of blocks, already in its language. The terminal and the page both draw it.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace gyre::render {

enum class tone { plain, good, bad, warning, muted };

struct heading {
  std::string text;
};

struct paragraph {
  std::string text;
  render::tone tone = tone::plain;
};

/// Text whose line breaks matter.
struct listing {
  std::string label;
  std::string text;
  /// Never cropped, because it is there to be pasted.
  bool whole = false;
  /// Past so many, the terminal leaves out those in the middle.
  std::size_t most_lines = 25;
};

struct comparison {
  struct token {
    std::string text;
    bool differs = false;
  };
  struct side {
    std::string label;
    std::vector<std::vector<token>> lines;
    bool is_json = false;  ///< so that brackets cannot mark a difference
  };
  side expected;
  side actual;
  std::optional<listing> input = {};  ///< for the terminal, which puts it beside them if it fits
};

struct table {
  struct row {
    std::vector<std::string> cells;
    render::tone tone = tone::plain;
    std::optional<std::size_t> section = {};
  };
  std::vector<std::string> header;
  std::vector<row> rows;
};

/// Lines of a program, some of them marked.
struct source_view {
  struct line {
    std::string number;
    std::string text;
    render::tone tone = tone::plain;
    std::vector<std::string> remarks = {};
  };
  std::string label;
  std::vector<line> lines;
  std::size_t focus = 0;  ///< the one that a page scrolls to
};

class picture;
using picture_ptr = std::shared_ptr<const picture>;

struct section;
using block =
    std::variant<heading, paragraph, listing, comparison, picture_ptr, table, source_view, section>;
using document = std::vector<block>;

struct section {
  std::string title;
  render::tone tone = tone::plain;
  document blocks;
};

inline void append(document& blocks, const document& more) {
  blocks.insert(blocks.end(), more.begin(), more.end());
}

}  // namespace gyre::render
