// How much a search has shown, where the problem is a user's own and nothing vouches for its cases.
#pragma once

#include <unordered_map>
#include <unordered_set>

#include "report/report.hpp"

namespace gyre::check {

/// A generator's shape is learnt from no more text than this.
inline constexpr std::size_t most_example_bytes = std::size_t{4} << 20;

/// What is kept of a case that passed.
struct case_summary {
  explicit case_summary(const instance& passed);

  instance_ptr input;  ///< null if it is a long one, unless only a generator could make it
  std::size_t input_hash;
  /// Of the answer's different lines, so that "No" for two cases is the answer "No" again.
  std::size_t answer_hash = 0;
  std::string answer_start;
  bool has_decimal = false;
  std::size_t bytes;                   ///< of the input
  std::vector<std::int64_t> greatest;  ///< of each variable's items
};

class variety {
 public:
  /// Returns whether the input is a new one.
  bool add(const case_summary& passed);

  [[nodiscard]] bool has(const std::string& input) const {
    return inputs_.contains(std::hash<std::string>{}(input));
  }
  [[nodiscard]] bool has_decimals() const { return has_decimals_; }
  [[nodiscard]] std::size_t most_bytes() const { return most_bytes_; }
  [[nodiscard]] bool has_only_empty_answers() const;
  /// A short input for each of the answers that came least often.
  [[nodiscard]] std::vector<instance_ptr> with_rare_answers(std::size_t most) const;

  /// Why the cases cannot tell a right program from one that always prints the same; or nothing.
  [[nodiscard]] std::optional<note> sameness(const problem& owner) const;
  /// That, and what else was not tried.
  [[nodiscard]] std::vector<note> notes(const problem& owner) const;

 private:
  struct answer_count {
    std::size_t inputs = 0;
    std::string start;
    std::size_t first_seen = 0;
    instance_ptr example;
  };

  [[nodiscard]] bool is_exhaustive(const problem& owner) const;
  [[nodiscard]] std::optional<note> unreached_limit(const input::declaration& shape) const;

  [[nodiscard]] note generated_sizes() const;

  std::unordered_set<std::size_t> inputs_;
  std::vector<std::string> generated_;  ///< all the inputs, or none if they are too long
  std::size_t all_bytes_ = 0;
  std::unordered_map<std::size_t, answer_count> answers_;
  std::vector<std::int64_t> greatest_;
  std::size_t most_bytes_ = 0;
  bool has_decimals_ = false;
};

/// Whether some word of an output is a decimal.
bool has_decimal(std::string_view output);

}  // namespace gyre::check
