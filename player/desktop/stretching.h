#pragma once

#include "engine/base/geometry.h"

#include <cstdint>

namespace footlight {

/// Enlarges pixels of four bytes by any factor of at least 1. Each stays sharp and covers the same area: a pixel of the
/// target that lies across an edge gets its share of both colours. `stride` is the length of the target's rows.
void stretchEvenly(const std::uint32_t* source, Size from, std::uint32_t* target, Size to, std::size_t stride);

} // namespace footlight
