#include "repair/repair.hpp"

#include <fmt/core.h>

#include "base/replaced.hpp"
#include "base/text.hpp"
#include "locate/classic_failures.hpp"
#include "locate/forcing.hpp"
#include "locate/matching.hpp"
#include "locate/prints.hpp"
#include "repair/fix_locations.hpp"
#include "repair/hidden_mistakes.hpp"
#include "repair/patch.hpp"
#include "repair/search.hpp"

namespace gyre::repair {
namespace {

constexpr std::size_t longest_program = 400'000;  // bytes
/// In the syntax tree, which leaves out what a long program never uses.
constexpr std::size_t most_nodes = 40'000;

/// Whether the program has a word, or a pair of words `a+b`, that deletes files or starts
/// processes.
bool may_do_harm(const syntax::profile& language, const std::string& text) {
  const syntax::tree program{language["grammar"], text};
  const auto has = [&](std::string_view word) {
    return std::any_of(program.nodes().begin(), program.nodes().end(),
                       [&](const syntax::node& one) {
                         return one.text == word ||
                                (one.is(syntax::role::string) &&
                                 one.text.find(word) != std::string_view::npos && word.size() > 6);
                       });
  };
  const std::vector<std::string_view> signs = syntax::words_of(language["harmful"]);
  return std::any_of(signs.begin(), signs.end(), [&](std::string_view sign) {
    const std::vector<std::string_view> words = split(sign, '+');
    return std::all_of(words.begin(), words.end(), has);
  });
}

/// Every language takes a lone CR for the end of a line, and the parser does not.
std::string with_line_feeds(std::string text) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '\r' && text[at + 1] != '\n') text[at] = '\n';
  }
  return text;
}

class repairer {
 public:
  repairer(const repair_job& job, instrument::program_maker& maker,
           const check::failed_case& failed, report& result)
      : job_(job), maker_(maker), failed_(failed), report_(result), found_(result.lines) {}

  void run() {
    found_.source = text_;
    read_errors();
    if (job_.language == nullptr) return remark("lines.other-language");
    if (text_.size() > longest_program) return remark_on_length();
    const syntax::code program{*job_.language, text_};
    if (program.statements().size() >= instrument::most_statements ||
        program.nodes().size() > most_nodes)
      return remark_on_length();
    if (!job_.is_sandboxed && may_do_harm(*job_.language, text_))
      return remark("lines.needs-sandbox");
    const edit_list prints = locate::print_removals(program);
    std::optional<instrument::probed_program> probed =
        instrument::probed_program::build(maker_, program, prints);
    if (!probed) return remark("lines.unwatchable");
    if (called_for_.empty() && !fails_alike(*probed)) return remark("lines.unlike");
    const locate::suite tests = locate::choose_suite(report_, *probed);

    syntax::edit quiet;
    std::string switches;
    draft start;
    for (const std::size_t which : locate::debugging_prints(*probed, tests)) {
      quiet.changes.push_back(prints[which].changes.front());
      switches += probed->source().edits[which].settings;
      start.edits.push_back({prints[which].line, message{"why.prints"}});
      add({prints[which].line, "prints", message{"lines.prints"}});
    }
    std::vector<location> excessive;
    if (switches.empty()) excessive = locate::excessive_prints(*probed, prints, tests);
    if (report_.verdict != verdict::differs) hidden_.name_prints(*probed, tests, switches);
    start.text = syntax::changed(text_, quiet.changes);
    if (switches.empty()) name_failure(*probed, tests);
    if (failed_.verdict == verdict::time_limit) {
      if (auto hot = locate::hot_loop(*probed, switches, *report_.problem, *failed_.input))
        add(std::move(*hot));
    }

    search_job job = job_for(start, *probed, switches, tests);
    if (switches.empty() && job.fails_target)
      job.more_lines = [&] { return gather_evidence(program, tests); };
    std::optional<search_job> as_saved;
    if (!switches.empty()) as_saved.emplace(job_for({text_}, *probed, "", tests));
    probed.reset();

    if (as_saved) {
      // Taking out the prints may be all that it needs. If not, they may only be running when they
      // should not, and one edit would then do without blaming them.
      search_job only_prints = job;
      only_prints.most_builds = 0;
      if (const search_result found = search(only_prints, tests); found.fixed)
        return tell_fix(start, *found.fixed, found);
      as_saved->most_builds = 1;
      if (const search_result found = search(*as_saved, tests); found.fixed) {
        std::erase_if(found_.locations, [](const location& one) { return one.kind == "prints"; });
        return tell_fix(as_saved->start, *found.fixed, found);
      }
    }
    const search_result found = search(job, tests);
    if (found.fixed) return tell_fix(start, *found.fixed, found);
    // Beside a fix these would be right prints, which only ran too often.
    for (location& one : excessive) add(std::move(one));
    for (location& one : evidence_) add(std::move(one));
    if (found.most_helped) add(*found.most_helped);
    if (found.is_cut_short) throw instrument::out_of_time{};
    tell_no_fix(found);
  }

