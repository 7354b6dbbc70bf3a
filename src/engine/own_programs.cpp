#include "engine/own_programs.hpp"

#include <algorithm>
#include <deque>
#include <list>

#include "check/grading.hpp"
#include "check/variety.hpp"
#include "engine/rulings.hpp"
#include "engine/stored_answers.hpp"
#include "host/parallel.hpp"
#include "run/cannot_check.hpp"

namespace gyre::engine {

using check::in_brief;

namespace {

class reference : public helper {
 public:
  using helper::helper;

  /// Nothing if it is too slow for this input.
  std::optional<outcome> run_on(const instance& input, const std::string& text) {
    if (is_near_a_slow_one(input.size())) return std::nullopt;
    constexpr std::size_t largest_warm = 20'000;
    if (std::optional<std::string> known = stored_.find(*this, text))
      return outcome{.output = std::move(*known)};
    outcome ran = run(text, text.size() <= largest_warm);
    ran.output = check::normalized(ran.output);
    if (!has_failed(ran)) stored_.add(text, ran.output);
    if (check::failure_of(ran, source().limits) != verdict::time_limit ||
        text == input.owner().samples().front()->text())
      return ran;
    const std::lock_guard lock{listing_};
    too_slow_.push_back(input.size());
    return std::nullopt;
  }

  bool has_failed(const outcome& ran) {
    return check::failure_of(ran, source().limits).has_value();
  }

 private:
  /// Waiting out the time limit on each of a hundred large inputs would take minutes.
  bool is_near_a_slow_one(const instance_size& size) {
    constexpr std::int64_t bulky = 1000;
    const std::lock_guard lock{listing_};
    return std::any_of(too_slow_.begin(), too_slow_.end(), [&](const instance_size& slow) {
      // Where it is the bulk that was too much, the numbers in it do not matter.
      const std::ptrdiff_t compared = slow[0] + slow[1] >= bulky ? 2 : 4;
      return std::equal(size.begin(), size.begin() + compared, slow.begin(),
                        [](std::int64_t ours, std::int64_t theirs) { return ours >= theirs / 2; });
    });
  }

  std::mutex listing_;
  std::vector<instance_size> too_slow_;
  stored_answers stored_;
};

class own_oracle final : public oracle {
 public:
  void serve(const problem& owner, const settings_source& settings) {
    owner_ = &owner;
    for (const std::string& path : owner.file().references)
      references_.emplace_back("reference", path, owner, settings);
    const tool_folder& folder = owner.file().folder;
    generators_.emplace_back("generator", owner.file().generator, owner, settings);
    for (const std::string& path : folder.more_generators)
      generators_.emplace_back("generator", path, owner, settings);
    for (const stored_test& test : folder.tests)
      test_makers_.emplace_back("generator", test.is_program ? test.input : "", owner, settings);
    checker_.emplace("checker", owner.file().checker, owner, settings);
    validators_.emplace_back("validator", owner.file().validator, owner, settings);
    for (const std::string& path : folder.more_validators)
      validators_.emplace_back("validator", path, owner, settings);
    for (const answered_sample& sample : owner.file().answered) {
      try {
        samples_.emplace(parse_text(owner, sample.input)->text(), &sample);
      } catch (const input_error&) {
        continue;  // Whoever reads that file says where it is broken.
      }
    }
  }

  expectation answer(const instance& input) override {
    const std::string text = input.text();
    return answers_.of(text, [&]() -> expectation {
      const stored_test* const test = test_with(text);
      if (test != nullptr && !test->answer.empty())
        return {basis::sample, check::normalized(contents_of(test->answer)), test->input};
      const auto sample = samples_.find(text);
      // A package's own inputs are legal, whatever its validators need to be told of their group.
      const bool is_vouched =
          test != nullptr || (sample != samples_.end() && owner_->file().folder.is_package);
      for (validator& one : validators_) {
        const ruling legal = is_vouched ? ruling{} : one.on(text);
        if (legal.is_right) continue;
        return {.basis = basis::illegal,
                .reason = message{
                    "own.illegal",
                    {{"path", one.path()}, {"input", in_brief(text)}, {"words", legal.text}}}};
      }
      expectation known = sample != samples_.end() ? by_sample(input, text, *sample->second)
                                                   : by_references(input, text);
      // A checker that accepts nothing should not go unnoticed just because no output differs.
      if (has_checker() && !known.text.empty() && !is_checker_tried_) {
        checker_->require_accepting(text, known.text);
        is_checker_tried_ = true;
      }
      return known;
    });
  }

