#include "locate/classic_failures.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "base/replaced.hpp"
#include "base/text.hpp"
#include "locate/prints.hpp"
#include "problem/answer_rule.hpp"

namespace gyre::locate {
namespace {

using instrument::probed_program;
using instrument::run_record;
using syntax::is_among;
using syntax::node;
using syntax::role;

/// The value of a written number, or of arithmetic on such; otherwise NaN.
double constant_value(const node& written) {
  const node& one = written.bare();
  if (one.is(role::number) || one.kind == "float" || one.kind.ends_with("point_literal") ||
      one.kind == "hex_integer_literal")
    return std::strtod(replaced(std::string(one.text), "_", "").c_str(), nullptr);
  if (!is_among(one.sign(), "+ - * ** <<")) return NAN;
  const double a = constant_value(*one.children[0]);
  const double b = constant_value(*one.children[2]);
  if (is_among(one.sign(), "** <<"))
    return one.sign() == "**" ? std::pow(a, b) + 0 * (a + b) : a * std::exp2(b);
  return one.sign() == "*" ? a * b : one.sign() == "+" ? a + b : a - b;
}

/// The whole constants of at least 100, by their values.
std::map<double, std::vector<const node*>> large_constants(const syntax::code& program) {
  std::map<double, std::vector<const node*>> found;
  for (const node& one : program.nodes()) {
    if (constant_value(one) >= 100 && std::isnan(constant_value(*one.parent)))
      found[constant_value(one)].push_back(&one);
  }
  return found;
}

/// Whether each word that differs is an integer that leaves the answer's as its remainder.
bool is_unreduced(const text_pieces& printed, const text_pieces& right, std::int64_t modulus) {
  return printed != right &&
         std::equal(printed.begin(), printed.end(), right.begin(), right.end(),
                    [&](std::string_view word, std::string_view wanted) {
                      // A leading zero is a matter of layout.
                      if (word.starts_with('0') || word == "-0") return word == wanted;
                      const bool is_negative = word.starts_with('-');
                      std::int64_t rest = 0;
                      for (const char digit : word.substr(is_negative ? 1 : 0)) {
                        if (digit < '0' || digit > '9') return word == wanted;
                        rest = (10 * rest + digit - '0') % modulus;
                      }
                      return word == wanted ||
                             std::to_string(is_negative ? (modulus - rest) % modulus : rest) ==
                                 wanted;
                    });
}

class failure_namer {
 public:
  failure_namer(probed_program& probed, const suite& tests, const check::failed_case& failed)
      : probed_(probed),
        program_(probed.program()),
        tests_(tests),
        failed_(failed),
        target_(failed.input) {}

  std::optional<location> spacing() {
    const auto joined = [](std::string text) {
      std::erase_if(text, [](char c) { return c == ' ' || c == '\n' || c == '\r' || c == '\t'; });
      return text;
    };
    if (!failed_.run.succeeded() || joined(failed_.run.output) != joined(failed_.input->answer()))
      return std::nullopt;
    return location{answering_line(), "spacing", message{"lines.spacing"}};
  }

