#include "engine/find_lines.hpp"

#include "base/text.hpp"
#include "engine/own_programs.hpp"
#include "engine/process_maker.hpp"
#include "host/host.hpp"
#include "languages/registry.hpp"
#include "repair/repair.hpp"
#include "run/function/function.hpp"

namespace gyre::engine {

using namespace languages;

namespace {

/// A patch must match the file's own bytes, byte order mark included, if they are UTF-8.
std::string as_saved(const solution& checked, const std::string& bytes) {
  const std::string marked = "\xEF\xBB\xBF" + checked.text;
  return bytes == function::restored(marked) ? marked : checked.text;
}

/// A patch travels as UTF-8, so `patch` cannot apply it to a file in any other encoding.
void note_encoding(const std::string& bytes, report& result) {
  const std::string_view encoding = encoding_of(bytes);
  if (!result.lines.fix || encoding == "UTF-8") return;
  result.notes.push_back(make_note("patch-encoding", {{"encoding", encoding}}));
}

/// The program may be right, so no line of it is called wrong.
void tell_as_agreement(line_findings& found) {
  const bool is_mended =
      found.fix || (!found.locations.empty() && found.locations[0].kind == "fix");
  std::erase_if(found.locations, [&](const location& one) {
    return syntax::is_among(one.kind,
                            "output helps forced too-small left-over modulus floating-point") ||
           (one.kind == "prints" && !is_mended);
  });
  for (location& one : found.locations) {
    if (one.is_tested()) one = {one.line, "agrees", message{"lines.agrees"}};
  }
}

}  // namespace

void find_lines(const solution& checked, const check::failed_case& failed,
                const check_options& options, report& result) {
  // A program whose output varies cannot be compared with itself.
  const bool is_futile = std::any_of(result.notes.begin(), result.notes.end(), [](const note& one) {
    return one.id == "unsteady-output" || one.id == "other-problem" ||
           one.id == "checker-crashed" || one.id == "input-outside-limits";
  });
  if (options.hint == hint::cause || checked.text.empty() || is_futile) return;
  options.on_cause(result);
  // Without answers to many inputs, no edit can be tested. The line of a crash needs none.
  const bool can_test = checked.owner.has_reference() && checked.owner.makes_inputs();
  const std::optional<syntax::profile> language =
      can_test ? syntax::profile::of(checked.written_in.id) : std::nullopt;
  const auto maker =
      process_maker_for(checked, options, language ? (*language)["quick-flags"] : "");

  try {
    const solution* const right = can_test ? reference_of(checked.owner) : nullptr;
    const auto its_language =
        right != nullptr ? syntax::profile::of(right->written_in.id) : std::nullopt;
    const auto reference =
        its_language ? std::make_unique<syntax::code>(*its_language, right->text) : nullptr;
    const auto reference_maker =
        its_language ? process_maker_for(*right, options, (*its_language)["quick-flags"]) : nullptr;
    // UTF-16 takes twice the room.
    const std::string bytes = host::read_file(checked.path, 2 * checked.text.size() + 6);
    repair::find_repair(
        {options.hint, as_saved(checked, bytes), checked.source.file_name,
         language ? &*language : nullptr, checked.settings.sandboxed, checked.plan.inputs,
         reference.get(), reference_maker.get(), options.has_deadlines},
        *maker, failed, result);

    note_encoding(bytes, result);
  } catch (const host::interrupted&) {
    result.lines.remark = message{"lines.interrupted"};
  } catch (const failure& error) {
    result.lines.remark = error.reason();  // as when a reference fails on a new input
  } catch (const std::system_error&) {
    result.lines.remark = message{"lines.unwatchable"};  // The verdict stands.
  }
  if (!can_test) result.lines.remark = message{"own.no-fix"};
  // Another right answer may be longer than the reference's.
  if (!checked.owner.file().checker.empty())
    std::erase_if(result.lines.locations, [](const location& one) { return one.kind == "output"; });
  if (checked.sent) function::restore(result.lines);
  if (result.verdict == verdict::differs) tell_as_agreement(result.lines);
}

}  // namespace gyre::engine
