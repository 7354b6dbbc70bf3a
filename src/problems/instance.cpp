#include "problems/instance.hpp"

#include <fmt/format.h>

#include "format/builder.hpp"
#include "problems/problem.hpp"

namespace gyre {
namespace {

prediction run(const instance& input, const hypothesis& made, recorder& frames) {
  const gyre::rules& rules = input.owner().rules();
  if (rules.run == nullptr) return {};
  return rules.run(input, made.empty() ? hypothesis(rules.mistakes.size()) : made, frames);
}

}  // namespace

instance::instance(const problem& owner, format::values numbers)
    : owner_(owner),
      values_(std::move(numbers)),
      size_(size_of(owner.shape(), values_, owner.rules().only_moves)) {}

instance::instance(const problem& owner, std::string text)
    : owner_(owner), undeclared_(std::move(text)), size_{std::ssize(undeclared_)} {}

std::span<const std::int64_t> instance::operator[](std::string_view name) const {
  return values_.columns[owner_.shape().index_of(name)].items;
}

grid instance::board() const {
  const format::column& held = values_.columns[owner_.shape().board().value()];
  return {held.rows(), held.items.size() / held.rows(), held.items};
}

std::string instance::text() const {
  return owner_.is_declared() ? text_of(owner_.shape(), values_) : undeclared_;
}

bool instance::has_answer() const { return owner_.own() == nullptr || owner_.own()->answer(*this); }

std::string instance::answer() const {
  if (owner_.own() != nullptr) {
    if (std::optional<std::string> printed = owner_.own()->answer(*this)) return *printed;
    throw failure(message{"own.too-slow"});
  }
  const prediction right = predict();
  return lines_text(right.numbers, right.per_line);
}

message instance::describe() const {
  message phrase{std::string(owner_.rules().topic) + ".instance"};
  const format::declaration& shape = owner_.shape();
  std::string listed;
  for (std::size_t i = 0; i < shape.variables.size(); ++i) {
    if (!shape.is_single(i) || values_.columns[i].items.empty()) continue;
    const format::variable& single = shape.variables[i];
    const std::int64_t value = values_.columns[i].items.front();
    phrase.arguments.emplace_back(single.name, value);
    if (single.symbols.empty() && !single.is_length && listed.size() < 40)
      listed += fmt::format("{}{} = {}", listed.empty() ? "" : ", ", single.name, value);
  }
  if (owner_.own() == nullptr) return phrase;
  return message{listed.empty() ? "own.input" : "own.input-with", {{"values", listed}}};
}

std::vector<lazy_instance> instance::plain_shrinks(bool keep_work) const {
  std::vector<lazy_instance> smaller;
  for (format::edit& change :
       shrinking_edits(owner_.shape(), values_, owner_.rules().only_moves, keep_work)) {
    smaller.emplace_back([self = shared_from_this(), change = std::move(change)]() -> instance_ptr {
      format::values rough = self->values_;
      change(rough);
      std::optional<format::values> legal = legalised(self->owner_.shape(), rough);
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
  if (const auto aimed = owner_.rules().shrinks) {
    const std::vector<lazy_instance> bolder = aimed(*this);
    smaller.insert(smaller.begin(), bolder.begin(), bolder.end());
  }
  // An edit seldom keeps a failure that hangs on one number of a long run. Some other small
  // input may fail as well, even one with more commands.
  for (const instance_ptr& other : owner_.small_inputs()) {
    if (other->size_ < size_) smaller.emplace_back([other] { return other; });
  }
  return smaller;
}

prediction instance::predict(const hypothesis& made) const {
  recorder nothing;
  return run(*this, made, nothing);
}

trace instance::trace(const trace_options& options, const hypothesis& made) const {
  recorder frames{options};
  run(*this, made, frames);
  return std::move(frames.trace);
}

}  // namespace gyre
