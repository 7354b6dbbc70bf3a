#include "instrument/probes.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstdlib>
#include <map>
#include <set>

#include "base/replaced.hpp"
#include "base/resources.hpp"
#include "instrument/switch_sites.hpp"
#include "instrument/value_sites.hpp"

namespace gyre::instrument {
namespace {

using syntax::change;
using syntax::is_among;
using syntax::node;
using syntax::role;
using origin = probed_source::origin;

/// Marks in the text say what the lines from there on are for. They are taken out at the end.
constexpr char mark_start = '\x01';
constexpr char mark_end = '\x02';

/// What is counted as a step but is no statement; the profiles' ticks use it too.
constexpr std::size_t no_statement = most_statements - 1;

std::string mark(enum origin::kind kind, std::size_t index) {
  return fmt::format("{}{}{}{}", mark_start, static_cast<int>(kind), index, mark_end);
}

/// Whether only its truth matters, as it is all that an `if` or a loop tests.
bool is_condition(const node& one) {
  const node& test = one.parent != nullptr && one.parent->is(role::parens) ? *one.parent : one;
  return test.field == "condition" && test.parent->kind != "switch_statement";
}

/// Whether it is assigned to a variable whose type is given.
bool has_target_type(const node& one) {
  const node& above = *one.parent;
  if (above.is(role::assignment)) return above.children[1]->text == "=";
  return above.kind == "variable_declarator" && above.parent->child("type")->text != "var";
}

/// Whether it compares values that could be passed through a function.
bool is_comparison(const node& one) {
  return one.is(role::binary) && one.statement() != nullptr &&
         std::all_of(one.children.begin(), one.children.end(), [](const node* part) {
           return part->named ? !is_among(part->text, "null NULL nullptr None undefined")
                              : is_among(part->text, "< <= > >= == != === !==");
         });
}

class probe_writer {
 public:
  probe_writer(const syntax::code& program, watching what)
      : program_(program), say_(program.language()), what_(what) {
    for (const node* statement : program.statements()) ids_.emplace(statement, ids_.size());
    // An unused slot comes before the sides of each comparison.
    std::size_t slot = 0;
    for (const node& one : program.nodes()) {
      if (what != watching::comparisons || !is_comparison(one) ||
          slot + one.children.size() >= most_statements)
        continue;
      for (const node* side : one.parts()) slots_.emplace(side, ++slot);
      ++slot;
    }
  }

  void add(const syntax::edit* made) {
    probed_source::switches& switches = result_.edits.emplace_back();
    if (made == nullptr) return;
    std::vector<const node*> sites = sites_of(*made);
    if (sites.empty() || sites_.size() + sites.size() >= timing_switch) return;
    for (const node* site : sites) {
      std::vector<change> inside = made->changes;
      std::erase_if(inside, [&](const change& one) {
        return sites.size() > 1 && !site->contains(*site_of(program_, one));
      });
      std::string text = site->is(role::declaration)
                             ? inside.front().text
                             : syntax::changed(site->text, inside, site->begin);
      if (text.empty()) text = say_["nothing"];
      for (const std::string_view slow : syntax::words_of(say_["slow-to-build"]))
        text = replaced(std::move(text), slow, say_["quick-to-build"]);
      if (is_set_in_main(program_, *site)) {
        const std::string name{site->parent->all(role::name).front()->text};
        text = say_.spell("set-global", {{"name", name}, {"text", text}});
      }
      if (site->is_statement || site->is(role::block) || site->parent == nullptr)
        text = fuelled(*site, text);
      auto& [number, alternatives] = sites_.try_emplace(site, sites_.size(), 0).first->second;
      alternatives.push_back(mark(origin::kind::edit, result_.edits.size() - 1) + text);
      switches.settings += fmt::format(" {} {}", number, alternatives.size());
    }
    switches.sites = std::move(sites);
    imports_.insert(syntax::imports_for(program_, *made));
  }

  probed_source finish() {
    std::string front = fmt::format("{}", fmt::join(imports_, ""));
    std::string back = "\n";
    (say_.has("runtime-last") ? back : front) += resource_named(say_["runtime"]);
    const node& root = program_.root();
    const bool leads = program_.top() == root.begin;
    const std::string text = (leads ? front + written(root) : written(root, front)) + back;
    origin now;
    result_.lines = {now, now};
    for (std::size_t at = 0; at < text.size(); ++at) {
      if (text[at] == mark_start) {
        now = {static_cast<enum origin::kind>(text[at + 1] - '0'),
               std::strtoul(&text[at + 2], nullptr, 10)};
        if (now.kind != origin::kind::program || result_.lines.back().kind == origin::kind::program)
          result_.lines.back() = now;
        at = text.find(mark_end, at);
        continue;
      }
      result_.text += text[at];
      if (text[at] == '\n') result_.lines.push_back(now);
    }
    return std::move(result_);
  }

