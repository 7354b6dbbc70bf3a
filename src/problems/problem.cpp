#include "problems/problem.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "resources/resources.hpp"
#include "text/text.hpp"

namespace gyre {
namespace {

constexpr rules no_rules{.topic = "own", .run = nullptr};

}  // namespace

problem::problem(std::string name, format::problem_file declared, std::unique_ptr<oracle> answers)
    : id_(std::move(name)),
      rules_(no_rules),
      own_(std::move(answers)),
      file_(std::move(declared)) {}

const format::problem_file& problem::file() const {
  if (own_) return file_;
  std::call_once(parsed_, [&] {
    file_ = format::parse_problem_file(
        resource_named(fmt::format("src/problems/{}/{}.toml", folder(), id_)));
  });
  return file_;
}

bool problem::is_unconfirmed(std::string_view limit) const {
  return std::count(file().unconfirmed.begin(), file().unconfirmed.end(), limit) > 0;
}

problem_info problem::info() const {
  const format::problem_file& declared = file();
  std::vector<std::string_view> confirmed;
  std::vector<std::string_view> assumed;
  for (const std::string& limit : declared.limits)
    (is_unconfirmed(limit) ? assumed : confirmed).push_back(limit);
  message limits{assumed.empty() ? "common.verbatim" : "limits.partly-unconfirmed",
                 {{"text", fmt::format("{}", fmt::join(confirmed, "; "))},
                  {"limits", fmt::format("{}", fmt::join(assumed, "; "))}}};
  if (rules_.constraint != nullptr)
    limits = message{std::string(rules_.topic) + ".limits", {{"others", limits}}};
  return {id_,
          alias_,
          known_as_,
          rules_.topic,
          message{"common.bilingual", {{"en", declared.title}, {"ko", declared.korean_title}}},
          limits,
          declared.seconds,
          declared.megabytes};
}

std::array<std::string, 3> problem::folded_titles() const {
  return {folded(known_as_), folded(file().title), folded(file().korean_title)};
}

instance_ptr problem::make(format::values numbers) const {
  if (rules_.constraint != nullptr) {
    format::column& held = numbers.columns[*shape().board()];
    grid board = grid_of(held);
    rules_.constraint->impose(board);
    held.items = std::move(board.cells);
  }
  return std::make_shared<const instance>(*this, std::move(numbers));
}

instance_ptr problem::parse(input_reader& input) const {
  auto read = std::make_shared<const instance>(*this, input.read(shape()));
  if (const auto broken =
          rules_.constraint ? rules_.constraint->check(read->board()) : std::nullopt)
    throw failure(broken->reason);
  return read;
}

instance_ptr problem::make(const grid& board, std::vector<std::vector<std::int64_t>> rest) const {
  const format::declaration& declared = shape();
  format::values numbers{std::vector<format::column>(declared.variables.size()), {}};
  const auto set_size = [&](const std::optional<format::expression>& size, std::size_t value) {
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
    const format::variable& filled = declared.variables[i];
    format::column& held = numbers.columns[i];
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
  return make(std::move(numbers));
}

void problem::solve(input_reader& input, const byte_sink& output) const {
  if (rules_.solve != nullptr) return rules_.solve(*this, input, output);
  output(parse(input)->answer());
}

std::vector<instance_ptr> problem::samples() const {
  std::vector<instance_ptr> inputs;
  for (const std::string& text : file().samples) inputs.push_back(parse_text(*this, text));
  if (inputs.empty()) {
    const family least = families().front();
    inputs.push_back(least.generate(1, is_declared() ? least.count / 2 : 0));
  }
  return inputs;
}

std::vector<violation> validate_text(const problem& owner, std::string_view text) {
  if (!owner.is_declared()) return {};
  std::vector<violation> broken = violations_in(owner.shape(), text);
  if (!broken.empty() || owner.rules().constraint == nullptr) return broken;
  input_reader reader{source_of(text)};
  const grid board = instance{owner, reader.read(owner.shape())}.board();
  if (const auto breach = owner.rules().constraint->check(board)) {
    const std::size_t line = owner.shape().variables[*owner.shape().board()].line + breach->row;
    const auto offset = static_cast<std::size_t>(lines_of(text)[line].data() - text.data());
    broken.push_back({place_in(text, offset), breach->reason});
  }
  return broken;
}

instance_ptr parse_text(const problem& owner, std::string_view text) {
  if (!owner.is_declared()) return std::make_shared<const instance>(owner, std::string(text));
  input_reader reader{source_of(text)};
  return owner.parse(reader);
}

}  // namespace gyre
