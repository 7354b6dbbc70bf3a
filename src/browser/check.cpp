// The command's own check, with what only a browser could be the cause of taken out of it.
#include <algorithm>

#include "base/patterns.hpp"
#include "base/text.hpp"
#include "browser/requests.hpp"
#include "check/grading.hpp"
#include "engine/check_file.hpp"
#include "engine/stream_files.hpp"
#include "host/browser/page.hpp"
#include "host/deadline.hpp"
#include "languages/registry.hpp"
#include "packs/rotation/registry.hpp"
#include "render/json.hpp"
#include "render/report_document.hpp"

namespace gyre::browser {
namespace {

engine::check_options options_for(const json& request, const problem& owner) {
  engine::check_options options;
  options.language = languages::find_language(text_at(request, "language"));
  if (options.language == nullptr) throw failure(message{"note.unknown-language"});
  options.build.warm = false;
  options.plan.known_problems = all_problems();
  // This only ends a run that may never end. It is no judge's limit.
  constexpr double least_seconds = 5;
  options.seconds = std::max(least_seconds, limits_for(owner, *options.language).seconds);
  return options;
}

/// Whether web/app/runners/range-checks.h stopped the run that wrote `errors`.
bool left_its_range(const std::string& errors) {
  return errors.find("Invalid access: ") != std::string::npos;
}

/// Whether a program gives printf a size as a long. A size has only 32 bits here.
bool may_be_narrow(const json& request) {
  const json::json_pointer reference{"/own/programs/reference/text"};
  const std::string texts = text_at(request, "text") + '\n' + request.value(reference, "");
  return line_matching(texts, R"(printf.*%\d*l+[dui].*\b(size|length|strlen|sizeof|count) *\()") >
         0;
}

/// C and C++ are built here by another compiler, for a 32-bit machine with no exceptions.
void allow_for_compiler(const json& request, const languages::language& written_in,
                        report& result) {
  const auto withdraw = [&](const char* id) {
    result.verdict = verdict::not_checked;
    result.counterexample.reset();
    result.diagnosis = {};
    result.lines = {};
    result.cases = 0;
    result.notes.push_back(make_note(id, {}, true));
  };
  std::erase_if(result.notes, [](const note& one) { return one.id == "newer-standard"; });
  if (result.verdict == verdict::compile_error && is_native(written_in)) {
    // Every compiler misses a semicolon or a bracket.
    const std::vector<std::string> first = first_match(result.compiler_output, "error: (.*)");
    if (!first.empty() && !first_match(first[1], R"(^expected '[;)}\]]')").empty()) return;
    const bool throws = result.compiler_output.find("exceptions disabled") != std::string::npos;
    withdraw(throws ? "browser-exceptions" : "browser-compiler");
  } else if (result.counterexample && may_be_narrow(request)) {
    result.notes.clear();
    withdraw("browser-long");
  } else if (is_native(written_in)) {
    std::erase_if(result.notes, [](const note& one) { return one.id == "no-sanitizer"; });
    if (is_pass(result.verdict)) {
      result.verdict = verdict::unconfirmed;
      result.notes.push_back(make_doubt("browser-unseen"));
    } else if (result.counterexample && left_its_range(result.counterexample->errors)) {
      result.notes.push_back(make_note("browser-range", {}, true));
    } else if (result.counterexample) {
      result.notes.push_back(make_note("browser-unseen"));
    }
  }
}

json shown(report result, const json& request, const engine::check_options& options) {
  result.path = text_at(request, "name");
  allow_for_compiler(request, *options.language, result);
  // The page has a panel for it.
  std::erase_if(result.notes, [](const note& one) { return one.id == "understood"; });
  if (const auto& reason = host::least_too_deep(); reason && result.cases > 0) {
    if (result.verdict == verdict::accepted) result.verdict = verdict::unconfirmed;
    result.notes.push_back(make_doubt("browser-deep", reason->arguments));
    result.notes.back().is_doubt = is_pass(result.verdict);
  }
  const bool is_undecided = result.verdict == verdict::time_limit ||
                            result.verdict == verdict::memory_limit ||
                            result.verdict == verdict::not_checked;
  const auto blocks = [&](const catalogue& say) {
    render::document whole = render::report_document(result, say, {.for_page = true, .width = 400});
    if (is_undecided) std::get<render::paragraph>(whole.front()).tone = render::tone::warning;
    return whole;
  };
  json marks = json::array();
  for (const location& place : result.lines.locations)
    marks.push_back(mark_at({place.line, 0}, place.text, place.is_tested() ? "error" : "warning"));
  // As Python, Node and clang give the place of an error.
  const std::vector<std::string> refused = first_match(
      result.compiler_output, R"(main\.\w+(?::|", line )(\d{1,7})(?:\n|:\d+: (?:fatal )?error))");
  if (!refused.empty())
    marks.push_back(
        mark_at({std::stoul(refused[1]), 0}, message{"verdict.compile-error"}, "error"));
  return {{"blocks", blocks_in_each_language(blocks)},
          {"marks", std::move(marks)},
          {"facts", json::parse(render::report_json(result, catalogue{"en"}))}};
}

/// Tells the page what is going on, some ten times a second at most.
void show_progress(const message& doing) {
  static std::string last;
  static auto next = host::deadline::in(0);
  if (doing.id == last && !next.passed()) return;
  last = doing.id;
  next = host::deadline::in(0.1);
  const auto text = [&](const catalogue& say) { return say(doing); };
  host::tell_page("news", render::serialized({{"progress", in_each_language(text)}}));
}

instance_ptr parsed_or_null(const problem& owner, const std::string& text) try {
  return parse_text(owner, text);
} catch (const input_error&) {
  return nullptr;
}

}  // namespace

