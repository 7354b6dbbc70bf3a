// Every sentence under a picture, for every form of every mistake, is held to the two boards that
// it language of. A sentence for which there is no check here fails.
#include <gtest/gtest.h>

#include <map>
#include <numeric>
#include <set>

#include "base/catalogue.hpp"
#include "base/text.hpp"
#include "packs/rotation/motion.hpp"
#include "packs/rotation/registry.hpp"
#include "packs/rotation/ring_turn.hpp"

namespace gyre::captions_test {
namespace {

using board = std::vector<std::optional<std::int64_t>>;
using numbers = std::vector<std::int64_t>;

/// A sentence, and the step of a run that it is about.
struct claim {
  const instance& input;
  const hypothesis& made;
  const numbers& printed;
  const trace& run;
  const frame& before;
  const frame& now;
  const message& said;

  [[nodiscard]] const argument& operator[](std::string_view name) const {
    for (const message* source : {&said, &now.caption}) {
      for (const argument& given : source->arguments) {
        if (given.name == name) return given;
      }
    }
    throw std::logic_error(said.id + " lacks " + std::string(name));
  }
  [[nodiscard]] std::int64_t number(std::string_view name) const {
    return std::stoll((*this)[name].text);
  }
  [[nodiscard]] std::size_t size(std::string_view name) const {
    return std::stoul((*this)[name].text);
  }
  /// The numbers of a list such as "1, 2, ...".
  [[nodiscard]] numbers list(std::string_view name) const {
    numbers items;
    for (const std::string_view item : split((*this)[name].text, ',')) {
      if (!item.ends_with("...")) items.push_back(std::stoll(std::string(item)));
    }
    return items;
  }
  /// 1 for clockwise, or else -1.
  [[nodiscard]] std::int64_t way(std::string_view name = "way") const {
    return (*this)[name].nested->id == "common.clockwise" ? 1 : -1;
  }
  [[nodiscard]] motion quarter() const {
    return way() > 0 ? motion::turn_right : motion::turn_left;
  }
  [[nodiscard]] motion how() const {
    return static_cast<motion>((*this)["how"].nested->id.back() - '0');
  }
  [[nodiscard]] bool makes(std::string_view id) const {
    for (std::size_t i = 0; i < made.size(); ++i) {
      if (mistakes_of(input.owner())[i].id == id) return made[i] != 0;
    }
    return false;
  }
  [[nodiscard]] bool is_still() const { return now.cells == before.cells; }
};

using check = std::function<bool(const claim&)>;
using check_table = std::map<std::string, check>;

std::int64_t total(const board& cells) {
  return std::accumulate(cells.begin(), cells.end(), std::int64_t{0},
                         [](std::int64_t sum, auto cell) { return sum + cell.value_or(0); });
}

template <class SourceOf>
board moved(const board& cells, std::size_t old_cols, std::size_t cols, SourceOf source_of) {
  board result;
  for (const std::size_t source : sources_by(cells.size() / cols, cols, old_cols, source_of))
    result.push_back(cells.at(source));
  return result;
}

board under(motion move, const board& cells, std::size_t cols) {
  const std::size_t rows = cells.size() / cols;
  const bool keeps_shape = move == motion::flip_rows || move == motion::flip_cols;
  return moved(cells, cols, keeps_shape ? cols : rows,
               [&](auto i, auto j) { return source_under(move, i, j, rows, cols); });
}

bool is_under(const claim& c, motion move) {
  return c.now.cells == under(move, c.before.cells, c.before.cols);
}

/// Within each block of side `size`, pieces of side `piece` move whole.
bool moves_pieces(const claim& c, motion move, std::size_t size, std::size_t piece) {
  return c.now.cells == moved(c.before.cells, c.now.cols, c.now.cols, [&](auto i, auto j) {
           const cell_pair from =
               source_under(move, i % size / piece, j % size / piece, size / piece, size / piece);
           return cell_pair{i - i % size + from[0] * piece + i % piece,
                            j - j % size + from[1] * piece + j % piece};
         });
}

board turned(const board& cells, const cell_list& loop, std::int64_t shift) {
  board result = cells;
  const std::int64_t length = std::ssize(loop);
  const auto forward = static_cast<std::size_t>(shift % length + length);
  for (std::size_t i = 0; i < loop.size(); ++i)
    result[loop[(i + forward) % loop.size()]] = cells[loop[i]];
  return result;
}

board along(const board& cells, const cell_list& loop) {
  board result;
  for (const std::size_t cell : loop) result.push_back(cells[cell]);
  return result;
}

bool follows_shifts(const claim& c) {
  board cells = c.before.cells;
  for (std::size_t i = 0; i < c.now.shifts.size(); ++i)
    cells = turned(cells, c.run.tracks[i], c.now.shifts[i]);
  return cells == c.now.cells;
}

/// Whether the list `name` holds the tracks, from 1, whose shift is `wanted`.
template <class Wanted>
bool lists_tracks(const claim& c, const char* name, Wanted wanted) {
  numbers tracks;
  for (std::size_t i = 0; i < c.now.shifts.size(); ++i) {
    if (wanted(c.now.shifts[i])) tracks.push_back(static_cast<std::int64_t>(i) + 1);
  }
  const numbers listed = c.list(name);
  const bool is_shortened = c[name].text.find("...") != std::string::npos;
  return follows_shifts(c) &&
         (is_shortened ? listed.front() == tracks.front() && listed.back() == tracks.back()
                       : listed == tracks);
}

/// Each number that is called lost was there, and is gone unless it had a twin.
bool loses_from(const claim& c, const board& before) {
  const numbers lost = c.list("lost");
  return std::all_of(lost.begin(), lost.end(), [&](std::int64_t number) {
    const auto had = std::count(before.begin(), before.end(), number);
    return had > 1 || (had == 1 && std::count(c.now.cells.begin(), c.now.cells.end(), number) == 0);
  });
}

bool loses(const claim& c) { return loses_from(c, c.before.cells); }
bool is_still(const claim& c) { return c.is_still(); }
bool is_printed(const claim& c) { return c.number("answer") == c.printed.back(); }
bool is_blank(const board& cells) { return cells == board(cells.size(), 0); }
/// For a sentence that only numbers a step, or whose claim is in a message that it holds.
bool claims_nothing(const claim& /*c*/) { return true; }

check_table shared_checks() {
  const auto is_made = [](const claim& c) {
    const std::string& id = c["name"].nested->id;
    return c.makes(id.substr(id.rfind('.') + 1));
  };
  return {{"frame.input", claims_nothing},
          {"frame.mistake", is_made},
          {"frame.slip", is_made},
          {"frame.own-answer", is_printed}};
}

check_table belt_checks() {
  const auto turns = [](std::int64_t shift) {
    return [=](const claim& c) {
      return c.now.cells == turned(c.before.cells, first_cells(c.now.cols), shift);
    };
  };
  const auto loads = [](std::int64_t robots) {
    return [=](const claim& c) {
      return c.before.cells[0].value() - c.now.cells[0].value() == robots &&
             std::count(c.now.cells.begin(), c.now.cells.end(), 0) == c.number("worn");
    };
  };
  const auto unloads = [](std::size_t robots) {
    return [=](const claim& c) { return c.before.starred.size() - c.now.starred.size() == robots; };
  };
  return {{"belt.turns", turns(1)},
          {"belt.turns-back", turns(-1)},
          {"belt.frame.key", claims_nothing},
          {"belt.frame.exit",
           [](const claim& c) {
             return std::all_of(c.run.frames.begin(), c.run.frames.end(), [&](const frame& one) {
               return one.starred.empty() || one.starred.back() < c.size("N");
             });
           }},
          {"belt.frame.turn", unloads(1)},
          {"belt.frame.turn-none", unloads(0)},
          {"belt.frame.walk",
           [](const claim& c) {
             const std::int64_t wear = total(c.before.cells) - total(c.now.cells);
             const bool wears_one_each = !c.makes("free-last-step") && !c.makes("youngest-first");
             return c.size("count") <= c.before.starred.size() &&
                    (!wears_one_each || wear == c.number("count"));
           }},
          {"belt.frame.walk-none", is_still},
          {"belt.frame.load", loads(1)},
          {"belt.frame.load-none", loads(0)},
          {"belt.frame.stop", is_printed}};
}

check_table blocks_checks() {
  return {
      {"blocks.frame", claims_nothing},
      {"blocks.nothing", is_still},
      {"blocks.misread", loses},
      {"blocks.cells", [](const claim& c) { return is_under(c, c.how()); }},
      {"blocks.inside", [](const claim& c) { return moves_pieces(c, c.how(), c.size("size"), 1); }},
      {"blocks.whole",
       [](const claim& c) { return moves_pieces(c, c.how(), c.now.cols, c.size("size")); }}};
}

check_table borders_checks() {
  const auto border = [](const claim& c) {
    if (c.now.caption.id == "shifts.frame")
      return cells_of(ring::of(c.now.rows(), c.now.cols, 0), c.now.cols);
    return cells_of({0, c.size("x2") - c.size("x1") + 1, c.size("y2") - c.size("y1") + 1},
                    c.now.cols, (c.size("x1") - 1) * c.now.cols + c.size("y1") - 1);
  };
  const auto start = [](const claim& c) {
    const bool is_afresh =
        c.now.caption.id != "shifts.frame" && c["move"].nested->id == "borders.afresh";
    return (is_afresh ? c.run.frames.front() : c.before).cells;
  };
  const auto moves = [=](const claim& c) {
    return c.now.cells == turned(start(c), border(c), c.way());
  };
  const auto answers = [](const claim& c) {
    return c.printed[c.size("number") - 1] == c.number("least");
  };
  const auto is_starred = [](const claim& c) {
    return c.now.cells[c.now.starred.at(0)] == c.number("least");
  };
  return {{"borders.frame",
           [=](const claim& c) {
             const board cells = along(c.now.cells, border(c));
             return answers(c) && is_starred(c) &&
                    *std::min_element(cells.begin(), cells.end()) == c.number("least");
           }},
          {"borders.frame.own", answers},
          {"borders.frame.star", is_starred},
          {"borders.frame.last", is_printed},
          {"borders.afresh", claims_nothing},
          {"border.overwrites", [=](const claim& c) { return loses_from(c, start(c)); }},
          {"border.moves", moves},
          {"border.misplaces", [=](const claim& c) {
             return !moves(c) &&
                    std::is_permutation(c.now.cells.begin(), c.now.cells.end(), start(c).begin());
           }}};
}

/// The counts are those of the marks. With no other mistake in adjusting, each number that is left
/// also moves towards the mean that is given as "sum/count" or as a whole number.
bool adjusts(const claim& c, const char* mean) {
  if (c.now.raised.size() != c.size("raised") || c.now.lowered.size() != c.size("lowered"))
    return false;
  const bool is_own = mean != std::string_view{"mean"};
  for (const char* const id : {"equal-to-mean", "moving-mean", "lowers-then-raises", "only-lowers",
                               "only-raises", "away-from-mean", "mean-is-infinite"}) {
    if (is_own && c.makes(id)) return true;
  }
  const std::string& text = c[mean].text;
  const std::size_t slash = text.find('/');
  const std::int64_t count = slash == std::string::npos ? 1 : std::stoll(text.substr(slash + 1));
  for (std::size_t cell = 0; cell < c.now.cells.size(); ++cell) {
    const std::optional<std::int64_t> old = c.before.cells[cell];
    if (!old && !is_own && c.now.cells[cell]) return false;
    if (!old || std::count(c.now.erased.begin(), c.now.erased.end(), cell) > 0) continue;
    const std::int64_t gap = c.number(mean) - *old * count;
    if (c.now.cells[cell].value_or(0) != *old + std::clamp<std::int64_t>(gap, -1, 1)) return false;
  }
  const auto erased = std::count(c.before.cells.begin(), c.before.cells.end(), std::nullopt);
  return is_own ||
         (c.number(mean) == total(c.before.cells) && count == std::ssize(c.now.cells) - erased);
}

check_table disks_checks() {
  const auto turns = [](const claim& c) {
    return lists_tracks(c, "disks", [](auto shift) { return shift != 0; }) &&
           lists_tracks(c, "disks",
                        [&](auto shift) { return shift == c.way() * c.number("places"); });
  };
  const auto is_empty = [](const claim& c) { return c.now.cells == board(c.now.cells.size()); };
  const auto has_link = [](const claim& c, auto wanted) {
    return std::any_of(c.now.links.begin(), c.now.links.end(), wanted) ||
           std::any_of(c.now.seam_links.begin(), c.now.seam_links.end(), wanted);
  };
  return {
      {"disks.frame.turn-one", turns},
      {"disks.frame.turn-many", turns},
      {"disks.frame.no-turn", is_still},
      {"disks.frame.unchanged", is_still},
      {"disks.frame.empty", is_empty},
      {"disks.frame.crash", [=](const claim& c) { return is_empty(c) && c.now.crashes; }},
      {"disks.frame.sum", [](const claim& c) { return total(c.now.cells) == c.number("sum"); }},
      {"disks.frame.erase", [](const claim& c) { return c.now.erased.size() == c.size("count"); }},
      {"disks.frame.seam",
       [](const claim& c) { return c.now.seam_links.size() == c.size("count"); }},
      {"disks.frame.radial",
       [=](const claim& c) {
         return has_link(c, [&](cell_pair link) { return link[1] - link[0] > c.now.cols; });
       }},
      {"disks.frame.erased-match",
       [=](const claim& c) {
         return c.is_still() && has_link(c, [&](cell_pair link) { return !c.now.cells[link[0]]; });
       }},
      {"disks.frame.adjust", [](const claim& c) { return adjusts(c, "mean"); }},
      {"disks.frame.all-at-mean", [](const claim& c) { return adjusts(c, "mean"); }},
      {"disks.frame.own-adjust", [](const claim& c) { return c.now.erased.empty(); }},
      {"disks.frame.own-mean", [](const claim& c) { return adjusts(c, "used"); }},
      {"disks.frame.own-means",
       [](const claim& c) { return c.makes("moving-mean") && adjusts(c, "used"); }}};
}

/// Spreads as the caption and the sentences beside it say.
bool spreads(const claim& c, std::int64_t least, bool in_turn) {
  std::int64_t least_at_first = 0;
  std::set<std::string> rules;
  for (const message& detail : c.now.details) {
    const argument& first = detail.arguments.front();
    if (detail.id == "dust.frame.passed-over") least_at_first = std::stoll(first.text);
    if (first.nested) rules.insert(first.nested->id);
  }
  const board& old = c.before.cells;
  const std::size_t cols = c.now.cols;
  board room = old;
  for (std::size_t cell = 0; cell < room.size(); ++cell) {
    const std::int64_t amount = (in_turn ? room : old)[cell].value();
    if (amount < least || old[cell] < least_at_first) continue;
    for (const std::size_t next : {cell - cols, cell + cols, cell - 1, cell + 1}) {
      const bool exists =
          next < room.size() && (next / cols == cell / cols || next % cols == cell % cols);
      const bool takes = exists && old[next] != -1;
      if (takes) room[next].value() += amount / 5;
      if (takes || rules.contains("dust.slip.spread-off-the-grid") ||
          (exists && rules.contains("dust.name.spread-into-purifier")))
        room[cell].value() -= amount / 5;
    }
  }
  return room == c.now.cells;
}

check_table dust_checks() {
  const auto blows = [](const claim& c) {
    // The top and bottom rows are clear of the purifier, and clockwise they go right and left.
    const auto top = static_cast<std::size_t>(2 - c.way("upper"));
    const std::size_t bottom = c.now.cells.size() - c.now.cols + 2;
    const std::size_t from = c.way("lower") > 0 ? bottom + 1 : bottom - 1;
    return c.now.cells[2] == c.before.cells[top] && c.now.cells[bottom] == c.before.cells[from] &&
           total(c.before.cells) + 2 == c.number("before") &&
           total(c.now.cells) + 2 == c.number("after");
  };
  const auto totals = [](const claim& c) {
    return total(c.now.cells) + 2 == c.number("answer") && c.number("last") == c.printed.back();
  };
  return {{"dust.frame.spread", [](const claim& c) { return spreads(c, 0, false); }},
          {"dust.frame.spread-from",
           [](const claim& c) { return spreads(c, c.number("least"), false); }},
          {"dust.frame.spread-in-turn",
           [](const claim& c) { return spreads(c, c.number("least"), true); }},
          {"dust.frame.passed-over", claims_nothing},
          {"dust.frame.wind", blows},
          {"dust.frame.total", [=](const claim& c) { return totals(c) && is_printed(c); }},
          {"dust.frame.key",
           [](const claim& c) {
             return c.now.starred.size() == 2 && c.now.cells[c.now.starred[0]] == -1 &&
                    c.now.cells[c.now.starred[1]] == -1;
           }},
          {"dust.frame.own-total", totals}};
}

check_table flips_checks() {
  const auto slides = [](const claim& c, const numbers& order) {
    const std::size_t height = c.now.rows() / 2;
    const std::size_t width = c.now.cols / 2;
    return c.now.cells == moved(c.before.cells, c.now.cols, c.now.cols, [&](auto i, auto j) {
             const auto from = static_cast<std::size_t>(order[i / height * 2 + j / width] - 1);
             return cell_pair{from / 2 * height + i % height, from % 2 * width + j % width};
           });
  };
  const auto by = [](motion move) { return [=](const claim& c) { return is_under(c, move); }; };
  return {{"flips.frame", claims_nothing},
          {"flips.operation.1", by(motion::flip_rows)},
          {"flips.operation.2", by(motion::flip_cols)},
          {"flips.operation.3", by(motion::turn_right)},
          {"flips.operation.4", by(motion::turn_left)},
          {"flips.operation.5",
           [=](const claim& c) {
             return slides(c, {3, 1, 4, 2});
           }},
          {"flips.operation.6",
           [=](const claim& c) {
             return slides(c, {2, 4, 1, 3});
           }},
          {"flips.other-slide", [=](const claim& c) { return slides(c, c.list("order")); }},
          {"flips.transposed", by(motion::transpose)},
          {"flips.still", is_still},
          {"flips.overwrites", loses},
          {"flips.frame.so-far", [](const claim& c) {
             return &c.now != &c.run.frames.back() ||
                    c.now.cells == board(c.printed.begin(), c.printed.end());
           }}};
}

check_table gears_checks() {
  const auto turns = [](const claim& c) {
    return lists_tracks(c, "gears", [](auto shift) { return shift != 0; }) &&
           (c.list("gears").size() == 1) == (c.said.id == "gears.frame.turn-one");
  };
  return {{"gears.frame.command",
           [](const claim& c) {
             const frame& next = *std::next(&c.now);
             return c.is_still() && next.shifts.at(c.size("g") - 1) * c.way("taken") > 0;
           }},
          {"gears.frame.engage",
           [](const claim& c) {
             return std::any_of(c.now.links.begin(), c.now.links.end(), [&](cell_pair link) {
               return link[0] / 8 + 1 == c.size("left") && link[1] / 8 + 1 == c.size("right") &&
                      c.now.cells[link[0]] == c.number("one") &&
                      c.now.cells[link[1]] == c.number("other");
             });
           }},
          {"gears.frame.alone", [](const claim& c) { return c.now.links.empty(); }},
          {"gears.frame.turn-one", turns},
          {"gears.frame.turn-many", turns},
          {"gears.frame.shift",
           [](const claim& c) {
             return lists_tracks(c, "gears",
                                 [&](auto shift) { return shift == c.way() * c.number("places"); });
           }},
          {"gears.frame.score", is_printed},
          {"gears.frame.count", is_printed}};
}

check_table ice_checks() {
  const auto by = [](bool mirrors, bool by_quarters) {
    return [=](const claim& c) {
      return moves_pieces(c, mirrors ? motion::transpose : c.quarter(), c.size("size"),
                          by_quarters ? c.size("size") / 2 : 1);
    };
  };
  const auto answers = [](const claim& c) {
    return numbers{c.number("answer"), c.number("last")} == c.printed &&
           total(c.now.cells) == c.printed.front();
  };
  return {{"ice.frame.turn", by(false, false)},
          {"ice.frame.turn-mirrored", by(true, false)},
          {"ice.frame.quarters", by(false, true)},
          {"ice.frame.quarters-mirrored", by(true, true)},
          {"ice.frame.still", is_still},
          {"ice.frame.no-melt", is_still},
          {"ice.frame.melt",
           [](const claim& c) {
             return total(c.before.cells) - total(c.now.cells) == c.number("count");
           }},
          {"ice.frame.answer", answers},
          {"ice.frame.own-answer", answers}};
}

check_table quarter_checks() {
  return {{"quarter.frame", [](const claim& c) { return is_under(c, motion::turn_right); }},
          {"quarter.frame.motion", [](const claim& c) { return is_under(c, c.how()); }},
          {"quarter.frame.still", is_still},
          {"quarter.frame.overwrites", loses},
          {"quarter.frame.astray", [](const claim& c) {
             const std::size_t n = c.now.cols;
             std::size_t astray = 0;
             for (std::size_t cell = 0; cell < n * n; ++cell)
               astray += c.now.sources[cell] != (n - 1 - cell % n) * n + cell / n ? 1U : 0U;
             return astray == c.size("count");
           }}};
}

check_table rings_checks() {
  const auto ring_of = [](const claim& c) { return c.run.tracks.at(c.size("number") - 1); };
  const auto moves = [=](const claim& c, const frame& after) {
    const cell_list cells = ring_of(c);
    const std::int64_t shift = c.way() * c.number("places");
    return cells.size() == c.size("length") && after.shifts[c.size("number") - 1] == shift &&
           along(after.cells, cells) == along(turned(c.before.cells, cells, shift), cells);
  };
  const auto stays_unshifted = [](const claim& c) {
    return c.now.shifts[c.size("number") - 1] == 0;
  };
  return {
      {"rings.frame.input", [](const claim& c) { return c.run.tracks.size() == c.size("rings"); }},
      {"rings.frame.ring", [=](const claim& c) { return moves(c, c.run.frames.back()); }},
      {"rings.frame.middle", claims_nothing},
      {"rings.frame.turn", follows_shifts},
      {"rings.frame.mistaken", claims_nothing},
      {"rings.frame.reduced", [](const claim& c) { return c.makes("shared-modulus"); }},
      {"rings.frame.believed",
       [=](const claim& c) { return std::ssize(ring_of(c)) != c.number("believed"); }},
      {"rings.frame.moved", [=](const claim& c) { return moves(c, c.now); }},
      {"rings.frame.overwrites", [=](const claim& c) { return loses(c) && stays_unshifted(c); }},
      {"rings.frame.blank",
       [=](const claim& c) { return is_blank(along(c.now.cells, ring_of(c))); }},
      {"rings.frame.shuffled", [=](const claim& c) {
         const board old = along(c.before.cells, ring_of(c));
         return stays_unshifted(c) &&
                std::is_permutation(old.begin(), old.end(), along(c.now.cells, ring_of(c)).begin());
       }}};
}

check_table shifts_checks() {
  const auto rows_move = [](std::int64_t down) {
    return [=](const claim& c) {
      return c.now.cells == turned(c.before.cells, first_cells(c.now.cells.size()),
                                   down * static_cast<std::int64_t>(c.now.cols));
    };
  };
  return {{"shifts.frame", claims_nothing},
          {"shifts.frame.lap", [](const claim& c) { return c.makes("wrong-ring-length"); }},
          {"shifts.down", rows_move(1)},
          {"shifts.up", rows_move(-1)},
          {"shifts.rotate", claims_nothing}};
}

/// The eight spokes of a square, `steps` places clockwise.
board spokes_turned(board cells, std::size_t n, std::int64_t steps) {
  for (std::size_t low = 0, mid = n / 2; low < mid; ++low) {
    const std::size_t high = n - 1 - low;
    cells = turned(cells,
                   {low * n + low, low * n + mid, low * n + high, mid * n + high, high * n + high,
                    high * n + mid, high * n + low, mid * n + low},
                   steps);
  }
  return cells;
}

check_table spokes_checks() {
  const auto whole = [](const claim& c) {
    board cells = c.before.cells;
    for (std::size_t i = 0; i < c.size("quarters"); ++i)
      cells = under(c.quarter(), cells, c.now.cols);
    return cells;
  };
  return {{"spokes.frame.case", [](const claim& c) { return c.now.cols == c.size("n"); }},
          {"spokes.frame.still", is_still},
          {"spokes.frame.blank", [](const claim& c) { return is_blank(c.now.cells); }},
          {"spokes.frame.overwrites", loses},
          {"spokes.frame.turn",
           [](const claim& c) {
             return c.now.cells ==
                    spokes_turned(c.before.cells, c.now.cols, c.way() * c.number("steps"));
           }},
          {"spokes.frame.reversed",
           [](const claim& c) {
             const board& old = c.before.cells;
             return c.makes("line-reversed") &&
                    std::is_permutation(old.begin(), old.end(), c.now.cells.begin());
           }},
          {"spokes.frame.whole", [=](const claim& c) { return c.now.cells == whole(c); }},
          {"spokes.frame.whole-and-step", [=](const claim& c) {
             return !c.now.details.empty() ||
                    c.now.cells == spokes_turned(whole(c), c.now.cols, c.way());
           }}};
}

check_table squares_checks() {
  const auto turns = [](const claim& c) {
    const std::size_t reach = c.size("s");
    const std::size_t corner = (c.size("r") - 1 - reach) * c.now.cols + c.size("c") - 1 - reach;
    board cells = c.before.cells;
    std::size_t rings = 0;
    for (std::size_t depth = 0; depth < reach; ++depth) {
      const cell_list loop =
          cells_of(ring::of(2 * reach + 1, 2 * reach + 1, depth), c.now.cols, corner);
      if (c.now.groups[loop.front()] == 0) continue;
      cells = turned(cells, loop, c.way());
      ++rings;
    }
    return cells == c.now.cells && rings == c.size("rings");
  };
  const auto sums = [](const claim& c) {
    numbers rows(c.now.rows());
    for (std::size_t cell = 0; cell < c.now.cells.size(); ++cell)
      rows[cell / c.now.cols] += c.now.cells[cell].value();
    return rows == c.list("sums") && c.number("least") == c.printed.back() &&
           (*std::min_element(rows.begin(), rows.end()) == c.number("least")) ==
               (c.said.id == "squares.frame.sums");
  };
  const auto follows_order = [](const claim& c) {
    numbers order;
    for (const frame& one : std::span{c.run.frames}.subspan(1))
      order.push_back(std::stoll(one.caption.arguments.front().text));
    return order == c.list("order");
  };
  const auto is_best = [](const claim& c) { return c.printed == prediction_for(c.input).numbers; };
  return {
      {"squares.frame.input", [=](const claim& c) { return follows_order(c) && is_best(c); }},
      {"squares.frame.own-order", follows_order},
      {"squares.frame.leftover", follows_order},
      {"squares.frame.order",
       [](const claim& c) { return c.number("least") >= prediction_for(c.input).numbers.back(); }},
      {"squares.frame.own-value",
       [](const claim& c) {
         return c.makes("worst-order") || c.number("least") >= c.printed.back();
       }},
      {"squares.frame.turn", turns},
      {"squares.frame.overwrites", loses},
      {"squares.frame.sums", sums},
      {"squares.frame.own-sums", sums}};
}

class Captions : public testing::TestWithParam<const problem*> {
 protected:
  Captions() {
    for (auto* const table :
         {shared_checks, belt_checks, blocks_checks, borders_checks, disks_checks, dust_checks,
          flips_checks, gears_checks, ice_checks, quarter_checks, rings_checks, shifts_checks,
          spokes_checks, squares_checks})
      checks_.merge(table());
  }

