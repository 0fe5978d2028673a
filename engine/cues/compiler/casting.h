#pragma once

#include "engine/cues/compiler/routine_compiler.h"

namespace footlight {

/// A JSON value with the file that holds it. It is false if the value is missing.
struct Written {
    const SourceFile* file = nullptr;
    const Json* json = nullptr;

    static Written of(const Item& item) { return {item.source.get(), &item.json()}; }
    explicit operator bool() const { return json && *json; }
    Written operator[](std::string_view key) const { return {file, json ? &(*json)[key] : nullptr}; }
    const Json* operator->() const { return json; }
};

/// Where a player's settings are written. Its role or its place in a scene may be missing.
struct PlayerSources {
    RoleId roleId{};
    Written role{};
    Written placed{};
    SceneId scene{};

    /// The placed player's value, or else the role's.
    Written operator[](std::string_view key) const { return placed[key] ? placed[key] : role[key]; }
};

/// Players of one role share its tiles.
using TileMaps = std::map<const Json*, std::shared_ptr<TileMap>>;

/// Fills in a player's first properties, and checks them against its sprite. A role is cast before its players.
void castProperties(const CompileContext& context, const PlayerSources& sources, Casting& casting, TileMaps& tileMaps);

} // namespace footlight
