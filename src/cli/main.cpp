#include <new>
#include <system_error>

#include "cli/commands.hpp"
#include "judge/os_message.hpp"
#include "process/cage.hpp"
#include "process/host.hpp"

int main(int count, char** words) {
  using namespace gyre;
  if (count == 2 && words[1] == process::supervisor_argument) process::supervise();

  process::report_failed_writes();
  cli::console user;
  try {
    return cli::run_command_line(count, words, user);
  } catch (const process::interrupted&) {
    process::die_of_interrupt();
  } catch (const cli::already_reported&) {
    return cli::could_not_do;
  } catch (const failure& error) {
    user.error(error.reason());
  } catch (const std::system_error& error) {
    user.error(judge::describe(error));
  } catch (const std::bad_alloc&) {
    user.error(message{"cli.out-of-memory"});
  } catch (const std::exception& error) {
    user.error(message{"cli.internal", {{"text", error.what()}}});
  }
  return cli::could_not_do;
}
