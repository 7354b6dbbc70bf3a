#include "check/guided_search.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <set>
#include <tuple>
#include <unordered_set>

#include "input/mutations.hpp"

namespace gyre::check {
namespace {

/// In runs of a usual input. A plain search has three or four times as many.
constexpr std::size_t guided_budget = 1000;
/// It stops once so many inputs in a row have reached nothing new.
constexpr std::size_t guided_patience = 500;
constexpr std::size_t inputs_at_once = 24;
constexpr std::size_t longest_guided_bytes = 3000;
constexpr std::size_t most_kinds_of_answer = 32;

/// The short words and the small numbers of an output, and how long its longest number is. So
/// answers that grow lead the search on, towards an overflow or a modulus.
std::string kind_of_answer(std::string_view output) {
  std::set<std::string_view> words;
  std::size_t digits = 0;
  for (const std::string_view word : words_between(output.substr(0, 200), " \n,[]")) {
    const bool is_number = word.find_first_not_of("-.0123456789") == std::string_view::npos;
    if (is_number) digits = std::max(digits, std::min(word.find('.'), word.size()));
    if (is_number ? word == "0" || word == "-1" : word.size() <= 12) words.insert(word);
  }
  std::string kind = std::to_string(digits);
  for (const std::string_view word : words) (kind += ' ') += word;
  return kind;
}

/// The inputs that have got furthest, at each place that any has reached.
class corpus {
 public:
  enum class sight { statement, comparison, answer };
  /// What was seen, in which view of a program, at which place in it, and in what way.
  using place = std::tuple<sight, std::size_t, std::size_t, std::size_t>;

  struct record {
    instance_ptr input;
    std::int64_t gap = 0;  ///< of a comparison
    std::size_t hits = 0;  ///< the inputs that did as well
    std::size_t picks = 0;
  };

  [[nodiscard]] bool empty() const { return in_order_.empty(); }
  [[nodiscard]] std::size_t hits(const place& where) const { return records_.at(where).hits; }

  /// Returns whether the input is the first to get there, or has a clearly smaller gap.
  bool reach(const place& where, const instance_ptr& input, std::int64_t gap = 0) {
    const auto digits = [](std::int64_t value) {
      return std::bit_width(static_cast<std::uint64_t>(arithmetic::magnitude(value)));
    };
    const auto [entry, is_first] = records_.try_emplace(where, record{input, gap});
    record& best = entry->second;
    if (is_first) in_order_.push_back(&best);
    const bool is_nearer = digits(gap) < digits(best.gap);
    if (is_nearer) best = {input, gap};
    if (digits(gap) > digits(best.gap)) return false;
    // Those that do as well take turns, so that the search does not stay with one input.
    if (std::has_single_bit(++best.hits)) best = {input, gap, best.hits, best.picks};
    return is_first || is_nearer;
  }

  bool reach(std::size_t view, const trace& seen, const instance_ptr& input) {
    bool is_new = false;
    for (const auto& [statement, count] : seen.counts)
      is_new |= reach({sight::statement, view, statement, count}, input);
    for (const auto& [slot, gap] : seen.gaps)
      is_new |= reach({sight::comparison, view, slot, gap < 0 ? 0 : gap == 0 ? 1 : 2}, input, gap);
    return is_new;
  }

  record& any(random_source& random) { return *in_order_[random.below(in_order_.size())]; }

  /// One where few inputs have been, and from which few have been made.
  const record& pick(random_source& random) {
    const auto use = [](const record& one) { return one.hits + one.picks / 2; };
    record* best = &any(random);
    for (auto more = random.pick<std::size_t>({1, 4, 16}); more > 0; --more) {
      if (record& other = any(random); use(other) < use(*best)) best = &other;
    }
    ++best->picks;
    return *best;
  }

 private:
  std::map<place, record> records_;
  std::vector<record*> in_order_;
};

class guided_searcher {
 public:
  guided_searcher(const problem& owner, runner& program, watchers watching, search_result& found)
      : owner_(owner), program_(program), watching_(std::move(watching)), found_(found) {
    found_.covered.push_back({"guided", 0});
  }

