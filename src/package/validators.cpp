// Writes a package's output validator, as one C++ file that needs nothing of gyre.
#include <fmt/format.h>

#include "base/replaced.hpp"
#include "base/resources.hpp"
#include "package/package.hpp"

namespace gyre::package {
namespace {

/// One of gyre's headers, to stand in a file that needs no other.
std::string inlined(std::string_view header) {
  return replaced(std::string(resource_named(header)), "#pragma once\n\n", "") + "\n";
}

}  // namespace

std::string output_validator(const answer_rule& rule) {
  const std::string code = replaced(
      std::string(resource_named("src/package/output_validator/main.cpp")), "answer_rule rule{};",
      fmt::format("answer_rule rule{{gyre::answers::{}, {}, false, gyre::blanks::{}}};",
                  rule.answers == answers::any_order ? "any_order" : "unique",
                  rule.tolerance ? fmt::format("{:e}", *rule.tolerance) : "std::nullopt",
                  rule.blanks == blanks::alike ? "alike" : "exact"));
  return replaced(code, "#include \"problem/answer_rule.hpp\"\n",
                  inlined("src/problem/answer_rule.hpp"));
}

}  // namespace gyre::package
