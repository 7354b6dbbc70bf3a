#include "cli/command_options.hpp"

#include <CLI/CLI.hpp>
#include <charconv>

namespace gyre::cli {
namespace {

CLI::Option* add_value(CLI::App& command, const char* name, auto& value, const char* placeholder,
                       const char* help) {
  return command.add_option(name, value, help)->type_name(placeholder);
}

/// CLI11 would take "-1" for a huge number and "010" for an octal one.
void whole_number(CLI::Option* option, std::uint64_t least, std::uint64_t most = UINT64_MAX) {
  const auto check = [=](std::string& text) -> std::string {
    std::uint64_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size() || value < least || value > most) {
      throw failure(message{
          most == UINT64_MAX ? "usage.not-at-least" : "usage.not-in-range",
          {{"option", option->get_name()}, {"word", text}, {"least", least}, {"most", most}}});
    }
    text = std::to_string(value);
    return {};
  };
  option->transform(CLI::Validator{check, ""});
}

/// `complaint` is the message for what is no number, or one that `is_within` refuses.
void real_number(CLI::Option* option, const char* complaint, bool (*is_within)(double)) {
  option->check([=](const std::string& text) -> std::string {
    char* end = nullptr;
    const double value = std::strtod(text.c_str(), &end);
    if (!text.empty() && *end == '\0' && is_within(value)) return {};
    throw failure(message{complaint, {{"option", option->get_name()}, {"word", text}}});
  });
}

void seconds(CLI::Option* option) {
  real_number(option, "usage.not-seconds", [](double value) { return value > 0 && value <= 1e6; });
}

void fraction(CLI::Option* option) {
  real_number(option, "usage.not-fraction", [](double value) { return value >= 0 && value <= 1; });
}

void add_checkout(CLI::App& command, key_flags& keys) {
  add_value(command, "--testcase-ac", keys.testcase_ac, "DIR", "help.testcase-ac");
}

void add_problem(CLI::App& command, auto& given) {
  add_value(command, "PROBLEM", given.problem, "", "help.problem")->required();
  if constexpr (!std::is_same_v<decltype(given), explain_arguments&>)
    add_checkout(command, given.keys);
}

void add_input(CLI::App& command, auto& given) {
  add_problem(command, given);
  add_value(command, "FILE", given.file, "", "help.file");
}

void add_validator(CLI::App& command, key_flags& keys) {
  add_value(command, "--validator", keys.validator, "FILE", "help.check.validator");
}

void add_programs(CLI::App& command, key_flags& keys) {
  add_value(command, "--reference", keys.references, "FILE", "help.check.reference")
      ->allow_extra_args(false);
  add_value(command, "--generator", keys.generator, "FILE", "help.check.generator");
  add_value(command, "--checker", keys.checker, "FILE", "help.check.checker");
  add_validator(command, keys);
}

void add_seed(CLI::App& command, std::uint64_t& seed) {
  whole_number(add_value(command, "--seed", seed, "S", "help.seed"), 0);
}

}  // namespace

void add_solve(CLI::App& command, input_arguments& given) {
  add_input(command, given);
  command.footer("gyre solve 16927 input.txt\necho '2 2 1  1 2  3 4' | gyre solve rings");
}

void add_validate(CLI::App& command, input_arguments& given) {
  add_input(command, given);
  add_validator(command, given.keys);
  command.footer("gyre validate 17822 input.txt");
}

