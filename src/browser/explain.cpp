// Inputs: making one, marking what is wrong with one, and playing one through.
#include "base/text.hpp"
#include "browser/requests.hpp"
#include "input/input_reader.hpp"
#include "packs/rotation/pictures/player.hpp"

namespace gyre::browser {
json generate(const json& request) {
  const std::shared_ptr<const problem> owner = problem_of(request);
  random_source random{request.value("seed", std::uint64_t{1})};
  // Probes are made to be small, so the fullest of a few is still easy to follow.
  instance_ptr fullest = probe_of(*owner, random);
  for (int more = 0; more < 3; ++more) {
    const instance_ptr next = probe_of(*owner, random);
    if (next->size() > fullest->size()) fullest = next;
  }
  return {{"input", fullest->text()}};
}

json explain(const json& request) {
  const std::shared_ptr<const problem> owner = problem_of(request);
  const std::string text = text_at(request, "input");
  instance_ptr input;
  try {
    input = parse_text(*owner, text);
  } catch (const input_error& broken) {
    return {{"marks", json::array({mark_at(broken.place(), broken.reason(), "error")})}};
  }
  json marks = json::array();
  // Nobody types the last line break into a box.
  for (const violation& one : owner->violations(text.ends_with('\n') ? text : text + '\n'))
    marks.push_back(mark_at(one.place, one.rule, "warning"));
  constexpr std::int64_t most_cells_played = 250'000;
  const std::string answer = input->answer();
  render::document played;
  if (input->size()[0] <= most_cells_played)
    played.emplace_back(as_block(render::player{{"", trace_of(*input, {})}}));
  return {{"marks", std::move(marks)},
          {"blocks", blocks_in_each_language([&](const catalogue& say) {
             render::document blocks = played;
             if (blocks.empty())
               blocks.emplace_back(render::paragraph{say("browser.too-large-to-play")});
             blocks.emplace_back(render::listing{say("explain.answer"), answer});
             return blocks;
           })}};
}

}  // namespace gyre::browser