  void hold(const instance& input, const hypothesis& made) {
    const trace run = trace_of(input, {.most_cells = 2000}, made);
    const numbers printed = prediction_for(input, made).numbers;
    for (std::size_t i = 0; i < run.frames.size() && !HasFailure(); ++i) {
      const frame& now = run.frames[i];
      // Such a frame stands for many steps, and does not follow from the one before.
      if (now.phase.id == "phase.several") continue;
      const frame& before = run.frames[i == 0 ? 0 : i - 1];
      hold({input, made, printed, run, before, now, now.caption});
      for (const message& detail : now.details)
        hold({input, made, printed, run, before, now, detail});
    }
  }

 private:
  void hold(const claim& c) {
    const auto found = checks_.find(c.said.id);
    ASSERT_NE(found, checks_.end()) << "there is no check for " << c.said.id;
    ASSERT_TRUE(found->second(c)) << english_(c.said) << "\nstep " << c.now.step << " of\n"
                                  << c.input.text() << testing::PrintToString(c.made);
    ASSERT_NE(english_(c.said), korean_(c.said));
    for (const argument& part : c.said.arguments) {
      const bool is_claim = part.name == "what" || part.name == "move" || part.name == "motion" ||
                            part.name == "adjustment";
      if (is_claim && (part.name != "motion" || c.now.phase.id == "belt.phase.turn"))
        hold({c.input, c.made, c.printed, c.run, c.before, c.now, *part.nested});
    }
  }