 private:
  /// `switches` make the probed copy behave as `start` does.
  search_job job_for(const draft& start, instrument::probed_program& probed,
                     const std::string& switches, const locate::suite& tests) {
    const locate::test_case* failing = first_failing(probed, switches, tests);
    const std::vector<double> saved_weights = weigh(probed, switches, tests, failing);
    std::vector<double> weights;
    for (const std::size_t line : lines_before(text_, start.text))
      weights.push_back(line < saved_weights.size() ? saved_weights[line] : 1);
    search_job job{*report_.problem,
                   *job_.language,
                   maker_,
                   text_,
                   start,
                   std::move(weights),
                   report_.seed,
                   job_.own_inputs,
                   failing != nullptr ? *failing : locate::test_case{failed_.input},
                   failing != nullptr ? probed.run(tests.ask(*failing, switches)).run : failed_.run,
                   failing != nullptr,
                   !job_.is_sandboxed,
                   called_for_,
                   job_.reference};
    job.is_imprecise =
        std::any_of(found_.locations.begin(), found_.locations.end(),
                    [](const location& one) { return one.kind == "floating-point"; });
    if (job_.has_deadlines) job.seconds = 8;
    // A fault that a small input shows is not mended on the large ones, which take most of the
    // time.
    if (job_.has_deadlines &&
        !needs_large_input(*failed_.input, job.fails_target || !switches.empty()))
      job.large_seconds = 1.5;
    job.known_inputs.insert(job.known_inputs.begin(), failed_.input);
    return job;
  }

  void remark(const char* id) { found_.remark = message{id}; }

  void remark_on_length() {
    found_.remark =
        message{"lines.too-long",
                {{"bytes", longest_program}, {"statements", instrument::most_statements - 1}}};
  }

  /// Keeps the locations in order of the strength of their evidence.
  void add(location next) {
    const auto rank = [](const location& one) {
      return std::string_view{
          "fix prints overflow floating-point too-small modulus left-over spacing "
          "undefined-behaviour "
          "crash slow-operation slow helps forced parts output warning"}
          .find(one.kind);
    };
    std::vector<location>& all = found_.locations;
    if (next.line == 0 || next.line > lines_of(text_).size()) return;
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
      add({line, "crash",
           message{failed_.run.symptom == symptom::overflowed_stack ? "lines.too-deep"
                                                                    : "lines.crash"}});
  }

  std::set<std::size_t> gather_evidence(const syntax::code& program, const locate::suite& tests) {
    locate::forced_lines forced = locate::force_places(maker_, program, tests);
    if (forced.test) evidence_.push_back(*forced.test);
    if (job_.reference == nullptr) return forced.mending;
    if (const auto parting = locate::find_parting(maker_, program, *job_.reference_maker,
                                                  *job_.reference, tests, *failed_.input)) {
      evidence_.push_back(*parting);
      forced.mending.insert(parting->line);
    }
    return forced.mending;
  }

  /// A mistake that the problem's own model has named needs no other name.
  void name_failure(instrument::probed_program& probed, const locate::suite& tests) {
    if (!report_.diagnosis.findings.empty()) return;
    std::optional<location> named =
        locate::classic_failure(maker_, probed, tests, failed_, job_.reference);
    if (named && named->line == 0 && named->kind != "spacing" &&
        report_.verdict != verdict::differs)
      report_.notes.push_back({named->kind, named->text});
    if (named) add(std::move(*named));
  }

