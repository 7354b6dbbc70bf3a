#include "locate/rig.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <map>

#include "resources/resources.hpp"
#include "text/replaced.hpp"

namespace gyre::locate {
namespace {

using syntax::change;
using syntax::is_among;
using syntax::node;
using syntax::role;
using origin = rigged_source::origin;

/// Marks in the text say what the lines from there on are for. They are taken out at the end.
constexpr char mark_start = '\x01';
constexpr char mark_end = '\x02';

/// What is counted as a step but is no statement; the dialects' ticks use it too.
constexpr std::size_t no_statement = most_statements - 1;

std::string mark(enum origin::kind kind, std::size_t index) {
  return fmt::format("{}{}{}{}", mark_start, static_cast<int>(kind), index, mark_end);
}

bool is_step(const node& one) { return is_among(one.field, "update increment"); }

bool is_switchable_expression(const syntax::code& program, const node& one) {
  const node& above = *one.parent;
  if (!one.named || one.is_statement || one.is(role::block) || one.kind == "empty_statement" ||
      (one.text == "true" && above.field == "condition") ||
      is_among(one.kind, "initializer_list array_initializer argument_list")) {
    return false;
  }
  if (one.enclosing(role::function) == nullptr && program.speaks().has("constant-globals"))
    return false;
  if (above.is(role::loop) && is_step(one)) return true;
  if (above.is(role::parens)) return above.field == "condition" && above.children.size() == 3;
  if (above.is(role::loop) || above.is(role::branch))
    return is_among(one.field, "condition right value") && !one.is(role::parens);
  if (above.is(role::assignment)) return one.field == "right" && above.parent->is(role::loop);
  if (is_among(above.kind, "initializer_list array_initializer argument_list"))
    return above.field != "arguments";
  return one.field == "value" && above.kind.ends_with("_declarator");
}

bool can_host(const syntax::code& program, const node& one, const change& made) {
  if (one.parent == nullptr) return !program.speaks().has("typed") && program.top() == one.begin;
  if (one.is(role::block))
    return program.speaks().has("indents")
               ? program.starts_line(one) && one.parent->kind != "class_definition"
               : !is_among(one.parent->kind, "switch_statement");
  if (!one.is_statement) return is_switchable_expression(program, one);
  // What a declaration declares would be out of scope after the switch; what precedes it is not.
  return !one.is(role::declaration) || made.end == one.begin;
}

class rigger {
 public:
  rigger(const syntax::code& program, const std::set<std::string>& unwatched)
      : program_(program), say_(program.speaks()), unwatched_(unwatched) {
    for (const node* statement : program.statements()) ids_.emplace(statement, ids_.size());
  }

  void add(const syntax::edit* made) {
    rigged_source::switches& switches = result_.edits.emplace_back();
    if (made == nullptr) return;
    std::vector<const node*> hosts = hosts_of(*made);
    if (hosts.empty() || hosts_.size() + hosts.size() >= most_statements) return;
    for (const node* host : hosts) {
      std::vector<change> inside = made->changes;
      std::erase_if(inside, [&](const change& one) {
        return hosts.size() > 1 && !host->contains(*host_of(program_, one));
      });
      std::string text = host->is(role::declaration)
                             ? inside.front().text
                             : syntax::changed(host->text, inside, host->begin);
      if (text.empty()) text = say_["nothing"];
      if (host->is_statement || host->is(role::block) || host->parent == nullptr)
        text = fuelled(*host, text);
      auto& [number, alternatives] = hosts_.try_emplace(host, hosts_.size(), 0).first->second;
      alternatives.push_back(mark(origin::kind::edit, result_.edits.size() - 1) + text);
      switches.settings += fmt::format(" {} {}", number, alternatives.size());
    }
    switches.hosts = std::move(hosts);
    imports_.insert(syntax::imports_for(program_, *made));
  }

  rigged_source finish() {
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
        if (now.kind != origin::kind::program) result_.lines.back() = now;
        at = text.find(mark_end, at);
        continue;
      }
      result_.text += text[at];
      if (text[at] == '\n') result_.lines.push_back(now);
    }
    return std::move(result_);
  }

