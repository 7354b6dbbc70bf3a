#include "locate/prints.hpp"

namespace gyre::locate {
namespace {

using syntax::code;
using syntax::is_among;
using syntax::node;
using syntax::role;

const node* function_called_by(const code& program, const node& statement) {
  const node& call = *statement.children.front();
  return statement.is(role::simple) && call.is(role::call)
             ? program.function_named(syntax::callee_of(call))
             : nullptr;
}

/// Whether `piece` prints, and has no other effect outside itself.
bool only_prints(const code& program, const node& piece, int depth = 0) {
  constexpr int deepest = 2;
  bool prints = false;
  for (const node* one : piece.all()) {
    if (one->is(role::function) && one->child("body") != nullptr) {
      prints |= !one->child("body")->is(role::block) && is_print(program, *one->child("body"));
    } else if (one->is(role::simple) && one->is_statement) {
      const node* function = depth < deepest ? function_called_by(program, *one) : nullptr;
      const node& done = *one->children.front();
      const syntax::variable* target =
          done.is(role::assignment) ? program.variable_of(*done.children.front()) : nullptr;
      if (is_print(program, *one) ||
          (function != nullptr && only_prints(program, *function, depth + 1))) {
        prints = true;
      } else if (target == nullptr || !piece.contains(*target->scope)) {
        return false;
      }
    } else if (one->is(role::jump) && (!piece.is(role::function) || !one->parts().empty())) {
      return false;
    }
  }
  return prints;
}

std::size_t words_apart(const instrument::run_record& left, const test_case& one) {
  const std::size_t printed = syntax::words_of(left.run.output).size();
  const std::size_t right = syntax::words_of(one.input->answer()).size();
  return std::max(printed, right) - std::min(printed, right);
}

}  // namespace

bool is_print(const code& program, const node& statement) {
  if (statement.children.empty() || (statement.is_statement && !statement.is(role::simple)))
    return false;
  const std::string_view text = statement.text;
  const std::string_view start = text.substr(0, text.find_first_of("( <"));
  if (is_among(start, program.language()["prints"])) return true;
  const std::vector<const node*> names = statement.all(role::name);
  const syntax::variable* first = names.empty() ? nullptr : program.variable_of(*names.front());
  return first != nullptr && first->type != nullptr &&
         is_among(first->type->text, program.language()["writers"]) &&
         is_among(start.substr(start.find('.') + 1), "append write print println printf newLine");
}

std::vector<syntax::edit> print_removals(const code& program) {
  std::set<const node*> helpers;
  for (const node* statement : program.statements()) {
    const node* function = function_called_by(program, *statement);
    if (function != nullptr && only_prints(program, *function)) helpers.insert(function);
  }
  std::vector<syntax::edit> removals;
  const node* last = nullptr;
  for (const node* statement : program.statements()) {
    if ((last != nullptr && last->contains(*statement)) || statement->is(role::declaration) ||
        helpers.contains(statement->enclosing(role::function)) ||
        !only_prints(program, *statement)) {
      continue;
    }
    last = statement;
    removals.push_back({{removal(program, *statement)}, "prints", 1, false, statement->line});
  }
  for (const node* call : program.root().all(role::call)) {
    const node& arguments = *call->children.back();
    if (call->children[0]->text == program.language()["prompts"] && arguments.text != "()")
      removals.push_back(
          {{{arguments.begin, arguments.end, "()"}}, "prints", 1, false, call->line});
  }
  constexpr std::size_t most = 24;
  if (removals.size() > most) removals.clear();
  return removals;
}

std::vector<std::size_t> debugging_prints(instrument::probed_program& probed, const suite& tests) {
  using choice = std::set<std::size_t>;  // of the prints that are kept
  const std::size_t count = probed.source().edits.size();
  const auto run = [&](const suite& some, const choice& kept) {
    std::string switches;
    for (std::size_t i = 0; i < count; ++i)
      switches += kept.contains(i) ? "" : probed.source().edits[i].settings;
    return some.run(probed, switches);
  };
  const auto loss = [&](const suite& some, const choice& kept) {
    const std::vector<instrument::run_record> records = run(some, kept);
    double sum = 0;
    for (std::size_t i = 0; i < records.size(); ++i) {
      sum += (words_apart(records[i], some.cases[i]) > 0 ? 2 : 1) -
             closeness(records[i].run, some.cases[i]);
    }
    return sum;
  };

  suite noisy{{}, tests.fuel};
  const std::vector<instrument::run_record> as_saved = tests.run(probed, "");
  for (std::size_t i = 0; i < as_saved.size(); ++i) {
    if (as_saved[i].run.succeeded() &&
        syntax::words_of(as_saved[i].run.output).size() >
            syntax::words_of(tests.cases[i].input->answer()).size()) {
      noisy.cases.push_back(tests.cases[i]);
    }
  }
  if (noisy.cases.empty() || count < 2) return {};

  // The answer comes from one piece, or from one that fills a buffer and one that prints it.
  const suite few{{noisy.cases.front(), noisy.cases[noisy.cases.size() / 2], noisy.cases.back()},
                  tests.fuel};
  std::multimap<double, choice> starts;
  for (std::size_t last = count; last-- > 0;) {
    for (std::size_t first = last + 1; first-- > 0;) {
      if (first == last || probed.program().language().has("writers"))
        starts.emplace(loss(few, {first, last}), choice{first, last});
    }
  }
  choice kept = starts.begin()->second;
  double least = loss(tests, kept);
  std::vector<std::size_t> removed;
  for (std::size_t i = count; i-- > 0;) {
    if (!kept.insert(i).second) continue;
    const double with_it = loss(tests, kept);
    if (with_it <= least) {
      least = with_it;
    } else {
      kept.erase(i);
      removed.insert(removed.begin(), i);
    }
  }
  const std::vector<instrument::run_record> after = run(noisy, kept);
  std::size_t mended = 0;
  for (std::size_t i = 0; i < after.size(); ++i)
    mended += words_apart(after[i], noisy.cases[i]) == 0 ? 1U : 0U;
  return 2 * mended > after.size() ? removed : std::vector<std::size_t>{};
}

std::vector<location> excessive_prints(instrument::probed_program& probed,
                                       std::span<const syntax::edit> prints, const suite& tests) {
  const auto words_with = [&](const std::string& switches) {
    std::vector<std::size_t> words;
    for (const instrument::run_record& left : tests.run(probed, switches))
      words.push_back(syntax::words_of(left.run.output).size());
    return words;
  };
  const auto wanted = [&](std::size_t i) {
    return syntax::words_of(tests.cases[i].input->answer()).size();
  };
  std::vector<location> found;
  const std::vector<std::size_t> all = words_with("");
  // A few values too many are mostly the fault of another line.
  if (all.empty() || all[0] < 2 * wanted(0) || all[0] == 0) return found;
  for (std::size_t which = 0; which < prints.size(); ++which) {
    const std::vector<std::size_t> rest = words_with(probed.source().edits[which].settings);
    std::size_t too_many = 0;
    for (std::size_t i = 0; i < all.size(); ++i) too_many += all[i] > rest[i] + wanted(i) ? 1U : 0U;
    if (all[0] > rest[0] + wanted(0) && 2 * too_many > all.size()) {
      found.push_back({prints[which].line, "output",
                       message{"lines.output", {{"inputs", too_many}, {"tried", all.size()}}}});
    }
  }
  return found;
}

}  // namespace gyre::locate
