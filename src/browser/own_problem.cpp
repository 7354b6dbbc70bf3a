// A user's own problem: what gyre takes it to be, and the programs that answer for it.
#include "base/text.hpp"
#include "browser/requests.hpp"
#include "engine/own_programs.hpp"
#include "engine/own_source.hpp"
#include "engine/read_problem.hpp"
#include "import/statement/words.hpp"
#include "languages/registry.hpp"
#include "packs/rotation/recognition.hpp"
#include "packs/rotation/registry.hpp"
#include "run/function/function.hpp"

namespace gyre::browser {
namespace {

message in_problem_file(const input_error& error) {
  return message{"browser.in-problem-file",
                 {{"line", error.place().line}, {"text", error.reason()}}};
}

/// Empty if the request has no such program.
std::string saved_program(const json& own, const std::string& role) {
  const json program = own["programs"].value(role, json::object());
  if (program.empty()) return {};
  const std::string name = text_at(program, "name");
  // A judge has accepted it as it is, even if it reads past an array. runners/clang.js sees this.
  const char* mark = is_native(*languages::language_by_extension(name)) ? "\n// UNCHECKED\n" : "";
  return saved("/" + role, name, text_at(program, "text") + mark);
}

/// Throws input_error for a mistake in `text`, which is the problem file.
std::shared_ptr<const problem> own_problem_of(const json& request, const std::string& text) {
  const json& own = request["own"];
  const std::string reference = saved_program(own, "reference");
  problem_file declared = parse_own_problem_file(text, true, [&](auto&, const function_keys& keys) {
    return engine::function_in_file(reference.empty() ? saved_solution(request) : reference, keys);
  });
  declared.is_inferred = own.value("isInferred", false);
  declared.references.assign(reference.empty() ? 0 : 1, reference);
  const auto supply = [&](std::string& path, const char* role) {
    if (!path.empty() && !own["programs"].contains(role))
      throw failure(message{"browser.lacks-program", {{"key", role}}});
    path = saved_program(own, role);
  };
  supply(declared.checker, "checker");
  supply(declared.validator, "validator");
  supply(declared.generator, "generator");
  return engine::own_problem("problem.toml", std::move(declared),
                             [] { return languages::build_settings{.warm = false}; });
}

importing::statement_draft draft_of(const json& request, const std::string& statement) {
  engine::reading_request asked{.statement = statement, .solution = saved_solution(request)};
  asked.known.judge = importing::judge_linked_in(statement);
  asked.known.language = importing::has_hangul(statement) ? "ko" : "en";
  if (const std::string reference = saved_program(request["own"], "reference"); !reference.empty())
    asked.references = {reference};
  if (request.value("mayRun", false))
    asked.settings = [] { return languages::build_settings{.warm = false}; };
  return engine::read_problem(asked).draft;
}

/// The function's arguments, or else the input's lines.
json parts_of(const input::declaration& shape) {
  json parts = json::array();
  const auto add = [&](const std::string& argument, const std::vector<std::size_t>& variables) {
    json items = json::array();
    for (const std::size_t which : variables) {
      const input::variable& one = shape.variables[which];
      if (one.is_length || one.is_count) continue;
      items.push_back({{"name", one.name},
                       {"width", one.width ? one.width->text : ""},
                       {"kind", one.is_string         ? "string"
                                : one.symbols.empty() ? "number"
                                                      : "word"}});
    }
    if (items.empty()) return;
    const std::size_t at = shape.variables[variables.front()].line;
    const input::line& line = shape.lines[at];
    parts.push_back({{"form", !argument.empty() ? "argument"
                              : line.is_inline  ? "inline"
                                                : "line"},
                     {"argument", argument},
                     {"repeats", line.repeats ? line.repeats->text : ""},
                     {"cases", shape.cases && at >= shape.first_case_line ? shape.cases->text : ""},
                     {"items", std::move(items)}});
  };
  for (const input::written_argument& one : shape.arguments) {
    std::vector<std::size_t> variables;
    for (const input::argument_field& field : one.fields)
      variables.insert(variables.end(), field.variables.begin(), field.variables.end());
    add(one.name, variables);
  }
  for (const input::line& one : shape.lines) {
    if (shape.arguments.empty()) add("", one.variables);
  }
  return parts;
}

void describe(const problem& owner, json& reply) {
  const problem_file& file = owner.file();
  if (file.judge != judge::none) reply["site"] = judge_words[std::size_t(file.judge) - 1];
  if (file.function) reply["function"] = file.function->name;
  reply["parts"] = parts_of(file.input);
  reply["samples"] = file.answered.size();
  const auto rule = static_cast<std::size_t>(file.answer.answers);
  reply["answers"] = rule == 0 ? "unstated" : answers_words[rule - 1];
  random_source random{1};
  if (owner.is_declared()) reply["example"] = owner.generated({{3, 5}, {3, 5}}, random)->text();
}

}  // namespace

std::shared_ptr<const problem> problem_of(const json& request) try {
  if (const problem* known = find_problem(text_at(request, "problem")))
    return {std::shared_ptr<const problem>{}, known};
  if (!request.contains("own")) throw failure(message{"browser.pick-problem"});
  return own_problem_of(request, text_at(request["own"], "declaration"));
} catch (const input_error& error) {
  throw failure(in_problem_file(error));
}

json understand(const json& request) {
  json reply = json::object();
  std::string text = text_at(request["own"], "declaration");
  try {
    if (text.empty()) {
      const std::string statement = text_at(request["own"], "statement");
      const importing::statement_draft draft = draft_of(request, statement);
      if (const problem* known = problem_stated_in(statement, draft.samples))
        return {{"known", known->id()}};
      reply["declaration"] = text = draft.file;
      if (draft.why_unreadable)
        throw failure(message{"browser.unreadable", {{"reason", *draft.why_unreadable}}});
    }
    describe(*own_problem_of(request, text), reply);
  } catch (const input_error& broken) {
    reply["marks"] = json::array({mark_at(broken.place(), broken.reason(), "error")});
    reply.update(refusal(in_problem_file(broken)));
  } catch (const failure& error) {
    reply.update(refusal(error.reason()));
  }
  return reply;
}

}  // namespace gyre::browser
