#pragma once

#include "languages/java/java.hpp"

namespace gyre::languages::kotlin {

extern const language kotlin;

class kotlin_analyser final : public java::jvm_analyser {
 public:
  [[nodiscard]] bool recognises(std::string_view text) const override;
  void adapt(prepared_source& source, const std::filesystem::path& original) const override;
};

}  // namespace gyre::languages::kotlin
