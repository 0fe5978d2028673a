#pragma once

#include "engine/cues/compiler/routine_compiler.h"
#include "engine/project/inheritance.h"

namespace footlight {

/// Where a player's settings are written. Its role or its place in a scene may be missing.
struct PlayerSources : Inheritance {
    RoleId roleId{};
    SceneId scene{};
};

/// Players of one role share its tiles.
using TileMaps = std::map<const Json*, Shared<TileMap>>;

/// Fills in a player's first properties, and checks them against its sprite. A role is cast before its players.
void castProperties(const CompileContext& context, const PlayerSources& sources, Casting& casting, TileMaps& tileMaps);

} // namespace footlight
