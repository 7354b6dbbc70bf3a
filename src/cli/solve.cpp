#include "cli/named_problem.hpp"
#include "host/host.hpp"

namespace gyre::cli {

int run_solve(const input_arguments& arguments, console& user) {
  const problem_ptr named = problem_named(arguments.problem, user, arguments.keys);
  const problem& owner = *named;
  if (!owner.is_declared()) {
    if (!owner.has_reference()) throw failure(message{"own.no-reference", {{"path", owner.id()}}});
    host::write_output(user.read_instance(owner, arguments.file)->answer());
    return all_is_well;
  }
  user.read_input(arguments.file,
                  [&](input_reader& input) { owner.solve(input, host::write_output); });
  return all_is_well;
}

}  // namespace gyre::cli
