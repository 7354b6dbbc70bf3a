// A problem is a declaration of its input, and something that knows the answers.
#pragma once

#include <array>
#include <mutex>

#include "input/input_reader.hpp"
#include "input/number_writer.hpp"
#include "input/strict_reader.hpp"
#include "problem/family.hpp"
#include "problem/oracle.hpp"
#include "problem/problem_file.hpp"

namespace gyre {

struct problem_info {
  std::string_view id;
  std::string_view alias;     ///< may be empty
  std::string_view known_as;  ///< its title at the judge
  std::string_view topic;     ///< the prefix of its message ids
  message title;
  message constraints;  ///< with a word on those that are unconfirmed
  double seconds;
  std::size_t megabytes;
};

/// What a pack may know of a problem's inputs that no declaration says.
struct input_traits {
  /// Whether the first array's numbers only move, so that 1, 2, 3... shows a fault best.
  bool counts_up = false;
  /// About how many steps a plain solution takes. It keeps most cases cheap.
  std::int64_t (*work)(const instance& input) = nullptr;
};

/// As it stands, a user's own problem. A pack derives from it, overrides what it knows better, and
/// may add check::explainer, render::illustrator and package::package_source.
class problem {
 public:
  problem(std::string name, problem_file declared, std::unique_ptr<oracle> answers);
  virtual ~problem() = default;

  [[nodiscard]] const std::string& id() const { return id_; }
  /// The prefix of its message ids.
  [[nodiscard]] std::string_view topic() const { return topic_; }
  [[nodiscard]] const input_traits& traits() const { return traits_; }
  /// Null for a built-in problem.
  [[nodiscard]] oracle* own() const { return own_.get(); }
  /// Whether its input is declared. If not, an input is any text that its generator prints.
  [[nodiscard]] bool is_declared() const { return !own_ || !declared_.input.variables.empty(); }
  /// If not, there are only its samples to try.
  [[nodiscard]] bool makes_inputs() const {
    return is_declared() || !declared_.generator.empty() || !declared_.folder.tests.empty();
  }
  /// Whether something answers any input, and not only the samples.
  [[nodiscard]] bool has_reference() const { return !own_ || !declared_.references.empty(); }
  [[nodiscard]] const input::declaration& shape() const { return file().input; }
  /// The judge's title, and gyre's in both languages, as `folded` spells them.
  [[nodiscard]] std::array<std::string, 3> folded_titles() const;
  /// `limit` is "seconds" or "megabytes", or a limit as its file words it.
  [[nodiscard]] bool is_unconfirmed(std::string_view limit) const;

  [[nodiscard]] virtual const problem_file& file() const { return declared_; }
  [[nodiscard]] virtual problem_info info() const;
  /// A pack may first change the numbers a little, to keep to a rule that no limit can state.
  [[nodiscard]] virtual instance_ptr make(input::values numbers) const;
  [[nodiscard]] virtual instance_ptr parse(input_reader& input) const;
  /// The rules of the judge's format and constraints that `text` breaks.
  [[nodiscard]] virtual std::vector<violation> violations(std::string_view text) const;
  /// Reads the whole input, and only then writes the answer.
  virtual void solve(input_reader& input, const byte_sink& output) const;
  [[nodiscard]] virtual expectation answer_to(const instance& input) const {
    return own_->answer(input);
  }
  /// Where the statement leaves the answer open, the other that is accepted.
  [[nodiscard]] virtual std::optional<std::string> other_answer_to(
      const instance& /*input*/) const {
    return std::nullopt;
  }
  [[nodiscard]] virtual instance_size size_of(const instance& input) const;
  /// One that has the name of a plain family takes its place.
  [[nodiscard]] virtual std::vector<family> aimed_families() const { return {}; }
  /// Legal inputs to try before the plain shrinks.
  [[nodiscard]] virtual std::vector<lazy_instance> aimed_shrinks(const instance& /*input*/) const {
    return {};
  }

  [[nodiscard]] instance_ptr generated(const input::recipe& wanted, random_source& random) const {
    return make(generate(shape(), wanted, random));
  }
  /// The inputs that a package shows in its statement. Never empty.
  [[nodiscard]] std::vector<instance_ptr> samples() const;
  /// In the order that a check goes through them.
  [[nodiscard]] std::vector<family> families() const;
  /// Some hundreds of the least inputs, smallest first, whatever the seed.
  [[nodiscard]] const std::vector<instance_ptr>& small_inputs() const;
  /// Whether those are all the inputs that the limits allow.
  [[nodiscard]] bool has_few_inputs() const { return !small_inputs().empty() && has_few_inputs_; }
  /// Inputs that hold the numbers and strings of a program's text; none for a built-in problem.
  [[nodiscard]] std::optional<family> constants_family(std::string_view source) const;

 protected:
  problem(std::string id, std::string_view topic, input_traits traits)
      : id_(std::move(id)), topic_(topic), traits_(traits) {}

 private:
  std::string id_;
  std::string_view topic_ = "own";
  input_traits traits_;
  std::unique_ptr<oracle> own_;
  problem_file declared_;
  /// No once_flag, as an exception that passes through one aborts a static build.
  mutable std::mutex listing_;
  mutable bool has_few_inputs_ = false;
  mutable std::vector<instance_ptr> small_inputs_;
};

/// Parses `text` as one of `owner`'s inputs.
instance_ptr parse_text(const problem& owner, std::string_view text);

}  // namespace gyre
