#pragma once

#include "engine/sim/world.h"

namespace footlight {

/// A scene that holds nothing but one player of a role, at 0, 0 and neither turned nor scaled, and its parts. The
/// scene is in that world's project alone.
World stageRole(const Project& project, const Item& role, std::shared_ptr<AssetCache> cache);

/// The player of such a world.
PlayerId playerOfRole(const World& staged);

} // namespace footlight
