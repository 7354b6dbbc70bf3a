#include "engine/read_problem.hpp"

#include "engine/own_programs.hpp"
#include "engine/own_source.hpp"

namespace gyre::engine {
namespace {

problem_reading reading_of(const reading_request& request, bool is_cautious) {
  const std::string& program =
      request.references.empty() ? request.solution : request.references.front();
  importing::statement_evidence known = request.known;
  known.is_cautious = is_cautious;
  if (const std::optional<shown_function> shown = function_in_file(program, {}))
    known.function = shown->declared;
  problem_reading read{importing::read_statement(request.statement, known)};
  if (read.draft.why_unreadable) return read;
  try {
    read.declared = parse_own_problem_file(
        read.draft.file, true,
        [&](auto&, const function_keys& keys) { return function_in_file(program, keys); });
  } catch (const failure& error) {
    read.draft.why_unreadable = error.reason();
    return read;
  }
  problem_file& declared = *read.declared;
  declared.is_inferred = true;
  declared.references = request.references;
  // The file leaves out long samples, and does not tell where any came from.
  declared.samples.clear();
  declared.answered.clear();
  for (const answered_sample& one : read.draft.samples) {
    if (flaw_of_sample(declared, one.input)) continue;
    declared.samples.push_back(one.input);
    if (!one.output.empty()) declared.answered.push_back(one);
  }
  return read;
}

/// Whether the reference answers some small inputs, and one that is too long for a short array.
bool suits_reference(const problem_file& declared, const settings_source& settings) try {
  const std::shared_ptr<const problem> owner = own_problem(declared.title, declared, settings);
  random_source random{1};
  for (const std::int64_t size : {0, 1, 1, 2, 2, 3, 5, 300}) {
    const instance_ptr input = owner->generated({{size, size}, {0, size}}, random);
    if (input->expected().basis == basis::unanswered) return false;
  }
  return true;
} catch (const failure&) {
  return false;  // The check meets it again, and tells it.
}

}  // namespace

problem_reading read_problem(const reading_request& request) {
  problem_reading wide = reading_of(request, false);
  if (!wide.declared || request.references.empty() || !request.settings || !wide.draft.has_choice)
    return wide;
  problem_reading narrow = reading_of(request, true);
  const bool is_better = narrow.declared && narrow.draft.file != wide.draft.file &&
                         !suits_reference(*wide.declared, request.settings) &&
                         suits_reference(*narrow.declared, request.settings);
  return std::move(is_better ? narrow : wide);
}

}  // namespace gyre::engine
