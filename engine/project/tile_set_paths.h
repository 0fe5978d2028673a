#pragma once

#include "engine/project/json_path.h"

/// Where a sprite's settings describe its frames as tiles.
namespace footlight::tile_set {

/// An object, by the number of a frame.
inline constexpr std::string_view tilesKey = "tiles";
/// An object, by name: of the sprite's terrains, or of a tile's patterns in them.
inline constexpr std::string_view terrainsKey = "terrains";

inline JsonPath tilePath(int frame) {
    return {tilesKey, std::to_string(frame)};
}

inline JsonPath terrainPath(std::string_view name) {
    return {terrainsKey, name};
}

} // namespace footlight::tile_set
