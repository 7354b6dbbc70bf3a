#include "locate/follow.hpp"

namespace gyre::locate {
namespace {

using cell = std::optional<std::int64_t>;
using write = trail::write;

/// How a variable holds a board: from which row and column, and whether as characters.
struct layout {
  std::size_t row = 0;
  std::size_t col = 0;
  std::int64_t zero = 0;
};

/// `own` in the shape of `right`. Where that is erased, any value that marks a gap is as well.
board aligned(const board& own, const board& right, const layout& held) {
  constexpr std::int64_t plausible_growth = 100;
  std::int64_t highest = 0;
  for (const auto& row : right) {
    for (const cell& value : row) highest = std::max(highest, value.value_or(0));
  }
  board seen = right;
  for (std::size_t r = 0; r < right.size(); ++r) {
    for (std::size_t c = 0; c < right[r].size(); ++c) {
      const bool is_there = r + held.row < own.size() && c + held.col < own[r + held.row].size();
      const cell value = is_there ? own[r + held.row][c + held.col] : INT64_MIN;
      seen[r][c] = value && is_there ? cell{*value - held.zero} : std::nullopt;
      if (!right[r][c] && !is_there) seen[r][c] = 0;
      if (!right[r][c] && is_there && (value <= 0 || value > highest + plausible_growth))
        seen[r][c].reset();
    }
  }
  return seen;
}

std::multiset<cell> numbers_of(const board& cells) {
  std::multiset<cell> numbers;
  for (const auto& row : cells) numbers.insert(row.begin(), row.end());
  return numbers;
}

/// One run's way through its stages.
struct walk {
  explicit walk(const watched_run& watched) : run(watched), writes(watched.left.writes) {
    for (; now < writes.size() && !run.stages.empty(); ++now) {
      for (const layout tried : {layout{0, 0, 0},
                                 {1, 1, 0},
                                 {1, 0, 0},
                                 {0, 1, 0},
                                 {0, 0, '0'},
                                 {1, 0, '0'},
                                 {1, 1, '0'}}) {
        held = tried;
        if (shows(now, 0)) return;
      }
    }
    now = writes.size();
  }

  [[nodiscard]] bool found_board() const { return now < writes.size(); }
  [[nodiscard]] board seen(std::size_t at, std::size_t stage) const {
    return aligned(writes[at].after, run.stages[stage].cells, held);
  }
  [[nodiscard]] bool shows(std::size_t at, std::size_t stage) const {
    return seen(at, stage) == run.stages[stage].cells;
  }
  [[nodiscard]] bool changes(std::size_t stage) const {
    return run.stages[stage].cells != run.stages[stage - 1].cells;
  }
  [[nodiscard]] bool only_moves(std::size_t stage) const {
    return numbers_of(run.stages[stage].cells) == numbers_of(run.stages[stage - 1].cells);
  }
  /// Whether the board is changed again, and yet shows no stage from `stage` on. An answer such as
  /// a total can be right by luck after that.
  [[nodiscard]] bool goes_astray(std::size_t stage) const {
    bool is_changed = false;
    for (std::size_t at = now + 1; at < writes.size(); ++at) {
      is_changed |= writes[at].variable == writes[now].variable;
      for (std::size_t later = stage; later < run.stages.size(); ++later) {
        if (numbers_of(seen(at, later)) == numbers_of(run.stages[later].cells)) return false;
      }
    }
    return is_changed;
  }
  /// Moves on to the first write that shows `stage`, if there is one.
  bool reach(std::size_t stage) {
    for (std::size_t at = now; at < writes.size(); ++at) {
      if (!shows(at, stage)) continue;
      now = at;
      reached = stage;
      return true;
    }
    return false;
  }
  [[nodiscard]] bool ends_right() const {
    std::set<std::size_t> variables;
    for (std::size_t at = writes.size(); at-- > now;) {
      if (variables.insert(writes[at].variable).second && shows(at, run.stages.size() - 1))
        return true;
    }
    return false;
  }

