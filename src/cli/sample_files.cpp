#include "cli/sample_files.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/replaced.hpp"
#include "cli/named_problem.hpp"
#include "cli/problem_key.hpp"
#include "host/files.hpp"
#include "run/source.hpp"

namespace gyre::cli {

namespace fs = std::filesystem;

std::string text_at(const fs::path& path) {
  return replaced(languages::decode_source(host::read_file(path, std::size_t{64} << 20)), "\r\n",
                  "\n");
}

std::string small_text_at(const fs::path& path) try {
  return fs::is_regular_file(fs::symlink_status(path)) && fs::file_size(path) <= (256U << 10)
             ? text_at(path)
             : "";
} catch (const std::system_error&) {
  return "";
}

std::set<fs::path> entries_of(const fs::path& folder, bool with_links) {
  std::set<fs::path> paths;
  std::error_code unreadable;
  for (const auto& entry : fs::directory_iterator{folder.empty() ? "." : folder, unreadable}) {
    if (with_links || !entry.is_symlink()) paths.insert(folder / entry.path().filename());
  }
  return paths;
}

void add_sample(answered_sample sample, problem_file& declared) {
  if (std::count(declared.samples.begin(), declared.samples.end(), sample.input) == 0)
    declared.samples.push_back(sample.input);
  declared.answered.push_back(std::move(sample));
}

void set_limits(double seconds, double megabytes, problem_file& declared) {
  declared.states_seconds |= seconds > 0;
  if (seconds > 0) declared.seconds = std::clamp(seconds, 0.1, 60.0);
  if (megabytes >= 1) declared.megabytes = static_cast<std::size_t>(std::min(megabytes, 65536.0));
}

std::optional<answered_sample> sample_at(const std::string& input, bool has_reference) {
  // In what --save wrote, .out is the failing output, and .ans may be an earlier reference's.
  const bool is_saved = fs::path{input}.stem() == "counterexample";
  std::error_code absent;
  if (fs::path{input}.extension() != ".in" || !fs::is_regular_file(input, absent) ||
      (is_saved && has_reference))
    return std::nullopt;
  for (const char* const extension : {".ans", ".out"}) {
    const fs::path answer = fs::path{input}.replace_extension(extension);
    // A link in a downloaded folder could show a private file as the answer.
    if (fs::is_regular_file(fs::symlink_status(answer, absent)) && !fs::is_empty(answer))
      return answered_sample{text_at(input), text_at(answer), input};
    if (is_saved) break;
  }
  return std::nullopt;
}

void add_samples_beside(const std::string& path, problem_file& declared, const console& user) {
  const fs::path folder = fs::path{path}.parent_path();
  std::set<fs::path> names;
  for (const fs::path& entry : entries_of(folder)) names.insert(entry.filename());
  // Among several problems, a sample of a.toml is a.in, a1.in, a-1.in or the like.
  const auto is_rival = [](const fs::path& name) { return is_problem_file(name.string()); };
  const bool has_rivals = std::count_if(names.begin(), names.end(), is_rival) > 1;
  const std::string stem = fs::path{path}.stem().string();
  const auto is_named_for_it = [&](const std::string& name) {
    const auto is_claimed = [&](const fs::path& other) {
      const std::string claim = other.stem().string();
      return is_rival(other) && claim.size() > stem.size() && name.starts_with(claim);
    };
    return name.starts_with(stem) &&
           std::isalpha(static_cast<unsigned char>(name[stem.size()])) == 0 &&
           std::none_of(names.begin(), names.end(), is_claimed);
  };
  for (const fs::path& name : names) {
    if (name.stem() == "counterexample" || (has_rivals && !is_named_for_it(name.string())))
      continue;
    std::optional<answered_sample> sample = sample_at((folder / name).string(), false);
    if (!sample) continue;
    if (const std::optional<message> flaw = flaw_of_sample(declared, sample->input)) {
      user.note(message{"cli.not-a-sample", {{"path", sample->path}, {"reason", *flaw}}});
      continue;
    }
    add_sample(std::move(*sample), declared);
  }
}

fs::path cph_file_of(const fs::path& solution) {
  // The rest of its name is a hash of where the solution once was.
  const std::string start = '.' + solution.filename().string() + '_';
  fs::path newest;
  for (const fs::path& path : entries_of(solution.parent_path() / ".cph")) {
    if (path.filename().string().starts_with(start) && path.extension() == ".prob" &&
        (newest.empty() || host::written_at(path) > host::written_at(newest)))
      newest = path;
  }
  return newest;
}

std::set<fs::path> saved_samples_of(const std::vector<std::string>& solutions) {
  std::set<fs::path> places;
  for (const fs::path solution : solutions) {
    fs::path place = cph_file_of(solution);
    const fs::path tests = solution.parent_path() / "test";
    for (const fs::path& path : entries_of(tests)) {
      if (place.empty() && !fs::is_symlink(tests) && sample_at(path.string(), false)) place = tests;
    }
    if (!place.empty()) places.insert(place);
  }
  return places;
}

void add_saved_samples(const fs::path& place, problem_file& declared) try {
  if (fs::is_directory(place)) {
    for (const fs::path& path : entries_of(place)) {
      if (auto sample = sample_at(path.string(), false)) add_sample(std::move(*sample), declared);
    }
    return;
  }
  const nlohmann::json saved = nlohmann::json::parse(text_at(place));
  if (saved.value("interactive", false)) throw failure(message{"own.interactive"});
  // A problem that was made by hand has its path for an address, and limits that are cph's own.
  if (const std::string url = saved.value("url", ""); url.starts_with("http")) {
    declared.judge = judge_of(site_named(url.substr(0, url.find('/', 8))));
    set_limits(saved.value("timeLimit", 0.0) / 1000, saved.value("memoryLimit", 0.0), declared);
  }
  for (const nlohmann::json& test : saved.at("tests")) {
    answered_sample sample{replaced(test.at("input").get<std::string>(), "\r\n", "\n"),
                           test.at("output").get<std::string>()};
    if (!sample.input.ends_with('\n')) sample.input += '\n';
    if (!significant_lines(sample.output).empty()) add_sample(std::move(sample), declared);
  }
} catch (const nlohmann::json::exception&) {
  throw failure(message{"cli.not-cph", {{"path", place.string()}}});
}

}  // namespace gyre::cli
