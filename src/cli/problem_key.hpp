// Which problem of which site a file is for, whether or not gyre has that problem.
#pragma once

#include <filesystem>
#include <string>

#include "packs/rotation/recognition.hpp"

namespace gyre::cli {

struct problem_key {
  std::string site;    ///< as site_named spells it; empty if nothing names one
  std::string number;  ///< empty if the path has none

  /// A number with no site is taken for Baekjoon's.
  [[nodiscard]] bool is_baekjoons() const { return site.empty() || site == "baekjoon"; }
  /// As the built-in problems are named: 1000, pg42860, lc5, swea1859. Empty with no number.
  [[nodiscard]] std::string id() const;
};

/// By the part of `path` that `base` lacks, and by a link in the file or in the README beside it.
problem_key key_of(const std::filesystem::path& path, const std::filesystem::path& base);

/// judge::none for a site whose rules gyre does not know.
judge judge_of(std::string_view site);

}  // namespace gyre::cli
