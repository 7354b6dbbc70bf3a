#include "render/report_document.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <functional>

#include "base/text.hpp"
#include "render/compare.hpp"
#include "render/illustrator.hpp"
#include "render/input_figures.hpp"
#include "render/lines_document.hpp"
#include "render/terminal.hpp"

namespace gyre::render {
namespace {

/// Where a brief report puts a note, unless it must be seen.
enum class note_place { with_cause, at_end, in_details };

note_place place_of(const note& one) {
  const auto is_among = [&](std::initializer_list<std::string_view> ids) {
    return std::find(ids.begin(), ids.end(), one.id) != ids.end();
  };
  if (is_among({"by-reference", "fresh-processes", "no-sandbox", "patch-encoding"}))
    return note_place::in_details;
  const bool is_minor = one.id.ends_with("-cut-short") ||
                        is_among({"compiler-warning", "shrunk-by-shape", "not-shrunk", "no-answer",
                                  "by-sample", "usual-tolerance", "unconfirmed-limit"});
  return is_minor ? note_place::at_end : note_place::with_cause;
}

bool must_be_seen(const note& one) { return one.urgent || one.is_doubt || one.id == "understood"; }

/// The line in which a runtime names its error: Python's last, Java's first, or Node's in between.
std::string error_line(const std::string& errors) {
  std::string named;
  for (const std::string_view line : lines_of(errors)) {
    const std::string_view start = line.substr(0, line.find(": "));
    const std::string_view name = start.substr(start.rfind(' ') + 1);
    if (!line.starts_with(' ') && (name.ends_with("Error") || name.ends_with("Exception")))
      named = line;
  }
  return named;
}

bool fits_screen(const std::string& input) {
  const std::vector<std::string_view> lines = lines_of(input);
  return lines.size() <= 18 &&
         std::all_of(lines.begin(), lines.end(), [](auto line) { return line.size() <= 160; });
}

class report_writer {
 public:
  report_writer(const report& checked, const catalogue& say, const report_layout& layout)
      : report_(checked), say_(say), layout_(layout) {}

  document write() {
    if (layout_.has_findings) {
      add_findings();
    } else {
      add_later_findings();
    }
    if (layout_.has_closing) add_closing();
    // Each part in turn grows to its whole, if the rest still fit.
    for (report_part& part : parts_) {
      std::swap(part.least, part.whole);
      if (is_brief_ && height() > *layout_.room) std::swap(part.least, part.whole);
    }
    return chosen();
  }

 private:
  [[nodiscard]] document chosen() const {
    document blocks;
    for (const report_part& part : parts_) append(blocks, part.least);
    return blocks;
  }

  [[nodiscard]] std::size_t height() const {
    return lines_of(terminal_text(chosen(), say_, {std::max<std::size_t>(layout_.width, 80)}))
        .size();
  }

  void add(block next) { add_all({std::move(next)}); }
  void add_all(const document& more) { parts_.push_back({more, more}); }

  void add_findings() {
    add_verdict();
    add_notes([&](const note& one) { return must_be_seen(one); });
    add_notes([&](const note& one) { return is_early(one) && one.line != 0; });
    if (!report_.compiler_output.empty()) {
      add(listing{say_("report.compiler"), printable_lines(report_.compiler_output)});
    }
    if (!report_.errors.empty())
      add(listing{say_("report.errors"), printable_lines(report_.errors)});
    if (report_.counterexample) {
      add_counterexample(*report_.counterexample);
      if (!is_brief_) add_facts();
      for (const finding& found : report_.diagnosis.findings) add_finding(found);
      if (layout_.for_page) add_all(lines_page(report_, say_));
      if (pack_ != nullptr && !is_brief_)
        add_all(pack_->pictures_of(report_, layout_.for_page, say_));
    }
    add_notes([&](const note& one) { return is_early(one) && one.line == 0; });
  }

