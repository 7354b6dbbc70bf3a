// C++ and C.
#pragma once

#include "languages/analyser.hpp"

namespace gyre::languages::cpp {

extern const language cpp;
extern const language c;

class cpp_analyser final : public analyser {
 public:
  explicit constexpr cpp_analyser(bool is_c) : is_c_(is_c) {}
  [[nodiscard]] bool recognises(std::string_view text) const override;
  [[nodiscard]] symptom symptom_of(std::string_view errors) const override;

 private:
  bool is_c_;
};

}  // namespace gyre::languages::cpp
