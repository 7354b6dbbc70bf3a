// Works out the sizes that a function's arguments leave unsaid, and holds them to the limits.
#include <algorithm>
#include <numeric>

#include "base/text.hpp"
#include "input/arguments/arguments.hpp"
#include "input/arguments/parse.hpp"
#include "input/walker.hpp"

namespace gyre::input {
namespace {

class argument_reader final : walker {
 public:
  argument_reader(const declaration& declared, text_stream& text)
      : walker(declared), given_(parse_arguments(declared, text)) {}

  values read() {
    for (const written_argument& next : shape.arguments) {
      const given_column& held = given_[next.first()];
      if (next.form == argument_form::search_tree && !outside_limits &&
          std::adjacent_find(held.items.begin(), held.items.end(), std::greater_equal{}) !=
              held.items.end())
        outside_limits.emplace(held.place,
                               message{"arguments.not-search-tree", {{"name", next.name}}});
    }
    values input = walk();
    for (const written_argument& next : shape.arguments)
      require_size(next.first(), given_[next.first()].rows(), input.columns[next.first()].rows());
    return input;
  }

  std::optional<input_error> outside_limits;
  std::optional<faulty_item> faulty;  ///< if that is the fault of one item

 private:
  void require_size(std::size_t which, std::size_t found, std::size_t wanted) const {
    if (found == wanted) return;
    const variable& sized = shape.variables[which];
    const std::optional<expression>& rows = shape.lines[sized.line].repeats;
    const bool is_square = rows && sized.width && rows->text == sized.width->text &&
                           !given_[which].row_ends.empty() &&
                           given_[which].rows() != given_[which].row(0).size();
    throw input_error(
        given_[which].place,
        message{is_square ? "arguments.not-square" : "arguments.other-size",
                {{"name", given_[which].in->name}, {"found", found}, {"size", wanted}}});
  }

  /// The least value of the variable `which` that makes `size` at least `seen`.
  std::int64_t solved(const expression& size, std::size_t which, std::int64_t seen) {
    if (size.is_name(which)) return seen;
    range left{0, INT64_MAX};
    while (left.least < left.most) {
      now[which] = std::midpoint(left.least, left.most);
      left = size(now) >= seen ? range{left.least, now[which]} : range{now[which] + 1, left.most};
    }
    return left.least;
  }

  /// The first list that has the size tells it. One that only bounds others is as small as it can
  /// be.
  std::int64_t unsaid(std::size_t which) {
    std::int64_t least = range_of(shape.variables[which].judged).least;
    for (std::size_t other = which + 1; other < given_.size(); ++other) {
      const variable& sized = shape.variables[other];
      const given_column& held = given_[other];
      const auto is_told_by = [&](const std::optional<expression>& size) {
        return held.in != nullptr && size && size->last_name() == which;
      };
      if (held.in != nullptr) latest_ = &held;
      if (const auto& rows = shape.lines[sized.line].repeats; is_told_by(rows))
        return solved(*rows, which, std::int64_t(held.rows()));
      std::size_t row = shape.is_single(which) ? 0 : row_;
      while (shape.is_single(which) && row + 1 < held.rows() && held.row(row).empty()) ++row;
      if (is_told_by(sized.width) && row < held.rows() &&
          (sized.kinds.empty() || !shape.is_single(which) || !held.row(row).empty()))
        return solved(*sized.width, which, std::ssize(held.row(row)));
      for (const constraints* rules : {&sized.judged, &sized.implied}) {
        for (const expression& bound : rules->most) {
          if (is_told_by(bound) && shape.is_single(which) && !held.items.empty())
            least = std::max(
                least,
                solved(bound, which, *std::max_element(held.items.begin(), held.items.end())));
        }
      }
    }
    return least;
  }

  bool begin_line(const line& next, std::int64_t row, std::int64_t rows) override {
    row_ = static_cast<std::size_t>(row);
    for (const std::size_t which : next.variables) {
      if (given_[which].in != nullptr && row == 0)
        require_size(which, given_[which].rows(), static_cast<std::size_t>(rows));
    }
    return true;
  }

  bool end_line() override {
    if (const std::optional<message> wrong = repeated_row()) note(*wrong, taken_.variable, true);
    return true;
  }

  void broken(const message& rule, std::size_t last, const expression* /*size*/) override {
    if (given_[last].in != nullptr) latest_ = &given_[last];
    note(rule, last, false);
  }

  void note(const message& rule, std::size_t which, bool is_at_item) {
    if (outside_limits) return;
    outside_limits.emplace(latest_->place, in_argument(shape, *latest_->in, which, rule));
    taken_.reason = outside_limits->reason();
    if (is_at_item) faulty = taken_;
  }

  void take(std::size_t which, std::int64_t count, std::vector<std::int64_t>& items) override {
    const variable& wanted = shape.variables[which];
    const given_column& held = given_[which];
    const std::int64_t size = held.in == nullptr ? unsaid(which) : 0;
    const std::span<const std::int64_t> row =
        held.in == nullptr ? std::span{&size, 1} : held.row(row_);
    if (held.in != nullptr) latest_ = &held;
    require_size(which, row.size(), static_cast<std::size_t>(count));
    for (const std::int64_t item : row) {
      taken_.variable = which;
      taken_.index = items.size();
      taken_.value = items.emplace_back(item);
      if (auto wrong = breach(which, wanted.solvable, item, "input.out-of-range"))
        throw input_error(latest_->place, in_argument(shape, *latest_->in, which, *wrong));
      if (auto wrong = outside_limits ? std::nullopt
                                      : breach(which, wanted.judged, item, "input.out-of-range"))
        note(*wrong, which, true);
      settle(which, item);
    }
  }

  std::vector<given_column> given_;
  const given_column* latest_ = &given_[shape.arguments.front().first()];
  faulty_item taken_;
  std::size_t row_ = 0;
};

}  // namespace

values read_arguments(const declaration& shape, text_stream& text, std::vector<message>& notes) {
  argument_reader reader{shape, text};
  values input = reader.read();
  if (reader.outside_limits)
    notes.push_back(message{"input.outside-limits", {{"reason", reader.outside_limits->reason()}}});
  return input;
}

std::vector<violation> argument_violations(const declaration& shape, std::string_view text) {
  std::string plain;
  try {
    text_stream stream{source_of(text)};
    argument_reader reader{shape, stream};
    plain = arguments_text(shape, reader.read());
    // Places are not kept for every item, so the text is read again to find this one's.
    if (text_stream again{source_of(text)}; reader.faulty)
      parse_arguments(shape, again, &*reader.faulty);
    if (const auto& error = reader.outside_limits) return {{error->place(), error->reason()}};
  } catch (const input_error& error) {
    return {{error.place(), error.reason()}};
  }
  std::string_view rest = plain;
  std::size_t at = 0;
  for (; at < text.size(); ++at) {
    // A decimal may have fewer zeros at its end, or more.
    if (text[at] == '0' && !rest.starts_with('0')) continue;
    if (std::string_view{",]\r\n"}.find(text[at]) != std::string_view::npos)
      rest.remove_prefix(std::min(rest.find_first_not_of(".0"), rest.size()));
    if (rest.starts_with(text[at])) {
      rest.remove_prefix(1);
    } else if (std::string_view{" \t\r"}.find(text[at]) == std::string_view::npos) {
      break;
    }
  }
  if (at == text.size()) return {};
  return {{place_in(text, at), message{"arguments.not-json"}}};
}

}  // namespace gyre::input
