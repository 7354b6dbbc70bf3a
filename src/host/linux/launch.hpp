// Starting one program from the supervisor.
#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

#include "host/cage.hpp"
#include "host/linux/descriptor.hpp"

namespace gyre::host {

/// A null-terminated array for exec, valid as long as `words` is.
std::vector<char*> c_strings(const std::vector<std::string>& words);

/// A copy numbered high enough that handing out the low numbers cannot overwrite it.
descriptor clear_of_standard_numbers(const descriptor& original);

struct launched {
  pid_t id;   ///< -1 if it did not start
  int error;  ///< why not
};

/// Starts `program` under `allowed`, with `descriptors[i]` as its descriptor i and no others.
launched launch(const command& program, const std::vector<int>& descriptors, const limits& allowed);

}  // namespace gyre::host
