#pragma once

#include <optional>
#include <string_view>

#include "judge/program.hpp"

namespace gyre::judge {

/// One thread's private copy of a program, with the cages that run it. Whatever a run writes
/// beside the program is gone before the next.
class workspace {
 public:
  explicit workspace(program runnable);

  process::outcome run_fresh(std::string_view input, const process::limits& allowed);
  process::outcome run_warm(std::string_view input, const process::limits& allowed);

 private:
  process::cage& started(std::optional<process::cage>& cage);
  [[nodiscard]] process::outcome with_relative_paths(process::outcome result) const;

  program program_;
  process::temporary_folder scratch_;
  fs::path folder_;

  std::optional<process::cage> fresh_;
  std::optional<process::cage> warm_;
};

}  // namespace gyre::judge
