// The reference's expressions, put into a solution's own language and names.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "syntax/code.hpp"

namespace gyre::repair {

struct phrase {
  std::string text;
  /// For each variable of the reference's in it, the solution's that took its place.
  std::map<const syntax::variable*, const syntax::variable*> names = {};
  double fit = 1;  ///< how well those match, up to 1
  const syntax::node* source = nullptr;
};

/// Each short expression or assignment of `reference` that is made only of variables, constants,
/// operators, min, max, abs and lengths, in the likeliest few namings. A comparison also comes
/// negated. Variables match by their order of reading, their spelling and their job.
std::vector<phrase> translated(const syntax::code& reference, const syntax::code& program);

}  // namespace gyre::repair
