// What makes C and C++ quicker to check on Linux, and changes no verdict.
#pragma once

#include "run/builder.hpp"

namespace gyre::languages::cpp {

/// Makes the program its own warm server. Gives the header that the compiler must read first.
std::string serve_by_forking(build_job& job);

/// Has the system's headers with which a source begins read in precompiled form.
void use_precompiled_library(build_job& job);

/// Three headers that hardly any solution uses take a third of the time of a build with
/// <bits/stdc++.h>, even precompiled. This defines their include guards.
void leave_out_slow_headers(build_job& job);

}  // namespace gyre::languages::cpp
