#include "render/report_document.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.hpp"
#include "render/compare.hpp"
#include "render/illustrator.hpp"
#include "render/lines_document.hpp"

namespace gyre::render {
namespace {

class report_writer {
 public:
  report_writer(const report& checked, const catalogue& say, const report_layout& layout)
      : report_(checked), say_(say), layout_(layout) {}

  document write() {
    if (layout_.has_findings) add_findings();
    for (const finding& found : report_.diagnosis.findings) {
      // These are named only with the line and the fix, when the others have been printed.
      if (!layout_.has_findings && found.explanation.id.starts_with("hidden.")) add_finding(found);
    }
    if (layout_.has_closing) add_coverage();
    if (layout_.has_closing) add_rerun();
    return std::move(blocks_);
  }

 private:
  void add_findings() {
    add_verdict();
    add_notes(true);
    if (!report_.compiler_output.empty()) {
      add(listing{say_("report.compiler"), printable_lines(report_.compiler_output)});
    }
    if (!report_.errors.empty())
      add(listing{say_("report.errors"), printable_lines(report_.errors)});
    if (report_.counterexample) {
      add_counterexample(*report_.counterexample);
      add_facts();
      for (const finding& found : report_.diagnosis.findings) add_finding(found);
      if (layout_.for_page) add_all(lines_page(report_, say_));
      if (pack_ != nullptr) add_all(pack_->pictures_of(report_, layout_.for_page, say_));
    }
    add_notes(false);
  }

  void add(block next) { blocks_.push_back(std::move(next)); }

  void add_all(document more) {
    for (block& next : more) add(std::move(next));
  }

  void add_verdict() {
    std::vector<argument> facts{
        {"path", report_.path}, {"verdict", verdict_name(report_, say_)}, {"cases", report_.cases}};
    const bool refused =
        std::any_of(report_.notes.begin(), report_.notes.end(), [](auto& n) { return n.urgent; });
    const char* id = "report.verdict";
    if (report_.verdict == verdict::accepted)
      id = refused ? "report.accepted-but" : "report.accepted";
    if (report_.verdict == verdict::unconfirmed) id = "report.unconfirmed";
    if (report_.counterexample) {
      id = "report.failed";
      facts.emplace_back("input", report_.counterexample->input->describe());
    }
    add(paragraph{say_(id, facts), tone_of(report_.verdict)});
  }

  void add_notes(bool at_top) {
    for (const note& one : report_.notes) {
      const bool is_warning = one.urgent || one.is_doubt;
      if ((is_warning || one.line != 0) != at_top) continue;
      add(is_warning ? paragraph{say_(one.text), tone::warning}
                     : paragraph{say_("report.note", {{"text", one.text}})});
    }
  }

  void add_case(const std::string& label, const instance& input, const std::string& actual) {
    const std::string text = input.text();
    add(listing{label, printable_lines(text), is_small(text)});
    if (input.knows_answer()) return add(compare(input, actual, layout_.width - 2, say_));
    if (!actual.empty()) add(listing{say_("report.actual"), printable_lines(actual)});
  }

  void add_counterexample(const counterexample& example) {
    if (example.cause) add(paragraph{say_(*example.cause)});
    add_case(say_("report.input"), *example.input, example.actual);
    if (!example.errors.empty())
      add(listing{say_("report.errors"), printable_lines(example.errors)});
  }

  void add_finding(const finding& found) {
    add(heading{
        say_("report.mistake", {{"title", mistake_title(report_, found.id)}, {"id", found.id}})});
    const bool has_own_example = found.example->text() != report_.counterexample->input->text();
    if (has_own_example) add_case(say_("report.example"), *found.example, found.actual);
    add(paragraph{say_(found.explanation)});
    if (has_own_example && layout_.for_page && pack_ != nullptr)
      add_all(pack_->pictures_of(found, say_));
  }

  void add_facts() {
    const diagnosis& known = report_.diagnosis;
    if (known.facts.empty()) return;
    add(heading{say_("report.unnamed")});
    std::vector<std::string> sentences;
    for (const message& fact : known.facts) sentences.push_back(say_(fact));
    add(paragraph{fmt::format("{}", fmt::join(sentences, " "))});
  }

  void add_coverage() {
    if (report_.cases == 0) return;
    std::vector<std::string> families;
    for (const coverage& family : report_.covered) {
      // In English a family goes by the name that `gen --family` takes.
      const std::string* name = say_.find("family-name." + family.family);
      if (family.cases > 0)
        families.push_back(
            fmt::format("{} {}", name != nullptr ? *name : family.family, family.cases));
    }
    add(paragraph{say_("report.cases", {{"cases", report_.cases},
                                        {"problem", report_.problem->info().id},
                                        {"language", report_.language},
                                        {"seed", report_.seed},
                                        {"seconds", fmt::format("{:.1f}", report_.seconds)}}),
                  tone::muted});
    if (!families.empty()) {
      add(paragraph{
          say_("report.covered", {{"families", fmt::format("{}", fmt::join(families, ", "))}}),
          tone::muted});
    }
    // A program may have passed on room that gyre leaves, which is no limit of the problem's.
    const bool is_over = is_pass(report_.verdict) && report_.peak_bytes > report_.memory_limit;
    add(paragraph{say_(is_over ? "report.peak-over" : "report.peak",
                       {{"seconds", fmt::format("{:.2f}", report_.peak_seconds)},
                        {"limit", fmt::format("{:g}", report_.time_limit)},
                        {"megabytes", (report_.peak_bytes + (1U << 19)) >> 20},
                        {"memory", report_.memory_limit >> 20}}),
                  tone::muted});
  }

  void add_rerun() {
    if (!report_.counterexample) return;
    if (!layout_.saved_to.empty())
      add(paragraph{say_("report.saved", {{"path", layout_.saved_to}}), tone::muted});
    if (layout_.rerun.empty()) {
      add(paragraph{say_("report.save-hint"), tone::muted});
    } else {
      add(listing{say_("report.rerun"), layout_.rerun, true});
    }
  }

  const report& report_;
  const illustrator* pack_ = dynamic_cast<const illustrator*>(report_.problem);
  const catalogue& say_;
  const report_layout& layout_;
  document blocks_;
};

}  // namespace

document report_document(const report& checked, const catalogue& say, const report_layout& layout) {
  return report_writer{checked, say, layout}.write();
}

std::string verdict_name(const report& checked, const catalogue& say) {
  if (checked.verdict == verdict::differs && checked.counterexample &&
      checked.counterexample->cause)
    return say("report.fails-on-doubtful");
  if (checked.verdict == verdict::differs && checked.counterexample &&
      checked.counterexample->input->expected().basis == basis::sample)
    return say("report.differs-from-sample");
  return say("verdict." + std::string(verdict_id(checked.verdict)));
}

tone tone_of(verdict given) {
  if (given == verdict::differs || given == verdict::unconfirmed) return tone::warning;
  return given == verdict::accepted ? tone::good : tone::bad;
}

message mistake_title(const report& checked, const std::string& id) {
  const bool of_any_problem = id == "extra-output" || id == "layout";
  return message{(of_any_problem ? "" : std::string(checked.problem->info().topic) + ".") +
                 "name." + id};
}

bool is_small(const std::string& input) {
  return input.size() <= 3000 && std::count(input.begin(), input.end(), '\n') <= 60;
}

}  // namespace gyre::render
