// Each command's arguments, as plain data, and the function that runs it and gives the exit status.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "cli/console.hpp"

namespace gyre::cli {

inline constexpr int all_is_well = 0;
inline constexpr int found_wrong = 1;
inline constexpr int could_not_do = 2;

/// The flags that stand in for keys of a problem file.
struct key_flags {
  std::vector<std::string> references;
  std::string generator;
  std::string checker;
  std::string validator;
  std::string answers;
  std::string judge;
  std::optional<double> tolerance;
  std::string testcase_ac;  ///< no key, but where to look for a problem

  [[nodiscard]] bool any() const {
    return !references.empty() || tolerance ||
           !(generator + checker + validator + answers + judge).empty();
  }
};

struct input_arguments {
  key_flags keys;
  std::string problem;
  std::string file = "-";
};

struct check_arguments {
  std::vector<std::string> operands;
  std::string problem;  ///< in place of a first operand
  std::string language;
  std::string toolchain;
  std::optional<std::string> flags;
  std::string run;
  key_flags keys;
  std::optional<double> time_limit;
  std::optional<std::size_t> memory_limit;
  std::uint64_t seed = 1;
  std::size_t cases = 0;
  double seconds = 0;
  std::vector<std::string> inputs;
  bool only_inputs = false;
  std::size_t jobs = 0;
  bool no_sandbox = false;
  bool no_warm = false;
  bool no_deadline = false;
  std::string hint;  ///< empty for the default
  bool details = false;
  bool apply = false;
  bool json = false;
  std::string html;
  bool open = false;
  std::string csv;
  std::string markdown;
  std::string junit;
  std::string format = "text";
  std::vector<std::string> excluded;
  std::string changed;
  bool watch = false;
  std::string save;
};

struct explain_arguments : input_arguments {
  bool steps = false;
  bool in_place = false;
  bool all = false;
  std::optional<std::size_t> ring;
  std::optional<std::size_t> command;
  bool json = false;
  std::string html;
  std::string svg;
};

struct gen_arguments {
  key_flags keys;
  std::string problem;
  std::uint64_t seed = 1;
  std::string family;
  std::size_t max_size = SIZE_MAX;
  bool list = false;
};

struct export_arguments {
  key_flags keys;
  std::string problem;
  std::string output;
  std::uint64_t seed = 1;
  bool force = false;
};

struct new_arguments {
  std::string name;
  std::string statement;
  std::vector<std::string> references;
  std::string solution;
};

int run_solve(const input_arguments& arguments, console& user);
int run_check(check_arguments arguments, console& user);
int run_explain(const explain_arguments& arguments, console& user);
int run_validate(const input_arguments& arguments, console& user);
int run_gen(const gen_arguments& arguments, console& user);
int run_export(const export_arguments& arguments, console& user);
int run_problems(bool as_json, console& user);
int run_doctor(console& user);
int run_new(const new_arguments& arguments, console& user);

/// Parses the command line, setting the console's language, and runs the command.
int run_command_line(int count, const char* const* words, console& user);

}  // namespace gyre::cli
