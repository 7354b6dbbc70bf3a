// Checks small programs on one tiny input, and compares the verdict and the notes.
#pragma once

#include "support/cli.hpp"
#include "support/tools.hpp"

namespace cli_test {

class Verdicts : public Cli {
 protected:
  struct expectation {
    std::string verdict;
    id_set notes = {};
    std::string words = {};  ///< somewhere in the notes
  };

  /// `command` has the check in place of {}.
  void expect(const std::string& name, const std::string& source, const expectation& wanted,
              const std::string& more = "", std::string command = "{}") const {
    write(name, source);
    command.replace(command.find("{}"), 2,
                    "gyre check 16927 " + name + " --json --only --input one.in " + more);
    const result run = shell(command);
    SCOPED_TRACE(command + "\n" + source + "\n" + run.output + run.errors);
    const json report = json::parse(run.output);
    EXPECT_EQ(report["verdict"], wanted.verdict);
    EXPECT_EQ(run.status == 2, wanted.verdict == "not-checked");
    EXPECT_EQ(ids_of(report["notes"]), wanted.notes);
    EXPECT_TRUE(contains(report["notes"].dump(), wanted.words));
  }

  /// The answer to one.in, as a string literal.
  static inline const std::string answer = R"("2 4\n1 3")";

  /// `body` starts on line 3.
  static std::string in_c(const std::string& body) {
    return "#include <stdio.h>\nint main(void) {\n" + body + "\n}\n";
  }
  static std::string in_java(const std::string& body) {
    return "import java.io.*; import java.util.*;\npublic class Main { public static void "
           "main(String[] a) throws Exception {\n" +
           body + "\n}}\n";
  }
};

}  // namespace cli_test
