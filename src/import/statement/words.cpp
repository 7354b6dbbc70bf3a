#include "import/statement/words.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

#include "base/replaced.hpp"
#include "base/text.hpp"
#include "import/statement/wordings.hpp"
#include "input/tokens.hpp"

namespace gyre::importing {
namespace {

bool is_digit_at(std::string_view text, std::size_t at) {
  return at < text.size() && std::isdigit(static_cast<unsigned char>(text[at])) != 0;
}

bool is_letter_at(std::string_view text, std::size_t at) {
  return at < text.size() && std::isalpha(static_cast<unsigned char>(text[at])) != 0;
}

std::size_t end_of_letters(std::string_view text, std::size_t at, bool takes_underscores = false) {
  while (is_letter_at(text, at) || is_digit_at(text, at) ||
         (takes_underscores && text.substr(at).starts_with('_')))
    ++at;
  return at;
}

/// Takes in decimals, and the groups of 1,000,000 and 200 000.
std::size_t end_of_number(std::string_view text, std::size_t at) {
  for (; at < text.size(); ++at) {
    const bool is_group = is_digit_at(text, at + 1) && is_digit_at(text, at + 2) &&
                          is_digit_at(text, at + 3) && !is_digit_at(text, at + 4);
    if (!is_digit_at(text, at) && !(text[at] == '.' && is_digit_at(text, at + 1)) &&
        !(is_group && (text[at] == ',' || text.substr(at).starts_with(" 000"))))
      break;
  }
  return at;
}

/// The length of the base, if the number is what is left of 10^2 to 10^18, or of 2^30 to 2^32.
std::size_t base_of_lost_power(const std::string& digits) {
  const std::int64_t value = parse_integer(digits).value_or(0);
  if ((value >= 102 && value <= 109) || (value >= 1010 && value <= 1018)) return 2;
  return value >= 230 && value <= 232 ? 1 : 0;
}

/// Where the quotation that starts at `at` closes; 0 if none starts there.
std::size_t closing_quote(std::string_view text, std::size_t at, const word_rules& rules) {
  constexpr std::size_t longest = 30;
  const char mark = text[at];
  const bool is_apostrophe = mark == '\'' && at > 0 && is_letter_at(text, at - 1);
  const std::size_t end = text.find(mark, at + 2);
  if ((mark != '`' && mark != '"' && mark != '\'') || is_apostrophe ||
      end == std::string_view::npos || end - at > longest)
    return 0;
  return mark == '`' && rules.has_code ? 0 : end;
}

/// A word that is not known may be names that stand together: HW is H * W, and Ai is A_i.
void add_letters(std::string_view text, const word_rules& rules, std::vector<word>& words) {
  word& added = words.back();
  added.text = text;
  added.is = rules.names.contains(text) ? word::sort::name : word::sort::letters;
  const std::string_view rest = text.substr(1);
  const bool is_number = parse_integer(rest).has_value();
  if (added.is == word::sort::name || !rules.names.contains(text.substr(0, 1)) ||
      (rest.size() != 1 && !is_number && rest != "ij") || is_in_wordings(text))
    return;
  added = {std::string{text[0]}, word::sort::name, added.follows_space};
  const bool is_name = rules.names.contains(rest);
  words.push_back({is_name ? "·" : "_", word::sort::other, false});
  words.push_back({std::string(rest),
                   is_name     ? word::sort::name
                   : is_number ? word::sort::number
                               : word::sort::letters,
                   false});
}

}  // namespace

std::string plainly_spelled(std::string_view text) {
  std::string plain;
  bool was_raised = false;
  while (!text.empty()) {
    std::pair<std::string_view, std::string_view> longest{text.substr(0, 1), text.substr(0, 1)};
    bool is_found = false;
    for (const auto& one :
         std::span{spellings()}.first(is_letter_at(text, 0) ? 0 : spellings().size())) {
      if (!text.starts_with(one.first) || (is_found && one.first.size() < longest.first.size()))
        continue;
      longest = one;
      is_found = true;
    }
    // The digits of ¹⁸ make one power.
    const bool joins = std::exchange(was_raised, longest.second.starts_with("^(")) && was_raised;
    if (joins) plain.pop_back();
    if (longest.second != " " || !plain.ends_with(' '))
      plain += longest.second.substr(joins ? 2 : 0);
    text.remove_prefix(longest.first.size());
  }
  return plain;
}

std::vector<std::string> sentences_of(std::string_view line) {
  std::vector<std::string> sentences;
  for (std::size_t at = 1; at <= line.size(); ++at) {
    const bool has_stop =
        line[at - 1] == '.' && at > 1 && line[at - 2] != '.' && line[at - 2] != ' ';
    const std::string_view next = trimmed(line.substr(std::min(at, line.size()), 8));
    if (at < line.size() && !(has_stop && line[at] == ' ' && !next.starts_with('(') &&
                              !line.substr(0, at).ends_with(".e.")))
      continue;
    if (const std::string_view one = trimmed(line.substr(0, at)); !one.empty())
      sentences.emplace_back(one);
    line.remove_prefix(at);
    at = 0;
  }
  return sentences;
}

std::vector<word> words_of(std::string_view text, const word_rules& rules) {
  std::vector<word> words;
  for (std::size_t at = 0, end = 0; at < text.size(); at = end) {
    end = at + first_characters(text.substr(at), 1).size();
    const std::size_t closing = closing_quote(text, at, rules);
    if (closing == 0 && std::string_view{" \t\n`"}.find(text[at]) != std::string_view::npos)
      continue;
    words.push_back({.follows_space = at == 0 || text[at - 1] == ' ' || text[at - 1] == '\t'});
    if (closing != 0) {
      end = closing + 1;
      words.back().text = text.substr(at + 1, closing - at - 1);
      words.back().is = word::sort::quoted;
    } else if (is_letter_at(text, at)) {
      // As much as makes a name, such as to_delete in to_delete_i.
      end = end_of_letters(text, at, true);
      while (end > end_of_letters(text, at) && !rules.names.contains(text.substr(at, end - at)))
        end = text.rfind('_', end - 1);
      add_letters(text.substr(at, end - at), rules, words);
    } else if (is_digit_at(text, at)) {
      end = end_of_number(text, at);
      std::string digits =
          replaced(replaced(std::string(text.substr(at, end - at)), ",", ""), " ", "");
      if (const std::size_t base = rules.restores_powers ? base_of_lost_power(digits) : 0)
        digits.insert(base, "^");
      words.back().text = digits;
      words.back().is = word::sort::number;
    } else {
      for (const std::string_view sign : {"<=", ">=", "!=", "..."}) {
        if (text.substr(at).starts_with(sign)) end = at + sign.size();
      }
      words.back().text = text.substr(at, end - at);
    }
  }
  return words;
}

std::vector<std::string> names_in(std::string_view text) {
  const std::vector<word> words = words_of(text, {.has_code = true});
  const auto is_sign_at = [&](std::size_t at) {
    return at < words.size() && words[at].is == word::sort::other &&
           words[at].text.find_first_of("<>=_") == 0;
  };
  std::vector<std::string> names;
  for (std::size_t at = 0; at < words.size(); ++at) {
    std::string name = words[at].text;
    if (words[at].is != word::sort::letters ||
        (at > 0 && words[at - 1].text.find_first_of("_.'") == 0))
      continue;
    // A copy leaves a1, a2, ..., an and ai of a list a.
    const bool is_flattened = text.find(name.substr(0, 1) + "1,") != std::string_view::npos &&
                              text.find(name.substr(0, 1) + "2,") != std::string_view::npos &&
                              name.size() == 2 && !is_in_wordings(name);
    if (is_flattened) name.pop_back();
    const bool is_in_formula = is_sign_at(at + 1) || is_sign_at(at - 1);
    const bool is_article = (name == "a" || name == "A" || name == "I") && !is_flattened &&
                            at + 1 < words.size() && words[at + 1].is != word::sort::other &&
                            !has_hangul(words[at + 1].text) && words[at + 1].text != "and" &&
                            words[at + 1].text != "is";
    const bool is_letter = name.size() == 1 && !is_article;
    if ((is_letter || (is_in_formula && (name.size() == 1 || !is_in_wordings(name)))) &&
        name != "i" && name != "j" && std::count(names.begin(), names.end(), name) == 0)
      names.push_back(name);
  }
  return names;
}

std::string_view trimmed(std::string_view text, std::string_view dropped) {
  text.remove_prefix(std::min(text.find_first_not_of(dropped), text.size()));
  return text.substr(0, text.find_last_not_of(dropped) + 1);
}

bool has_hangul(std::string_view text) {
  return text.find_first_of("\xEA\xEB\xEC\xED") != std::string_view::npos;  // their first bytes
}

}  // namespace gyre::importing
