#pragma once

#include "engine/project/json.h"

#include <optional>
#include <span>

namespace footlight {

/// For each item of `before`, the index of the same thing in `after`, if it is still there. No two get one index.
std::vector<std::optional<std::size_t>> matchItems(std::span<const Json> before, std::span<const Json> after);

} // namespace footlight
