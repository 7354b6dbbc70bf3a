#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "render/input_figures.hpp"
#include "render/screen.hpp"

namespace gyre::render {
namespace {

/// A tree is named by the degrees of its nodes.
message figure_phrase(const input_figure& figure) {
  std::vector<std::size_t> degrees(figure.nodes.size());
  for (const input_figure::edge& one : figure.edges) {
    ++degrees[one.from];
    ++degrees[one.to];
  }
  const std::size_t most = *std::max_element(degrees.begin(), degrees.end());
  const char* const id = figure.kind == "list"                                 ? "summary.list"
                         : figure.kind == "graph" || figure.kind == "directed" ? "summary.graph"
                         : most <= 2                                           ? "summary.chain"
                         : most == figure.edges.size()                         ? "summary.star"
                                                                               : "summary.tree";
  return message{id,
                 {{"nodes", with_commas(std::ssize(figure.nodes))},
                  {"edges", with_commas(std::ssize(figure.edges))}}};
}

/// The order of a tree's values is not that of the text, so it goes unsaid.
message items_phrase(const input_case& given, std::size_t which, bool is_in_tree) {
  const input::variable& declared = given.shape.variables[which];
  const std::vector<std::int64_t>& items = given[which].items;
  const auto spelled = [&](std::int64_t item) {
    std::string text = given.text_of(which, item);
    if (!declared.symbols.empty()) return '"' + text + '"';
    if (!declared.spelling.is_plain()) return text;
    const bool is_power = text.size() > 6 && text == '1' + std::string(text.size() - 1, '0');
    return is_power ? fmt::format("10^{}", text.size() - 1) : with_commas(item);
  };
  const auto [least, most] = std::minmax_element(items.begin(), items.end());
  std::vector<argument> facts{
      {"name", declared.name}, {"least", spelled(*least)}, {"most", spelled(*most)}};
  if (items.size() == 1) return message{"summary.single", facts};
  const bool is_listed = !is_in_tree && given[which].row_ends.size() <= 1;
  const char* const values =
      *least == *most                                             ? "summary.equal"
      : !declared.symbols.empty()                                 ? "summary.mixed"
      : is_listed && std::is_sorted(items.begin(), items.end())   ? "summary.rising"
      : is_listed && std::is_sorted(items.rbegin(), items.rend()) ? "summary.falling"
                                                                  : "summary.between";
  const std::size_t rows = given[which].rows();
  facts.insert(facts.end(), {{"values", message{values, facts}},
                             {"count", with_commas(std::ssize(items))},
                             {"rows", rows},
                             {"cols", items.size() / rows}});
  return message{given.is_grid(which) ? "summary.grid"
                 : declared.is_string ? "summary.string"
                                      : "summary.items",
                 facts};
}

std::size_t items_in(const input::values& scope) {
  std::size_t count = 0;
  for (const input::column& one : scope.columns) count += one.items.size();
  return count;
}

}  // namespace

std::string input_summary(const instance& input, const catalogue& say) {
  const input::declaration& shape = input.owner().shape();
  const input::values& whole = input.values();
  if (whole.columns.empty() || (shape.cases && whole.cases.empty())) return "";
  const auto longest = std::max_element(whole.cases.begin(), whole.cases.end(),
                                        [](auto& a, auto& b) { return items_in(a) < items_in(b); });
  const input_case given{shape, whole, shape.cases ? *longest : whole};
  std::vector<std::string> phrases;
  std::set<std::size_t> unsaid;
  std::set<std::size_t> in_trees;
  for (const input::written_argument& passed : shape.arguments) {
    if (!passed.depths) continue;
    unsaid.insert(*passed.depths);
    in_trees.insert(passed.first());
  }
  for (const input_figure& figure : declared_figures(given)) {
    phrases.push_back(say(figure_phrase(figure)));
    if (figure.kind != "list" && figure.kind != "binary")
      unsaid.insert(figure.variables.begin(), figure.variables.end());
  }
  for (std::size_t which = 0; which < shape.variables.size(); ++which) {
    const input::variable& declared = shape.variables[which];
    // A name that only some kinds of row have holds a 0 in the others.
    if (!unsaid.contains(which) && !given[which].items.empty() && declared.kinds.empty() &&
        !declared.is_length && !declared.name.starts_with('"'))
      phrases.push_back(say(items_phrase(given, which, in_trees.contains(which))));
  }
  std::string text = fmt::format("{}", fmt::join(phrases, "; "));
  if (whole.cases.size() < 2) return text;
  return say("summary.cases", {{"count", with_commas(std::ssize(whole.cases))}, {"text", text}});
}

}  // namespace gyre::render
