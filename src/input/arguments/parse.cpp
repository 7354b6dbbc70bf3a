#include "input/arguments/parse.hpp"

#include <algorithm>
#include <cctype>

#include "input/arguments/trees.hpp"
#include "input/tokens.hpp"

namespace gyre::input {
namespace {

class argument_parser {
 public:
  argument_parser(const declaration& shape, text_stream& text, const faulty_item* faulty)
      : shape_(shape), text_(text), faulty_(faulty), given_(shape.variables.size()) {
    text_.data_characters.clear();  // A string has quotes here, so a comma outside them is a blank.
  }

  std::vector<given_column> parse() {
    const bool has_calls = shape_.arguments.back().form == argument_form::calls;
    if (has_calls) read_calls(shape_.arguments.back());
    for (std::size_t i = 0; i < shape_.arguments.size() && !has_calls; ++i)
      read_argument(shape_.arguments[i]);
    skip_blank_lines(text_);
    if (text_.peek() != text_stream::end_of_input)
      fail(has_calls ? "arguments.after-calls" : "arguments.trailing",
           {{"count", shape_.arguments.size()}});
    return std::move(given_);
  }

 private:
  [[noreturn]] void fail(const char* id, std::vector<argument> facts = {}) {
    facts.insert(facts.end(), {{"name", now_->name}, {"word", word_at(text_, 0)}});
    if (text_.peek() == text_stream::end_of_input) id = "arguments.ends-early";
    throw input_error(text_.place(),
                      message{is_binary(text_.peek()) ? "input.binary" : id, std::move(facts)});
  }

  [[noreturn]] void fail_short_row(std::size_t found, std::size_t wanted) {
    throw input_error(
        text_.place(),
        message{"arguments.short-row", {{"name", now_->name}, {"found", found}, {"size", wanted}}});
  }

  bool accept(std::string_view signs) {
    skip_blank_lines(text_);
    if (signs.find(static_cast<char>(text_.peek())) == std::string_view::npos) return false;
    text_.advance(1);
    return true;
  }

  void open_list() {
    if (!accept("[{")) fail("arguments.expected-list");
  }

  /// Passes words such as `Input: grid =`.
  void skip_labels() {
    for (skip_titles(text_, true);; skip_blank_lines(text_)) {
      std::size_t length = 0;
      while (length < max_word_bytes &&
             (std::isalpha(text_.peek(length)) != 0 ||
              (length > 0 && (std::isdigit(text_.peek(length)) != 0 || text_.peek(length) == '_'))))
        ++length;
      while (length < max_word_bytes && text_.peek(length) == ' ') ++length;
      if (length == 0 || (text_.peek(length) != '=' && text_.peek(length) != ':')) return;
      text_.advance(length + 1);
    }
  }

  void begin(const written_argument& next) {
    now_ = &next;
    skip_labels();
    for (const argument_field& field : next.fields) {
      for (const std::size_t which : field.variables) given_[which] = {{}, &next, text_.place()};
    }
  }

  /// A number or another bare word; or, if it `may_be_quoted`, what a string holds.
  std::string read_word(bool may_be_quoted) {
    skip_blank_lines(text_);
    const int quote = text_.peek();
    std::string word;
    if (may_be_quoted && accept("\"'")) {
      for (; text_.peek() != quote; text_.advance(1)) {
        if (text_.peek() == '\\') text_.advance(1);
        if (at_line_end(text_) || is_binary(text_.peek())) fail("arguments.open-string");
        if (word.size() == most_given) fail("arguments.too-large", {{"most", most_given}});
        word += static_cast<char>(text_.peek());
      }
      text_.advance(1);
      return word;
    }
    word = word_at(text_, 0);
    word.resize(std::min(word.size(), word.find_first_of("]}")));
    if (word.empty() || word.find_first_of("[{") == 0) fail("arguments.expected-item");
    text_.advance(word.size());
    return word;
  }

