#pragma once

#include "languages/java/java.hpp"

namespace gyre::languages::kotlin {

extern const language kotlin;

class kotlin_analyser final : public java::jvm_analyser {
 public:
  [[nodiscard]] bool recognises(std::string_view text) const override;
  void adapt(prepared_source& source, const std::filesystem::path& original) const override;
  [[nodiscard]] std::span<const novelty> novelties() const override;
  [[nodiscard]] std::string_view empty_program() const override { return "fun main() {}\n"; }
};

}  // namespace gyre::languages::kotlin