  void add_later_findings() {
    for (report_part& part : lines_parts(report_, say_, is_brief_))
      parts_.push_back(std::move(part));
    for (const finding& found : report_.diagnosis.findings) {
      // These are named only with the line and the fix, when the others have been printed.
      if (found.explanation.id.starts_with("hidden.")) add_finding(found);
    }
    if (is_brief_) add_facts();
    const std::optional<message>& remark = report_.lines.remark;
    add_notes([&](const note& one) {
      if (remark && remark->id == one.text.id) return false;
      const bool is_new =
          static_cast<std::size_t>(&one - report_.notes.data()) >= layout_.notes_said;
      return must_be_seen(one) || is_early(one) ? is_new : place_of(one) == note_place::at_end;
    });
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
    // Only a pack can say more of an input than the input itself does.
    if (report_.counterexample && pack_ != nullptr) {
      id = "report.failed";
      facts.emplace_back("input", report_.counterexample->input->describe());
    }
    add(paragraph{say_(id, facts), tone_of(report_.verdict)});
  }

  [[nodiscard]] bool is_early(const note& one) const {
    return !must_be_seen(one) && (!is_brief_ || place_of(one) == note_place::with_cause);
  }

  void add_notes(const std::function<bool(const note&)>& is_wanted) {
    for (const note& one : report_.notes) {
      if (!is_wanted(one)) continue;
      if (must_be_seen(one)) {
        add(paragraph{say_(one.text), one.urgent || one.is_doubt ? tone::warning : tone::plain});
      } else {
        parts_.push_back({{paragraph{say_("report.note", {{"text", one.text}})}}, {}});
      }
    }
  }

  /// An input with both answers, of which at most `rows` lines are shown.
  [[nodiscard]] document case_blocks(const std::string& label, const instance& input,
                                     const std::string& actual, std::size_t width,
                                     std::size_t rows) const {
    const std::string text = input.text();
    const bool is_whole = is_brief_ ? fits_screen(text) : is_small(text);
    document blocks;
    if (!is_whole) {
      blocks.emplace_back(
          heading{say_("report.large-input", {{"label", label},
                                              {"lines", with_commas(std::ssize(lines_of(text)))},
                                              {"bytes", with_commas(std::ssize(text))}})});
      if (std::string summary = input_summary(input, say_); !summary.empty())
        blocks.emplace_back(paragraph{std::move(summary)});
    }
    listing shown{is_whole ? label : "", printable_lines(text), is_whole};
    if (is_brief_) shown.most_lines = 4;
    if (!input.knows_answer()) {
      blocks.emplace_back(std::move(shown));
      if (!actual.empty())
        blocks.emplace_back(listing{say_("report.actual"), printable_lines(actual), false, rows});
    } else {
      comparison answers = compare(input, actual, width, say_, rows);
      if (is_brief_ && is_whole) {
        answers.input = std::move(shown);
      } else {
        blocks.emplace_back(std::move(shown));
      }
      blocks.emplace_back(std::move(answers));
    }
    if (layout_.for_page && pack_ == nullptr) append(blocks, input_drawings(input, say_));
    return blocks;
  }

  [[nodiscard]] report_part case_part(const std::string& label, const instance& input,
                                      const std::string& actual) const {
    return {case_blocks(label, input, actual, layout_.width - 2, is_brief_ ? 10 : 14),
            is_brief_ ? case_blocks(label, input, actual, layout_.width / 2 - 4, 3) : document{}};
  }

  void add_counterexample(const counterexample& example) {
    parts_.push_back(case_part(say_("report.input"), *example.input, example.actual));
    const std::string errors = printable_lines(example.errors);
    const bool has_exited = example.cause && example.cause->id == "cause.exit-status";
    // The line of the crash is given later, so the name of the error is all that is needed here.
    if (const std::string named = error_line(errors); is_brief_ && has_exited && !named.empty())
      return add(paragraph{say_("report.stops-with", {{"text", cropped(named, 200)}})});
    if (example.cause) add(paragraph{say_(*example.cause)});
    if (errors.empty()) return;
    parts_.push_back({{listing{say_("report.errors"), errors}},
                      {listing{say_("report.errors"), errors, false, 3}}});
  }

