// Problem files made at random, from every part of the syntax and the characters that cause
// trouble.
#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <string>
#include <vector>

#include "base/random.hpp"
#include "input/list_limits.hpp"

namespace gyre::test {

/// Its limits may admit no input.
inline std::string random_problem_file(std::uint64_t seed) {
  random_source random{seed};
  const auto any = [&](std::initializer_list<const char*> choices) {
    return std::string(random.pick(choices));
  };
  std::vector<std::string> lines;
  std::vector<std::string> limits;
  const auto size = [&](const std::string& name) {
    limits.push_back(any({"0", "1", "2"}) + " <= " + name + " <= ");
    limits.back() += any({"3", "6", "40"});
  };
  const auto numbers = [&](const std::string& names) {
    limits.push_back(any({"0", "1", "-5", "-2^63"}) + " <= " + names + " <= ");
    limits.back() += any({"5", "50", "10^9", "2^63 - 1"});
  };
  const auto letters = [&](const std::string& name) {
    limits.push_back(name + " in '" + any({"a-z", "01", "#.", "a,;", "`~", "-+", "$%&(", "!-&"}) +
                     "'");
  };
  const auto maybe = [&](const std::string& limit) {
    if (random.one_in(2)) limits.push_back(limit);
  };
  const bool has_cases = random.one_in(5);
  for (std::size_t part = 0, parts = 1 + random.below(3); part < parts; ++part) {
    const auto named = [&](const std::string& text) {
      return fmt::format(fmt::runtime(text), part);
    };
    const std::size_t kind = random.below(14);
    // Any limit that takes so many names, which takes up a new one by itself.
    const auto any_limit = [&](std::initializer_list<enum list_limit::takes> wanted) {
      for (;;) {
        const list_limit& limit = list_limits[random.below(std::size(list_limits))];
        if (std::count(wanted.begin(), wanted.end(), limit.takes) > 0 &&
            limit.name.find('-') == std::string_view::npos)
          return std::string(limit.name);
      }
    };
    using takes = enum list_limit::takes;
    if (kind >= 2) size(named("N{0}"));
    if (kind >= 2) lines.push_back(named("N{0}"));
    if (kind == 0 || kind == 2) {
      lines.push_back(named(kind == 0 ? "a{0} b{0}" : "(a{0} b{0})[N{0}]"));
      numbers(named("a{0}, b{0}"));
      maybe(named(any({"a{0} * b{0} <= 10^18", "a{0} / b{0} >= -1", "a{0} % b{0} == 0",
                       "a{0} + b{0} == 7", "b{0} % 1000 == 3", "abs(a{0} - b{0}) < 3",
                       "a{0} < b{0}", "b{0} <= 100 / a{0}", "a{0} * a{0} * a{0} > b{0}"})));
      maybe(named("distinct(a{0}, b{0})"));
    } else if (kind == 1 || kind == 3) {
      const std::string row = any({"S{0}[?n{0}]", "x{0} S{0}[?n{0}]", "S{0}[?n{0}] x{0}"});
      lines.push_back(named(kind == 1 ? row : "(" + row + ")[N{0}]"));
      if (row.find('x') != std::string::npos) numbers(named("x{0}"));
      size(named("n{0}"));
      letters(named("S{0}"));
      maybe(named("distinct(S{0})"));
    } else if (kind == 4) {
      lines.push_back(named(any({"A{0}[N{0}]", "A{0}[N{0} - 1]", "A{0}[2][N{0}]"})));
      numbers(named("A{0}"));
      maybe(named(random.one_in(4) ? "distinct" : any_limit({takes::list, takes::rows})) +
            named("(A{0})"));
    } else if (kind == 5) {
      lines.push_back(named(any({"G{0}[N{0}]", "G{0}[N{0}][N{0}]", "G{0}[3][N{0}]"})));
      letters(named("G{0}"));
    } else if (kind == 6) {
      lines.push_back(named(any({"(k{0} B{0}[k{0}])[N{0}]", "(B{0}[?k{0}])[N{0}]"})));
      size(named("k{0}"));
      numbers(named("B{0}"));
      maybe(named("distinct(B{0})"));
    } else if (kind == 8) {
      size(named("M{0}"));
      lines.push_back(named(any({"M{0}\n(u{0} v{0})[M{0}]", "M{0}\n{{u{0} v{0}}}[M{0}]",
                                 "M{0}\nu{0}[M{0}]\nv{0}[M{0}]"})));
      limits.push_back(named(any({"1 <= u{0}, v{0} <= N{0}", "0 <= u{0}, v{0} < N{0}"})));
      limits.push_back(any_limit({takes::edges, takes::rows}) + named("(u{0}, v{0})"));
      maybe(any_limit({takes::edges}) + named("(u{0}, v{0})"));
    } else if (kind == 9) {
      lines.push_back(named(any({"(1 x{0} | 2 p{0} x{0} | 3 p{0})[N{0}]",
                                 "('in' p{0} x{0} | 'out' | 'at' x{0})[N{0}]"})));
      numbers(named("x{0}"));
      limits.push_back(named("1 <= p{0} <= N{0}"));
      maybe(named("distinct(x{0})"));
      maybe(named(any({"seen(x{0}) < 2", "seen(p{0}, x{0}) == 0", "x{0}[i] <= x{0}[i - 1]",
                       "p{0} <= count_before(x{0} > 2) + 1", "x{0} <= 9 + sum_before(p{0})",
                       "gcd(x{0}, 6) == 1"})));
    } else if (kind == 10) {
      size(named("n{0}"));
      lines.push_back(named(any({"(x{0} y{0})[?n{0}] until '0 0'", "{{x{0} y{0}}}[?n{0}]",
                                 "{{x{0}:y{0}}}[?n{0}] until 'end'"})));
      numbers(named("x{0}, y{0}"));
      maybe(named("x{0} == 0 or y{0} > 2"));
    } else if (kind == 11) {
      lines.push_back(
          named(any({"(h{0}{{2}}:x{0}{{.2}} L{0})[N{0}]", "L{0} h{0}{{2}}x{0}{{2.1}}"})));
      limits.insert(limits.end(), {named("0 <= h{0} < 24"), named("0 < x{0} <= 59.5"),
                                   named("0 <= L{0} <= 10^20")});
    } else if (kind == 12) {
      lines.push_back(named("A{0}[N{0}]\nB{0}[N{0}]"));
      limits.push_back(named("0 <= A{0}, B{0} <= 60"));
      limits.push_back(named(
          any({"subset(B{0}, A{0})", "B{0} in A{0}", "A{0}[i] <= B{0}[i]", "B{0}[i - 1] < B{0}[i]",
               "B{0}[i] < i", "count(A{0} != B{0}) <= 1", "prime(A{0})", "seen(B{0}, A{0}) > 0",
               "count(seen(A{0}) == 0) <= 3", "B{0} * product_before(B{0}) <= 99",
               "sum(A{0}) == N{0}", "B{0} <= sum(A{0})", "A{0}[i] == A{0}[N{0} + 1 - i]"})));
    } else if (kind == 13) {
      lines.push_back(named("G{0}[N{0}][N{0}]\nT{0}[?n{0}]"));
      size(named("n{0}"));
      limits.insert(limits.end(), {named("G{0} in '.#S'"), named("T{0} in 'ab '")});
      maybe(
          named(any({"count(G{0}, 'S') == 1", "count(G{0}[i], '#') == 1", "distinct(G{0}[i])",
                     "G{0}[i][j] == G{0}[j][i]", "G{0}[N{0} + 1 - i][1] != '#'", "sorted(G{0})"})));
    } else {
      lines.push_back(named("(op{0} u{0} v{0})[2]"));
      limits.push_back(named("op{0} in ") + "{'#go', 'a,b', '7'}");
      limits.push_back(named("1 <= u{0} <= v{0} <= N{0}"));
    }
  }
  if (has_cases) limits.emplace_back("1 <= T <= 3");
  if (has_cases && lines.front() == "N0") maybe("sum(N0) <= 7");
  return fmt::format("version = 1\ntitle = 't'\ninput = '''\n{}{}\n{}'''\nlimits = [\"{}\"]\n",
                     has_cases ? "T\n(\n" : "", fmt::join(lines, "\n"), has_cases ? ")[T]\n" : "",
                     fmt::join(limits, "\", \""));
}

}  // namespace gyre::test
