#include "locate/examine.hpp"

#include <cmath>
#include <cstdlib>

#include "locate/gather.hpp"
#include "locate/prints.hpp"

namespace gyre::locate {
namespace {

using syntax::code;
using syntax::node;
using syntax::role;

class examiner {
 public:
  examiner(bench& rigged, const std::string& switches, const suite& tests)
      : bench_(rigged),
        switches_(switches),
        tests_(tests),
        program_(rigged.program()),
        statements_(program_.statements()),
        trails_(tests.run(rigged, switches, tests.fuel)) {
    found_.weights.assign(program_.root().last_line() + 2, 1);
  }

  evidence run(const test_case& failing, const std::vector<std::size_t>& accused) {
    const watched_run first = watch(failing);
    for (std::size_t i = 0; i < statements_.size(); ++i) {
      if (!first.left.ran.contains(i) && !is_switched(*statements_[i])) weigh(*statements_[i], -1);
    }
    for (const std::size_t line : accused) {
      for (const node* statement : statements_) {
        if (statement->line == line) accuse(*statement);
      }
      // An array that is too short fails where it is used, and is mended where it is declared.
      for (const syntax::variable& one : program_.variables()) {
        const auto is_here = [&](const node* use) { return use->line == line; };
        if (one.depth > 0 && std::any_of(one.uses.begin(), one.uses.end(), is_here))
          found_.weights[one.declared->line] += 1;
      }
    }
    if (first.left.run.succeeded() && !first.passed) follow_board(first);
    const bool has_crashed = !first.left.run.succeeded() && !first.left.samples.empty();
    if (has_crashed && accused.empty()) accuse(*statements_[first.left.samples.back()]);
    compare_runs(first.left);
    weigh_constants();
    return std::move(found_);
  }

 private:
  watched_run watch(const test_case& one) {
    watched_run watched{stages_of(*one.input)};
    request asked = tests_.ask(one, switches_);
    asked.stride = 1;
    asked.side = watched.stages.empty() ? 0 : side_for(watched.stages);
    watched.left = bench_.run(asked);
    watched.passed = closeness(watched.left.run, one.answer) == 1;
    return watched;
  }

  /// An alternative has no probes, so what is inside one is not seen to run.
  [[nodiscard]] bool is_switched(const node& statement) const {
    const auto& edits = bench_.source().edits;
    return !switches_.empty() && std::any_of(edits.begin(), edits.end(), [&](const auto& one) {
      return one.settings == switches_ &&
             std::any_of(one.hosts.begin(), one.hosts.end(),
                         [&](const node* host) { return host->contains(statement); });
    });
  }

  /// The weight goes to the statement's own lines, and not to those of statements inside it.
  void weigh(const node& statement, double more) {
    std::set<std::size_t> lines;
    for (const node* token : statement.all()) {
      if (token->children.empty() && token->text != "}" && token->statement() == &statement)
        lines.insert(token->line);
    }
    for (const std::size_t line : lines)
      found_.weights[line] = std::max(found_.weights[line] + more, 0.15);
  }

  /// A statement goes wrong by itself, by what guards it, or by the values that it is given.
  void accuse(const node& statement) {
    std::set<const syntax::variable*> inputs;
    double share = 2;
    for (const node* at = &statement; at != nullptr; at = at->parent) {
      if (!at->is_statement) continue;
      weigh(*at, share);
      share = std::max(0.7 * share, 0.5);
      for (const node* name : at->all(role::name)) {
        if (name->statement() == at) inputs.insert(program_.variable_of(*name));
      }
    }
    inputs.erase(nullptr);
    std::set<std::size_t> lines;
    for (const syntax::variable* input : inputs) {
      lines.insert(input->declared->line);
      for (const node* use : input->uses) {
        if (syntax::is_written(*use)) lines.insert(use->line);
      }
    }
    for (const std::size_t line : lines) found_.weights[line] += 1;
  }

  /// A table of steps or a size is as suspect as the lines that rely on it.
  void weigh_constants() {
    const std::vector<double> before = found_.weights;
    for (const syntax::variable& one : program_.variables()) {
      if (one.value == nullptr || !one.value->all(role::call).empty()) continue;
      const double share = one.value->all(role::name).empty() && one.depth > 0 ? 1 : 0.6;
      for (const node* use : one.uses) {
        for (std::size_t line = one.value->line; line <= one.value->last_line(); ++line)
          found_.weights[line] = std::max(found_.weights[line], share * before[use->line]);
      }
    }
  }

