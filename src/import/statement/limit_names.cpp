#include "import/statement/limit_names.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>

#include "base/replaced.hpp"
#include "base/text.hpp"
#include "import/statement/stated_limits.hpp"
#include "input/tokens.hpp"

namespace gyre::importing {
namespace {

/// Of the word, the quotation or the one other character that starts at `at`.
std::size_t end_of_piece(std::string_view text, std::size_t at) {
  if (text[at] == '\'') return std::min(text.find('\'', at + 1), text.size() - 1) + 1;
  std::size_t end = at;
  while (end < text.size() &&
         (std::isalnum(static_cast<unsigned char>(text[end])) != 0 || text[end] == '_'))
    ++end;
  return std::max(end, at + 1);
}

/// Takes what stands in the bracket that `text` starts with.
std::string take_bracket(std::string_view& text) {
  std::size_t end = 0;
  for (std::size_t depth = 1; depth > 0 && ++end < text.size();) {
    if (text[end] == '(' || text[end] == '[') ++depth;
    if (text[end] == ')' || text[end] == ']') --depth;
  }
  std::string inside{text.substr(1, end - 1)};
  text.remove_prefix(std::min(end + 1, text.size()));
  return inside;
}

std::vector<std::string> take_subscripts(std::string_view& text) {
  std::vector<std::string> subscripts;
  while (text.starts_with('[')) subscripts.push_back(take_bracket(text));
  return subscripts;
}

/// `pieces` are symbols, and ranges such as a-z.
std::string alphabet_of(const std::vector<std::string>& pieces) {
  std::string alphabet;
  const char* hyphen = "";  // At the end, it is not taken for a range.
  for (const std::string& piece : pieces) {
    if (mentions(piece, "2d")) hyphen = "-";
    if (alphabet.find(decoded_symbols(piece)) == std::string::npos)
      alphabet += decoded_symbols(replaced(piece, "%2d", ""));
  }
  const char quote = alphabet.find('\'') == std::string::npos ? '\'' : '"';
  return quote + alphabet + hyphen + quote;
}

bool is_relation(std::string_view text) {
  return text == "<" || text == "<=" || text == ">" || text == ">=" || text == "==" || text == "!=";
}

}  // namespace

std::string decoded_symbols(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool is_code = text[at] == '%' && at + 2 < text.size() && text[at + 1] != ' ';
    plain += is_code
                 ? static_cast<char>(std::stoi(std::string(text.substr(at + 1, 2)), nullptr, 16))
                 : text[at];
    at += is_code ? 2 : 0;
  }
  return plain;
}

std::vector<std::string> chain_parts(const std::string& limit) {
  std::vector<std::string> parts(1);
  for (const std::string& piece : outer_parts(limit, " ")) {
    if (is_relation(piece)) {
      parts.insert(parts.end(), {piece, ""});
    } else if (!piece.empty()) {
      parts.back() += (parts.back().empty() ? "" : " ") + piece;
    }
  }
  return parts;
}

bool mentions(std::string_view text, std::string_view name) {
  for (std::size_t at = 0; at < text.size(); at = end_of_piece(text, at)) {
    if (text.substr(at, end_of_piece(text, at) - at) == name) return true;
  }
  return false;
}

struct named_layout::reference {
  const field* to;
  std::vector<std::string> subscripts;
};

const field* named_layout::find(std::string_view name) const {
  const auto found =
      std::find_if(fields.begin(), fields.end(), [&](auto& one) { return one.name == name; });
  return found == fields.end() ? nullptr : &*found;
}

std::vector<named_layout::reference> named_layout::referred(
    const std::string& name, std::vector<std::string> subscripts) const {
  if (const field* const own = subscripts.size() == 1 ? find(name + "_" + subscripts[0]) : nullptr)
    return {{own, {}}};
  if (const field* const own = find(name)) return {{own, subscripts}};
  std::vector<reference> members;
  for (const field& one : fields) {
    if (one.group != name) continue;
    // A column takes the subscript of its row, and a single number takes none.
    const std::size_t depth = std::min(subscripts.size(), one.is_repeated ? 1 : one.sizes.size());
    members.push_back({&one, {subscripts.begin(), subscripts.begin() + std::ptrdiff_t(depth)}});
  }
  if (members.empty()) throw unknown_name{name};
  const auto column = subscripts.size() == 2 ? parse_integer(subscripts[1]) : std::nullopt;
  if (column && *column >= 0 && *column < std::ssize(members))
    return {members[std::size_t(*column)]};
  return members;
}