  void require_output() override {
    if (references_.empty()) return;
    const bool is_function = owner_->file().function.has_value();
    const auto is_silent = [&](const instance_ptr& input) {
      return input->has_answer() && input->answer() == (is_function ? "null\n" : "");
    };
    if (is_silent(owner_->samples().front()) &&
        (!owner_->makes_inputs() || is_silent(owner_->families().back().generate(1, 1))))
      references_.front().fail(message{is_function ? "own.returns-nothing" : "own.silent"});
  }

  void confirm(const instance& input) override {
    if (input.expected().basis != basis::reference) return;
    const std::string text = input.text();
    if (input.answer().empty() || input.answer() == "null\n") require_output();
    reference& first = references_.front();
    std::atomic<bool> may_be_warm = true;
    const auto repeat = [&](std::size_t /*thread*/, std::size_t index) {
      const bool is_warm = index > 0 && may_be_warm;
      const outcome again = first.run(text, is_warm);
      const bool differs = again.ending == ending::exited && !input.accepts(again.output);
      if (differs && !is_warm) first.fail(message{"own.unsteady", {{"input", in_brief(text)}}});
      if (differs) may_be_warm = false;
      return again.ending == ending::exited && again.cpu_seconds < check::longest_repeated;
    };
    const std::size_t repeats = text.size() < 5000 ? 8 : 1;
    host::in_parallel(threads_, repeats, repeat);
    // Only fresh processes can show that it is the reference that varies.
    if (!may_be_warm) host::in_parallel(threads_, repeats, repeat);
  }

  ruling ruling_on_input(std::string_view text) override {
    for (validator& one : validators_) {
      if (ruling given = one.on(std::string(text)); !given.is_right) return given;
    }
    return {};
  }

  ruling ruling_on_output(const instance& input, std::string_view output, bool afresh) override {
    const std::string text = input.text();
    ruling given = checker_->on(text, output, input.answer(), afresh);
    if (!given.is_right) checker_->require_accepting(text, input.answer());
    if (afresh && given.is_right)
      checker_->fail(message{"own.unsteady", {{"input", in_brief(text)}}});
    return given;
  }

  std::string generated(std::uint32_t seed) override {
    helper& generator = generators_[(seed - 1) % generators_.size()];
    if (generator.path().empty()) {
      if (test_makers_.empty()) throw failure(message{"own.no-inputs", {{"path", owner_->id()}}});
      return stored_input((seed - 1) % test_makers_.size());
    }
    return printed_by(generator, seed);
  }

  std::string stored_input(std::size_t index) override {
    const stored_test& test = owner_->file().folder.tests[index];
    std::string text =
        test.is_program ? printed_by(test_makers_[index], 0) : contents_of(test.input);
    if (!owner_->file().folder.is_package) text = check::normalized(text);
    const std::lock_guard lock{listing_};
    tests_.emplace(std::hash<std::string>{}(text), &test);
    return text;
  }

  void build_all(std::size_t threads) {
    threads_ = threads;
    if (threads < 2) return;
    const std::vector<helper*> all = programs();
    host::in_parallel(threads, all.size(), [&](std::size_t /*thread*/, std::size_t index) {
      try {
        all[index]->source();
        return true;
      } catch (const failure&) {
        return false;  // It is kept, and told when that program is needed.
      }
    });
  }

