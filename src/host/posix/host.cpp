#include "host/host.hpp"

#include <poll.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <sstream>

#include "host/posix/descriptor.hpp"
#include "host/posix/launch.hpp"
#include "host/posix/protocol.hpp"
#include "host/posix/system.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): macOS declares it nowhere

namespace gyre::host {
namespace {

namespace fs = std::filesystem;

// A signal handler can reach nothing but globals. The pipe is never read, so once written it
// wakes every thread that waits.
std::atomic<int> caught_signal{0};
std::atomic<int> wake_read_end{-1};
std::atomic<int> wake_write_end{-1};

const char* called_as = "";

void on_interrupt(int signal) {
  const int saved_errno = errno;
  if (caught_signal.exchange(signal) == 0) {
    [[maybe_unused]] const ssize_t written = write(wake_write_end, "!", 1);
  }
  errno = saved_errno;
}

}  // namespace

void write_output(std::string_view bytes) {
  if (!write_all(STDOUT_FILENO, bytes)) throw os_error(os_error::action::write, "<stdout>", errno);
}

void write_errors(std::string_view bytes) noexcept { write_all(STDERR_FILENO, bytes); }

bool is_terminal(stream which) { return isatty(static_cast<int>(which)) != 0; }

std::size_t terminal_columns() {
  for (const int terminal : {STDOUT_FILENO, STDERR_FILENO}) {
    winsize size{};
    if (ioctl(terminal, TIOCGWINSZ, &size) == 0 && size.ws_col > 0) return size.ws_col;
  }
  return 0;
}

bool owns_terminal() { return false; }

std::string system_locale() { return {}; }

void open_in_browser(const fs::path& page) {
  const std::string opener = own_platform() == platform::macos ? "open" : "xdg-open";
  if (!find_program(opener)) throw os_error(os_error::action::start, opener, ENOENT);
  // An opener may become the browser, and last as long.
  const command words{"/bin/sh", "-c", R"("$0" "$1" </dev/null >/dev/null 2>&1 &)", opener,
                      fs::absolute(page)};
  pid_t shell = 0;
  if (const int error =
          posix_spawn(&shell, "/bin/sh", nullptr, nullptr, c_strings(words).data(), environ))
    throw os_error(os_error::action::start, opener, error);
  waitpid(shell, nullptr, 0);
}

std::vector<std::string> whole_environment() {
  std::vector<std::string> variables;
  for (char** entry = environ; *entry != nullptr; ++entry) variables.emplace_back(*entry);
  return variables;
}

std::optional<fs::path> find_program(const std::string& name) {
  const auto runnable = [](const fs::path& path) {
    std::error_code ignored;
    return fs::is_regular_file(path, ignored) && access(path.c_str(), X_OK) == 0;
  };
  if (name.find('/') != std::string::npos) {
    return runnable(name) ? std::optional{fs::absolute(name).lexically_normal()} : std::nullopt;
  }
  std::istringstream folders{environment("PATH").value_or("/usr/bin:/bin")};
  for (std::string folder; std::getline(folders, folder, ':');) {
    const fs::path candidate = fs::path{folder} / name;
    // A relative entry could pick a "compiler" from among the files under test, and ccache's
    // stand-ins hide which compiler they run.
    if (candidate.is_absolute() && runnable(candidate) &&
        fs::canonical(candidate).filename() != "ccache") {
      return candidate;
    }
  }
  return std::nullopt;
}

std::vector<std::string> shell_command(std::string script, const std::string& name) {
  for (std::size_t at = 0; !name.empty() && (at = script.find("{}", at)) != std::string::npos;) {
    // The name goes in as a parameter, so that it is never read as shell code.
    const bool quoted = at > 0 && script[at - 1] == '\'';
    const bool double_quoted = at > 0 && script[at - 1] == '"';
    script.replace(at, 2, quoted ? R"('"$1"')" : double_quoted ? "$1" : R"("$1")");
  }
  return {"/bin/sh", "-c", script, "sh", name};
}

std::optional<fs::path> home_folder() { return environment("HOME"); }

std::optional<fs::path> cache_folder() {
  if (const auto chosen = environment("XDG_CACHE_HOME")) return *chosen;
  if (const auto home = home_folder()) return *home / ".cache";
  return std::nullopt;
}

command supervisor_command(const fs::path& working_folder) {
  return {own_executable(called_as), std::string(supervisor_argument), working_folder};
}

void start(int count, char** words) {
  if (count == 3 && words[1] == supervisor_argument) supervise(words[2]);
  if (count > 0) called_as = words[0];
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

void catch_interrupts() {
  static const pipe_ends wake = make_pipe();
  wake_read_end = wake.read.get();
  wake_write_end = wake.write.get();
  struct sigaction action {};
  action.sa_handler = on_interrupt;
  for (const int signal : {SIGINT, SIGTERM, SIGQUIT}) sigaction(signal, &action, nullptr);
  if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) sigaction(SIGHUP, &action, nullptr);  // nohup holds
}

void throw_if_interrupted() {
  if (caught_signal != 0) throw interrupted{};
}

void die_of_interrupt() {
  std::signal(caught_signal, SIG_DFL);
  std::raise(caught_signal);
  std::_Exit(128 + caught_signal);
}

void wait_until_readable(int descriptor) {
  std::array<pollfd, 2> watched{{{descriptor, POLLIN, 0}, {wake_read_end, POLLIN, 0}}};
  do {
    throw_if_interrupted();
  } while (poll(watched.data(), watched.size(), -1) < 0 && errno == EINTR);
  throw_if_interrupted();
}

}  // namespace gyre::host
