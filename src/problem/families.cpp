// The plain families, which follow from a problem's declaration alone.
#include <algorithm>
#include <set>

#include "input/builder.hpp"
#include "input/generate.hpp"
#include "input/mutations.hpp"
#include "input/variations.hpp"
#include "problem/problem.hpp"

namespace gyre {
namespace {

using input::flavour;
using input::range;
using input::recipe;

constexpr std::int64_t unbounded = INT64_MAX;

std::int64_t capped(std::int64_t side, const case_request& request) {
  return static_cast<std::int64_t>(
      std::min<std::uint64_t>(static_cast<std::uint64_t>(side), request.max_side));
}

instance_ptr tiny(case_request& request) {
  const std::vector<instance_ptr>& inputs = request.owner.small_inputs();
  if (request.max_side == SIZE_MAX) return inputs[request.index];
  return request.generated({{0, 4}, {0, 2}, flavour::low, flavour::low});
}

/// Most cases are small and short, since those run fast and show most mistakes.
instance_ptr growing(case_request& request, flavour board, flavour rest) {
  const bool is_long = request.index % 25 == 24;
  const auto side = static_cast<std::int64_t>(request.growing_bound(4, 16));
  const auto commands = static_cast<std::int64_t>(2 + 12 * request.index / request.count);
  recipe wanted{.side = {0, side},
                .commands = {0, is_long ? 50 : commands},
                .board = board,
                .rest = rest,
                .square = request.random.one_in(5),
                .frugal = !is_long};
  // A few milliseconds of Python's, and for a long case some tens.
  const std::int64_t most_work = request.owner.traits().work == nullptr ? unbounded
                                 : is_long                              ? 10'000
                                                                        : 800;
  for (std::size_t tries = 1;; ++tries) {
    instance_ptr input = request.generated(wanted);
    if (input->work() <= most_work || tries == 8) return input;
    wanted.side.most -= wanted.side.most / 4;
    wanted.commands.most -= wanted.commands.most / 2;
    wanted.rest = flavour::small;
    if (tries == 4) wanted.board = flavour::small;
  }
}

instance_ptr uniform(case_request& request) {
  // With no aimed families, nothing else lies between the small numbers and the huge ones.
  if (request.owner.own() != nullptr && request.index % 2 == 1)
    return growing(request, flavour::scaled, flavour::scaled);
  const flavour board = request.random.pick(
      {flavour::uniform, flavour::uniform, flavour::small, flavour::counting, flavour::low});
  return growing(request, board, request.random.one_in(4) ? flavour::uniform : flavour::small);
}

instance_ptr odd_values(case_request& request) {
  const flavour board = request.random.pick({flavour::low, flavour::equal, flavour::rising,
                                             flavour::falling, flavour::negative, flavour::extremes,
                                             flavour::highest, flavour::sparse, flavour::patches});
  return growing(request, board, request.random.pick({flavour::small, flavour::equal, board}));
}

/// One size at a time is at or next to its limit, so that these stay quick.
instance_ptr bounds(case_request& request) {
  const input::declaration& shape = request.owner.shape();
  std::vector<std::size_t> singles;
  for (std::size_t i = 0; i < shape.variables.size(); ++i) {
    if (shape.is_single(i)) singles.push_back(i);
  }
  const std::size_t only = singles.empty() ? 0 : singles[request.index % singles.size()];
  const std::int64_t side = capped(unbounded, request);
  const flavour board = request.random.pick({flavour::extremes, flavour::uniform});
  const flavour rest = request.random.pick({flavour::extremes, flavour::extremes, flavour::equal});
  recipe wanted{{side, side}, {unbounded, unbounded}, board, rest, false, only};
  if (request.random.one_in(3)) {
    input::values whole = generate(shape, wanted, request.random);
    const std::vector<std::int64_t>& size = whole.columns[only].items;
    const std::int64_t one_less =
        size.empty() || size.front() < 1 ? 0 : std::min(size.front() - 1, side);
    wanted.side = wanted.commands = {one_less, one_less};
  }
  return request.generated(wanted);
}

/// Later commands can wipe out the trace of a fault that needs a large board.
instance_ptr few_commands(case_request& request) {
  const std::int64_t side = capped(request.index % 2 == 0 ? 40 : unbounded, request);
  constexpr std::array boards{flavour::patches, flavour::uniform, flavour::sparse, flavour::equal};
  return request.generated(
      {{side - side / 4, side}, {0, 2}, boards[request.index / 2 % boards.size()], flavour::small});
}

/// The flavours of the board and of the rest. A built-in problem takes only the first few.
constexpr auto largest_flavours = std::to_array<std::pair<flavour, flavour>>({
    {flavour::uniform, flavour::uniform},
    {flavour::highest, flavour::highest},
    {flavour::falling, flavour::uniform},
    {flavour::patches, flavour::uniform},
    {flavour::negative, flavour::uniform},
    {flavour::lowest, flavour::lowest},
    {flavour::zero, flavour::zero},
    {flavour::rising, flavour::chain},
    {flavour::nearly_sorted, flavour::uniform},
});

instance_ptr largest(case_request& request) {
  const auto [board, rest] = largest_flavours[request.index];
  recipe wanted{{unbounded, unbounded}, {unbounded, unbounded}, board, rest};
  // A graph is densest with all of its edges among a few hundred nodes.
  const input::declaration& shape = request.owner.shape();
  for (std::size_t which = 0; which < shape.variables.size() && board == flavour::patches;
       ++which) {
    if (shape.graph_with(which) != nullptr) wanted.side = {500, 500};
  }
  return request.generated(wanted);
}

/// `start`, after a rough change.
template <class Change>
instance_ptr changed(const instance_ptr& start, Change change) {
  input::values rough = start->values();
  change(rough);
  std::optional<input::values> legal = legalised(start->owner().shape(), rough);
  return legal ? start->owner().make(std::move(*legal)) : start;
}

instance_ptr patterns(case_request& request) {
  if (request.index % 3 == 0) return growing(request, flavour::glued, flavour::glued);
  if (request.index % 12 == 1) {
    const auto side = static_cast<std::int64_t>(request.growing_bound(3, 40));
    return request.generated({{side, side}, {side - 1, side - 1}, flavour::chain, flavour::chain});
  }
  if (request.index % 12 == 4)
    return growing(request, flavour::nearly_sorted, flavour::nearly_sorted);
  return changed(uniform(request), [&](input::values& rough) {
    repeat_rows(request.owner.shape(), rough, request.random);
  });
}

instance_ptr with_number(case_request& request, std::int64_t wanted,
                         std::span<const std::int64_t> all) {
  constexpr std::int64_t largest_size = 2000;
  const input::declaration& shape = request.owner.shape();
  const std::size_t size = request.random.below(shape.variables.size());
  if (shape.extent_of(size) != nullptr && wanted <= largest_size && request.random.one_in(2)) {
    const range near{wanted - 1, wanted + 1};
    return request.generated({near, near, flavour::scaled, flavour::scaled, false, size});
  }
  return changed(request.generated({{0, 5}, {0, 5}, flavour::scaled, flavour::scaled}),
                 [&](auto& rough) { plant_number(shape, rough, wanted, all, request.random); });
}

instance_ptr with_strings(case_request& request, std::span<const std::string> wanted) {
  const auto length = std::min<std::int64_t>(std::ssize(wanted.front()), 200);
  const auto side = request.random.pick<range>({{length, length}, {0, 3}, {0, 2 * length + 4}});
  return changed(request.generated({side, side}), [&](input::values& rough) {
    plant_strings(request.owner.shape(), rough, wanted, request.random);
    if (request.random.one_in(4)) repeat_rows(request.owner.shape(), rough, request.random);
  });
}

/// An input that the validator admits. Where chance gives none of this size, a small one is changed
/// and grown, by steps that the validator admits.
instance_ptr grown_legal(case_request& request) {
  const problem& owner = request.owner;
  const bool is_large = request.index + 3 >= request.count;
  const std::int64_t side = capped(is_large ? unbounded : 8 + std::int64_t(request.index), request);
  const auto is_legal = [&](const instance_ptr& one) { return owner.own()->admits(one->text()); };
  instance_ptr input = request.generated({{side / 2, side}, {side / 2, side}});
  if (is_legal(input)) return input;
  const std::size_t wanted_bytes = input->text().size();
  const std::vector<instance_ptr>& small = owner.small_inputs();
  for (int tries = 0; !is_legal(input); ++tries) {
    if (tries > 20) return input;
    input = tries < 20 ? small[request.random.below(small.size())] : owner.samples().front();
  }
  std::int64_t step = 1;
  std::size_t bytes = 0;  // that the validator has read
  for (int tries = is_large ? 400 : 40; tries > 0 && bytes < 10 * wanted_bytes + 1'000'000;
       --tries) {
    const bool grows = input->text().size() < wanted_bytes && !request.random.one_in(4);
    std::optional<input::values> next =
        grows ? grown(owner.shape(), input->values(), step, request.random)
              : mutated(owner.shape(), input->values(), request.random);
    const instance_ptr made = next ? owner.make(std::move(*next)) : input;
    if (made->text() == input->text()) continue;
    bytes += made->text().size();
    const bool is_kept = is_legal(made);
    if (is_kept) input = made;
    if (grows)
      step = std::clamp<std::int64_t>(is_kept ? 3 * step : step / 2, 1,
                                      std::min<std::int64_t>(side / 4 + 1, input::most_items));
  }
  return input;
}

/// Seed 1 gives the generator 1, 2, 3...; every argument fits an `int`.
instance_ptr from_generator(case_request& request) {
  const std::uint64_t seed = ((request.seed - 1) * request.count + request.index) % INT32_MAX + 1;
  return parse_text(request.owner,
                    request.owner.own()->generated(static_cast<std::uint32_t>(seed)));
}

std::vector<family> undeclared_families(const problem& owner) {
  const std::size_t tests = owner.file().folder.tests.size();
  const auto stored = [&owner, tests](case_request& request) {
    return parse_text(owner, owner.own()->stored_input(request.index % tests));
  };
  std::vector<family> all;
  if (tests == 0 || !owner.file().generator.empty())
    all.push_back({"generator", 200, from_generator, family::kind::aimed, &owner, true});
  if (tests > 0) all.push_back({"tests", tests, stored, family::kind::heavy, &owner, true});
  return all;
}

}  // namespace

std::size_t case_request::growing_bound(std::size_t first, std::size_t last) const {
  // Quadratic growth keeps most cases small, where programs run fast and most mistakes show.
  return std::min(first + (last - first + 1) * index * index / (count * count), max_side);
}

std::size_t case_request::growing_side(std::size_t first, std::size_t last) {
  return 2 + random.below(growing_bound(first, last) - 1);
}

instance_ptr case_request::generated(recipe wanted) {
  wanted.side = {capped(wanted.side.least, *this), capped(wanted.side.most, *this)};
  constexpr std::int64_t few = 1000;
  if (max_side != SIZE_MAX)
    wanted.commands = {std::min(wanted.commands.least, few), std::min(wanted.commands.most, few)};
  return owner.generated(wanted, random);
}

family generated_family(std::string_view name, std::size_t count,
                        recipe (*recipe_for)(case_request&), enum family::kind kind) {
  return {name, count, [=](case_request& asked) { return asked.generated(recipe_for(asked)); },
          kind};
}

instance_ptr family::generate(std::uint64_t seed, std::size_t index, std::size_t max_side) const {
  case_request request{*owner, index, count, max_side, random_source{seed, name, index}, seed};
  return make(request);
}

std::vector<family> problem::families() const {
  constexpr std::size_t usual_cases = 3100;
  constexpr std::size_t least_random = 400;
  if (!is_declared()) return undeclared_families(*this);
  // Where one input at the limits takes as long as a hundred small ones, fewer will do.
  const bool is_vast = file().is_vast || traits_.work != nullptr;
  std::vector<family> all = aimed_families();
  const auto add_plain = [&](std::string_view name, auto count, auto make, enum family::kind kind) {
    if (std::none_of(all.begin(), all.end(), [&](auto& own) { return own.name == name; }))
      all.push_back({name, count(), make, kind, this, true});
  };
  const auto exactly = [](std::size_t count) { return [count] { return count; }; };
  add_plain(
      "tiny", [&] { return small_inputs().size(); }, tiny, family::kind::systematic);
  if (!file().generator.empty())
    add_plain("generator", exactly(200), from_generator, family::kind::aimed);
  add_plain("values", exactly(400), odd_values, family::kind::aimed);
  if (own_) add_plain("patterns", exactly(300), patterns, family::kind::aimed);
  add_plain(
      "random",
      [&] {
        std::size_t cases = 0;
        for (const family& source : all) cases += source.count;
        return usual_cases - std::min(cases, usual_cases - least_random);
      },
      uniform, family::kind::aimed);
  if (!file().validator.empty()) add_plain("grown", exactly(64), grown_legal, family::kind::aimed);
  // With one size and nothing else, most of these would only repeat the largest.
  const auto is_single = [&](const input::variable& one) {
    return shape().is_single(shape().index_of(one.name));
  };
  const bool has_one_size =
      own_ && std::count_if(shape().variables.begin(), shape().variables.end(), is_single) == 1;
  add_plain("bounds", exactly(!is_vast ? 72 : has_one_size ? 3 : 8), bounds, family::kind::aimed);
  add_plain("few-commands",
            exactly(!is_vast       ? 16
                    : has_one_size ? 1
                                   : 4),
            few_commands, family::kind::aimed);
  const std::size_t heavy = own_ ? largest_flavours.size() : traits_.work != nullptr ? 2 : 5;
  add_plain("largest", exactly(heavy), largest, family::kind::heavy);
  for (family& source : all) source.owner = this;
  std::stable_sort(all.begin(), all.end(), [](auto& a, auto& b) { return a.kind < b.kind; });
  return all;
}

std::optional<family> problem::constants_family(std::string_view source) const {
  if (!own_ || !is_declared() || has_few_inputs()) return std::nullopt;
  const input::constants found = constants_in(source, shape());
  const std::size_t kinds = found.numbers.size() + found.strings.size();
  if (kinds == 0) return std::nullopt;
  const auto make = [found, kinds](case_request& request) {
    const std::size_t which = request.index % kinds;
    return which < found.strings.size()
               ? with_strings(request, std::span{found.strings}.subspan(which))
               : with_number(request, found.numbers[which - found.strings.size()], found.numbers);
  };
  const std::size_t count = 30 * found.numbers.size() + 100 * found.strings.size();
  return family{"constants", std::min<std::size_t>(count, 600), make, family::kind::aimed, this,
                true};
}

const std::vector<instance_ptr>& problem::small_inputs() const {
  constexpr std::size_t most_listed = 2000;
  constexpr std::size_t most_drawn = 500;
  const std::lock_guard lock{listing_};
  if (!small_inputs_.empty()) return small_inputs_;
  std::vector<instance_ptr> inputs;
  if (auto all = own_ ? every_input(shape(), most_listed) : std::nullopt) {
    for (input::values& one : *all) inputs.push_back(make(std::move(one)));
    has_few_inputs_ = true;
  }
  random_source random{0, "small", 0};
  std::set<std::string> texts;
  for (std::int64_t tries = 0; !has_few_inputs_ && tries < 4000 && inputs.size() < most_drawn;
       ++tries) {
    // The sides grow only once the least ones have little more to give.
    const flavour board =
        traits_.counts_up ? flavour::counting : random.pick({flavour::low, flavour::sparse});
    const instance_ptr input = generated({.side = {0, 2 + tries / 150},
                                          .commands = {0, 1 + tries % 4},
                                          .board = board,
                                          .rest = flavour::small,
                                          .frugal = true},
                                         random);
    if (texts.insert(input->text()).second) inputs.push_back(input);
  }
  std::stable_sort(inputs.begin(), inputs.end(),
                   [](auto& a, auto& b) { return a->size() < b->size(); });
  return small_inputs_ = std::move(inputs);
}

}  // namespace gyre
