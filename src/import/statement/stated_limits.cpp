#include "import/statement/stated_limits.hpp"

#include <algorithm>

#include "base/replaced.hpp"
#include "import/statement/wordings.hpp"

namespace gyre::importing {
namespace {

/// How likely a sentence is to be a limit, by where it stands.
enum class origin {
  limits,
  input,
  prose,  ///< on the input, with no section on limits
  story,
  background,  ///< a story whose limits are repeated in that section
};

/// Goes through a sentence phrase by phrase. A phrase names a subject, or says something of it.
class sentence_reader {
 public:
  sentence_reader(const std::string& text, const word_rules& rules)
      : made_{text, {}}, finder_(words_of(text, rules)) {}

  stated_sentence read(origin from) {
    const bool is_about_input = from == origin::story
                                    ? !finder_.all("given").empty()
                                    : from != origin::background && finder_.all("answer").empty();
    made_.is_of_story = from == origin::story;
    made_.is_of_count = !finder_.all("counting").empty();
    for (std::size_t at = 0; is_about_input && at < finder_.words().size();) {
      if ((from == origin::story && finder_.at("task", at)) || finder_.at("restatement", at)) break;
      const std::optional<phrase>& found = finder_.at("phrase", at);
      const std::optional<phrase>& alarm =
          finder_.at(from == origin::story ? "structure" : "alarm", at);
      if (alarm && (!found || alarm->end > found->end)) made_.has_unread_part = true;
      if (found) {
        for (const std::string& part : outer_parts(found->meaning, ";")) take(part);
      } else {
        has_skipped_ = true;
        run_start_ = claims_.size();
        is_after_subject_ = false;
      }
      at = found ? found->end : at + 1;
    }
    // A promise that was read to its end has left no word to be passed over.
    if (!finder_.all("promise").empty() &&
        (!is_about_input || (from == origin::story && (has_skipped_ || claims_.empty()))))
      made_.has_unread_part = true;
    for (const auto& [claim, subjects] : claims_) {
      for (const std::string& subject : outer_parts(subjects, ",")) {
        const std::string limit = replaced(replaced(claim, "@@", subjects), "@", subject);
        if (std::count(made_.limits.begin(), made_.limits.end(), limit) == 0)
          made_.limits.push_back(limit);
      }
    }
    if (from == origin::prose && claims_.empty() && is_about_input &&
        finder_.all("layout").empty() && finder_.all("meaning").empty())
      made_.has_unread_part = true;
    // Korean puts the story's nouns in a limit, so there the words that were passed over say less.
    if (from == origin::limits && has_skipped_ &&
        (!has_hangul(made_.text) || (claims_.empty() && finder_.all("meaning").empty())))
      made_.has_unread_part = true;
    return std::move(made_);
  }

 private:
  void take(const std::string& part) {
    if (!part.starts_with("@ = ")) {
      if (!part.empty()) claims_.emplace_back(part, subject_);
      return;
    }
    const bool is_derived = part.find('@', 1) != std::string::npos;
    if (is_derived && subject_.starts_with("len(")) return;
    // In "(A, B) and (C, D) are distinct", the first would be lost.
    if (is_after_subject_ && !is_derived && claims_.size() == run_start_ &&
        part != "@ = " + subject_ && part != "@ = ?")
      has_skipped_ = true;
    subject_ = replaced(part.substr(4), "@", subject_);
    // What comes just before it may describe it, as in "a sorted array nums".
    for (std::size_t i = is_after_subject_ || is_derived ? claims_.size() : run_start_;
         i < claims_.size(); ++i)
      claims_[i].second = subject_;
    run_start_ = claims_.size();
    is_after_subject_ = subject_ != "?";
  }

  stated_sentence made_;
  phrase_finder finder_;
  std::string subject_ = "?";
  std::vector<std::pair<std::string, std::string>> claims_;  ///< each with its subject
  std::size_t run_start_ =
      0;  ///< of the claims since the last subject, or word that was passed over
  bool is_after_subject_ = false;
  bool has_skipped_ = false;
};

}  // namespace

std::vector<stated_sentence> stated_sentences(const sections& parts, const word_rules& rules) {
  std::vector<stated_sentence> read;
  const auto add = [&](const std::vector<statement_line>& lines, origin from) {
    for (const statement_line& line : lines) {
      if (line.is_in_block && from != origin::limits) continue;
      for (const std::string& sentence : sentences_of(line.text)) {
        stated_sentence one = sentence_reader{sentence, rules}.read(from);
        if (one.has_unread_part || !one.limits.empty()) read.push_back(std::move(one));
      }
    }
  };
  add(parts.limits, origin::limits);
  add(parts.input, parts.limits.empty() ? origin::prose : origin::input);

  add(parts.story, rules.has_code || parts.limits.empty() ? origin::story : origin::background);
  return read;
}

std::vector<std::string> outer_parts(std::string_view text, std::string_view separator) {
  std::vector<std::string> parts;
  std::size_t start = 0;
  for (std::size_t at = 0, depth = 0; at < text.size(); ++at) {
    if (text[at] == '(' || text[at] == '[' || text[at] == '{') ++depth;
    if (text[at] == ')' || text[at] == ']' || text[at] == '}') --depth;
    if (depth != 0 || at < start || !text.substr(at).starts_with(separator)) continue;
    parts.emplace_back(trimmed(text.substr(start, at - start)));
    start = at + separator.size();
  }
  parts.emplace_back(trimmed(text.substr(start)));
  return parts;
}

}  // namespace gyre::importing
