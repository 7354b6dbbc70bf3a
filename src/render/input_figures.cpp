#include "render/input_figures.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "input/arguments/trees.hpp"
#include "input/graph_limits.hpp"
#include "input/list_limits.hpp"
#include "render/picture.hpp"

namespace gyre::render {
namespace {

std::int64_t value_in(const input_case& given, const input::expression& bound) {
  std::vector<std::int64_t> names(given.shape.variables.size() + given.shape.extra_names.size());
  for (const std::size_t name : bound.names()) {
    if (name < given.shape.variables.size() && !given[name].items.empty())
      names[name] = given[name].items.front();
  }
  return bound(names);
}

/// An edge for each item of `ends`: between two variables, or from a parent to the node whose
/// parent it is. It is labelled with the other numbers of its row. Without nodes if any is missing.
input_figure with_edges(const input_case& given, std::string kind, std::vector<std::size_t> ends,
                        const std::vector<std::int64_t>& nodes) {
  input_figure made{std::move(kind), std::move(ends)};
  const std::vector<std::int64_t>& first = given[made.variables.front()].items;
  const std::vector<std::int64_t>& last = given[made.variables.back()].items;
  if (first.size() != last.size() || (made.kind == "parents" && first.size() > nodes.size()))
    return made;
  const auto index_of = [&](std::int64_t node) {
    const auto [found, end] = std::equal_range(nodes.begin(), nodes.end(), node);
    return found == end ? nodes.size() : static_cast<std::size_t>(found - nodes.begin());
  };
  const input::line& row = given.shape.lines[given.shape.variables[made.variables[0]].line];
  for (std::size_t i = 0; i < first.size(); ++i) {
    input_figure::edge next{index_of(first[i]), index_of(last[i])};
    if (made.kind == "parents") next.to = nodes.size() - first.size() + i;
    if (made.kind == "parents" && next.from == nodes.size()) continue;  // the root
    if (std::max(next.from, next.to) == nodes.size()) return made;
    for (const std::size_t other : row.variables) {
      const input::variable& declared = given.shape.variables[other];
      if (given[other].items.size() == first.size() && !declared.width && declared.kinds.empty() &&
          std::count(made.variables.begin(), made.variables.end(), other) == 0)
        next.label += (next.label.empty() ? "" : " ") + given.text_of(other, given[other].items[i]);
    }
    made.edges.push_back(std::move(next));
  }
  for (const std::int64_t node : nodes)
    made.nodes.push_back(given.text_of(made.variables[0], node));
  return made;
}

input_figure graph_figure(const input_case& given, const input::list_rule& rule) {
  const bool by_parents = rule.limit->takes != list_limit::takes::edges;
  const std::int64_t most = value_in(given, rule.most);
  const std::int64_t least = value_in(given, rule.least);
  constexpr std::int64_t most_nodes = 5'000'000;
  if (least < -most_nodes || most > most_nodes) return {};
  std::vector<std::int64_t> nodes;
  const std::int64_t lowest = rule.limit->name == "parents-with-root"
                                  ? most + 1 - std::ssize(given[rule.variables[0]].items)
                                  : least;
  for (std::int64_t node = lowest; node <= most; ++node) nodes.push_back(node);
  std::string kind = by_parents ? "parents" : "graph";
  for (const input::list_rule& other : given.shape.list_rules) {
    if (other.variables != rule.variables) continue;
    if (other.limit->name == "tree" && kind == "graph") kind = "tree";
    if (other.limit->name == "acyclic") kind = "directed";
  }
  input_figure made = with_edges(given, kind, rule.variables, nodes);
  graphs::components joined{nodes.size()};
  const bool is_tree = made.edges.size() + 1 == nodes.size() &&
                       std::all_of(made.edges.begin(), made.edges.end(),
                                   [&](const auto& one) { return joined.join(one.from, one.to); });
  if (!is_tree && kind != "directed") made.kind = "graph";
  return made;
}

input_figure nodes_figure(const input_case& given, const input::written_argument& passed) {
  const std::vector<std::int64_t>& items = given[passed.first()].items;
  const bool is_list = passed.form == input::argument_form::linked_list;
  input_figure made{is_list ? "list" : "binary", {passed.first()}};
  const input::level_list levels = passed.depths
                                       ? input::by_levels(items, given[*passed.depths].items)
                                       : input::level_list(items.begin(), items.end());
  for (std::size_t at = 0; at < levels.size(); ++at) {
    const std::optional<std::int64_t>& value = levels[at];
    if (!value) continue;
    const char* const side = at % 2 == 1 ? "left" : "right";
    if (at > 0 && is_list) made.edges.push_back({at - 1, at});
    if (at > 0 && !is_list) made.edges.push_back({(at - 1) / 2, made.nodes.size(), side});
    made.nodes.push_back(given.text_of(passed.first(), *value));
  }
  return made;
}

/// No limit says what a row such as `u v` or `l r` stands for, so its names and bounds choose a
/// picture, whose caption claims no more than what was drawn.
input_figure pairs_figure(const input_case& given, std::size_t first) {
  const input::variable& one = given.shape.variables[first];
  const input::variable& other = given.shape.variables[first + 1];
  if (one.line != other.line || one.width || other.width || given.shape.is_single(first) ||
      !one.kinds.empty() || !other.kinds.empty() || !one.symbols.empty() ||
      one.spelling.decimals != other.spelling.decimals || given.shape.graph_with(first) != nullptr)
    return {};
  const bool is_ordered = std::any_of(other.judged.least.begin(), other.judged.least.end(),
                                      [&](const auto& bound) { return bound.mentions(first); });
  const std::string names = folded(one.name + other.name);
  const bool are_ends = names == "uv" || names == "fromto" ||
                        (names == "ab" && !one.highest.names().empty() && !is_ordered);
  if (!are_ends && !is_ordered) return {};
  std::set<std::int64_t> ends{given[first].items.begin(), given[first].items.end()};
  ends.insert(given[first + 1].items.begin(), given[first + 1].items.end());
  return with_edges(given, are_ends ? "pairs" : "intervals", {first, first + 1},
                    {ends.begin(), ends.end()});
}

struct input_drawing final : picture {
  explicit input_drawing(json shown) : block(std::move(shown)) {}
  void draw(screen& /*out*/, const catalogue& /*say*/) const override {}
  [[nodiscard]] json data(const catalogue& /*say*/) const override { return block; }

