// The check's only way to the outside: it asks a runner to run the program on inputs.
//
// Processes, threads, warm starts and the clock all stay behind this interface, so the same
// program and seed give the same report everywhere. The tests pass a runner that calls a function.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/outcome.hpp"

namespace gyre::check {

/// What runs are for. The check counts runs; a runner may also put a deadline on a phase, as a
/// backstop, and then says that it cut the work short.
enum class phase {
  building,
  searching,
  insisting,  ///< cases that are run however long they take; it has no deadline
  extending,  ///< cases that go on until its deadline
  shrinking,
  diagnosing,
};

/// Where an instrumented program finds its settings, beside its working folder.
inline constexpr std::string_view settings_file = "../gyre-settings";

/// A run of more seconds is not worth many repeats, to see whether its output varies.
inline constexpr double longest_repeated = 0.4;

struct run_limits {
  double seconds;
  std::size_t memory_bytes;
};

struct trial {
  std::string input;
  /// Whether this is the kind of run that is being looked for.
  std::function<bool(const outcome&)> stands_out;
  double seconds = 0;  ///< that the references took to answer it
};

struct batch {
  check::phase phase = phase::searching;
  std::size_t count = 0;
  /// Nothing skips an index. It may be called for several indices at once, and for later ones
  /// than are needed, so it changes nothing that another call reads.
  std::function<std::optional<trial>(std::size_t)> trial_at;
  /// Whether time and memory matter, so that no run may be a warm one.
  bool measured = false;
  /// Whether trials of the same size have been measured. Then a warm run will do that takes less
  /// time and memory than they did.
  bool has_precedent = false;
  /// Whether a warm run that stands out is enough, as the caller will confirm the last of many.
  bool is_tentative = false;
  /// A run is abandoned after so many seconds of its own, which a busy machine does not use up.
  double patience = 1e9;
  /// It is cut short once its trials and their runs have taken so many such seconds in all.
  double budget = 1e9;
};

struct batch_result {
  /// How many trials came before the one that stood out, or before the end.
  std::size_t passed = 0;
  std::optional<outcome> found;
  bool cut_short = false;
  double seconds = 0;  ///< as `budget` counts them
};

/// Its functions throw if the machine, and not the program, is at fault.
class runner {
 public:
  virtual ~runner() = default;

  [[nodiscard]] virtual run_limits limits() const = 0;

  /// Finds the earliest trial that stands out when a fresh process runs it.
  virtual batch_result find_first(const batch& trials) = 0;

  /// Runs each input, perhaps warm. The outcomes stop short if the phase's deadline strikes.
  virtual std::vector<outcome> run_each(phase purpose, std::span<const std::string> inputs,
                                        double patience) = 0;
};

}  // namespace gyre::check