  check_table checks_;
  catalogue english_{"en"};
  catalogue korean_{"ko"};
};

INSTANTIATE_TEST_SUITE_P(Registry, Captions,
                         testing::ValuesIn(all_problems().begin(), all_problems().end()),
                         [](const auto& entry) { return std::string(entry.param->info().id); });

TEST_P(Captions, SayWhatEachMistakenRunDid) {
  const problem& owner = *GetParam();
  const std::span mistakes = mistakes_of(owner);
  random_source random{1};
  std::vector<instance_ptr> probes(60);
  for (instance_ptr& probe : probes) probe = probe_of(owner, random);
  for (const instance_ptr& probe : std::span{probes}.first(10)) hold(*probe, {});

  for (std::size_t which = 0; which < mistakes.size(); ++which) {
    for (std::size_t form = 1; form <= mistakes[which].forms; ++form) {
      hypothesis made(mistakes.size());
      made[which] = static_cast<std::uint8_t>(form);
      std::size_t shown = 0;
      for (std::size_t i = 0; i < probes.size() && shown < 2; ++i) {
        if (prediction_for(*probes[i], made) == prediction_for(*probes[i])) continue;
        hold(*probes[i], made);
        ++shown;
      }
    }
  }
  // A program may make several at once.
  for (std::size_t i = 0; i < 5 * probes.size(); ++i) {
    hypothesis made(mistakes.size());
    for (std::size_t left = 2 + random.below(2); left > 0; --left) {
      const std::size_t which = random.below(mistakes.size());
      made[which] = static_cast<std::uint8_t>(1 + random.below(mistakes[which].forms));
    }
    hold(*probes[i % probes.size()], made);
  }
}

}  // namespace
}  // namespace gyre::captions_test
