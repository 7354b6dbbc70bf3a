// A check of a program that the page cannot run: the user runs it on a few inputs that are chosen
// to tell the known mistakes apart. So few runs prove no mistake, and the report only says which
// ones would print the same.
#include <algorithm>
#include <cstring>
#include <set>

#include "browser/requests.hpp"
#include "check/grading.hpp"
#include "packs/rotation/pictures/player.hpp"
#include "render/compare.hpp"
#include "render/report_document.hpp"
#include "run/builder.hpp"
#include "run/function/function.hpp"

namespace gyre::browser {
namespace {

constexpr std::size_t most_by_hand = 5;

struct suspect {
  std::size_t which;
  hypothesis model;
};

/// Each form of each mistake that has a name and a model, made alone.
std::vector<suspect> suspects_of(const problem& owner) {
  std::vector<suspect> all;
  const std::span<const mistake> mistakes = mistakes_of(owner);
  for (std::size_t which = 0; which < mistakes.size(); ++which) {
    if (mistakes[which].kind != mistake::kind::exact) continue;
    for (std::size_t form = 1; form <= mistakes[which].forms; ++form) {
      hypothesis model(mistakes.size());
      model[which] = static_cast<std::uint8_t>(form);
      all.push_back({which, std::move(model)});
    }
  }
  return all;
}

/// Whether `pasted` is `output`. People also print a function's answer with no brackets or commas.
bool is_pasted(const problem& owner, const std::string& output, const std::string& pasted) {
  const auto words = [](std::string text) {
    std::replace_if(
        text.begin(), text.end(), [](char c) { return std::strchr("[],\"\n", c) != nullptr; }, ' ');
    return languages::split_words(text);
  };
  return output == pasted ||
         (owner.file().function && !pasted.starts_with('[') && words(output) == words(pasted));
}

/// Empty if a program with that mistake might print anything, or crash.
std::string output_with(const instance& input, const hypothesis& model) {
  const prediction made = prediction_for(input, model);
  return made.kind == prediction::kind::numbers ? output_of(input, made) : "";
}

/// Each input gives the most different outputs among the suspects that none before it showed.
std::vector<instance_ptr> telling_inputs(const problem& owner) {
  constexpr std::size_t drawn = 200;
  random_source random{1};
  std::vector<instance_ptr> pool = owner.samples();
  while (pool.size() < drawn) pool.push_back(probe_of(owner, random));
  std::erase_if(pool, [](const instance_ptr& one) {
    return !one->is_settled() || !render::is_small(one->text());
  });
  std::stable_sort(pool.begin(), pool.end(),
                   [](auto& a, auto& b) { return a->size() < b->size(); });
  std::vector<suspect> unseen = suspects_of(owner);
  std::vector<instance_ptr> chosen;
  while (chosen.size() < most_by_hand) {
    instance_ptr best;
    std::size_t most_outputs = 1;
    for (const instance_ptr& one : pool) {
      std::set<std::string> outputs{one->answer()};
      for (const suspect& next : unseen) outputs.insert(output_with(*one, next.model));
      if (outputs.size() <= most_outputs) continue;
      most_outputs = outputs.size();
      best = one;
    }
    if (!best) break;
    std::erase_if(unseen, [&](const suspect& one) {
      return output_with(*best, one.model) != best->answer();
    });
    chosen.push_back(best);
  }
  return chosen.empty() ? owner.samples() : chosen;
}

/// For a user's own problem: small inputs with different answers, and then its samples.
std::vector<instance_ptr> varied_inputs(const problem& owner) {
  random_source random{1};
  std::vector<instance_ptr> pool;
  for (int i = 0; i < 20 && owner.is_declared(); ++i)
    pool.push_back(owner.generated({{1, 1 + i / 3}, {1, 1 + i / 3}}, random));
  for (const instance_ptr& sample : owner.samples()) pool.push_back(sample);
  std::set<std::string> answers;
  std::erase_if(pool, [&](const instance_ptr& one) {
    return answers.size() == most_by_hand || !render::is_small(one->text()) ||
           !one->knows_answer() || !answers.insert(one->answer()).second;
  });
  if (pool.empty()) throw failure(message{"browser.hand-no-answers"});
  return pool;
}

/// The files that call a solution in Java or Kotlin as its site would.
json driver_of(const signature& wanted, const json& request) {
  using namespace languages::function;
  const bool is_java = text_at(request, "language") == "java";
  languages::prepared_source source{.text = text_at(request, "text")};
  wrap({wanted, is_java ? call_language::java : call_language::kotlin, "", {{"Solution"}, true}},
       source);
  json files = json::object();
  for (const languages::source_file& file : source.companions) files[file.name] = file.text;
  return files;
}

/// What is to be said of the last of `outputs`, which is wrong.
render::document account_of(const std::vector<instance_ptr>& inputs,
                            const std::vector<std::string>& outputs, const catalogue& say) {
  const instance& input = *inputs[outputs.size() - 1];
  const problem& owner = input.owner();
  render::document blocks{
      render::paragraph{say("browser.hand-wrong", {{"input", input.describe()}}),
                        render::tone::bad},
      render::compare(input, outputs.back(), 400, say)};
  // The problem may have several right answers, or limits that gyre has misread.
  if (owner.own() != nullptr)
    return {render::paragraph{say("browser.not-as-reference"), render::tone::warning}, blocks[1]};
  render::player played{{say("report.right-run"), trace_of(input, {})}};
  std::set<std::size_t> told;
  for (const suspect& one : suspects_of(owner)) {
    std::size_t fitted = 0;
    while (fitted < outputs.size() &&
           is_pasted(owner, output_with(*inputs[fitted], one.model), outputs[fitted]))
      ++fitted;
    if (fitted < outputs.size() || outputs.back().empty() || !told.insert(one.which).second)
      continue;
    const std::string id{mistakes_of(owner)[one.which].id};
    blocks.emplace_back(render::heading{
        say("browser.hand-fits",
            {{"title", render::mistake_title({.problem = &owner}, id)}, {"id", id}})});
    blocks.emplace_back(render::paragraph{
        say("browser.hand-if-so", {{"text", explanation_of(input, one.model, one.which)}})});
    if (told.size() == 1) played = render::player_of(input, one.model, say);
  }
  blocks.emplace_back(render::paragraph{
      say(told.empty() ? "browser.hand-unnamed" : "browser.hand-no-proof"), render::tone::muted});
  blocks.push_back(as_block(std::move(played)));
  return blocks;
}

}  // namespace

json check_by_hand(const json& request) {
  const std::shared_ptr<const problem> owner = problem_of(request);
  const std::vector<instance_ptr> inputs =
      owner->own() != nullptr ? varied_inputs(*owner) : telling_inputs(*owner);
  json reply{{"count", inputs.size()}, {"isFunction", owner->file().function.has_value()}};
  if (owner->file().function && request.value("isOnJvm", false))
    reply["driver"] = driver_of(*owner->file().function, request);
  std::vector<std::string> outputs;
  for (const std::string& pasted : request.value("outputs", std::vector<std::string>{})) {
    const instance& input = *inputs.at(outputs.size());
    outputs.push_back(
        check::normalized(owner->file().function ? languages::function::compact(pasted) : pasted));
    if (input.accepts(outputs.back()) || is_pasted(*owner, input.answer(), outputs.back()))
      continue;
    reply["input"] = input.text();
    reply["isWrong"] = true;
    reply["blocks"] = blocks_in_each_language(
        [&](const catalogue& say) { return account_of(inputs, outputs, say); });
    return reply;
  }
  if (outputs.size() < inputs.size()) {
    reply["input"] = inputs[outputs.size()]->text();
    return reply;
  }
  reply["blocks"] = blocks_in_each_language([&](const catalogue& say) {
    return render::document{render::paragraph{say("browser.hand-right", {{"count", inputs.size()}}),
                                              render::tone::good}};
  });
  return reply;
}

}  // namespace gyre::browser
