// cmake/check_edits.py, which stops the build at a malformed edit record.
#include <gtest/gtest.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <fstream>
#include <string>

#include "base/replaced.hpp"

namespace gyre {
namespace {

constexpr const char* sound_record =
    "edit drop-not\n"
    "reason negation\n"
    "for all\n"
    "  45 any @not{$A} ==> $A\n"
    "example python\n"
    "  - x = not a\n"
    "  + x = a\n";

/// What the script says of a file, which it calls FILE. It must fail exactly if it says anything.
std::string complaints_about(const std::string& records) {
  const std::string path = testing::TempDir() + "gyre-" + std::to_string(getpid()) + ".edits";
  std::ofstream{path} << records;
  const std::string command =
      "python3 '" GYRE_SOURCE_DIR "/cmake/check_edits.py' '" + path + "' 2>&1";
  FILE* const script = popen(command.c_str(), "r");
  if (script == nullptr) return "python3 did not start";
  std::string said;
  for (int c = std::fgetc(script); c != EOF; c = std::fgetc(script)) said += static_cast<char>(c);
  EXPECT_EQ(pclose(script) == 0, said.empty()) << said;
  std::remove(path.c_str());
  return replaced(said, path, "FILE");
}

TEST(EditsCheck, AcceptsASoundRecordOnce) {
  EXPECT_EQ(complaints_about(sound_record), "");
  EXPECT_EQ(complaints_about(std::string{sound_record} + sound_record),
            "FILE:8: error: drop-not is already defined at FILE:1\n");
}

TEST(EditsCheck, NamesTheLineOfEachFault) {
  const auto faults = std::to_array<std::array<const char*, 3>>({
      {"any", "anywhere", "FILE:4: error: unknown place `anywhere`"},
      {"==> $A", "==> $B", "FILE:4: error: unknown placeholder $B"},
      {"{$A}", "{$Z}", "FILE:4: error: unknown placeholder $Z"},
      {"@not", "@nor", "has no spelling for @nor"},
      {"@not{$A}", "@not $A", "FILE:4: error: the arguments of @not do not fit"},
      {"@not{$A}", "abs($A)", "FILE:4: error: `abs($A)` needs spaces"},
      {"==>", "=>", "FILE:4: error: expected one ` ==> `"},
      {"45", "4.5", "FILE:4: error: the weight `4.5`"},
      {"negation", "negaton", "FILE:2: error: unknown reason `negaton`"},
      {"reason negation", "reason.en Wrong.", "FILE:1: error: expected one `reason`"},
      {"for all", "for ruby", "FILE:3: error: unknown language `ruby`"},
      {"for all", "for java", "FILE:5: error: `python` is not a language that this edit is for"},
      {"= not a", "= a", "FILE:5: error: the example changes nothing"},
      {"example python\n  - x = not a\n  + x = a\n", "", "FILE:1: error: drop-not has no example"},
      {"for all\n  45 any @not{$A} ==> $A", "code 100 moves.cpp",
       "FILE:3: error: src/repair/moves.cpp makes no edit"},
  });
  for (const auto& [sound, faulty, complaint] : faults) {
    const std::string said = complaints_about(replaced(sound_record, sound, faulty));
    EXPECT_NE(said.find(complaint), std::string::npos) << faulty << '\n' << said;
  }
}

}  // namespace
}  // namespace gyre
