#include "repair/translation.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/replaced.hpp"
#include "base/text.hpp"
#include "locate/prints.hpp"
#include "repair/variables.hpp"

namespace gyre::repair {
namespace {

using syntax::code;
using syntax::is_among;
using syntax::node;
using syntax::role;
using syntax::variable;
using phrases = std::vector<phrase>;

bool reads_input(const code& program, const node& piece, int calls = 2) {
  const std::vector<const node*> names = piece.all(role::name);
  return std::any_of(names.begin(), names.end(), [&](const node* name) {
    const node* own = program.function_named(name->text);
    return own != nullptr && calls > 0
               ? reads_input(program, *own, calls - 1)
               : is_among(name->text,
                          "input readline stdin cin scanf next nextInt nextLong "
                          "nextLine nextToken parseInt parseLong ni nl");
  });
}

/// Words that are the same for two variables which do the same job in two programs.
std::map<const variable*, std::string> jobs_in(const code& program) {
  std::map<const variable*, std::string> jobs;
  std::array<int, 2> read{};  // single values, and lists
  for (const variable& one : program.variables()) {
    const node* statement = one.declared->statement();
    const bool counts = statement != nullptr && statement->is(role::loop);
    const auto is_input = [&](const node* use) {
      return use->statement() != nullptr && use->statement()->children[0]->contains(*use) &&
             (syntax::is_written(syntax::item_of(*use)) || use->parent->sign() == ">>") &&
             reads_input(program, *use->statement());
    };
    const auto is_printed = [&](const node* use) {
      return use->statement() != nullptr && locate::is_print(program, *use->statement());
    };
    int loops = 0;
    for (const node* at = one.declared; (at = at->enclosing(role::loop)) != nullptr;) ++loops;
    const bool is_line = one.value != nullptr && one.value->text.find("readLine") < 99;
    if (counts) {
      jobs[&one] = "counter" + std::to_string(loops);
    } else if (one.item != syntax::sort::other && !(is_line && one.depth > 1) &&
               ((statement != nullptr && reads_input(program, *statement)) ||
                std::any_of(one.uses.begin(), one.uses.end(), is_input))) {
      jobs[&one] = std::string(one.depth > 0 ? "inputs" : "input") +
                   std::to_string(read.at(one.depth > 0 ? 1 : 0)++);
    } else if (std::any_of(one.uses.begin(), one.uses.end(), is_printed)) {
      jobs[&one] = "answer";
    } else if (one.value != nullptr) {
      jobs[&one] = one.value->text;
    }
  }
  return jobs;
}

phrases likeliest(phrases some) {
  constexpr std::size_t most = 5;
  std::stable_sort(some.begin(), some.end(), [](auto& a, auto& b) { return a.fit > b.fit; });
  some.resize(std::min(some.size(), most));
  return some;
}

class translator {
 public:
  translator(const code& reference, const code& program) : from_(reference), to_(program) {}

  const phrases& of(const node& piece) {
    constexpr std::size_t longest = 70;  // A fix is a small change, and not the reference's answer.
    const auto [known, is_new] = done_.try_emplace(&piece);
    if (is_new && piece.text.size() <= longest) known->second = likeliest(spelled(piece));
    return known->second;
  }

  /// `sign` as any language writes it.
  phrases joined(const node& left, std::string sign, const node& right) {
    if (is_among(sign, "=== !==")) sign.pop_back();
    if (is_among(sign, "&& and")) sign = say_["and"];
    if (is_among(sign, "|| or")) sign = say_["or"];
    if (sign == "//" || (sign == "/" && from_.language().has("typed")))
      return filled({{say_.has("quotient") ? std::string(say_["quotient"]) : "$A / $B"}},
                    {&left, &right});
    if (is_among(sign, "** in not is") && !say_.has("indents")) return {};
    if (is_among(sign, "== !=") && say_.has("equals") && right.is(role::string) &&
        right.text.size() > 3)
      return filled({{(sign == "!=" ? "!" : "") + say_.spell("equals")}}, {&left, &right});
    return filled({{"$A " + sign + " $B"}}, {&left, &right});
  }

