#include "problem/problem_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "base/unknown_word.hpp"
#include "input/builder.hpp"
#include "input/generate.hpp"
#include "input/input_reader.hpp"
#include "input/strict_reader.hpp"
#include "problem/toml.hpp"

namespace gyre {
namespace {

using namespace input;

constexpr std::int64_t latest_version = 1;

/// The place of `word` among `words`, from 1.
std::ptrdiff_t choice_of(std::string_view key, std::string_view word,
                         std::span<const std::string_view> words) {
  const auto found = std::find(words.begin(), words.end(), word);
  if (found != words.end()) return found - words.begin() + 1;
  message reason = unknown_word("declared.unknown-value", word, {words.begin(), words.end()});
  reason.arguments.emplace_back("key", key);
  throw failure(std::move(reason));
}

class file_reader {
 public:
  explicit file_reader(std::string_view text) : text_(text) {}

  problem_file read(bool is_built_in, const function_finder& find = {}) {
    try {
      table_ = toml::parse(text_);
    } catch (const toml::parse_error& error) {
      fail(offset_of(error.source()),
           message{"declared.not-toml", {{"text", error.description()}}});
    }
    if (const auto version = required<std::int64_t>("version"); version != latest_version)
      fail(offset_of("version"), message{"declared.version", {{"version", version}}});

    if (optional<bool>("interactive").value_or(false))
      fail(offset_of("interactive"), message{"own.interactive"});

    problem_file file{required<std::string>("title")};
    file.korean_title = optional<std::string>("title_ko").value_or(file.title);
    file.seconds = optional<double>("seconds").value_or(file.seconds);
    file.states_seconds = table_.contains("seconds");
    file.megabytes = optional<std::uint32_t>("megabytes").value_or(file.megabytes);
    require_within("seconds", file.seconds, 0.1, 60);
    require_within("megabytes", static_cast<double>(file.megabytes), 1, 65536);
    read_programs(file);
    file.answer = is_built_in ? answer_rule{answers::unique} : read_answer_rule();
    file.judge = chosen("judge", judge_named).value_or(is_built_in ? judge::baekjoon : judge::none);
    read_samples(file);
    file.limits = each("limits", [](auto&) {});
    file.guessed = each("guessed", [](auto&) {});
    file.limits.insert(file.limits.end(), file.guessed.begin(), file.guessed.end());
    file.unread = each("unread", [](auto&) {});
    file.solvable = each("solvable", [](auto&) {});
    const bool has_other_inputs = !file.generator.empty() || !file.samples.empty();
    if (optional<std::string>("input") || table_.contains("limits") || !has_other_inputs) {
      file.input_text = required<std::string>("input");
      file.input = declared(file, file.solvable);
    }
    if (is_built_in) file.unconfirmed = each("unconfirmed", [](auto&) {});
    function_keys keys{optional<std::string>("function"), each("arguments", [](auto&) {}),
                       optional<std::string>("returns")};
    if (!table_.contains("arguments")) keys.arguments.reset();
    for (const auto& [key, value] : table_) {
      if (std::find(known_.begin(), known_.end(), key.str()) == known_.end())
        fail(offset_of(key.source()),
             unknown_word("declared.unknown-key", key.str(), {known_.begin(), known_.end()}));
    }
    add_function(file, keys, find);
    if (file.function) file.function->is_exact = is_built_in;
    return file;
  }