  std::vector<double> weigh(instrument::probed_program& probed, const std::string& switches,
                            const locate::suite& tests, const locate::test_case* failing) const {
    if (failing == nullptr && tests.cases.empty()) return {};
    std::vector<std::size_t> accused;
    for (const location& one : found_.locations) {
      if (one.kind != "prints") accused.push_back(one.line);
    }
    return locate::weigh_lines(probed, switches, tests,
                               failing != nullptr ? *failing : tests.cases.front(), accused);
  }

  /// Whether the probed copy does on the counterexample what the program did.
  bool fails_alike(instrument::probed_program& probed) const {
    constexpr std::size_t fuel = 1'000'000;
    const std::string input = failed_.input->text();
    if (!failed_.run.succeeded() || failed_.verdict != verdict::wrong_answer ||
        input.size() > locate::longest_case)
      return true;
    const outcome run = probed.run({input, fuel}).run;
    return run.ending == ending::abandoned || (run.succeeded() && run.output == failed_.run.output);
  }

  /// The counterexample, unless that fails only by its prints, or takes too long to watch.
  const locate::test_case* first_failing(instrument::probed_program& probed,
                                         const std::string& switches,
                                         const locate::suite& tests) const {
    for (const locate::test_case& one : tests.cases) {
      const outcome run = probed.run(tests.ask(one, switches)).run;
      const bool is_only_long = run.ending == ending::abandoned && failed_.run.succeeded() &&
                                failed_.verdict == verdict::wrong_answer;
      if (!is_only_long && locate::closeness(run, one) < 1) return &one;
    }
    return nullptr;
  }

  void tell_no_fix(const search_result& found) {
    found_.remark = found.withheld;
    if (found.withheld) return;
    if (found.tried == 0)
      return remark(found.lost_edits ? "lines.edits-unbuilt" : "lines.no-edits");
    message said{"lines.no-fix", {{"edits", found.tried}}};
    const auto go_on = [&](const char* id) {
      said = message{"lines.both", {{"first", said}, {"second", message{id}}}};
    };
    if (found.lost_edits) go_on("lines.more-unbuilt");
    if (!job_.is_sandboxed) go_on("lines.no-sandbox");
    found_.remark = said;
  }

  void tell_fix(const draft& start, const draft& fixed, const search_result& found) {
    const std::size_t cases = found.cases;
    if (found.skipped_cases) report_.notes.push_back(make_note("fix-test-cut-short"));
    const bool shows = job_.level == hint::fix;
    for (location& one : fix_locations(text_, start.text, fixed, cases)) {
      if (!shows) one.reason.reset();
      add(std::move(one));
    }
    if (shows) {
      const std::string name = printable(report_.path.substr(report_.path.find_last_of("/\\") + 1));
      const bool has_only_cr = job_.text != text_ && job_.text.find('\n') == std::string::npos;
      const std::string to_save = has_only_cr ? replaced(fixed.text, "\n", "\r") : fixed.text;
      found_.fix = {unified_diff(job_.text, to_save, name), cases,
                    unified_diff(text_, fixed.text, name)};
    }
    try {
      hidden_.name_mistakes(fixed);
    } catch (const instrument::out_of_time&) {
      report_.notes.push_back(make_note("naming-cut-short"));  // The fix stands.
    }
  }

  const repair_job& job_;
  instrument::program_maker& maker_;
  const check::failed_case& failed_;
  report& report_;
  line_findings& found_;
  std::string text_ = with_line_feeds(job_.text);
  hidden_mistakes hidden_{maker_, text_, report_};
  /// By undefined behaviour. If there is any, a probed copy may not do what the program did.
  std::string called_for_;
  std::vector<location> evidence_;  ///< which is shown only if there is no fix
};

}  // namespace

void find_repair(const repair_job& job, instrument::program_maker& maker,
                 const check::failed_case& failed, report& result) {
  try {
    repairer{job, maker, failed, result}.run();
  } catch (const instrument::out_of_time&) {
    result.notes.push_back(make_note("lines-cut-short"));
    result.lines.remark = result.notes.back().text;
  }
}

}  // namespace gyre::repair
