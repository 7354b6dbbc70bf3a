#include "cli/check_output.hpp"

#include <fmt/format.h>

#include <utility>

#include "base/text.hpp"
#include "cli/tool_folders.hpp"
#include "host/host.hpp"
#include "render/for_tools.hpp"
#include "render/json.hpp"
#include "render/lines_document.hpp"
#include "render/terminal.hpp"
#include "run/language.hpp"

namespace gyre::cli {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> files_read(const check_arguments& arguments,
                                    const check_targets& targets) {
  std::vector<std::string> read = arguments.inputs;
  for (const solution_file& solution : targets.solutions) read.push_back(solution.path);
  return read;
}

}  // namespace

check_output::check_output(const check_arguments& arguments, const check_targets& targets,
                           const console& user)
    : arguments_(arguments),
      targets_(targets),
      user_(user),
      files_(files_read(arguments, targets), targets.given.get()) {
  const std::vector<std::string> formats{"text", "gnu", "github"};
  if (std::count(formats.begin(), formats.end(), arguments.format) == 0)
    throw failure(unknown_word("check.unknown-format", arguments.format, formats));
  if (arguments.json && arguments.format != "text") throw failure(message{"check.two-formats"});
  for (const std::string& path :
       {arguments.html, arguments.csv, arguments.markdown, arguments.junit})
    files_.claim_report(path);
  for (std::size_t i = 0; i < targets.solutions.size() && !arguments.save.empty(); ++i)
    files_.claim_counterexample(save_folder(i));
}

fs::path check_output::save_folder(std::size_t index) const {
  if (!targets_.is_group()) return arguments_.save;
  const fs::path solution = targets_.solutions[index].path;
  return fs::path{arguments_.save} / fmt::format("{:02}-{}", index + 1, solution.stem().string());
}

std::string check_output::rerun_command(const report& checked, const std::string& input) const {
  std::string command = "gyre check";
  const solution_file& solution =
      *std::find_if(targets_.solutions.begin(), targets_.solutions.end(),
                    [&](auto& one) { return one.path == checked.path; });
  const std::string& name =
      checked.problem->own() == nullptr ? checked.problem->id() : solution.source;
  if (!name.empty()) command += (is_tool_folder(name) ? " --problem " : " ") + as_word(name);
  if (!checked.path.empty())
    command += " " + as_word((checked.path.starts_with('-') ? "./" : "") + checked.path);
  const auto repeat = [&](const char* option, const std::string& value) {
    if (!value.empty()) command += fmt::format(" {}={}", option, as_word(value));
  };
  repeat("--language", arguments_.language);
  repeat("--toolchain", arguments_.toolchain);
  if (arguments_.flags) command += " --flags=" + as_word(*arguments_.flags);
  repeat("--run", arguments_.run);
  repeat("--hint", arguments_.hint);
  const key_flags& keys = arguments_.keys;
  for (const std::string& path : keys.references) repeat("--reference", path);
  if (checked.counterexample->input->expected().doubt)
    repeat("--reference", checked.counterexample->input->expected().given_by);
  repeat("--testcase-ac", keys.testcase_ac);
  repeat("--generator", keys.generator);
  repeat("--checker", keys.checker);
  repeat("--validator", keys.validator);
  repeat("--answers", keys.answers);
  repeat("--judge", keys.judge);
  if (keys.tolerance) repeat("--tolerance", fmt::format("{}", *keys.tolerance));
  if (arguments_.time_limit) repeat("--time-limit", fmt::format("{:g}", *arguments_.time_limit));
  if (arguments_.memory_limit) repeat("--memory-limit", std::to_string(*arguments_.memory_limit));
  if (arguments_.no_sandbox) command += " --no-sandbox";
  return command + user_.language_option + " --only --input " + as_word(input);
}

render::report_layout check_output::layout_of(const report& checked, std::size_t index,
                                              bool for_page) const {
  render::report_layout layout;
  layout.for_page = for_page;
  if (!for_page) layout.width = console::style().width;
  if (!checked.counterexample) return layout;
  std::string input = checked.counterexample->input->text();
  constexpr std::size_t longest_inline = 200;
  if (!arguments_.save.empty()) {
    layout.saved_to = (save_folder(index) / "counterexample.in").string();
    layout.rerun = rerun_command(checked, layout.saved_to);
  } else if (const std::string& sample = checked.counterexample->input->expected().sample_path;
             !sample.empty()) {
    layout.rerun = rerun_command(checked, sample);
  } else if (input.size() <= longest_inline && checked.problem->own() != nullptr) {
    // Its lines may hold commas, or anything else.
    layout.rerun = host::is_windows() ? "echo" : "printf '%s\\n'";
    for (const std::string_view line : lines_of(input)) layout.rerun += " " + as_word(line);
    layout.rerun += " | " + rerun_command(checked, "-");
  } else if (input.size() <= longest_inline) {
    input.pop_back();
    std::replace(input.begin(), input.end(), '\n', ',');
    layout.rerun = fmt::format("echo '{}' | {}", input, rerun_command(checked, "-"));
  }
  return layout;
}

void check_output::add_early(const report& so_far) {
  if (!is_for_people() || targets_.is_group() || lines_printed_ > 0) return;
  render::report_layout layout = layout_of(so_far, 0, false);
  layout.has_closing = false;
  print(so_far, layout, so_far.counterexample ? render::findings_lines : render::screen_lines - 3);
}

