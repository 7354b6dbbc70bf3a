#include "engine/process_maker.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "host/shortage.hpp"
#include "locate/line_weights.hpp"

namespace gyre::engine {

using namespace languages;

namespace {

/// Throws out_of_time in place of any result that the backstop may have touched.
class timed_runner final : public check::runner {
 public:
  timed_runner(const solution& checked, program built, host::deadline stop,
               std::function<void(std::size_t)> on_runs)
      : stop_(stop),
        on_runs_(std::move(on_runs)),
        inner_(linked(checked, std::move(built)), checked.limits,
               {checked.threads,
                {{check::phase::searching, stop.seconds_left()},
                 {check::phase::insisting, stop.seconds_left()},
                 {check::phase::diagnosing, stop.seconds_left()}}}) {}

  [[nodiscard]] check::run_limits limits() const override { return inner_.limits(); }

  check::batch_result find_first(const check::batch& trials) override {
    check::batch hurried = trials;
    hurried.patience = std::min(trials.patience, time_left() + 1);
    hurried.trial_at = [&](std::size_t index) {
      return stop_.passed() ? std::nullopt : trials.trial_at(index);
    };
    check::batch_result result = inner_.find_first(hurried);
    time_left();
    on_runs_(result.passed);
    return result;
  }

  std::vector<outcome> run_each(check::phase purpose, std::span<const std::string> inputs,
                                double patience) override {
    constexpr std::size_t between_reports = 128;
    std::vector<outcome> outcomes;
    for (std::size_t done = 0; done < inputs.size(); done += between_reports) {
      const auto some = inputs.subspan(done, std::min(between_reports, inputs.size() - done));
      for (outcome& run : inner_.run_each(purpose, some, std::min(patience, time_left() + 1)))
        outcomes.push_back(std::move(run));
      time_left();
      on_runs_(some.size());
    }
    return outcomes;
  }

 private:
  static program linked(const solution& checked, program built) {
    built.links.insert(built.links.end(), checked.links.begin(), checked.links.end());
    return built;
  }

  double time_left() {
    if (stop_.passed()) throw instrument::out_of_time{};
    return stop_.seconds_left();
  }

  host::deadline stop_;
  std::function<void(std::size_t)> on_runs_;
  process_runner inner_;
};

class process_maker final : public instrument::program_maker {
 public:
  process_maker(const solution& checked, const check_options& options, std::string_view quick_flags)
      : checked_(checked),
        options_(options),
        probing_(checked),
        stop_(options.has_deadlines ? host::deadline::in(options.repair_seconds)
                                    : host::deadline::never()) {
    const std::string flags =
        checked.settings.flags.value_or(std::string(checked.written_in.flags));
    probing_.settings.is_probed = true;
    probing_.settings.flags = flags + ' ' + std::string(quick_flags);
  }

  product build_probed(const std::string& text) override { return build(probing_, text, true); }
  product build_as_judge(const std::string& text) override {
    solution copy = checked_;
    copy.source = prepare_source(text, copy.path, copy.written_in, copy.sent.get());
    copy.settings.cached = false;
    copy.start_second_build();
    product made = build(checked_, text, false);
    made.sanitized = [this, copy]() -> std::unique_ptr<check::runner> {
      try {
        const std::optional<program>& built = copy.second_build.get();
        if (!built) return nullptr;
        solution roomy = copy;
        roomy.limits = copy.sanitizer_limits();
        return std::make_unique<timed_runner>(roomy, *built, stop_, [](std::size_t) {});
      } catch (const compile_failure&) {
        return nullptr;
      } catch (const host::shortage&) {
        return nullptr;
      }
    };
    return made;
  }

 private:
  product build(const solution& like, const std::string& text, bool is_probed) {
    if (stop_.passed()) throw instrument::out_of_time{};
    const auto on_runs = [this, is_probed](std::size_t more) {
      options_.on_repair(!is_probed, runs_ += more);
    };
    on_runs(0);
    try {
      program built = like.build_copy(text);
      built.takes_settings = is_probed;
      return {std::make_unique<timed_runner>(checked_, std::move(built), stop_, on_runs), {}};
    } catch (const compile_failure& error) {
      product failed;
      bool has_failed_call = false;
      for (const std::string_view said : lines_of(error.output())) {
        const bool is_aside = said.find(" note: ") != std::string_view::npos &&
                              said.find("in expansion") == std::string_view::npos;
        // After an error in one declarator, GCC does not know the names of the next.
        const bool may_follow = has_failed_call && mentions(said, {"was not declared"});
        if (said.find(" warning: ") != std::string_view::npos || may_follow) continue;
        has_failed_call |= mentions(said, {"no matching function"});
        if (const std::size_t line = locate::crash_line(said, checked_.source.file_name);
            line != 0 && !is_aside)
          failed.error_lines.push_back(line);
      }
      return failed;
    }
  }

  const solution& checked_;
  const check_options& options_;
  solution probing_;
  host::deadline stop_;
  std::size_t runs_ = 0;
};

}  // namespace

std::unique_ptr<instrument::program_maker> process_maker_for(const solution& checked,
                                                             const check_options& options,
                                                             std::string_view quick_flags) {
  return std::make_unique<process_maker>(checked, options, quick_flags);
}

}  // namespace gyre::engine