  /// The first that the counterexample shows is always explained; others may be only named.
  void add_finding(const finding& found) {
    const heading title{
        say_("report.mistake", {{"title", mistake_title(report_, found.id)}, {"id", found.id}})};
    const bool has_own_example = found.example->text() != report_.counterexample->input->text();
    document blocks{title};
    if (has_own_example)
      append(blocks, case_part(say_("report.example"), *found.example, found.actual).whole);
    blocks.emplace_back(paragraph{say_(found.explanation)});
    if (has_own_example && layout_.for_page && pack_ != nullptr)
      append(blocks, pack_->pictures_of(found, say_));
    const bool is_main =
        layout_.has_findings && !has_own_example && &found == report_.diagnosis.findings.data();
    parts_.push_back({blocks, is_main ? blocks : document{title}});
  }

  void add_facts() {
    const diagnosis& known = report_.diagnosis;
    if (known.facts.empty()) return;
    std::vector<std::string> sentences;
    for (const message& fact : known.facts) sentences.push_back(say_(fact));
    parts_.push_back(
        {{heading{say_("report.unnamed")}, paragraph{fmt::format("{}", fmt::join(sentences, " "))}},
         {}});
  }

  void add_closing() {
    if (report_.cases > 0 && !is_brief_) add_coverage();
    if (report_.cases > 0 && (!is_brief_ || is_pass(report_.verdict))) add_peak();
    if (report_.counterexample && !layout_.saved_to.empty())
      add(paragraph{say_("report.saved", {{"path", layout_.saved_to}}), tone::muted});
    if (!report_.counterexample) return;
    if (is_brief_) {
      const bool can_save =
          layout_.saved_to.empty() && !fits_screen(report_.counterexample->input->text());
      const bool can_apply = report_.lines.fix && !layout_.is_applying;
      add(paragraph{(can_apply ? say_("report.apply-hint") + ' ' : "") +
                        (can_save ? say_("report.save-hint") + ' ' : "") +
                        say_("report.details-hint"),
                    tone::muted});
    } else if (layout_.rerun.empty()) {
      add(paragraph{say_("report.save-hint"), tone::muted});
    } else {
      add(listing{say_("report.rerun"), layout_.rerun, true});
    }
  }

  void add_coverage() {
    std::vector<std::string> families;
    for (const coverage& family : report_.covered) {
      // In English a family goes by the name that `gen --family` takes.
      const std::string* name = say_.find("family-name." + family.family);
      if (family.cases > 0)
        families.push_back(
            fmt::format("{} {}", name != nullptr ? *name : family.family, family.cases));
    }
    add(paragraph{say_("report.cases", {{"cases", report_.cases},
                                        {"problem", report_.problem->own() != nullptr &&
                                                            !report_.problem->file().title.empty()
                                                        ? say_(report_.problem->info().title)
                                                        : std::string(report_.problem->info().id)},
                                        {"language", report_.language},
                                        {"seed", report_.seed},
                                        {"seconds", fmt::format("{:.1f}", report_.seconds)}}),
                  tone::muted});
    if (!families.empty()) {
      add(paragraph{
          say_("report.covered", {{"families", fmt::format("{}", fmt::join(families, ", "))}}),
          tone::muted});
    }
  }

  void add_peak() {
    // A program may have passed on room that gyre leaves, which is no limit of the problem's.
    const bool is_over = is_pass(report_.verdict) && report_.peak_bytes > report_.memory_limit;
    add(paragraph{say_(is_over ? "report.peak-over" : "report.peak",
                       {{"seconds", fmt::format("{:.2f}", report_.peak_seconds)},
                        {"limit", fmt::format("{:g}", report_.time_limit)},
                        {"megabytes", (report_.peak_bytes + (1U << 19)) >> 20},
                        {"memory", report_.memory_limit >> 20}}),
                  tone::muted});
  }

  const report& report_;
  const illustrator* pack_ = dynamic_cast<const illustrator*>(report_.problem);
  const catalogue& say_;
  const report_layout& layout_;
  bool is_brief_ = layout_.room.has_value();
  std::vector<report_part> parts_;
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
