// The engine's only way out of WebAssembly. web/app/engine-worker.js is the other side.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/message.hpp"

namespace gyre::host {

/// What the page's `service` makes of `request`, at once; nothing if it refuses.
std::optional<std::string> tell_page(std::string_view service, std::string_view request);

/// The same for a service that takes time. The engine is suspended until it answers.
/// Throws shortage if the page could not do it.
std::string wait_for_page(std::string_view service, std::string_view request);

/// The reason of the too_deep with the shortest input, since this was last reset.
std::optional<message>& least_too_deep();

}  // namespace gyre::host
