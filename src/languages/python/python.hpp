// Python, under CPython and PyPy.
#pragma once

#include "languages/analyser.hpp"

namespace gyre::languages::python {

extern const language cpython;
extern const language pypy;

class python_analyser final : public analyser {
 public:
  [[nodiscard]] bool recognises(std::string_view text) const override;
  [[nodiscard]] bool has_hash_comments() const override { return true; }
  void adapt(prepared_source& source, const std::filesystem::path& original) const override;
  [[nodiscard]] symptom symptom_of(std::string_view errors) const override;
};

}  // namespace gyre::languages::python
