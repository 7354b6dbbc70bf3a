
#include "languages/builder.hpp"

#include "languages/cpp/cpp.hpp"
#include "languages/cpp/sanitize.hpp"

namespace gyre::languages::cpp {
namespace {

class gcc_builder final : public builder {
 public:
  void build(build_job& job) const override {
    job.compile(joined({{job.tools.tool}, job.source.units(), {"-o", "main"}, job.flags}));
    job.built.command = {"./main"};
  }

  void follow_up(const solution& checked, const std::optional<check::failed_case>& failed,
                 report& result) const override {
    if (auto found = find_undefined_behaviour(checked, failed ? failed->input : nullptr))
      result.notes.push_back(std::move(*found));
  }
};

constexpr gcc_builder gcc;
constexpr cpp_analyser reads_cpp{false};
constexpr cpp_analyser reads_c{true};

}  // namespace

constexpr language cpp{"cpp",
                       "c++",
                       ".cpp .cc .cxx .c++",
                       "g++",
                       "sudo apt install g++",
                       "-O2 -Wall -lm -static -std=gnu++17 -DONLINE_JUDGE -DBOJ",
                       {},
                       reads_cpp,
                       gcc};
constexpr language c{"c",
                     "c",
                     ".c",
                     "gcc",
                     "sudo apt install gcc",
                     "-O2 -Wall -lm -static -std=gnu11 -DONLINE_JUDGE -DBOJ",
                     {},
                     reads_c,
                     gcc};

}  // namespace gyre::languages::cpp
