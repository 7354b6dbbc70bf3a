// The engine's only way out of WebAssembly. web/app/engine-worker.js is the other side.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gyre::host {

/// What the page's `service` makes of `request`, at once; nothing if it refuses.
std::optional<std::string> tell_page(std::string_view service, std::string_view request);

/// The same for a service that takes time. The engine is suspended until it answers.
/// Throws shortage if the page could not do it.
std::string wait_for_page(std::string_view service, std::string_view request);

}  // namespace gyre::host