 private:
  /// The outermost of the nodes that hold the changes; none if one of them has no site.
  [[nodiscard]] std::vector<const node*> sites_of(const syntax::edit& made) const {
    std::vector<const node*> sites;
    for (const change& one : made.changes) sites.push_back(site_of(program_, one));
    if (std::count(sites.begin(), sites.end(), nullptr) > 0) return {};
    if (made.is_whole) {
      change all{sites[0]->begin, sites[0]->end, "..."};
      for (const node* site : sites)
        all = {std::min(all.begin, site->begin), std::max(all.end, site->end), all.text};
      const node* site = site_of(program_, all);
      return site == nullptr ? std::vector<const node*>{} : std::vector{site};
    }
    std::vector<const node*> outermost;
    for (const node* site : sites) {
      const auto covers = [&](const node* other) { return other->contains(*site); };
      if (std::any_of(outermost.begin(), outermost.end(), covers)) continue;
      std::erase_if(outermost, [&](const node* other) { return site->contains(*other); });
      outermost.push_back(site);
    }
    return outermost;
  }

  /// An alternative has no probes, so its loops and its calls are made to use fuel another way.
  [[nodiscard]] std::string fuelled(const node& site, const std::string& text) const {
    const std::string margin = say_.has("indents") ? margin_of(site) : "";
    std::vector<change> ticks;
    if (text.find("for") != std::string::npos || text.find("while") != std::string::npos) {
      const syntax::tree piece{say_["grammar"], margin + text};
      for (const node* loop : piece.root().all(role::loop)) {
        const node* head = loop->child(loop->child("condition") != nullptr ? "condition" : "right");
        if (head == nullptr || is_among(head->bare().text, "true ;")) continue;
        const node& part = head->bare();
        const std::string form = head->field == "condition" ? "tick.test" : "tick.items";
        if (say_.has(form))
          ticks.push_back(
              {part.begin, part.end, say_.spell(form, {{"text", std::string(part.text)}})});
      }
    }
    const std::string tick =
        site.is(role::block)
            ? say_.spell("before", {{"id", std::to_string(no_statement)}}) + '\n' + margin
            : "";
    return tick + syntax::changed(text, ticks, margin.size());
  }

  /// The text of `one` with its probes and switches. `front` goes where imports may.
  std::string written(const node& one, const std::string& front = "") {
    std::string text;
    std::size_t done = one.begin;
    for (const node* child : one.children) {
      const bool separates = say_.has("indents") && child->text == ";";
      text += program_.text().substr(done, child->begin - done);
      if (one.parent == nullptr && child->begin == program_.top()) text += front;
      if (say_.has("indents") && child->is_statement && !program_.starts_line(*child))
        text += '\n' + margin_of(*child);
      if (!separates && !forbids_switch(*child)) text += written(*child);
      if (child->text == "{" && one.parent == program_.function_named("main"))
        text += globals_prepared(one);
      done = child->end;
    }
    text += program_.text().substr(done, one.end - done);
    text += first_value_for(one);
    if (one.is_statement) return probed(one, text);
    const bool must_return = one.field == "body" && one.parent->kind == "method_declaration" &&
                             one.parent->child("type")->text != "void";
    if (const auto slot = slots_.find(&one); slot != slots_.end())
      text = say_.spell("side", {{"id", std::to_string(slot->second)}, {"text", text}});
    if (sites_.contains(&one) && !is_set_in_main(program_, one)) {
      const bool is_block = one.is(role::block);
      text = switched(one, text, one.parent == nullptr || is_block ? "statement" : "expression");
      if (is_block && !say_.has("indents")) text = '{' + text + '}';
    }
    return must_return ? say_.spell("returning", {{"text", text}}) : text;
  }

  /// A `const` of C's or a `final` of Java's that would keep an alternative from assigning.
  [[nodiscard]] bool forbids_switch(const node& word) const {
    if (word.text == "const")
      return word.parent->is(role::declaration) && is_set_in_main(program_, word);
    const node* field = word.text == "final" ? word.parent->parent : nullptr;
    return field != nullptr && field->kind == "field_declaration" &&
           field->text.find('=') == std::string_view::npos;
  }

