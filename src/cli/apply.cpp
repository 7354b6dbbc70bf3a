#include "cli/apply.hpp"

#include <map>

#include "base/text.hpp"
#include "host/files.hpp"
#include "host/os_error.hpp"
#include "run/source.hpp"

namespace gyre::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t largest_solution = std::size_t{1} << 20;

std::optional<std::string> patched_text(std::string_view text, std::string_view patch) {
  const std::vector<std::string_view> lines = lines_of(patch);
  std::string result;
  std::size_t next_line = 1;
  for (std::size_t i = 2; i < lines.size(); ++i) {
    const char sign = lines[i].front();
    std::string line{lines[i].substr(1)};
    for (; sign == '@' && next_line < std::stoul(line.substr(3)); ++next_line) {
      const std::size_t length = text.find('\n') + 1;
      result += text.substr(0, length);
      text.remove_prefix(length);
    }
    if (sign == '@' || sign == '\\') continue;
    if (i + 1 == lines.size() || !lines[i + 1].starts_with('\\')) line += '\n';
    if (sign != '-') result += line;
    if (sign == '+') continue;
    if (!text.starts_with(line)) return std::nullopt;
    text.remove_prefix(line.size());
    ++next_line;
  }
  return result += text;
}

/// `changed` in the encoding of `saved`, whose text is `text`. A fix adds only ASCII and copies of
/// the file's own characters, so the file itself shows how each is spelled.
std::string encoded_like(std::string_view changed, std::string_view saved, std::string_view text) {
  const std::string_view encoding = languages::encoding_of(saved);
  const bool is_wide = encoding == "UTF-16";
  std::string bytes{saved.substr(0, is_wide ? 2 : 0)};
  saved.remove_prefix(bytes.size());
  std::map<std::string_view, std::string_view> spellings;
  for (std::string_view one; !(one = first_characters(text, 1)).empty();) {
    const bool is_double = is_wide ? one.size() == 4 : encoding == "CP949" && one.size() > 1;
    spellings[one] = saved.substr(0, std::size_t{is_wide ? 2U : 1U} * (is_double ? 2U : 1U));
    saved.remove_prefix(spellings[one].size());
    text.remove_prefix(one.size());
  }
  for (std::string_view one; !(one = first_characters(changed, 1)).empty();) {
    std::string ascii{one};
    if (is_wide) ascii.insert(bytes.starts_with("\xFE") ? 0 : 1, 1, '\0');
    bytes += one.size() == 1 ? std::string_view{ascii} : spellings[one];
    changed.remove_prefix(one.size());
  }
  return bytes;
}

}  // namespace

std::optional<std::string> patched_file(const std::string& saved, std::string_view patch) {
  if (languages::encoding_of(saved) == std::string_view{"UTF-8"}) return patched_text(saved, patch);
  const std::string text = languages::decode_source(saved);
  const std::optional<std::string> changed = patched_text(text, patch);
  if (!changed || encoded_like(text, saved, text) != saved) return std::nullopt;
  std::string bytes = encoded_like(*changed, saved, text);
  if (languages::decode_source(bytes) != *changed) return std::nullopt;
  return bytes;
}

std::string claim_solution(const check_arguments& arguments, const check_targets& targets) {
  if (targets.is_group() || !fs::is_regular_file(targets.solutions[0].path))
    throw failure(message{"apply.one-file"});
  if (arguments.watch || (!arguments.hint.empty() && arguments.hint != "fix"))
    throw failure(message{"apply.not-with",
                          {{"option", arguments.watch ? "--watch" : "--hint " + arguments.hint}}});
  const std::string& path = targets.solutions[0].path;
  if ((fs::status(path).permissions() & fs::perms::owner_write) == fs::perms::none)
    throw failure(message{"apply.read-only", {{"path", path}}});
  return host::read_file(path, largest_solution);
}

message apply_fix(const report& checked, const std::string& saved) {
  const std::string& path = checked.path;
  if (!checked.lines.fix) return message{"apply.no-fix", {{"path", path}}};
  if (host::read_file(path, largest_solution) != saved)
    throw failure(message{"apply.changed", {{"path", path}}});
  const std::optional<std::string> fixed = patched_file(saved, checked.lines.fix->patch);
  if (!fixed) throw failure(message{"apply.misfit", {{"path", path}}});
  std::string copy = path + ".orig";
  for (int number = 2; fs::exists(fs::symlink_status(copy)); ++number)
    copy = path + ".orig" + std::to_string(number);
  if (std::error_code error; !fs::copy_file(path, copy, error))
    throw host::os_error(host::os_error::action::write, copy, error.value());
  host::replace_file(path, *fixed);
  return message{checked.verdict == verdict::differs ? "apply.done.differs" : "apply.done",
                 {{"path", path}, {"copy", copy}}};
}

}  // namespace gyre::cli
