#pragma once

#include <functional>
#include <mutex>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "input/shrinks.hpp"
#include "problem/oracle.hpp"

namespace gyre {

class problem;
class instance;
using instance_ptr = std::shared_ptr<const instance>;

/// Inputs are built on demand, since a list of large ones would not fit in memory. Null skips one.
using lazy_instance = std::function<instance_ptr()>;

using instance_size = input::input_size;

/// One input of a problem. Immutable.
class instance : public std::enable_shared_from_this<instance> {
 public:
  instance(const problem& owner, input::values numbers);
  /// For a problem whose input is not declared.
  instance(const problem& owner, std::string text);

  [[nodiscard]] const problem& owner() const { return owner_; }
  [[nodiscard]] const input::values& values() const { return values_; }
  /// All the items of the variable with this name.
  [[nodiscard]] std::span<const std::int64_t> operator[](std::string_view name) const;
  /// About how many steps a plain solution takes.
  [[nodiscard]] std::int64_t work() const;

  /// The input in the judge's format.
  [[nodiscard]] std::string text() const;
  [[nodiscard]] const expectation& expected() const;
  /// False if it is to be left out: the validator refuses it, or the references give no answer.
  [[nodiscard]] bool has_answer() const { return !expected().reason; }
  /// Also false if there is no reference, and it is no sample.
  [[nodiscard]] bool knows_answer() const {
    return has_answer() && expected().basis != basis::none;
  }
  /// A right output; empty if none is known. Throws failure if the input is to be left out.
  [[nodiscard]] const std::string& answer() const;
  /// Whether `output` is a right one, by the problem's checker or else its answer_rule.
  /// Any output is, where no answer is known.
  [[nodiscard]] bool accepts(std::string_view output) const;
  /// Whether the problem itself gives it, so that it is known to be legal.
  [[nodiscard]] bool is_sample() const;
  /// Whether it has an answer, and the statement leaves no other open.
  [[nodiscard]] bool is_settled() const;
  /// A phrase such as "the 4x5 grid, R = 14".
  [[nodiscard]] message describe() const;
  [[nodiscard]] const instance_size& size() const { return size_; }

  /// Legal inputs that resemble this one, boldest first; the shrinker ignores any that is not
  /// smaller. With `keep_work`, the amount of work asked for is left alone.
  [[nodiscard]] std::vector<lazy_instance> shrinks(bool keep_work) const;
  /// Those that follow from the declaration alone.
  [[nodiscard]] std::vector<lazy_instance> plain_shrinks(bool keep_work) const;

 private:
  const problem& owner_;
  input::values values_;
  mutable std::once_flag written_;
  mutable std::string text_;
  instance_size size_;
  mutable std::mutex answering_;
  mutable std::optional<expectation> expected_;
};

}  // namespace gyre
