// A problem's declaration as a TOML file.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "input/declaration.hpp"
#include "problem/answer_rule.hpp"
#include "problem/function_keys.hpp"
#include "problem/judge.hpp"
#include "problem/tool_folder.hpp"

namespace gyre {

struct answered_sample {
  std::string input;
  std::string output;
  std::string path = {};  ///< of the input, unless it is in the problem file
};

struct problem_file {
  std::string title;
  std::string korean_title;
  input::declaration input;
  std::optional<signature> function;  ///< if a solution is one
  std::string input_text;
  /// The paths of its programs. Any may be absent.
  std::vector<std::string> references;
  std::string generator;
  std::string checker;
  std::string validator;
  tool_folder folder;
  std::vector<std::string> limits;  ///< as they were written
  std::vector<std::string> solvable;
  /// Those that the judge's statement does not confirm, and "seconds" and "megabytes" likewise.
  std::vector<std::string> unconfirmed;
  /// The last of `limits`, which come from the samples, as the statement seemed to give none.
  std::vector<std::string> guessed;
  /// Sentences of the statement that may be limits, and are not among them.
  std::vector<std::string> unread;
  std::vector<std::string> samples;
  std::vector<answered_sample> answered;
  answer_rule answer;
  gyre::judge judge = gyre::judge::none;
  bool states_seconds = false;
  bool is_inferred = false;  ///< gyre wrote `input` and `limits`, so a report shows them
  double seconds = 1;
  std::size_t megabytes = 512;
  /// Whether an input at its limits takes as long as a hundred small ones. Only a user's own says.
  bool is_vast = false;
  [[nodiscard]] bool may_allow_too_much() const { return !unread.empty() || !guessed.empty(); }
};

inline constexpr std::size_t largest_problem_file = std::size_t{32} << 10;

/// For a built-in problem. Throws input_error, at the place of the mistake in `text`.
problem_file parse_problem_file(std::string_view text);

/// For a user's own, which has fewer keys. It also refuses illegal samples and, if inputs are to be
/// made, limits under which none can be.
problem_file parse_own_problem_file(std::string_view text, bool makes_inputs = true,
                                    const function_finder& find = {});

/// The first rule that a sample's input breaks, however it is spaced.
std::optional<message> flaw_of_sample(const problem_file& file, std::string_view input);

/// What the key `answers` may say, in the order of gyre::answers after `unstated`.
inline constexpr std::array<std::string_view, 3> answers_words{"unique", "any-order", "many"};

/// Each throws failure, with the nearest word that there is.
answers answers_named(std::string_view word);
judge judge_named(std::string_view word);

}  // namespace gyre
