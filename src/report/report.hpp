// The result of checking one solution: what the judge hands to the renderers.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "problem/problem.hpp"
#include "report/lines.hpp"

namespace gyre {

enum class verdict {
  accepted,
  wrong_answer,
  runtime_error,
  time_limit,
  memory_limit,
  output_limit,
  compile_error,
  not_checked,
  differs,      ///< from the reference, where that need not mean wrong
  unconfirmed,  ///< no fault was found, on weak evidence
};

/// Whether the check ran, and found no fault.
constexpr bool is_pass(verdict given) {
  return given == verdict::accepted || given == verdict::unconfirmed;
}

constexpr std::string_view verdict_id(verdict given) {
  constexpr std::array<std::string_view, 10> ids{
      "accepted",     "wrong-answer",  "runtime-error", "time-limit", "memory-limit",
      "output-limit", "compile-error", "not-checked",   "differs",    "unconfirmed"};
  return ids[static_cast<std::size_t>(given)];
}

struct note {
  std::string id;
  message text;
  /// The judge would refuse the file as it stands, or the verdict needs care.
  bool urgent = false;
  /// The line of the source that it is about, from 1. Such a note is shown near the top.
  std::size_t line = 0;
  /// It says why the verdict is `unconfirmed` or `differs`, and is shown right under it.
  bool is_doubt = false;
};

/// A note whose text is the message "note.<id>".
inline note make_note(const std::string& id, std::vector<argument> facts = {},
                      bool urgent = false) {
  return {id, message{"note." + id, std::move(facts)}, urgent};
}

inline note make_doubt(const std::string& id, std::vector<argument> facts = {}) {
  return {.id = id, .text = message{"note." + id, std::move(facts)}, .is_doubt = true};
}

struct counterexample {
  instance_ptr input;
  std::string actual;
  std::string errors;
  bool truncated = false;
  /// How the run ended, unless it ended well with the wrong answer.
  std::optional<message> cause;
};

struct coverage {
  std::string family;
  std::size_t cases = 0;
};

/// For each of the problem's mistakes, the form in which it is made, from 1; 0 if it is not.
using hypothesis = std::vector<std::uint8_t>;

/// A mistake that was named, with the input that shows it.
struct finding {
  std::string id;
  message explanation;
  instance_ptr example;
  std::string actual;
  /// Predicts `actual` step by step; empty for a mistake that the model cannot play through.
  hypothesis model = {};
};

struct diagnosis {
  std::vector<finding> findings;
  /// What is known about behaviour that no finding accounts for.
  std::vector<message> facts;
  /// Mistakes that the program was seen not to make.
  std::vector<std::string> ruled_out;
  /// The findings as a model; empty unless it predicts the behaviour on the counterexample.
  hypothesis model;
  bool cut_short = false;
};

struct report {
  std::string path;
  const gyre::problem* problem = nullptr;  ///< null if it could not be told
  std::string language;
  gyre::verdict verdict = verdict::not_checked;
  std::uint64_t seed = 0;
  std::size_t cases = 0;  ///< those passed, and the one failed
  std::vector<coverage> covered;
  double seconds = 0;  ///< that the whole check took
  double peak_seconds = 0;
  std::size_t peak_bytes = 0;
  double time_limit = 0;
  std::size_t memory_limit = 0;
  std::string compiler_output;
  /// With only the user's inputs, all of them passed: the standard error of each run in turn.
  std::string errors;
  std::optional<gyre::counterexample> counterexample;
  gyre::diagnosis diagnosis;
  line_findings lines;
  std::vector<note> notes;
};

/// Whether it lay in a folder, and was nothing that gyre could be asked to check. That is no error.
inline bool is_passed_over(const report& checked) {
  return checked.verdict == verdict::not_checked && !checked.notes.back().urgent;
}

}  // namespace gyre
