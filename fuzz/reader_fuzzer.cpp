// Any bytes must give an answer or an input error, the same however they arrive. Reading a byte
// at a time keeps off the vector path, so the two paths also check each other.
#include <algorithm>
#include <cstdlib>

#include "cli/html_text.hpp"
#include "import/statement.hpp"
#include "packs/rotation/registry.hpp"
#include "render/terminal.hpp"

namespace {

using namespace gyre;

void require(bool holds) {
  if (!holds) std::abort();
}

struct outcome {
  std::string text;
  bool solved = true;

  friend bool operator==(const outcome&, const outcome&) = default;
};

outcome solve(const problem& owner, std::string_view text, std::size_t chunk) {
  static const catalogue say{"ko"};
  input_reader reader{[source = source_of(text), chunk](char* buffer, std::size_t room) mutable {
    return source(buffer, std::min(room, chunk));
  }};
  outcome result;
  try {
    owner.solve(reader, [&](std::string_view part) { result.text += part; });
    return result;
  } catch (const input_error& error) {
    require(result.text.empty());
    const std::string shown = render::located_text("input", error.place(), say(error.reason()));
    require(shown.find('\x1b') == std::string::npos);
    return {shown.substr(0, shown.find('\n')), false};
  }
}

/// The forms of argument that no built-in problem has.
const std::vector<input::declaration>& function_inputs() {
  const auto declared = [](const std::string& arguments, const std::string& lines) {
    return parse_own_problem_file("version = 1\ntitle = 't'\nfunction = 'f'\narguments = [" +
                                  arguments + "]\ninput = \"N\\n" + lines +
                                  "\"\nlimits = ['0 <= N, k, A, x <= 99']")
        .input;
  };
  static const std::vector<input::declaration> shapes{
      declared("'TreeNode(A)', 'k', 'x'", "k x{.2}\\nA[N]"), declared("'A'", "(k x A[k])[N]"),
      declared("'text(A)'", "('a' x{2}:A{2} | 'b' k)[N]"), declared("", "('a' x | 'b' k A[k])[N]")};
  return shapes;
}

/// Whatever is made for a problem file that opens must be legal by it.
void try_as_problem_file(std::string_view text) {
  try {
    const input::declaration shape = parse_own_problem_file(text, false).input;
    random_source random{0};
    require(
        violations_in(shape, text_of(shape, generate(shape, {{0, 5}, {0, 5}}, random))).empty());
  } catch (const input_error& error) {
    require(error.place().line > 0);
  } catch (const input::limits_error& error) {
    require(!error.reason().id.empty());
  }
}

/// Any text gives a draft or a refusal. Reading one is slow, so only what has a heading is tried.
void try_as_statement(std::string_view text) {
  if (!text.starts_with('#')) return;
  try {
    require(importing::read_statement(cli::text_of_markdown(text), {}).file.starts_with("version"));
  } catch (const failure& error) {
    require(!error.reason().id.empty());
  }
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text{reinterpret_cast<const char*>(data), size};
  try_as_problem_file(text);
  try_as_statement(text);
  for (const char* const name : {"rings", "disks", "14891", "16935"}) {
    const problem& owner = *find_problem(name);
    const outcome whole = solve(owner, text, SIZE_MAX);
    require(whole == solve(owner, text, 1));
    if (owner.violations(text).empty())
      require(whole.solved && parse_text(owner, text)->text() == text);
    if (whole.solved) require(whole == solve(owner, parse_text(owner, text)->text(), SIZE_MAX));
  }
  for (const input::declaration& shape : function_inputs()) {
    if (!violations_in(shape, text).empty()) continue;
    const std::string plain = text_of(shape, input_reader{source_of(text)}.read(shape));
    require(violations_in(shape, plain).empty());
  }
  for (const char* const name : {"lc1914", "pg118670"}) {
    const problem& owner = *find_problem(name);
    const outcome whole = solve(owner, text, SIZE_MAX);
    require(whole == solve(owner, text, 1));
    require(whole.solved || !owner.violations(text).empty());
  }
  return 0;
}
