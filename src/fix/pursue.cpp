#include "fix/pursue.hpp"

#include "fix/patch.hpp"
#include "fix/search.hpp"
#include "fix/unmask.hpp"
#include "locate/prints.hpp"
#include "text/text.hpp"

namespace gyre::fix {
namespace {

/// Whether the program has a word, or a pair of words `a+b`, that deletes files or starts
/// processes.
bool may_do_harm(const syntax::code& program) {
  const auto has = [&](std::string_view word) {
    return std::any_of(program.nodes().begin(), program.nodes().end(),
                       [&](const syntax::node& one) {
                         return one.text == word ||
                                (one.is(syntax::role::string) &&
                                 one.text.find(word) != std::string_view::npos && word.size() > 6);
                       });
  };
  const std::vector<std::string_view> signs = syntax::words_of(program.speaks()["harmful"]);
  return std::any_of(signs.begin(), signs.end(), [&](std::string_view sign) {
    const std::vector<std::string_view> words = split(sign, '+');
    return std::all_of(words.begin(), words.end(), has);
  });
}

class pursuer {
 public:
  pursuer(const pursuit& job, locate::workshop& shop, const check::failed_case& failed,
          report& result)
      : job_(job), shop_(shop), failed_(failed), report_(result), found_(result.whereabouts) {}

  void run() {
    constexpr std::size_t longest_program = 40'000;
    found_.source = job_.text;
    read_errors();
    if (job_.language == nullptr) return remark("lines.other-language");
    if (job_.text.size() > longest_program) return remark("lines.too-long");
    const syntax::code program{*job_.language, job_.text};
    if (!job_.is_sandboxed && may_do_harm(program)) return remark("lines.needs-sandbox");
    const edit_list prints = locate::print_removals(program);
    std::optional<locate::bench> rigged = locate::bench::build(shop_, program, prints);
    if (!rigged) return remark("lines.unwatchable");
    if (called_for_.empty() && !fails_alike(*rigged)) return remark("lines.unwatchable");
    const locate::suite tests = locate::choose_suite(report_, *rigged);

    syntax::edit quiet;
    std::string switches;
    draft start;
    for (const std::size_t which : locate::debugging_prints(*rigged, tests)) {
      quiet.changes.push_back(prints[which].changes.front());
      switches += rigged->source().edits[which].settings;
      start.edits.push_back({prints[which].line, message{"why.prints"}});
      add({prints[which].line, "prints", message{"lines.prints"}});
    }
    hidden_.name_prints(*rigged, tests, switches);
    start.text = syntax::changed(job_.text, quiet.changes);
    const locate::test_case* failing = first_failing(*rigged, switches, tests);
    const std::vector<double> saved_weights = examine(*rigged, switches, tests, failing);
    search_job job{*report_.problem,
                   *job_.language,
                   shop_,
                   job_.text,
                   report_.seed,
                   job_.own_inputs,
                   failing != nullptr ? *failing : locate::test_case{failed_.input},
                   failing != nullptr ? rigged->run(tests.ask(*failing, switches)).run : outcome{},
                   failing != nullptr,
                   !job_.is_sandboxed,
                   called_for_};
    job.known_inputs.insert(job.known_inputs.begin(), failed_.input);
    rigged.reset();
    job_.on_located();

    std::vector<double> weights;
    for (const std::size_t line : lines_before(job_.text, start.text))
      weights.push_back(line < saved_weights.size() ? saved_weights[line] : 1);
    tell(search(job, start, weights, tests));
  }

 private:
  void remark(const char* id) { found_.remark = message{id}; }

  /// Keeps the locations in order of how surely each kind is at a fault.
  void add(location next) {
    const auto rank = [](const location& one) {
      return std::string_view{
          "fix prints lead undefined-behaviour crash slow diverges warning hunch suspect"}
          .find(one.kind);
    };
    std::vector<location>& all = found_.locations;
    if (next.line == 0 || next.line > lines_of(job_.text).size()) return;
    const auto place = std::find_if(all.begin(), all.end(),
                                    [&](const location& one) { return rank(one) > rank(next); });
    all.insert(place, std::move(next));
  }

