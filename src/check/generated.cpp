#include "check/generated.hpp"

#include <algorithm>
#include <map>

#include "check/shrink.hpp"
#include "import/learnt_function.hpp"
#include "import/learnt_shape.hpp"

namespace gyre::check {
namespace {

/// The generator's first legal inputs, each with its seed. Each takes a new process to make.
std::map<std::string, std::uint32_t> first_inputs(oracle& own) {
  constexpr std::uint32_t seeds = 48;
  std::map<std::string, std::uint32_t> texts;
  std::size_t bytes = 0;
  for (std::uint32_t seed = 1; seed <= seeds && bytes < most_example_bytes; ++seed) {
    const std::string text = own.generated(seed);
    if (own.admits(text) && texts.emplace(text, seed).second) bytes += text.size();
  }
  return texts;
}

std::optional<problem_file> learnt_from(const std::vector<std::string>& examples,
                                        const problem_file& known) {
  const bool is_vouched = !known.validator.empty();
  if (known.function) return importing::learn_function(*known.function, examples, is_vouched);
  std::optional<importing::learnt_shape> learnt = importing::learn_shape(examples, is_vouched);
  return learnt ? std::optional{problem_file{.input = std::move(learnt->declared)}} : std::nullopt;
}

/// Replaces `failure` with the shortest of `texts` that fails, however it does.
void take_shortest(std::vector<std::string> texts, failed_case& failure, runner& program) {
  if (failure.verdict == verdict::time_limit) return;
  std::stable_sort(texts.begin(), texts.end(),
                   [](auto& a, auto& b) { return a.size() < b.size(); });
  std::vector<instance_ptr> shorter;
  for (const std::string& text : texts) {
    if (std::ssize(text) < failure.input->size()[0])
      shorter.push_back(parse_text(failure.input->owner(), text));
  }
  attempt tried =
      first_failure(program, cases_of(shorter),
                    {.phase = phase::shrinking, .patience = 1 + 3 * failure.run.cpu_seconds});
  if (tried.failure) failure = std::move(*tried.failure);
}

bool has_only_another_form(const failed_case& failure) {
  answer_rule lenient = failure.input->owner().file().answer;
  lenient.tolerance = lenient.tolerance.value_or(answer_rule::usual_tolerance);
  return lenient.accepts_words(failure.input->answer(), failure.run.output);
}

/// A shrunk input may break a rule that gyre has not seen. It must not make a doubtful difference
/// look certain, nor the reference look broken.
bool may_stand_for(const failed_case& shrunk, const failed_case& original) try {
  if (original.verdict != verdict::wrong_answer) return true;
  shrunk.input->owner().own()->confirm(*shrunk.input);
  return !has_only_another_form(original) || has_only_another_form(shrunk);
} catch (const failure&) {
  return false;
}

}  // namespace

bool shrink_generated(failed_case& failure, runner& program, std::vector<note>& notes) {
  const problem& owner = failure.input->owner();
  const bool has_generator = !owner.file().generator.empty();
  if (!has_generator && owner.file().validator.empty()) return true;  // Only its tests are legal.
  const std::map<std::string, std::uint32_t> seeds = first_inputs(*owner.own());
  std::vector<std::string> examples;
  examples.reserve(seeds.size() + 1);
  for (const auto& [text, seed] : seeds) examples.push_back(text);
  take_shortest(examples, failure, program);
  const failed_case original = failure;
  const std::string text = original.input->text();
  const auto seed = seeds.find(text);
  if (seed == seeds.end()) examples.push_back(text);

  if (std::optional<problem_file> learnt = learnt_from(examples, owner.file())) {
    const problem shape{owner.id(), std::move(*learnt), nullptr};
    const bool is_done = shrink(failure, program, {}, &shape);
    if (std::count(examples.begin(), examples.end(), failure.input->text()) > 0) return is_done;
    if (may_stand_for(failure, original)) {
      const message source = seed != seeds.end()
                                 ? message{"note.shrunk-from-seed", {{"seed", seed->second}}}
                                 : message{"note.shrunk-from-input", {{"size", text.size()}}};
      if (owner.file().validator.empty())
        notes.push_back(make_note("shrunk-by-shape", {{"source", source}}));
      return is_done;
    }
  }
  failure = original;
  if (has_generator) notes.push_back(make_note("not-shrunk"));
  return shrink(failure, program, {});
}

}  // namespace gyre::check
