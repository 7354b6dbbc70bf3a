#include "problem/instance.hpp"

#include <fmt/format.h>

#include "input/arguments/arguments.hpp"
#include "input/builder.hpp"
#include "problem/problem.hpp"

namespace gyre {

instance::instance(const problem& owner, input::values numbers)
    : owner_(owner), values_(std::move(numbers)), size_(owner.size_of(*this)) {}

instance::instance(const problem& owner, std::string text)
    : owner_(owner), text_(std::move(text)), size_{std::ssize(text_)} {}

std::span<const std::int64_t> instance::operator[](std::string_view name) const {
  return values_.columns[owner_.shape().index_of(name)].items;
}

std::int64_t instance::work() const {
  return owner_.traits().work != nullptr ? owner_.traits().work(*this) : size_[0];
}

std::string instance::text() const {
  std::call_once(written_, [&] {
    if (owner_.is_declared()) text_ = text_of(owner_.shape(), values_);
  });
  return text_;
}

bool instance::is_sample() const {
  const std::string own = text();
  const std::vector<std::string>& samples = owner_.file().samples;
  return std::any_of(samples.begin(), samples.end(), [&](const std::string& sample) {
    return own.size() <= 2 * sample.size() + 64 && parse_text(owner_, sample)->text() == own;
  });
}

bool instance::is_settled() const { return has_answer() && !owner_.other_answer_to(*this); }

const expectation& instance::expected() const {
  const std::lock_guard lock{answering_};
  if (!expected_) expected_ = owner_.answer_to(*this);
  return *expected_;
}

const std::string& instance::answer() const {
  const expectation& known = expected();
  if (known.reason) throw failure(*known.reason);
  return known.text;
}

bool instance::accepts(std::string_view output) const {
  if (!knows_answer()) return true;
  if (!owner_.file().checker.empty()) {
    return significant_lines(answer()) == significant_lines(output) ||
           owner_.own()->ruling_on_output(*this, output, false).is_right;
  }
  const answer_rule& rule = owner_.file().answer;
  if (rule.accepts(answer(), output)) return true;
  const std::optional<std::string> other = owner_.other_answer_to(*this);
  return other && rule.accepts(*other, output);
}

message instance::describe() const {
  message phrase{std::string(owner_.topic()) +
                 (values_.cases.size() == 1 ? ".only-case" : ".instance")};
  const input::declaration& shape = owner_.shape();
  std::string listed;
  for (std::size_t i = 0; i < shape.variables.size(); ++i) {
    const input::variable& single = shape.variables[i];
    const bool of_only_case = single.line >= shape.first_case_line && values_.cases.size() == 1;
    const input::column& held = (of_only_case ? values_.cases.front() : values_).columns[i];
    if (!shape.is_single(i) || held.items.empty()) continue;
    const std::int64_t value = held.items.front();
    phrase.arguments.emplace_back(single.name, value);
    if (single.symbols.empty() && !single.is_length && listed.size() < 40)
      listed += fmt::format("{}{} = {}", listed.empty() ? "" : ", ", single.name, value);
  }
  if (owner_.own() == nullptr) return phrase;
  return message{listed.empty() ? "own.input" : "own.input-with", {{"values", listed}}};
}

std::vector<lazy_instance> instance::plain_shrinks(bool keep_work) const {
  std::vector<lazy_instance> smaller;
  for (input::edit& change :
       shrinking_edits(owner_.shape(), values_, owner_.traits().counts_up, keep_work)) {
    smaller.emplace_back([self = shared_from_this(), change = std::move(change)]() -> instance_ptr {
      input::values rough = self->values_;
      change(rough);
      std::optional<input::values> legal = legalised(self->owner_.shape(), rough);
      return legal ? self->owner_.make(std::move(*legal)) : nullptr;
    });
  }
  return smaller;
}

std::vector<lazy_instance> instance::shrinks(bool keep_work) const {
  if (!owner_.is_declared()) {
    // Only its generator knows what is legal, so the candidates are its other inputs.
    const family source = owner_.families().front();
    std::vector<lazy_instance> others;
    for (std::size_t i = 0; i < source.count; ++i)
      others.emplace_back([=] { return source.generate(1, i); });
    return others;
  }
  std::vector<lazy_instance> smaller = plain_shrinks(keep_work);
  if (keep_work) return smaller;
  const std::vector<lazy_instance> bolder = owner_.aimed_shrinks(*this);
  smaller.insert(smaller.begin(), bolder.begin(), bolder.end());
  // An edit seldom keeps a failure that hangs on one number of a long run. Some other small
  // input may fail as well, even one with more commands.
  for (const instance_ptr& other : owner_.small_inputs()) {
    if (other->size_ < size_) smaller.emplace_back([other] { return other; });
  }
  return smaller;
}

}  // namespace gyre