  /// What the runtime, the sanitizers and the compiler have said.
  void read_errors() {
    for (const note& one : report_.notes) {
      if (one.line == 0 || one.urgent) continue;
      if (one.id == "undefined-behaviour") called_for_ += "array-size ";
      for (const argument& fact : one.text.arguments) {
        if (fact.text.find("uninitialized") != std::string::npos) called_for_ += "no-first-value ";
      }
      add({one.line,
           one.id == "undefined-behaviour" ? one.id
           : one.id == "crash-line"        ? "crash"
                                           : "warning",
           one.text});
    }
    const std::size_t line = locate::crash_line(failed_.run.errors, job_.file_name);
    if (!failed_.run.succeeded() && failed_.verdict != verdict::time_limit)
      add({line, "crash", message{"lines.crash"}});
  }

  std::vector<double> examine(locate::bench& rigged, const std::string& switches,
                              const locate::suite& tests, const locate::test_case* failing) {
    if (failed_.verdict == verdict::time_limit) {
      if (std::optional<location> hot =
              locate::hot_loop(rigged, switches, *report_.problem, *failed_.input))
        add(std::move(*hot));
    }
    if (failing == nullptr && tests.cases.empty()) return {};
    std::vector<std::size_t> accused;
    for (const location& one : found_.locations) {
      if (one.kind != "prints") accused.push_back(one.line);
    }
    locate::evidence seen = locate::examine(
        rigged, switches, tests, failing != nullptr ? *failing : tests.cases.front(), accused);
    // What it shows is told as part of the counterexample's story, or with an input of its own.
    if (failing != nullptr && called_for_.empty()) {
      found_.boards = std::move(seen.boards);
      if (found_.boards && found_.boards->input.empty() && failing->input != failed_.input)
        found_.boards->input = failing->text;
      for (location& one : seen.locations) add(std::move(one));
    }
    return std::move(seen.weights);
  }

  /// Whether the rigged copy does on the counterexample what the program did.
  bool fails_alike(locate::bench& rigged) const {
    constexpr std::size_t fuel = 1'000'000;
    const std::string input = failed_.input->text();
    if (!failed_.run.succeeded() || failed_.verdict != verdict::wrong_answer ||
        input.size() > locate::longest_case)
      return true;
    const outcome run = rigged.run({input, fuel}).run;
    return run.ending == ending::abandoned || (run.succeeded() && run.output == failed_.run.output);
  }

  /// The counterexample, unless that fails only by its prints.
  static const locate::test_case* first_failing(locate::bench& rigged, const std::string& switches,
                                                const locate::suite& tests) {
    for (const locate::test_case& one : tests.cases) {
      if (locate::closeness(rigged.run(tests.ask(one, switches)).run, one.answer) < 1) return &one;
    }
    return nullptr;
  }

  void tell(const search_result& found) {
    if (!found.fixed) {
      if (const auto& guess = found.lead ? found.lead : found.hunch)
        add({guess->line, found.lead ? "lead" : "hunch", guess->text});
      for (location& one : found_.locations) {
        if (syntax::is_among(one.kind, "lead hunch")) one.kind = "suspect";
      }
      if (found.is_cut_short) throw locate::out_of_time{};
      return remark(job_.is_sandboxed ? "lines.no-fix" : "lines.no-timid-fix");
    }
    std::erase_if(found_.locations, [](const location& one) { return one.kind == "suspect"; });
    const bool shows = job_.level == hint::fix;
    for (const made_edit& one : found.fixed->edits) {
      if (one.reason.id == "why.prints") continue;
      add({one.line, "fix",
           message{found.fixed->edits.size() == 1 ? "lines.fix-here" : "lines.fix-partly-here",
                   {{"cases", found.cases}}},
           shows ? std::optional{one.reason} : std::nullopt});
    }
    const std::string name = printable(report_.path.substr(report_.path.find_last_of("/\\") + 1));
    if (shows) found_.fix = {unified_diff(job_.text, found.fixed->text, name), found.cases};
    try {
      hidden_.name_mistakes(*found.fixed);
    } catch (const locate::out_of_time&) {
      report_.notes.push_back(make_note("naming-cut-short"));  // The fix stands.
    }
  }

  const pursuit& job_;
  locate::workshop& shop_;
  const check::failed_case& failed_;
  report& report_;
  whereabouts& found_;
  unmasker hidden_{shop_, job_.text, report_};
  /// By undefined behaviour. If there is any, a rigged copy may not do what the program did.
  std::string called_for_;
};

}  // namespace

void pursue(const pursuit& job, locate::workshop& shop, const check::failed_case& failed,
            report& result) {
  try {
    pursuer{job, shop, failed, result}.run();
  } catch (const locate::out_of_time&) {
    result.notes.push_back(make_note("lines-cut-short"));
    result.whereabouts.remark = result.notes.back().text;
  }
}

}  // namespace gyre::fix
