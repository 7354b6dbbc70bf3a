// The few functions of utf8proc that gyre calls. A browser has Unicode's tables already.
#include <utf8proc.h>

#include <algorithm>
#include <clocale>
#include <cstdlib>
#include <cstring>
#include <cwchar>
#include <map>

#include "host/browser/page.hpp"

namespace {

[[maybe_unused]] const char* const locale = std::setlocale(LC_CTYPE, "C.UTF-8");

}  // namespace

utf8proc_bool utf8proc_codepoint_valid(utf8proc_int32_t codepoint) {
  return codepoint >= 0 && codepoint < 0x110000 && (codepoint < 0xD800 || codepoint > 0xDFFF);
}

utf8proc_ssize_t utf8proc_encode_char(utf8proc_int32_t codepoint, utf8proc_uint8_t* dst) {
  std::mbstate_t state{};
  const std::size_t bytes = std::wcrtomb(reinterpret_cast<char*>(dst), codepoint, &state);
  return std::max<utf8proc_ssize_t>(static_cast<utf8proc_ssize_t>(bytes), 0);
}

utf8proc_ssize_t utf8proc_iterate(const utf8proc_uint8_t* str, utf8proc_ssize_t strlen,
                                  utf8proc_int32_t* codepoint_ref) {
  std::mbstate_t state{};
  wchar_t code = 0;
  const auto bytes = static_cast<utf8proc_ssize_t>(std::mbrtowc(
      &code, reinterpret_cast<const char*>(str), static_cast<std::size_t>(strlen), &state));
  *codepoint_ref = bytes < 0 ? -1 : code;
  return bytes == 0 ? 1 : bytes;
}

/// It only tells the characters that cannot be seen from the others.
utf8proc_category_t utf8proc_category(utf8proc_int32_t codepoint) {
  if (codepoint >= ' ' && codepoint <= '~') return UTF8PROC_CATEGORY_LO;
  static std::map<utf8proc_int32_t, bool> unseen;
  const auto [entry, is_new] = unseen.try_emplace(codepoint);
  if (is_new) entry->second = gyre::host::tell_page("unseen", std::to_string(codepoint)) != "no";
  return entry->second ? UTF8PROC_CATEGORY_CC : UTF8PROC_CATEGORY_LO;
}

int utf8proc_charwidth(utf8proc_int32_t codepoint) { return std::max(wcwidth(codepoint), 0); }

utf8proc_ssize_t utf8proc_map(const utf8proc_uint8_t* str, utf8proc_ssize_t strlen,
                              utf8proc_uint8_t** dstptr, utf8proc_option_t options) {
  const std::optional<std::string> mapped =
      gyre::host::tell_page((options & UTF8PROC_CASEFOLD) != 0 ? "fold" : "compose",
                            {reinterpret_cast<const char*>(str), static_cast<std::size_t>(strlen)});
  if (!mapped) return UTF8PROC_ERROR_INVALIDUTF8;
  *dstptr = static_cast<utf8proc_uint8_t*>(std::malloc(mapped->size() + 1));
  std::memcpy(*dstptr, mapped->c_str(), mapped->size() + 1);
  return std::ssize(*mapped);
}