  /// Java would refuse an alternative that leaves a variable without a value.
  [[nodiscard]] std::string first_value_for(const node& declarator) const {
    if (!say_.has("null") || declarator.kind != "variable_declarator" ||
        !declarator.parent->is_statement || declarator.child("value") != nullptr ||
        declarator.parent->text.starts_with("final")) {
      return "";
    }
    const std::string_view type = declarator.parent->child("type")->text;
    const bool is_plain = declarator.children.size() == 1;
    if (is_plain && type == "boolean") return " = false";
    return is_plain && is_among(type, "int long short byte char float double")
               ? " = 0"
               : " = " + say_.spell("null");
  }

  /// In Python, a statement that shares a line is given its own.
  [[nodiscard]] std::string margin_of(const node& statement) const {
    const node& first = statement.is_statement ? *statement.parent->children.front() : statement;
    return program_.indent_of(first) + (program_.starts_line(first) ? "" : " ");
  }

  std::string switched(const node& site, const std::string& original, const std::string& form) {
    const auto& [number, alternatives] = sites_.at(&site);
    const node* statement = site.statement();
    const std::string back =
        mark(origin::kind::program, statement == nullptr ? 0 : ids_[statement]);
    const bool indents = say_.has("indents") && form == "statement";
    const auto spell = [&, number = number](const char* part, std::size_t choice,
                                            std::string text) {
      if (is_loop_step(site)) text = say_.spell("step", {{"text", text}});
      if (is_condition(site) && say_.has("condition"))
        text = say_.spell("condition", {{"text", text}});
      std::string pattern = say_.spell(
          form + part, {{"switch", std::to_string(number)}, {"choice", std::to_string(choice)}});
      if (indents) pattern = replaced(pattern, "\n", '\n' + margin_of(site));
      const std::size_t slot = pattern.find("$text");
      return pattern.replace(slot, 5, indents ? syntax::indented(text, " ") : text);
    };
    std::string text = spell(".first", 0, original + back);
    const char* const last =
        say_.has(form + ".last-assigned") && has_target_type(site) ? ".last-assigned" : ".last";
    for (std::size_t i = 0; i < alternatives.size(); ++i)
      text += spell(i + 1 < alternatives.size() ? ".next" : last, i + 1, alternatives[i] + back);
    return is_loop_step(site) ? say_.spell("steps", {{"text", text}}) : text;
  }

  std::string probed(const node& statement, std::string text) {
    const syntax::bindings id{{"id", std::to_string(ids_[&statement])}};
    const std::string gap = say_.has("indents") ? '\n' + margin_of(statement) : " ";
    const bool declares = statement.is(role::declaration);
    if (declares && !text.ends_with(';')) text += ';';
    if (sites_.contains(&statement))
      text = declares ? switched(statement, "", "statement") + text
                      : switched(statement, text, "statement");
    else if (statement.is(role::simple) && !say_.has("indents") && !text.ends_with(';'))
      text += ';';
    std::string before =
        mark(origin::kind::program, ids_[&statement]) + say_.spell("before", id) + gap;
    if (what_ == watching::values) {
      for (const node* one : set_before(program_, statement)) before += value_probe(*one) + gap;
      for (const node* one : set_by(program_, statement)) text += gap + value_probe(*one);
    }
    text = before + text;
    return declares || say_.has("indents") ? text : '{' + text + '}';
  }

  std::string value_probe(const node& target) {
    result_.values.push_back(&target);
    return say_.spell("value", {{"id", std::to_string(result_.values.size() - 1)},
                                {"text", std::string(target.text)}});
  }

  std::string globals_prepared(const node& body) {
    std::string text;
    for (const node& one : program_.nodes()) {
      if (sites_.contains(&one) && one.begin < body.begin && is_set_in_main(program_, one))
        text += switched(one, "", "statement");
    }
    return text + mark(origin::kind::program, 0);
  }

  const syntax::code& program_;
  const syntax::profile& say_;
  watching what_;
  std::map<const node*, std::size_t> ids_;
  std::map<const node*, std::size_t> slots_;  ///< of the sides of comparisons
  /// Each site's switch, and its alternatives.
  std::map<const node*, std::pair<std::size_t, std::vector<std::string>>> sites_;
  std::set<std::string> imports_;
  probed_source result_;
};

}  // namespace

probed_source with_probes(const syntax::code& program, std::span<const syntax::edit* const> edits,
                          watching what) {
  probe_writer making{program, what};
  for (const syntax::edit* one : edits) making.add(one);
  return making.finish();
}

}  // namespace gyre::instrument