  std::vector<helper*> programs() {
    std::vector<helper*> all{&*checker_};
    for (helper& one : validators_) all.push_back(&one);
    for (helper& one : generators_) all.push_back(&one);
    for (helper& one : references_) all.push_back(&one);
    std::erase_if(all, [](const helper* one) { return one->path().empty(); });
    return all;
  }

  void release() override {
    for (helper* one : programs()) one->release();
    for (validator& one : validators_) one.forget();
    answers_.clear();
    inputs_.clear();
  }

  std::string printed_by(helper& generator, std::uint32_t seed) {
    const std::string argument = std::to_string(seed);
    const auto make = [&] {
      const message when{"own.with-seed", {{"seed", seed}}};
      const outcome run = generator.run(argument, true);
      std::string text = check::normalized(run.output);
      if (!run.succeeded() || text.empty()) generator.fail(generator.account_of(run, when));
      if (const std::vector<violation> broken = owner_->violations(text); !broken.empty()) {
        generator.fail(message{
            "own.outside-limits",
            {{"when", when}, {"line", broken.front().place.line}, {"rule", broken.front().rule}}});
      }
      return generated_input{std::move(text)};
    };
    return inputs_.of(argument + ' ' + generator.path(), make).text;
  }

  const languages::solution* first_reference() {
    return references_.empty() ? nullptr : &references_.front().source();
  }

  std::pair<std::string, std::string> reference_source() override {
    const languages::solution* const first = first_reference();
    if (first == nullptr) return {};
    return {first->path.filename().string(), first->text};
  }

  program_source checker_source() override { return checker_->portable_source(); }
  program_source validator_source() override { return validators_.front().portable_source(); }

 private:
  struct generated_input {
    std::string text;
  };

  static std::string contents_of(const std::string& path) {
    return host::read_file(path, std::size_t{256} << 20);
  }

  const stored_test* test_with(const std::string& text) {
    const std::lock_guard lock{listing_};
    const auto found = tests_.empty() ? tests_.end() : tests_.find(std::hash<std::string>{}(text));
    return found != tests_.end() ? found->second : nullptr;
  }

  [[nodiscard]] bool may_lack_a_rule() const {
    return owner_->file().is_inferred || owner_->file().may_allow_too_much();
  }

  [[nodiscard]] bool has_checker() const { return !checker_->path().empty(); }

  /// Whether `output` could be right where `answer` is. A slip of layout convicts no reference.
  bool may_agree(const std::string& input, const std::string& answer, const std::string& output) {
    if (answer == output) return true;
    if (has_checker()) return checker_->on(input, output, answer).is_right;
    answer_rule rule = owner_->file().answer;
    if (!rule.tolerance && check::has_decimal(output))
      rule.tolerance = answer_rule::usual_tolerance;
    return rule.answers == answers::many || rule.accepts_words(answer, output);
  }

  /// A checker may give up when an output beats the answer. Between references, that is a dispute.
  bool agree_both_ways(const std::string& input, const std::string& one, const std::string& other) {
    if (has_checker()) checker_->source();
    try {
      return may_agree(input, one, other) && may_agree(input, other, one);
    } catch (const languages::cannot_check&) {
      return false;
    }
  }

  expectation by_sample(const instance& input, const std::string& text,
                        const answered_sample& sample) {
    expectation known{basis::sample, check::normalized(sample.output), sample.path};
    for (reference& one : references_) {
      const std::optional<outcome> ran = one.run_on(input, text);
      if (!ran) continue;
      const message when{"own.on-sample", {{"input", in_brief(text)}}};
      if (one.has_failed(*ran)) one.fail(one.account_of(*ran, when));
      if (!may_agree(text, known.text, ran->output)) {
        if (has_checker()) checker_->require_accepting(text, known.text);
        const bool is_sure = has_checker() || owner_->file().answer.answers != answers::unstated;
        one.fail(message{
            is_sure ? "own.fails-sample" : "own.fails-sample-unless",
            {{"when", when}, {"output", in_brief(ran->output)}, {"answer", in_brief(known.text)}}});
      }
      // A solution is held to one way of answering throughout.
      if (&one == &references_.front() && !has_checker() &&
          !owner_->file().answer.accepts(known.text, ran->output))
        known = {basis::reference, ran->output};
    }
    return known;
  }

