#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "cli/apply.hpp"
#include "cli/check_output.hpp"
#include "cli/progress.hpp"
#include "cli/watch.hpp"
#include "engine/check_file.hpp"
#include "host/host.hpp"
#include "host/parallel.hpp"
#include "languages/registry.hpp"
#include "packs/rotation/registry.hpp"

namespace gyre::cli {
namespace {

engine::check_options options_from(const check_arguments& arguments) {
  engine::check_options options;
  if (arguments.language == "en" || arguments.language == "ko")
    throw failure(message{"cli.meant-lang", {{"word", arguments.language}}});
  if (!arguments.language.empty()) {
    options.language = languages::find_language(arguments.language);
    std::vector<std::string> known;
    for (const languages::language& language : languages::all_languages())
      known.emplace_back(language.id);
    if (options.language == nullptr)
      throw failure(unknown_word("check.unknown-language", arguments.language, known));
  }
  options.build = {arguments.toolchain, arguments.flags, arguments.run, !arguments.no_sandbox,
                   !arguments.no_warm};
  options.plan.search = {arguments.seed, arguments.cases, arguments.seconds > 0};
  options.search_seconds = arguments.seconds;
  options.has_deadlines = !arguments.no_deadline;
  options.seconds = arguments.time_limit;
  options.megabytes = arguments.memory_limit;
  options.plan.only_inputs = arguments.only_inputs;
  options.plan.known_problems = all_problems();
  return options;
}

hint hint_from(const std::string& word, const check_targets& targets) {
  if (word.empty()) return targets.is_group() ? hint::cause : hint::fix;
  if (word == "cause") return hint::cause;
  if (word == "line") return hint::line;
  if (word == "fix") return hint::fix;
  throw failure(message{"check.unknown-hint", {{"word", word}}});
}

/// Turns the sandbox off where it cannot start, and gives the notice that goes with being off.
std::optional<note> settle_sandbox(const check_targets& targets, languages::build_settings& build) {
  if (!build.sandboxed)
    return make_note("no-sandbox", {{"reason", message{"check.sandbox-declined"}}});
  const std::optional<message> refusal = host::why_no_sandbox();
  if (!refusal) return std::nullopt;
  const message reason{"check.sandbox-refused", {{"text", *refusal}}};
  if (targets.has_folder)
    throw failure(message{"check.folder-needs-sandbox", {{"reason", reason}}});
  build.sandboxed = false;
  return make_note("no-sandbox", {{"reason", reason}});
}

std::vector<instance_ptr> own_inputs(const check_arguments& arguments, const check_targets& targets,
                                     const console& user) {
  std::vector<instance_ptr> inputs;
  std::set<const problem*> owners;
  for (const solution_file& solution : targets.solutions) {
    if (!solution.why_not) owners.insert(solution.problem);
  }
  for (const std::string& file : arguments.inputs) {
    if (owners.size() > 1) throw failure(message{"check.input-needs-problem"});
    if (!owners.empty()) inputs.push_back(user.read_instance(**owners.begin(), file));
  }
  return inputs;
}

report check_one(const solution_file& solution, const engine::check_options& options) {
  if (!solution.why_not) {
    return solution.peers ? solution.peers->check(solution.path, options)
                          : engine::check_file(*solution.problem, solution.path, options);
  }
  return {.path = solution.path,
          .problem = solution.problem,
          .seed = options.plan.search.seed,
          .notes = {*solution.why_not}};
}

/// A problem's solutions come together, so that its programs need not be kept running for long.
std::vector<std::size_t> order_of(const check_targets& targets) {
  std::map<const problem*, std::size_t> first;
  std::vector<std::size_t> order;
  for (const solution_file& solution : targets.solutions) {
    first.emplace(solution.problem, order.size());
    order.push_back(order.size());
  }
  std::stable_sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) {
    return first[targets.solutions[a].problem] < first[targets.solutions[b].problem];
  });
  return order;
}

/// Lets a problem's programs go once the last of its solutions has been checked.
void release_if_done(const solution_file& last, const check_targets& targets,
                     const std::vector<bool>& finished) {
  if (!targets.is_group() || last.problem == nullptr || last.problem->own() == nullptr) return;
  for (std::size_t i = 0; i < finished.size(); ++i) {
    if (!finished[i] && targets.solutions[i].problem == last.problem) return;
  }
  last.problem->own()->release();
  if (last.peers) last.peers->release();
}

/// Where --open puts its page if the user names no file. It must outlast gyre.
std::filesystem::path own_page() {
  const std::filesystem::path folder =
      host::cache_folder().value_or(std::filesystem::temp_directory_path()) / "gyre";
  std::filesystem::create_directories(folder);
  return folder / "last-report.html";
}