 private:
  phrases spelled(const node& piece) {
    const std::vector<const node*> parts = piece.parts();
    const bool is_python = from_.language().has("indents");
    if (piece.is(role::name)) return namesakes(piece);
    if (piece.is(role::number) || piece.sign() == "**") {
      if (const std::string text = number(piece); !text.empty()) return {{text}};
    }
    if (piece.is(role::string) && piece.text.size() >= 2 &&
        is_among(piece.text.substr(0, 1), "' \""))
      return {{literal_for(to_, piece.text.substr(1, piece.text.size() - 2),
                           piece.parent->is(role::binary))}};
    if (piece.is(role::parens) && parts.size() == 1) return filled({{"($A)"}}, parts);
    if (piece.kind == "cast_expression") return of(*parts.back());
    if (piece.is(role::unary) && piece.text.starts_with('-')) return filled({{"-$A"}}, parts);
    if (!piece.sign().empty() && piece.children.size() == 3 && parts.size() == 2)
      return joined(*parts[0], std::string(piece.sign()), *parts[1]);
    if (piece.is(role::binary) && parts.size() == 3 && piece.children.size() == 5) {  // a < b < c
      return filled({{("$A " + std::string(piece.sign()) + " $B " + say_.spell("and") + " $B ")
                          .append(piece.children[3]->text)
                          .append(" $C")}},
                    parts);
    }
    if (piece.is(role::choice) && parts.size() == 3)
      return filled({{say_.spell("choice")}},
                    {parts[is_python ? 1 : 0], parts[is_python ? 0 : 1], parts[2]});
    if (piece.is(role::subscript) && parts.size() == 2)
      return within(*parts[0], parts[1]->kind == "subscript_argument_list" ? parts[1]->parts()
                                                                           : std::vector{parts[1]});
    if (piece.is(role::member) && piece.text.ends_with(".length")) return within(*parts[0], {});
    if (!piece.is(role::call) || piece.child("arguments") == nullptr) return {};
    const std::string called{syntax::callee_of(piece)};
    const std::vector<const node*> given = piece.child("arguments")->parts();
    const node& object = parts[0]->is(role::member) ? *parts[0]->children[0] : *parts[0];
    if (is_among(called, "min max abs") && say_.has(called) &&
        given.size() == (called == "abs" ? 1U : 2U))
      return filled({{say_.spell(called) + (called == "abs" ? "($A)" : "($A, $B)")}}, given);
    if (called == "equals" && given.size() == 1) return joined(object, "==", *given[0]);
    if (called == "len" && given.size() == 1) return within(*given[0], {});
    return is_among(called, "size length get charAt") && given.size() < 2 ? within(object, given)
                                                                          : phrases{};
  }

  /// Empty unless it is a whole number, or a power of two such, that fits in 64 bits.
  [[nodiscard]] std::string number(const node& piece) const {
    if (piece.is(role::number) && piece.text.find_first_of(".exX") == std::string_view::npos) {
      std::string digits{piece.text};
      std::erase_if(digits, [](char c) { return c < '0' || c > '9'; });
      return digits + (digits.size() > 9 && say_.has("typed") ? "L" : "");
    }
    if (piece.sign() != "**" || !piece.all(role::name).empty() || say_.has("indents")) return "";
    const auto side = [&](std::size_t i) {
      return std::strtod(std::string(piece.children[i]->text).c_str(), nullptr);
    };
    const double power = std::pow(side(0), side(2));
    return power < 9e18
               ? std::to_string(std::llround(power)) + (power > 2e9 && say_.has("typed") ? "L" : "")
               : "";
  }

