#pragma once

#include "engine/cues/compiler/findings.h"

namespace footlight {

/// Null if the sprite has neither `tiles` nor `terrains`. `info` has all else of it. With `code`, it declares the
/// tags and terrains there.
std::shared_ptr<const TileSet> readTileSet(const Item& sprite, const SpriteInfo& info, Findings& findings, Code* code);

} // namespace footlight