void add_check(CLI::App& command, check_arguments& given) {
  const auto add = [&](const char* name, auto& value, const char* placeholder, const char* help) {
    return add_value(command, name, value, placeholder, help);
  };
  add("PATH", given.operands, "", "help.check.path");

  add("--problem", given.problem, "PATH", "help.check.problem");
  add_checkout(command, given.keys);
  add("--exclude", given.excluded, "GLOB", "help.check.exclude")->allow_extra_args(false);
  add("--changed", given.changed, "REV", "help.check.changed");
  command.add_flag("--watch", given.watch, "help.check.watch");

  command.option_defaults()->group("help.group.running");
  add("--language", given.language, "NAME", "help.check.language");
  add("--toolchain", given.toolchain, "PATH", "help.check.toolchain");
  // Bound directly, an empty value would come out as no value.
  command
      .add_option_function<std::string>(
          "--flags", [&](const std::string& flags) { given.flags = flags; }, "help.check.flags")
      ->type_name("FLAGS");
  add("--run", given.run, "COMMAND", "help.check.run");
  seconds(add("--time-limit", given.time_limit, "SECONDS", "help.check.limit"));
  whole_number(add("--memory-limit", given.memory_limit, "MB", "help.check.limit"), 1, 1 << 20);
  whole_number(add("-j,--jobs", given.jobs, "N", "help.check.jobs"), 1, 256);
  command.add_flag("--no-sandbox", given.no_sandbox, "help.check.no-sandbox");
  command.add_flag("--no-warm", given.no_warm, "help.check.no-warm");

  command.option_defaults()->group("help.group.searching");
  add_seed(command, given.seed);
  whole_number(add("--cases", given.cases, "N", "help.check.cases"), 1);
  seconds(add("--seconds", given.seconds, "SECONDS", "help.check.seconds"));
  add_programs(command, given.keys);
  add("--answers", given.keys.answers, "KIND", "help.check.answers");
  add("--judge", given.keys.judge, "SITE", "help.check.judge");
  fraction(add("--tolerance", given.keys.tolerance, "ERROR", "help.check.tolerance"));
  command.add_flag("--no-deadline", given.no_deadline, "help.check.no-deadline");
  CLI::Option* const input =
      add("--input", given.inputs, "FILE", "help.check.input")->allow_extra_args(false);
  command.add_flag("--only", given.only_inputs, "help.check.only")->needs(input);

  command.option_defaults()->group("help.group.reporting");
  add("--hint", given.hint, "LEVEL", "help.check.hint");
  command.add_flag("--details", given.details, "help.check.details");
  command.add_flag("--apply", given.apply, "help.check.apply");
  command.add_flag("--json", given.json, "help.check.json");
  add("--format", given.format, "NAME", "help.check.format");
  add("--html", given.html, "OUT", "help.check.html");
  command.add_flag("--open", given.open, "help.check.open");
  add("--csv", given.csv, "OUT", "help.check.csv");
  add("--markdown", given.markdown, "OUT", "help.check.markdown");
  add("--junit", given.junit, "OUT", "help.check.junit");
  add("--save", given.save, "DIR", "help.check.save");
  command.footer(
      "gyre check 16927 mine.py\n"
      "gyre check 17822 Main.java --watch\n"
      "gyre check boj/17822/Main.java --html report.html\n"
      "gyre check 16926 mine.rb --run 'ruby {}' --time-limit 3\n"
      "gyre check my-problem.toml mine.py\n"
      "gyre check mine.py --reference right.py --generator gen.py\n"
      "gyre check study-group/ --csv results.csv");
}

void add_explain(CLI::App& command, explain_arguments& given) {
  add_input(command, given);
  command.add_flag("--steps", given.steps, "help.explain.steps");
  command.add_flag("--in-place", given.in_place, "help.explain.in-place");
  whole_number(add_value(command, "--ring", given.ring, "K", "help.explain.ring"), 1);
  whole_number(add_value(command, "--command", given.command, "K", "help.explain.command"), 1);
  command.add_flag("--all", given.all, "help.explain.all");
  command.add_flag("--json", given.json, "help.explain.json");
  add_value(command, "--html", given.html, "OUT", "help.explain.html");
  add_value(command, "--svg", given.svg, "OUT", "help.explain.svg");
  command.footer(
      "gyre explain 17822 input.txt\n"
      "gyre explain 16927 input.txt --html steps.html\n"
      "gyre explain rings --in-place");
}

void add_gen(CLI::App& command, gen_arguments& given) {
  add_problem(command, given);
  add_seed(command, given.seed);
  add_value(command, "--family", given.family, "F", "help.gen.family");
  whole_number(add_value(command, "--max-size", given.max_size, "N", "help.gen.max-size"), 2);
  add_validator(command, given.keys);
  command.add_flag("--list", given.list, "help.gen.list");
  command.footer("gyre gen 17822 --seed 7 --family means --max-size 4\ngyre gen 16927 --list");
}

void add_export(CLI::App& command, export_arguments& given) {
  add_problem(command, given);
  add_value(command, "-o,--output", given.output, "OUT", "help.export.output")->required();
  add_seed(command, given.seed);
  add_programs(command, given.keys);
  command.add_flag("--force", given.force, "help.export.force");
  command.footer("gyre export 17822 -o disks.zip\ngyre export 16927 -o rings");
}

void add_problems(CLI::App& command, bool& as_json) {
  command.add_flag("--json", as_json, "help.problems.json");
  command.footer("gyre problems");
}

void add_new(CLI::App& command, new_arguments& given) {
  add_value(command, "NAME", given.name, "", "help.new.name")->required();
  CLI::Option* const from =
      add_value(command, "--from", given.statement, "STATEMENT", "help.new.from");
  add_value(command, "--reference", given.references, "FILE", "help.check.reference")
      ->allow_extra_args(false)
      ->needs(from);
  add_value(command, "--solution", given.solution, "FILE", "help.new.solution")->needs(from);
  command.footer("gyre new my-problem --from statement.md --reference right.py");
}

}  // namespace gyre::cli
