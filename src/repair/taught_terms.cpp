#include "repair/taught_terms.hpp"

#include <cctype>
#include <iterator>
#include <set>

#include "repair/places.hpp"
#include "repair/term_pool.hpp"
#include "repair/variables.hpp"

namespace gyre::repair {
namespace {

using syntax::node;
using syntax::role;
using syntax::sort;

std::string letters_of(std::string_view text) {
  std::string letters;
  for (const char c : text) {
    if (c != ' ') letters += c == '\'' ? '"' : char(std::tolower(static_cast<unsigned char>(c)));
  }
  std::sort(letters.begin(), letters.end());
  return letters;
}

/// From near 0 to 1. A slip leaves most of what was meant in place.
double likeness(const std::string& letters, const std::string& others) {
  std::string shared;
  std::set_intersection(letters.begin(), letters.end(), others.begin(), others.end(),
                        std::back_inserter(shared));
  return 0.05 + std::pow(2 * double(shared.size()) / double(1 + letters.size() + others.size()), 3);
}

struct lesson_pool : term_pool {
  using term_pool::best, term_pool::in_scope, term_pool::offer, term_pool::term_pool;
};

}  // namespace

taught_terms::taught_terms(const syntax::code& program, const edit_clues& clues)
    : program_(program), clues_(clues) {
  if (clues.reference != nullptr) phrases_ = translated(*clues.reference, program);
  for (const phrase& one : phrases_) letters_.push_back(letters_of(one.text));
}

std::vector<term> taught_terms::at(std::string_view kind, const node& place) const {
  if (!syntax::is_among(kind, "taught rule amount step answer modulus")) return {};
  lesson_pool pool{program_, place};
  const std::vector<const syntax::variable*> visible = pool.in_scope();
  const std::set<const syntax::variable*> usable{visible.begin(), visible.end()};
  const std::string letters = letters_of(place.text);
  const bool is_test =
      is_place(program_, "condition", place) || program_.sort_of(place) == sort::truth;
  for (std::size_t i = 0; i < phrases_.size(); ++i) {
    const auto& [text, names, fit, source] = phrases_[i];
    if (!std::all_of(names.begin(), names.end(),
                     [&](auto& one) { return usable.contains(one.second); }))
      continue;
    const bool tests = clues_.reference->sort_of(*source) == sort::truth;
    const bool is_value = !tests && !source->is(role::assignment) && !source->is(role::string);
    const bool is_new = place.text.find(text) == std::string_view::npos;
    const double close = std::sqrt(fit) * likeness(letters, letters_[i]);
    const double brief = std::sqrt(fit) / (1 + double(text.size()) / 20);
    const bool is_like = place.is(role::string) || place.is(role::assignment)
                             ? source->role == place.role
                         : is_test ? tests && !names.empty()
                                   : is_value;
    const syntax::variable* set = source->is(role::assignment)
                                      ? clues_.reference->variable_of(*source->children[0])
                                      : nullptr;
    if (names.contains(set) && !program_.may_assign(*names.at(set), place)) continue;
    if (kind == "taught" && is_like) pool.offer(text, close);
    if (kind == "rule" && tests && is_new && !names.empty()) pool.offer(text, brief);
    if (kind == "amount" && is_value && is_new && !names.empty()) pool.offer(text, brief);
    if (kind == "step" && source->is(role::assignment) &&
        program_.text().find(text) == std::string::npos)
      pool.offer(text + program_.language().spell("end"), close);
    if (kind == "answer" && is_place(*clues_.reference, "printed", *source))
      pool.offer(text, 0.5 * brief);
    if (kind == "modulus" && names.empty() && is_value && text.size() > 6 && !text.ends_with('0'))
      pool.offer(text, 0.5);
  }
  for (const node* one :
       kind == "modulus" ? program_.root().all(role::binary) : std::vector<const node*>{}) {
    const node& divisor = *one->children.back();
    if (one->sign() == "%" && divisor.text.size() > 6 && divisor.all(role::name).empty())
      pool.offer(divisor.text, 1);
  }
  for (const syntax::variable* one : kind == "modulus" ? visible : decltype(visible){}) {
    if (one->value != nullptr && one->depth == 0 && one->value->text.size() > 6 &&
        syntax::is_among(one->value->text.substr(one->value->text.size() - 1), "3 7 9 L") &&
        one->value->all(role::name).empty())
      pool.offer(one->name, 1.2);
  }
  for (const std::string& answer : clues_.answers) {
    const std::vector<std::string_view> words = syntax::words_of(answer);
    for (const std::string_view word :
         std::span{words}.first(std::min<std::size_t>(words.size(), 30))) {
      const bool is_number = word.find_first_not_of("-0123456789") == std::string_view::npos;
      const std::string text = is_number ? std::string(word) : literal_for(program_, word, false);
      const bool is_first = &answer == &clues_.answers.front();
      const bool is_lacking = is_first && program_.text().find(word) == std::string::npos;
      if (kind == "taught" && place.is(role::string) && !is_number)
        pool.offer(text, std::max(likeness(letters, letters_of(text)), is_lacking ? 0.3 : 0.0));
      const bool is_character =
          is_first && kind == "taught" && place.is(role::string) && letters.size() == 3;
      for (const char one : is_character ? word : "") {
        if (std::isalnum(static_cast<unsigned char>(one)) != 0)
          pool.offer(std::string{place.text[0], one, place.text[0]}, 0.1);
      }
      // Any other number is the answer to one input alone.
      if (kind == "answer" && words.size() == 1 && is_first &&
          (!is_number || syntax::is_among(word, "-1 0 1 2")))
        pool.offer(text, 1);
    }
  }
  return pool.best(kind == "rule" ? 16 : kind == "taught" ? 10 : kind == "amount" ? 6 : 3);
}

}  // namespace gyre::repair
