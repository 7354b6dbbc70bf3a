// The only file that includes CLI11, which is slow to compile.
#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <charconv>

#include "cli/commands.hpp"
#include "core/simd/kernels.hpp"
#include "host/host.hpp"
#include "text/replaced.hpp"

namespace gyre::cli {
namespace {

/// CLI11 would take "-1" for a huge number and "010" for an octal one.
CLI::Validator whole_number(std::uint64_t least, std::uint64_t most = UINT64_MAX) {
  const auto check = [=](std::string& text) -> std::string {
    std::uint64_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size() || value < least || value > most) {
      return most == UINT64_MAX
                 ? fmt::format("'{}' is not a whole number of at least {}", text, least)
                 : fmt::format("'{}' is not a whole number from {} to {}", text, least, most);
    }
    text = std::to_string(value);
    return {};
  };
  return {check, ""};
}

CLI::Validator seconds() {
  const auto check = [](const std::string& text) -> std::string {
    char* end = nullptr;
    const double value = std::strtod(text.c_str(), &end);
    return *end == '\0' && value > 0 && value <= 1e6
               ? ""
               : fmt::format("'{}' is not a positive number of seconds", text);
  };
  return {check, ""};
}

void add_problem(CLI::App& command, std::string& problem) {
  command.add_option("PROBLEM", problem, "16926, 16927 (or rings), 17822 (or disks)")
      ->required()
      ->type_name("");
}

void add_input(CLI::App& command, input_arguments& given) {
  add_problem(command, given.problem);
  command.add_option("FILE", given.file, "The input; standard input if absent or -")->type_name("");
}

void add_solve(CLI::App& command, input_arguments& given) {
  add_input(command, given);
  command.footer(
      "Examples:\n  gyre solve 16927 input.txt\n  echo '2 2 1  1 2  3 4' | gyre solve rings");
}

void add_validate(CLI::App& command, input_arguments& given) {
  add_input(command, given);
  command.footer("Example:\n  gyre validate 17822 input.txt");
}

void add_seed(CLI::App& command, std::uint64_t& seed) {
  command.add_option("--seed", seed, "The same seed gives the same inputs (default 1)")
      ->type_name("S")
      ->transform(whole_number(0));
}

void add_check(CLI::App& command, check_arguments& given) {
  const auto add = [&](const char* name, auto& value, const char* placeholder, const char* help) {
    return command.add_option(name, value, help)->type_name(placeholder);
  };
  add("PATH", given.operands, "",
      "Source files or folders, after the problem unless their paths hold its number");

  command.option_defaults()->group("Running");
  add("--language", given.language, "NAME",
      "c, cpp, java, kotlin, python, pypy or node (default: from the file)");
  add("--toolchain", given.toolchain, "PATH", "The compiler, interpreter or JDK to use");
  add("--flags", given.flags, "FLAGS",
      "In place of the judge's flags, as in --flags='-O2 -std=c++20'");
  add("--run", given.run, "COMMAND",
      "A shell command that runs the solution; {} is a copy of its file");
  add("--time-limit", given.time_limit, "SECONDS", "In place of the judge's limit for the language")
      ->check(seconds());
  add("--memory-limit", given.memory_limit, "MB", "In place of the judge's limit for the language")
      ->transform(whole_number(1, 1 << 20));
  add("-j,--jobs", given.jobs, "N", "Programs to run at once (default: all cores)")
      ->transform(whole_number(1, 256));
  command.add_flag("--no-sandbox", given.no_sandbox, "Run the code with your own rights");
  command.add_flag("--no-warm", given.no_warm, "Start a fresh process for every case");

  command.option_defaults()->group("Searching");
  add_seed(command, given.seed);
  add("--cases", given.cases, "N", "Go on until at least N cases have passed")
      ->transform(whole_number(1));
  add("--seconds", given.seconds, "SECONDS", "Go on for at least this long")->check(seconds());
  command.add_flag("--no-deadline", given.no_deadline,
                   "Cut nothing short, however slow the program is");
  CLI::Option* const input =
      add("--input", given.inputs, "FILE", "An input of your own to try first; may be repeated")
          ->allow_extra_args(false);
  command.add_flag("--only", given.only_inputs, "Try only the --input files")->needs(input);

  command.option_defaults()->group("Reporting");
  command.add_flag("--json", given.json, "Print a line of JSON for each solution");
  add("--html", given.html, "OUT", "Also write the report as a page");
  add("--csv", given.csv, "OUT", "Also write a table for a spreadsheet");
  add("--save", given.save, "DIR", "Write the counterexample into this folder");
  command.footer(
      "Examples:\n"
      "  gyre check 16927 mine.py\n"
      "  gyre check boj/17822/Main.java --html report.html\n"
      "  gyre check 16926 mine.rb --run 'ruby {}' --time-limit 3\n"
      "  gyre check study-group/ --csv results.csv");
}

void add_explain(CLI::App& command, explain_arguments& given) {
  add_input(command, given);
  command.add_flag("--steps", given.steps, "Rings: show single steps, not the whole turn at once");
  command.add_flag("--in-place", given.in_place,
                   "Rings: show how to make one step in place; needs no input");
  command.add_option("--ring", given.ring, "Rings: show only this ring, 1 being the outermost")
      ->type_name("K")
      ->transform(whole_number(1));
  command.add_option("--command", given.command, "Disks: show only this command, in full")
      ->type_name("K")
      ->transform(whole_number(1));
  command.add_flag("--all", given.all, "Do not summarise a large input");
  command.add_flag("--json", given.json, "Print the frames as JSON");
  command.add_option("--html", given.html, "Write a page that plays the steps, offline")
      ->type_name("OUT");
  command.add_option("--svg", given.svg, "Write a still figure")->type_name("OUT");
  command.footer(
      "Examples:\n"
      "  gyre explain 17822 input.txt\n"
      "  gyre explain 16927 input.txt --html steps.html\n"
      "  gyre explain rings --in-place");
}

void add_gen(CLI::App& command, gen_arguments& given) {
  add_problem(command, given.problem);
  add_seed(command, given.seed);
  command
      .add_option("--family", given.family, "The kind of input (default: one chosen by the seed)")
      ->type_name("F");
  command.add_option("--max-size", given.max_size, "The largest N and M")
      ->type_name("N")
      ->transform(whole_number(2));
  command.add_flag("--list", given.list, "List the families");
  command.footer(
      "Examples:\n  gyre gen 17822 --seed 7 --family means --max-size 4\n  gyre gen 16927 --list");
}

void add_export(CLI::App& command, export_arguments& given) {
  add_problem(command, given.problem);
  command.add_option("-o,--output", given.output, "A folder, or a file ending in .zip")
      ->type_name("OUT")
      ->required();
  add_seed(command, given.seed);
  command.add_flag("--force", given.force, "Replace OUT if it exists");
  command.footer("Examples:\n  gyre export 17822 -o disks.zip\n  gyre export 16927 -o rings");
}

/// CLI11 lists unexpected words, but suggests nothing.
void reject_unexpected(const CLI::App& app) {
  const std::vector<std::string> unexpected = app.remaining(true);
  const auto word =
      std::find_if(unexpected.begin(), unexpected.end(), [](auto& text) { return text != "--"; });
  if (word == unexpected.end()) return;
  const bool has_command = !app.get_subcommands().empty();
  std::vector<std::string> choices;
  if (word->starts_with('-')) {
    for (const CLI::App* level :
         std::array<const CLI::App*, 2>{&app, has_command ? app.get_subcommands().front() : &app}) {
      for (const CLI::Option* option : level->get_options()) {
        if (!option->get_lnames().empty()) choices.push_back("--" + option->get_lnames().front());
      }
    }
    throw failure(unknown_word("cli.unknown-option", *word, choices));
  }
  if (has_command) throw failure(message{"cli.extra-argument", {{"word", *word}}});
  for (const CLI::App* command : app.get_subcommands({})) choices.push_back(command->get_name());
  throw failure(unknown_word("cli.unknown-command", *word, choices));
}

}  // namespace

