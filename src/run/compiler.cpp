#include "run/compiler.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

#include "base/replaced.hpp"
#include "host/os_error.hpp"
#include "host/quiet_machine.hpp"
#include "run/program.hpp"

namespace gyre::languages {
namespace {

fs::path made_folder(const fs::path& path) {
  fs::create_directory(path);
  return path;
}

void write_sources(const compilation& job, const fs::path& folder) {
  for (const source_file& file : job.files) {
    fs::create_directories((folder / file.name).parent_path());
    host::write_file(folder / file.name, file.text);
  }
}

host::limits limits_of(const compilation& job) {
  constexpr std::size_t megabyte = std::size_t{1} << 20;
  return {2 * job.seconds, job.seconds, 2048 * megabyte, 256 * megabyte};
}

void finish(const compilation& job, const outcome& result, const fs::path& folder) {
  if (!result.succeeded()) {
    const bool gave_up = result.ending != ending::exited && result.ending != ending::signalled;
    throw compile_failure(
        gave_up ? message{"note.compiler-stopped", {{"seconds", std::lround(job.seconds)}}}
                : message{"verdict.compile-error"},
        replaced(result.errors + result.output, (folder / "").string(), ""));
  }
  // A compiler may have left a link by that name.
  fs::remove_all(folder / warnings_file);
  host::write_file(folder / warnings_file, result.errors);
  job.keep(folder);
}

}  // namespace

void run_compiler(const compilation& job) {
  const host::temporary_folder scratch;
  const fs::path folder = made_folder(scratch.path() / "build");
  write_sources(job, folder);
  const outcome result = [&] {
    const auto turn = host::quiet_machine::share();
    return host::executor{executor_for(job.target, scratch.path(), folder)}.run(job.command, "",
                                                                                limits_of(job));
  }();
  if (result.ending == ending::not_started)
    throw host::os_error(host::os_error::action::start, job.command.front(), result.code);
  finish(job, result, folder);
}

struct resident_compilers::resident {
  explicit resident(const program& target)
      : executor(executor_for(target, scratch.path(), folder)) {
    host::copy_regular_files(target.files->path(), scratch.path());
  }

  host::temporary_folder scratch;
  fs::path folder = made_folder(scratch.path() / "build");
  host::executor executor;
};

std::shared_ptr<resident_compilers> resident_compilers::shared() {
  static std::mutex guard;
  static std::weak_ptr<resident_compilers> last;
  const std::lock_guard lock{guard};
  std::shared_ptr<resident_compilers> held = last.lock();
  if (!held) last = held = std::make_shared<resident_compilers>();
  return held;
}

bool resident_compilers::run(const host::command& server, const compilation& job) {
  const std::string key = fmt::format("{} {}", job.target.sandboxed, fmt::join(server, "\n"));
  std::unique_lock lock{guard_};
  const auto idle = idle_.extract(key);
  lock.unlock();
  const std::shared_ptr<resident> taken =
      idle ? idle.mapped() : std::make_shared<resident>(job.target);
  // The folder itself has to stay, as the server works in it.
  const std::vector<fs::path> old{fs::directory_iterator{taken->folder}, {}};
  for (const fs::path& one : old) fs::remove_all(one);
  write_sources(job, taken->folder);
  const std::string arguments =
      fmt::format("{}", fmt::join(job.command.begin() + 1, job.command.end(), "\n"));
  const outcome result = [&] {
    const auto turn = host::quiet_machine::share();
    return taken->executor.serve(server, arguments, limits_of(job));
  }();
  // Any status past 1 tells of the compiler, and not of the source.
  if (result.ending != ending::wall_time && (result.ending != ending::exited || result.code > 1))
    return false;
  const auto give_back = [&] {
    lock.lock();
    idle_.emplace(key, taken);
  };
  try {
    finish(job, result, taken->folder);
  } catch (const compile_failure&) {
    give_back();
    throw;
  }
  give_back();
  return true;
}

}  // namespace gyre::languages
