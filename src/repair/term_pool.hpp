// Collects what could be written at a place, by how near to it the program has each thing.
#pragma once

#include <cmath>

#include "repair/terms.hpp"
#include "repair/variables.hpp"

namespace gyre::repair {

inline bool is_constant(const syntax::node& value) {
  return value.is(syntax::role::number) ||
         syntax::is_among(value.text, "-1 None null true false True False");
}

/// terms_for(), for the kinds that are whole statements.
std::vector<term> statements_for(const syntax::code& program, std::string_view kind,
                                 const syntax::node& place);

class term_pool {
 public:
  term_pool(const syntax::code& program, const syntax::node& place)
      : program_(program),
        place_(place),
        function_(place.enclosing(syntax::role::function) != nullptr
                      ? *place.enclosing(syntax::role::function)
                      : program.root()) {}

 protected:
  void offer(std::string_view text, double fit) {
    if (text == place_.text || text.empty() || text.size() > 120) return;
    double& known = fits_[std::string(text)];
    known = std::max(known, fit);
  }
  void borrow(const syntax::node& other, double fit = 1) {
    if (program_.makes_sense(other, place_)) offer(other.text, fit * nearness(other));
  }
  [[nodiscard]] double nearness(const syntax::node& other) const {
    const double lines = std::abs(double(other.line) - double(place_.line));
    return (function_.contains(other) ? 1 : 0.6) * (0.3 + 0.7 / (1 + lines / 4));
  }
  std::vector<term> best(std::size_t most) {
    std::vector<term> terms;
    for (const auto& [text, fit] : fits_) terms.push_back({text, fit});
    std::stable_sort(terms.begin(), terms.end(), [](auto& a, auto& b) { return a.fit > b.fit; });
    terms.resize(std::min(most, terms.size()));
    return terms;
  }
  [[nodiscard]] std::vector<const syntax::variable*> in_scope() const {
    std::vector<const syntax::variable*> found;
    for (const syntax::variable& one : program_.variables()) {
      const bool is_being_declared = one.value != nullptr && one.value->contains(place_);
      if (program_.visible(one.name, place_) == &one && !is_being_declared &&
          one.declared->begin != place_.begin) {
        found.push_back(&one);
      }
    }
    return found;
  }
  [[nodiscard]] double nearness(const syntax::variable& one) const {
    if (!is_read(one) && one.name != "_") return 3;  // it was declared for something
    double nearest = nearness(*one.declared);
    for (const syntax::node* use : one.uses) nearest = std::max(nearest, nearness(*use));
    return nearest;
  }

  /// Offers a call of each function that nothing calls, with the variables that its parameters are
  /// named after. `gives_value` picks those that return something, or the others.
  void offer_uncalled(bool gives_value, std::string_view end);

  /// Java's strings and lists do not.
  [[nodiscard]] bool takes_subscripts(const syntax::variable& one) const {
    return item_form(program_, one)[0] == '[';
  }

  const syntax::code& program_;
  const syntax::node& place_;
  const syntax::node& function_;

 private:
  std::map<std::string, double> fits_;
};

}  // namespace gyre::repair
