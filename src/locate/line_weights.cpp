#include "locate/line_weights.hpp"

#include <cmath>
#include <cstdlib>

namespace gyre::locate {
namespace {

using syntax::code;
using syntax::node;
using syntax::role;

class examiner {
 public:
  examiner(instrument::probed_program& probed, const std::string& switches, const suite& tests)
      : probed_(probed),
        switches_(switches),
        tests_(tests),
        program_(probed.program()),
        statements_(program_.statements()),
        records_(tests.run(probed, switches, tests.fuel)) {
    weights_.assign(program_.root().last_line() + 2, 1);
  }

  std::vector<double> run(const test_case& failing, const std::vector<std::size_t>& accused) {
    instrument::request asked = tests_.ask(failing, switches_);
    asked.stride = tests_.stride(1);
    const instrument::run_record first = probed_.run(asked);
    for (std::size_t i = 0; i < statements_.size(); ++i) {
      if (!first.ran.contains(i) && !is_switched(*statements_[i])) weigh(*statements_[i], -1);
    }
    for (const std::size_t line : accused) {
      for (const node* statement : statements_) {
        if (statement->line == line) accuse(*statement);
      }
      // An array that is too short fails where it is used, and is mended where it is declared.
      for (const syntax::variable& one : program_.variables()) {
        const auto is_here = [&](const node* use) { return use->line == line; };
        if (one.depth > 0 && std::any_of(one.uses.begin(), one.uses.end(), is_here))
          weights_[one.declared->line] += 1;
      }
    }
    const bool has_crashed = !first.run.succeeded() && !first.samples.empty();
    if (has_crashed && accused.empty()) accuse(*statements_[first.samples.back()]);
    compare_runs(first);
    weigh_constants();
    return std::move(weights_);
  }

 private:
  /// An alternative has no probes, so what is inside one is not seen to run.
  [[nodiscard]] bool is_switched(const node& statement) const {
    const auto& edits = probed_.source().edits;
    return !switches_.empty() && std::any_of(edits.begin(), edits.end(), [&](const auto& one) {
      return one.settings == switches_ &&
             std::any_of(one.sites.begin(), one.sites.end(),
                         [&](const node* site) { return site->contains(statement); });
    });
  }

  /// The weight goes to the statement's own lines, and not to those of statements inside it.
  void weigh(const node& statement, double more) {
    std::set<std::size_t> lines;
    for (const node* token : statement.all()) {
      if (token->children.empty() && token->text != "}" && token->statement() == &statement)
        lines.insert(token->line);
    }
    for (const std::size_t line : lines) weights_[line] = std::max(weights_[line] + more, 0.15);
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
    for (const std::size_t line : lines) weights_[line] += 1;
  }

  /// A table of steps or a size is as suspect as the lines that rely on it.
  void weigh_constants() {
    const std::vector<double> before = weights_;
    for (const syntax::variable& one : program_.variables()) {
      if (one.value == nullptr || !one.value->all(role::call).empty()) continue;
      const double share = one.value->all(role::name).empty() && one.depth > 0 ? 1 : 0.6;
      for (const node* use : one.uses) {
        for (std::size_t line = one.value->line; line <= one.value->last_line(); ++line)
          weights_[line] = std::max(weights_[line], share * before[use->line]);
      }
    }
  }

  [[nodiscard]] bool passed(std::size_t which) const {
    return closeness(records_[which].run, tests_.cases[which]) == 1;
  }

  /// Ochiai's measure of how well running a statement goes with failing.
  void compare_runs(const instrument::run_record& failing) {
    std::array<std::size_t, 2> runs{};  // failing, and passing
    std::vector<std::array<std::size_t, 2>> ran(statements_.size());
    for (std::size_t i = 0; i < records_.size(); ++i) {
      const std::size_t side = passed(i) ? 1 : 0;
      ++runs[side];
      for (const std::size_t statement : records_[i].ran) ++ran[statement][side];
    }
    for (const std::size_t statement : failing.ran) {
      const auto [failed, fine] = ran[statement];
      if (failed == 0) continue;
      const double score = double(failed) / std::sqrt(double(runs[0] * (failed + fine)));
      weigh(*statements_[statement], 2 * score * score);
    }
  }

  instrument::probed_program& probed_;
  const std::string& switches_;
  const suite& tests_;
  const code& program_;
  const std::vector<const node*>& statements_;
  std::vector<instrument::run_record> records_;
  std::vector<double> weights_;
};

}  // namespace

std::vector<double> weigh_lines(instrument::probed_program& probed, const std::string& switches,
                                const suite& tests, const test_case& failing,
                                const std::vector<std::size_t>& accused) {
  return examiner{probed, switches, tests}.run(failing, accused);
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
