#include <fmt/format.h>

#include "cli/commands.hpp"
#include "host/host.hpp"
#include "problems/registry.hpp"
#include "render/json.hpp"

namespace gyre::cli {

int run_problems(bool as_json, console& user) {
  render::document blocks;
  for (const problem* known : all_problems()) {
    const problem_info info = known->info();
    if (as_json) {
      host::write_output(render::problem_json(info, user.say));
      continue;
    }
    const std::string alias = info.alias.empty() ? "" : fmt::format(" ({})", info.alias);
    blocks.emplace_back(render::heading{
        fmt::format("{}{}: {} ({})", info.id, alias, user.say(info.title), info.known_as)});
    blocks.emplace_back(render::paragraph{fmt::format(
        "{}; {:g} s, {} MB", user.say(info.constraints), info.seconds, info.megabytes)});
  }
  user.print(blocks);
  return all_is_well;
}

}  // namespace gyre::cli
