#include "engine/watched_copies.hpp"

#include "engine/own_programs.hpp"
#include "engine/process_maker.hpp"
#include "instrument/probed_program.hpp"

namespace gyre::engine {
namespace {

class watched_copy {
 public:
  watched_copy(const languages::solution& original, syntax::profile language, check_options options)
      : original_(original),
        language_(std::move(language)),
        options_(std::move(options)),
        code_(language_, original.text) {
    original_.threads = options_.threads;
    options_.on_repair = [](bool, std::size_t) {};
    options_.repair_seconds += 60;  // The plain search may still have its own time to run.
    maker_ = process_maker_for(original_, options_, language_["quick-flags"]);
    // A comparison may be of things that cannot pass through a probe.
    for (const auto what : {instrument::watching::comparisons, instrument::watching::steps}) {
      if (!probed_) probed_ = instrument::probed_program::build(*maker_, code_, {}, what);
    }
  }

  [[nodiscard]] bool is_built() const { return probed_.has_value(); }

  std::vector<check::trace> run(std::span<const std::string> inputs) try {
    constexpr std::size_t stride = 500;
    const std::size_t fuel = language_.has("typed") ? 2'000'000 : 200'000;
    std::vector<instrument::request> requests;
    for (const std::string& input : inputs) requests.push_back({input, fuel - 1, "", stride});
    std::vector<check::trace> traces;
    for (instrument::run_record& one : probed_->run(requests)) {
      traces.push_back({std::move(one.run),
                        one.samples.size() * stride,
                        {one.count_digits.begin(), one.count_digits.end()},
                        {one.gaps.rbegin(), one.gaps.rend()}});
    }
    return traces;
  } catch (const instrument::out_of_time&) {
    return {};
  }

 private:
  languages::solution original_;
  syntax::profile language_;
  check_options options_;
  syntax::code code_;
  std::unique_ptr<instrument::program_maker> maker_;
  std::optional<instrument::probed_program> probed_;
};

check::watcher watcher_of(const languages::solution* original, const check_options& options) try {
  if (original == nullptr || original->text.empty()) return {};
  std::optional<syntax::profile> language = syntax::profile::of(original->written_in.id);
  if (!language) return {};
  const auto copy = std::make_shared<watched_copy>(*original, std::move(*language), options);
  if (!copy->is_built()) return {};
  return [copy](std::span<const std::string> inputs) { return copy->run(inputs); };
} catch (const instrument::out_of_time&) {
  return {};
} catch (const failure&) {
  return {};  // The page may be unable to fetch a grammar.
} catch (const std::system_error&) {
  return {};
}

}  // namespace

void watched_copies::start(std::launch manner) {
  const std::lock_guard lock{guard_};
  if (built_.valid()) return;
  built_ = std::async(manner, [this] {
    return check::watchers{watcher_of(&checked_, options_),
                           watcher_of(reference_of(checked_.owner), options_)};
  });
}

void watched_copies::on_progress(std::size_t cases) {
  constexpr std::size_t promising = 1000;
  if (cases == promising && options_.threads > 1 && check::can_be_guided(checked_.owner))
    start(std::launch::async);
}

check::watchers watched_copies::get() {
  start(std::launch::deferred);
  return built_.get();
}

}  // namespace gyre::engine
