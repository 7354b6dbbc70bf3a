#include "cli/commands.hpp"
#include "host/cage.hpp"
#include "languages/builder.hpp"
#include "languages/obstacle.hpp"
#include "text/text.hpp"

namespace gyre::cli {
namespace {

render::table::row row_for(const languages::language& known, const console& user) {
  const std::string id{known.id};
  try {
    const std::string tool = languages::find_toolchain(known, "").tool.string();
    std::vector<std::string> lines = languages::ask({tool, known.builder.version_flag()}, known);
    // A JVM may complain of its options first.
    std::erase_if(lines, [](auto& line) { return line.find("warning") != std::string::npos; });
    const std::string version = lines.empty() ? id : lines.front();
    return {{id, user.say("doctor.found"), printable(version + ", " + tool)}, render::tone::good};
  } catch (const languages::obstacle& error) {
    return {{id, user.say("doctor.missing"), user.say(error.reason())}, render::tone::warning};
  }
}

}  // namespace

int run_doctor(console& user) {
  render::table found{
      {user.say("doctor.part"), user.say("doctor.state"), user.say("doctor.detail")}, {}};
  for (const languages::language& known : languages::all_languages())
    found.rows.push_back(row_for(known, user));
  const std::optional<message> obstacle = host::sandbox_obstacle();
  found.rows.push_back(
      {{user.say("doctor.sandbox"), user.say(obstacle ? "doctor.missing" : "doctor.found"),
        user.say(obstacle.value_or(message{"doctor.sandbox-works"}))},
       obstacle ? render::tone::warning : render::tone::good});
  user.print({found, render::paragraph{user.say("doctor.hint"), render::tone::muted}});
  return all_is_well;
}

}  // namespace gyre::cli
