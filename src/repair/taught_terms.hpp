// What an edit may write that the program lacks, and that the reference or the answers have.
#pragma once

#include "repair/edits.hpp"
#include "repair/terms.hpp"
#include "repair/translation.hpp"

namespace gyre::repair {

class taught_terms {
 public:
  taught_terms(const syntax::code& program, const edit_clues& clues);

  /// As terms_for(); none for a kind that is not taught.
  [[nodiscard]] std::vector<term> at(std::string_view kind, const syntax::node& place) const;

 private:
  const syntax::code& program_;
  const edit_clues& clues_;
  std::vector<phrase> phrases_;
  std::vector<std::string> letters_;  ///< those of each phrase, sorted
};

}  // namespace gyre::repair
