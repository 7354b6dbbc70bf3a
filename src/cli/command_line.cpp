// Parses the command line with CLI11, which is slow to compile, and words its errors and help.
#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "base/text.hpp"
#include "cli/command_options.hpp"
#include "cli/drop.hpp"
#include "cli/help.hpp"
#include "core/simd/kernels.hpp"
#include "host/host.hpp"

namespace gyre::cli {
namespace {

const CLI::App& chosen_command(const CLI::App& app) {
  return app.get_subcommands().empty() ? app : *app.get_subcommands().front();
}

std::string full_name(const CLI::App& command) {
  return command.get_parent() == nullptr ? "gyre" : "gyre " + command.get_name();
}

std::string help_of(const CLI::App& command, const console& user) {
  help_page page{command.get_description(), full_name(command), {}, command.get_footer()};
  for (const CLI::App* inner : command.get_subcommands({}))
    page.entries.push_back({"help.group.commands", inner->get_name(), inner->get_description()});
  if (!page.entries.empty()) page.usage += " COMMAND";
  for (const CLI::Option* option : command.get_options()) {
    if (!option->get_positional()) continue;
    const std::string name = option->get_name();
    page.entries.push_back({"help.group.arguments", name, option->get_description()});
    // CLI11 cannot have an optional word before a list, so `check` takes them as one.
    page.usage += name == "PATH"           ? " [PROBLEM] PATH..."
                  : option->get_required() ? " " + name
                                           : " [" + name + "]";
  }
  for (const CLI::Option* option : command.get_options()) {
    if (option->get_positional()) continue;
    std::string spelling = option->get_name(false, true);
    if (option->get_items_expected_max() > 0) spelling += " " + option->get_type_name();
    if (option->get_required()) page.usage += " " + spelling.substr(spelling.find(',') + 1);
    // A command's help flag is made before it inherits our group.
    const bool is_help = option == command.get_help_ptr();
    page.entries.push_back({is_help ? "help.group.options" : option->get_group(), spelling,
                            option->get_description()});
  }
  return help_text(page, user.say, host::terminal_width());
}

/// CLI11's errors carry only English text, which begins with the option's name.
message reason_of(const CLI::ParseError& error) {
  const std::string text = error.what();
  const std::vector<argument> facts{{"option", text.substr(0, text.find_first_of(": "))},
                                    {"other", text.substr(text.rfind(' ') + 1)},
                                    {"text", text}};
  const std::string kind = error.get_name();
  if (kind == "RequiredError") return message{"usage.required", facts};
  if (kind == "RequiresError") return message{"usage.requires", facts};
  if (kind != "ArgumentMismatch") return message{"usage.other", facts};
  if (!text.ends_with(" missing")) return message{"usage.repeated", facts};
  const std::vector<std::string_view> words = split(text, ' ');
  return message{"usage.no-value", {facts[0], {"value", words[words.size() - 2]}}};
}

/// CLI11 lists unexpected words, but suggests nothing.
void reject_unexpected(const CLI::App& app) {
  const std::vector<std::string> unexpected = app.remaining(true);
  const auto word =
      std::find_if(unexpected.begin(), unexpected.end(), [](auto& text) { return text != "--"; });
  if (word == unexpected.end()) return;
  std::vector<std::string> choices;
  if (word->starts_with('-')) {
    for (const CLI::App* level : {&app, &chosen_command(app)}) {
      for (const CLI::Option* option : level->get_options()) {
        if (!option->get_lnames().empty()) choices.push_back("--" + option->get_lnames().front());
      }
    }
    throw failure(unknown_word("cli.unknown-option", *word, choices));
  }
  if (!app.get_subcommands().empty())
    throw failure(message{"cli.extra-argument", {{"word", *word}}});
  for (const CLI::App* command : app.get_subcommands({})) choices.push_back(command->get_name());
  throw failure(unknown_word("cli.unknown-command", *word, choices));
}

/// The arguments, last first as CLI11 takes them, with `help COMMAND` as `COMMAND --help`.
std::vector<std::string> pending_words(int count, const char* const* words, const console& user) {
  std::vector<std::string> line{words + std::min(count, 1), words + count};
  if (is_drop(line)) line = command_for_drop(std::move(line), user);
  const std::size_t first =
      line.empty() || !line[0].starts_with("--lang") ? 0 : (line[0] == "--lang" ? 2 : 1);
  if (first < line.size() && line[first] == "help") {
    line.erase(line.begin() + static_cast<std::ptrdiff_t>(first));
    line.emplace_back("--help");
  }
  return {line.rbegin(), line.rend()};
}

/// CLI11 would read `--flags=` as `--flags`, and take the next word for its value.
void separate_empty_values(const CLI::App& command, std::vector<std::string>& pending) {
  for (std::size_t i = pending.size(); i-- > 0 && pending[i] != "--";) {
    if (!pending[i].starts_with("--") || !pending[i].ends_with('=')) continue;
    const std::string name = pending[i].substr(0, pending[i].size() - 1);
    const CLI::Option* const option = command.get_option_no_throw(name);
    if (option == nullptr || option->get_items_expected_max() == 0) continue;
    pending[i] = name;
    pending.emplace(pending.begin() + static_cast<std::ptrdiff_t>(i));
  }
}

/// CLI11 gives what follows `--` to the parent command once a list has one word.
void take_operands_after_dashes(std::vector<std::string>& pending,
                                std::vector<std::string>& operands) {
  const auto dashes = std::find(pending.rbegin(), pending.rend(), "--");
  if (dashes == pending.rend()) return;
  operands.assign(dashes + 1, pending.rend());
  pending.erase(pending.begin(), dashes.base());
}

/// Reads the option's own words, which are there even if parsing stopped early.
void set_language(const CLI::Option& option, console& user) {
  if (option.count() == 0) return;
  const std::string& language = option.results().back();
  if (language != "en" && language != "ko")
    throw failure(message{"cli.meant-language", {{"word", language}}});
  user.say = catalogue{language};
  user.language_option = " --lang " + language;
}

}  // namespace

int run_command_line(int count, const char* const* words, console& user) {
  CLI::App app{"help.gyre", "gyre"};
  app.option_defaults()->group("help.group.options");
  app.set_help_flag("-h,--help", "help.help");
  app.set_version_flag(
         "--version",
         [] { return fmt::format("gyre {} ({})", GYRE_VERSION, simd::active_kernels().name); })
      ->description("help.version");
  const CLI::Option* const language =
      app.add_option("--lang")->description("help.lang")->type_name("en|ko");
  app.fallthrough()->allow_extras()->require_subcommand(0, 1);
  app.footer(
      "gyre check 16927 mine.py\ngyre explain 17822 input.txt\ngyre solve 16927 input.txt\n"
      "gyre check --help");

  std::vector<std::string> pending = pending_words(count, words, user);
  input_arguments input;
  check_arguments check;
  explain_arguments explain;
  gen_arguments gen;
  export_arguments exported;
  bool as_json = false;
  new_arguments to_create;
  std::function<int()> chosen;
  // Only the chosen command's options are built: all of them take as long as a small `solve`.
  const auto add = [&](const char* name, const char* summary, auto& given, auto add_options,
                       auto run) {
    CLI::App* const command = app.add_subcommand(name, summary);
    command->preparse_callback([&, command, add_options, run](std::size_t) {
      add_options(*command, given);
      separate_empty_values(*command, pending);
      chosen = [&given, &user, run] { return run(given, user); };
    });
  };
  std::vector<std::string> last_operands;
  add(
      "check", "help.check", check,
      [&](CLI::App& command, check_arguments& given) {
        add_check(command, given);
        take_operands_after_dashes(pending, last_operands);
      },
      [&](check_arguments given, console& asking) {
        given.operands.insert(given.operands.end(), last_operands.begin(), last_operands.end());
        return run_check(std::move(given), asking);
      });
  add("explain", "help.explain", explain, add_explain, run_explain);
  add("solve", "help.solve", input, add_solve, run_solve);
  add("validate", "help.validate", input, add_validate, run_validate);
  add("gen", "help.gen", gen, add_gen, run_gen);
  add("export", "help.export", exported, add_export, run_export);
  add("problems", "help.problems", as_json, add_problems, run_problems);
  add("new", "help.new", to_create, add_new, run_new);
  add(
      "doctor", "help.doctor", as_json,
      [](CLI::App& command, bool) { command.footer("gyre doctor"); },
      [](bool, console& asking) { return run_doctor(asking); });

  std::optional<message> misuse;
  bool wants_help = false;
  try {
    separate_empty_values(app, pending);
    app.parse(pending);
  } catch (const CLI::CallForVersion& version) {
    host::write_output(std::string(version.what()) + "\n");
    return all_is_well;
  } catch (const CLI::Success&) {
    wants_help = true;
  } catch (const CLI::ParseError& error) {
    misuse = reason_of(error);
  } catch (const failure& error) {
    misuse = error.reason();
  }
  set_language(*language, user);
  const CLI::App& command = chosen_command(app);
  if (misuse) {
    throw failure(message{
        "cli.usage", {{"text", *misuse}, {"command", full_name(command) + user.language_option}}});
  }
  if (wants_help) {
    host::write_output(help_of(command, user));
    return all_is_well;
  }
  reject_unexpected(app);
  if (chosen) return chosen();
  host::write_errors(help_of(app, user));
  return could_not_do;
}

}  // namespace gyre::cli