  void try_generating(problem_file& file) const {
    try {
      random_source random{0};
      generate(file.input, {{0, 4}, {0, 4}},
               random);  // as generate() does last, so that it cannot fail
      file.is_vast = may_exceed(file.input, 20'000);
    } catch (const limits_error& error) {
      fail(last_limit_on(file.input.variables[error.variable].name), error.reason());
    }
  }

  void try_samples(const problem_file& file) const {
    for (std::size_t i = 0; i < file.samples.size(); ++i) {
      if (const std::optional<message> flaw = flaw_of_sample(file, file.samples[i]))
        fail(offset_of(table_["samples"][i].node()->source()), *flaw);
    }
  }

 private:
  declaration declared(const problem_file& file, const std::vector<std::string>& solvable) const {
    try {
      return parse_declaration(file.input_text, file.limits, solvable, table_.contains("function"));
    } catch (const syntax_error& error) {
      if (!error.about.empty()) fail(last_limit_on(error.about), error.reason());
      fail_in(error.limit ? *limit_nodes()[*error.limit] : *table_.get("input"), error);
    }
  }

  void read_programs(problem_file& file) {
    file.references = table_["reference"].is_string()
                          ? std::vector{required<std::string>("reference")}
                          : each("reference", [](auto&) {});
    std::erase(file.references, "");
    file.generator = optional<std::string>("generator").value_or("");
    file.checker = optional<std::string>("checker").value_or("");
    file.validator = optional<std::string>("validator").value_or("");
  }

  /// Each is an input, or a table of an input and its answer.
  void read_samples(problem_file& file) {
    known_.emplace_back("samples");
    if (!table_.contains("samples")) return;
    const toml::array* const list = table_["samples"].as_array();
    if (list == nullptr) fail(offset_of("samples"), message{"own.sample-shape"});
    for (const toml::node& item : *list) {
      if (item.is_string()) {
        file.samples.push_back(item.as_string()->get());
        continue;
      }
      const toml::table none;
      const toml::table& parts = item.is_table() ? *item.as_table() : none;
      for (const auto& [key, value] : parts) {
        if (key != "input" && key != "output")
          fail(offset_of(key.source()),
               unknown_word("declared.unknown-key", key.str(), {"input", "output"}));
      }
      if (!parts["input"].is_string() || !parts["output"].is_string())
        fail(offset_of(item.source()), message{"own.sample-shape"});
      file.samples.push_back(parts["input"].as_string()->get());
      file.answered.push_back({file.samples.back(), parts["output"].as_string()->get()});
    }
  }

  answer_rule read_answer_rule() {
    answer_rule rule{.tolerance = optional<double>("tolerance")};
    if (rule.tolerance) require_within("tolerance", *rule.tolerance, 0, 1);
    rule.answers = chosen("answers", answers_named).value_or(answers::unstated);
    return rule;
  }

  template <class Choice>
  std::optional<Choice> chosen(std::string_view key, Choice (*named)(std::string_view)) {
    const std::optional<std::string> word = optional<std::string>(key);
    try {
      return word ? std::optional{named(*word)} : std::nullopt;
    } catch (const failure& error) {
      fail(offset_of(key), error.reason());
    }
  }

  void add_function(problem_file& file, const function_keys& keys, const function_finder& find) {
    try {
      declare_function(file, keys, find);
    } catch (const key_error& error) {
      const toml::node* const text =
          (error.index ? table_[error.key][*error.index] : table_[error.key]).node();
      if (text == nullptr || !text->is_string()) fail(offset_of(error.key), error.reason());
      fail_in(*text, error);
    }
  }

  [[nodiscard]] std::vector<const toml::node*> limit_nodes() const {
    std::vector<const toml::node*> nodes;
    for (const char* const key : {"limits", "guessed", "solvable"}) {
      for (std::size_t i = 0; table_[key][i]; ++i) nodes.push_back(table_[key][i].node());
    }
    return nodes;
  }

  [[nodiscard]] std::size_t last_limit_on(std::string_view name) const {
    std::size_t place = offset_of("input");
    for (const toml::node* limit : limit_nodes()) {
      for (scanner words{limit->as_string()->get()}; !words.rest().empty();) {
        const std::string_view word = words.word();
        if (word == name) place = offset_of(limit->source());
        if (word.empty()) words.accept(words.rest().substr(0, 1));
      }
    }
    return place;
  }

  void require_within(std::string_view key, double value, double least, int most) const {
    if (value >= least && value <= most) return;
    fail(offset_of(key),
         message{"declared.out-of-range",
                 {{"word", key}, {"least", fmt::format("{}", least)}, {"most", most}}});
  }

  [[noreturn]] void fail(std::size_t offset, message reason) const {
    throw input_error(place_in(text_, offset), std::move(reason));
  }

  [[nodiscard]] std::size_t offset_of(const toml::source_region& region) const {
    std::size_t at = 0;
    for (std::size_t line = 1; line < region.begin.line; ++line)
      at = std::min(text_.find('\n', at), text_.size() - 1) + 1;
    return at + first_characters(text_.substr(at), std::max(region.begin.column, 1U) - 1).size();
  }

  [[nodiscard]] std::size_t offset_of(std::string_view key) const {
    return table_.contains(key) ? offset_of(table_.get(key)->source()) : 0;
  }

  template <class T>
  std::optional<T> optional(std::string_view key) {
    if (std::count(known_.begin(), known_.end(), key) == 0) known_.push_back(key);
    std::optional<T> value = table_[key].value<T>();
    if (!value && table_.contains(key))
      fail(offset_of(key), message{"declared.wrong-type", {{"word", key}}});
    return value;
  }

  template <class T>
  T required(std::string_view key) {
    if (std::optional<T> value = optional<T>(key)) return *value;
    fail(0, message{"declared.missing-key", {{"word", key}}});
  }

  /// Moves a syntax error from its place in the string to one in the file.
  [[noreturn]] void fail_in(const toml::node& string, const syntax_error& error) const {
    const std::string_view whole = string.as_string()->get();
    const std::size_t begin = whole.substr(0, error.offset).rfind('\n') + 1;
    const std::string_view line = whole.substr(begin, whole.find('\n', begin) - begin);
    const std::size_t start = offset_of(string.source());
    const std::size_t found = text_.find(line, start + begin);
    fail(found == std::string_view::npos ? start : found + error.offset - begin, error.reason());
  }

  template <class Work>
  void parse(const toml::node& string, Work work) {
    try {
      work();
    } catch (const syntax_error& error) {
      fail_in(string, error);
    }
  }

  template <class Work>
  std::vector<std::string> each(std::string_view key, Work work) {
    known_.push_back(key);
    std::vector<std::string> strings;
    if (!table_.contains(key)) return strings;
    const toml::array* const list = table_[key].as_array();
    if (list == nullptr || !(list->empty() || list->is_homogeneous<std::string>()))
      fail(offset_of(key), message{"declared.wrong-type", {{"word", key}}});
    for (const toml::node& item : *list)
      parse(item, [&] { work(strings.emplace_back(item.as_string()->get())); });
    return strings;
  }

  std::string_view text_;
  toml::table table_;
  std::vector<std::string_view> known_;
};

}  // namespace

problem_file parse_problem_file(std::string_view text) { return file_reader{text}.read(true); }

problem_file parse_own_problem_file(std::string_view text, bool makes_inputs,
                                    const function_finder& find) {
  file_reader reader{text};
  problem_file file = reader.read(false, find);
  if (file.input.variables.empty()) return file;
  if (makes_inputs) reader.try_generating(file);
  reader.try_samples(file);
  return file;
}

std::optional<message> flaw_of_sample(const problem_file& file, std::string_view input) try {
  if (file.input.variables.empty()) return std::nullopt;
  input_reader reader{source_of(input)};
  const std::vector<violation> broken =
      violations_in(file.input, text_of(file.input, reader.read(file.input)));
  return broken.empty() ? std::nullopt : std::optional{broken.front().rule};
} catch (const failure& error) {
  return error.reason();
}

answers answers_named(std::string_view word) {
  return static_cast<answers>(choice_of("answers", word, answers_words));
}

judge judge_named(std::string_view word) {
  return static_cast<judge>(choice_of("judge", word, judge_words));
}

}  // namespace gyre
