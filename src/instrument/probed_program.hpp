// A probed program that is built, and what its runs leave behind.
#pragma once

#include <optional>
#include <set>
#include <span>

#include "instrument/probes.hpp"
#include "instrument/program_maker.hpp"

namespace gyre::instrument {

/// Statements are numbered as in code::statements().
struct run_record {
  struct entry {
    std::size_t statement = 0;
    std::size_t time = 0;  ///< how many samples came before
  };

  outcome run;  ///< with only the program's own output; abandoned if it ran out of fuel
  std::set<std::size_t> ran = {};
  std::vector<std::size_t> samples = {};
  std::vector<entry> entries = {};  ///< the first two times that each statement ran, in order
  /// For each statement that ran, how many binary digits the count of its runs has, up to 7.
  std::map<std::size_t, std::size_t> count_digits = {};
  /// The slots of comparisons with the gaps between their sides, each nearer than the last.
  std::vector<std::pair<std::size_t, std::int64_t>> gaps = {};
  std::vector<std::pair<std::size_t, std::string>> values =
      {};  ///< slots and their words, in order
  std::map<std::size_t, std::vector<std::int64_t>> nanoseconds = {};  ///< of each timed statement
};

/// Splits the records from the output of `run`, and drops any that name what is not there.
run_record read_record(outcome run, std::size_t statements);

struct request {
  std::string_view input;
  std::size_t fuel = 0;
  std::string switches = {};
  std::size_t stride = 0;  ///< 0 records no statements
};

class probed_program {
 public:
  /// Builds `program` with as many of `edits` as compile. Nothing if it will not build at all.
  static std::optional<probed_program> build(program_maker& maker, const syntax::code& program,
                                             std::span<const syntax::edit> edits,
                                             watching what = watching::steps);

  std::vector<run_record> run(std::span<const request> requests);
  run_record run(const request& one) { return std::move(run({&one, 1}).front()); }

  [[nodiscard]] const syntax::code& program() const { return *program_; }
  [[nodiscard]] const probed_source& source() const { return source_; }
  [[nodiscard]] check::run_limits limits() const { return runner_->limits(); }
  /// About how many short runs would have taken as long as these.
  [[nodiscard]] std::size_t work() const { return work_; }
  /// How many of its edits have been switched on for a run.
  [[nodiscard]] std::size_t edits_run() const;

 private:
  const syntax::code* program_ = nullptr;
  probed_source source_;
  std::unique_ptr<check::runner> runner_;
  std::size_t work_ = 0;
  double longest_seconds_ = 0;  ///< of a run with no edit
  std::set<std::string> switches_run_;
};

/// Lets the check's own search and shrinker run a probed_program with some switches on.
class switched_runner final : public check::runner {
 public:
  switched_runner(probed_program& probed, std::string switches, std::size_t fuel)
      : probed_(probed), switches_(std::move(switches)), fuel_(fuel) {}

  [[nodiscard]] check::run_limits limits() const override { return probed_.limits(); }
  check::batch_result find_first(const check::batch& trials) override;
  std::vector<outcome> run_each(check::phase purpose, std::span<const std::string> inputs,
                                double patience) override;

 private:
  probed_program& probed_;
  std::string switches_;
  std::size_t fuel_;
};

}  // namespace gyre::instrument