  expectation by_references(const instance& input, const std::string& text) {
    if (references_.empty()) return {basis::none};
    std::vector<std::pair<reference*, outcome>> runs;
    for (reference& one : references_) {
      if (std::optional<outcome> ran = one.run_on(input, text))
        runs.emplace_back(&one, std::move(*ran));
    }
    if (runs.empty()) return {.basis = basis::too_slow, .reason = message{"own.too-slow"}};
    const auto answered = std::find_if(
        runs.begin(), runs.end(), [](auto& run) { return !run.first->has_failed(run.second); });
    if (answered == runs.end()) {
      reference& first = *runs.front().first;
      if (may_lack_a_rule() && !input.is_sample())
        return {.basis = basis::unanswered,
                .reason = first.account_of(runs.front().second, on_input(text))};
      first.fail(first.account_of(runs.front().second, on_input(text)),
                 owner_->is_declared() ? "own.limit-or-reference" : "own.generator-or-reference");
    }
    const std::string& answer = answered->second.output;
    // So a program ends that has searched in vain for the answer that the statement promises.
    const auto has_it = [&](const answered_sample& one) {
      return check::normalized(one.output) == answer;
    };
    if ((answer.empty() || answer == "null\n") && !owner_->file().unread.empty() &&
        !input.is_sample() &&
        std::none_of(owner_->file().answered.begin(), owner_->file().answered.end(), has_it))
      return {.basis = basis::unanswered,
              .reason = message{"own.no-answer", {{"when", on_input(text)}}}};
    for (const auto& [other, ran] : runs) {
      const bool has_failed = other->has_failed(ran);
      if (!has_failed && agree_both_ways(text, answer, ran.output)) continue;
      return {.basis = basis::disputed,
              .reason = message{has_failed ? "own.other-fails" : "own.disputed",
                                {{"input", in_brief(text)},
                                 {"one", answered->first->path()},
                                 {"answer", in_brief(answer)},
                                 {"other", other->path()},
                                 {"output", in_brief(ran.output)}}}};
    }
    expectation known{basis::reference, answer};
    for (const auto& [one, ran] : runs) known.seconds += ran.wall_seconds;
    return known;
  }

  const problem* owner_ = nullptr;
  std::list<reference> references_;
  std::deque<helper> generators_;   ///< take the seeds in turn
  std::deque<helper> test_makers_;  ///< one for each stored test; only a program's has a path
  std::optional<checker> checker_;
  std::list<validator> validators_;
  std::mutex listing_;
  /// Those that have been read, by the hash of their input.
  std::unordered_map<std::size_t, const stored_test*> tests_;
  /// By the text that gyre gives a program.
  std::unordered_map<std::string, const answered_sample*> samples_;
  std::atomic<bool> is_checker_tried_ = false;
  std::atomic<std::size_t> threads_ = 1;
  memo<expectation> answers_;
  memo<generated_input> inputs_;
};

}  // namespace

std::shared_ptr<const problem> own_problem(std::string name, problem_file declared,
                                           const settings_source& settings) {
  auto answers = std::make_unique<own_oracle>();
  own_oracle& held = *answers;
  auto made =
      std::make_shared<const problem>(std::move(name), std::move(declared), std::move(answers));
  held.serve(*made, settings);
  return made;
}

void build_programs(const problem& owner, std::size_t threads) {
  if (auto* const own = dynamic_cast<own_oracle*>(owner.own())) own->build_all(threads);
}

const languages::solution* reference_of(const problem& owner) {
  auto* const own = dynamic_cast<own_oracle*>(owner.own());
  return own != nullptr ? own->first_reference() : nullptr;
}

}  // namespace gyre::engine
