#include "check/reading_doubts.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.hpp"

namespace gyre::check {
namespace {

template <class Texts>
std::string in_a_line(const Texts& texts, std::string_view between, std::size_t width) {
  return cropped(printable(fmt::format("{}", fmt::join(texts, between))), width);
}

note what_was_understood(const problem_file& declared) {
  std::vector<std::string> stated = declared.limits;
  stated.resize(stated.size() - declared.guessed.size());
  return {"understood", message{stated.empty() ? "note.understood-layout" : "note.understood",
                                {{"input", in_a_line(lines_of(declared.input_text), " / ", 70)},
                                 {"limits", in_a_line(stated, "; ", 140)}}}};
}

/// A least value that was guessed leaves no large input untried.
bool is_only_a_least(const std::string& limit) {
  return limit.find_first_of("-0123456789") == 0 && limit.find('<') == limit.rfind('<');
}

}  // namespace

void weigh_reading(const problem_file& declared, report& result) {
  if (declared.is_inferred) result.notes.push_back(what_was_understood(declared));
  const bool has_failed = result.counterexample.has_value();
  if (has_failed && result.counterexample->input->is_sample()) return;
  if (!declared.guessed.empty()) {
    result.notes.push_back(
        make_doubt("guessed-limits", {{"limits", in_a_line(declared.guessed, "; ", 140)}}));
    result.notes.back().is_doubt =
        has_failed ||
        !std::all_of(declared.guessed.begin(), declared.guessed.end(), is_only_a_least);
  }
  if (!declared.unread.empty()) {
    const message text{has_failed ? "note.unread" : "note.unread-passed",
                       {{"text", in_a_line(declared.unread, "\" \"", 300)}}};
    result.notes.push_back({.id = "unread", .text = text, .is_doubt = has_failed});
  }
  const auto shows_missing_rule = [](const note& one) { return one.id == "reference-fails"; };
  if (has_failed && (declared.may_allow_too_much() ||
                     std::any_of(result.notes.begin(), result.notes.end(), shows_missing_rule)))
    result.verdict = verdict::differs;
}

}  // namespace gyre::check
