// Rewrites a program so that it can be watched, and so that one build holds many edits.
//
// Each statement gets a probe before it, which counts steps. Each edit becomes an alternative to
// the smallest statement or expression that holds it, behind a switch. The language's runtime reads
// one line of settings from settings_file:
//
//     FUEL STRIDE [SWITCH ALTERNATIVE]...
//
// It stops the program after FUEL steps. It writes records among the program's output, each from
// the byte 0x1e to the end of its line:
//
//     h STATEMENT    it has run 1, 2, 4... or 64 times; only if STRIDE is not 0
//     c SLOT GAP     the side of a comparison before this one, less this one, is GAP; only when
//                    that is clearly nearer to 0 than any earlier gap of the same sign
//     s STATEMENT    every STRIDE-th step
//     v SLOT WORDS   a value: a number or a short string, or `[` and a container's first 32 items;
//                    only the first `most_values` of them
//     t STATEMENT NS it took NS nanoseconds until the next step; see timing_switch
//     x              the fuel ran out
#pragma once

#include <span>
#include <string>
#include <vector>

#include "syntax/edit.hpp"

namespace gyre::instrument {

/// The size of the runtimes' tables of statements and of switches.
inline constexpr std::size_t most_statements = 4096;

inline constexpr std::size_t most_values = 2000;

/// The last switches are settings. With this one at N, every N-th step is timed.
inline constexpr std::size_t timing_switch = 4093;
/// The profile's `shift` gives this switch's value the k-th time that it is called, from 0, if the
/// next switch has the bit min(k, 30). Otherwise it gives 0. It records what it gives as a value.
inline constexpr std::size_t shift_switch = 4094;

/// What the probes record besides the steps.
enum class watching { steps, comparisons, values };

struct probed_source {
  struct switches {
    std::string settings;  ///< those that turn the edit on; empty if it needs a build of its own
    std::vector<const syntax::node*> sites;
  };
  /// What a line of `text` is there for.
  struct origin {
    enum class kind { program, edit };
    origin::kind kind = kind::program;
    std::size_t index = 0;  ///< a statement or an edit
  };

  std::string text;
  std::vector<switches> edits;
  std::vector<origin> lines;  ///< from line 1 at index 1
  /// For each slot of a watched value, the variable or the item that has just been set.
  std::vector<const syntax::node*> values;
};

/// Null edits are left out.
probed_source with_probes(const syntax::code& program, std::span<const syntax::edit* const> edits,
                          watching what = watching::steps);

}  // namespace gyre::instrument