json check_solution(const json& request) {
  const std::shared_ptr<const problem> owner = problem_of(request);
  engine::check_options options = options_for(request, *owner);
  options.hint = may_be_narrow(request) ? hint::cause : hint::fix;
  options.repair_seconds = 200;  // The cause is on the page by then, and so is Stop.
  if (const std::string first = text_at(request, "first");
      !first.empty() && owner->violations(first).empty())
    options.plan.inputs.push_back(parse_text(*owner, first));
  options.on_progress = [](check::phase now, std::size_t cases) {
    show_progress(message{now == check::phase::building     ? "progress.building"
                          : now == check::phase::shrinking  ? "progress.shrinking"
                          : now == check::phase::diagnosing ? "progress.diagnosing"
                                                            : "progress.searching",
                          {{"cases", cases}}});
  };
  options.on_repair = [](bool is_testing, std::size_t runs) {
    show_progress(
        message{is_testing ? "progress.testing-fix" : "progress.locating", {{"runs", runs}}});
  };
  options.on_cause = [&](const report& so_far) {
    host::tell_page("news", render::serialized({{"report", shown(so_far, request, options)}}));
  };
  host::least_too_deep().reset();
  return shown(check_file(*owner, saved_solution(request), options), request, options);
}

json run_once(const json& request) {
  const std::shared_ptr<const problem> owner = problem_of(request);
  const engine::check_options options = options_for(request, *owner);
  languages::solution checked = read_solution(*owner, saved_solution(request), options);
  std::string text = text_at(request, "input");
  if (!text.ends_with('\n')) text += '\n';
  outcome ran;
  try {
    languages::program built = build(checked.source, checked.written_in, checked.settings);
    engine::provide_stream_files(checked, built);
    ran = checked.runner_for(std::move(built)).run_fresh(text, 1e9);
  } catch (const languages::compile_failure& error) {
    report refused{.problem = owner.get(), .verdict = verdict::compile_error};
    refused.compiler_output = error.output();
    return shown(refused, request, options);
  }
  const instance_ptr input = parsed_or_null(*owner, text);
  const bool is_known = input && input->is_settled();
  const verdict given = is_known ? check::grade(ran, *input, checked.limits) : verdict::not_checked;
  const auto blocks = [&](const catalogue& say) {
    constexpr std::size_t most_shown = std::size_t{1} << 18;
    const auto listed = [&](const char* label, const std::string& printed) {
      return render::listing{say(label), printable_lines(printed.substr(0, most_shown))};
    };
    render::document all;
    const auto tell = [&](const message& text, render::tone mood) {
      all.emplace_back(render::paragraph{say(text), mood});
    };
    if (const auto cause = check::cause_of(ran, checked.limits)) {
      tell(left_its_range(ran.errors) ? message{"note.browser-range"} : *cause,
           render::tone::warning);
    } else if (is_known && given == verdict::accepted) {
      tell(message{"browser.right-output"}, render::tone::good);
    } else if (may_be_narrow(request)) {
      tell(message{"note.browser-long"}, render::tone::warning);
    } else if (is_known && request.contains("own")) {
      // The problem may have several right answers.
      tell(message{"browser.not-as-reference"}, render::tone::warning);
    } else {
      tell(message{is_known ? "browser.other-output" : "browser.no-answer"},
           is_known ? render::tone::bad : render::tone::muted);
    }
    all.emplace_back(listed("report.actual", ran.output));
    if (ran.output.size() > most_shown) tell(message{"browser.output-cut"}, render::tone::muted);
    if (is_known && given == verdict::wrong_answer)
      all.emplace_back(listed("report.expected", input->answer()));
    if (!ran.errors.empty()) all.emplace_back(listed("report.errors", ran.errors));
    return all;
  };
  return {{"blocks", blocks_in_each_language(blocks)}, {"marks", json::array()}};
}

}  // namespace gyre::browser
