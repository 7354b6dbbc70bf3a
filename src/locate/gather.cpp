#include "locate/gather.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace gyre::locate {
namespace {

using write = trail::write;
using row_of_cells = board::value_type;

/// The cells of a container of numbers from `start` on, less `zero`.
row_of_cells cut(const write& one, std::size_t start, std::size_t count, std::int64_t zero) {
  row_of_cells cells;
  const row_of_cells& own = one.after.front();
  for (std::size_t i = start; i < std::min(start + count, own.size()); ++i)
    cells.push_back(own[i] ? std::optional{*own[i] - zero} : std::nullopt);
  return cells;
}

/// Where one row of the board lies.
struct strip {
  std::size_t variable = 0;
  std::size_t start = 0;
  std::int64_t zero = 0;
};

/// The first variable that comes to hold `wanted`, and is not `taken`.
std::optional<strip> strip_of(const watched_run& run, const row_of_cells& wanted,
                              const std::vector<strip>& taken) {
  for (const write& one : run.left.writes) {
    const auto is_it = [&](const strip& other) { return other.variable == one.variable; };
    if (one.after.size() != 1 || std::any_of(taken.begin(), taken.end(), is_it)) continue;
    for (const strip tried :
         {strip{one.variable, 0, 0}, {one.variable, 1, 0}, {one.variable, 0, '0'}}) {
      if (cut(one, tried.start, wanted.size(), tried.zero) == wanted) return tried;
    }
  }
  return std::nullopt;
}

/// None unless the rows follow each other in one variable, or each has its own.
std::vector<strip> strips_of(const watched_run& run) {
  const board& input = run.stages.front().cells;
  row_of_cells all;
  for (const row_of_cells& row : input) all.insert(all.end(), row.begin(), row.end());
  std::vector<strip> strips;
  if (const std::optional<strip> flat = strip_of(run, all, {})) {
    for (std::size_t r = 0; r < input.size(); ++r)
      strips.push_back({flat->variable, flat->start + r * input[0].size(), flat->zero});
    return strips;
  }
  for (const row_of_cells& row : input) {
    const std::optional<strip> own = strip_of(run, row, strips);
    if (!own) return {};
    strips.push_back(*own);
  }
  return strips;
}

/// The writes to `strips`, as writes to one `variable` that holds them all.
std::vector<write> joined(const watched_run& run, const std::vector<strip>& strips,
                          std::size_t variable) {
  std::vector<write> writes;
  board now(strips.size());
  const std::size_t cols = run.stages.front().cells.front().size();
  for (const write& one : run.left.writes) {
    const board before = now;
    for (std::size_t r = 0; r < strips.size(); ++r) {
      if (strips[r].variable == one.variable && one.after.size() == 1)
        now[r] = cut(one, strips[r].start, cols, strips[r].zero);
    }
    if (now != before) writes.push_back({one.time, one.statement, variable, now});
  }
  return writes;
}

std::size_t variety_of(const watched_run& run) {
  std::size_t changes = 0;
  for (const row_of_cells& row : run.stages.empty() ? board{} : run.stages.front().cells) {
    for (std::size_t c = 1; c < row.size(); ++c) changes += row[c] != row[c - 1] ? 1U : 0U;
  }
  return changes;
}

}  // namespace

void gather_rows(std::vector<watched_run>& runs, std::vector<std::string>& names) {
  // Any empty array looks like a board of zeros, so the most varied input shows where it is kept.
  constexpr std::size_t least_variety = 3;
  const watched_run& telling = *std::max_element(
      runs.begin(), runs.end(), [](auto& a, auto& b) { return variety_of(a) < variety_of(b); });
  watched_run nested = telling;
  const auto is_row = [](const write& one) { return one.after.size() == 1; };
  std::erase_if(nested.left.writes, is_row);
  std::vector<strip> strips;
  if (variety_of(telling) >= least_variety && stages_reached(nested) == 0)
    strips = strips_of(telling);
  const bool is_flat = !strips.empty() && strips.front().variable == strips.back().variable;
  std::vector<std::string> holders;
  holders.reserve(strips.size());
  for (const strip& one : strips) holders.push_back(names[one.variable]);
  holders.resize(is_flat ? 1 : holders.size());
  names.push_back(fmt::format("{}", fmt::join(holders, ", ")));

  for (watched_run& run : runs) {
    if (strips.empty() || run.stages.empty()) {
      std::erase_if(run.left.writes, is_row);
      continue;
    }
    const board& input = run.stages.front().cells;
    std::vector<strip> here = strips;
    for (std::size_t r = 0; is_flat && r < input.size(); ++r) {
      here.resize(input.size());
      here[r] = {strips[0].variable, strips[0].start + r * input[0].size(), strips[0].zero};
    }
    const bool keeps_shape = std::all_of(run.stages.begin(), run.stages.end(), [&](auto& one) {
      return one.cells.size() == here.size();
    });
    run.left.writes = keeps_shape ? joined(run, here, names.size() - 1) : std::vector<write>{};
  }
}

}  // namespace gyre::locate
