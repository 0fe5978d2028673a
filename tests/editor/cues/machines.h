#pragma once

#include "engine/project/game_files.h"
#include "engine/project/json.h"

namespace footlight::test {

inline constexpr const char* heroFile = "roles/hero.json";

/// A small game with a sound, an animated sprite and a floor, whose player `hero` has this role.
GameFiles gameWithRole(std::string_view role);

/// A role whose machine has so many states, of every kind, with every sort of action.
/// `cuesReach` is how far apart in the file a cue's two states may be.
Json randomRole(std::uint64_t seed, int states, int cuesReach);

} // namespace footlight::test
