
#include "languages/cpp/cpp.hpp"

namespace gyre::languages::cpp {

bool cpp_analyser::recognises(std::string_view text) const {
  const bool looks_like_c = mentions(text, {"stdio.h"}) &&
                            !mentions(text, {"std::", "namespace", "bool ", "iostream", "stdc++"});
  return mentions(text, {"#include"}) && looks_like_c == is_c_;
}

symptom cpp_analyser::symptom_of(std::string_view errors) const {
  if (mentions(errors, {"std::bad_alloc"})) return symptom::out_of_memory;
  if (mentions(errors, {"by zero", "Floating point exception"})) return symptom::divided_by_zero;
  return symptom::none;
}

}  // namespace gyre::languages::cpp