  void follow_board(const watched_run& first) {
    constexpr std::size_t most_passing = 10;
    constexpr std::size_t most_failing = 3;
    std::vector<watched_run> runs{first};
    std::vector<std::string> inputs{""};
    std::array<std::size_t, 2> left{most_failing, most_passing};
    // From the middle on, as the very smallest inputs exercise few phases.
    for (std::size_t i = 0; i < trails_.size() && !first.stages.empty(); ++i) {
      const std::size_t which = (i + trails_.size() / 4) % trails_.size();
      std::size_t& wanted = left[passed(which) ? 1 : 0];
      if (wanted == 0 || stages_of(*tests_.cases[which].input).empty()) continue;
      --wanted;
      runs.push_back(watch(tests_.cases[which]));
      inputs.push_back(tests_.cases[which].text);
    }
    std::vector<std::string> names = bench_.source().watched;
    gather_rows(runs, names);
    std::optional<divergence> parted = follow(runs, names);
    // A board of equal numbers hides a wrong move, which another failing input may show.
    for (std::size_t i = 1; i < runs.size() && !(parted && parted->boards); ++i) {
      if (runs[i].passed || !runs[i].left.run.succeeded()) continue;
      std::swap(runs[0], runs[i]);
      if (std::optional<divergence> other = follow(runs, names); other && other->boards) {
        other->boards->input = inputs[i];
        parted = std::move(other);
      }
      std::swap(runs[0], runs[i]);
    }
    if (!parted) return;
    for (const std::size_t statement : parted->suspects) weigh(*statements_[statement], 1.5);
    for (const std::size_t statement : parted->accomplices) weigh(*statements_[statement], 1.5);
    found_.boards = parted->boards;
    if (parted->culprit) {
      accuse(*statements_[*parted->culprit]);
      found_.locations.push_back(
          {statements_[*parted->culprit]->line, "diverges",
           message{"lines.both", {{"first", parted->boards->summary}, {"second", *parted->deed}}}});
    }
    const std::vector<std::size_t>& steps = first.left.samples;
    const auto print = std::find_if(steps.rbegin(), steps.rend(), [&](std::size_t statement) {
      return is_print(program_, *statements_[statement]);
    });
    if (parted->boards || print == steps.rend()) return;
    accuse(*statements_[*print]);
    const node* sum = last_to_set(*statements_[*print], first.left);
    if (sum != nullptr) accuse(*sum);
    found_.locations.push_back({(sum != nullptr ? sum : statements_[*print])->line, "suspect",
                                message{sum != nullptr ? "lines.result-wrong" : "lines.board-right",
                                        {{"name", parted->variable}}}});
  }

  /// The last statement of the run that changed a number which `print` prints; null if none did.
  [[nodiscard]] const node* last_to_set(const node& print, const trail& left) const {
    std::set<const node*> setters;
    for (const node* name : print.all(role::name)) {
      const syntax::variable* printed = program_.variable_of(*name);
      if (printed == nullptr || printed->depth > 0) continue;
      for (const node* use : printed->uses) {
        if (syntax::is_written(*use) && use->statement() != nullptr &&
            use->statement()->is(role::simple))
          setters.insert(use->statement());
      }
    }
    const auto last =
        std::find_if(left.samples.rbegin(), left.samples.rend(),
                     [&](std::size_t step) { return setters.contains(statements_[step]); });
    return last == left.samples.rend() ? nullptr : statements_[*last];
  }

  [[nodiscard]] bool passed(std::size_t which) const {
    return closeness(trails_[which].run, tests_.cases[which].answer) == 1;
  }

  /// Ochiai's measure of how well running a statement goes with failing.
  void compare_runs(const trail& failing) {
    std::array<std::size_t, 2> runs{};  // failing, and passing
    std::vector<std::array<std::size_t, 2>> ran(statements_.size());
    for (std::size_t i = 0; i < trails_.size(); ++i) {
      const std::size_t side = passed(i) ? 1 : 0;
      ++runs[side];
      for (const std::size_t statement : trails_[i].ran) ++ran[statement][side];
    }
    double highest = 0;
    std::size_t likeliest = 0;
    for (const std::size_t statement : failing.ran) {
      const auto [failed, fine] = ran[statement];
      if (failed == 0) continue;
      const double score = double(failed) / std::sqrt(double(runs[0] * (failed + fine)));
      weigh(*statements_[statement], 2 * score * score);
      if (score > highest) likeliest = statement;
      highest = std::max(highest, score);
    }
    // A line that most passing inputs run as well says nothing.
    const auto [failed, fine] = ran[likeliest];
    if (!found_.locations.empty() || 2 * fine >= runs[1] || 4 * failed < 3 * runs[0]) return;
    if (highest == 0) return;
    found_.locations.push_back(
        {statements_[likeliest]->line, "suspect",
         message{
             "lines.suspect",
             {{"failed", failed}, {"failing", runs[0]}, {"fine", fine}, {"passing", runs[1]}}}});
  }

  bench& bench_;
  const std::string& switches_;
  const suite& tests_;
  const code& program_;
  const std::vector<const node*>& statements_;
  std::vector<trail> trails_;
  evidence found_;
};

}  // namespace

evidence examine(bench& rigged, const std::string& switches, const suite& tests,
                 const test_case& failing, const std::vector<std::size_t>& accused) {
  return examiner{rigged, switches, tests}.run(failing, accused);
}

std::size_t crash_line(std::string_view errors, std::string_view name) {
  // Python lists the innermost call last; the others list it first.
  for (const std::string_view after : {"\", line ", ":"}) {
    const std::string place = std::string(name).append(after);
    const std::size_t at = after == ":" ? errors.find(place) : errors.rfind(place);
    if (at != std::string_view::npos)
      return std::strtoul(std::string(errors.substr(at + place.size(), 9)).c_str(), nullptr, 10);
  }
  return 0;
}

}  // namespace gyre::locate