std::vector<named_layout::reference> named_layout::listed(std::string_view stated) const {
  std::vector<reference> all;
  for (const std::string& one : outer_parts(replaced(std::string(stated), "&", ","), ",")) {
    const std::string name = one.substr(0, one.find('['));
    std::string_view rest = std::string_view{one}.substr(name.size());
    for (reference& member : referred(name, take_subscripts(rest)))
      all.push_back(std::move(member));
    if (!rest.empty()) throw unknown_name{one};
  }
  return all;
}

std::vector<std::string> named_layout::lengths(std::string_view stated) const {
  const std::vector<reference> lists = listed(stated);
  const reference& first = lists.front();
  if (first.to->is_repeated && first.to->sizes.size() == 1 && first.subscripts.size() == 1)
    return {std::to_string(lists.size())};  // of a row of columns
  std::vector<std::string> sizes;
  for (const auto& [list, subscripts] : lists) {
    if (list->sizes.empty()) throw unknown_name{list->name};
    // In lines of text, nobody speaks of the length of a list of words.
    const bool is_of_word = arguments.empty() && list->holds == field::sort::string;
    const std::string& size =
        list->sizes[std::min(is_of_word ? SIZE_MAX : subscripts.size(), list->sizes.size() - 1)];
    sizes.push_back(size.find(' ') == std::string::npos ? size : '(' + size + ')');
  }
  sizes.erase(std::unique(sizes.begin(), sizes.end()), sizes.end());
  return sizes;
}

std::string named_layout::written(const reference& one, bool keeps_subscripts) const {
  std::vector<std::string> subscripts = one.subscripts;
  const std::size_t depth = one.to->sizes.size();
  const bool is_end =
      !subscripts.empty() && (subscripts.back() == "first" || subscripts.back() == "last");
  if (is_end && depth == 0) throw unknown_name{one.to->name};
  if (is_end) {
    subscripts.assign(depth, "i");
    subscripts.back() = one.subscripts.back();
  }
  // A name in a query has a subscript in the statement, and none here.
  if (depth == 0 && subscripts.size() == 1 && subscripts[0].size() == 1) subscripts.clear();
  std::string text;
  bool is_any_item = true;
  for (std::size_t place = 0; place < subscripts.size(); ++place) {
    const std::string& given = subscripts[place];
    const std::string usual = place == 0 ? "i" : "j";
    const bool is_letter = given.size() == 1 &&
                           std::isdigit(static_cast<unsigned char>(given[0])) == 0 &&
                           (find(given) == nullptr || given == "i" || given == "j");
    std::string index = is_letter          ? usual
                        : given == "first" ? "1"
                        : given == "last"  ? one.to->sizes.back()
                                           : given;
    if (is_letter && subscripts.size() == 2 && (subscripts[0] == "j" || subscripts[1] == "i"))
      index = given;
    if (!is_letter && !is_end && !mentions(given, "i") && !mentions(given, "j")) {
      const std::int64_t shift = 1 - one.to->first_index;
      const std::optional<std::int64_t> number =
          given.size() < 9 ? parse_integer(given) : std::nullopt;
      index = number ? std::to_string(*number + shift)
                     : side(given) + (shift == 0 ? "" : fmt::format(" + {}", shift));
    }
    is_any_item &= index == usual;
    text += '[' + index + ']';
  }
  return one.to->name + (is_any_item && !keeps_subscripts ? "" : text);
}

