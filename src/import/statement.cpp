#include "import/statement.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/catalogue.hpp"
#include "base/text.hpp"
#include "import/statement/drawn_layout.hpp"
#include "import/statement/function_layout.hpp"
#include "import/statement/limit_fitter.hpp"
#include "import/statement/wordings.hpp"

namespace gyre::importing {
namespace {

/// A JSON string is a TOML string too, once it has no DEL.
std::string toml_string(std::string text) {
  std::erase(text, '\x7f');
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string toml_list(std::string_view key, const std::vector<std::string>& items) {
  std::vector<std::string> quoted;
  std::transform(items.begin(), items.end(), std::back_inserter(quoted), toml_string);
  const std::string line = fmt::format("{} = [{}]\n", key, fmt::join(quoted, ", "));
  return width_of(printable(line)) <= 100
             ? line
             : fmt::format("{} = [\n  {},\n]\n", key, fmt::join(quoted, ",\n  "));
}

std::string text_of_lines(std::initializer_list<const std::vector<statement_line>*> parts) {
  std::string text;
  for (const auto* lines : parts) {
    for (const statement_line& line : *lines) text += line.text + '\n';
  }
  return text;
}

class statement_reader {
 public:
  statement_reader(std::string_view text, const statement_evidence& known)
      : known_(known), parts_(sections_of(text)), examples_(examples_of_function(parts_)) {
    const std::string all = text_of_lines({&parts_.everything});
    rules_.has_code = examples_.has_value();
    rules_.restores_powers = all.find('^') == std::string::npos && !known.is_cautious;
    if (examples_) rules_.names = {examples_->names.begin(), examples_->names.end()};
    for (const statement_line& line : parts_.everything) {
      for (const std::string& found : phrase_finder{words_of(line.text, rules_)}.all("fact")) {
        for (std::string& fact : outer_parts(found, ";")) facts_.push_back(std::move(fact));
      }
    }
    draft_.samples = examples_ ? examples_->samples : parts_.samples;
    for (const answered_sample& one : known.samples) {
      const auto is_same = [&](const answered_sample& other) {
        return trimmed(other.input) == trimmed(one.input);
      };
      if (std::none_of(draft_.samples.begin(), draft_.samples.end(), is_same))
        draft_.samples.push_back(one);
    }
  }

  statement_draft read() {
    try {
      if (fact("interactive")) throw failure(message{"own.interactive"});
      if (draft_.samples.empty()) throw failure(message{"statement.no-samples"});
      fit();
      const auto has_power = [](const std::string& limit) {
        return limit.find('^') != std::string::npos;
      };
      draft_.has_choice = !fitted_->guessed.empty() ||
                          (rules_.restores_powers &&
                           std::any_of(fitted_->limits.begin(), fitted_->limits.end(), has_power));
    } catch (const failure& error) {
      draft_.why_unreadable = error.reason();
    }
    write();
    return std::move(draft_);
  }

 private:
  /// What the first fact about `topic` says.
  [[nodiscard]] std::optional<std::string> fact(const std::string& topic) const {
    for (const std::string& one : facts_) {
      if (one == topic || one.starts_with(topic + ' '))
        return std::string(trimmed(one.substr(topic.size())));
    }
    return std::nullopt;
  }

  [[nodiscard]] std::string function_name() const {
    if (!examples_) return "";
    if (!examples_->class_name.empty()) return examples_->class_name;
    if (!known_.function && parts_.table.empty()) throw failure(message{"statement.no-function"});
    return known_.function ? known_.function->name : "solution";
  }

  bool try_layout(layout shape, const std::vector<std::string>& names) {
    fitted_.emplace(std::move(shape), inputs_, function_name(), known_.is_cautious);
    if (!fitted_->fit(stated_, names)) fitted_.reset();
    return fitted_.has_value();
  }

  void read_sentences(const std::vector<std::string>& names) {
    constexpr std::size_t most_limits = 200;
    rules_.names.insert(names.begin(), names.end());
    stated_ = stated_sentences(parts_, rules_);
    std::size_t count = 0;
    for (const stated_sentence& one : stated_) count += one.limits.size() + 1;
    if (count > most_limits)
      throw failure(message{"statement.too-many-limits", {{"most", most_limits}}});
  }

  void fit() {
    // Each limit is tried on the samples, so only the shorter ones are used.
    constexpr std::size_t most_bytes = 20'000;
    std::size_t bytes = 0;
    std::size_t decimals = 0;
    for (const answered_sample& one : draft_.samples) {
      if (!inputs_.empty() && bytes + one.input.size() > most_bytes) continue;
      bytes += inputs_.emplace_back(one.input).size();
      for (const word& number : words_of(one.input)) {
        if (number.is == word::sort::number)
          decimals =
              std::max(decimals, number.text.size() -
                                     std::min(number.text.find('.'), number.text.size() - 1) - 1);
      }
    }
    std::vector<std::string> names = names_in(text_of_lines({&parts_.input, &parts_.limits}));
    if (examples_) {
      for (const std::string& one : facts_) {
        for (const std::string& column :
             outer_parts(one.starts_with("columns ") ? one.substr(8) : "?", " "))
          rules_.names.insert(column);
      }
      for (const auto& [method, parameters] : examples_->methods)
        rules_.names.insert(parameters.begin(), parameters.end());
      read_sentences(names);
      if (try_layout(layout_of_function(*examples_, stated_, facts_, known_.function), names))
        return;
      throw failure(message{"statement.odd-examples"});
    }
    const drawing drawn{parts_};
    rules_.names = drawn.names();
    if (!rules_.names.empty()) read_sentences(names_in(text_of_lines({&parts_.limits})));
    for (layout& one : drawn.layouts(stated_, decimals)) {
      if (try_layout(std::move(one), {})) return;
    }
    read_sentences(names);
    std::optional<layout> seen = layout_of(inputs_, fact("cases").has_value());
    if (!seen) throw failure(message{"statement.no-layout"});
    named_layout free{std::move(*seen)};
    for (const std::string& name : names) {
      if (free.find(name) != nullptr) free.rename(name, name + "_");
    }
    for (field& one : free.fields) one.is_named = false;
    if (!try_layout(free, names)) throw failure(message{"statement.no-layout"});
  }

  [[nodiscard]] std::string answers() const {
    if (fact("answers many")) return "many";
    if (fact("answers any-order")) {
      // The inner lists may be free in their order too, which that key cannot say.
      const auto is_nested = [](const answered_sample& one) {
        return one.output.starts_with("[[");
      };
      return std::any_of(draft_.samples.begin(), draft_.samples.end(), is_nested) ? "many"
                                                                                  : "any-order";
    }
    if (fact("answers unstated") && !fact("tolerance")) return "unstated";
    // With no word on the output, or on a function's task, nothing shows that an answer is unique.
    return parts_.output.empty() && !examples_ ? "unstated" : "unique";
  }

  void write_input(std::string& file) const {
    const catalogue say{known_.language};
    if (examples_ && (known_.function || !parts_.table.empty() || !examples_->methods.empty()))
      file += "function = " + toml_string(function_name()) + '\n';
    if (examples_)
      file += toml_list("arguments", fitted_ ? fitted_->shape().arguments : examples_->names);
    if (examples_ && !examples_->returns.empty())
      file += "returns = " + toml_string(examples_->returns) + '\n';
    std::vector<std::string> unread;
    for (const stated_sentence& one : stated_) unread.push_back(one.text);
    if (fitted_) {
      file += "input = \"\"\"\n" + fitted_->shape().input + "\"\"\"\n" +
              toml_list("limits", fitted_->limits);
      if (!fitted_->guessed.empty())
        file += "# " + say("statement.guessed") + '\n' + toml_list("guessed", fitted_->guessed);
      unread = fitted_->unread;
    } else {
      file += "# " + say("statement.fill-in") +
              "\n# input = \"\"\"\n# N\n# A[N]\n# \"\"\"\n# limits = [\"1 <= N <= 100\", \"1 <= A "
              "<= 100\"]\n";
    }
    constexpr std::size_t most_unread = 20;
    unread.resize(std::min(unread.size(), most_unread));
    for (std::string& one : unread) one = cropped(printable(one), 200);
    if (!unread.empty())
      file += "# " + say("statement.unread") + '\n' + toml_list("unread", unread);
  }

  void write() {
    std::string& file = draft_.file;
    const std::string title = parts_.title.empty() || width_of(printable(parts_.title)) > 80
                                  ? known_.title
                                  : parts_.title;
    file = "version = 1\ntitle = " + toml_string(printable(title)) + '\n';
    const std::string site = known_.judge != judge::none
                                 ? std::string(judge_words[std::size_t(known_.judge) - 1])
                             : examples_ ? (parts_.samples.empty() ? "programmers" : "leetcode")
                                         : fact("judge").value_or("");
    if (!site.empty()) file += "judge = " + toml_string(site) + '\n';
    write_input(file);
    if (known_.references.size() > 1) file += toml_list("reference", known_.references);
    if (known_.references.size() == 1)
      file += "reference = " + toml_string(known_.references[0]) + '\n';
    if (answers() != "unstated") file += "answers = " + toml_string(answers()) + '\n';
    for (const auto& [key, least, most] : {std::tuple{"tolerance", 0.0, 0.5},
                                           {"seconds", 0.09, 60.0},
                                           {"megabytes", 0.9, 65536.0}}) {
      const std::string stated = fact(key).value_or("");
      const double value = std::strtod(stated.c_str(), nullptr);
      if (value > least && value <= most) file += fmt::format("{} = {}\n", key, value);
    }
    std::string samples;
    for (const answered_sample& one : draft_.samples) {
      const std::string entry = one.output.empty()
                                    ? toml_string(one.input)
                                    : fmt::format("{{input = {}, output = {}}}",
                                                  toml_string(one.input), toml_string(one.output));
      if (file.size() + samples.size() + entry.size() < largest_problem_file / 2)
        samples += "  " + entry + ",\n";
    }
    if (!samples.empty()) file += "samples = [\n" + samples + "]\n";
  }

  const statement_evidence& known_;
  sections parts_;
  std::optional<function_examples> examples_;
  word_rules rules_;
  std::vector<std::string> facts_;
  std::vector<std::string> inputs_;
  std::vector<stated_sentence> stated_;
  std::optional<limit_fitter> fitted_;
  statement_draft draft_;
};

}  // namespace

statement_draft read_statement(std::string_view text, const statement_evidence& known) {
  if (text.size() > largest_statement)
    throw failure(message{"statement.too-large", {{"size", largest_statement >> 10}}});
  return statement_reader{text, known}.read();
}

judge judge_linked_in(std::string_view source) {
  std::pair<std::size_t, judge> first{std::string_view::npos, judge::none};
  for (const auto& [address, site] : {std::pair{"acmicpc.net", judge::baekjoon},
                                      {"programmers.co.kr", judge::programmers},
                                      {"leetcode.com", judge::leetcode},
                                      {"atcoder.jp", judge::atcoder},
                                      {"codeforces.com", judge::codeforces},
                                      {"swexpertacademy.com", judge::swea}}) {
    if (source.find(address) < first.first) first = {source.find(address), site};
  }
  return first.second;
}

}  // namespace gyre::importing
