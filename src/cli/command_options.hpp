// The options of each command. Their descriptions and groups are message ids, so that no catalogue
// is parsed unless help is wanted. Their footers are examples.
#pragma once

#include <string>

#include "cli/commands.hpp"

namespace CLI {
class App;
}

namespace gyre::cli {

void add_solve(CLI::App& command, input_arguments& given);
void add_validate(CLI::App& command, input_arguments& given);
void add_check(CLI::App& command, check_arguments& given);
void add_explain(CLI::App& command, explain_arguments& given);
void add_gen(CLI::App& command, gen_arguments& given);
void add_export(CLI::App& command, export_arguments& given);
void add_problems(CLI::App& command, bool& as_json);
void add_new(CLI::App& command, new_arguments& given);

}  // namespace gyre::cli
