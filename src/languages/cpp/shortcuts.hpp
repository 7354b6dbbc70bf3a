// What makes C and C++ quicker to check on Linux, and changes no verdict.
#pragma once

#include "languages/builder.hpp"

namespace gyre::languages::cpp {

/// Makes the program its own warm server. Gives the header that the compiler must read first.
std::string serve_by_forking(build_job& job);

/// Has a source that begins with <bits/stdc++.h> use a precompiled one.
void use_precompiled_library(build_job& job);

}  // namespace gyre::languages::cpp
