#include "engine/helper.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "check/grading.hpp"
#include "engine/own_source.hpp"
#include "engine/stream_files.hpp"
#include "host/os_message.hpp"
#include "run/analyser.hpp"
#include "run/cannot_check.hpp"
#include "run/toolchain.hpp"

namespace gyre::engine {

using namespace languages;

message on_input(std::string_view text) {
  return message{"own.on-input", {{"input", check::in_brief(text)}}};
}

std::string gist_of(std::string_view errors) {
  const std::vector<std::string_view> said = lines_of(errors);
  const auto telling = std::find_if(said.begin(), said.end(), [](std::string_view line) {
    return mentions(line, {"Error", "Exception"}) && !line.starts_with(' ');
  });
  return check::in_brief(telling != said.end() ? *telling : errors);
}

void helper::fail(const message& reason, const std::string& id) const {
  const std::string note_id = "broken-" + role_;
  throw cannot_check(
      note_id, message{id.empty() ? "own." + note_id : id, {{"path", path_}, {"reason", reason}}});
}

message helper::account_of(const outcome& run, const message& when) {
  require_judges_libraries(run.errors);
  message cause = check::cause_of(run, source().limits).value_or(message{"own.no-output"});
  // What judges make of an exit status does not hold for a program that none of them runs.
  if (cause.id == "cause.exit-status" && role_ != "reference") cause.id = "own.exit-status";
  return message{"own.run-failed",
                 {{"when", when}, {"cause", cause}, {"errors", gist_of(run.errors)}}};
}

const solution& helper::source() {
  std::call_once(started_, [&] { ready_ = std::async(std::launch::deferred, [&] { build(); }); });
  ready_.get();
  return *source_;
}

program_source helper::portable_source() {
  const prepared_source& copy = source().source;
  program_source whole{
      std::string(source().written_in.id), copy.main_class, {{copy.file_name, copy.text}}};
  for (const source_file& file : copy.companions) whole.files.emplace_back(file.name, file.text);
  return whole;
}

std::string helper::identity() {
  const solution& read = source();
  std::string all = fmt::format(
      "{}\n{}\n{} {}", find_toolchain(read.written_in, read.settings.toolchain).identity,
      read.settings.flags.value_or(""), read.limits.seconds, read.limits.memory_bytes);
  for (const auto& [name, text] : portable_source().files)
    all += fmt::format("\n{} {}\n{}", name, text.size(), text);
  return all;
}

std::unique_ptr<helper::slot> helper::take_slot(std::size_t files) {
  const check::run_limits limits = source().limits;
  const std::lock_guard lock{guard_};
  if (!idle_.empty()) {
    std::unique_ptr<slot> taken = std::move(idle_.back());
    idle_.pop_back();
    return taken;
  }
  auto made = std::make_unique<slot>();
  program told = built_;
  if (files > 0) {
    told.visible.push_back(made->folder.emplace().path());
    told.environment.emplace_back("GYRE_ARGUMENTS=");
  }
  for (std::size_t i = 0; i < files; ++i) {
    made->paths.push_back((made->folder->path() / std::to_string(i + 1)).string());
    told.command.push_back(made->paths.back());
    told.environment.back() += made->paths.back() + '\n';
  }
  if (is_icpc()) {
    const std::vector<std::string>& last = owner_.file().folder.icpc_arguments.at(path_);
    told.command.insert(told.command.end(), last.begin(), last.end());
    told.links.emplace_back("judgemessage.txt", host::path_of(host::stream::errors));
  }
  made->runner.emplace(std::move(told), limits, runner_options{});
  return made;
}

void helper::release() {
  const std::lock_guard lock{guard_};
  idle_.clear();
}

outcome helper::run(const std::string& input, bool may_be_warm,
                    std::span<const std::string_view> files) {
  std::unique_ptr<slot> taken = take_slot(files.size());
  for (std::size_t i = 0; i < files.size(); ++i) host::write_file(taken->paths[i], files[i]);
  std::optional<outcome> ran;
  if (may_be_warm) ran = taken->runner->run_each(check::phase::insisting, {&input, 1}, 1).front();
  // A checker and a validator speak by their exit status.
  const bool must_succeed = role_ == "reference" || role_ == "generator";
  const bool has_ended = ran && ran->ending == ending::exited;
  // Limits that were only guessed may fail a reference on thousands of inputs.
  constexpr int convincing = 16;
  if (!has_ended || (must_succeed && !ran->succeeded() && failures_confirmed_ < convincing)) {
    ran = taken->runner->run_fresh(input, 1e9);
    if (has_ended) failures_confirmed_ = ran->succeeded() ? 0 : failures_confirmed_ + 1;
  }
  const std::lock_guard lock{guard_};
  idle_.push_back(std::move(taken));
  return *ran;
}

void helper::build() try {
  const bool is_reference = role_ == "reference";
  options_.build = settings_();
  solution& read = source_.emplace(read_solution(owner_, path_, options_, !is_reference));
  read.is_reference = true;
  read.limits = limits_under(judge::none, owner_, read.written_in);
  if (is_reference) {
    require_whole_program(read);
  } else {
    constexpr check::run_limits ample{10, std::size_t{2} << 30};
    read.limits = {std::max(read.limits.seconds, ample.seconds),
                   std::max(read.limits.memory_bytes, ample.memory_bytes)};
    read.source.companions = files_named_by(read);
    // A native program starts at once anyway, and a module would keep its state between runs.
    read.settings.warm &= !is_icpc() && read.source.companions.empty() &&
                          read.written_in.id != "c" && read.written_in.id != "cpp";
    // Only Python's warm runner can give each case an argument of its own.
    if (role_ == "generator") read.settings.warm &= read.written_in.id == "python";
  }
  // To optimize testlib takes longer than a check's runs of it. A checker may have much to compute.
  const bool is_light =
      !is_reference && role_ != "checker" && mentions(read.text, {"\"testlib.h\""});
  built_ = build_for_any_judge(read, is_light && read.written_in.id == "cpp" ? " -O0" : "");
  if (is_reference) provide_stream_files(read, built_);
  built_.takes_input_as_argument = role_ == "generator";
  if (built_.takes_input_as_argument) built_.environment.emplace_back("GYRE_INPUT_IS_ARGUMENT=1");
  built_.links.insert(built_.links.end(), read.links.begin(), read.links.end());
} catch (const compile_failure& error) {
  fail(message{"own.no-build", {{"errors", check::in_brief(error.output())}}});
} catch (const cannot_check& error) {
  if (error.note_id() == "missing-library" || error.note_id() == "only-a-function" ||
      error.note_id() == "broken-generator" || error.note_id() == "broken-validator")
    throw;
  fail(error.reason());
} catch (const failure& error) {
  fail(error.reason());
} catch (const std::system_error& error) {
  fail(host::describe(error));
}

}  // namespace gyre::engine
