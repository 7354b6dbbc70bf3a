// Reads the lines that a statement draws, as AtCoder's do: "N M", "A_1 ... A_N".
#pragma once

#include <string>
#include <vector>

#include "import/layout.hpp"
#include "import/statement/sections.hpp"
#include "import/statement/stated_limits.hpp"

namespace gyre::importing {

class drawing {
 public:
  explicit drawing(const sections& parts);

  /// Empty if the statement draws nothing that can be read.
  [[nodiscard]] name_set names() const;

  /// A drawing does not say which names are words or decimals, so these are the ways to take it,
  /// likeliest first. `decimals` is the most that a sample has.
  [[nodiscard]] std::vector<layout> layouts(const std::vector<stated_sentence>& stated,
                                            std::size_t decimals) const;

  struct item {
    std::string name;
    std::vector<std::string> first = {}, last = {};  ///< subscripts
    bool is_literal = false;
    bool is_glued = false;  ///< no space parts its members
    std::string width = {};
    std::string group = {};
    std::int64_t first_index = 1;
    field::sort holds = field::sort::integer;
  };
  struct row {
    std::vector<item> items;
    std::string count = {};
    bool is_kind = false;  ///< of the queries that the row before it stands for
  };

 private:
  [[nodiscard]] layout written(const std::vector<row>& rows, std::size_t decimals) const;

  std::vector<row> rows_;
  std::string cases_;
  std::size_t first_case_row_ = 0;
};

}  // namespace gyre::importing
