// Finding a JVM and running on it, for Java and Kotlin.
#pragma once

#include <string>

#include "run/builder.hpp"

namespace gyre::languages::java {

/// Makes a JDK the toolchain's runtime. `tool` is its folder, or any program of its bin folder.
void add_jdk(const std::string& tool, toolchain& found);

/// Gives the job's program its command and, where there is a javac, its warm server.
void run_on_jvm(build_job& job, std::string class_path);

/// Those of the warm runner and of the resident javac.
std::vector<source_file> server_sources();

/// Puts their classes among the job's files, in .gyre-runner. Returns false if they do not compile.
bool add_servers(const build_job& job, const fs::path& javac);

}  // namespace gyre::languages::java
