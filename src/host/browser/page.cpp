#include "host/browser/page.hpp"

#include <cstdint>

#include "host/encoding.hpp"
#include "host/shortage.hpp"

#ifdef __wasm__
#define GYRE_FROM_PAGE(name) __attribute__((import_module("page"), import_name(name)))
#else
#define GYRE_FROM_PAGE(name)
#endif

// Each of the first two gives the size of the reply, or -1. The third copies the reply.
extern "C" {
GYRE_FROM_PAGE("tell") int gyre_tell(const char*, std::size_t, const char*, std::size_t);
GYRE_FROM_PAGE("wait") int gyre_wait(const char*, std::size_t, const char*, std::size_t);
GYRE_FROM_PAGE("take") void gyre_take(char*);
}

namespace gyre::host {
namespace {

std::optional<std::string> reply_of_size(int size) {
  if (size < 0) return std::nullopt;
  std::string reply(static_cast<std::size_t>(size), '\0');
  gyre_take(reply.data());
  return reply;
}

}  // namespace

std::optional<std::string> tell_page(std::string_view service, std::string_view request) {
  return reply_of_size(gyre_tell(service.data(), service.size(), request.data(), request.size()));
}

std::string wait_for_page(std::string_view service, std::string_view request) {
  std::optional<std::string> reply =
      reply_of_size(gyre_wait(service.data(), service.size(), request.data(), request.size()));
  if (!reply) throw shortage(message{"browser.no-runtime"});
  return std::move(*reply);
}

std::optional<std::string> to_utf8(std::string_view text, const char* encoding) {
  return tell_page(encoding, text);
}

}  // namespace gyre::host

namespace {

const void* grammar_from_page(std::string_view name) {
  const std::uintptr_t address = std::stoul(gyre::host::wait_for_page("grammar", name));
  return reinterpret_cast<const void*>(address);  // NOLINT(performance-no-int-to-ptr)
}

}  // namespace

// tree-sitter's grammars are most of a megabyte, so the page loads each when it is first needed.
extern "C" {
const void* tree_sitter_c() { return grammar_from_page("c"); }
const void* tree_sitter_cpp() { return grammar_from_page("cpp"); }
const void* tree_sitter_java() { return grammar_from_page("java"); }
const void* tree_sitter_javascript() { return grammar_from_page("javascript"); }
const void* tree_sitter_python() { return grammar_from_page("python"); }
}
