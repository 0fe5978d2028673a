#pragma once

#include "editor/import/maps/outside_map.h"
#include "engine/project/project.h"

namespace footlight::importing {

/// Fits the players of a map to the roles that their classes name, so that the game's own roles come to life in it.
/// Gives the roles that the game lacks. Both name the map's sprites by their ids.
std::map<std::string, Json> castRoles(std::span<Json* const> players, const OutsideMap& map, const Project& project,
                                      MapNotes& notes);

} // namespace footlight::importing
