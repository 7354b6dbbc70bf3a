
#include "languages/node/node.hpp"

namespace gyre::languages::node {

bool node_analyser::recognises(std::string_view text) const {
  return mentions(text, {"require(", "console.log", "process.stdout"});
}

void node_analyser::adapt(prepared_source& source, const std::filesystem::path& original) const {
  if (original.extension() == ".mjs") source.file_name = "main.mjs";
}

symptom node_analyser::symptom_of(std::string_view errors) const {
  if (mentions(errors, {"heap out of memory"})) return symptom::out_of_memory;
  if (mentions(errors, {"by zero", "Reduce of empty array"})) return symptom::divided_by_zero;
  if (mentions(errors, {"Maximum call stack size"})) return symptom::overflowed_stack;
  return symptom::none;
}

}  // namespace gyre::languages::node
