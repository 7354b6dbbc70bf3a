// Which toolchains a test can count on. In CI it counts on all of them.
#pragma once

#include <string>

#include "host/host.hpp"

namespace cli_test {

inline bool lacks(const std::string& tool) {
  return !gyre::host::find_program(tool) && !gyre::host::environment("CI");
}

/// The javac of $GYRE_JDK25, or else of the JDK that `scripts/setup jdk25` installs.
inline std::string javac_25() {
  return gyre::host::environment("GYRE_JDK25").value_or(GYRE_SOURCE_DIR "/build/jdk25") +
         "/bin/javac";
}

}  // namespace cli_test