 private:
  /// The outermost of the nodes that hold the changes; none if one of them has no host.
  [[nodiscard]] std::vector<const node*> hosts_of(const syntax::edit& made) const {
    std::vector<const node*> hosts;
    for (const change& one : made.changes) hosts.push_back(host_of(program_, one));
    if (std::count(hosts.begin(), hosts.end(), nullptr) > 0) return {};
    if (made.is_whole) {
      change all{hosts[0]->begin, hosts[0]->end, "..."};
      for (const node* host : hosts)
        all = {std::min(all.begin, host->begin), std::max(all.end, host->end), all.text};
      const node* host = host_of(program_, all);
      return host == nullptr ? std::vector<const node*>{} : std::vector{host};
    }
    std::vector<const node*> outermost;
    for (const node* host : hosts) {
      const auto covers = [&](const node* other) { return other->contains(*host); };
      if (std::any_of(outermost.begin(), outermost.end(), covers)) continue;
      std::erase_if(outermost, [&](const node* other) { return host->contains(*other); });
      outermost.push_back(host);
    }
    return outermost;
  }

  /// An alternative has no probes, so its loops and its calls are made to use fuel another way.
  [[nodiscard]] std::string fuelled(const node& host, const std::string& text) const {
    const std::string margin = say_.has("indents") ? margin_of(host) : "";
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
        host.is(role::block)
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
      if (!separates) text += written(*child);
      if (child->text == "{" && is_main(*one.parent)) text += globals_watched(one);
      done = child->end;
    }
    text += program_.text().substr(done, one.end - done);
    text += first_value_for(one);
    if (one.is_statement) return probed(one, text);
    if (!hosts_.contains(&one)) return text;
    if (one.is(role::block) && !say_.has("indents"))
      return '{' + switched(one, text, "statement") + '}';
    return switched(one, text,
                    one.parent == nullptr || one.is(role::block) ? "statement" : "expression");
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

  std::string switched(const node& host, const std::string& original, const std::string& form) {
    const auto& [number, alternatives] = hosts_.at(&host);
    const node* statement = host.statement();
    const std::string back =
        mark(origin::kind::program, statement == nullptr ? 0 : ids_[statement]);
    const bool indents = say_.has("indents") && form == "statement";
    const auto spell = [&, number = number](const char* part, std::size_t choice,
                                            std::string text) {
      if (is_step(host)) text = say_.spell("step", {{"text", text}});
      std::string pattern = say_.spell(
          form + part, {{"switch", std::to_string(number)}, {"choice", std::to_string(choice)}});
      if (indents) pattern = replaced(pattern, "\n", '\n' + margin_of(host));
      const std::size_t slot = pattern.find("$text");
      return pattern.replace(slot, 5, indents ? syntax::indented(text, " ") : text);
    };
    std::string text = spell(".first", 0, original + back);
    for (std::size_t i = 0; i < alternatives.size(); ++i)
      text += spell(i + 1 < alternatives.size() ? ".next" : ".last", i + 1, alternatives[i] + back);
    return is_step(host) ? say_.spell("steps", {{"text", text}}) : text;
  }

  std::string probed(const node& statement, std::string text) {
    const syntax::bindings id{{"id", std::to_string(ids_[&statement])}};
    const std::string gap = say_.has("indents") ? '\n' + margin_of(statement) : " ";
    const bool declares = statement.is(role::declaration);
    if (declares && !text.ends_with(';')) text += ';';
    if (hosts_.contains(&statement))
      text = declares ? switched(statement, "", "statement") + text
                      : switched(statement, text, "statement");
    else if (statement.is(role::simple) && !say_.has("indents") && !text.ends_with(';'))
      text += ';';
    const std::string here = mark(origin::kind::program, ids_[&statement]);
    text = here + say_.spell("before", id) + gap + text;
    if (const std::string given = arguments_watched(statement, gap); !given.empty())
      text = say_.spell("before", id) + given + here + gap + say_.spell("after", id) + gap + text;
    if (declares || statement.is(role::simple)) {
      for (const std::string& name : containers_set_by(statement))
        text.append(gap).append(watch(name)).append(here);
      text += gap + say_.spell("after", id);
    }
    return declares || say_.has("indents") ? text : '{' + text + '}';
  }

  [[nodiscard]] bool may_be_board(const syntax::variable& one) const {
    if (one.type == nullptr || is_among(one.type->text, "auto var"))
      return one.depth > 0 || !say_.has("typed");
    return one.item != syntax::sort::truth &&
           (one.depth > 1 || (one.depth == 1 && one.item == syntax::sort::other));
  }

  [[nodiscard]] std::vector<std::string> containers_set_by(const node& statement) const {
    std::vector<std::string> names;
    for (const node* one : statement.all()) {
      if (one->statement() != &statement ||
          one->enclosing(role::function) != statement.enclosing(role::function)) {
        continue;
      }
      const syntax::variable* meant = program_.variable_of(*one);
      const bool is_assigned = say_.has("references") && one->named && syntax::is_written(*one);
      if (meant == nullptr ? is_assigned && one->is(role::member)
                           : may_be_board(*meant) && !statement.contains(*meant->scope) &&
                                 (is_assigned || meant->declared == one)) {
        names.emplace_back(one->text);
      }
    }
    return names;
  }

