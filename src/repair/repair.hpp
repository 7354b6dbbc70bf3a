// From a failed check to the lines at fault, and a fix.
#pragma once

#include "check/search.hpp"
#include "instrument/program_maker.hpp"
#include "syntax/code.hpp"

namespace gyre::repair {

struct repair_job {
  hint level = hint::fix;
  std::string text;       ///< the program as saved, in UTF-8
  std::string file_name;  ///< what the runtime called it in the failed run
  /// Null if gyre does not parse the language; then only a crash gives a line.
  const syntax::profile* language = nullptr;
  bool is_sandboxed = true;
  std::vector<instance_ptr> own_inputs = {};
  /// Null if there is no reference, or gyre does not parse its language.
  const syntax::code* reference = nullptr;
  instrument::program_maker* reference_maker = nullptr;
  bool has_deadlines = false;
};

/// Fills in `result.lines`, step by step, so that it holds what was found if this throws.
void find_repair(const repair_job& job, instrument::program_maker& maker,
                 const check::failed_case& failed, report& result);

}  // namespace gyre::repair
