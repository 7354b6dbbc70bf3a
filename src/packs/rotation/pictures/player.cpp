#include "packs/rotation/pictures/player.hpp"

#include "packs/rotation/explanation.hpp"
#include "packs/rotation/pictures/terminal.hpp"
#include "packs/rotation/problem.hpp"

namespace gyre::render {
namespace {

json grid_json(const frame& state, bool for_script) {
  constexpr std::int64_t largest_exact = std::int64_t{1} << 53;
  json rows = json::array();
  for (std::size_t cell = 0; cell < state.cells.size(); ++cell) {
    if (cell % state.cols == 0) rows.push_back(json::array());
    const std::optional<std::int64_t>& number = state.cells[cell];
    if (!number) {
      rows.back().push_back(nullptr);
    } else if (for_script && (*number >= largest_exact || *number <= -largest_exact)) {
      rows.back().push_back(std::to_string(*number));
    } else {
      rows.back().push_back(*number);
    }
  }
  return rows;
}

/// With `for_script`, integers that JavaScript cannot hold become strings.
json frames_json(const trace& run, const catalogue& say, bool for_script) {
  json frames = json::array();
  for (const frame& state : run.frames) {
    json one{{"grid", grid_json(state, for_script)},
             {"step", state.step},
             {"caption", say(state.caption)},
             {"details", texts_json(state.details, say)}};
    const auto add = [&](const char* key, const auto& list) {
      if (!list.empty()) one[key] = list;
    };
    add("shifts", state.shifts);
    add("sources", state.sources);
    if (for_script) add("groups", state.groups);
    if (for_script && state.is_one_step()) one["arrows"] = true;
    add("erased", state.erased);
    add("raised", state.raised);
    add("lowered", state.lowered);
    add("starred", state.starred);
    add("links", state.links);
    add("seam_links", state.seam_links);
    frames.push_back(std::move(one));
  }
  return frames;
}

}  // namespace

void player::draw(screen& out, const catalogue& say) const {
  draw_trace(out, runs.front().trace, {}, say);
}

json player::data(const catalogue& say) const {
  constexpr std::array layouts{"rectangles", "circles", "wheels", "grid"};
  json listed = json::array();
  for (const run& one : runs) {
    json traced{{"layout", layouts[static_cast<std::size_t>(one.trace.layout)]},
                {"tracks", one.trace.tracks},
                {"frames", frames_json(one.trace, say, true)}};
    if (!one.trace.neighbours.empty()) traced["neighbours"] = one.trace.neighbours;
    listed.push_back({{"label", one.label}, {"trace", std::move(traced)}});
  }
  json shown{{"type", "player"}, {"runs", std::move(listed)}, {"start", start}};
  if (chosen) shown["chosen"] = *chosen;
  return shown;
}

player player_of(const instance& input, const hypothesis& model, const catalogue& say,
                 const char* label_of_one) {
  player shown{{say("report.right-run"), trace_of(input, {})}};
  constexpr std::int64_t most_cells_twice = 10'000;  // keeps the largest page under 5 MB
  if (model.empty() || input.size()[0] > most_cells_twice) return shown;
  std::size_t made = 0;
  for (std::size_t i = 0; i < model.size(); ++i)
    made += model[i] != 0 && mistakes_of(input.owner())[i].kind != mistake::kind::style ? 1U : 0U;
  shown.runs.push_back(
      {say(made > 1 ? "report.mistakes-run" : label_of_one), trace_of(input, {}, model)});
  shown.start = std::min(parting_frame(shown.runs[0].trace, shown.runs[1].trace),
                         shown.runs[0].trace.frames.size() - 1);
  return shown;
}

std::string explanation_json(const problem& owner, const trace& run, const std::string& answer,
                             const catalogue& say) {
  return serialized({{"problem", owner.info().id},
                     {"frames", frames_json(run, say, false)},
                     {"answer", answer}}) +
         "\n";
}

}  // namespace gyre::render

namespace gyre {

render::document rotation_problem::pictures_of(const report& checked, bool for_page,
                                               const catalogue& say) const {
  const instance& input = *checked.counterexample->input;
  const auto titled = [&](const char* id, render::player shown) -> render::document {
    return {render::heading{say(id, {{"input", input.describe()}})}, as_block(std::move(shown))};
  };
  constexpr std::int64_t most_cells_played = 1'000'000;
  if (for_page && input.size()[0] <= most_cells_played)
    return titled("report.played", render::player_of(input, checked.diagnosis.model, say));
  constexpr std::int64_t most_cells = 48;
  constexpr std::size_t most_frames = 7;
  if (input.size()[0] > most_cells || checked.verdict > verdict::runtime_error) return {};
  render::player shown = render::player_of(input, {}, say);
  if (shown.runs.front().trace.frames.size() > most_frames) return {};
  return titled("report.steps", std::move(shown));
}

render::document rotation_problem::pictures_of(const finding& found, const catalogue& say) const {
  if (found.model.empty()) return {};
  return {as_block(render::player_of(*found.example, found.model, say, "report.lone-mistake-run"))};
}

}  // namespace gyre
