#pragma once

#include "base/message.hpp"
#include "host/executor.hpp"

namespace gyre::host {

/// The machine cannot give a program what it is allowed, so its failure would prove nothing.
class shortage : public failure {
 public:
  using failure::failure;
};

/// A shortage of stack on one input. Others may still be run.
class too_deep : public shortage {
 public:
  using shortage::shortage;
};

/// Lifts the limits that gyre inherited, as far as it may. Throws shortage if one stays below
/// `needed`.
void make_room(const limits& needed);

/// Says that the folder for temporary files is full.
message temporary_folder_is_full();

}  // namespace gyre::host
