#include "engine/peer_group.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "check/grading.hpp"
#include "check/search.hpp"

namespace gyre::engine {
namespace {

/// Each voter is a problem with one reference. The first has the program that is being checked.
class voting_oracle final : public oracle {
 public:
  voting_oracle(const problem& shared, std::vector<const problem*> voters)
      : shared_(shared), voters_(std::move(voters)) {}

  expectation answer(const instance& input) override {
    const std::string text = input.text();
    expectation chosen = parse_text(shared_, text)->expected();
    if (chosen.basis != basis::none) return chosen;
    const std::vector<instance_ptr> votes = votes_on(text);
    const instance* const own =
        !votes.empty() && &votes[0]->owner() == voters_[0] ? votes[0].get() : nullptr;
    const auto backers_of = [&](const instance& vote) {
      std::vector<std::string> paths;
      for (const instance_ptr& other : votes) {
        if (vote.accepts(other->answer())) paths.push_back(other->owner().file().references[0]);
      }
      return paths;
    };
    // In a tie another answer is expected, so that each side is told of the difference.
    std::pair<std::size_t, bool> best{0, false};
    for (const instance_ptr& vote : votes) {
      const std::vector<std::string> backers = backers_of(*vote);
      const std::pair rank{backers.size(), own == nullptr || !vote->accepts(own->answer())};
      if (vote.get() == own || rank <= best) continue;
      best = rank;
      const bool is_tied = own != nullptr && backers_of(*own).size() >= backers.size();
      chosen = {.text = vote->answer(),
                .doubt = message{is_tied ? "note.no-majority" : "note.odd-one-out",
                                 {{"input", check::in_brief(text)},
                                  {"answer", check::in_brief(vote->answer())},
                                  {"paths", fmt::format("{}", fmt::join(backers, ", "))}}},
                .given_by = vote->owner().file().references[0]};
    }
    return chosen;
  }

  void confirm(const instance& input) override {
    for (const instance_ptr& vote : votes_on(input.text())) {
      if (&vote->owner() != voters_[0]) vote->owner().own()->confirm(*vote);
    }
  }

  void require_output() override {}
  ruling ruling_on_input(std::string_view text) override {
    return shared_.own()->ruling_on_input(text);
  }
  ruling ruling_on_output(const instance& input, std::string_view output, bool afresh) override {
    return shared_.own()->ruling_on_output(input, output, afresh);
  }
  std::string generated(std::uint32_t seed) override { return shared_.own()->generated(seed); }
  std::string stored_input(std::size_t index) override {
    return shared_.own()->stored_input(index);
  }
  std::pair<std::string, std::string> reference_source() override { return {}; }

 private:
  /// A program that crashes, is too slow or prints nothing has no vote.
  [[nodiscard]] std::vector<instance_ptr> votes_on(const std::string& text) const {
    std::vector<instance_ptr> votes;
    for (const problem* voter : voters_) {
      instance_ptr vote = parse_text(*voter, text);
      if (check::is_answered(*vote) && !vote->answer().empty()) votes.push_back(std::move(vote));
    }
    return votes;
  }

  const problem& shared_;
  std::vector<const problem*> voters_;
};

bool builds_and_passes_samples(const problem& voter) try {
  reference_of(voter);
  for (const answered_sample& sample : voter.file().answered)
    static_cast<void>(parse_text(voter, sample.input)->expected());
  return true;
} catch (const failure&) {
  return false;
}

}  // namespace

peer_group::peer_group(const problem& shared, const std::vector<std::string>& paths,
                       const settings_source& settings)
    : shared_(shared) {
  problem_file alone = shared.file();
  alone.validator.clear();  // The shared problem has asked it.
  alone.folder.more_validators.clear();
  for (const std::string& path : paths) {
    alone.references = {path};
    as_reference_[path] = own_problem(shared.id(), alone, settings);
    as_solution_[path] = nullptr;
  }
}

report peer_group::check(const std::string& path, check_options options) {
  constexpr std::size_t most_voters = 7;
  std::vector<const problem*> voters{as_reference_.at(path).get()};
  if (!builds_and_passes_samples(*voters[0])) return check_file(shared_, path, options);
  problem_file declared = shared_.file();
  for (const auto& [other, voter] : as_reference_) {
    if (other == path || voters.size() == most_voters || !builds_and_passes_samples(*voter))
      continue;
    voters.push_back(voter.get());
    declared.references.push_back(other);
  }
  if (voters.size() == 1) return check_file(shared_, path, options);
  const std::string others = fmt::format("{}", fmt::join(declared.references, ", "));
  std::unique_ptr<problem>& compared = as_solution_.at(path);
  compared = std::make_unique<problem>(shared_.id(), std::move(declared),
                                       std::make_unique<voting_oracle>(shared_, std::move(voters)));
  for (instance_ptr& input : options.plan.inputs) input = parse_text(*compared, input->text());
  report result = check_file(*compared, path, options);
  if (!is_pass(result.verdict)) return result;
  result.verdict = verdict::unconfirmed;
  std::erase_if(result.notes, [](const note& one) { return one.id == "one-answer"; });
  result.notes.insert(result.notes.begin(), make_doubt("only-peers", {{"paths", others}}));
  return result;
}

void peer_group::release() {
  for (const auto& [path, voter] : as_reference_) voter->own()->release();
}

}  // namespace gyre::engine
