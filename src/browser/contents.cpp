// What the app lists, and what it can tell of a file.
#include "base/resources.hpp"
#include "base/text.hpp"
#include "browser/requests.hpp"
#include "host/encoding.hpp"
#include "languages/registry.hpp"
#include "packs/rotation/recognition.hpp"
#include "packs/rotation/registry.hpp"
#include "render/statement.hpp"
#include "run/function/function.hpp"

namespace gyre::browser {
namespace {

json listed(const problem& known) {
  const problem_info info = known.info();
  const auto title = [&](const catalogue& say) { return say(info.title); };
  const auto rule = [&](const catalogue& say) {
    render::document blocks;
    for (const auto& [heading, text] : render::statement_of(known, say).parts) {
      if (!heading.empty()) blocks.emplace_back(render::heading{heading});
      blocks.emplace_back(render::paragraph{text});
    }
    return blocks;
  };
  json entry{{"id", info.id},
             {"knownAs", info.known_as},
             {"title", in_each_language(title)},
             {"rule", blocks_in_each_language(rule)},
             {"sample", known.samples().back()->text()}};
  if (const auto& wanted = known.file().function) {
    using languages::function::call_language;
    using languages::function::spelled;
    entry["signatures"] = {{"python", spelled(*wanted, call_language::python)},
                           {"node", spelled(*wanted, call_language::javascript)},
                           {"cpp", spelled(*wanted, call_language::cpp)}};
  }
  return entry;
}

}  // namespace

json contents(const json& /*request*/) {
  json problems = json::array();
  for (const problem* known : all_problems()) problems.push_back(listed(*known));
  const auto labels = [](std::string_view prefix) {
    return in_each_language([=](const catalogue& say) { return render::labels_json(prefix, say); });
  };
  const auto new_problem = [](const catalogue& say) {
    return resource_named("src/problem/new." + say.language() + ".toml");
  };
  return {{"pageLabels", labels("page.")},
          {"words", labels("app.")},
          {"problems", std::move(problems)},
          {"verdicts", labels("verdict.")},
          {"newProblem", in_each_language(new_problem)}};
}

json recognise(const json& request) {
  const auto bytes = request.value("bytes", std::vector<std::uint8_t>{});
  const std::string text = request.contains("text")
                               ? text_at(request, "text")
                               : languages::decode_source(std::string(bytes.begin(), bytes.end()));
  const std::string name = text_at(request, "name");
  if (text.find('\0') != std::string::npos)
    throw failure(message{"browser.not-text", {{"name", name}}});
  if (const std::string_view foreign = languages::foreign_language(name); !foreign.empty())
    throw failure(message{"note.foreign-language", {{"name", foreign}}});
  const languages::language* written_in = languages::language_by_extension(name);
  if (written_in == nullptr) written_in = languages::language_by_content(text);
  const std::vector<const problem*> fitting = problems_of(saved("/opened", name, text));
  return {{"text", text},
          {"language", written_in != nullptr ? written_in->id : ""},
          {"problem", fitting.size() == 1 ? fitting.front()->info().id : ""}};
}

}  // namespace gyre::browser
