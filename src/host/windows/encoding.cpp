#include "host/encoding.hpp"

#include <algorithm>
#include <bit>
#include <cwchar>
#include <map>
#include <utility>

#include "host/windows/handle.hpp"

namespace gyre::host {
namespace {

std::wstring decoded(std::string_view text, UINT code_page, DWORD flags) {
  std::wstring units(text.size(), L'\0');
  const int size = static_cast<int>(text.size());
  units.resize(static_cast<std::size_t>(
      MultiByteToWideChar(code_page, flags, text.data(), size, units.data(), size)));
  return units;
}

std::wstring from_utf16(std::string_view text) {
  const std::size_t high = text.starts_with("\xFE\xFF") ? 0 : 1;
  const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(text[at]); };
  std::wstring units;
  for (std::size_t at = 2; at + 1 < text.size(); at += 2)
    units += static_cast<wchar_t>(byte(at + high) << 8 | byte(at + 1 - high));
  return units;
}

}  // namespace

std::wstring wide(std::string_view text) { return decoded(text, CP_UTF8, 0); }

std::optional<std::string> to_utf8(std::string_view text, const char* encoding) {
  static const std::map<std::string_view, UINT> code_pages{
      {"UTF-8", CP_UTF8}, {"CP949", 949}, {"ISO-8859-1", 28591}};
  const bool is_utf16 = !code_pages.contains(encoding);
  const std::wstring units =
      is_utf16 ? from_utf16(text) : decoded(text, code_pages.at(encoding), MB_ERR_INVALID_CHARS);
  std::string bytes(3 * units.size(), '\0');
  bytes.resize(static_cast<std::size_t>(WideCharToMultiByte(
      CP_UTF8, WC_ERR_INVALID_CHARS, units.data(), static_cast<int>(units.size()), bytes.data(),
      static_cast<int>(bytes.size()), nullptr, nullptr)));
  if (bytes.empty() && text.size() > (is_utf16 ? 2U : 0U)) return std::nullopt;
  return bytes;
}

}  // namespace gyre::host

/// The linker puts this in place of mbrtowc, by which libstdc++ makes a path of a string: MinGW's C
/// library has no locale for UTF-8. A surrogate pair takes two calls, the second on its last byte.
// NOLINTNEXTLINE(clang-diagnostic-reserved-identifier, readability-identifier-naming)
extern "C" std::size_t __wrap_mbrtowc(wchar_t* unit, const char* text, std::size_t count,
                                      std::mbstate_t* pending) {
  if (*pending != 0) {
    *unit = static_cast<wchar_t>(std::exchange(*pending, 0));
    return 1;
  }
  const auto ones = static_cast<std::size_t>(std::countl_one(static_cast<unsigned char>(*text)));
  const std::size_t length = std::clamp<std::size_t>(ones, 1, count);
  const std::wstring units = gyre::host::wide({text, length});
  *unit = units.front();
  if (!IS_HIGH_SURROGATE(*unit)) return *unit == 0 ? 0 : length;
  *pending = units[1];
  return length - 1;
}