  std::optional<location> modulus(const syntax::code* reference) {
    std::set<double> moduli{998'244'353, 1'000'000'007};
    for (const syntax::code* source : {&program_, reference != nullptr ? reference : &program_}) {
      // Outputs that differ by a round number have other likely causes.
      for (const auto& [value, copies] : large_constants(*source)) {
        if (value > 1000 && value < 1e17 &&
            (std::fmod(value, 10) != 0 || copies[0]->parent->sign().starts_with('%')))
          moduli.insert(value);
      }
    }
    for (const double value : moduli) {
      if (failed_.run.succeeded() &&
          is_unreduced(syntax::words_of(failed_.run.output),
                       syntax::words_of(failed_.input->answer()), std::int64_t(value)))
        return location{answering_line(), "modulus",
                        message{"lines.modulus", {{"modulus", std::int64_t(value)}}}};
    }
    return std::nullopt;
  }

  std::optional<location> left_over() {
    const problem& owner = failed_.input->owner();
    const std::vector<input::values>& cases = failed_.input->values().cases;
    if (cases.size() < 2 || cases.size() > 20) return std::nullopt;
    run_record alone;
    for (const input::values& one : cases) {
      input::values single{failed_.input->values().columns, {one}};
      for (std::size_t i = 0; i < single.columns.size(); ++i) {
        if (owner.shape().extent_of(i) == &*owner.shape().cases) single.columns[i].items = {1};
      }
      const test_case only{owner.make(std::move(single))};
      if (!only.input->knows_answer() || !owner.violations(only.text).empty()) return std::nullopt;
      alone = probed_.run({only.text, most_fuel(), "", stride});
      if (closeness(alone.run, only) < 1) return std::nullopt;
    }
    // The loop over the cases is the first whose body runs again only when there are several.
    const auto is_repeated = [&](const run_record::entry& one) {
      return alone.count_digits[one.statement] == 1 && plain().count_digits.at(one.statement) > 1 &&
             program_.statements()[one.statement]->enclosing(role::loop) != nullptr;
    };
    const auto first = std::find_if(plain().entries.begin(), plain().entries.end(), is_repeated);
    if (closeness(plain().run, target_) == 1) return std::nullopt;
    return location{first == plain().entries.end()
                        ? 0
                        : program_.statements()[first->statement]->enclosing(role::loop)->line,
                    "left-over", message{"lines.left-over", {{"cases", cases.size()}}}};
  }

  /// Tries the program with one operation or one constant changed at a time.
  std::optional<location> arithmetic(instrument::program_maker& maker) {
    list_trials();
    std::optional<probed_program> changed =
        trials_.empty() ? std::nullopt : probed_program::build(maker, program_, trials_);
    if (!changed || closeness(plain().run, target_) == 1) return std::nullopt;
    if (std::optional<location> found = overflow(*changed)) return found;
    std::size_t large_runs = 0;
    for (std::size_t i = 0; i < trials_.size() && large_runs < 12; ++i) {
      const std::string& settings = changed->source().edits[i].settings;
      const auto passes = [&](const test_case& one) {
        return closeness(changed->run(tests_.ask(one, settings)).run, one) == 1;
      };
      if (settings.empty() || trials_[i].name == "overflow" ||
          !std::all_of(tests_.cases.begin(), tests_.cases.end(), passes))
        continue;
      ++large_runs;
      if (closeness(changed->run({target_.text, most_fuel(), settings}).run, target_) < 1) continue;
      const bool is_array = trials_[i].name == "too-small" && !failed_.run.succeeded() &&
                            failed_.run.errors.find("Index") != std::string::npos;
      const std::string kind{trials_[i].name};
      return location{places_[i]->line, kind,
                      message{is_array ? "lines.small-array" : "lines." + kind,
                              {{"code", cropped(places_[i]->text, 60)}}}};
    }
    return std::nullopt;
  }

 private:
  static constexpr std::size_t stride = 100'003;

  [[nodiscard]] std::size_t most_fuel() const {
    return program_.language().has("indents") ? 5'000'000 : 50'000'000;
  }

  /// The run on the counterexample, with nothing changed.
  const run_record& plain() {
    if (!plain_) plain_ = probed_.run({target_.text, most_fuel(), "", stride});
    return *plain_;
  }

  /// The line of the only print that ran; 0 if there are several.
  std::size_t answering_line() {
    std::set<std::size_t> lines;
    for (const std::size_t statement : plain().ran) {
      if (is_print(program_, *program_.statements()[statement]))
        lines.insert(program_.statements()[statement]->line);
    }
    return lines.size() == 1 && plain().run.succeeded() ? *lines.begin() : 0;
  }

  void add_trial(const char* kind, const std::vector<const node*>& copies,
                 const std::string& text) {
    syntax::edit& made = trials_.emplace_back(syntax::edit{{}, kind});
    for (const node* one : copies) made.changes.push_back({one->begin, one->end, text});
    places_.push_back(copies.front());
  }

  void list_trials() {
    // A shrunk counterexample has large numbers, or many, only if the failure needs them.
    auto largest = double(target_.text.size());
    const std::string texts =
        target_.text + ' ' + failed_.input->answer() + ' ' + failed_.run.output;
    for (const std::string_view word : words_between(texts, " \n,[]"))
      largest = std::max(largest, std::abs(number_in(word).value_or(0)));
    const syntax::profile& say = program_.language();
    for (const node& one : program_.nodes()) {
      if (largest < 1000 || one.statement() == nullptr ||
          (one.sign().empty() && !one.is(role::call)))
        continue;
      const std::vector<const node*> sides =
          one.is(role::call) ? one.children.back()->parts() : one.parts();
      if (sides.empty() || sides.size() > 2 || sides.front()->is(role::string) ||
          sides.back()->is(role::string))
        continue;
      const std::string word{one.is(role::call) ? syntax::callee_of(one) : one.sign()};
      const bool assigns = one.is(role::assignment) && word.size() == 2;
      const std::string sign = assigns ? word.substr(0, 1) : word;
      const std::string start = assigns ? std::string(sides[0]->text) + " = " : "";
      const syntax::bindings values{{"A", std::string(sides.front()->text)},
                                    {"B", std::string(sides.back()->text)},
                                    {"sign", sign},
                                    {"id", std::to_string(trials_.size())}};
      const std::string precise =
          "precise." + (sides.back()->text == "0.5" && sign == "**" ? "sqrt" : sign);
      if (assigns && !(sides[0]->all(role::update).empty() && sides[0]->all(role::call).empty()))
        continue;
      if (say.has("checked") && is_among(sign, "+ - *"))
        add_trial("overflow", {&one}, start + say.spell("checked", values));
      if (say.has(precise) && largest > 1e7)
        add_trial("floating-point", {&one}, start + say.spell(precise, values));
    }
    for (const auto& [value, copies] : large_constants(program_)) {
      if (value > 10 * largest) continue;
      if (value < 1e8) add_trial("too-small", copies, fmt::format("{:.0f}", 10 * value));
      if (value < 1e18)
        add_trial("too-small", copies, std::string(syntax::words_of(say["unbounded"]).back()));
    }
  }

  /// The earliest operation that overflows on the counterexample. One that also does on a case that
  /// passes, as in a hash, is meant to.
  std::optional<location> overflow(probed_program& changed) {
    // Only one edit of a site can be on in a run.
    std::map<const node*, std::size_t> used;
    std::map<std::size_t, std::string> rounds;
    for (std::size_t i = 0; i < trials_.size(); ++i) {
      const auto& [settings, sites] = changed.source().edits[i];
      if (trials_[i].name == "overflow" && !sites.empty()) rounds[used[sites[0]]++] += settings;
    }
    std::map<std::size_t, location> by_time;
    for (const auto& [round, settings] : rounds) {
      if (round >= 8) break;
      const run_record left = changed.run({target_.text, most_fuel(), settings, stride});
      if (left.values.empty() || left.run.output != failed_.run.output) continue;
      std::set<std::size_t> meant;
      const std::vector<run_record> small = tests_.run(changed, settings);
      for (std::size_t i = 0; i < small.size(); ++i) {
        for (const auto& [slot, words] : small[i].values) {
          if (closeness(small[i].run, tests_.cases[i]) == 1) meant.insert(slot);
        }
      }
      for (const auto& [slot, words] : left.values) {
        const text_pieces facts = syntax::words_of(words);
        if (slot >= places_.size() || meant.contains(slot) || facts.size() != 4) continue;
        const node& place = *places_[slot];
        const auto is_here = [&](const run_record::entry& one) {
          return program_.statements()[one.statement] == place.statement();
        };
        const auto entry = std::find_if(plain().entries.begin(), plain().entries.end(), is_here);
        by_time.try_emplace(std::size_t(entry - plain().entries.begin()),
                            location{place.line, "overflow",
                                     message{"lines.overflow",
                                             {{"code", cropped(place.text, 60)},
                                              {"type", facts[1]},
                                              {"a", facts[2]},
                                              {"sign", place.sign().substr(0, 1)},
                                              {"b", facts[3]}}}});
        break;
      }
    }
    return by_time.empty() ? std::nullopt : std::optional{by_time.begin()->second};
  }

  probed_program& probed_;
  const syntax::code& program_;
  const suite& tests_;
  const check::failed_case& failed_;
  test_case target_;
  std::optional<run_record> plain_;
  std::vector<syntax::edit> trials_;  ///< each is named for the failure that it would show
  std::vector<const node*> places_;   ///< of the trials
};

}  // namespace

std::optional<location> classic_failure(instrument::program_maker& maker, probed_program& probed,
                                        const suite& tests, const check::failed_case& failed,
                                        const syntax::code* reference) {
  if (failed.verdict == verdict::time_limit) return slow_operation(probed, *failed.input);
  if (failed.verdict != verdict::wrong_answer && failed.verdict != verdict::runtime_error)
    return std::nullopt;
  failure_namer namer{probed, tests, failed};
  std::optional<location> found = namer.spacing();
  if (!found) found = namer.modulus(reference);
  if (!found) found = namer.left_over();
  return found ? found : namer.arithmetic(maker);
}

}  // namespace gyre::locate