void check_output::print(const report& checked, render::report_layout layout,
                         std::size_t last_line) {
  if (!arguments_.details) layout.room = last_line - std::min(last_line, lines_printed_);
  layout.notes_said = std::exchange(notes_printed_, checked.notes.size());
  layout.is_applying = arguments_.apply;
  const std::string text = render::terminal_text(
      render::report_document(checked, user_.say, layout), user_.say, console::style());
  if (text.empty()) return;
  host::write_output((lines_printed_ > 0 ? "\n" : "") + text);
  lines_printed_ += lines_of(text).size() + 1;
}

void check_output::add(const report& checked, std::size_t index) {
  if (arguments_.json) {
    host::write_output(render::report_json(checked, user_.say));
  } else if (!is_for_people()) {
    host::write_output((arguments_.format == "gnu" ? render::gnu_lines : render::github_annotation)(
        checked, user_.say));
  } else if (!targets_.is_group() && checked.verdict != verdict::not_checked) {
    add_early(checked);

    render::report_layout layout = layout_of(checked, index, false);
    layout.has_findings = false;
    print(checked, layout, render::screen_lines);
  }
  if (checked.verdict == verdict::not_checked && !is_passed_over(checked)) {
    user_.error(message{"check.not-checked",
                        {{"path", checked.path}, {"reason", checked.notes.back().text}}});
  }
  if (checked.counterexample && !arguments_.save.empty()) {
    files_.write_counterexample(save_folder(index), *checked.counterexample->input,
                                checked.counterexample->actual);
  }
}

render::document check_output::summary(std::span<const report> reports) const {
  std::vector<std::string> members;
  for (const solution_file& solution : targets_.solutions) members.push_back(solution.member);
  return render::group_document(reports, members, user_.say);
}

render::document check_output::whole(const report& checked, std::size_t index) const {
  render::report_layout layout = layout_of(checked, index, false);
  layout.width = render::report_layout{}.width;
  layout.has_closing = false;
  render::document blocks = render::report_document(checked, user_.say, layout);
  append(blocks, render::lines_document(checked, user_.say));
  return blocks;
}

std::string check_output::markdown(std::span<const report> reports) const {
  if (!targets_.is_group()) return render::markdown_text(whole(reports[0], 0), user_.say);
  render::document blocks = summary(reports);
  for (std::size_t i = 0; i < reports.size(); ++i) {
    if (!is_passed_over(reports[i]) &&
        (reports[i].verdict != verdict::accepted || !reports[i].notes.empty()))
      blocks.emplace_back(render::section{printable(reports[i].path), {}, whole(reports[i], i)});
  }
  append(blocks, passed_over_document(targets_, user_.say));
  return render::markdown_text(blocks, user_.say);
}

std::string check_output::junit(std::span<const report> reports) const {
  std::vector<std::string> details;
  for (const report& checked : reports)
    details.push_back(
        render::terminal_text(whole(checked, details.size()), user_.say, {100, false}));
  return render::junit_xml(reports, details, user_.say);
}

std::string check_output::page(std::span<const report> reports) const {
  const auto blocks_of = [&](std::size_t i) {
    return render::report_document(reports[i], user_.say, layout_of(reports[i], i, true));
  };
  const std::string title = user_.say(targets_.is_group() ? "check.group-title" : "check.title");
  if (!targets_.is_group()) return render::html_page(title, blocks_of(0), user_.say);
  render::document blocks = summary(reports);
  append(blocks, passed_over_document(targets_, user_.say));
  blocks.emplace_back(render::heading{user_.say("group.reports")});
  for (std::size_t i = 0; i < reports.size(); ++i) {
    blocks.emplace_back(render::section{printable(reports[i].path),
                                        render::tone_of(reports[i].verdict), blocks_of(i)});
  }
  return render::html_page(title, blocks, user_.say);
}

void check_output::finish(std::span<const report> reports) const {
  const render::document passed_over = passed_over_document(targets_, user_.say);
  if (!is_for_people()) {
    user_.note_all(passed_over);

    // Those formats have no line for what is accepted.
    if (!arguments_.json) user_.note_all({summary(reports).front()});
  } else if (targets_.is_group()) {
    render::document blocks = summary(reports);
    for (const report& checked : reports) {
      const render::document lines = render::lines_document(checked, user_.say);
      if (!lines.empty())
        blocks.emplace_back(render::paragraph{printable(checked.path), render::tone::bad});
      append(blocks, lines);
    }
    append(blocks, passed_over);
    if (arguments_.html.empty() && !reports.empty())
      blocks.emplace_back(render::paragraph{user_.say("group.hint"), render::tone::muted});
    user_.print(blocks);
  }
  const auto write = [&](const std::string& path, auto contents) {
    if (path.empty()) return;
    files_.write_report(path, contents());
    user_.note(message{"cli.wrote", {{"path", path}}});
  };
  write(arguments_.html, [&] { return page(reports); });
  write(arguments_.csv, [&] { return render::group_csv(reports, user_.say); });
  write(arguments_.markdown, [&] { return markdown(reports); });
  write(arguments_.junit, [&] { return junit(reports); });
  if (arguments_.open) host::open_in_browser(arguments_.html);
}

}  // namespace gyre::cli
