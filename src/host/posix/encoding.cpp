#include "host/encoding.hpp"

#include <iconv.h>

#include <cstdint>

namespace gyre::host {

std::optional<std::string> to_utf8(std::string_view text, const char* encoding) {
  std::string input{text};
  std::string output(3 * input.size(), '\0');
  iconv_t converter = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
  char* from = input.data();
  char* to = output.data();
  std::size_t from_left = input.size();
  std::size_t to_left = output.size();
  iconv(converter, &from, &from_left, &to, &to_left);
  iconv_close(converter);
  if (from_left != 0) return std::nullopt;
  output.resize(output.size() - to_left);
  return output;
}

}  // namespace gyre::host
