// Putting what a wrong program did into the numbers of its input.
#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "problems/rings/model.hpp"

namespace gyre::rings {
namespace {

message ring_name(ring ring, std::size_t rings) {
  if (rings == 1) return message{"rings.the-ring"};
  if (ring.depth == 0) return message{"rings.outer-ring"};
  if (rings == 2) return message{"rings.inner-ring"};
  return message{"rings.nth-ring", {{"number", ring.depth + 1}}};
}

/// The numbers of `from` that `to` has fewer of, as a short list.
std::string surplus(std::vector<std::int64_t> from, std::vector<std::int64_t> to) {
  std::sort(from.begin(), from.end());
  std::sort(to.begin(), to.end());
  std::vector<std::int64_t> extra;
  std::set_difference(from.begin(), from.end(), to.begin(), to.end(), std::back_inserter(extra));
  extra.erase(std::unique(extra.begin(), extra.end()), extra.end());
  constexpr std::size_t most_listed = 6;
  const bool cut = extra.size() > most_listed;
  if (cut) extra.resize(most_listed);
  return fmt::format("{}{}", fmt::join(extra, ", "), cut ? ", ..." : "");
}

/// How far counter-clockwise `before` was turned to give `after`, if it was only turned.
std::optional<std::size_t> shift_between(std::vector<std::int64_t> before,
                                         const std::vector<std::int64_t>& after) {
  const std::vector<std::int64_t> once = before;
  before.insert(before.end(), once.begin(), once.end());
  const auto found = std::search(before.begin(), before.end(), after.begin(), after.end());
  if (found == before.end()) return std::nullopt;
  return static_cast<std::size_t>(found - before.begin());
}

}  // namespace

message ring_instance::explain(const hypothesis& made, std::size_t which) const {
  hypothesis mended = made;
  mended[which] = 0;
  const auto predicted = [&](const hypothesis& assumed) {
    prediction result = predict(assumed);
    return result.numbers.empty() ? grid::filled(cells_.rows, cells_.cols, 0)
                                  : grid{cells_.rows, cells_.cols, std::move(result.numbers)};
  };
  const grid wrong = predicted(made);
  const grid better = predicted(mended);
  const bool about_length = which == shared_modulus || which == wrong_ring_length;
  const auto plan = [&](ring ring, const hypothesis& assumed) {
    return plan_ring(cells_, steps_, ring.depth, assumed);
  };
  const std::vector<ring> rings = rings_of(cells_);
  const auto affected = std::find_if(rings.begin(), rings.end(), [&](ring ring) {
    return unrolled(wrong, ring) != unrolled(better, ring) &&
           (!about_length || plan(ring, made).modulus != plan(ring, mended).modulus ||
            plan(ring, made).steps != plan(ring, mended).steps);
  });
  const ring ring = affected == rings.end() ? rings.back() : *affected;

  const std::string id = "rings.mistake." + std::string(modelled_mistakes()[which].id);
  return message{id,
                 {{"ring", ring_name(ring, rings.size())},
                  {"rows", cells_.rows},
                  {"cols", cells_.cols},
                  {"R", steps_},
                  {"length", ring.length()},
                  {"should", ring.reduce(steps_)},
                  {"outer", plan(rings.front(), made).modulus},
                  {"what", message{made[wrong_ring_length] == 0 ? "rings.outer-length"
                                                                : "rings.believed-outer-length"}},
                  {"believed", plan(ring, made).modulus},
                  {"moved", plan(ring, made).steps},
                  {"rings", rings.size()},
                  {"counted", counted_rings(cells_, made[ring_count])},
                  {"corner", cells_.at(0, 0)},
                  {"lost", surplus(unrolled(cells_, ring), unrolled(wrong, ring))},
                  {"doubled", surplus(unrolled(wrong, ring), unrolled(cells_, ring))}}};
}

std::vector<message> ring_instance::examine(std::span<const std::int64_t> printed,
                                            const prober& /*probe*/) const {
  if (printed.size() != cells_.cells.size()) {
    return {
        message{"rings.fact.count", {{"printed", printed.size()}, {"cells", cells_.cells.size()}}}};
  }
  const grid actual{cells_.rows, cells_.cols, {printed.begin(), printed.end()}};
  const grid expected = turned(steps_);
  const std::vector<ring> rings = rings_of(cells_);
  constexpr std::size_t most_described = 3;
  std::vector<message> facts;
  std::size_t right_rings = 0;
  bool only_turned = true;
  for (const ring ring : rings) {
    const std::vector<std::int64_t> before = unrolled(cells_, ring);
    const std::vector<std::int64_t> after = unrolled(actual, ring);
    if (after == unrolled(expected, ring)) {
      ++right_rings;
      continue;
    }
    if (facts.size() == most_described) continue;
    const std::optional<std::size_t> shift = shift_between(before, after);
    only_turned = only_turned && shift;
    const std::string lost = surplus(before, after);
    const char* const id = shift          ? "rings.fact.moved"
                           : lost.empty() ? "rings.fact.shuffled"
                                          : "rings.fact.lost";
    facts.push_back(message{id,
                            {{"ring", ring_name(ring, rings.size())},
                             {"length", ring.length()},
                             {"R", steps_},
                             {"should", ring.reduce(steps_)},
                             {"moved", shift.value_or(0)},
                             {"lost", lost},
                             {"extra", surplus(after, before)}}});
  }
  if (right_rings > 0 && !facts.empty()) {
    facts.push_back(
        message{"rings.fact.right-rings", {{"count", right_rings}, {"rings", rings.size()}}});
  }
  if (!only_turned) facts.emplace_back("rings.fact.in-place");
  return facts;
}

}  // namespace gyre::rings