  [[nodiscard]] bool is_main(const node& one) const {
    const std::vector<const node*> names = one.all(role::name);
    return say_.has("typed") && one.is(role::function) &&
           std::any_of(names.begin(), names.end(), [&](const node* name) {
             return name->text == "main" && name->enclosing(role::block) == nullptr;
           });
  }

  std::string globals_watched(const node& body) {
    std::string text;
    for (const syntax::variable& one : program_.variables()) {
      if (one.declared->enclosing(role::function) == nullptr && may_be_board(one) &&
          one.declared->parent->kind != "parameter_declaration" &&
          program_.visible(one.name, body) == &one) {
        text += watch(std::string(one.name));
      }
    }
    return text + mark(origin::kind::program, 0);
  }

  /// A function that the program never calls is the one that a site calls. It is given its board,
  /// so that is watched from its first statement, as the globals are from main's.
  std::string arguments_watched(const node& statement, const std::string& gap) {
    const node& body = *statement.parent;
    if (!body.is(role::block) || body.parent == nullptr || !body.parent->is(role::function) ||
        body.parts().front() != &statement || is_main(*body.parent))
      return "";
    const node& function = *body.parent;
    const node* holder = function.field == "value" ? function.parent : &function;
    const node* name = holder->child(holder->child("name") != nullptr ? "name" : "declarator");
    if (name != nullptr && !name->children.empty()) name = name->children.front();
    for (const node* other : program_.root().all(role::name)) {
      if (name == nullptr || (other != name && other->text == name->text &&
                              !is_among(other->field, "attribute field")))
        return "";
    }
    std::string text = say_.has("typed") ? globals_watched(body) : "";
    for (const syntax::variable& one : program_.variables()) {
      if (one.scope == &function && !body.contains(*one.declared) && one.name != "self" &&
          may_be_board(one))
        text += gap + watch(std::string(one.name));
    }
    return text;
  }

  std::string watch(const std::string& name) {
    constexpr std::size_t most_watched = 256;  // the size of the runtimes' tables
    std::vector<std::string>& names = result_.watched;
    if (unwatched_.contains(name) || names.size() == most_watched) return "";
    const auto index = std::size_t(std::find(names.begin(), names.end(), name) - names.begin());
    if (index == names.size()) names.push_back(name);
    const std::string line = say_.has("indents") ? "" : "\n";
    return line + mark(origin::kind::watch, index) +
           say_.spell("watch", {{"id", std::to_string(index)}, {"name", name}}) + line;
  }

  const syntax::code& program_;
  const syntax::dialect& say_;
  const std::set<std::string>& unwatched_;
  std::map<const node*, std::size_t> ids_;
  /// Each host's switch, and its alternatives.
  std::map<const node*, std::pair<std::size_t, std::vector<std::string>>> hosts_;
  std::set<std::string> imports_;
  rigged_source result_;
};

}  // namespace

const node* host_of(const syntax::code& program, const change& one) {
  // Blanks and comments around a statement, which a removal takes along, belong to no node.
  const std::string& text = program.text();
  const bool inserts = one.begin == one.end;
  const std::size_t begin = inserts ? one.begin : text.find_first_not_of(" \t", one.begin);
  std::size_t end = one.end;
  for (const node* statement : program.statements()) {
    if (one.text.empty() && statement->begin == begin && statement->end <= one.end)
      end = statement->end;
  }
  const node* found = nullptr;
  for (const node* at = &program.root(); at != nullptr;) {
    if (can_host(program, *at, one) &&
        (!one.text.empty() || at->is_statement || at->is(role::block)))
      found = at;
    // Lines inserted before a statement are no part of its first expression.
    if (inserts && at->is_statement && (at->begin == begin || at->end == begin)) break;
    const node* inner = nullptr;
    for (const node* child : at->children) {
      if (child->begin <= begin && end <= child->end) inner = child;
    }
    at = inner;
  }
  return found;
}

rigged_source rig(const syntax::code& program, std::span<const syntax::edit* const> edits,
                  const std::set<std::string>& unwatched) {
  rigger making{program, unwatched};
  for (const syntax::edit* one : edits) making.add(one);
  return making.finish();
}

}  // namespace gyre::locate
