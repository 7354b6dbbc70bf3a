#include "check/variety.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "import/layout.hpp"

namespace gyre::check {
namespace {

/// Fewer different inputs than this prove little, and so do fewer with another answer.
constexpr std::size_t least_inputs = 50;
constexpr std::size_t least_other_answers = 10;
/// A generator's inputs are taken to be far under the unknown limits if none is so long.
constexpr std::size_t least_generated_bytes = 4000;

constexpr std::size_t longest_kept_bytes = 1000;

void raise_to_greatest(const input::values& input, std::vector<std::int64_t>& greatest) {
  for (std::size_t which = 0; which < input.columns.size(); ++which) {
    for (const std::int64_t item : input.columns[which].items)
      greatest[which] = std::max(greatest[which], item);
  }
  for (const input::values& one : input.cases) raise_to_greatest(one, greatest);
}

}  // namespace

bool has_decimal(std::string_view output) {
  const text_pieces words = words_between(output.substr(0, 4096), " \n,[]");
  return std::any_of(words.begin(), words.end(), is_decimal);
}

case_summary::case_summary(const instance& passed) : greatest(passed.values().columns.size()) {
  const std::string text = passed.text();
  input_hash = std::hash<std::string>{}(text);
  bytes = text.size();
  if (bytes <= (passed.owner().is_declared() ? longest_kept_bytes : most_example_bytes / 16))
    input = passed.shared_from_this();
  raise_to_greatest(passed.values(), greatest);

  const std::string& answer = passed.answer();
  const text_pieces lines = significant_lines(answer);
  for (const std::string_view line : std::unordered_set(lines.begin(), lines.end()))
    answer_hash += std::hash<std::string_view>{}(line);
  if (!lines.empty()) answer_start = cropped(printable(lines.front().substr(0, 200)), 40);
  has_decimal = check::has_decimal(answer);
}

bool variety::add(const case_summary& passed) {
  if (!inputs_.insert(passed.input_hash).second) return false;
  ++answers_
        .try_emplace(passed.answer_hash,
                     answer_count{0, passed.answer_start, inputs_.size(), passed.input})
        .first->second.inputs;
  greatest_.resize(passed.greatest.size());
  for (std::size_t i = 0; i < greatest_.size(); ++i)
    greatest_[i] = std::max(greatest_[i], passed.greatest[i]);
  most_bytes_ = std::max(most_bytes_, passed.bytes);
  all_bytes_ += passed.input ? passed.bytes : most_example_bytes;
  if (all_bytes_ >= most_example_bytes) {
    generated_.clear();
  } else if (!passed.input->owner().is_declared()) {
    generated_.push_back(passed.input->text());
  }
  has_decimals_ |= passed.has_decimal;
  return true;
}

std::vector<instance_ptr> variety::with_rare_answers(std::size_t most) const {
  std::map<std::pair<std::size_t, std::size_t>, instance_ptr> rarest_first;
  for (const auto& [hash, answer] : answers_) {
    if (answer.example) rarest_first[{answer.inputs, answer.first_seen}] = answer.example;
  }
  std::vector<instance_ptr> inputs;
  for (const auto& [rank, input] : rarest_first) {
    if (inputs.size() < most) inputs.push_back(input);
  }
  return inputs;
}

bool variety::has_only_empty_answers() const {
  return answers_.size() == 1 && answers_.contains(0);
}

bool variety::is_exhaustive(const problem& owner) const {
  return owner.is_declared() && owner.has_few_inputs() &&
         inputs_.size() >= owner.small_inputs().size();
}

std::optional<note> variety::sameness(const problem& owner) const {
  if (is_exhaustive(owner)) return std::nullopt;
  if (inputs_.size() < least_inputs)
    return make_doubt(owner.is_declared() ? "few-inputs" : "same-input",
                      {{"count", inputs_.size()}});
  const answer_count& usual =
      std::max_element(answers_.begin(), answers_.end(), [](auto& a, auto& b) {
        return a.second.inputs < b.second.inputs;
      })->second;
  if (inputs_.size() - usual.inputs >= least_other_answers) return std::nullopt;
  return make_doubt("one-answer",
                    {{"answer", usual.start}, {"usual", usual.inputs}, {"count", inputs_.size()}});
}

std::optional<note> variety::unreached_limit(const input::declaration& shape) const {
  for (std::size_t which = 0; which < greatest_.size(); ++which) {
    const input::variable& sized = shape.variables[which];
    // Only a plain number says how far a name should get.
    if (shape.extent_of(which) == nullptr || sized.judged.most.size() != 1 ||
        sized.judged.most.front().last_name() || !sized.judged.allowed.empty())
      continue;
    if (const std::int64_t limit = sized.judged.most.front()({}); greatest_[which] < limit / 2)
      return make_doubt("limit-not-reached",
                        {{"name", sized.name}, {"reached", greatest_[which]}, {"limit", limit}});
  }
  return std::nullopt;
}

note variety::generated_sizes() const {
  note told = make_note("generated-sizes", {{"size", most_bytes_}});
  told.is_doubt = most_bytes_ < least_generated_bytes;
  const std::optional<importing::layout> seen = importing::layout_of(generated_);
  std::vector<std::string> ranges;
  for (const importing::field& one : seen ? seen->fields : std::vector<importing::field>{}) {
    if (!one.numbers.empty()) ranges.push_back(one.between(one.least(), one.most()));
  }
  if (ranges.empty()) return told;
  const std::string lines = fmt::format("{}", fmt::join(lines_of(seen->input), " / "));
  told.text = message{
      "note.generated-ranges",
      {{"layout", printable(lines)}, {"ranges", fmt::format("{}", fmt::join(ranges, ", "))}}};
  return told;
}

std::vector<note> variety::notes(const problem& owner) const {
  if (is_exhaustive(owner)) return {make_note("every-input")};
  if (owner.file().folder.is_package) return {};
  if (!owner.is_declared() && owner.file().generator.empty())
    return {make_doubt("few-inputs", {{"count", inputs_.size()}})};
  std::vector<note> found;
  if (std::optional<note> alike = sameness(owner)) found.push_back(std::move(*alike));
  if (!owner.is_declared()) {
    found.push_back(generated_sizes());
  } else if (std::optional<note> unreached = unreached_limit(owner.shape())) {
    found.push_back(std::move(*unreached));
  }
  return found;
}

}  // namespace gyre::check
