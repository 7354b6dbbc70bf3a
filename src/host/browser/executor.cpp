// An executor is a folder whose commands the page runs, each in a worker that it can end.
// web/app/commands.js says which commands there are.
#include "host/executor.hpp"

#include <nlohmann/json.hpp>

#include "base/replaced.hpp"
#include "base/text.hpp"
#include "host/browser/page.hpp"
#include "host/host.hpp"
#include "host/shortage.hpp"

namespace gyre {

NLOHMANN_JSON_SERIALIZE_ENUM(ending, {{ending::exited, "exited"},
                                      {ending::signalled, "signalled"},
                                      {ending::cpu_time, "time"},
                                      {ending::memory, "memory"},
                                      {ending::output, "output"}})

namespace host {

std::optional<message>& least_too_deep() {
  static std::optional<message> reason;
  return reason;
}

class executor::connection : public executor_options {};

executor::executor(const executor_options& options)
    : connection_(std::make_unique<connection>(connection{options})) {}

executor::~executor() { tell_page("close", connection_->working_folder.native()); }

outcome executor::run(const command& program, std::string_view input, const limits& allowed) {
  outcome result;
  // Only a question about a tool is asked outside the sandbox. All that it tells is where it is.
  if (!connection_->sandboxed) {
    result.output = program.front();
    return result;
  }
  using nlohmann::json;
  const json job{{"scratch", connection_->scratch.native()},
                 {"folder", connection_->working_folder.native()},
                 {"command", program},
                 {"input", input},
                 {"seconds", std::min(allowed.cpu_seconds, allowed.wall_seconds)},
                 {"memory", allowed.memory_bytes},
                 {"room", allowed.output_bytes}};
  const json ran =
      json::parse(wait_for_page("run", job.dump(-1, ' ', false, json::error_handler_t::replace)));
  if (ran.contains("limit")) {
    const std::string start = replaced(std::string(input.substr(0, 400)), "\n", " / ");
    const message reason{"browser.limit." + ran["limit"].get<std::string>(),
                         {{"input", cropped(printable(start), 100)}}};
    if (ran["limit"] != "stack") throw shortage(reason);
    static std::size_t shortest = 0;
    if (!least_too_deep() || input.size() < shortest) {
      least_too_deep() = reason;
      shortest = input.size();
    }
    throw too_deep(reason);
  }
  result.ending = ran["ending"].get<ending>();
  if (result.ending == ending::cpu_time && allowed.wall_seconds < allowed.cpu_seconds)
    result.ending = ending::wall_time;
  result.code = ran["code"].get<int>();
  result.cpu_seconds = result.wall_seconds = ran["seconds"].get<double>();
  result.output = ran["output"].get<std::string>();
  result.errors = ran["errors"].get<std::string>();
  return result;
}

/// Every run here starts from fresh globals in a runtime that is already warm, so none is served.
outcome executor::serve(const command& /*server*/, std::string_view /*input*/,
                        const limits& /*allowed*/) {
  throw os_error(os_error::action::start, connection_->working_folder, ENOSYS);
}

/// The signals that a trap of WebAssembly stands for, by Linux's numbers.
std::string signal_name(int signal) {
  return signal == 8 ? "SIGFPE" : signal == 11 ? "SIGSEGV" : "SIGABRT";
}

std::optional<fs::path> find_program(const std::string& name) {
  if (name.starts_with("/tools/")) return name;
  if (name != "python3" && name != "node" && name != "gcc" && name != "g++") return std::nullopt;
  fs::create_directory("/tools");
  if (!fs::exists("/tools/" + name)) write_file("/tools/" + name, "");
  return "/tools/" + name;
}

void make_link(const fs::path& /*scratch*/, const fs::path& target, const fs::path& link) {
  std::error_code ignored;
  fs::create_symlink(target, link, ignored);
}

void make_room(const limits& /*needed*/) {}
std::vector<std::string> whole_environment() { return {}; }
platform own_platform() { return platform::gnu_linux; }
std::size_t terminal_columns() { return 0; }
command shell_command(std::string script, const std::string& /*name*/) {
  return {std::move(script)};
}

}  // namespace host
}  // namespace gyre
