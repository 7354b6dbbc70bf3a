
#include "languages/python/python.hpp"

namespace gyre::languages::python {

bool python_analyser::recognises(std::string_view text) const {
  return mentions(text, {"input(", "sys.stdin", "open(0", "from sys import"}) &&
         !mentions(text, {"require(", "console.log", "process.stdout"});
}

/// The copy is in UTF-8, whatever encoding its first two lines declare.
void python_analyser::adapt(prepared_source& source,
                            const std::filesystem::path& /*original*/) const {
  std::string& text = source.text;
  const std::size_t declared = std::min(text.find("coding:"), text.find("coding="));
  if (declared < text.find('\n', text.find('\n') + 1) &&
      text[text.rfind('\n', declared) + 1] == '#')
    text[declared] = ' ';
}

symptom python_analyser::symptom_of(std::string_view errors) const {
  if (mentions(errors, {"MemoryError"})) return symptom::out_of_memory;
  if (mentions(errors, {"ZeroDivisionError", "by zero", "mean requires at least one"}))
    return symptom::divided_by_zero;
  if (mentions(errors, {"RecursionError"})) return symptom::overflowed_stack;
  return symptom::none;
}

}  // namespace gyre::languages::python
