// How a problem declares its mistakes, so that the judge can search them knowing no problem.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "text/message.hpp"

namespace gyre {

class instance;
using instance_ptr = std::shared_ptr<const instance>;

/// A mistake that the problem's model can make, in one of several forms.
struct mistake {
  enum class kind {
    exact,     ///< the model predicts the program's very output
    regional,  ///< the model predicts only where it can go wrong; the last form is the widest
    rival,     ///< fitted like an exact one, but has no public id: "<topic>.slip.<id>.<form>"
    style,     ///< harmless alone, and never named, but it changes what other mistakes do
  };
  std::string_view id;
  std::size_t forms = 1;
  mistake::kind kind = kind::exact;

  [[nodiscard]] constexpr bool is_listed() const {
    return kind == kind::exact || kind == kind::regional;
  }
};

/// For each of the problem's mistakes, the form in which it is made, from 1; 0 if it is not.
using hypothesis = std::vector<std::uint8_t>;

/// What a program that follows a hypothesis does on one input.
struct prediction {
  enum class kind {
    numbers,
    divides_by_zero,
    undefined,  ///< it reads out of bounds, so anything may happen
  };
  prediction::kind kind = kind::numbers;
  std::vector<std::int64_t> numbers;
  /// A regional mistake may strike here; `numbers` is the output if it does not.
  bool at_risk = false;

  friend bool operator==(const prediction&, const prediction&) = default;
};

/// What the program under test did on one input.
struct behaviour {
  enum class ending { finished, divided_by_zero, overflowed_stack, crashed, too_slow };
  behaviour::ending ending = ending::finished;
  std::string output;
  double seconds = 0;
};

/// Runs the program under test, for at most `seconds`. Gives nothing once time is up.
using prober = std::function<std::optional<behaviour>(const instance& input, double seconds)>;

/// A mistake that was named, with the input that shows it.
struct finding {
  std::string id;
  message explanation;
  instance_ptr example;
  std::string actual;
  /// Predicts `actual` step by step; empty for a mistake that the model cannot play through.
  hypothesis model = {};
};

/// What the detectors of mistakes that no model predicts have to go on.
struct symptoms {
  prober probe;
  instance_ptr counterexample;
  behaviour on_counterexample;
};

}  // namespace gyre