  const watched_run& run;
  const std::vector<write>& writes;
  layout held;
  std::size_t now = 0;  ///< the write that showed the stage last reached
  std::size_t reached = 0;
};

/// What the runs show of the program's ways.
struct habits {
  std::set<std::size_t> boards;  ///< the variables that ever held a stage
  /// For each phase, how often each statement wrote to a board in it.
  std::map<std::string, std::map<std::size_t, std::size_t>> writers;
  /// Phases whose board was not to be seen although the answer was right.
  std::set<std::string> unstored;
  /// Those of them that the next board always includes.
  std::set<std::string> passed_over;
  bool keeps_last_board = true;
};

habits learn(const std::vector<watched_run>& runs) {
  habits known;
  std::set<std::string> stored;
  std::set<std::string> lasting;  // skipped, and the next board was not to be seen either
  for (const watched_run& run : runs) {
    walk path{run};
    if (!path.found_board()) continue;
    known.boards.insert(path.writes[path.now].variable);
    std::set<std::string> skipped;
    for (std::size_t stage = 1; stage < run.stages.size(); ++stage) {
      const std::string& phase = run.stages[stage].phase.id;
      const std::size_t from = path.now;
      if (!path.changes(stage)) continue;
      if (!path.reach(stage)) {
        if (!run.passed || (skipped.empty() && !path.only_moves(stage) && path.goes_astray(stage)))
          break;
        lasting.insert(skipped.begin(), skipped.end());
        known.unstored.insert(*skipped.insert(phase).first);
        continue;
      }
      if (run.passed && skipped.empty() && path.now > from) stored.insert(phase);
      known.passed_over.merge(skipped);
      skipped.clear();
      const std::size_t variable = path.writes[path.now].variable;
      // A table of flags can look like a board of ones and zeros, but not to a run that is right.
      if (run.passed) known.boards.insert(variable);
      for (std::size_t at = from + 1; at <= path.now; ++at) {
        if (path.writes[at].variable == variable) ++known.writers[phase][path.writes[at].statement];
      }
    }
    if (run.passed && !path.ends_right()) known.keeps_last_board = false;
  }
  // Where a phase that is stored at other times was missed, the answer was right by luck.
  std::erase_if(known.unstored, [&](const std::string& phase) { return stored.contains(phase); });
  for (const std::string& phase : lasting) known.passed_over.erase(phase);
  return known;
}

std::string text_of(const board& cells) {
  std::string text;
  for (const auto& row : cells) {
    for (const cell& value : row) text += (value ? std::to_string(*value) : ".") + ' ';
    text.back() = '\n';
  }
  return text;
}

message word_for(const cell& value) {
  return value ? message{"lines.number", {{"value", *value}}} : message{"lines.erased"};
}

message name_of(const std::vector<stage>& stages, std::size_t which) {
  if (which == 0) return message{"lines.reading"};
  if (stages.back().step <= 1) return stages[which].phase;
  return message{"lines.in-step", {{"phase", stages[which].phase}, {"step", stages[which].step}}};
}

/// Whether a variable that never held a stage holds the board's numbers all the same.
bool has_its_numbers(const board& seen, const board& right) {
  const std::multiset<cell> all = numbers_of(right);
  const std::set<cell> numbers{all.begin(), all.end()};
  std::set<cell> shared;
  for (const auto& row : seen) {
    for (const cell& value : row) {
      if (!value) return false;
      if (numbers.contains(value)) shared.insert(value);
    }
  }
  return shared.size() > 2 && 2 * shared.size() > numbers.size();
}

/// The last write of the attempt at `target`, which ends where another phase's code writes.
std::size_t end_of_attempt(const walk& path, std::size_t target, const habits& known) {
  const std::string& phase = path.run.stages[target].phase.id;
  const auto is_foreign = [&](std::size_t statement) {
    bool foreign = false;
    for (const auto& [other, writers] : known.writers) {
      if (other == phase && writers.contains(statement)) return false;
      foreign |= writers.contains(statement);
    }
    return foreign && target + 1 < path.run.stages.size();
  };
  std::size_t last = path.now;
  for (std::size_t at = path.now + 1; at < path.writes.size(); ++at) {
    if (!known.boards.contains(path.writes[at].variable) &&
        !has_its_numbers(path.seen(at, target), path.run.stages[target].cells)) {
      continue;
    }
    if (is_foreign(path.writes[at].statement)) break;
    last = at;
  }
  return last;
}

/// The write since which a cell has had the value that it has at `last`; SIZE_MAX if it has had it
/// since the stage before, or since it was made.
std::size_t written_when(const walk& path, const std::vector<board>& seen, std::size_t last,
                         std::size_t r, std::size_t c) {
  std::size_t since = last;
  bool is_blank = seen[last][r][c] == 0;
  for (std::size_t at = last; at-- > 0;) {
    if (path.writes[at].variable != path.writes[last].variable) continue;
    const bool differs = seen[at][r][c] != seen[last][r][c];
    is_blank &= !differs;
    if (differs) break;
    since = at;
  }
  return since <= path.now || is_blank ? SIZE_MAX : since;
}

/// Blames the statement that left the largest share of its cells wrong, and of those the first; or
/// else the code that should have written one.
void blame(const walk& path, std::size_t target, std::size_t last, const habits& known,
           divergence& found) {
  struct record {
    double cells = 0;
    double wrong = 0;
    std::size_t first_wrong = SIZE_MAX;
    std::vector<argument> facts;
  };
  const board& right = path.run.stages[target].cells;
  std::vector<board> seen;
  for (std::size_t at = 0; at <= last; ++at) seen.push_back(path.seen(at, target));
  std::map<std::size_t, record> writers;
  record unwritten;
  for (std::size_t r = 0; r < right.size(); ++r) {
    for (std::size_t c = 0; c < right[r].size(); ++c) {
      const std::size_t since = written_when(path, seen, last, r, c);
      record& own = since == SIZE_MAX ? unwritten : writers[path.writes[since].statement];
      ++own.cells;
      if (seen[last][r][c] == right[r][c]) continue;
      if (++own.wrong > 1 && since >= own.first_wrong) continue;
      own.first_wrong = since;
      own.facts = {
          {"row", r + 1},
          {"col", c + 1},
          {"own", seen[last][r][c] ? word_for(seen[last][r][c]) : message{"lines.no-number"}},
          {"right", word_for(right[r][c])}};
    }
  }
  const auto guilt = [](const record& one) {
    return std::pair{one.wrong / one.cells, SIZE_MAX - one.first_wrong};
  };
  const record* worst = nullptr;
  for (const auto& [statement, one] : writers) {
    if (one.wrong == 0) continue;
    found.accomplices.insert(statement);
    if (worst != nullptr && guilt(one) < guilt(*worst)) continue;
    worst = &one;
    found.culprit = statement;
  }
  const auto usual = known.writers.find(path.run.stages[target].phase.id);
  if (worst != nullptr) {
    found.deed = message{"lines.wrote", worst->facts};
  } else if (usual != known.writers.end()) {
    found.culprit =
        std::max_element(usual->second.begin(), usual->second.end(), [](auto& a, auto& b) {
          return a.second < b.second;
        })->first;
    found.deed = message{"lines.missed", unwritten.facts};
  }
}

}  // namespace

std::vector<stage> stages_of(const instance& input) {
  constexpr std::size_t most_cells = 150;
  constexpr std::size_t most_frames = 41;
  if (input.text().size() > 10 * most_cells || input.size()[0] > std::int64_t{most_cells})
    return {};
  std::vector<stage> stages;
  const trace right = input.trace({});
  for (const frame& one : right.frames) {
    if (one.cells.empty() || one.cells.size() > most_cells || right.frames.size() > most_frames ||
        right.has_gaps)
      return {};
    board cells(one.rows());
    for (std::size_t i = 0; i < one.cells.size(); ++i) cells[i / one.cols].push_back(one.cells[i]);
    stages.push_back({cells, one.phase, one.step});
  }
  return stages;
}

std::size_t side_for(const std::vector<stage>& stages) {
  std::size_t side = 0;
  for (const stage& one : stages) side = std::max({side, one.cells.size(), one.cells[0].size()});
  return side + 1;
}

std::size_t stages_reached(const watched_run& run) {
  walk path{run};
  std::size_t count = path.found_board() ? 1 : 0;
  while (count > 0 && count < run.stages.size() && path.reach(count)) ++count;
  return count;
}

std::optional<divergence> follow(const std::vector<watched_run>& runs,
                                 const std::vector<std::string>& names) {
  const habits known = learn(runs);
  const std::vector<stage>& stages = runs.front().stages;
  walk path{runs.front()};
  if (!path.found_board()) return std::nullopt;
  std::size_t target = 1;
  while (target < stages.size() && (!path.changes(target) || path.reach(target) ||
                                    known.unstored.contains(stages[target].phase.id))) {
    ++target;
  }
  const bool missed_a_stage = target < stages.size();
  // The next board of the same input was not found, which says nothing of the rules.
  if (missed_a_stage && stages[target].phase.id == stages.front().phase.id) return std::nullopt;
  // A phase that is never seen may also be one that is never done right.
  for (std::size_t skipped = path.reached + 1; missed_a_stage && skipped < target; ++skipped) {
    if (path.changes(skipped) && !known.passed_over.contains(stages[skipped].phase.id))
      return std::nullopt;
  }
  if (!missed_a_stage && (!known.keeps_last_board || !path.shows(path.now, --target)))
    return std::nullopt;

  divergence found;
  const std::size_t last = end_of_attempt(path, target, known);
  const std::vector<std::size_t>& steps = runs.front().left.samples;
  const bool is_right = !missed_a_stage && path.ends_right();
  std::size_t until = steps.size();
  for (std::size_t at = path.writes.size(); !is_right && at-- > last + 1;) {
    if (known.boards.contains(path.writes[at].variable)) until = path.writes[at].time;
  }
  for (std::size_t time = std::max<std::size_t>(path.writes[path.now].time, 1) - 1; time < until;)
    found.suspects.insert(steps[time++]);
  found.variable = names[path.writes[is_right ? path.now : last].variable];
  if (is_right) return found;
  if (path.shows(last, target)) return std::nullopt;

  found.boards = {message{missed_a_stage ? "lines.parted" : "lines.spoiled",
                          {{"name", found.variable},
                           {"last", name_of(stages, path.reached)},
                           {"next", name_of(stages, target)}}},
                  text_of(stages[target].cells), text_of(path.seen(last, target))};
  blame(path, target, last, known, found);
  return found;
}

}  // namespace gyre::locate
