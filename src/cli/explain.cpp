#include <fmt/format.h>

#include "base/text.hpp"
#include "cli/named_problem.hpp"
#include "cli/outputs.hpp"
#include "host/host.hpp"
#include "packs/rotation/pictures/player.hpp"
#include "packs/rotation/pictures/svg.hpp"
#include "packs/rotation/pictures/terminal.hpp"
#include "render/json.hpp"
#include "render/statement.hpp"
#include "render/terminal.hpp"

namespace gyre::cli {
namespace {

void require_applies(bool applies, const char* option, const problem& owner) {
  if (!applies)
    throw failure(
        message{"explain.not-for-problem", {{"option", option}, {"problem", owner.info().id}}});
}

void require_within(const char* option, std::optional<std::size_t> value, std::size_t most) {
  if (value > most)
    throw failure(
        message{"explain.out-of-range", {{"option", option}, {"value", *value}, {"most", most}}});
}

void write_files(const explain_arguments& arguments, const problem& owner, const instance& input,
                 const trace& run, const outputs& files, console& user) {
  host::catch_interrupts();
  if (!arguments.html.empty()) {
    render::player shown{{"", run}};
    while (arguments.command && run.frames[shown.start].step < *arguments.command) ++shown.start;
    if (arguments.ring) shown.chosen = *arguments.ring - 1;
    const render::document blocks{
        as_block(std::move(shown)), render::heading{user.say("explain.rule")},
        render::paragraph{render::statement_of(owner, user.say).parts.front().second},
        render::listing{user.say("report.input"), input.text()},
        render::listing{user.say("explain.answer"), input.answer()}};
    const std::string title = fmt::format("{}: {}", owner.info().id, user.say(owner.info().title));
    files.write_report(arguments.html, render::html_page(title, blocks, user.say));
    user.note(message{"cli.wrote", {{"path", arguments.html}}});
  }
  if (!arguments.svg.empty()) {
    files.write_report(arguments.svg,
                       render::svg_figure(run, arguments.command, user.say, input.answer()));
    user.note(message{"cli.wrote", {{"path", arguments.svg}}});
  }
  host::throw_if_interrupted();
}

}  // namespace

int run_explain(const explain_arguments& arguments, console& user) {
  if (is_problem_path(arguments.problem)) throw failure(message{"explain.own-problem"});
  const problem& owner = built_in_named(arguments.problem);
  render::screen out{console::style()};
  if (arguments.in_place) {
    require_applies(rules_of(owner).lesson != nullptr, "--in-place", owner);
    if (arguments.json || !arguments.html.empty() || !arguments.svg.empty())
      throw failure(message{"explain.terminal-only"});
    render::draw_lesson(out, rules_of(owner).lesson(), user.say);
    host::write_output(out.text());
    return all_is_well;
  }

  outputs files{{arguments.file}};
  files.claim_report(arguments.html);
  files.claim_report(arguments.svg);
  const instance_ptr input = user.read_instance(owner, arguments.file);
  const std::optional<std::size_t> track =
      arguments.ring ? std::optional{*arguments.ring - 1} : std::nullopt;
  trace_options options{.single_steps = arguments.steps, .track = track, .step = arguments.command};
  if (arguments.json || arguments.all) options.most_cells = 10'000'000;
  const trace run = trace_of(*input, options);
  const bool has_rings = run.layout == track_layout::rectangles;
  require_applies(has_rings || !arguments.ring, "--ring", owner);
  require_applies(!has_rings || !arguments.command, "--command", owner);
  require_within("--ring", arguments.ring, run.tracks.size());
  require_within("--command", arguments.command, run.frames.back().step);

  const bool to_files = !arguments.html.empty() || !arguments.svg.empty();
  if (to_files) write_files(arguments, owner, *input, run, files, user);
  if (arguments.json)
    host::write_output(render::explanation_json(owner, run, input->answer(), user.say));
  if (arguments.json || to_files) return all_is_well;

  const bool summarised =
      render::draw_trace(out, run, {track, arguments.command, arguments.all}, user.say);
  if (const std::string answer = input->answer();
      !has_rings && !arguments.command && lines_of(answer).size() == 1) {
    out.gap();
    out.prose(user.say("explain.answer") + ": " + answer.substr(0, answer.size() - 1),
              render::ink::bold);
  }
  if (summarised || has_rings) {
    out.gap();
    const char* const hint = !summarised ? "explain.more-on-rings"
                             : has_rings ? "explain.pick-ring"
                                         : "explain.pick-command";
    out.prose(user.say(hint, {{"problem", owner.info().id}}), render::ink::faint);
  }
  host::write_output(out.text());
  return all_is_well;
}

}  // namespace gyre::cli
