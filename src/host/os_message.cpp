#include "host/os_message.hpp"

#include <array>

#include "host/os_error.hpp"

namespace gyre::host {
namespace {

message reason_of(const std::error_code& code) {
  if (code == std::errc::no_such_file_or_directory) return message{"os.missing"};
  if (code == std::errc::permission_denied) return message{"os.denied"};
  if (code == std::errc::is_a_directory) return message{"os.folder"};
  if (code == std::errc::no_space_on_device) return message{"os.full"};
  if (code == std::errc::file_too_large) return message{"os.too-large"};
  return message{"common.verbatim", {{"text", code.message()}}};
}

}  // namespace

message describe(const std::system_error& error) {
  const auto* const call = dynamic_cast<const host::os_error*>(&error);
  if (call == nullptr) return message{"common.verbatim", {{"text", error.what()}}};
  constexpr std::array ids{"os.cannot-read", "os.cannot-write", "os.cannot-start"};
  return message{ids[static_cast<std::size_t>(call->attempted())],
                 {{"name", call->subject()}, {"reason", reason_of(call->code())}}};
}

}  // namespace gyre::host