std::string named_layout::resolved(std::string_view stated, bool keeps_subscripts) const {
  std::string text;
  while (!stated.empty()) {
    const std::string piece{stated.substr(0, end_of_piece(stated, 0))};
    stated.remove_prefix(piece.size());
    const bool is_call = stated.starts_with('(');
    std::vector<std::string> values;
    if (is_call && (piece == "len" || piece == "abs")) {
      const std::string inside = take_bracket(stated);
      const std::string name = inside.substr(0, inside.find('['));
      const bool is_text = find(name) != nullptr && find(name)->holds == field::sort::string;
      values = piece == "len" || is_text
                   ? lengths(inside)
                   : std::vector{"abs(" + resolved(inside, keeps_subscripts) + ")"};
    } else if (std::isalpha(static_cast<unsigned char>(piece[0])) == 0 || is_call ||
               piece == "or" || piece == "and" || (piece == "in" || piece == "not") ||
               ((piece == "i" || piece == "j" || piece == "kind") && find(piece) == nullptr)) {
      values = {piece == "&" ? "," : piece[0] == '\'' ? decoded_symbols(piece) : piece};
    } else if (const auto known = fixed_.find(piece); known != fixed_.end()) {
      values = {known->second};
    } else {
      for (const reference& one : referred(piece, take_subscripts(stated)))
        values.push_back(written(one, keeps_subscripts));
    }
    text += fmt::format("{}", fmt::join(values, ", "));
  }
  return text;
}

std::string named_layout::side(std::string_view stated) const { return resolved(stated, false); }

std::vector<std::string> named_layout::memberships(std::string_view members,
                                                   std::string_view set) const {
  std::vector<std::string> pieces = outer_parts(replaced(std::string(set), "'", ""), ",");
  std::string_view inside = members.substr(members.starts_with("len(") ? 3 : 0);
  std::vector<std::string> made;
  for (const reference& one :
       listed(members.starts_with("len(") ? take_bracket(inside) : members)) {
    const bool is_text = one.to->holds == field::sort::string;
    const bool are_numbers =
        std::all_of(pieces.begin(), pieces.end(), [](auto& piece) { return parse_integer(piece); });
    const bool has_range = std::any_of(pieces.begin(), pieces.end(), [](auto& piece) {
      return piece.find('-', 1) != std::string::npos;
    });
    // Of one item among others, the set says nothing that `in` could.
    if (written(one, false) != one.to->name) throw unknown_name{one.to->name};
    made.push_back(one.to->name + " in " +
                   (is_text || has_range ? alphabet_of(pieces)
                    : are_numbers
                        ? fmt::format("{{{}}}", fmt::join(pieces, ", "))
                        : decoded_symbols(fmt::format("{{'{}'}}", fmt::join(pieces, "', '")))));
  }
  return made;
}

/// Of rows, or single numbers, it is one limit. Several lists must not share an item either.
std::vector<std::string> named_layout::distinctions(std::string_view stated) const {
  const std::vector<reference> all = listed(stated);
  if (all.size() == 1 && all[0].to->is_single() && all[0].to->sizes.empty())
    throw unknown_name{all[0].to->name};
  const bool is_row = outer_parts(stated, ",").size() == 1;
  std::vector<std::string> names;
  std::vector<std::string> made;
  for (const auto& [list, subscripts] : all) {
    const bool names_row =
        subscripts.size() == 2 && subscripts[1] == "*" && list->sizes.size() == 2;
    for (const std::string& earlier : names) made.push_back(list->name + " not in " + earlier);
    names.push_back(list->name + (names_row ? "[i]" : ""));
    made.push_back("distinct(" + names.back() + ")");
  }
  return is_row || all.front().to->sizes.empty()
             ? std::vector{fmt::format("distinct({})", fmt::join(names, ", "))}
             : made;
}