int exit_status(const report& checked) {
  if (checked.verdict == verdict::not_checked)
    return is_passed_over(checked) ? all_is_well : could_not_do;
  return is_pass(checked.verdict) ? all_is_well : found_wrong;
}

/// Checks every solution, and gives the exit status. `common`'s own listeners are called first.
int check_all(const check_arguments& arguments, const check_targets& targets,
              engine::check_options common, const std::optional<note>& unprotected,
              check_output output, const console& user) {
  const std::string saved = arguments.apply ? claim_solution(arguments, targets) : "";
  // No more programs run at once than there are cores, so none is slowed by waiting for one.
  constexpr std::size_t most_by_default = 16;
  const std::size_t cores =
      arguments.jobs != 0 ? arguments.jobs : std::min(host::usable_cores(), most_by_default);
  const std::size_t count = targets.solutions.size();
  common.threads = std::max<std::size_t>(cores / std::max<std::size_t>(count, 1), 1);

  std::vector<report> reports(count);
  std::vector<bool> finished(count);
  std::size_t printed = 0;
  {
    progress_line progress;
    host::in_parallel(
        cores, count, [&, order = order_of(targets)](std::size_t /*thread*/, std::size_t turn) {
          const std::size_t index = order[turn];
          engine::check_options options = common;
          options.on_progress = [&](check::phase now, std::size_t cases) {
            common.on_progress(now, cases);
            const auto text = [&] {
              constexpr std::array ids{"progress.building",  "progress.searching",
                                       "progress.searching", "progress.searching",
                                       "progress.shrinking", "progress.diagnosing"};
              const message doing{ids[static_cast<std::size_t>(now)], {{"cases", cases}}};
              return user.say(
                  count == 1
                      ? doing
                      : message{"progress.group",
                                {{"done", std::count(finished.begin(), finished.end(), true)},
                                 {"count", count},
                                 {"path", targets.solutions[index].path}}});
            };
            progress.show(text, now != check::phase::searching);
          };
          options.on_cause = [&](report so_far) {
            common.on_cause(so_far);
            if (unprotected) so_far.notes.insert(so_far.notes.begin(), *unprotected);
            progress.interject([&] { output.add_early(so_far); });
          };
          options.on_repair = [&](bool is_testing, std::size_t runs) {
            common.on_repair(is_testing, runs);
            const message doing{is_testing ? "progress.testing-fix" : "progress.locating",
                                {{"runs", runs}}};
            if (count == 1) progress.show([&] { return user.say(doing); }, runs == 0);
          };
          reports[index] = check_one(targets.solutions[index], options);
          common.on_cause(reports[index]);
          if (unprotected && !is_passed_over(reports[index]))
            reports[index].notes.insert(reports[index].notes.begin(), *unprotected);
          progress.interject([&] {
            finished[index] = true;
            release_if_done(targets.solutions[index], targets, finished);
            for (; printed < count && finished[printed]; ++printed)
              output.add(reports[printed], printed);
          });
          return true;
        });
  }
  host::throw_if_interrupted();
  output.finish(reports);
  if (arguments.apply) user.note(apply_fix(reports.front(), saved));
  // A change may touch nothing that gyre can check, but a whole folder was meant to hold something.
  const bool is_futile =
      arguments.changed.empty() && std::all_of(reports.begin(), reports.end(), is_passed_over);
  int status = is_futile ? could_not_do : all_is_well;

  for (const report& checked : reports) status = std::max(status, exit_status(checked));
  return status;
}

}  // namespace

int run_check(check_arguments arguments, console& user) {
  if (arguments.open && arguments.html.empty()) arguments.html = own_page().string();
  engine::check_options common = options_from(arguments);
  const check_targets targets = find_targets(arguments, user);
  if (arguments.watch &&
      (targets.is_group() || !std::filesystem::is_regular_file(targets.solutions[0].path)))
    throw failure(message{"saving.one-file"});
  common.hint = hint_from(arguments.hint, targets);
  const check_output output{arguments, targets, user};
  common.plan.inputs = own_inputs(arguments, targets, user);
  host::catch_interrupts();
  const std::optional<note> unprotected = settle_sandbox(targets, common.build);
  if (unprotected) user.note(unprotected->text);
  const auto check = [&](const engine::check_options& options) {
    return check_all(arguments, targets, options, unprotected, output, user);
  };
  if (arguments.watch) watch(targets.solutions[0].path, common, check, user);
  return check(common);
}

}  // namespace gyre::cli
