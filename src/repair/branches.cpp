#include "repair/branches.hpp"

#include <algorithm>

#include "repair/patch.hpp"

namespace gyre::repair {
namespace {

using syntax::is_among;
using syntax::node;
using syntax::role;

bool joins_tests(const node& one) { return is_among(one.sign(), "&& || and or"); }

bool is_same_code(const node& one, const node& other) {
  return syntax::words_of(one.text) == syntax::words_of(other.text);
}

bool is_same_run(const instrument::run_record& one, const instrument::run_record& other) {
  return one.run.succeeded() == other.run.succeeded() && one.run.output == other.run.output &&
         one.ran == other.ran && one.samples == other.samples;
}

}  // namespace

branch_trial::branch_trial(instrument::program_maker& maker, const syntax::profile& language,
                           std::string text, std::size_t fuel)
    : maker_(maker), program_(language, std::move(text)), fuel_(fuel) {
  for (const node& one : program_.nodes()) {
    if (const node* test = test_of(one)) tests_.push_back(test);
  }
  whole_tests_ = tests_.size();
  for (const node& one : program_.nodes()) {
    for (const node* part : joins_tests(one) ? one.parts() : std::vector<const node*>{}) {
      if (!joins_tests(part->bare())) tests_.push_back(&part->bare());
    }
  }
}

std::vector<const node*> branch_trial::lacking_in(const branch_trial& other, bool are_parts) const {
  const std::span ours{tests_};
  const std::span some = are_parts ? ours.subspan(whole_tests_) : ours.first(whole_tests_);
  std::vector<const node*> lacking{some.begin(), some.end()};
  // A copy on the same line is the same test; any other may have been moved.
  std::vector<const node*> theirs = other.tests_;
  if (!are_parts) theirs.resize(other.whole_tests_);
  for (const bool on_same_line : {true, false}) {
    std::erase_if(lacking, [&](const node* test) {
      const auto copy = std::find_if(theirs.begin(), theirs.end(), [&](const node* one) {
        return (!on_same_line || one->line == test->line) && is_same_code(*one, *test);
      });
      if (copy == theirs.end()) return false;
      theirs.erase(copy);
      return true;
    });
  }
  return lacking;
}

bool branch_trial::goes_both_ways(const node& test, std::span<const locate::test_case> cases) {
  if (!forced_) {
    std::vector<syntax::edit> edits;
    for (const node* one : tests_) {
      for (const char* const value : {"(1 == 1)", "(1 == 0)"})
        edits.push_back({{{one->begin, one->end, value}}, "truth"});
    }
    forced_ = instrument::probed_program::build(maker_, program_, edits);
    if (!forced_) return false;
  }
  const locate::suite asking{{}, fuel_};
  const auto index = std::size_t(std::find(tests_.begin(), tests_.end(), &test) - tests_.begin());
  const auto matters = [&](const std::string& switches) {
    const std::size_t stride = asking.stride(7);
    for (std::size_t done = 0, count = 4; !switches.empty() && done < cases.size();
         done += count, count *= 2) {
      std::vector<instrument::request> requests;
      for (const locate::test_case& one :
           cases.subspan(done, std::min(count, cases.size() - done))) {
        requests.emplace_back(asking.ask(one, "")).stride = stride;
        requests.emplace_back(asking.ask(one, switches)).stride = stride;
      }
      const std::vector<instrument::run_record> records = forced_->run(requests);
      for (std::size_t i = 0; i + 1 < records.size(); i += 2) {
        if (!is_same_run(records[i], records[i + 1])) return true;
      }
    }
    return false;
  };
  return matters(forced_->source().edits[2 * index].settings) &&
         matters(forced_->source().edits[2 * index + 1].settings);
}

bool branch_trial::allows(const std::string& patched, std::span<const locate::test_case> cases) {
  branch_trial after{maker_, program_.language(), patched, fuel_};
  const auto count_both_ways = [&](branch_trial& owner, const std::vector<const node*>& tests) {
    return static_cast<std::size_t>(
        std::count_if(tests.begin(), tests.end(),
                      [&](const node* test) { return owner.goes_both_ways(*test, cases); }));
  };
  for (const bool are_parts : {false, true}) {
    const std::vector<const node*> gone = lacking_in(after, are_parts);
    const std::size_t unproven = gone.size() - count_both_ways(*this, gone);
    if (unproven > 0 && count_both_ways(after, after.lacking_in(*this, are_parts)) < unproven)
      return false;
  }
  // What was changed under one arm may only be hiding that the other is never tried.
  std::set<std::size_t> changed;
  for (const changed_line& one : changed_lines(program_.text(), patched)) {
    if (!one.only_adds()) changed.insert(one.line);
  }
  std::set<const node*> choices;
  for (const node* statement : program_.statements()) {
    const node* branch = statement->enclosing(role::branch);
    if (changed.contains(statement->line) && branch != nullptr && !changed.contains(branch->line) &&
        branch->child("alternative") != nullptr && test_of(*branch) != nullptr)
      choices.insert(test_of(*branch));
  }
  return std::all_of(choices.begin(), choices.end(), [&](const node* test) {
    const auto works_after = [&](const node* copy) {
      return is_same_code(*copy, *test) && after.goes_both_ways(*copy, cases);
    };
    return goes_both_ways(*test, cases) ||
           std::any_of(after.tests_.begin(), after.tests_.end(), works_after);
  });
}

}  // namespace gyre::repair
