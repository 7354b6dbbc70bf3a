// What stands in for the rules of a user's own problem: their samples, and their programs.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/message.hpp"

namespace gyre {

class instance;

/// What an answer rests on, or why an input is left out.
enum class basis {
  reference,  ///< or the rules of a built-in problem
  sample,
  none,        ///< there is no reference, so the input is run, and any output passes
  too_slow,    ///< for the reference
  illegal,     ///< by the validator
  disputed,    ///< among the references
  unanswered,  ///< by the reference, which suggests a rule that the limits lack
};

/// What is known of the right output for one input.
struct expectation {
  gyre::basis basis = gyre::basis::reference;
  std::string text = {};
  std::string sample_path = {};
  /// Why the input is left out, if it is.
  std::optional<message> reason = {};
  double seconds = 0;  ///< that the references ran for
  /// If nothing vouches for the program that gave the answer: what that means, and its path.
  std::optional<message> doubt = {};
  std::string given_by = {};
};

/// What a checker makes of an output, or a validator of an input.
struct ruling {
  bool is_right = true;
  std::string text = {};  ///< its own words, short and printable
  /// It ended in an uncaught exception, whose exit status only looks like a refusal.
  bool has_crashed = false;
};

/// A checker or a validator, as another machine can build it.
struct program_source {
  std::string language;
  std::string main_class;
  std::vector<std::pair<std::string, std::string>> files;  ///< names and texts, the program first
};

/// Several threads may ask at once. Each function throws failure if its program fails.
class oracle {
 public:
  virtual ~oracle() = default;

  virtual expectation answer(const instance& input) = 0;
  /// Fails unless the reference always gives that answer, as it must before anyone is blamed.
  virtual void confirm(const instance& input) = 0;
  /// Fails if the reference prints nothing on a few usual inputs.
  virtual void require_output() = 0;
  /// Whether the validator takes `text` for a legal input; true if there is no validator.
  virtual bool admits(std::string_view text) { return ruling_on_input(text).is_right; }
  virtual ruling ruling_on_input(std::string_view /*text*/) { return {}; }
  /// The checker's, on an input whose answer is known. `afresh` asks again, in a new process.
  virtual ruling ruling_on_output(const instance& /*input*/, std::string_view /*output*/,
                                  bool /*afresh*/) {
    return {};
  }
  /// The generator's output.
  virtual std::string generated(std::uint32_t seed) = 0;
  /// The input of one of the tests in the problem's folder.
  virtual std::string stored_input(std::size_t /*index*/) { return {}; }
  /// Ends the processes that wait for its next question, and forgets what it can work out again.
  virtual void release() {}
  /// The first reference's file name, and its text in UTF-8; both empty if there is none.
  virtual std::pair<std::string, std::string> reference_source() = 0;
  virtual program_source checker_source() { return {}; }
  virtual program_source validator_source() { return {}; }
};

}  // namespace gyre
