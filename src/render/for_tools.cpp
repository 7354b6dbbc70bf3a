#include "render/for_tools.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <utility>

#include "base/replaced.hpp"
#include "base/text.hpp"
#include "render/report_document.hpp"

namespace gyre::render {
namespace {

struct remark {
  std::size_t line;
  const char* severity;
  std::string text;
};

std::string headline(const report& checked, const catalogue& say) {
  std::string text = verdict_name(checked, say);
  if (checked.counterexample)
    text = say("tools.failed",
               {{"verdict", text}, {"input", checked.counterexample->input->describe()}});
  for (const finding& found : checked.diagnosis.findings)
    text += fmt::format("; {} ({})", say(mistake_title(checked, found.id)), found.id);
  if (checked.verdict == verdict::not_checked) return text + ": " + say(checked.notes.back().text);
  const char* separator = ": ";
  for (const note& one : checked.notes) {
    if (one.is_doubt) text += std::exchange(separator, " ") + say(one.text);
  }
  return text;
}

/// The line and text of the first complaint that begins `name:LINE:`, or says `line LINE`.
remark first_complaint(const report& checked) {
  const std::string name = std::filesystem::path{checked.path}.filename().string();
  for (const std::string_view line : lines_of(checked.compiler_output)) {
    for (const std::string& lead : {name + ":", name + "\", line "}) {
      const std::size_t at = line.find(lead);
      if (at == std::string_view::npos || line.find("warning") != std::string_view::npos) continue;
      const std::string rest{line.substr(at + lead.size())};
      const std::size_t number = std::strtoul(rest.c_str(), nullptr, 10);
      const std::size_t words = std::min(rest.find_first_not_of("0123456789: "), rest.size());
      if (number > 0) return {number, "error", printable(rest.substr(words))};
    }
  }
  return {1, "error", ""};
}

std::vector<remark> remarks_on(const report& checked, const catalogue& say) {
  const std::vector<location>& places = checked.lines.locations;
  // Where a difference need not be a fault, no line is called wrong.
  const bool may_be_right = checked.verdict == verdict::differs || is_pass(checked.verdict);
  std::vector<remark> remarks;
  if (checked.verdict != verdict::accepted) {
    // With no line to show, the first stands for the whole file.
    remark& first = remarks.emplace_back(first_complaint(checked));
    first.text = headline(checked, say) + (first.text.empty() ? "" : ": " + first.text);
    if (is_pass(checked.verdict) || is_passed_over(checked)) first.severity = "warning";
    if (!places.empty() && !may_be_right) first.line = places.front().line;
  }
  for (const location& place : places) {
    if (!place.text.id.starts_with("note."))
      remarks.push_back({place.line, place.is_tested() && !may_be_right ? "error" : "warning",
                         say(place.reason.value_or(place.text))});
  }
  for (const note& one : checked.notes) {
    if (one.is_doubt) continue;  // It is in the headline.
    if (one.line != 0 || (one.urgent && checked.verdict != verdict::not_checked))
      remarks.push_back({std::max<std::size_t>(one.line, 1), "warning", say(one.text)});
  }
  return remarks;
}

std::string percent_encoded(std::string_view text, std::string_view special) {
  std::string encoded;
  for (const char c : text) {
    const bool is_special = special.find(c) != std::string_view::npos;
    encoded += is_special ? fmt::format("%{:02X}", static_cast<int>(c)) : std::string(1, c);
  }
  return encoded;
}

std::string workflow_command(const std::string& path, const remark& said) {
  const std::string plain = std::filesystem::path{path}.lexically_normal().generic_string();
  return fmt::format("::{} file={},line={},title=gyre::{}\n", said.severity,
                     percent_encoded(printable(plain), "%:,"), said.line,
                     percent_encoded(said.text, "%\n"));
}

/// `text` is printable already, but XML also forbids two code points that are no characters.
std::string xml_text(const std::string& text) {
  return replaced(replaced(markup_escaped(text), "\xEF\xBF\xBE", "\\ufffe"), "\xEF\xBF\xBF",
                  "\\uffff");
}

}  // namespace

std::string gnu_lines(const report& checked, const catalogue& say) {
  std::string text;
  for (const remark& one : remarks_on(checked, say))
    text +=
        fmt::format("{}:{}: {}: {}\n", printable(checked.path), one.line, one.severity, one.text);
  return text;
}

std::string github_annotation(const report& checked, const catalogue& say) {
  const std::vector<remark> remarks = remarks_on(checked, say);
  if (remarks.empty()) return "";
  const std::string name = printable(std::filesystem::path{checked.path}.filename().string());
  remark all = remarks.front();
  for (const remark& one : std::span{remarks}.subspan(1)) {
    all.text += "\n" + (one.line == all.line ? "" : fmt::format("{}:{}: ", name, one.line));
    all.text += one.text;
  }
  return workflow_command(checked.path, all);
}

std::string junit_xml(std::span<const report> reports, std::span<const std::string> details,
                      const catalogue& say) {
  std::string cases;
  std::size_t failures = 0;
  std::size_t errors = 0;
  for (std::size_t i = 0; i < reports.size(); ++i) {
    const report& checked = reports[i];
    cases += fmt::format(
        R"(    <testcase classname="{}" name="{}" time="{:.2f}">)",
        xml_text(printable(checked.problem != nullptr ? checked.problem->info().id : "")),
        xml_text(printable(checked.path)), checked.seconds);
    if (checked.verdict == verdict::unconfirmed) {
      cases += fmt::format("<system-out>{}</system-out>", xml_text(headline(checked, say)));
    } else if (is_passed_over(checked)) {
      cases += fmt::format(R"(<skipped message="{}"/>)", xml_text(headline(checked, say)));
    } else if (checked.verdict != verdict::accepted) {
      const bool is_error = checked.verdict == verdict::not_checked;
      ++(is_error ? errors : failures);
      cases += fmt::format(R"(<{0} type="{1}" message="{2}">{3}</{0}>)",
                           is_error ? "error" : "failure", verdict_id(checked.verdict),
                           xml_text(headline(checked, say)), xml_text(details[i]));
    }
    cases += "</testcase>\n";
  }
  const std::string totals = fmt::format(R"(name="gyre" tests="{}" failures="{}" errors="{}")",
                                         reports.size(), failures, errors);
  return fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {0}>\n  <testsuite {0}>\n{1}"
      "  </testsuite>\n</testsuites>\n",
      totals, cases);
}

}  // namespace gyre::render
