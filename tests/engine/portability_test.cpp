// What keeps a C or C++ program's meaning on a system that is not the judge's.
#include "languages/cpp/portability.hpp"

#include <gtest/gtest.h>

#include "languages/registry.hpp"
#include "run/program.hpp"
#include "support/tools.hpp"

namespace gyre::languages::cpp {
namespace {

TEST(Portability, EveryLongGets64Bits) {
  EXPECT_EQ(with_wide_longs("unsigned long a = 1L << 40, b = LONG_MAX; scanf(\"%ld %5lu\", &a);"),
            "unsigned long long a = 1LL << 40, b = LLONG_MAX; scanf(\"%lld %5llu\", &a);");
  const std::string same =
      "long long a = 1LL; long double b = 1.5L + 1e-9L; \"long %lld %lf\"; // long";
  EXPECT_EQ(with_wide_longs(same), same);
}

TEST(Portability, WhatOnlyTheJudgeHasIsToldFromASlip) {
  EXPECT_EQ(found_only_at_judge("a.c:1:10: fatal error: sys/mman.h: No such file"), "sys/mman.h");
  EXPECT_EQ(found_only_at_judge("a.c:2:1: error: 'getchar_unlocked' was not declared"),
            "getchar_unlocked");
  EXPECT_EQ(found_only_at_judge("a.c:2:1: error: 'vecter' was not declared"), "");
}

TEST(Portability, WhatOnlyWindowsHasIsNotedUnlessItMayBeLeftOut) {
  EXPECT_EQ(found_only_on_windows("int n;\nint main() { scanf_s(\"%d\", &n); }").value().line, 2U);
  EXPECT_TRUE(found_only_on_windows("#include <Windows.h>\n"));
  EXPECT_FALSE(found_only_on_windows("#ifdef _WIN32\n#include <windows.h>\n#endif\n"));
  EXPECT_FALSE(found_only_on_windows("#define scanf_s scanf\nint main() { scanf_s(\"\"); }"));
}

TEST(Portability, TheWholeLibrarysHeaderIsSuppliedWhereItIsMissing) {
  // As on macOS: clang, and a library without that header.
  if (cli_test::lacks("clang++")) GTEST_SKIP() << "clang is not installed";
  const host::temporary_folder folder;
  const fs::path compiler = folder.path() / "apple-clang++";
  host::write_file(compiler, R"(#!/bin/sh
[ -e .gyre-include ] && exec clang++ "$@"
echo "main.cpp:1:10: fatal error: 'bits/stdc++.h' file not found" >&2; exit 1)");
  fs::permissions(compiler, fs::perms::owner_all);
  const language& written_in = *language_by_extension("a.cpp");
  const program built = build(
      prepare_source("#include <bits/stdc++.h>\nint main() { return std::deque<int>{}.size(); }",
                     "a.cpp", written_in),
      written_in, {compiler.string(), "-fsyntax-only", {}, false, false, false});
  EXPECT_NE(host::read_file(built.files->path() / ".gyre-inputs", SIZE_MAX).find(".gyre-include"),
            std::string::npos);
}

}  // namespace
}  // namespace gyre::languages::cpp
