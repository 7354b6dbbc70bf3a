#include "packs/rotation/rules.hpp"

#include "input/arguments/arguments.hpp"

namespace gyre {
namespace {

prediction run_rules(const instance& input, const hypothesis& made, recorder& frames) {
  const gyre::rules& rules = rules_of(input.owner());
  return rules.run(input, made.empty() ? hypothesis(rules.mistakes.size()) : made, frames);
}

}  // namespace

grid board_of(const instance& input) {
  if (const auto own_board = rules_of(input.owner()).board) return own_board(input);
  const input::values& all = input.values();
  const input::values& scope = all.cases.empty() ? all : all.cases.front();
  return grid_of(scope.columns[input.owner().shape().board().value()]);
}

prediction prediction_for(const instance& input, const hypothesis& made) {
  recorder nothing;
  return run_rules(input, made, nothing);
}

trace trace_of(const instance& input, const trace_options& options, const hypothesis& made) {
  recorder frames{options};
  run_rules(input, made, frames);
  // A problem may have its own word for a command.
  for (frame& one : frames.trace.frames) {
    if (one.caption.id == "frame.several")
      one.caption.id = "frame+" + std::string(input.owner().topic()) + ".several";
  }
  return std::move(frames.trace);
}

std::optional<prediction> other_prediction(const instance& input) {
  if (rules_of(input.owner()).open_case.empty()) return std::nullopt;
  hypothesis other;
  for (const mistake& known : mistakes_of(input.owner()))
    other.push_back(known.id == rules_of(input.owner()).open_case ? 1 : 0);
  prediction accepted = prediction_for(input, other);
  return accepted == prediction_for(input) ? std::nullopt : std::optional{std::move(accepted)};
}

std::string output_of(const instance& input, const prediction& numbers) {
  if (const std::optional<signature>& called = input.owner().file().function) {
    const bool has_rows = called->result.depth == 2;
    return input::json_list(numbers.numbers,
                            has_rows ? std::optional{numbers.per_line} : std::nullopt) +
           "\n";
  }
  if (numbers.squares.empty()) return lines_text(numbers.numbers, numbers.per_line);
  std::string text;
  std::span rest{numbers.numbers};
  for (const std::size_t side : numbers.squares) {
    text += lines_text(rest.first(side * side), side);
    rest = rest.subspan(side * side);
  }
  return text;
}

instance_ptr input_of(const problem& owner, const grid& board,
                      std::vector<std::vector<std::int64_t>> rest) {
  const input::declaration& declared = owner.shape();
  input::values numbers{std::vector<input::column>(declared.variables.size()), {}};
  const auto set_size = [&](const std::optional<input::expression>& size, std::size_t value) {
    if (!size || !size->last_name()) return;
    // A size such as 2^N is solved for its name.
    std::vector<std::int64_t> names(numbers.columns.size());
    std::int64_t& name = names[*size->last_name()];
    while ((*size)(names) < static_cast<std::int64_t>(value)) ++name;
    numbers.columns[*size->last_name()].items = {name};
  };
  auto next = rest.begin();
  for (std::size_t i = 0; i < numbers.columns.size(); ++i) {
    if (declared.is_single(i) && declared.extent_of(i) != nullptr) continue;
    const input::variable& filled = declared.variables[i];
    input::column& held = numbers.columns[i];
    if (i == declared.board()) {
      held.items = board.cells;
    } else {
      held.items = std::move(*next++);
    }
    const std::size_t cols = i == declared.board() ? board.cols : held.items.size();
    for (std::size_t end = cols; filled.width && end <= held.items.size(); end += cols)
      held.row_ends.push_back(end);
    set_size(filled.width, cols);
    set_size(declared.lines[filled.line].repeats, held.rows());
  }
  return owner.make(std::move(numbers));
}

instance_ptr probe_of(const problem& owner, random_source& random) {
  using input::flavour;
  const gyre::rules& rules = rules_of(owner);
  if (rules.probe != nullptr) return rules.probe(owner, random);
  // Squares are common, as they alone say anything about a program that mixes up N and M.
  const input::recipe wanted{.side = {0, random.pick<std::int64_t>({6, 6, 10})},
                             .commands = {0, random.pick<std::int64_t>({1, 2, 3})},
                             .board = rules.only_moves ? flavour::counting : flavour::uniform,
                             .rest = flavour::small,
                             .square = random.one_in(3)};
  input::values numbers = generate(owner.shape(), wanted, random);
  // Other numbers make a repeated shape a fresh input.
  if (rules.only_moves && !random.one_in(4))
    random.shuffle(numbers.columns[*owner.shape().board()].items);
  return owner.make(std::move(numbers));
}

}  // namespace gyre