  /// Adds the items that `word` spells. It ended `width` characters before the cursor.
  void add_items(std::size_t which, std::string_view word, std::size_t width) {
    std::vector<std::int64_t>& items = given_[which].items;
    if (items.size() >= most_given) fail("arguments.too-large", {{"most", most_given}});
    std::optional<message> wrong;
    const variable& held = shape_.variables[which];
    if (now_->form == argument_form::booleans) {
      items.push_back(word == "true" || word == "True" ? 1 : 0);
      if (items.back() == 0 && word != "false" && word != "False")
        wrong = message{"arguments.expected-boolean", {{"name", now_->name}, {"word", word}}};
    } else if (held.symbols.empty() && held.spelling.is_plain()) {
      const std::optional<std::int64_t> number = parse_integer(word);
      items.push_back(number.value_or(0));
      if (!number) wrong = why_not_integer(word);
    } else if (word.empty() && !held.is_string) {
      wrong = message{"arguments.short-string", {{"name", now_->name}, {"word", held.name}}};
    } else {
      // LeetCode shows five decimals, whatever the number needs.
      while (held.spelling.decimals > 0 && word.ends_with('0') &&
             word.find('.') < word.size() - std::min(word.size(), held.spelling.decimals + 1))
        word.remove_suffix(1);
      wrong = read_items(held, word, items);
    }
    if (wrong) wrong = in_argument(shape_, *now_, which, *wrong);
    // A tree's items are kept in another order.
    if (faulty_ != nullptr && faulty_->variable == which &&
        (now_->depths ? items.back() == faulty_->value : items.size() > faulty_->index)) {
      wrong = faulty_->reason;
      if (held.is_string && !now_->depths) width -= word.size() - (items.size() - faulty_->index);
    }
    if (!wrong) return;
    input_place place = text_.place();
    const std::size_t back = std::min({width, place.before.size(), place.column - 1});
    place.column -= back;
    place.after.insert(0, place.before.substr(place.before.size() - back));
    place.before.resize(place.before.size() - back);
    throw input_error(std::move(place), *wrong);
  }

  [[nodiscard]] bool is_in_row(std::size_t which) const {
    const variable& held = shape_.variables[which];
    return held.kinds.empty() || held.is_in(given_[now_->first()].items[row_]);
  }

  /// One value, which for a joined field is cut up as a line of text would be.
  void read_value(const argument_field& field) {
    const std::string word = read_word(field.is_quoted);
    const std::size_t quote = field.is_quoted ? 1 : 0;
    std::string_view rest = word;
    for (auto which = field.variables.begin(); which != field.variables.end(); ++which) {
      if (!is_in_row(*which)) continue;
      const variable& held = shape_.variables[*which];
      const bool is_spread = held.width && !held.is_string && !field.is_list;
      const std::string between = is_spread ? " " : held.spelling.glue.value_or(" ");
      const bool is_last = field.variables.size() == 1 && !is_spread;
      for (bool is_due = !is_spread || !rest.empty(); is_due; is_due = is_spread && !rest.empty()) {
        const bool takes_rest =
            is_last || (which + 1 == field.variables.end() && held.has_spaces());
        const std::string_view piece =
            takes_rest ? rest : held.spelling.piece_of(rest.substr(0, rest.find(' ')));
        if (held.is_string && (!held.width || field.is_list) && piece.size() != 1)
          fail_length(piece.size());
        add_items(*which, piece, rest.size() + quote);
        rest.remove_prefix(piece.size());
        if (rest.starts_with(between)) rest.remove_prefix(between.size());
      }
    }
    if (!rest.empty())
      throw input_error(text_.place(),
                        message{"arguments.long-string", {{"name", now_->name}, {"word", rest}}});
  }

  [[noreturn]] void fail_length(std::size_t found) {
    throw input_error(
        text_.place(),
        message{"input.wrong-length", {{"name", now_->name}, {"found", found}, {"size", 1}}});
  }

  /// Reads to the end of the list, in which `count` items have come so far.
  void read_rest(const argument_field& field, std::size_t count) {
    const std::size_t which = field.variables.front();
    const variable& held = shape_.variables[which];
    const std::optional<std::size_t> size = held.width->last_name();
    const bool is_table = row_ > 0 && held.kinds.empty() && (!size || shape_.is_single(*size));
    const std::size_t wanted = is_table ? count + given_[which].row_ends.front() : 0;
    for (; !accept("]}"); ++count) {
      if (is_table && count == wanted) fail("arguments.long-row", {{"size", count}});
      read_value(field);
    }
    if (count < wanted) fail_short_row(count, wanted);
  }