int run_command_line(int count, const char* const* words, console& user) {
  CLI::App app{"gyre solves, checks and explains Baekjoon 16926, 16927 and 17822.", "gyre"};
  app.set_version_flag("--version", [] {
    return fmt::format("gyre {} ({})", GYRE_VERSION, simd::active_kernels().name);
  });
  std::string language = user.say.language();
  app.add_option("--lang", language, "The language of reports (default: from the locale)")
      ->type_name("en|ko");
  app.fallthrough()->allow_extras()->require_subcommand(0, 1);
  app.footer(
      "Examples:\n"
      "  gyre check 16927 mine.py       find the smallest input that breaks it, and why\n"
      "  gyre explain 17822 input.txt   show every step\n"
      "  gyre solve 16927 input.txt     print the right answer\n\n"
      "Exit status: 0 all is well, 1 the solution or input is wrong, 2 gyre could not do the job.");

  input_arguments input;
  check_arguments check;
  explain_arguments explain;
  gen_arguments gen;
  export_arguments exported;
  std::function<int()> chosen;
  // Only the chosen command's options are built: all of them take as long as a small `solve`.
  const auto add = [&](const char* name, const char* summary, auto& given, auto add_options,
                       auto run) {
    CLI::App* const command = app.add_subcommand(name, summary)->footer("");
    command->preparse_callback([&, command, add_options, run](std::size_t) {
      add_options(*command, given);
      chosen = [&given, &user, run] { return run(given, user); };
    });
  };
  add("check", "Test a solution: find the smallest failing input and name the mistake", check,
      add_check, run_check);
  add("explain", "Show how an input is solved, step by step", explain, add_explain, run_explain);
  add("solve", "Print the answer in the judge's format", input, add_solve, run_solve);
  add("validate", "Say whether an input obeys the judge's constraints and format", input,
      add_validate, run_validate);
  add("gen", "Print a legal input", gen, add_gen, run_gen);
  add("export", "Write a problem package for DOMjudge or Kattis", exported, add_export, run_export);
  app.add_subcommand("problems", "List the problems, with their limits")->footer("")->callback([&] {
    chosen = [&] { return run_problems(user); };
  });

  std::vector<const char*> line{words, words + count};
  if (count > 1 && line[1] == std::string_view{"help"}) {
    line.erase(line.begin() + 1);
    line.push_back("--help");
  }
  try {
    app.parse(count, line.data());
  } catch (const CLI::Success& request) {
    std::ostringstream text;
    app.exit(request, text, text);
    // CLI11 cannot have an optional word before a list, so `check` takes them as one.
    host::write_output(replaced(text.str(), "[PATH...]", "[PROBLEM] PATH..."));
    return all_is_well;
  } catch (const CLI::ParseError& error) {
    const std::string command = app.get_subcommands().empty()
                                    ? "gyre"
                                    : "gyre " + app.get_subcommands().front()->get_name();
    const std::string cause = replaced(error.what(), ": 1 required ", ": the value ");
    throw failure(message{
        "cli.usage", {{"text", replaced(cause, " missing", " is missing")}, {"command", command}}});
  }
  if (language != "en" && language != "ko")
    throw failure(message{"cli.meant-language", {{"word", language}}});
  user.say = render::catalogue{language};
  reject_unexpected(app);
  if (chosen) return chosen();
  host::write_errors(app.help());
  return could_not_do;
}

}  // namespace gyre::cli
