#pragma once

#include "host/cage.hpp"

namespace gyre::host {

/// The bubblewrap command that runs `inside` in a sandbox laid out as `options` say.
/// Throws os_error if bubblewrap is not installed.
command sandboxed_command(const cage_options& options, const fs::path& private_tmp,
                          const command& inside);

}  // namespace gyre::host