  void run(const search_plan& plan, std::vector<instance_ptr> starts) {
    const std::string sources = plan.source + '\n' + owner_.own()->reference_source().second;
    const input::constants constants = input::constants_in(sources, owner_.shape());
    for (const auto& more : {owner_.samples(), found_.variety.with_rare_answers(12)})
      starts.insert(starts.end(), more.begin(), more.end());
    std::vector<family> families = owner_.families();
    if (const auto planted = owner_.constants_family(sources)) families.push_back(*planted);
    for (const family& source : families) {
      constexpr std::size_t from_each = 12;
      for (std::size_t i = 0; !source.is_of_large_inputs() && i < from_each; ++i)
        starts.push_back(source.generate(plan.seed, i * source.count / from_each));
    }
    std::erase_if(starts, [&](const instance_ptr& one) { return !is_worth_a_run(one); });
    drop_if_useless(watching_.solution, starts);
    drop_if_useless(watching_.reference, starts);
    if (found_.cut_short) {
      seconds_left_ = plan.seconds / 4;
      // Without probes, nothing stops a slow run early.
      if (!watching_.solution || !watching_.reference) return;
    }
    if (!try_all(starts)) return;

    const std::size_t budget = guided_budget + plan.more_cases / 3;
    const std::size_t patience = guided_patience + plan.more_cases / 6;
    for (std::size_t drawn = 0; !kept_.empty() && spent_ < double(budget) &&
                                fruitless_ < patience && drawn < 4 * budget;) {
      std::vector<instance_ptr> inputs;
      while (inputs.size() < inputs_at_once && drawn < 4 * budget) {
        random_source random{plan.seed, "guided", drawn++};
        if (instance_ptr next = mutant(constants, random); is_worth_a_run(next))
          inputs.push_back(next);
      }
      if (!try_all(inputs)) return;
    }
  }

 private:
  static std::vector<std::string> texts_of(std::span<const instance_ptr> inputs) {
    std::vector<std::string> texts;
    for (const instance_ptr& input : inputs) texts.push_back(input->text());
    return texts;
  }

  bool is_worth_a_run(const instance_ptr& input) {
    const std::string text = input ? input->text() : "";
    if (!input || text.size() > longest_guided_bytes || !tried_.insert(text).second) return false;
    if (owner_.own()->admits(text)) return true;
    spent_ += 0.5;
    return false;
  }

  /// A copy may fail where the program does not, or always run out of steps, as one with a sieve
  /// does.
  static void drop_if_useless(watcher& watch, std::span<const instance_ptr> inputs) {
    if (!watch) return;
    const std::vector<trace> runs =
        watch(texts_of(inputs.first(std::min<std::size_t>(inputs.size(), 6))));
    const auto has_failed = [](const trace& one) { return !one.run.succeeded(); };
    if (std::all_of(runs.begin(), runs.end(), has_failed)) watch = nullptr;
  }

  instance_ptr mutant(const input::constants& constants, random_source& random) {
    const corpus::record& start = kept_.pick(random);
    const input::material bold{kept_.any(random).input->values(), constants};
    std::optional<input::values> made =
        start.gap != 0 && random.one_in(2)
            ? moved_by(owner_.shape(), start.input->values(), start.gap, random)
            : mutated(owner_.shape(), start.input->values(), random, &bold);
    return made ? owner_.make(std::move(*made)) : nullptr;
  }

