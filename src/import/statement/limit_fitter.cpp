#include "import/statement/limit_fitter.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/replaced.hpp"
#include "import/statement/wordings.hpp"
#include "input/generate.hpp"
#include "input/input_reader.hpp"

namespace gyre::importing {
namespace {

bool lists_members(const std::string& limit) { return limit.find(" {") != std::string::npos; }

}  // namespace

std::vector<std::string> limit_fitter::all_limits() const {
  std::vector<std::string> all = limits;
  all.insert(all.end(), guessed.begin(), guessed.end());
  return all;
}

std::optional<problem_file> limit_fitter::declared(std::vector<std::string> all) const {
  for (const field& one : shape_.fields) {
    const auto is_its_set = [&](const std::string& limit) {
      return limit.starts_with(one.name + " in '") || limit.starts_with(one.name + " in \"") ||
             limit.starts_with(one.name + " in {");
    };
    if ((one.holds == field::sort::string || one.holds == field::sort::word) &&
        std::none_of(all.begin(), all.end(), is_its_set))
      all.push_back(one.name + (function_.empty() ? " in '!-~'" : " in ' -~'"));
  }
  for (std::size_t tries = 0; tries <= 2 * shape_.fields.size(); ++tries) try {
      problem_file file{
          .input = input::parse_declaration(shape_.input, all, {}, !function_.empty()),
          .input_text = shape_.input,
          .limits = all};
      if (!function_.empty()) declare_function(file, {function_, shape_.arguments}, {});
      const auto is_legal = [&](const std::string& one) { return !flaw_of_sample(file, one); };
      return std::all_of(samples_.begin(), samples_.end(), is_legal)
                 ? std::optional{std::move(file)}
                 : std::nullopt;
    } catch (const input::syntax_error& error) {
      const std::string& id = error.reason().id;
      const field* const lacking = shape_.find(error.about);
      if (lacking == nullptr || (id != "declared.no-least" && id != "declared.no-most")) break;
      const char* const far = lacking->decimals > 0 ? "10^9" : "9 * 10^18";
      all.push_back(id == "declared.no-most" ? lacking->name + " <= " + far
                                             : fmt::format("-{} <= {}", far, lacking->name));
    }
  return std::nullopt;
}

bool limit_fitter::add(const std::string& stated, std::vector<std::string>& list) {
  std::vector<std::string> ways = outer_parts(stated, " else ");
  // A graph's edges are two names side by side on a repeated line.
  for (std::size_t i = 1; i < shape_.fields.size() && mentions(stated, "Edges"); ++i) {
    const field &one = shape_.fields[i - 1], &other = shape_.fields[i];
    if (!one.is_repeated || !other.is_repeated || one.is_size || one.sizes != other.sizes) continue;
    for (const std::string& way : outer_parts(stated, " else "))
      ways.push_back(replaced(replaced(way, "Edges !=", one.name + " != " + other.name), "Edges",
                              one.name + "& " + other.name));
  }
  for (const std::string& way : ways) {
    for (const bool keeps_subscripts : {false, true}) try {
        std::vector<std::string> all = all_limits();
        std::vector<std::string> added;
        for (const std::string& part : outer_parts(way, " also ")) {
          for (std::string& limit : shape_.limits(
                   part, keeps_subscripts || (shape_.find("i") == nullptr &&
                                              mentions(replaced(part, "[i]", ""), "i")))) {
            if (std::count(all.begin(), all.end(), limit) == 0)
              all.push_back(added.emplace_back(std::move(limit)));
          }
        }
        if (!added.empty() && !declared(all)) continue;
        list.insert(list.end(), added.begin(), added.end());
        return true;
      } catch (const unknown_name&) {
        break;
      }
  }
  return false;
}

bool limit_fitter::is_bounded(const std::string& name) const {
  const std::vector<std::string> all = all_limits();
  return std::any_of(all.begin(), all.end(), [&](const std::string& limit) {
    const std::vector<std::string> parts = chain_parts(limit);
    for (std::size_t at = 0; at + 1 < parts.size(); at += 2) {
      if (parts[at + 1].starts_with('<') && mentions(parts[at], name)) return true;
    }
    return limit.starts_with(name + " in ") || limit.starts_with(name + " == ");
  });
}

/// The story's "positive integers" and "of length N" add nothing to bounds that are stated in full.
bool limit_fitter::is_superseded(const std::string& stated) const try {
  const std::vector<std::string> parts = chain_parts(stated);
  if (parts.size() < 3 || parts[1] == "!=" || parts[0].find('%') != std::string::npos) return false;
  if (stated.find('?') != std::string::npos) return !limits.empty();
  const std::string name = shape_.side(parts[parts[1] == "==" ? 0 : 2]);
  return is_bounded(name) && (parts[1] == "==" || parse_integer(parts[0]));
} catch (const unknown_name&) {
  return true;  // It is about something of the story's own.
}

/// For a sentence that speaks of "each weight" or the like. It is about the first name that has no
/// bound yet, and whose values in the samples fit.
bool limit_fitter::add_unnamed(const std::vector<std::string>& stated, bool is_of_count) {
  const auto is_of = [&](const char* part) {
    return std::any_of(stated.begin(), stated.end(),
                       [&](auto& one) { return one.find(part) != std::string::npos; });
  };
  const bool is_bound = is_of("? <") || is_of("?) <") || is_of(" {");
  std::vector<std::vector<std::string>> fitting;
  const field* chosen = nullptr;
  for (const field& one : shape_.fields) {
    const bool is_of_length = is_of("len(?") && !is_of(" {");
    if (is_of_length && one.sizes.empty()) continue;
    if (is_bound && is_bounded(is_of_length ? shape_.side("len(" + one.name + ")") : one.name))
      continue;
    if (one.is_unwritten ? !is_bound || !is_of_count
                         : is_of_count && !is_of_length && !one.is_single())
      continue;
    limit_fitter trial = *this;
    std::vector<std::string> added;
    if (!std::all_of(stated.begin(), stated.end(),
                     [&](auto& limit) { return trial.add(replaced(limit, "?", one.name), added); }))
      continue;
    // The like columns of a row share it.
    const bool is_beside = chosen != nullptr && is_bound && one.is_repeated && !one.is_array &&
                           one.sizes == chosen->sizes;
    if (!is_beside) fitting.emplace_back();
    if (chosen == nullptr) chosen = &one;
    fitting[is_beside ? 0 : fitting.size() - 1].insert(
        fitting[is_beside ? 0 : fitting.size() - 1].end(), added.begin(), added.end());
  }
  if (fitting.empty()) return is_bound && !is_of_count && add_unnamed(stated, true);
  std::vector<std::string>& list = fitting.size() == 1 ? limits : guessed;
  list.insert(list.end(), fitting[0].begin(), fitting[0].end());
  return true;
}

/// Prose names things in the order in which they come, but leaves some without a name.
void limit_fitter::take_names(const std::vector<std::string>& stated,
                              const std::vector<std::string>& names) {
  std::size_t next = 0;
  for (const std::string& name : names) try {
      static_cast<void>(shape_.side(name));
    } catch (const unknown_name&) {
      const auto is_about_it = [&](const std::string& limit) { return mentions(limit, name); };
      const auto bounds_it = [&](const std::string& limit) {
        return is_about_it(limit) && limit.find_first_of("-0123456789") == 0;
      };
      const bool is_list = std::any_of(stated.begin(), stated.end(), [&](auto& limit) {
        return is_about_it(limit) && (limit.find(name + '[') != std::string::npos ||
                                      limit.find("len(" + name) != std::string::npos);
      });
      for (std::size_t at = next; at < shape_.fields.size(); ++at) {
        const field& one = shape_.fields[at];
        if (one.is_named || (is_list && one.is_single()) ||
            (function_.empty() ? one.is_unwritten
                               : std::none_of(stated.begin(), stated.end(), bounds_it)) ||
            (!function_.empty() && one.is_unwritten && is_bounded(one.name)))
          continue;
        limit_fitter trial = *this;
        trial.shape_.rename(one.name, name);
        const auto is_refuted = [&](const std::string& limit) {
          try {
            static_cast<void>(trial.shape_.limits(limit, false));
          } catch (const unknown_name&) {
            return false;  // It has a later name too.
          }
          return is_about_it(limit) && chain_parts(limit).size() > 1 &&
                 !trial.add(limit, trial.limits);
        };
        if (std::any_of(stated.begin(), stated.end(), is_refuted)) continue;
        shape_ = trial.shape_;
        next = at + 1;
        break;
      }
    }
}

/// `n == nums.length` names a size, and `edges.length == n - 1` fixes one.
void limit_fitter::take_equal_sizes(const std::string& stated) {
  std::vector<std::string> parts = chain_parts(stated);
  const auto resolved = [&](const std::string& side) {
    try {
      return shape_.side(side);
    } catch (const unknown_name&) {
      return std::string{};
    }
  };
  if (stated.starts_with("same("))
    parts = chain_parts(replaced(resolved(stated.substr(5, stated.size() - 6)), ",", " =="));
  for (std::size_t at = 1; at < parts.size(); at += 2) {
    if (parts[at] != "==") continue;
    std::string one = resolved(parts[at - 1]);
    std::string other = resolved(parts[at + 1]);
    std::string other_stated = parts[at + 1];
    const auto place_of_size = [&](const std::string& name) {
      const field* const found = shape_.find(name);
      return found != nullptr && found->is_unwritten ? found - shape_.fields.data() : -1;
    };
    if (place_of_size(other) > place_of_size(one)) {
      std::swap(one, other);
      other_stated = parts[at - 1];
    }
    if (place_of_size(one) < 0 || mentions(other, one)) continue;
    const named_layout before = shape_;
    if (!other.empty()) {
      shape_.fix_size(one, other);
    } else if (input::scanner{other_stated}.word() == other_stated) {
      shape_.rename(one, other_stated);
    }
    if (!declared({})) shape_ = before;
  }
}

/// The samples may keep to a limit that gyre cannot draw an input for. The later ones go first.
void limit_fitter::drop_what_cannot_be_drawn() {
  const auto can_be_drawn = [&](const std::vector<std::string>& all) {
    try {
      random_source random{0};
      const std::optional<problem_file> file = declared(all);
      return file && (generate(file->input, {{0, 4}, {0, 4}}, random), true);
    } catch (const input::limits_error&) {
      return false;
    }
  };
  if (can_be_drawn(all_limits())) return;
  for (std::size_t at = limits.size(); at-- > 0;) {
    std::vector<std::string> others = all_limits();
    others.erase(others.begin() + std::ptrdiff_t(at));
    if (!can_be_drawn(others)) continue;
    unread.push_back(limits[at]);
    limits.erase(limits.begin() + std::ptrdiff_t(at));
    return guess_the_rest();
  }
}

bool limit_fitter::fit(const std::vector<stated_sentence>& stated,
                       const std::vector<std::string>& names) {
  std::vector<std::string> all;
  for (const stated_sentence& one : stated)
    all.insert(all.end(), one.limits.begin(), one.limits.end());
  // A word of several letters, and a number of any length, can only be read by their limits.
  for (const std::string& limit : declared({}) ? std::vector<std::string>{} : all) {
    if (limits.empty()) add(limit, limits);
  }
  if (!declared(limits)) return false;
  // Twice, as one may use a name that a later one gives.
  for (std::size_t i = 0; i < 2 * all.size(); ++i) take_equal_sizes(all[i % all.size()]);
  take_names(all, names);
  for (const field& one : shape_.fields) {
    if (one.holds == field::sort::truth) limits.push_back("0 <= " + one.name + " <= 1");
    if (std::count(shape_.arguments.begin(), shape_.arguments.end(),
                   fmt::format("{0}: TreeNode({0})", one.name)) > 0 &&
        one.is_single())
      add(one.name + " in Node", limits);
  }

  // Sets come before what names their symbols, and bounds before the rules that depend on them.
  const auto turn_of = [](const std::string& limit) {
    return limit.find('?') != std::string::npos                                     ? 2
           : lists_members(limit)                                                   ? 0
           : chain_parts(limit).size() > 1 && limit.find('\'') == std::string::npos ? 1
                                                                                    : 3;
  };
  std::set<const stated_sentence*> failed;
  const stated_sentence* last_unnamed = nullptr;
  for (const stated_sentence& one : stated) {
    if (!one.is_of_story && !one.limits.empty() && one.limits[0].find("? <") != std::string::npos)
      last_unnamed = &one;
  }
  for (int turn = 0; turn < 4; ++turn) {
    for (const stated_sentence& sentence : stated) {
      std::vector<std::string> now = sentence.limits;
      std::erase_if(now, [&](auto& limit) {
        return turn_of(limit) != turn || (sentence.is_of_story && is_superseded(limit));
      });
      // "Both numbers are at most 100" is about more than the first that it fits.
      const bool is_last_unnamed = turn == 2 && &sentence == last_unnamed;
      for (std::size_t used = 0; turn == 2 && !now.empty(); ++used) {
        const std::size_t guesses = guessed.size();
        if (!add_unnamed(now, sentence.is_of_count) && used == 0) failed.insert(&sentence);
        if (!is_last_unnamed || guessed.size() == guesses || used > shape_.fields.size())
          now.clear();
      }
      for (const std::string& limit : now) {
        // In a story, a bound or an alphabet that does not fit was of something else.
        if (!add(limit, limits) && (!sentence.is_of_story || turn == 3)) failed.insert(&sentence);
      }
    }
  }
  for (const stated_sentence& sentence : stated) {
    if (sentence.has_unread_part || failed.contains(&sentence)) unread.push_back(sentence.text);
  }
  guess_equal_sizes(!names.empty());
  guess_rules(std::any_of(unread.begin(), unread.end(), [](const std::string& text) {
    return !phrase_finder{words_of(text)}.all("difference").empty();
  }));
  guess_the_rest();
  drop_what_cannot_be_drawn();
  return true;
}

}  // namespace gyre::importing
