// For `python3 -m study weights`: lists the edits of a faulty program, and marks its author's fix.
//
//     list_edits LANGUAGE FAULTY MENDED FIRST_LINE LAST_LINE [REFERENCE_LANGUAGE REFERENCE |
//     rotation]
//
// Each line of output is an edit between those lines, likeliest first: 1 if it is the fix, its
// weight, the name of its record, and the line of that record which made it.
#include <fmt/core.h>

#include <algorithm>
#include <fstream>
#include <iterator>
#include <optional>

#include "base/replaced.hpp"
#include "packs/rotation/registry.hpp"
#include "repair/edit_source.hpp"
#include "repair/edits.hpp"

namespace {

using namespace gyre;
using syntax::is_among;
using syntax::node;

std::string read(const std::string& path) {
  std::ifstream file{path, std::ios::binary};
  return {std::istreambuf_iterator<char>{file}, {}};
}

/// Equal for texts that differ only as canonical() allows, and far quicker to work out.
std::size_t checksum(std::string_view text) {
  std::size_t sum = 0;
  for (const char c : text) {
    if (std::string_view{" \t\r\n(){}'\""}.find(c) == std::string_view::npos)
      sum += std::hash<std::string>{}({c == '>' ? '<' : c});
  }
  return sum;
}

void add_operands(const node& piece, std::string_view sign, std::vector<const node*>& operands) {
  if (piece.bare().sign() != sign || piece.bare().children.size() != 3)
    return operands.push_back(&piece);
  for (const node* part : piece.bare().parts()) add_operands(*part, sign, operands);
}

/// Without comments, layout and spare brackets, and with operands in order where order is free.
std::string canonical(const node& whole) {
  const node& piece = whole.bare();
  std::string_view sign =
      piece.is(syntax::role::binary) && piece.children.size() == 3 ? piece.sign() : "";
  if (piece.children.empty()) return replaced(std::string(piece.text), "'", "\"");
  std::vector<const node*> parts = piece.children;
  const bool is_extreme = piece.field == "arguments" && piece.parent->is(syntax::role::call) &&
                          is_among(syntax::callee_of(*piece.parent), "min max");
  if (piece.is(syntax::role::block) || is_extreme) parts = piece.parts();
  if (piece.is(syntax::role::block) && parts.size() == 1) return canonical(*parts[0]);
  if (sign.starts_with('>') && sign != ">>")
    return fmt::format("({} <{} {} )", canonical(*parts[2]), sign.substr(1), canonical(*parts[0]));
  const bool is_free = is_among(sign, "+ * && || and or == !=") &&
                       piece.text.find_first_of(sign == "+" ? "\"'" : "") == std::string_view::npos;
  if (is_free) add_operands(piece, sign, parts = {});
  std::vector<std::string> texts;
  texts.reserve(parts.size());
  for (const node* part : parts) texts.push_back(canonical(*part));
  if (is_free || is_extreme) std::sort(texts.begin(), texts.end());
  std::string text = "(";
  for (const std::string& one : texts) (text += one) += ' ' + std::string(is_free ? sign : "");
  return text + ')';
}

std::size_t checksum(const syntax::code& program) {
  std::size_t sum = 0;
  for (const node& one : program.nodes()) sum += one.children.empty() ? checksum(one.text) : 0;
  return sum;
}

}  // namespace

int main(int count, char** values) try {
  const std::vector<std::string> given{values + 1, values + count};
  const std::optional<syntax::profile> language =
      syntax::profile::of(given.size() >= 5 ? given[0] : "");
  if (!language) return 2;
  const syntax::code faulty{*language, read(given[1])};
  const syntax::code mended{*language, read(given[2])};
  const std::optional<syntax::profile> other =
      syntax::profile::of(given.size() == 7 ? given[5] : "");
  std::optional<syntax::code> reference;
  if (other) reference.emplace(*other, read(given[6]));
  repair::edit_clues clues{reference ? &*reference : nullptr};
  clues.is_idle = [&](std::size_t line) {
    return line < std::stoul(given[3]) || line > std::stoul(given[4]);
  };
  const auto* pack =
      given.size() == 6 ? dynamic_cast<const repair::edit_source*>(find_problem("16926")) : nullptr;

  const std::size_t wanted = checksum(mended) - checksum(faulty);
  const std::string goal = canonical(mended.root());
  bool is_found = false;
  for (const syntax::edit& one : repair::edits_of(faulty, pack, clues)) {
    std::size_t sum = 0;
    for (const syntax::change& part : one.changes)
      sum +=
          checksum(part.text) - checksum(faulty.text().substr(part.begin, part.end - part.begin));
    const bool is_fix =
        !is_found && sum == wanted &&
        canonical(syntax::tree{(*language)["grammar"], syntax::changed(faulty.text(), one.changes)}
                      .root()) == goal;
    is_found |= is_fix;
    fmt::print("{:d}\t{:.4g}\t{}\t{}\n", is_fix, one.weight, one.name, one.rule);
  }
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