  /// Keeps the input if it is new in some way. Returns whether the program itself should run it:
  /// it may fail, or has an answer of which the verdict `accepted` needs more.
  bool weigh(const instance_ptr& input, const trace& ours, const trace& theirs) {
    ++fruitless_;
    if (!theirs.run.succeeded()) return false;
    const std::string kind = kind_of_answer(theirs.run.output);
    if (kinds_.size() < most_kinds_of_answer) kinds_.try_emplace(kind, kinds_.size());
    const corpus::place answer{corpus::sight::answer, 0,
                               kinds_.contains(kind) ? kinds_[kind] : SIZE_MAX, 0};
    // With few answers, what a program does on the way to each of them counts apart.
    const bool are_few = kinds_.size() <= 4;
    const std::size_t view = are_few ? 2 * kinds_[kind] : 0;
    for (const bool is_new : {kept_.reach(answer, input), kept_.reach(view, ours, input),
                              kept_.reach(view + 1, theirs, input)}) {
      if (is_new) fruitless_ = 0;
    }
    const bool agrees =
        !owner_.has_reference() || owner_.file().answer.accepts(theirs.run.output, ours.run.output);
    if (!ours.run.succeeded() || !agrees || (are_few && kept_.hits(answer) <= 20))
      return is_answered(*input);
    found_.covered.back().cases += found_.variety.has(input->text()) ? 0U : 1U;
    return false;
  }

  /// Returns false if the search is over.
  bool try_all(const std::vector<instance_ptr>& inputs) {
    const std::vector<std::string> texts = texts_of(inputs);
    std::vector<trace> ours = watching_.solution ? watching_.solution(texts) : std::vector<trace>{};
    std::vector<trace> theirs =
        watching_.reference ? watching_.reference(texts) : std::vector<trace>{};
    if (!watching_.solution) {
      for (outcome& run : program_.run_each(phase::searching, texts, 1))
        ours.push_back({std::move(run)});
    }
    for (std::size_t i = 0; !watching_.reference && i < ours.size(); ++i) {
      outcome& run = theirs.emplace_back().run;
      run.code = is_answered(*inputs[i]) ? 0 : 1;
      if (run.succeeded()) run.output = inputs[i]->answer();
    }
    if (ours.size() < inputs.size() || theirs.size() < inputs.size()) return false;

    std::vector<instance_ptr> telling;
    std::size_t steps = 0;
    for (std::size_t i = 0; i < inputs.size(); ++i) {
      steps += ours[i].steps + theirs[i].steps;
      seconds_left_ -= ours[i].run.wall_seconds + theirs[i].run.wall_seconds;
      if (weigh(inputs[i], ours[i], theirs[i])) telling.push_back(inputs[i]);
    }
    charge(inputs.size(), steps);
    spent_ += double(telling.size());

    attempt tried = first_failure(program_, cases_of(telling),
                                  {.phase = phase::searching, .budget = seconds_left_});
    seconds_left_ -= tried.seconds;
    for (const case_summary& one : tried.summaries)
      found_.covered.back().cases += found_.variety.add(one) ? 1U : 0U;
    found_.failure = std::move(tried.failure);
    return !found_.failure && !tried.cut_short && seconds_left_ > 0;
  }

  /// A step takes several times as long with probes, and starting a run is worth some thousands.
  void charge(std::size_t runs, std::size_t steps) {
    constexpr double start = 8000;
    if (!usual_steps_) usual_steps_ = double(steps) / double(std::max<std::size_t>(runs, 1));
    spent_ += (start * double(runs) + 4 * double(steps)) / (start + *usual_steps_);
  }

  const problem& owner_;
  runner& program_;
  watchers watching_;
  search_result& found_;
  corpus kept_;
  std::unordered_set<std::string> tried_;
  std::map<std::string, std::size_t> kinds_;  ///< of answer, numbered
  std::size_t fruitless_ = 0;
  std::optional<double> usual_steps_;
  double spent_ = 0;
  double seconds_left_ = 1e9;  ///< bounded only for programs that are known to be slow
};

}  // namespace

bool can_be_guided(const problem& owner) {
  return owner.own() != nullptr && owner.is_declared() && !owner.has_few_inputs();
}

void search_guided(const problem& owner, runner& program, watchers watching,
                   const search_plan& plan, const std::vector<instance_ptr>& own_inputs,
                   search_result& found) {
  std::vector<instance_ptr> legal = own_inputs;
  std::erase_if(legal, [&](auto& one) { return !owner.violations(one->text()).empty(); });
  guided_searcher{owner, program, std::move(watching), found}.run(plan, std::move(legal));
}

}  // namespace gyre::check