  json block;
};

}  // namespace

std::string input_case::text_of(std::size_t variable, std::int64_t item) const {
  std::string text;
  append_item(shape.variables[variable], item, text);
  return text;
}

bool input_case::is_grid(std::size_t variable) const {
  const input::variable& declared = shape.variables[variable];
  return declared.width && shape.lines[declared.line].variables.size() == 1 &&
         !shape.has_length(variable) && (*this)[variable].row_ends.size() > 1;
}

std::vector<input_figure> declared_figures(const input_case& given) {
  std::vector<input_figure> found;
  for (const input::list_rule& rule : given.shape.list_rules) {
    if (given.shape.graph_with(rule.variables[0]) == &rule ||
        rule.limit->name.starts_with("parents"))
      found.push_back(graph_figure(given, rule));
  }
  for (const input::written_argument& passed : given.shape.arguments) {
    const bool has_nodes = passed.depths || passed.form == input::argument_form::linked_list ||
                           passed.form == input::argument_form::complete_tree;
    if (has_nodes && given[passed.first()].row_ends.size() == 1)
      found.push_back(nodes_figure(given, passed));
  }
  std::erase_if(found, [](const input_figure& one) { return one.nodes.empty(); });
  return found;
}

document input_drawings(const instance& input, const catalogue& say) {
  const input::declaration& shape = input.owner().shape();
  const input::values& whole = input.values();
  if (whole.columns.empty() || (shape.cases && whole.cases.size() != 1)) return {};
  const input_case given{shape, whole, shape.cases ? whole.cases.front() : whole};
  std::vector<input_figure> figures = declared_figures(given);
  constexpr std::size_t most_cells = 900;
  constexpr std::size_t most_nodes = 32;
  for (std::size_t which = 0; which < shape.variables.size(); ++which) {
    if (given[which].items.size() > most_cells) continue;
    if (which + 1 < shape.variables.size()) figures.push_back(pairs_figure(given, which));
    if (!given.is_grid(which)) continue;
    input_figure& grid = figures.emplace_back(input_figure{"grid", {which}});
    for (const std::int64_t item : given[which].items)
      grid.nodes.push_back(given.text_of(which, item));
  }
  document blocks;
  for (const input_figure& one : figures) {
    if (one.nodes.size() < 2 ||
        (one.kind != "grid" && std::max(one.nodes.size(), one.edges.size()) > most_nodes))
      continue;
    json edges = json::array();
    for (const auto& [from, to, label] : one.edges) edges.push_back(json::array({from, to, label}));
    std::string name = shape.variables[one.variables.front()].name;
    for (const input::written_argument& passed : shape.arguments) {
      if (one.variables == std::vector{passed.first()} && !passed.name.empty()) name = passed.name;
    }
    const std::string label =
        say("drawing." + one.kind,
            {{"name", name}, {"other", shape.variables[one.variables.back()].name}});
    blocks.emplace_back(
        std::make_shared<const input_drawing>(json{{"type", "drawing"},
                                                   {"kind", one.kind},
                                                   {"label", label},
                                                   {"nodes", one.nodes},
                                                   {"edges", std::move(edges)},
                                                   {"rows", given[one.variables.front()].rows()}}));
  }
  return blocks;
}

}  // namespace gyre::render
