#pragma once

#include "engine/cues/game.h"

#include <set>

namespace footlight {

struct TestedNames {
    std::set<std::string> names;
    std::set<std::string> texts; ///< Those of the names that stand in quotes, such as a password.
};

/// The names that decide anything: those in the game's conditions and in the given ones, and those that are assigned
/// to such a name. It goes by spelling, so it may give too many, but not too few.
TestedNames findTestedNames(const Game& game, std::span<const std::string> conditions);

} // namespace footlight
