#pragma once

#include "engine/base/message.h"

#include <span>

namespace footlight {

/// The known name that `name` is most likely a slip for; empty if none is close.
std::string_view closestName(std::string_view name, std::span<const std::string_view> known);

/// Adds "did you mean" to a complaint about `name`, if one of the known names is close.
Message withSuggestion(Message complaint, std::string_view name, std::span<const std::string_view> known);

} // namespace footlight