  void read_list(std::span<const argument_field> fields) {
    const auto is_there = [&](const argument_field& field) {
      return given_[now_->first()].items.size() <= row_ || is_in_row(field.variables.front());
    };
    open_list();
    std::size_t count = 0;
    for (const argument_field& field : fields) {
      if (!is_there(field)) continue;
      if (field.is_list && now_->form != argument_form::calls) return read_rest(field, count);
      if (accept("]}"))
        fail_short_row(count, std::size_t(std::count_if(fields.begin(), fields.end(), is_there)));
      if (field.is_list) open_list();
      field.is_list ? read_rest(field, 0) : read_value(field);
      ++count;
    }
    if (!accept("]}")) fail("arguments.long-row", {{"size", count}});
  }

  /// A variable that the row lacks gets a 0, or an empty array.
  void end_row() {
    ++row_;
    for (const argument_field& field : now_->fields) {
      for (const std::size_t which : field.variables) {
        column& filled = given_[which];
        if (shape_.variables[which].width) {
          filled.row_ends.push_back(filled.items.size());
        } else if (filled.items.size() < row_) {
          filled.items.push_back(0);
        }
      }
    }
  }

  void read_tree(const written_argument& next) {
    given_column& held = given_[next.first()];
    given_column& depths = given_[next.depths.value()] = held;
    level_list levels;
    for (open_list(); !accept("]}"); held.items.clear()) {
      const std::string word = read_word(false);
      if (levels.size() == most_given) fail("arguments.too-large", {{"most", most_given}});
      if (word != "null" && word != "None") add_items(next.first(), word, word.size());
      levels.push_back(held.items.empty() ? std::nullopt : std::optional{held.items[0]});
    }
    if (!from_levels(levels, held.items, depths.items))
      throw input_error(held.place, message{"arguments.no-parent", {{"name", next.name}}});
    held.row_ends = depths.row_ends = {held.items.size()};
  }

  void read_argument(const written_argument& next) {
    begin(next);
    if (next.depths) return read_tree(next);
    const bool is_repeated = shape_.lines[shape_.variables[next.first()].line].repeats.has_value();
    if (is_repeated) open_list();
    for (row_ = 0; is_repeated ? !accept("]}") : row_ == 0; end_row()) {
      if (row_ == most_given) fail("arguments.too-large", {{"most", most_given}});
      next.has_lists() ? read_list(next.fields) : read_value(next.fields.front());
    }
  }

  /// The names of the class and of the methods, and then the arguments of each.
  void read_calls(const written_argument& calls) {
    begin(calls);
    open_list();
    if (read_word(true) != calls.name)
      throw input_error(given_[calls.first()].place,
                        message{"arguments.class-first", {{"name", calls.name}}});
    while (!accept("]}")) read_value(calls.fields.front());
    const std::size_t count = given_[calls.first()].items.size();
    open_list();
    open_list();
    for (std::size_t i = 0; i + 1 < shape_.arguments.size(); ++i)
      read_argument(shape_.arguments[i]);
    now_ = &calls;
    if (!accept("]}")) fail("arguments.long-row", {{"size", shape_.arguments.size() - 1}});
    for (row_ = 0; row_ < count; end_row()) read_list(std::span{calls.fields}.subspan(1));
    if (!accept("]}")) fail("arguments.after-calls");
  }

  static constexpr std::size_t most_given = 20'000'000;

  const declaration& shape_;
  text_stream& text_;
  const faulty_item* faulty_;
  std::vector<given_column> given_;
  const written_argument* now_ = nullptr;
  std::size_t row_ = 0;
};

}  // namespace

std::vector<given_column> parse_arguments(const declaration& shape, text_stream& text,
                                          const faulty_item* faulty) {
  return argument_parser{shape, text, faulty}.parse();
}

message in_argument(const declaration& shape, const written_argument& given, std::size_t which,
                    message reason) {
  const std::string& inner = shape.variables[which].name;
  const bool is_named = !reason.arguments.empty() && reason.arguments[0].name == "name";
  if (inner == given.name || (is_named && reason.arguments[0].text == given.name)) return reason;
  if (!is_named || reason.arguments[0].text != inner || given.fields.size() > 1 ||
      given.fields[0].variables != std::vector{which})
    return message{"arguments.within", {{"name", given.name}, {"reason", reason}}};
  reason.arguments[0].text = given.name;
  return reason;
}

}  // namespace gyre::input