  phrases namesakes(const node& name) {
    const variable* theirs = from_.variable_of(name);
    if (theirs == nullptr) return {};
    phrases found;
    const std::string& job = their_jobs_[theirs];
    const std::string spelling = folded(theirs->name);
    for (const variable& ours : to_.variables()) {
      if (ours.item == syntax::sort::other && ours.type != nullptr) continue;
      const double by_job = job.empty() || job != our_jobs_[&ours] ? 0
                            : job.starts_with("input")             ? 0.7
                                                                   : 0.4;
      const double fit = 0.1 + by_job + (folded(ours.name) == spelling ? 0.5 : 0);
      found.push_back({std::string(ours.name),
                       {{theirs, &ours}},
                       std::min(fit, 1.0) * (ours.depth == theirs->depth ? 1 : 0.3)});
    }
    // The solution may do without a variable that only names a value.
    if (theirs->value != nullptr && !is_changed(*theirs) && !theirs->value->contains(name)) {
      for (phrase& one :
           filled({{theirs->value->is(role::binary) ? "($A)" : "$A", {}, 0.6}}, {theirs->value}))
        found.push_back(std::move(one));
    }
    return found;
  }

  /// An item of `holder`, or its length if there is no `index`.
  phrases within(const node& holder, const std::vector<const node*>& index) {
    phrases forms;
    for (phrase one : of(holder)) {
      const auto named = one.names.find(from_.variable_of(syntax::base_of(holder)));
      if (named == one.names.end() || (named->second->depth == 0 && say_.has("typed"))) continue;
      one.text += index.empty() ? "" : item_form(to_, *named->second);
      if (index.empty()) one.text = length_of(to_, *named->second, one.text);
      forms.push_back(std::move(one));
    }
    return filled(forms, index);
  }

  /// With `parts` for $A, $B and so on, in each way that matches the variables one to one.
  phrases filled(phrases forms, const std::vector<const node*>& parts) {
    for (std::size_t i = 0; i < parts.size(); ++i) {
      phrases next;
      for (const phrase& form : forms) {
        for (const phrase& part : of(*parts[i])) {
          phrase both{replaced(form.text, std::string{'$', char('A' + i)}, part.text), form.names,
                      form.fit * part.fit};
          both.names.insert(part.names.begin(), part.names.end());
          const auto clashes = [&](const auto& pair) {
            return std::any_of(form.names.begin(), form.names.end(), [&](const auto& known) {
              return (known.first == pair.first) != (known.second == pair.second);
            });
          };
          if (!part.text.empty() && std::none_of(part.names.begin(), part.names.end(), clashes))
            next.push_back(std::move(both));
        }
      }
      forms = likeliest(std::move(next));
    }
    return forms;
  }

  const code& from_;
  const code& to_;
  const syntax::profile& say_ = to_.language();
  std::map<const variable*, std::string> their_jobs_ = jobs_in(from_);
  std::map<const variable*, std::string> our_jobs_ = jobs_in(to_);
  std::map<const node*, phrases> done_;
};

}  // namespace

std::vector<phrase> translated(const code& reference, const code& program) {
  const std::vector<std::string_view> opposites = syntax::words_of("== != === !== < >= > <=");
  translator translating{reference, program};
  phrases all;
  for (const node& piece : reference.nodes()) {
    if (!piece.named || piece.is(role::name) || piece.is(role::parens)) continue;
    phrases some = translating.of(piece);
    const auto sign = std::find(opposites.begin(), opposites.end(), piece.sign());
    if (sign != opposites.end() && piece.children.size() == 3) {
      const std::string opposite{opposites[std::size_t(sign - opposites.begin()) ^ 1U]};
      for (phrase& one : translating.joined(*piece.children[0], opposite, *piece.children[2]))
        some.push_back(std::move(one));
    }
    for (phrase& one : some) all.emplace_back(std::move(one)).source = &piece;
  }
  return all;
}

}  // namespace gyre::repair
