// A run of a rotation problem, step by step, in the terminal and in a page.
#pragma once

#include "packs/rotation/rules.hpp"
#include "render/picture.hpp"

namespace gyre::render {

struct player final : picture {
  struct run {
    std::string label;
    gyre::trace trace;
  };

  explicit player(run right) { runs.push_back(std::move(right)); }
  void draw(screen& out, const catalogue& say) const override;
  [[nodiscard]] json data(const catalogue& say) const override;

  std::vector<run> runs;  ///< the right one, and perhaps a mistaken one
  std::size_t start = 0;
  std::optional<std::size_t> chosen;  ///< a track to single out
};

inline block as_block(player shown) { return std::make_shared<const player>(std::move(shown)); }

/// The right run of `input`, and beside it the run with the mistakes of `model`, if there are any.
/// That has the label `label_of_one` if it makes a single mistake.
player player_of(const instance& input, const hypothesis& model, const catalogue& say,
                 const char* label_of_one = "report.mistaken-run");

/// One line.
std::string explanation_json(const problem& owner, const trace& run, const std::string& answer,
                             const catalogue& say);

}  // namespace gyre::render