std::vector<std::string> named_layout::comparisons(const std::string& stated,
                                                   bool keeps_subscripts) const {
  const std::vector<std::string> given = chain_parts(stated);
  if (given.size() == 3 && given[1] == "!=" && given[0].ends_with("[i]") &&
      given[2].ends_with("[j]")) {
    if (side(given[0]) == side(given[2])) return distinctions(given[0]);
    return {side(given[0]) + " not in " + side(given[2])};
  }
  // Otherwise A[i] < B[j] would be taken for A[i] < B[i].
  if (stated.find(',') == std::string::npos && stated.find("[i]") != std::string::npos &&
      replaced(stated, "][j]", "").find("[j]") != std::string::npos &&
      stated.find("[j][i]") == std::string::npos)
    throw unknown_name{"j"};
  std::vector<std::string> made;
  std::vector<std::string> parts;
  for (std::size_t at = 0; at < given.size(); at += 2) {
    std::string one = resolved(given[at], keeps_subscripts);
    if (const std::int64_t first =
            given[at] == "i" && at > 0 ? listed(given[at - 2])[0].to->first_index : 1;
        first != 1)
      one = fmt::format("i {} {}", first < 1 ? '-' : '+', std::abs(first - 1));
    if (at > 0 && trimmed(one, "()") == trimmed(parts.back(), "()") && given[at - 1] == "==")
      continue;
    if (at > 0) parts.push_back(given[at - 1]);
    parts.push_back(one);
    // A bound on abs(x) is a pair of bounds on x.
    const std::string bare = replaced(replaced(one, "abs(", ""), ")", "");
    if (!one.starts_with("abs(") || at + 3 != given.size() || !given[at + 1].starts_with('<') ||
        bare.find_first_of("+-*") != std::string::npos)
      continue;
    const std::string most = side(given[at + 2]);
    made.push_back(fmt::format("-{0} {1} {2} {1} {3}",
                               most.find(' ') == std::string::npos ? most : '(' + most + ')',
                               given[at + 1], bare, most));
    if (at == 0 || parts[0] == "0") return made;
  }
  if (parts.size() > 1) made.push_back(fmt::format("{}", fmt::join(parts, " ")));
  return made;
}

std::vector<std::string> named_layout::limits(const std::string& stated,
                                              bool keeps_subscripts) const {
  if (const std::size_t brace = stated.find(" {"); brace != std::string::npos)
    return memberships(stated.substr(0, brace - 3),
                       stated.substr(brace + 2, stated.size() - brace - 3));
  std::string_view rest =
      std::string_view{stated}.substr(std::min(stated.find('('), stated.size()));
  if (stated.starts_with("distinct(")) return distinctions(take_bracket(rest));
  if (stated.starts_with("same("))
    return comparisons(
        fmt::format("{}", fmt::join(outer_parts(side(take_bracket(rest)), ","), " == ")), false);
  // What S_i contains is counted in each string, and not in all of them together.
  if (stated.starts_with("count(") && stated.find('\'') != std::string::npos) {
    for (const reference& one : listed(outer_parts(std::string(take_bracket(rest)), ",").front()))
      keeps_subscripts |= one.subscripts.size() == 1 && one.to->sizes.size() == 2;
  }
  const bool is_chain = chain_parts(stated).size() > 1 && !mentions(stated, "or");
  if (is_chain) return comparisons(stated, keeps_subscripts);
  const bool says_something =
      stated.find('(') != std::string::npos || mentions(stated, "or") || mentions(stated, "in");
  return says_something ? std::vector{resolved(stated, keeps_subscripts)}
                        : std::vector<std::string>{};
}

void named_layout::substitute(const std::string& name, const std::string& value, bool is_removed) {
  const auto change = [&](std::string& text, bool is_layout = false) {
    std::string changed;
    for (std::size_t at = 0, depth = 0; at < text.size(); at = end_of_piece(text, at)) {
      const std::string piece = text.substr(at, end_of_piece(text, at) - at);
      depth += std::size_t(piece == "[") - std::size_t(piece == "]");
      if (piece == name && is_removed && changed.ends_with('?')) changed.pop_back();
      changed += piece != name ? piece : is_removed && is_layout && depth == 0 ? "" : value;
    }
    text = changed;
  };
  change(input, true);
  for (std::string& argument : arguments) change(argument);
  for (auto& [gone, meaning] : fixed_) change(meaning);
  for (field& one : fields) {
    change(one.name);
    for (std::string& size : one.sizes) change(size);
  }
}

void named_layout::rename(const std::string& old_name, const std::string& name) {
  substitute(std::string(old_name), name, false);
  fields[std::size_t(find(name) - fields.data())].is_named = true;
}

void named_layout::fix_size(const std::string& name, const std::string& value) {
  std::erase_if(fields, [&](const field& one) { return one.name == name; });
  substitute(name, value, true);
  fixed_[name] = value.find(' ') == std::string::npos ? value : '(' + value + ')';
  std::string tidy;
  for (const std::string_view line : lines_of(input)) {
    if (!trimmed(line).empty()) tidy += replaced(std::string(trimmed(line)), "  ", " ") + '\n';
  }
  input = tidy;
}

}  // namespace gyre::importing
